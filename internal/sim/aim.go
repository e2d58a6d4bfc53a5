package sim

import "gloomcast/internal/fixed"

// MaxPitch is how steeply a player can look up or down, as a slope: 35 degrees.
const MaxPitch = fixed.One * 7 / 10

// aimFor returns the line of a player's shot at a heading. It goes where they look if that strikes a body or a barrel.
// Otherwise it finds the height of the nearest that lies that way and can be hit, so nobody has to look up or down.
func (w *World) aimFor(p *Player, a fixed.Angle, reach, thickness fixed.Length) ray {
	looking := ray{from: p.Pos, dir: a.Vec(), reach: reach, z: p.Eye().Z, slope: p.Pitch}
	if w.flat && p.Pitch == 0 || w.trace(looking, thickness, p.Actor()).struck() {
		return looking
	}
	best, nearest := looking, reach+fixed.One
	w.targetsAlong(looking, p.Actor(), func(t target) {
		offset := t.at.Sub(p.Pos)
		ahead := offset.Dot(looking.dir)
		if w.Friends(p.Actor(), t.victim) || ahead <= 0 || ahead >= nearest || offset.Dot(looking.dir.Right()).Abs() >= t.radius+thickness {
			return
		}
		for _, above := range [...]fixed.Length{EyeHeight, BodyHeight - standOff} { // its head may show over a parapet
			r := looking
			if r.slope = slope(t.z+above-r.z, ahead); w.trace(r, thickness, p.Actor()).struck() {
				best, nearest = r, ahead
				return
			}
		}
	})
	return best
}

// Aimed returns the enemy or the player that a player's shot straight ahead would strike, or Nobody.
func (w *World) Aimed(s Seat) Actor {
	p := w.Player(s)
	return w.trace(w.aimFor(p, p.Angle, farthest, 0), 0, p.Actor()).victim
}

// aimAt returns the line of an enemy's shot at a heading, which climbs or falls to the height of its target.
func (w *World) aimAt(e *Enemy, a fixed.Angle) ray {
	r := rayBetween(e.Eye(), Spot{e.Goal, w.Body(e.Target).Eye().Z})
	r.dir, r.reach = a.Vec(), farthest
	return r
}
