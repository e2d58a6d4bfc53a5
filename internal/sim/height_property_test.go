package sim

import (
	"math"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// crags returns a crowded level of random floors, ceilings, low walls, doors and lifts.
func crags(t testing.TB, seed int64) *level.Level {
	const side = 10
	d, l := dice(seed), level.New(content.Keep, side, side)
	kinds := []*content.Thing{content.Guard, content.Hound, content.Hound, content.Fiend, content.Drifter, content.Bulwark, content.Regent, content.Barrel}
	for i := range l.Cells {
		p := l.Point(int32(i))
		c := level.Cell{
			Shape: level.Floor, Floor: content.Planks, Ceiling: content.Beams,
			Elevation: []level.Height{0, 0, 0, 1, 2, 2, 4, 6, 12}[d.roll(9)], Loft: []level.Height{0, 2, 12, 24, 24}[d.roll(5)],
		}
		if p.X > side/2 {
			c.Ceiling = content.Sky
		}
		switch roll := d.roll(24); {
		case p.X == 0 || p.Y == 0 || p.X == side-1 || p.Y == side-1:
			c.Shape = level.Wall
		case p == level.Point{X: 1, Y: 1}:
			l.Start = p
		case roll < 2:
			c.Shape, c.Rise = level.Wall, level.Height(d.roll(10))
		case roll == 2:
			c.Shape = level.Door
		case roll < 9 && (p.X+p.Y)%2 == 0:
			c.Travel = 12
		case roll > 19:
			l.Things = append(l.Things, level.Thing{Kind: kinds[d.roll(int32(len(kinds)))], At: p})
		}
		l.Cells[i] = c
	}
	l.Settle()
	if problems := l.Validate(); problems != nil {
		t.Fatal(problems)
	}
	return l
}

// checkHeights is a second opinion on the rules of height, from the level's cells and in floating point.
func checkHeights(t *testing.T, w *World) {
	t.Helper()
	type solid struct {
		*Body
		radius float64
	}
	var all []solid
	if w.Outcome == Playing {
		all = append(all, solid{&w.Player(0).Body, PlayerRadius.Float()})
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			all = append(all, solid{&e.Body, e.breed().Radius.Float()})
		}
	}
	const slack = 0.001
	for n, b := range all {
		for i := range int32(9) {
			p := CellOf(b.Pos).Add(level.Point{X: i%3 - 1, Y: i/3 - 1})
			c, d := w.Level.At(p), b.Pos.Sub(Centre(p))
			if math.Hypot(max(d.X.Abs().Float()-0.5, 0), max(d.Y.Abs().Float()-0.5, 0)) > b.radius-slack {
				continue
			}
			if c.Shape.Fixed() || b.Z < w.FloorAt(p) || (b.Z+BodyHeight).Float() > c.Overhead().Float() {
				t.Errorf("body %d, %+v, is inside the cell %v, %+v, whose floor is at %v", n, *b.Body, p, c, w.FloorAt(p))
			}
		}
		for m, other := range all[:n] {
			const give = 0.05 // a body on a lift is a tick behind the one that it stands on
			if b.Pos.Sub(other.Pos).Len().Float() < b.radius+other.radius-give && (b.Z-other.Z).Abs().Float() < BodyHeight.Float()-give {
				t.Errorf("body %d, %+v, is inside body %d, %+v", n, *b.Body, m, *other.Body)
			}
		}
	}
}

// passesSolid reports whether a line goes through the inside of a wall, a floor that never moves, or a ceiling.
func passesSolid(l *level.Level, relief []level.Column, from, to Spot) bool {
	const samples, margin = 200, 0.05
	for i := 1; i < samples; i++ {
		along := func(a, b fixed.Length) float64 { return a.Float() + (b-a).Float()*float64(i)/samples }
		x, y, z := along(from.X, to.X), along(from.Y, to.Y), along(from.Z, to.Z)
		p := level.Point{X: int32(math.Floor(x)), Y: int32(math.Floor(y))}
		if !l.Inside(p) || math.Abs(x-math.Round(x)) < margin || math.Abs(y-math.Round(y)) < margin {
			continue
		}
		c := relief[l.Index(p)]
		low, _ := l.At(p).Stops()
		if !l.At(p).Lift() {
			low = c.Floor
		}
		if z < low.Float()-margin && z < c.Roof.Float()-margin || !c.Sky && z > c.Ceiling.Float()+margin && z < c.Roof.Float()-margin {
			return true
		}
	}
	return false
}

// checkHeightsOfHarm holds that no shot, missile or blast has passed anything solid.
func checkHeightsOfHarm(t *testing.T, w *World, relief []level.Column, events []Event) {
	var blast Spot
	for _, e := range events {
		from := Spot{e.From, e.FromZ}
		switch {
		case e.Kind == Exploded:
			blast = Spot{e.At, e.Z}
			continue
		case e.Kind == EnemyHurt && e.Harm == ByBlast:
			from = blast
		case e.Kind != Shot && e.Kind != Stabbed:
			continue
		}
		if passesSolid(w.Level, relief, from, Spot{e.At, e.Z}) {
			t.Errorf("this passed something solid: %+v", e)
		}
	}
	for _, m := range w.Missiles {
		is(t, "a missile passed something solid", passesSolid(w.Level, relief, Spot{m.Last, m.LastZ}, Spot{m.Pos, m.Z}), false)
	}
}

// leadsTo reports whether the level's own rule allows a move from one cell to the next, or round a corner.
func leadsTo(l *level.Level, from, to level.Point) bool {
	step := func(a, b level.Point) bool {
		return a == b || Walkable(l.At(b).Shape) && l.At(a).Footing().LeadsTo(l.At(b).Footing())
	}
	across, down := level.Point{X: to.X, Y: from.Y}, level.Point{X: from.X, Y: to.Y}
	return step(from, across) && step(across, to) || step(from, down) && step(down, to)
}

func (m *monkey) look() Cmd {
	c := m.cmd()
	c.Pitch = scatter(&m.dice, fixed.One)
	return c
}

// craggySeeds begins with two that reach rare cases: a step up under a falling body, and an enemy that cuts a corner.
func craggySeeds() []int64 {
	all := []int64{265, 335}
	for seed := range int64(seeds) {
		all = append(all, seed)
	}
	return all
}

func TestRandomPlayAmongHeightsBreaksNoRule(t *testing.T) {
	var seen [NumEventKinds]int
	for _, seed := range craggySeeds() {
		l := crags(t, seed)
		relief := l.Relief()
		w, m := romp(l, seed)
		for range 20 * Second {
			events := w.Step(m.look())
			checkHeights(t, w)
			checkHeightsOfHarm(t, w, relief, events)
			is(t, "the player's step is allowed", leadsTo(l, CellOf(w.Player(0).Last), CellOf(w.Player(0).Pos)), true)
			for _, e := range w.Enemies {
				if !e.breed().Floats && !leadsTo(l, CellOf(e.Pos), CellOf(e.Last)) { // only a shove does that
					is(t, "an enemy that cannot step back is falling, or has died of it", e.Dropped > 0 || e.Killed(), true)
				}
			}
			if t.Failed() {
				t.Fatalf("seed %d, tick %d", seed, w.Tick)
			}
			for _, e := range events {
				seen[e.Kind]++
			}
		}
	}
	for _, what := range []EventKind{Landed, LiftStopped, Exploded, EnemyDied} {
		within(t, "events of one kind", seen[what], 20, math.MaxInt32)
	}
}

func TestSavingAmongHeightsChangesNothing(t *testing.T) {
	for seed := range int64(seeds / 8) {
		w, m := romp(crags(t, seed), seed)
		saved := reload(t, w)
		for range 15 * Second {
			c := m.look()
			w.Step(c)
			saved.Step(c)
			saved = reload(t, saved)
		}
		is(t, "hash", saved.Hash(), w.Hash())
	}
}

func TestATickAmongHeightsAllocatesNothing(t *testing.T) {
	l := crags(t, 1)
	is(t, "allocations", alloctest.Count(func() func() {
		w, m := romp(l, 1)
		return func() {
			for range 20 * Second {
				w.Step(m.look())
			}
		}
	}), 0)
}

// The hash must be the same on every platform.
func TestARunAmongHeightsHasOneHash(t *testing.T) {
	w, m := romp(crags(t, 1), 1)
	for range 30 * Second {
		w.Step(m.look())
	}
	is(t, "hash", w.Hash(), 2903712159706640060)
}
