package scene

import (
	"cmp"
	"math"

	"gloomcast/internal/art/effect"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
)

// A point is a place in the world, or a speed in tiles a tick.
type point struct{ x, y, z float64 }

func (a point) plus(b point, times float64) point {
	return point{a.x + b.x*times, a.y + b.y*times, a.z + b.z*times}
}

// A particle plays an effect once while it flies.
type particle struct {
	effect    effect.Effect
	pieces    *sheet // that it tumbles through until it lies still, in place of an effect
	at, speed point
	weight    float64 // what it gains in downward speed each tick
	floor     float64 // that it last fell over
	age, life ticks
	scale     float64
	color     picture.Color // that tints it, if any
	burns     bool          // it makes its own light
}

// particles holds the latest ones. Each new one takes the place of the oldest.
type particles struct {
	all  [384]particle
	next int
}

func (ps *particles) add(p particle) {
	ps.all[ps.next] = p
	ps.next = (ps.next + 1) % len(ps.all)
}

func (s *Scene) advanceParticles() {
	for i := range s.particles.all {
		p := &s.particles.all[i]
		if p.age >= p.life {
			continue
		}
		p.age++
		from := p.at
		if p.at = from.plus(p.speed, 1); p.weight > 0 {
			p.fall(from, s.floor(p.at.x, p.at.y))
		}
	}
}

// fall lets a particle that has just moved meet the floor where it now is, from above or from the side.
func (p *particle) fall(from point, floor float64) {
	const lip = 0.05 // more than a lift rises in a tick
	switch p.speed.z -= p.weight; {
	case p.at.z > floor:
		p.floor = floor
	case from.z > floor-lip:
		p.at.z, p.floor, p.speed = floor, floor, point{}
	default:
		p.at.x, p.at.y, p.speed.x, p.speed.y = from.x, from.y, 0, 0
	}
}

func (ps *particles) place(shot *shot, art *Art) {
	for i := range ps.all {
		p := &ps.all[i]
		if p.age >= p.life {
			continue
		}
		at, progress := p.at.plus(p.speed, shot.view.Between), (p.age+shot.view.Between)/p.life
		if p.weight > 0 {
			at.z = max(at.z, p.floor)
		}
		b := raycast.Billboard{
			Sprite: art.effects[p.effect].at(progress), X: at.x, Y: at.y, Z: at.z,
			Scale: cmp.Or(p.scale, 1), Forward: 0.3,
		}
		if p.pieces != nil {
			spin := int(6*(at.x+at.y)+9*at.z) & math.MaxInt
			b.Sprite, b.Z = (*p.pieces)[spin%len(*p.pieces)], at.z+0.03
		}
		if p.effect == effect.Dot {
			b.Scale *= (clamp(3-3*progress)*0.9 + 0.1) * shot.shrunk(at.x, at.y, speckRange) // specks dwindle away
		} else {
			b.Scale *= shot.shrunk(at.x, at.y, fireRange)
		}
		switch {
		case p.burns:
			b.Light = cmp.Or(p.color, unlit)
		case p.color != 0:
			b.Light = tinted(shot.Map.LightAt(at.x, at.y, b.Z).Mix(unlit, 64), p.color)
		}
		shot.add(b)
	}
}

func tinted(light, color picture.Color) picture.Color {
	r, g, b := light.RGB()
	cr, cg, cb := color.RGB()
	times := func(a, b uint8) uint8 { return uint8(int(a) * int(b) / 255) }
	return picture.RGB(times(r, cr), times(g, cg), times(b, cb))
}

// A spray is a handful of specks thrown from one place.
type spray struct {
	count int
	color uint32
	speed float64 // tiles a tick, at most
	life  ticks
	burns bool
}

const gravity = 0.0016

// throw scatters a spray, leaning along a direction that is one tile long or nothing.
func (s *Scene) throw(sp spray, at, along point) {
	floor := min(s.floor(at.x, at.y), at.z)
	for range sp.count {
		speed := point{s.spread(sp.speed), s.spread(sp.speed), s.spread(sp.speed) + sp.speed/2}.plus(along, sp.speed)
		s.particles.add(particle{
			effect: effect.Dot, at: at, speed: speed, weight: gravity, floor: floor, life: sp.life * (1 + s.spread(0.4)),
			scale: 0.8 + s.spread(0.35), color: picture.Hex(sp.color), burns: sp.burns,
		})
	}
}
