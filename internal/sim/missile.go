package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// A Missile is something in flight, at about the height of the eye.
type Missile struct {
	Kind *content.Missile
	Body
	Owner Actor
}

const (
	maxMissiles = 512
	maxBolts    = 32 // more than a plasma gun can have in flight; enemies leave this much room for each player
)

func (w *World) launch(who Actor, missile *content.Missile, a fixed.Angle) {
	if room := maxMissiles - len(w.Missiles); room == 0 || !who.IsPlayer() && room <= maxBolts*len(w.Players) {
		return
	}
	from := w.Body(who).Pos
	w.Missiles = append(w.Missiles, Missile{Kind: missile, Body: Body{Pos: from, Last: from, Angle: a}, Owner: who})
	w.emit(Event{Kind: MissileLaunched, At: from, Who: who, Thing: w.thing(who), Missile: missile})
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
	r := ray{m.Pos, m.Angle.Vec(), perTick(flight.Speed)}
	if !m.Owner.IsPlayer() {
		r.reach = percent(r.reach, w.skill.Speed)
	}
	hit := w.trace(r, flight.Radius, m.Owner)
	if hit.Surface == OnNothing {
		m.Pos = hit.At
		m.Walked += r.reach
		return m.Walked < farthest
	}
	b := blow{flight.Damage, ByMissile, m.Owner, m.Pos.Sub(r.dir)}
	if flight.Blast > 0 {
		b.damage = 0 // the blast does it
	}
	w.land(Event{Kind: MissileHit, Missile: m.Kind}, hit, b)
	if flight.Blast > 0 {
		w.explode(nil, hit.At.Add(hit.Normal.Scale(standOff)), flight.Blast, flight.Damage, m.Owner)
	}
	return false
}
