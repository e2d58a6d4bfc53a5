package sim

import "gloomcast/internal/fixed"

const (
	arrival    = fixed.One / 4 // how near a waypoint counts as there
	replanTime = Second / 2
	baffleTime = Second // before an enemy that found no way looks for one again
	queueTime  = Second / 3
	crush      = 2 // bodies that hem an enemy in
	doorReach  = 3 * fixed.Half
)

// travel walks an enemy towards its goal, at a percentage of its speed and opening the doors that it can.
// It reports false once the enemy is near enough, or can get no nearer.
func (w *World) travel(who Actor, e *Enemy, pace int32, nearEnough fixed.Length) bool {
	if e.Pos.Within(nearEnough, e.Goal) && w.Sees(e.Pos, e.Goal) {
		e.Replan = 0
		return false
	}
	if e.Replan == 0 {
		var found bool
		if e.Waypoint, found = w.nextWaypoint(e); !found {
			e.Replan = baffleTime
			return false
		}
		e.Replan = replanTime
	}
	if e.Waypoint == e.Pos {
		return true // baffled, or queuing
	}
	t := w.tile(CellOf(e.Waypoint))
	if t.free && w.walled(t) && e.breed().OpensDoors && e.Pos.Within(doorReach, e.Waypoint) {
		w.openDoor(&w.Doors[t.part-1])
		e.face(e.Waypoint)
		return true
	}
	if w.awaitsLift(e) {
		return true
	}
	way, speed := e.Waypoint.Sub(e.Pos), percent(e.breed().Speed, pace)
	if e.Sees && e.State == Hunting {
		e.face(e.Goal)
	} else {
		e.face(e.Waypoint)
	}
	if !w.walkOn(who, way, speed) && !w.walkOn(who, e.aside(way), speed) {
		e.Leftward = !e.Leftward
		if len(w.bystanders(who, e.Pos)) >= crush {
			e.Waypoint, e.Replan = e.Pos, queueTime // it waits its turn, which also keeps a jam cheap
			return true
		}
	}
	if e.Pos.Within(arrival, e.Waypoint) {
		e.Replan = 0
	}
	return true
}

// awaitsLift reports whether an enemy's next step is on to a lift that is not there, or off one that has not arrived, and
// sends for it if so.
func (w *World) awaitsLift(e *Enemy) bool {
	here, next := w.index(CellOf(e.Pos)), w.index(CellOf(e.Waypoint))
	if e.breed().Floats || w.columns[here].lift == w.columns[next].lift || w.CanWalk(e.Pos, e.Waypoint) || w.even(here, next) {
		return false
	}
	w.summon(here)
	w.summon(next)
	e.face(e.Waypoint)
	return true
}

// circle sidesteps round a target, and backs away from one that is too near.
func (w *World) circle(who Actor, e *Enemy) {
	e.face(e.Goal)
	e.Replan = 0
	towards := e.Goal.Sub(e.Pos)
	way := e.aside(towards)
	if e.Pos.Within(e.breed().Keep-fixed.One, e.Goal) {
		way = way.Sub(towards)
	}
	if !w.walkOn(who, way, percent(e.breed().Speed, circlePace)) && w.dice.chance(10) {
		e.Leftward = !e.Leftward
	}
}

// walkOn moves an enemy some way for a tick, and reports whether it made fair headway.
func (w *World) walkOn(who Actor, way fixed.Vec, speed fixed.Length) bool {
	e := w.Enemy(who)
	length := w.strideOf(e, speed)
	// All its moves in a tick come to no more than one stride.
	covered := w.slide(who, way.Resize(max(length-e.Pos.Sub(e.Last).Len(), 0)))
	if e.breed().Stomps {
		w.footfall(who, covered)
	}
	return covered > length/4
}

// aside returns a step turned a quarter, to the side that the enemy favours.
func (e *Enemy) aside(v fixed.Vec) fixed.Vec {
	if e.Leftward {
		return v.Right().Scale(-fixed.One)
	}
	return v.Right()
}

func (e *Enemy) face(place fixed.Vec) {
	if place != e.Pos {
		e.turnTo(place.Sub(e.Pos).Angle())
	}
}

func (e *Enemy) turnTo(a fixed.Angle) { e.Angle = e.Angle.Towards(a, e.breed().Turn) }
