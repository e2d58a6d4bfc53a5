package relay

import (
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

const (
	voteWithin    = 3 * sim.Second / 2 // of a check's tick
	snapshotEvery = 30 * sim.Second    // so that nobody who joins has much more than this to play through
	answerWithin  = 5 * sim.Second     // or another is asked for the snapshot
	againEvery    = 2 * sim.Second     // the most often that one member is sent one
)

// A check is the hash of a world after so many ticks.
type check struct {
	tick sim.Ticks
	hash uint64
}

// A snapshot is a world that the relay cannot read, and the check that its maker claims for it.
type snapshot struct {
	check
	pieces [][]byte
}

// A jury decides which world is the true one, by the clients' hashes, and keeps a snapshot of that.
type jury struct {
	verdicts [16]check // the last few
	judged   sim.Ticks // the last tick that has had its turn

	snapshot, offered snapshot
	donor             *member // who has been asked for one
	askedAt           sim.Ticks
}

// A standing is a member's part in a round.
type standing struct {
	votes   [4]check
	agrees  bool      // with the last verdict
	asked   sim.Ticks // when it last was, for a snapshot that it has not given
	again   again
	againAt sim.Ticks // it is not answered before
	notes   int
}

// An again is a member's request to catch up afresh.
type again struct {
	wanted, whole bool
	from          sim.Ticks
}

func place(tick sim.Ticks, among int) int { return int(tick/wire.CheckEvery) % among }

func (s *standing) vote(tick sim.Ticks) *check { return &s.votes[place(tick, len(s.votes))] }

func (j *jury) verdict(tick sim.Ticks) *check { return &j.verdicts[place(tick, len(j.verdicts))] }

// judge gives the verdicts that are due, and sees to the snapshots.
func (r *room) judge() {
	p := &r.round
	for next := p.judged + wire.CheckEvery; next <= p.tick && (next+voteWithin <= p.tick || r.allVoted(next)); next += wire.CheckEvery {
		p.judged = next
		if v, found := r.majority(next); found {
			*p.verdict(next) = v
			for _, m := range r.members {
				m.agrees = *m.vote(next) == v
			}
			r.broadcast(encode(&wire.Message{Kind: wire.Check, Round: p.number, Tick: next, Hash: v.hash}))
		}
	}
	if o := &p.offered; o.pieces != nil && o.tick <= p.judged {
		if *p.verdict(o.tick) == o.check && o.tick > p.snapshot.tick {
			p.snapshot, p.donor.asked = *o, 0
		}
		p.offered, p.donor = snapshot{}, nil
	}
	if waiting := r.answerAgains(); waiting || p.tick >= p.snapshot.tick+snapshotEvery {
		r.askForSnapshot()
	}
}

func (r *room) allVoted(tick sim.Ticks) bool {
	for _, m := range r.members {
		if m.presence == wire.Here && m.vote(tick).tick != tick && (r.seated(m) || m.id == r.roster.Host) {
			return false
		}
	}
	return r.roster.Host != 0
}

// majority returns the hash that most players have, the longest-standing's on a tie. Watchers count only if no player
// has spoken, so no number of them can overrule the game.
func (r *room) majority(tick sim.Ticks) (best check, found bool) {
	for _, seated := range [...]bool{true, false} {
		most := 0
		for _, m := range r.members {
			if v := *m.vote(tick); v.tick == tick && r.seated(m) == seated {
				if n := r.backers(v, seated); n > most {
					best, most = v, n
				}
			}
		}
		if most > 0 {
			return best, true
		}
	}
	return check{}, false
}

func (r *room) backers(v check, seated bool) (n int) {
	for _, m := range r.members {
		if *m.vote(v.tick) == v && r.seated(m) == seated {
			n++
		}
	}
	return n
}

// askForSnapshot asks whoever agrees with the others and is nearest. One who has failed to answer goes to the back.
func (r *room) askForSnapshot() {
	p := &r.round
	if p.offered.pieces != nil || p.donor != nil && p.tick < p.askedAt+answerWithin {
		return
	}
	var best *member
	for _, m := range r.members {
		if m.agrees && m.presence == wire.Here && (best == nil || m.asked < best.asked || m.asked == best.asked && m.delay < best.delay) {
			best = m
		}
	}
	if best != nil {
		p.donor, p.askedAt, best.asked = best, p.tick, p.tick
		best.session.send(&wire.Message{Kind: wire.Ask, Round: p.number})
	}
}

// offer holds the snapshot that was asked for, until its hash has been judged.
func (p *round) offer(from *member, m *wire.Message) {
	if from == p.donor && len(m.Data) > 0 && m.Tick <= p.log.end() && m.Tick >= p.log.first {
		p.offered = snapshot{check{m.Tick, m.Hash}, encode(m)}
	}
}

// answerAgains sends those who are out of step what they asked for, and reports whether any needs a newer snapshot.
func (r *room) answerAgains() (waiting bool) {
	p := &r.round
	for _, m := range r.members {
		from := p.snapshot
		switch {
		case !m.again.wanted || m.presence != wire.Here || p.tick < m.againAt:
			continue
		case m.again.whole && p.log.first == 0:
			from = snapshot{pieces: encode(&wire.Message{Kind: wire.Snapshot, Round: p.number})}
		case from.pieces == nil || from.tick < m.again.from:
			waiting = true
			continue
		}
		r.log.Info("member catches up afresh", "member", m.id, "tick", from.tick)
		m.again, m.againAt = again{}, p.tick+againEvery
		m.session.sendAll(from.pieces)
		p.log.send(m.session, from.tick)
	}
	return waiting
}
