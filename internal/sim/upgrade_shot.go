package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

const (
	firstWordRest = 2 * Second
	firstWordSpan = Second / 8 // in which a bullet lands; a missile is given longer
	missileSpan   = Second / 2

	echoPeriod = 3 // shots
	echoDamage = 20
	echoReach  = 14 * fixed.One
	aheadCone  = 45 * fixed.Degree

	glanceReach = 5 * fixed.One
	bodkinReach = 8 * fixed.One

	roundPeriod = 5 // rounds
	roundDamage = 25
	roundBlast  = 2 * fixed.One

	homingReach = 8 * fixed.One
	homingTurn  = 8 * fixed.Degree // at each look
	homingLook  = 2                // ticks between looks
)

// onFire is called as a shot is about to leave, with its ammunition already spent.
func (w *World) onFire(p *Player) {
	if p.Build == 0 {
		return
	}
	k := &p.Knack
	if p.Build.Has(content.FirstWord) && k.Firing == 0 {
		if k.Keen = min(firstWordSpan, p.Weapon.Cycle); p.Weapon.Missile != nil {
			k.Keen = missileSpan
		}
		w.actedOn(p, content.FirstWord, &p.Body)
	}
	k.Firing = firstWordRest
	if p.Weapon.Melee() {
		return
	}
	k.Primed = k.Primed || p.Build.Has(content.RoundNumber) && p.Rounds()%roundPeriod == 0
	if _, shots := advance(&k.Shots, 1); p.Build.Has(content.Echo) && shots%echoPeriod == 0 {
		ahead := w.nearestEnemy(p.Eye(), echoReach, func(e *Enemy) bool { return p.faces(e.Pos, aheadCone) })
		w.divert(p, content.Echo, p.Eye(), ahead, echoDamage)
	}
}

// onLand is called when a shot has ended, and has done its own harm.
func (w *World) onLand(what EventKind, r ray, hit impact, b blow) {
	if !b.by.IsPlayer() || w.Players[b.by.Number].Build == 0 {
		return
	}
	p, at := &w.Players[b.by.Number], hit.clearOf()
	if hit.Surface == OnShield && p.Build.Has(content.TinOpener) {
		w.hurt(hit.victim, b)
	}
	if p.Knack.Primed && what != Stabbed {
		p.Knack.Primed = false
		w.blast(p, content.RoundNumber, at, roundBlast, roundDamage)
	}
	switch {
	case what != Shot:
	case hit.victim.IsEnemy() && p.Build.Has(content.Bodkin):
		struck, course := w.Enemy(hit.victim), Body{Pos: hit.At, Angle: r.dir.Angle()}
		beyond := w.nearestEnemy(at, bodkinReach, func(e *Enemy) bool { return e != struck && course.faces(e.Pos, aheadCone) })
		w.divert(p, content.Bodkin, at, beyond, b.damage)
	case !hit.struck() && hit.Surface != OnNothing && p.Build.Has(content.Ricochet):
		w.divert(p, content.Ricochet, at, w.nearestEnemy(at, glanceReach, anyEnemy), b.damage)
	}
}

// divert sends a bullet from a spot to an enemy, if there is one. It counts as a hit, and sets off all that a hit does.
func (w *World) divert(p *Player, u content.Upgrade, from Spot, who Actor, damage int32) {
	if who == Nobody {
		return
	}
	e := w.Enemy(who)
	if w.acted(p, u, from, e.Eye()); !e.Shields(from.Vec) || p.Build.Has(content.TinOpener) {
		w.hurt(who, blow{damage: damage, harm: ByBullet, by: p.Actor(), from: from.Vec})
	}
}

// hurryHands takes more of a shot's recoil off in a tick than the tick itself does.
func (w *World) hurryHands(p *Player) {
	h := &p.Hands
	if h.Action != Firing {
		return
	}
	hurry := func(u content.Upgrade, applies bool, period Ticks) {
		if !applies || !p.Build.Has(u) {
			return
		}
		if h.Elapsed == 0 {
			w.actedOn(p, u, &p.Body)
		}
		if w.Tick%period == 0 {
			h.run()
		}
	}
	hurry(content.Frenzy, p.Knack.Streak > 0, 2)
	hurry(content.Cornered, p.Health < MaxHealth/2, 1)
}

func (w *World) steerMissiles(p *Player) {
	if !p.Build.Has(content.Bloodhound) || w.Tick%homingLook != 0 {
		return
	}
	for i := range w.Missiles {
		m := &w.Missiles[i]
		if m.Owner != p.Actor() {
			continue
		}
		if who := w.nearestEnemy(Spot{m.Pos, m.Z}, homingReach, func(e *Enemy) bool { return m.faces(e.Pos, aheadCone) }); who != Nobody {
			m.Angle = m.Angle.Towards(w.Enemy(who).Pos.Sub(m.Pos).Angle(), homingTurn)
		}
	}
}
