package netplay

import (
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// A check is the hash of a world after so many ticks.
type check struct {
	tick sim.Ticks
	hash uint64
}

// An audit is how a client's world compares with the others'.
type audit struct {
	own     [8]check  // the last few
	verdict check     // the last that the relay gave
	agreed  sim.Ticks // the last tick at which the two were the same

	asked  bool         // the relay wants a snapshot
	wanted wire.Message // this client's request for one, until it comes
	lost   bool         // meanwhile it has no world that the ticks follow from
}

func (a *audit) at(tick sim.Ticks) *check { return &a.own[int(tick/wire.CheckEvery)%len(a.own)] }

// check hashes the confirmed world, and tells the relay unless that has long since decided.
func (t *timeline) check() {
	a, hash := &t.audit, t.confirmed.Hash()
	*a.at(t.tick) = check{t.tick, hash}
	if t.compare(); t.behind() || a.wanted.Kind != 0 {
		return
	}
	t.send(&wire.Message{Kind: wire.Check, Round: t.Round, Tick: t.tick, Hash: hash})
	if a.asked {
		a.asked = false
		if data, err := save.EncodeWorld(t.confirmed); err == nil && len(data) <= wire.MaxWhole { // or another is asked
			t.send(&wire.Message{Kind: wire.Snapshot, Round: t.Round, Tick: t.tick, Hash: hash, Data: data})
		}
	}
}

// compare asks for a snapshot if the others' world is not this one. Play goes on in this one until it comes.
func (t *timeline) compare() {
	a := &t.audit
	switch own := a.at(a.verdict.tick); {
	case own.tick != a.verdict.tick || a.wanted.Kind != 0:
	case own.hash == a.verdict.hash:
		a.agreed = own.tick
	default:
		t.Stats.Desyncs++
		t.ask(own.tick, false)
	}
}

func (t *timeline) ask(from sim.Ticks, whole bool) {
	t.audit.wanted = wire.Message{Kind: wire.Again, Round: t.Round, Tick: from, Whole: whole}
	t.send(&t.audit.wanted)
}

// restore goes on from a snapshot. That came from another client, so it counts only if it has the hash that most
// agreed on. If not, the whole log will do instead.
func (t *timeline) restore(m *wire.Message) {
	w, err := t.Game.World, error(nil)
	if len(m.Data) > 0 {
		w, err = save.DecodeWorld(w.Level, m.Data)
	}
	t.queue, t.next = t.queue[:0], 0
	if err != nil || len(m.Data) > 0 && (w.Hash() != m.Hash || len(w.Players) != len(t.predicted.Players)) {
		t.audit.lost = true
		t.ask(m.Tick+1, true)
		return
	}
	t.Stats.Snapshots++
	t.confirmed.CopyFrom(w)
	t.tick, t.ended, t.wrong, t.audit = m.Tick, max(m.Tick, 1), true, audit{}
	t.head, t.told = max(t.head, t.tick), max(t.told, t.tick)
}
