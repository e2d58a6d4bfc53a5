package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// A Missile is something in flight.
type Missile struct {
	Kind *content.Missile
	Body
	Slope fixed.Length // what it climbs in each tile along the ground
	Owner Actor

	Weapon  *content.Weapon // that a player fired it from, if one did
	Second  bool            // by the second trigger
	Pierced int32           // the bodies that it has gone through
	Past    Actor           // the last of them

	Arc       // in place of a slope, if it falls
	Lit Ticks // since its first bounce, from 1
}

const (
	highest     = 24 * fixed.One // above any roof
	maxMissiles = 512
	maxBolts    = 32 // more than a plasma gun can have in flight; enemies leave this much room for each player
)

func missileAt(from Spot, a fixed.Angle, kind *content.Missile, owner Actor) Missile {
	return Missile{Kind: kind, Owner: owner, Body: Body{Pos: from.Vec, Last: from.Vec, Z: from.Z, LastZ: from.Z, Angle: a}}
}

func (w *World) launch(who Actor, missile *content.Missile, a fixed.Angle, slope fixed.Length) {
	m := missileAt(w.Body(who).Eye(), a, missile, who)
	m.Slope = slope
	w.release(m)
}

func (w *World) release(m Missile) {
	if room := maxMissiles - len(w.Missiles); room == 0 || !m.Owner.IsPlayer() && room <= maxBolts*len(w.Players) {
		return
	}
	w.Missiles = append(w.Missiles, m)
	w.emitAt(m.Z, Event{Kind: MissileLaunched, At: m.Pos, Who: m.Owner, Thing: w.thing(m.Owner), Missile: m.Kind})
}

// Payload returns what a missile does where it lands.
func (w *World) Payload(m *Missile) content.Fire {
	if m.Weapon != nil && m.Owner.IsPlayer() {
		return w.Players[m.Owner.Number].Figures(m.Weapon, m.Second)
	}
	return content.Fire{Damage: m.Kind.Damage, Blast: m.Kind.Blast, Range: farthest}
}

func (w *World) moveMissiles() {
	flying := w.Missiles[:0]
	for _, m := range w.Missiles {
		if w.fly(&m) {
			flying = append(flying, m)
		}
	}
	w.Missiles = flying
}

// fly moves a missile for a tick, and reports whether it is still in flight.
func (w *World) fly(m *Missile) bool {
	f := w.Payload(m)
	if m.Kind.Falls() {
		return w.tumble(m, &f)
	}
	r, length := ray{from: m.Pos, dir: m.Angle.Vec(), z: m.Z, slope: m.Slope, past: m.Past}, perTick(m.Kind.Speed)
	if !m.Owner.IsPlayer() {
		length = percent(length, w.skill.Speed)
	}
	r.reach = r.stride(length)
	hit := w.trace(r, m.Kind.Radius, m.Owner)
	if hit.Surface != OnNothing {
		return w.strikeWith(m, &f, r, hit)
	}
	m.Pos, m.Z = hit.At, hit.Z
	m.Walked += length
	return m.Walked < f.Range && m.Z < highest && w.Level.Inside(CellOf(m.Pos))
}

// strikeWith lands a missile, and reports whether it has gone through and flies on.
func (w *World) strikeWith(m *Missile, f *content.Fire, r ray, hit impact) bool {
	b := blow{f.Damage, ByMissile, m.Owner, m.Pos.Sub(r.dir)}
	if f.Blast > 0 {
		b.damage = 0 // the blast does it
	}
	entered := w.deliver(Event{Kind: MissileHit, Missile: m.Kind}, f, r, hit, b)
	if f.Blast > 0 {
		w.burst(m, f, hit.clearOf())
	}
	if !entered || m.Pierced >= f.Pierce || m.Kind.Falls() {
		return false
	}
	r = w.beyond(r, hit)
	m.Pos, m.Z, m.Past = r.from, r.z, r.past
	m.Pierced++
	return true
}

// OwnBlast is the percentage of their own missile's blast that a player takes.
const OwnBlast = 33

func (w *World) burst(m *Missile, f *content.Fire, at Spot) {
	w.detonate(Event{Missile: m.Kind}, at, f.Blast, f.Damage, m.Owner)
	if m.Owner.IsPlayer() {
		felt := w.blastFelt(at, w.Body(m.Owner).Eye(), f.Blast, f.Damage)
		w.hurt(m.Owner, blow{percent(felt, OwnBlast), ByBlast, m.Owner, at.Vec})
		w.makeNoise(at.Vec, w.blame(m.Owner, at.Vec))
	}
}
