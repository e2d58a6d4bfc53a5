package bot

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

// A sighting is what the bot knows of one enemy, or one rival.
type sighting struct {
	who     sim.Actor
	at      fixed.Vec // where it was last sensed, or else where the level posts it
	drift   fixed.Vec // its step in the tick when it was last seen
	lead    bool      // that place has not been searched since
	inView  bool
	sensed  sim.Ticks // for how long, up to Reaction; it fades once the enemy has been lost for a while
	fresh   sim.Ticks // until then
	ignored sim.Ticks // the tick until which it is not worth shooting at
}

// memory is how long an enemy that has slipped out of sight can come back without being a surprise.
const memory = sim.Second * 3 / 2

// known reports whether the bot has had time to react to the enemy, and has not lost it.
func (s *sighting) known() bool { return s.sensed >= Reaction }

func (b *Bot) sense() {
	for i := range b.sightings {
		s := &b.sightings[i]
		e, unaware := b.foe(s.who), -b.handicapAgainst(s.who).surprise
		if !e.Alive() {
			*s = sighting{who: s.who, sensed: unaware}
			continue
		}
		facing := b.faces(e.Pos)
		sensed := (facing || b.hears(e)) && b.w.Clear(b.me.Eye(), e.Eye())
		s.inView = sensed && facing
		switch {
		case sensed:
			s.at, s.drift, s.lead, s.fresh = e.Pos, e.Pos.Sub(e.Last), true, memory
			s.sensed = min(s.sensed+1, Reaction)
		case s.fresh > 0:
			s.fresh--
		default:
			s.sensed = unaware
		}
	}
}

// faces reports whether a place is in the bot's field of view, walls aside.
func (b *Bot) faces(place fixed.Vec) bool {
	p := b.me
	return p.Pos.Within(Eyesight, place) && p.Angle.To(b.bearing(place)).Abs() <= FieldOfView
}

func (b *Bot) bearing(place fixed.Vec) fixed.Angle { return place.Sub(b.me.Pos).Angle() }

func (b *Bot) distance(place fixed.Vec) fixed.Length { return place.Sub(b.me.Pos).Len() }

// hears reports whether an enemy is making a noise, or is near enough to be bumped into.
func (b *Bot) hears(e *sim.Enemy) bool {
	switch e.State {
	case sim.Startled, sim.Calling, sim.Warning, sim.Striking, sim.Flinching, sim.Rushing, sim.Stunned, sim.Rising:
		return b.me.Pos.Within(Hearing, e.Pos)
	}
	return b.me.Pos.Within(fixed.One, e.Pos)
}

// noticed reports whether the bot has had time to see an enemy's missile coming, and if so its step in a tick.
func (b *Bot) noticed(m *sim.Missile) (step fixed.Vec, ok bool) {
	step = m.Pos.Sub(m.Last)
	return step, (m.Owner.IsEnemy() || b.w.Rivals(m.Owner, b.me.Actor())) && m.Walked > 0 && m.Walked >= step.Len()*fixed.Length(Reaction) &&
		b.faces(m.Pos) && b.w.Sees(b.me.Pos, m.Pos)
}
