package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

const (
	// propRadius is wide enough that no body fits between two props that stand corner to corner,
	// and narrow enough that the largest body can stand in the middle of the next cell.
	propRadius = fixed.One * 45 / 100

	// maxStep is the furthest that a body moves in a tick.
	maxStep = fixed.One / 8
)

// An overlap is how a body has sunk into something.
type overlap struct {
	out   fixed.Vec // from the thing's nearest point, or its centre if it is round, to the body's centre
	depth fixed.Length
}

// deepen keeps the deeper of two overlaps: itself, and that of a body which should be clear by so much.
func (o *overlap) deepen(out fixed.Vec, apart fixed.Length) {
	if out.Squared() < apart.Squared() {
		if depth := apart - out.Len(); depth > o.depth {
			*o = overlap{out, depth}
		}
	}
}

// fromSquare returns the step to a place from the nearest point of the tile-sized square with the given centre.
func fromSquare(centre, place fixed.Vec) fixed.Vec {
	d := place.Sub(centre)
	return fixed.Vec{X: d.X - clamp(d.X, -fixed.Half, fixed.Half), Y: d.Y - clamp(d.Y, -fixed.Half, fixed.Half)}
}

func touchesSquare(centre, place fixed.Vec, radius fixed.Length) bool {
	return fromSquare(centre, place).Squared() < radius.Squared()
}

func clamp[N ~int32 | ~uint8](n, low, high N) N { return min(max(n, low), high) }

// sunk returns a body's deepest overlap with the walls, doors, push-walls and props.
func (w *World) sunk(at fixed.Vec, radius fixed.Length) (o overlap) {
	for y := (at.Y - radius).Floor(); y <= (at.Y + radius).Floor(); y++ {
		for x := (at.X - radius).Floor(); x <= (at.X + radius).Floor(); x++ {
			t, centre := w.tile(level.Point{X: x, Y: y}), fixed.Centre(x, y)
			if w.walled(t) {
				o.deepen(fromSquare(centre, at), radius)
			}
			if t.block != 0 {
				o.deepen(fromSquare(w.PushWalls[t.block-1].Pos, at), radius)
			}
			if t.prop != 0 {
				o.deepen(at.Sub(centre), radius+propRadius)
			}
		}
	}
	return o
}

// A bystander is a body that one which is moving must keep clear of.
type bystander struct {
	at    fixed.Vec
	apart fixed.Length
}

// bystanders returns the bodies that a step could bring an actor up against. They are valid until the next call.
// Two that already overlap, as a level may place them, can part but come no closer.
func (w *World) bystanders(who Actor, to fixed.Vec) []bystander {
	b, radius, found := w.Body(who), w.radius(who), w.crowd[:0]
	w.othersNear(who, to, func(other *Body, otherRadius fixed.Length) {
		apart := radius + otherRadius
		switch gap := b.Pos.Sub(other.Pos); {
		case other.Z+BodyHeight <= b.Z || other.Z >= b.Z+StepHeight+BodyHeight: // it passes over, or under
		case gap.Squared() < apart.Squared():
			found = append(found, bystander{other.Pos, gap.Len()})
		case gap.Squared() < (apart + maxStep).Squared():
			found = append(found, bystander{other.Pos, apart})
		}
	})
	return found
}

// othersNear visits the living bodies, but for an actor's own, that may be touching a place at any height.
// Friends pass through each other, so that none can block a way.
func (w *World) othersNear(who Actor, place fixed.Vec, visit func(other *Body, radius fixed.Length)) {
	for i := range w.Players {
		if p := &w.Players[i]; p.Actor() != who && w.present(p.Actor()) && !w.Friends(who, p.Actor()) {
			visit(&p.Body, PlayerRadius)
		}
	}
	w.enemiesNear(place, func(other Actor, e *Enemy) {
		if other != who && e.Alive() {
			visit(&e.Body, e.breed().Radius)
		}
	})
}

// slide moves a round body by a step, or along whatever is in its way, and returns the distance that it covered.
func (w *World) slide(who Actor, step fixed.Vec) fixed.Length {
	return w.slideWith(w.gaitOf(who), who, step)
}

func (w *World) slideWith(g gait, who Actor, step fixed.Vec) fixed.Length {
	b, radius := w.Body(who), w.radius(who)
	to := b.Pos.Add(step)
	crowd := w.bystanders(who, to)
	var s stance
	if !w.flat {
		s = w.stanceOf(who)
		s.gait = g
	}
	// The deepest overlap goes first, so a flat wall's face is met before the seams between its cells.
	for range 4 {
		o := w.sunk(to, radius)
		for _, other := range crowd {
			o.deepen(to.Sub(other.at), other.apart)
		}
		if !w.flat {
			w.meetLedges(&o, &s, b.Pos, to, radius)
		}
		if o.depth == 0 && (w.flat || w.admits(who, &s, to)) {
			return b.advance(to)
		}
		const rounding = 3
		to = to.Add(o.out.Resize(o.depth + rounding))
	}
	return 0 // wedged
}

func (b *Body) advance(to fixed.Vec) fixed.Length {
	// A body that only presses on something is left exactly where it was, so that it is not seen to walk.
	const tremor = fixed.One / 4096
	covered := to.Sub(b.Pos).Len()
	if covered < tremor || covered > maxStep {
		return 0
	}
	b.Pos, b.Walked = to, (b.Walked+covered)%WalkCycle
	return covered
}

// CanWalk reports whether a body can now walk straight from one place to another, at worst brushing past corners.
// It takes no account of other bodies, and walks off no edge.
func (w *World) CanWalk(from, to fixed.Vec) bool { return w.canGo(false, from, to) }

func (w *World) canGo(floats bool, from, to fixed.Vec) bool {
	// The probe is a square wider than the steps that it is moved by, so it cannot slip between two corners.
	const half, stride = fixed.One / 5, fixed.One / 3
	line := to.Sub(from)
	steps := max(line.X.Abs(), line.Y.Abs())/stride + 1
	step := fixed.Vec{X: line.X / steps, Y: line.Y / steps}
	for range steps {
		here := w.index(CellOf(from))
		from = from.Add(step)
		for y := (from.Y - half).Floor(); y <= (from.Y + half).Floor(); y++ {
			for x := (from.X - half).Floor(); x <= (from.X + half).Floor(); x++ {
				cell := w.index(level.Point{X: x, Y: y})
				if w.blocked(&w.tiles[cell]) || !w.even(here, cell) && (!floats || !w.clears(here, cell)) {
					return false
				}
			}
		}
	}
	return true
}

// footfall tells of a step if the last move has finished a stride.
func (w *World) footfall(who Actor, covered fixed.Length) {
	const stride = 3 * fixed.Half
	if b := w.Body(who); b.Walked%stride < covered && b.Fall < hardFall {
		w.emit(Event{Kind: Footstep, At: b.Pos, Who: who, Thing: w.thing(who), Material: w.Level.At(CellOf(b.Pos)).Floor})
	}
}

// perTick turns tiles a second into tiles a tick.
func perTick(speed fixed.Length) fixed.Length { return speed / fixed.Length(Second) }
