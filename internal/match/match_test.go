package match

import (
	"testing"
	"time"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/bot"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

func hall(t *testing.T, seats int) *sim.World {
	t.Helper()
	l, err := level.Parse("hall.txt", []byte(`
		############
		#..........#
		#P........E#
		#..........#
		############`))
	if err != nil {
		t.Fatal(err)
	}
	o := sim.Options{}
	for range seats {
		o.Loadouts = append(o.Loadouts, sim.PistolStart())
	}
	return sim.New(l, o)
}

func always(c sim.Cmd) Source { return func(*sim.World) (sim.Cmd, bool) { return c, true } }

func TestEachSeatIsMovedByItsOwnSource(t *testing.T) {
	w := hall(t, 2)
	first, second := w.Player(0).Angle, w.Player(1).Angle
	New(w, always(sim.Cmd{}), always(sim.Cmd{Turn: fixed.Degree})).Step()
	if w.Player(0).Angle != first || w.Player(1).Angle != second.Add(fixed.Degree) {
		t.Errorf("the seats turned from %v and %v to %v and %v", first, second, w.Player(0).Angle, w.Player(1).Angle)
	}
}

func TestWorldWaitsForASourceAndDoesNotMakeUpTheTime(t *testing.T) {
	ready := false
	m := New(hall(t, 1), func(*sim.World) (sim.Cmd, bool) { return sim.Cmd{}, ready })
	if status := m.Advance(time.Second); status != Waiting || m.World.Tick != 0 {
		t.Fatalf("the status is %v at tick %d", status, m.World.Tick)
	}
	ready = true
	if status := m.Advance(time.Second); status != Running || m.World.Tick != sim.Second {
		t.Errorf("a second later the status is %v at tick %d", status, m.World.Tick)
	}
}

func TestObserversSeeEveryTickUpToTheOneThatEndsTheLevel(t *testing.T) {
	w := hall(t, 1)
	m := New(w, Bot(w, bot.Options{}))
	var playing, ended sim.Ticks
	m.Watch(func([]sim.Event) {
		if w.Outcome == sim.Playing {
			playing++
		} else {
			ended++
		}
	})
	if status := m.Advance(time.Minute); status != Over || playing != w.Tick-1 || ended != 1 {
		t.Errorf("the status is %v at tick %d, with %d ticks seen in play and %d after", status, w.Tick, playing, ended)
	}
}

func TestTickDoesNotAllocate(t *testing.T) {
	allocs := alloctest.Count(func() func() {
		w := hall(t, 2)
		m := New(w, Bot(w, bot.Options{}), always(sim.Cmd{Fire: true}))
		m.Watch(func([]sim.Event) {})
		return func() { m.Advance(time.Second) }
	})
	if allocs != 0 {
		t.Errorf("a second allocates %v times", allocs)
	}
}
