package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// The figures of a charge.
const (
	// StunTime is how long a charger is helpless after it has met a wall, or run off a ledge.
	StunTime = 5 * Second / 2
	// StunFactor multiplies the harm that it takes meanwhile.
	StunFactor = 2
	// Overrun is how far a charge carries on past its mark.
	Overrun = 5 * fixed.One

	knockAside = 3 * fixed.Half
	topSpeed   = maxStep - maxStep/32 // in a tick, with room for rounding
	leapCrest  = 3 * fixed.Half       // above its landing
)

// strideOf returns how far an enemy goes in a tick, at a speed that is given for normal difficulty and no trait.
func (w *World) strideOf(e *Enemy, speed fixed.Length) fixed.Length {
	if e.Trait == content.Swift {
		speed = percent(speed, SwiftPace)
	}
	return min(percent(perTick(speed), w.skill.Speed), topSpeed)
}

// setOff begins a charge, a stoop or a leap, which no pain interrupts.
func (w *World) setOff(e *Enemy, a *content.Attack) {
	line := e.sightLine()
	distance := e.Mark.Sub(e.Pos).Len()
	switch a.Strike {
	case content.Rush:
		distance += Overrun
	case content.Stoop:
		distance += fixed.One
	case content.Leap:
		distance += 3 * fixed.One // time to climb, where a ledge holds it up
	}
	e.enter(Rushing, Ticks(distance/w.strideOf(e, a.Speed))+1)
	e.Angle, e.Poise = line.dir.Angle(), e.Duration
	e.Waypoint = w.onMap(e.Pos.Add(line.dir.Scale(distance)))
}

// rush is the tick of an enemy that is on its way to its mark.
func (w *World) rush(who Actor, e *Enemy) {
	a := e.Attack()
	if a.Strike == content.Leap {
		w.leap(who, e, a)
		return
	}
	ahead, stride := e.Angle.Vec(), w.strideOf(e, a.Speed)
	if w.runDown(who, e, a) || e.done() {
		e.enter(Striking, a.Recover)
		return
	}
	if covered := w.slide(who, ahead.Scale(stride)); e.breed().Stomps {
		w.footfall(who, covered)
	}
	const glancing = 60 // percent of its stride that it must keep, or it has met the wall squarely
	stopped := e.Pos.Sub(e.Last).Dot(ahead) < percent(stride, glancing) && len(w.bystanders(who, e.Pos)) == 0
	fell := w.FloorAt(CellOf(e.Pos)) < w.FloorAt(CellOf(e.Last))-StepHeight && !e.breed().Floats
	switch {
	case a.Strike == content.Rush && (stopped || fell):
		w.stun(who, e, a)
	case stopped:
		e.enter(Striking, a.Recover)
	}
}

// runDown strikes the bodies in an enemy's way, and reports whether one of them has stopped it. A charge goes through
// other enemies, but for its target and those as heavy as itself.
func (w *World) runDown(who Actor, e *Enemy, a *content.Attack) (stopped bool) {
	ahead := e.Angle.Vec()
	meet := func(other Actor) {
		b := w.Body(other)
		offset := b.Pos.Sub(e.Pos)
		if !w.present(other) || offset.Dot(ahead) <= 0 || (b.Z-e.Z).Abs() >= BodyHeight ||
			!e.Pos.Within(e.breed().Radius+w.radius(other)+touch/2, b.Pos) {
			return
		}
		bystander := other.IsEnemy() && other != e.Target
		if bystander && (a.Strike != content.Rush || w.Enemy(other).State == Flinching) {
			return // a flier slips past, and whoever has been knocked aside is not struck again
		}
		heavy := other.IsEnemy() && w.Enemy(other).breed().Health >= e.breed().Health
		stopped = stopped || !bystander || heavy
		w.hurt(other, blow{damage: a.Damage, harm: ByBlow, by: who, from: e.Pos})
		if a.Strike == content.Rush && !heavy && w.present(other) {
			w.toss(other, ahead, offset)
		}
	}
	for i := range w.Players {
		meet(Seat(i).Actor())
	}
	w.enemiesNear(e.Pos, func(other Actor, _ *Enemy) { meet(other) })
	return stopped
}

// toss throws a body out of the way of a charge, to the side that it is on.
func (w *World) toss(who Actor, ahead, offset fixed.Vec) {
	side := ahead.Right()
	if offset.Dot(side) < 0 {
		side = side.Scale(-fixed.One)
	}
	if who.IsEnemy() {
		w.Enemy(who).enter(Flinching, 2*flinchTime)
	}
	w.shove(who, side.Add(ahead.Scale(fixed.Half)).Resize(knockAside))
}

// stun leaves a charger helpless, and breaks what it has run into if that can be broken.
func (w *World) stun(who Actor, e *Enemy, a *content.Attack) {
	nose := e.Pos.Add(e.Angle.Vec().Scale(e.breed().Radius + fixed.Half))
	if prop := w.tile(CellOf(nose)).prop; prop != 0 && w.Items[prop-1].Breakable() {
		w.Items[prop-1].dent(a.Damage)
	}
	e.enter(Stunned, StunTime)
	e.Poise = StunTime
	w.tell(who, Event{Kind: EnemyStunned})
}

// leap carries an enemy over to its mark, and lets it drop. The blast waits until it is down.
func (w *World) leap(who Actor, e *Enemy, a *content.Attack) {
	if e.done() {
		if e.Fall == 0 {
			e.enter(Striking, a.Recover)
			w.explode(e.Kind, e.Eye(), a.Blast, a.Damage, who)
			if under := w.Body(e.Target); under.Pos.Within(e.breed().Radius+w.radius(e.Target), e.Pos) {
				w.shove(e.Target, e.Angle.Vec().Scale(knockAside))
			}
		}
		return
	}
	const nearEnough = fixed.One * 9 / 10 // for somebody who stands on the mark to be all that is in the way
	way := e.Mark.Sub(e.Pos)
	covered := w.slide(who, way.Limit(w.strideOf(e, a.Speed)))
	if e.Pos.Within(touch, e.Mark.Vec) || covered < topSpeed/4 && e.Pos.Within(nearEnough, e.Mark.Vec) && e.Z >= e.Mark.Z-EyeHeight {
		e.Elapsed = e.Duration
	}
}

// airborne reports whether nothing but the enemy's own effort holds it up.
func (e *Enemy) airborne() bool {
	return e.breed().Floats || e.State == Rushing && !e.done() && e.Attack().Strike == content.Leap
}

// charging reports whether the enemy is running with no care for the edge.
func (e *Enemy) charging() bool { return e.State == Rushing && e.Attack().Strike == content.Rush }

// altitude returns the height that an airborne enemy is making for, given the floor just ahead, and how far it rises or
// sinks in a tick.
func (w *World) altitude(e *Enemy, ahead fixed.Length) (want, speed fixed.Length) {
	a, ground := e.Attack(), w.FloorAt(CellOf(e.Goal))
	switch {
	case e.State == Rushing:
		left, feet := max(e.Mark.Sub(e.Pos).Dot(e.Angle.Vec()), 0), e.Mark.Z-EyeHeight
		if a.Strike == content.Leap {
			over := BodyHeight + standOff // so that whoever stands on the mark cannot keep it from a ledge
			return max(feet+min(over+left/3, leapCrest), ahead+min(left/4, fixed.Half)), topSpeed
		}
		ticks := max((left-fixed.One)/w.strideOf(e, a.Speed), 1) // it levels out a tile short
		return feet, min((e.Z-feet).Abs()/ticks+1, topSpeed)
	case e.State == Striking && a.Strike.Moves(): // it is within reach of a knife
		return e.Mark.Z - EyeHeight, floatSpeed
	case (e.State == Warning || e.State == Striking) && a.Strike == content.Wave:
		return ground + e.breed().Soars*4/3, floatSpeed
	case e.Sees || e.unaware():
		return ground + e.breed().Soars, floatSpeed
	}
	return ground, floatSpeed
}
