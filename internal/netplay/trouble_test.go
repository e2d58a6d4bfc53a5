package netplay_test

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

// A trouble befalls the last of four bots, a few seconds into a level.
type trouble struct {
	name   string
	befall func(p *party, victim *guest)
}

func troubles() []trouble {
	return []trouble{
		{"delay and jitter alone", func(*party, *guest) {}},
		{"a line cut for 10 s", cutLine},
		{"a late joiner", joinLate},
		{"a reload", reload},
		{"a hidden tab", hideTab},
		{"random commands", sendRandomCommands},
		{"random bytes", sendRandomBytes},
		{"a desync", desync},
	}
}

// weather has four bots play a level through some trouble, which the other three must not feel.
func weather(t *testing.T, l *level.Level, seed uint64, tr trouble) {
	p := newParty(t, seed)
	for range sim.MaxSeats {
		p.join(1)
	}
	p.wait(2 * time.Second)
	p.start(single(l))
	p.wait(2 * time.Second)
	others, before, began := p.guests[:3], p.guests[0].World.Tick, p.net.Now
	tr.befall(p, p.guests[3])
	if played := others[0].World.Tick - before; !others[0].Over() && (wire.TimeOf(played)-(p.net.Now-began)).Abs() > 4*frame {
		t.Errorf("the others played %d ticks in %v", played, p.net.Now-began)
	}
	p.finish()
	for i, g := range others {
		if ticks := int(g.Confirmed().Tick); g.Status != netplay.Joined || g.node.Dials != 1 || g.Stats.Desyncs > 0 || g.Stats.Late > ticks/100 {
			t.Errorf("guest %d has status %d after %d dials, and %+v in %d ticks", i, g.Status, g.node.Dials, g.Stats, ticks)
		}
	}
}

func TestFourBotsFinishWithOneHashThrough(t *testing.T) {
	for i, tr := range troubles() {
		t.Run(tr.name, func(t *testing.T) { weather(t, drawn(t, gauntlet), uint64(i), tr) })
	}
}

func (p *party) lastPresence() sim.Presence { return p.guests[0].Confirmed().Player(3).Presence }

func (p *party) awaitReturn(g *guest) {
	p.Helper()
	p.until("coming back", 3*time.Second, func() bool { return p.lastPresence() == sim.Here || g.Over() })
	seat, _ := g.Seat(0)
	is(p.T, "the seat", seat, 3)
}

func cutLine(p *party, g *guest) {
	g.node.Cut = true
	p.wait(10 * time.Second)
	is(p.T, "the seat meanwhile", p.lastPresence(), sim.Away)
	is(p.T, "its status", g.Status, netplay.Reconnecting)
	g.node.Cut = false
	p.awaitReturn(g)
}

func joinLate(p *party, g *guest) {
	g.Leave()
	p.wait(5 * time.Second)
	p.awaitReturn(p.join(1))
	watcher := p.join(1)
	_, seated := watcher.Seat(0)
	is(p.T, "a fifth is seated", seated, false)
}

func reload(p *party, g *guest) {
	g.node.Break()
	g.hidden = true
	p.wait(2 * time.Second)
	is(p.T, "how the others see it", p.guests[0].Room.Seats[3].Presence, wire.Dropped)
	_, seated := p.join(1).Seat(0)
	is(p.T, "a visitor has taken its seat", seated, false)
	g.hidden = false
	p.connect(g)
	p.awaitReturn(g)
}

func hideTab(p *party, g *guest) {
	g.hidden = true
	p.wait(8 * time.Second)
	is(p.T, "how the others see it", p.guests[0].Room.Seats[3].Presence, wire.Dozing)
	is(p.T, "the seat meanwhile", p.lastPresence(), sim.Away)
	g.hidden = false
	p.awaitReturn(g)
	is(p.T, "dials", g.node.Dials, 1)
}

func sendRandomCommands(p *party, g *guest) {
	dice := rand.New(rand.NewPCG(1, 2))
	wild := func() int32 { return int32(dice.Uint32()) >> dice.IntN(32) }
	g.Sources = []match.Source{func(*sim.World) (sim.Cmd, bool) {
		return sim.Cmd{
			Move: fixed.Length(wild()), Strafe: fixed.Length(wild()), Turn: fixed.Turn(wild()), Pitch: fixed.Length(wild()),
			Slot: uint8(wild()), Cycle: int8(wild()), Fire: wild() > 0, Alt: wild() > 0, Use: wild() > 0, Kick: wild() > 0,
			Mark: wild() > 0, Away: wild() > 1<<28,
		}, true
	}}
	p.wait(5 * time.Second)
}

// sendRandomBytes takes a guest's place with its token, claims the others' seats and a false hash, and then babbles.
func sendRandomBytes(p *party, g *guest) {
	line := g.node.Dial(room)
	for _, m := range []wire.Message{
		{Kind: wire.Hello, Release: g.node.Release, Token: g.node.Token, Names: g.names},
		{Kind: wire.Ticks, Round: 1, Tick: g.World.Tick + 30, Seats: 0b1111, Commands: make([]sim.Cmd, 25*sim.MaxSeats)},
		{Kind: wire.Check, Round: 1, Tick: g.World.Tick/sim.Second*sim.Second + sim.Second, Hash: 1},
		{Kind: wire.Snapshot, Round: 1, Tick: sim.Second, Data: []byte("rubbish")},
		{Kind: wire.Start, Round: 1, Data: []byte("rubbish")},
		{Kind: wire.Remove, Member: 1},
	} {
		line.Send(m.Append(nil))
	}
	p.wait(2 * time.Second)
	is(p.T, "why the first window is out", reasonOf(g.Err), wire.Replaced)
	line.Send([]byte{byte(wire.Ticks), 0xff, 0xff, 0xff, 0xff, 0xff, 0xff})
	p.wait(time.Second)
	is(p.T, "who has its seat", p.guests[0].Room.Seats[3].Member, 0)
}

func desync(p *party, g *guest) {
	g.Confirmed().Player(0).Score += 1000
	p.until("catching up afresh", 5*time.Second, func() bool { return g.Stats.Snapshots > 0 })
	is(p.T, "desyncs", g.Stats.Desyncs, 1)
	is(p.T, "the seat meanwhile", p.lastPresence(), sim.Here)
}

func reasonOf(err error) wire.Reason {
	refusal, _ := errors.AsType[wire.Refusal](err)
	return refusal.Reason
}
