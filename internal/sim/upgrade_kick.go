package sim

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// QuakeReach is how far a kick is felt, with the upgrade that shakes the ground.
const QuakeReach = 4 * fixed.One

const (
	hobnailDamage = 40
	quakeDamage   = 12
	muleReach     = 2 * fixed.One
	muleDamage    = 20
	muleRest      = 2 * Second
)

// onKick is called when a kick has landed, on a victim or on Nobody.
func (w *World) onKick(p *Player, victim Actor) {
	if victim.IsEnemy() && w.present(victim) && p.Build.Has(content.Hobnails) {
		w.ignite(p, content.Hobnails, w.Enemy(victim))
		w.hurt(victim, blow{damage: hobnailDamage, harm: ByBlow, by: p.Actor(), from: p.Pos})
	}
	if !p.Build.Has(content.Quake) {
		return
	}
	w.erupt(p, content.Quake, p.Eye(), QuakeReach, quakeDamage)
	w.enemiesAround(p.Eye(), QuakeReach, func(_ Actor, e *Enemy) { e.reel(staggerTime) })
	w.Missiles = slices.DeleteFunc(w.Missiles, func(m Missile) bool { return !m.Owner.IsPlayer() && m.Pos.Within(QuakeReach, p.Pos) })
}

// balk kicks an enemy that has come too near, on whichever side it is.
func (w *World) balk(p *Player) {
	if !p.Build.Has(content.Mule) || p.Knack.Balking > 0 || w.Tick%thinkPeriod != 0 {
		return
	}
	who := w.nearestEnemy(p.Eye(), muleReach, func(e *Enemy) bool { return e.Awake() && (e.Z-p.Z).Abs() <= EyeHeight })
	if who == Nobody {
		return
	}
	e := w.Enemy(who)
	p.Knack.Balking = muleRest
	w.acted(p, content.Mule, p.Eye(), e.Eye())
	w.hurt(who, blow{damage: muleDamage, harm: ByBlow, by: p.Actor(), from: p.Pos})
	w.shove(who, e.Pos.Sub(p.Pos).Resize(KickShove))
	w.stagger(who, staggerTime)
	w.onKick(p, who)
}
