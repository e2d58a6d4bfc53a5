package netplay_test

import (
	"slices"
	"testing"
	"time"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/fixed"
	"gloomcast/internal/match"
	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

// pair starts two guests in the hall, who hold whatever a test puts in their commands.
func pair(t *testing.T) (p *party, a, b *guest, commands *[2]sim.Cmd) {
	p, commands = newParty(t, 1), new([2]sim.Cmd)
	a, b = p.join(1), p.join(1)
	a.source, b.source = holding(&commands[0]), holding(&commands[1])
	p.start(single(drawn(t, hall)))
	p.wait(3 * time.Second)
	return p, a, b, commands
}

func count(events []sim.Event, kind sim.EventKind, s sim.Seat) (n int) {
	for _, e := range events {
		if e.Kind == kind && e.Who == s.Actor() {
			n++
		}
	}
	return n
}

func TestOwnMovementAndFiringShowInTheNextFrame(t *testing.T) {
	p, a, b, held := pair(t)
	before := a.World.Player(0).Pos
	held[0] = sim.Cmd{Move: fixed.One, Fire: true}
	p.frame()
	is(t, "it has moved", a.World.Player(0).Pos != before, true)
	is(t, "shots shown", count(a.shown, sim.WeaponFired, 0), 1)
	took := p.until("the other's seeing it", time.Second, func() bool { return count(b.shown, sim.WeaponFired, 0) > 0 })
	if took > trip+jitter+4*frame {
		t.Errorf("the other saw it after %v", took)
	}
}

func TestRollbacksRepeatNoEventAndLoseNone(t *testing.T) {
	p, a, b, held := pair(t)
	var happened []sim.Event
	twin := new(sim.World)
	a.shown, b.shown = nil, nil
	a.Record = func(w *sim.World, commands []sim.Cmd) {
		twin.CopyFrom(w)
		happened = append(happened, twin.Step(commands...)...)
	}
	for tick := range 5 * sim.Second {
		held[0] = sim.Cmd{Move: fixed.One, Turn: 3 * fixed.Degree, Fire: true}
		held[1] = sim.Cmd{Move: fixed.One, Turn: fixed.Turn(tick), Fire: tick%40 == 0}
		p.frame()
	}
	*held = [2]sim.Cmd{}
	p.wait(time.Second)
	is(t, "there were rollbacks", a.Stats.Rollbacks > 200 && b.Stats.Rollbacks > 200, true)
	for s, g := range []*guest{a, b} {
		for _, kind := range []sim.EventKind{sim.WeaponFired, sim.Footstep} {
			own, other := sim.Seat(s), sim.Seat(1-s)
			is(t, "there were some", count(happened, kind, own) > 3, true)
			is(t, "its own events", count(g.shown, kind, own), count(happened, kind, own))
			if extra := count(g.shown, kind, other) - count(happened, kind, other); extra < 0 || extra > 1 {
				t.Errorf("guest %d was shown %d events too many of the other's; only the last guess can be wrong", s, extra)
			}
		}
	}
}

func TestALateSeatCoastsForAQuarterOfASecondAndIsThenAway(t *testing.T) {
	p, a, b, held := pair(t)
	held[1] = sim.Cmd{Strafe: fixed.Half, Turn: 9, Fire: true, Use: true, Run: true}
	p.wait(time.Second)
	var log []sim.Cmd
	a.Record = func(_ *sim.World, commands []sim.Cmd) { log = append(log, commands[1]) }
	b.node.Cut = true
	p.wait(time.Second)
	coasting := sim.Cmd{Strafe: fixed.Half, Run: true}
	first := slices.Index(log, coasting)
	is(t, "the ticks of coasting", slices.Index(log, sim.Cmd{Away: true})-first, 15)
	is(t, "what they are", len(slices.Compact(log[max(first, 0):])), 2)
}

func TestATurnThatCameLateIsNotLost(t *testing.T) {
	p, a, _, held := pair(t)
	var turned fixed.Turn
	facing := a.World.Player(0).Angle
	a.Sources[0] = func(*sim.World) (sim.Cmd, bool) {
		turned += held[0].Turn
		return held[0], true
	}
	held[0].Turn, a.node.Cut = 100, true
	p.wait(time.Second / 5)
	held[0].Turn, a.node.Cut = 0, false
	p.wait(2 * time.Second)
	is(t, "some came late", a.Stats.Late > 0, true)
	is(t, "where it faces", a.Confirmed().Player(0).Angle, facing.Add(turned))
}

func TestClocksKeepInStep(t *testing.T) {
	p, a, b, held := pair(t)
	held[0].Turn, held[1].Turn = 1, 1
	for range 30 * sim.Second {
		a.clock += frame / 500 // twenty times as bad as any crystal
		b.node.Trip += 50 * time.Microsecond
		before := a.World.Tick
		if p.frame(); a.World.Tick-before > 2 {
			t.Fatalf("a frame took %d ticks", a.World.Tick-before)
		}
	}
	if ahead := a.World.Tick - a.Confirmed().Tick; ahead > 15 || a.Stats.Late+b.Stats.Late > 18 {
		t.Errorf("it plays %d ticks ahead; %d and %d commands were late", ahead, a.Stats.Late, b.Stats.Late)
	}
	if delay := a.Room.Seats[1].Delay; (delay - b.node.Trip).Abs() > 2*jitter {
		t.Errorf("the room gives a delay of %v for %v", delay, b.node.Trip)
	}
}

func TestASlowDisplayIsNotLate(t *testing.T) {
	p, a, _, held := pair(t)
	held[0].Turn = 1
	for i := range 12 * sim.Second {
		if a.hidden = i%6 != 0; i == 4*sim.Second {
			a.Stats.Late = 0
		}
		p.frame()
	}
	if a.Stats.Late > 5 {
		t.Errorf("at 10 frames a second, %d commands were late", a.Stats.Late)
	}
}

func TestAWatcherSeesEveryTickAndNeverGuesses(t *testing.T) {
	p, _, _, held := pair(t)
	held[0] = sim.Cmd{Move: fixed.One, Turn: 4 * fixed.Degree}
	w := p.join(0)
	p.wait(3 * time.Second)
	uneven := 0
	for range 2 * sim.Second {
		before := w.World.Tick
		if p.frame(); w.World.Tick != before+1 {
			uneven++
		}
		is(t, "its world", w.World.Hash(), w.Confirmed().Hash())
	}
	if uneven > 6 || w.Stats.Rollbacks > 0 || count(w.shown, sim.Footstep, 0) == 0 {
		t.Errorf("%d frames were uneven, with %+v and %d events", uneven, w.Stats, len(w.shown))
	}
}

func TestJoiningTwentyMinutesInTakesASnapshotAndAFewFrames(t *testing.T) {
	p := newParty(t, 1)
	first := p.join(1)
	first.source, first.node.Trip, first.node.Jitter = holding(&sim.Cmd{Move: fixed.One, Turn: 500}), 0, 0
	p.start(single(drawn(t, hall)))
	for p.net.Now < 20*time.Minute+25*time.Second {
		p.net.Advance(5 * frame)
		p.frame()
	}
	late := p.join(1)
	late.source, late.Sources = holding(new(sim.Cmd)), nil
	took := p.until("catching up", time.Second, func() bool { return !late.CatchingUp() })
	if took > 8*frame || late.Stats.Snapshots != 1 || late.node.Received > 10<<10 {
		t.Errorf("it took %v and %d bytes, with %+v", took, late.node.Received, late.Stats)
	}
	p.inStep()
}

// A liar is a network that spoils the snapshots that it sends.
type liar struct{ netplay.Network }

type lyingLine struct{ netplay.Line }

func (l liar) Dial(to netplay.Link) netplay.Line { return lyingLine{l.Network.Dial(to)} }

func (l lyingLine) Send(message []byte) {
	if wire.Kind(message[0]) == wire.Snapshot {
		message = append(message, "[[world.link]]\nlink = 5\n"...)
	}
	l.Line.Send(message)
}

func TestAFalseSnapshotGivesWayToTheWholeLog(t *testing.T) {
	p := newParty(t, 1)
	first := p.join(1)
	first.Client, first.source = netplay.Join(liar{first.node}, room, netplay.Options{Names: first.names}), holding(&sim.Cmd{Turn: 5})
	p.wait(time.Second)
	p.start(single(drawn(t, hall)))
	p.wait(40 * time.Second)
	late := p.join(0)
	played := 0
	late.Record = func(*sim.World, []sim.Cmd) { played++ }
	p.until("catching up", 2*time.Second, func() bool { return !late.CatchingUp() })
	is(t, "it played it all", played > 39*60, true)
	p.inStep()
}

func TestOfTwoWhoDifferTheHostIsRight(t *testing.T) {
	p, a, b, _ := pair(t)
	a.Confirmed().Player(0).Score = 77
	p.until("catching up afresh", 5*time.Second, func() bool { return b.Confirmed().Player(0).Score == 77 })
	p.inStep()
}

func TestARecordingPlaysBack(t *testing.T) {
	p := newParty(t, 3)
	a := p.join(2)
	p.join(1)
	p.start(single(drawn(t, gauntlet)))
	var log []sim.Cmd
	a.Record = func(_ *sim.World, commands []sim.Cmd) { log = append(log, commands...) }
	p.finish()
	for tick := range slices.Chunk(log, sim.MaxSeats) {
		a.Game.World.Step(tick...)
	}
	is(t, "the hash", a.Game.World.Hash(), a.Confirmed().Hash())
	is(t, "players", a.Game.World.Company(), 3)
}

// A tape is a network that plays back what a client once heard, frame by frame.
type tape struct {
	netplay.Network
	live  netplay.Line // while it records
	heard [][]byte     // with a nil at the end of each frame
	at    int
}

func (t *tape) Dial(to netplay.Link) netplay.Line {
	if t.heard == nil {
		t.live = t.Network.Dial(to)
	}
	return t
}

func (t *tape) Send(message []byte) {
	if t.live != nil {
		t.live.Send(message)
	}
}

func (t *tape) Receive() (message []byte, err error) {
	if t.live == nil {
		t.at++
		return t.heard[t.at-1], nil
	}
	message, err = t.live.Receive()
	t.heard = append(t.heard, message)
	return message, err
}

func (t *tape) Close() {}

func TestPredictionAndRollbackAllocateNothing(t *testing.T) {
	const warm, frames = 4 * 60, 8 * 60
	p := newParty(t, 1)
	p.join(2)
	p.start(single(drawn(t, gauntlet)))
	recording, options := &tape{Network: p.net.Node(trip, jitter)}, netplay.Options{Names: []string{"Ada"}}
	sources := []match.Source{holding(&sim.Cmd{Move: fixed.One, Turn: 200, Fire: true})(nil, 0)}
	c := netplay.Join(recording, room, options)
	for i := range time.Duration(frames) {
		p.frame()
		c.Update(i * frame)
		c.Sources = sources
	}
	allocations := alloctest.Count(func() func() {
		c = netplay.Join(&tape{Network: recording, heard: recording.heard}, room, options)
		play := func(from, to time.Duration) {
			for i := from; i < to; i++ {
				c.Update(i * frame)
				c.Sources = sources
			}
		}
		play(0, warm)
		return func() { play(warm, frames) }
	})
	if allocations > 0 || c.Stats.Rollbacks < 200 {
		t.Errorf("%d allocations, with %+v", allocations, c.Stats)
	}
}
