package scene

import (
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

func powerGlow(p content.Power) glow { return glow{color: p.Color(), radius: 3.2, strength: 1} }

// showWarding sends sparks back the way that a blow came.
func (s *Scene) showWarding(e *sim.Event) {
	g, at := powerGlow(content.Ward), placeOf(e, -0.1)
	if s.flash(g, at, second/4); e.From != e.At {
		back := pointOf(e.From.Sub(e.At).Angle().Vec(), 0)
		s.throw(spray{count: 6, color: g.color, speed: 0.03, life: 20, burns: true}, at.plus(back, 0.6), back)
	}
}

// shinePowers has each player who has a power shed its light, which throbs as it fades. A shrouded one shows it only to
// themselves.
func (s *Scene) shinePowers(p *shot) {
	for i := range s.world.Players {
		who := &s.world.Players[i]
		for power := range content.NumPowers {
			if !who.Has(power) || power == content.Shroud && who.Seat != s.seat {
				continue
			}
			g := powerGlow(power)
			if who.Powers[power] < sim.PowerWarning {
				g.strength *= 0.6 + 0.4*p.view.Flashes*math.Sin(p.now/5)
			}
			x, y := p.between(who.Last, who.Pos)
			p.light(g.at(point{x, y, p.height(&who.Body) + eyeHeight}))
		}
	}
}

// showPickup washes the view with gold, or more strongly with the colour of a power.
func (s *Scene) showPickup(e *sim.Event) {
	if power := e.Thing.Gift.Power; power != content.NoPower {
		s.senses.tint(s.tick, picture.Hex(power.Color()), 0.45)
	}
	s.senses.tint(s.tick, picture.Hex(0xffd060), 0.07)
	s.popups.add(s.ahead(), e.Score, s.tick)
}
