package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

const (
	firstWordRest = 2 * Second
	firstWordSpan = 3 * Second

	echoPeriod = 2 // shots
	echoReach  = 14 * fixed.One
	aheadCone  = 45 * fixed.Degree

	glanceReach = 8 * fixed.One
	bodkinReach = 8 * fixed.One

	roundPeriod = 5 // rounds
	roundDamage = 30
	roundBlast  = 3 * fixed.One

	grapePellets  = 21
	tridentSpread = 6 * fixed.Degree
	sapperBlast   = 5 * fixed.Half

	homingReach = 8 * fixed.One
	homingTurn  = 8 * fixed.Degree // at each look
	homingLook  = 2                // ticks between looks
)

// tune changes the figures of a trigger to suit the player's build.
func (p *Player) tune(f *content.Fire, second bool) {
	b := p.Build
	if b.Has(content.Grapeshot) && f.Pellets > 1 {
		f.Pellets, f.Spread, f.Pierce = grapePellets, 2*f.Spread, f.Pierce+1
	}
	if f.Missile != nil && b.Has(content.Trident) {
		f.Pellets, f.Spread, f.Damage = 3*f.Pellets, f.Spread+tridentSpread, f.Damage*2/3
	}
	if f.Missile != nil && b.Has(content.Sapper) && f.Pierce == 0 && f.Shove == 0 {
		f.Blast = max(f.Blast*4/3, sapperBlast)
	}
	if second && b.Has(content.HairTrigger) {
		f.WindUp, f.Damage = 0, 2*f.Damage
	}
	if b.Has(content.HairTrigger) {
		f.Cycle = (2*f.Cycle + 2) / 3
	}
	if p.frenzied() {
		f.Cycle = (f.Cycle + 1) / 2
	}
	if p.cornered() {
		f.Cycle = (f.Cycle + 1) / 2
	}
}

func (p *Player) frenzied() bool { return p.Build.Has(content.Frenzy) && p.Knack.Streak > 0 }
func (p *Player) cornered() bool { return p.Build.Has(content.Cornered) && p.Health < MaxHealth/2 }

// onFire is called as a gun's shot is about to leave, with its ammunition already spent.
func (w *World) onFire(p *Player, f *content.Fire) {
	if p.Build == 0 {
		return
	}
	k := &p.Knack
	if p.Build.Has(content.FirstWord) && k.Firing == 0 {
		k.Keen = firstWordSpan
		w.actedOn(p, content.FirstWord, &p.Body)
	}
	if p.frenzied() {
		w.actedOn(p, content.Frenzy, &p.Body)
	}
	if p.cornered() {
		w.actedOn(p, content.Cornered, &p.Body)
	}
	k.Firing = firstWordRest
	k.Primed = k.Primed || p.Build.Has(content.RoundNumber) && p.Rounds()%roundPeriod == 0
	if _, shots := advance(&k.Shots, 1); p.Build.Has(content.Echo) && shots%echoPeriod == 0 {
		ahead := w.nearestEnemy(p.Eye(), echoReach, func(e *Enemy) bool { return p.faces(e.Pos, aheadCone) })
		w.divert(p, content.Echo, p.Eye(), ahead, f.Damage*f.Pellets)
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
	if what != Shot && what != MissileHit {
		return
	}
	if p.Knack.Primed {
		p.Knack.Primed = false
		w.erupt(p, content.RoundNumber, at, roundBlast, roundDamage)
	}
	switch {
	case b.damage == 0: // it is a blast that does the harm
	case hit.victim.IsEnemy() && p.Build.Has(content.Bodkin):
		struck, course := w.Enemy(hit.victim), Body{Pos: hit.At, Angle: r.dir.Angle()}
		beyond := w.nearestEnemy(at, bodkinReach, func(e *Enemy) bool { return e != struck && course.faces(e.Pos, aheadCone) })
		w.divert(p, content.Bodkin, at, beyond, b.damage)
	case !hit.struck() && hit.Surface != OnNothing && p.Build.Has(content.Ricochet):
		w.glance(p, at, b.damage)
	}
}

// glance sends a shot that has hit a wall on at each of the two nearest enemies.
func (w *World) glance(p *Player, at Spot, damage int32) {
	if first := w.nearestEnemy(at, glanceReach, anyEnemy); first != Nobody {
		second := w.nearestEnemy(at, glanceReach, func(e *Enemy) bool { return e != w.Enemy(first) })
		w.divert(p, content.Ricochet, at, first, damage)
		w.divert(p, content.Ricochet, at, second, damage)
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

func (w *World) steerMissiles(p *Player) {
	hounds := p.Build.Has(content.Bloodhound)
	if !hounds && !p.Build.Has(content.Wisp) || w.Tick%homingLook != 0 {
		return
	}
	for i := range w.Missiles {
		m := &w.Missiles[i]
		if wisp := m.Weapon == nil && m.Kind == content.Bolt; m.Owner != p.Actor() || !hounds && !wisp {
			continue
		}
		if who := w.nearestEnemy(Spot{m.Pos, m.Z}, homingReach, func(e *Enemy) bool { return m.faces(e.Pos, aheadCone) }); who != Nobody {
			m.Angle = m.Angle.Towards(w.Enemy(who).Pos.Sub(m.Pos).Angle(), homingTurn)
		}
	}
}
