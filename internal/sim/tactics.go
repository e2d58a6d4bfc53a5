package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

const (
	runUp     = 5 * fixed.Half // the least distance that is worth a charge, or a leap on the level
	markSpeed = fixed.One / 9  // in a tick: a little more than a run, so that an aim is seen to close in
	beamSwing = 3 * fixed.Half // how far to one side of its target a beam begins
)

// pick turns an enemy's round on to the first attack that would reach. It begins a raising at once, since that needs no
// sight of the target, and reports whether it has.
func (w *World) pick(who Actor, e *Enemy) bool {
	if !e.breed().Picks || e.Cooldown > 0 {
		return false
	}
	round := e.breed().Phases[e.Phase]
	for i := range int32(len(round)) {
		turn := (e.Pattern + i) % int32(len(round))
		switch a := &round[turn]; {
		case a.Strike == content.Raise && w.chooseCorpse(e, a.Range):
			e.Pattern = turn
			w.warn(who, e)
			return true
		case e.Sees && w.reaches(e, a):
			e.Pattern = turn
			return false
		}
	}
	return false
}

// reaches reports whether an attack is worth beginning at a target that is in sight.
func (w *World) reaches(e *Enemy, a *content.Attack) bool {
	if !w.inRange(e, a, 0) {
		return false
	}
	floats, rise := e.breed().Floats, w.Body(e.Target).Z-e.Z
	level, near := rise.Abs() <= StepHeight, e.Pos.Within(runUp, e.Goal)
	switch a.Strike {
	case content.Rush: // it does not look for a drop, and so can be lured over one
		return !near && (rise <= StepHeight || w.CanWalk(e.Pos, e.Goal))
	case content.Stoop:
		return w.canGo(floats, e.Pos, e.Goal)
	case content.Leap:
		return (!near || !level) && w.canGo(true, e.Pos, e.Goal)
	case content.Wave:
		return floats || level
	}
	return a.Strike != content.Raise
}

// Locked reports whether an enemy is warning of an attack whose aim no longer follows its target.
func (e *Enemy) Locked() bool {
	return e.State == Warning && e.Attack().Lock > 0 && e.Duration-e.Elapsed <= e.Attack().Lock
}

// takeAim sets the mark of an attack that has one, as its warning begins.
func (w *World) takeAim(e *Enemy, a *content.Attack) {
	switch {
	case a.Strike == content.Wave && e.breed().Floats:
		e.Mark = w.EyeAt(e.Goal)
	case a.Strike == content.Wave:
		e.Mark = e.Eye()
	case a.Strike == content.Snipe:
		e.Mark = Spot{w.onMap(e.Goal.Add(e.aside(e.Goal.Sub(e.Pos)).Limit(beamSwing))), w.Body(e.Target).Eye().Z}
	case a.Lock > 0:
		e.Mark = w.EyeAt(e.Goal)
	}
}

// track is a tick of a warning whose mark follows the target until it locks.
func (w *World) track(who Actor, e *Enemy, a *content.Attack) {
	if e.Sees && !e.Locked() {
		target := w.Body(e.Target)
		e.Mark = Spot{e.Mark.Add(target.Pos.Sub(e.Mark.Vec).Limit(markSpeed)), target.Eye().Z}
	}
	e.face(e.Mark.Vec)
	if a.Strike == content.Snipe && e.Duration-e.Elapsed == a.Lock {
		w.tell(who, Event{Kind: AimLocked})
	}
}

// sightLine returns the line from an enemy's eye through its mark.
func (e *Enemy) sightLine() ray {
	r := rayBetween(e.Eye(), e.Mark)
	if r.reach == 0 {
		r.dir = e.Angle.Vec()
	}
	r.reach = farthest
	return r
}

// Beam returns where the beam of an enemy that is aiming along one ends, on a wall or a floor, and whether it is.
func (w *World) Beam(e *Enemy) (end Spot, aiming bool) {
	if e.State != Warning || e.Attack().Strike != content.Snipe {
		return end, false
	}
	hit := w.cast(e.sightLine())
	return Spot{hit.At, hit.Z}, true
}

// holdGround is the tick of a fighter that gives no chase. When its patience runs out it goes back to its watch.
func (e *Enemy) holdGround() {
	if e.face(e.Goal); e.Patience == 0 {
		e.enter(Searching, 0)
	}
}
