package scene

import (
	"math"

	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/prop"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// stance returns a prop's billboard with no sprite: on its floor, up to its ceiling, or hanging from it.
func (s *Scene) stance(t *content.Thing, at fixed.Vec) raycast.Billboard {
	b := raycast.Billboard{X: at.X.Float(), Y: at.Y.Float(), Z: s.world.Rest(at).Float()}
	c, reach := s.world.Level.At(sim.CellOf(at)), prop.ReachOf(t)
	room := c.Top().Float() - b.Z
	if outdoors(c) {
		room = math.Inf(1)
	}
	b.Scale = prop.Size(t, room)
	if reach.To > 0 && !outdoors(c) {
		b.Extend = raycast.Extension{From: reach.From, To: reach.To}
		if reach.Hangs {
			b.Extend.By = prop.Drop(room)
			b.Z += room - 1 - b.Extend.By
		} else {
			b.Scale = min(1+0.15*(room-1), 1.6) // or a tall pillar would be spindly
			b.Extend.By = room - b.Scale
		}
	}
	if c.Floor.Wades() && t.Solid { // anything smaller floats
		b.Sunk = wadeDepth
		if b.Extend.To > 0 {
			b.Extend.By += wadeDepth
		}
	}
	return b
}

// lampAt returns where a prop shines from.
func lampAt(b *raycast.Billboard) point { return point{b.X, b.Y, b.Z + eyeHeight} }

func (s *Scene) propLight(t *content.Thing, at fixed.Vec) raycast.Light {
	b, g := s.stance(t, at), glowOfThing(t)
	g.radius += b.Z - s.world.Rest(at).Float() // to light as much of the floor from higher up
	return g.at(lampAt(&b))
}

// placeProps places the pickups too.
func (s *Scene) placeProps(p *shot) {
	for i := range s.world.Items {
		switch item := &s.world.Items[i]; {
		case item.LiesFor(s.seat) || item.Kind.Snuffs():
			s.placeProp(p, item.Kind, item.Pos, item.Gone)
			if item.Fires != 0 && item.Breakable() {
				s.placeTarget(p, item)
			}
		case item.Kind.Stuff != content.Unbreakable:
			s.placeHeap(p, debrisOf(item.Kind), item.Pos)
		}
	}
	for _, l := range s.lamps {
		s.placeProp(p, l.kind, l.at, false)
	}
	for _, light := range s.world.Level.Lights {
		if s.powered(light.Switched) {
			p.flicker(glowOf(light), s.midAir(light.At))
		}
	}
}

const ticksPerFrame = 7 // of a prop's loop

func (s *Scene) placeProp(p *shot, t *content.Thing, at fixed.Vec, broken bool) {
	x, y := at.X.Float(), at.Y.Float()
	const widest = 2 // tiles from its place, with its halo
	distance2 := p.distance2(x, y)
	if seen := distance2 <= sightRange*sightRange && p.cone.Meets(x, y, widest); !seen &&
		(p.nearestEye2(x, y) >= flickerRange*flickerRange || thingGlows[t].flicker == 0) {
		return
	}
	b, frames, dead := s.stance(t, at), s.art.props[t], broken || t.Lamp && !s.lampShines(at)
	if dead {
		frames = s.art.doused[t]
	}
	b.Sprite = frames[int(max(p.now, 0)/ticksPerFrame+3*x+5*y)%len(frames)]
	if lift := s.world.LiftAt(sim.CellOf(at)); lift != nil && b.Extend.To == 0 {
		b.Z -= (lift.Z - lift.Last).Float() * (1 - p.view.Between)
	}
	if t.Class == content.Pickup { // never lost in the gloom
		b.Light = s.terrain.LightAt(x, y, b.Z).Mix(picture.RGB(255, 255, 255), 150)
	}
	p.add(b)

	if g := thingGlows[t]; g.halo > 0 && !dead {
		// A halo thins as the eye comes close, as a real one does. That also spares the cost of a screenful of haze.
		haze := (0.55 + 0.45*p.flicker(g, lampAt(&b))) * clamp(distance2/4-0.5)
		if haze > 0 {
			p.add(raycast.Billboard{
				Sprite: s.art.effects[effect.Halo][0], X: x, Y: y, Z: b.Z - b.Sunk + prop.LightHeight(t)*b.Scale,
				Scale: g.halo, Light: picture.Hex(g.color), Fade: 1 - haze, Forward: 0.02,
			})
		}
	}
}
