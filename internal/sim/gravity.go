package sim

import (
	"gloomcast/internal/fixed"
)

const (
	gravity    = fixed.One / 200 // tiles a tick, gained in each tick: a tile's fall takes a third of a second
	fastest    = fixed.One / 4   // that a body falls, in tiles a tick
	floatSpeed = fixed.One / 32  // up or down, in tiles a tick
	hardFall   = 16 * gravity    // from which a landing is heard
)

// settleBodies brings everybody towards what bears them.
func (w *World) settleBodies() {
	still := w.liftsStill()
	for i := range w.Players {
		w.settle(Seat(i).Actor())
	}
	for i := range w.Enemies {
		switch e := &w.Enemies[i]; {
		case !e.Alive():
			w.sink(EnemyActor(i), w.Rest(e.Pos))
		case e.airborne():
			w.float(EnemyActor(i), e)
		case !still || e.Pos != e.Last || e.Z != w.FloorAt(CellOf(e.Pos)):
			w.settle(EnemyActor(i))
		}
	}
}

func (w *World) settle(who Actor) {
	w.slip(who)
	w.sink(who, w.support(who))
}

// support returns the height of what bears a body: the highest floor under it, or the head of another, which it slides off.
func (w *World) support(who Actor) fixed.Length {
	b, radius := w.Body(who), w.radius(who)
	floor, ceiling := w.headroom(b.Pos, radius)
	o, head := overlap{}, floor
	w.othersNear(who, b.Pos, func(other *Body, otherRadius fixed.Length) {
		if other.LastZ+BodyHeight <= b.LastZ+2*liftSpeed && other.Pos.Within(radius+otherRadius, b.Pos) {
			step, _ := w.headroom(other.Pos, otherRadius) // that it is about to be put on
			head = max(head, other.Z+BodyHeight, step+BodyHeight)
			o.deepen(b.Pos.Sub(other.Pos), radius+otherRadius+1)
		}
	})
	if head == floor {
		return floor
	}
	if b.Z <= head {
		w.edgeAway(who, o)
		floor, ceiling = w.headroom(b.Pos, radius)
	}
	return max(floor, min(head, ceiling-BodyHeight))
}

// sink lets a body fall for a tick, or puts it on the ground if that is as near as a lift moves.
func (w *World) sink(who Actor, ground fixed.Length) {
	b := w.Body(who)
	if b.Fall > 0 || b.Z-ground > liftSpeed {
		if b.Fall = min(b.Fall+gravity, fastest); b.Z-b.Fall > ground {
			b.Z -= b.Fall
			return
		}
	}
	if b.Fall >= hardFall && w.present(who) {
		w.emit(Event{Kind: Landed, At: b.Pos, Who: who, Thing: w.thing(who), Material: w.Level.At(CellOf(b.Pos)).Floor})
	}
	b.Z, b.Fall = ground, 0
}

// float takes an enemy towards the height of its goal, but over the floors and under the ceilings that it is coming to.
func (w *World) float(who Actor, e *Enemy) {
	w.slip(who)
	radius := e.breed().Radius
	ahead := e.Pos.Add(e.Waypoint.Sub(e.Pos).Limit(fixed.Half))
	low, high := w.headroom(ahead, radius)
	want, speed := w.altitude(e, low)
	z := e.Z + clamp(max(min(want, high-BodyHeight), low)-e.Z, -speed, speed)
	if z > e.Z && w.bumps(who, e.Pos, z) {
		z = e.Z
	}
	ground := w.support(who)
	_, ceiling := w.headroom(e.Pos, radius)
	e.Z = max(min(z, ceiling-BodyHeight), ground)
}
