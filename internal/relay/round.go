package relay

import (
	"time"

	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

const (
	// coast is how long a late seat's last movement is repeated, before the seat is absent.
	coast = sim.Second / 4
	// horizon is how far ahead a command may be.
	horizon = sim.Second
	// runUp is the time from the first player's being ready to the first tick, in which that player hears of it.
	runUp = time.Second / 4
	// farBehind is how many ticks a client plays through, sooner than be sent a snapshot.
	farBehind = 15 * sim.Second
)

// A round is all that has been said since a room's last start.
type round struct {
	number int32
	start  [][]byte
	notes  [][]byte

	begun bool
	epoch time.Duration
	tick  sim.Ticks // that are closed
	lanes [sim.MaxSeats]lane
	held  []sim.Cmd // closed ticks that are yet to be sent
	log   tickLog

	jury
}

// A lane is one seat's commands.
type lane struct {
	ahead [horizon]struct {
		sim.Cmd
		closes sim.Ticks // the count of closed ticks once this one is, so that zero is none
	}
	last sim.Cmd
	left sim.Ticks // for which that may be repeated
}

// take returns the command with which a tick closes, and whether the seat has been heard from of late.
func (l *lane) take(tick sim.Ticks) (c sim.Cmd, live bool) {
	switch given := &l.ahead[tick%horizon]; {
	case given.closes == tick+1:
		l.last, l.left = given.Cmd, coast
		return l.last, true
	case l.left > 0:
		l.left--
		return sim.Cmd{Move: l.last.Move, Strafe: l.last.Strafe, Pitch: l.last.Pitch, Run: l.last.Run, Away: l.last.Away}, true
	}
	return sim.Cmd{Away: true}, false
}

func (r *room) start(data []byte) {
	number := r.round.number + 1
	r.round = round{number: number, start: encode(&wire.Message{Kind: wire.Start, Round: number, Data: data})}
	r.round.log.round = number
	for _, m := range r.members {
		m.standing = standing{}
	}
	r.log.Info("round started", "round", number, "bytes", len(data))
	r.broadcast(r.round.start)
	r.changed = true
}

// note passes a note on. No one member can use up the round's, and so have the others refused.
func (r *room) note(m *member, data []byte) wire.Reason {
	limit := r.hub.limits.Notes
	if m.notes++; m.notes > limit/sim.MaxSeats || len(r.round.notes) >= limit {
		return wire.TooManyNotes
	}
	note := encode(&wire.Message{Kind: wire.Note, Round: r.round.number, Member: m.id, Seats: r.roster.SeatsOf(m.id), Data: data})
	r.round.notes = append(r.round.notes, note...)
	r.broadcast(note)
	return 0
}

// play acts on a message about the round in hand.
func (r *room) play(m *member, said *wire.Message) {
	p, own := &r.round, r.roster.SeatsOf(m.id)
	switch said.Kind {
	case wire.Begin:
		if !p.begun && own != 0 {
			p.begun, p.epoch, r.changed = true, r.hub.now+runUp+m.delay, true
		}
	case wire.Ticks:
		for i, c := range said.Commands {
			s, tick := sim.Seat(i%sim.MaxSeats), said.Tick+sim.Ticks(i/sim.MaxSeats)
			if (own & said.Seats).Has(s) && tick >= p.tick && tick < p.tick+horizon {
				given := &p.lanes[s].ahead[tick%horizon]
				given.Cmd, given.closes = c, tick+1
			}
		}
	case wire.Check:
		*m.vote(said.Tick) = check{said.Tick, said.Hash}
	case wire.Snapshot:
		p.offer(m, said)
	case wire.Again:
		m.again = again{wanted: true, from: said.Tick, whole: said.Whole}
	}
}

// closeTicks closes those that are due. With nobody here, the clock stands still.
func (r *room) closeTicks() {
	p := &r.round
	due := wire.Closed(r.hub.now - p.epoch)
	if due <= p.tick {
		return
	}
	if !r.attended() {
		p.epoch += wire.TimeOf(due - p.tick)
		return
	}
	for p.tick < due {
		anyLive := false
		for s := range p.lanes {
			c, live := p.lanes[s].take(p.tick)
			p.held, anyLive = append(p.held, c), anyLive || live
		}
		// Ticks in which nobody plays, as behind a tally, are sent several at a time.
		if p.tick++; anyLive && p.tick == due || len(p.held) >= int(coast)*sim.MaxSeats {
			r.broadcast(p.log.add(p.held))
			p.held = p.held[:0]
		}
	}
	r.judge()
	if !p.log.fit(r.hub.limits.Log, p.snapshot.tick) {
		r.close(wire.LogFull)
	}
}

func (r *room) attended() bool {
	for _, m := range r.members {
		if m.presence == wire.Here {
			return true
		}
	}
	return false
}

func (p *round) progress() progress { return progress{p.number, len(p.notes), p.log.end()} }

// brief sends all of the round that a client lacks.
func (p *round) brief(s *Session, has progress) {
	if has.round != p.number {
		s.sendAll(p.start)
		has = progress{}
	}
	s.sendAll(p.notes[min(has.notes, len(p.notes)):])
	if has.tick < p.log.first || has.tick+farBehind < p.snapshot.tick {
		s.sendAll(p.snapshot.pieces)
		has.tick = p.snapshot.tick
	}
	p.log.send(s, has.tick)
}

func (p *round) size() int {
	return sizeOf(p.start) + sizeOf(p.notes) + sizeOf(p.snapshot.pieces) + sizeOf(p.offered.pieces) + p.log.size
}

func sizeOf(pieces [][]byte) (size int) {
	for _, piece := range pieces {
		size += len(piece)
	}
	return size
}
