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
}

const (
	highest     = 24 * fixed.One // above any roof
	maxMissiles = 512
	maxBolts    = 32 // more than a plasma gun can have in flight; enemies leave this much room for each player
)

func (w *World) launch(who Actor, missile *content.Missile, a fixed.Angle, slope fixed.Length) {
	if room := maxMissiles - len(w.Missiles); room == 0 || !who.IsPlayer() && room <= maxBolts*len(w.Players) {
		return
	}
	from := w.Body(who).Eye()
	body := Body{Pos: from.Vec, Last: from.Vec, Z: from.Z, LastZ: from.Z, Angle: a}
	w.Missiles = append(w.Missiles, Missile{Kind: missile, Body: body, Slope: slope, Owner: who})
	w.emitAt(from.Z, Event{Kind: MissileLaunched, At: from.Vec, Who: who, Thing: w.thing(who), Missile: missile})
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
	flight := m.Kind
	r, length := ray{from: m.Pos, dir: m.Angle.Vec(), z: m.Z, slope: m.Slope}, perTick(flight.Speed)
	if !m.Owner.IsPlayer() {
		length = percent(length, w.skill.Speed)
	}
	r.reach = r.stride(length)
	hit := w.trace(r, flight.Radius, m.Owner)
	if hit.Surface == OnNothing {
		m.Pos, m.Z = hit.At, hit.Z
		m.Walked += length
		return m.Walked < farthest && m.Z < highest && w.Level.Inside(CellOf(m.Pos))
	}
	b := blow{flight.Damage, ByMissile, m.Owner, m.Pos.Sub(r.dir)}
	if flight.Blast > 0 {
		b.damage = 0 // the blast does it
	}
	w.land(Event{Kind: MissileHit, Missile: m.Kind}, r, hit, b)
	if flight.Blast > 0 {
		w.explode(nil, hit.clearOf(), flight.Blast, flight.Damage, m.Owner)
	}
	return false
}
