package sim

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// How far a kick is felt, with the upgrade that shakes the ground and with the one that throws sparks.
const (
	QuakeReach = 4 * fixed.One
	SparkReach = 4 * fixed.One
)

const (
	sparkDamage = 20
	quakeDamage = 12
	muleReach   = 3 * fixed.One
	muleDamage  = 30
	muleRest    = Second
)

// onKick is called when a kick has gone out one way, whether or not it has met anything.
func (w *World) onKick(p *Player, way fixed.Angle) {
	if p.Build.Has(content.Hobnails) {
		w.throwSparks(p, way)
	}
	if !p.Build.Has(content.Quake) {
		return
	}
	w.erupt(p, content.Quake, p.Eye(), QuakeReach, quakeDamage)
	w.enemiesAround(p.Eye(), QuakeReach, func(_ Actor, e *Enemy) { e.reel(staggerTime) })
	w.Missiles = slices.DeleteFunc(w.Missiles, func(m Missile) bool { return !m.Owner.IsPlayer() && m.Pos.Within(QuakeReach, p.Pos) })
}

func (w *World) throwSparks(p *Player, way fixed.Angle) {
	boot := Body{Pos: p.Pos, Angle: way}
	w.acted(p, content.Hobnails, p.Eye(), Spot{p.Pos.Add(way.Vec()), p.Eye().Z})
	w.enemiesAround(p.Eye(), SparkReach, func(who Actor, e *Enemy) {
		if boot.faces(e.Pos, aheadCone) {
			w.ignite(p, content.Hobnails, e)
			w.hurt(who, blow{damage: sparkDamage, harm: ByBlow, by: p.Actor(), from: p.Pos})
		}
	})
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
	w.onKick(p, e.Pos.Sub(p.Pos).Angle())
}
