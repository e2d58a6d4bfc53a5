package scene

import (
	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// pools holds what rises from each floor that is a liquid.
var pools = [content.NumMaterials]struct {
	burst effect.Effect
	spray spray
}{
	content.Lava: {effect.FireBurst, spray{count: 3, color: 0xffa030, speed: 0.013, life: 34, burns: true}},
	content.Acid: {effect.BoltBurst, spray{count: 2, color: 0xb0ff50, speed: 0.008, life: 24, burns: true}},
}

var droplets = spray{count: 7, color: 0xc8e4f0, speed: 0.012, life: 26}

func bubbles(floor content.Material) bool { return pools[floor].spray.count > 0 }

func liquid(floor content.Material) bool { return bubbles(floor) || floor.Wades() }

// banksOf returns the sides on which a cell of a pool meets dry floor. A higher floor has a riser instead.
func banksOf(l *level.Level, p level.Point) surface.Banks {
	dry := func(dx, dy int32) bool {
		beside := l.At(p.Add(level.Point{X: dx, Y: dy}))
		return hasFlats(beside) && beside.Floor != l.At(p).Floor && beside.Elevation <= l.At(p).Elevation
	}
	return surface.Banks{North: dry(0, -1), South: dry(0, 1), West: dry(-1, 0), East: dry(1, 0)}
}

// simmer tries a few places near the player, and bursts a bubble at each that is in a pool.
func (s *Scene) simmer() {
	const tries, reach = 3, 8
	for i := 0; i < tries && s.world.Outcome == sim.Playing; i++ {
		at := pointOf(s.you().Pos, 0.02).plus(point{x: s.spread(reach), y: s.spread(reach)}, 1)
		c := s.world.Level.At(cellAt(at.x, at.y))
		if pool := &pools[c.Floor]; c.Shape == level.Floor && bubbles(c.Floor) {
			at.z += s.floor(at.x, at.y)
			s.particles.add(particle{
				effect: pool.burst, at: at, life: 22, scale: 0.22, color: picture.Hex(pool.spray.color), burns: true,
			})
			s.throw(pool.spray, at, point{z: 0.9})
		}
	}
}

// splash throws up water at a point on a floor, if that is water, and reports whether it is.
func (s *Scene) splash(at point, floor content.Material) bool {
	if floor.Wades() {
		s.throw(droplets, at, point{z: 0.9})
	}
	return floor.Wades()
}
