package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

const (
	aimCone   = 15 * fixed.Degree // how far from straight ahead an enemy can point its weapon
	biteSlack = fixed.One / 4     // how far beyond its range a bite still lands
	lungePace = 35                // percent of its speed that a biter keeps during its warning
)

// hitChance returns the percent of enemy bullets that hit, at normal difficulty, a target so far away that moves at a
// speed in tiles a second.
func hitChance(distance, speed fixed.Length) int32 {
	standing := max(95-(distance*5).Floor(), 20)
	return percent(standing, 100-(min(speed, RunSpeed)*10+fixed.Half).Floor())
}

// inRange reports whether an enemy's target is near enough for an attack. One that has to touch it must be level with it.
func (w *World) inRange(e *Enemy, a *content.Attack, slack fixed.Length) bool {
	touches := a.Strike == content.Bite || a.Strike == content.Burst
	return e.Pos.Within(a.Range+slack, e.Goal) && (!touches || (w.Body(e.Target).Z-e.Z).Abs() <= StepHeight)
}

func (w *World) warn(who Actor, e *Enemy) {
	a := e.Attack()
	e.enter(Warning, percent(a.Warn, w.skill.Warn))
	e.Volley = 0
	w.takeAim(e, a)
	w.tell(who, Event{Kind: EnemyWarned, Attack: a, Strike: a.Strike, Missile: a.Missile, Amount: int32(e.Duration)})
}

// pressAttack is the tick of an enemy from the start of its warning to the end of its recovery.
func (w *World) pressAttack(who Actor, e *Enemy, thinks bool) {
	a := e.Attack()
	more := e.Volley < a.Volleys
	if thinks || e.done() {
		w.look(e)
	}
	// A sweeping pattern keeps its bearing, so that it can be learned, and a planted shield can be walked round.
	if e.State == Warning && a.Lock > 0 {
		w.track(who, e, a)
	} else if e.State == Warning || more && a.Sweep == 0 && e.breed().Shield == 0 {
		e.face(e.Goal)
	}
	if e.State == Warning && a.Strike == content.Bite {
		w.walkOn(who, e.Goal.Sub(e.Pos), percent(e.breed().Speed, lungePace))
	}
	switch {
	case more && a.Aimed() && !e.Sees:
		e.hunt()
		e.Cooldown = percent(a.Rest/2, w.skill.Rest)
	case !e.done():
	case more:
		w.strike(who, e, a)
	default:
		w.rest(e)
	}
}

// rest ends an attack, and goes on to the next in the round.
func (w *World) rest(e *Enemy) {
	least := e.Attack().Rest
	if e.Trait == content.Swift {
		least = percent(least, SwiftRest)
	}
	e.hunt()
	e.Cooldown = percent(least+Ticks(w.dice.roll(int32(least)/2+1)), w.skill.Rest)
	e.Pattern = (e.Pattern + 1) % int32(len(e.breed().Phases[e.Phase]))
}

// strike lets one volley go.
func (w *World) strike(who Actor, e *Enemy, a *content.Attack) {
	w.tell(who, Event{Kind: EnemyAttacked, Strike: a.Strike, Missile: a.Missile})
	aim := e.Angle.Add(a.Sweep * fixed.Turn(e.Volley))
	if a.Aimed() {
		aim = e.Angle.Towards(e.Goal.Sub(e.Pos).Angle(), aimCone)
	}
	if e.Volley++; e.Volley < a.Volleys {
		e.enter(Striking, a.Gap)
	} else {
		e.enter(Striking, a.Recover)
	}
	switch a.Strike {
	case content.Shoot:
		w.shoot(who, w.aimAt(e, aim.Add(w.aimError(e))), a.Damage)
	case content.Bite:
		if e.Sees && w.inRange(e, a, biteSlack) {
			w.hurt(e.Target, blow{a.Damage, ByBlow, who, e.Pos})
		}
	case content.Slam:
		w.explode(e.Kind, e.Eye(), a.Blast, a.Damage, who)
	case content.Burst:
		w.kill(who, blow{harm: ByBlast, by: who, from: e.Pos})
	case content.Rush, content.Stoop, content.Leap:
		w.setOff(e, a)
	case content.Snipe:
		w.shoot(who, e.sightLine(), a.Damage)
	case content.Wave:
		w.ring(who, e, a)
	case content.Raise:
		w.raise(e.Subject, who)
	}
	for i := range a.Fan {
		w.launch(who, a.Missile, aim.Add(a.Apart*fixed.Turn(i-a.Fan/2)), w.aimAt(e, aim).slope)
	}
}

// aimError rolls for a bullet to hit. A miss is still a bullet: it flies past, and strikes whatever is there.
func (w *World) aimError(e *Enemy) fixed.Turn {
	target := w.Body(e.Target)
	distance := target.Pos.Sub(e.Pos).Len()
	speed := target.Pos.Sub(target.Last).Limit(maxStep).Len() * fixed.Length(Second)
	if w.dice.chance(percent(hitChance(distance, speed), w.skill.Accuracy)) {
		return 0
	}
	wide := fixed.Vec{X: distance, Y: fixed.One*2/3 + scatter(&w.dice, fixed.One/5)}
	if w.dice.chance(50) {
		wide.Y = -wide.Y
	}
	return fixed.East.To(wide.Angle())
}
