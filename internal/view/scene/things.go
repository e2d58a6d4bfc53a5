package scene

import (
	"math"
	"slices"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/prop"
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// planThings queues the sprites of all that is in the world, or can come to be.
func (s *Scene) planThings() {
	present := map[*content.Thing]bool{}
	for _, e := range s.world.Enemies {
		present[e.Kind], present[e.Kind.Breed.Drop] = true, true
	}
	for _, item := range s.world.Items {
		present[item.Kind] = true
	}
	for _, l := range s.lamps {
		present[l.kind] = true
	}
	boss := slices.ContainsFunc(s.world.Enemies, func(e sim.Enemy) bool { return e.Kind.Boss })
	for _, t := range s.world.Level.Content.Things {
		if present[t] {
			s.art.planThing(&s.work, t)
			s.figures[t] = s.art.figures[t]
		} else if t.Boss || boss {
			delete(s.art.figures, t) // a boss is seldom met, and takes the room of four others
		}
	}
	s.planWeapons(present)
	for e := range effect.NumEffects {
		s.art.planEffect(&s.work, e)
	}
	s.art.planDecals(&s.work)
}

// hitFlash is how long an enemy shows white after a hit.
const hitFlash = second / 9

// bossScale makes a boss stand higher than the walls.
const bossScale = 1.3

func (s *Scene) placeEnemies(p *shot) {
	for i := range s.world.Enemies {
		e := &s.world.Enemies[i]
		x, y := p.between(e.Last, e.Pos)
		pose := creature.Shown(e.Kind, e.Pose())
		frames, directions := s.figures[e.Kind][pose], creature.Directions(e.Kind, pose)
		progress := e.Progress().Float()
		switch pose {
		case content.Walk:
			_, progress = math.Modf(p.stride(&e.Body) / creature.Stride(e.Kind))
		case content.Stand:
			_, progress = math.Modf(max(p.now, 0)/(1.5*second) + 0.37*float64(i))
		}
		// Direction 0 faces the camera, and they count clockwise, as angles do.
		turn := (e.Angle.Radians() - math.Atan2(p.Camera.Y-y, p.Camera.X-x)) / (2 * math.Pi)
		direction := int((turn+1)*float64(directions)+0.5) % directions
		b := raycast.Billboard{
			Sprite: frames[frameAt(progress, len(frames)/directions)*directions+direction], X: x, Y: y,
			Flash: 0.6 * clamp(1-(p.now-s.struck[i])/hitFlash) * p.view.Flashes,
		}
		if e.Alive() { // the living stand out from the walls more than props do
			b.Light = s.terrain.LightAt(x, y, 0).Mix(unlit, 104)
		}
		if e.Kind.Boss {
			// It is hit all the time, and would never be seen in its own colours.
			b.Scale, b.Flash = bossScale, b.Flash/3
		}
		if !e.Alive() { // it lies wider than it stood
			b.X, b.Y = s.terrain.Room(x, y, 0, b.Sprite.Reach()*max(b.Scale, 1))
		}
		if pose == content.Dead {
			b.Forward = -0.1 // behind what it dropped, and behind whoever steps over it
		}
		p.add(b)
	}
}

// placeProps places the pickups too.
func (s *Scene) placeProps(p *shot) {
	for i := range s.world.Items {
		if item := &s.world.Items[i]; !item.Gone {
			s.placeProp(p, item.Kind, item.Pos.X.Float(), item.Pos.Y.Float())
		}
	}
	for _, l := range s.lamps {
		s.placeProp(p, l.kind, l.x, l.y)
	}
	for _, light := range s.world.Level.Lights {
		x, y := middle(light.At)
		p.flicker(glowOf(light), x, y)
	}
}

const ticksPerFrame = 7 // of a prop's loop

func (s *Scene) placeProp(p *shot, t *content.Thing, x, y float64) {
	distance2 := p.distance2(x, y)
	if distance2 > sightRange*sightRange {
		return
	}
	frames := s.art.props[t]
	b := raycast.Billboard{Sprite: frames[int(max(p.now, 0)/ticksPerFrame+3*x+5*y)%len(frames)], X: x, Y: y}
	if t.Class == content.Pickup { // never lost in the gloom
		b.Light = s.terrain.LightAt(x, y, 0).Mix(picture.RGB(255, 255, 255), 150)
	}
	p.add(b)

	if g := thingGlows[t]; g.halo > 0 {
		// A halo thins as the eye comes close, as a real one does. That also spares the cost of a screenful of haze.
		haze := (0.55 + 0.45*p.flicker(g, x, y)) * clamp(distance2/4-0.5)
		if haze > 0 {
			p.add(raycast.Billboard{
				Sprite: s.art.effects[effect.Halo][0], X: x, Y: y, Z: prop.LightHeight(t),
				Scale: g.halo, Light: picture.Hex(g.color), Fade: 1 - haze, Forward: 0.02,
			})
		}
	}
}

// missileHeight is a little under the eye, so that a missile does not hide who threw it.
const missileHeight = 0.42

var missileLooks = map[*content.Missile]struct {
	flight, burst effect.Effect
	glow          glow
}{
	content.Bolt:     {flight: effect.Bolt, burst: effect.BoltBurst, glow: glow{color: 0x40ff60, radius: 3, strength: 1}},
	content.Fireball: {flight: effect.Fireball, burst: effect.FireBurst, glow: glow{color: 0xff8830, radius: 3.5, strength: 1.2}},
	content.Shell:    {flight: effect.Shell, burst: effect.FireBurst, glow: glow{color: 0xff6820, radius: 3.5, strength: 1.1}},
	content.Orb:      {flight: effect.Orb, burst: effect.OrbBurst, glow: glow{color: 0xb050ff, radius: 3, strength: 1.1}},
}

func (s *Scene) placeMissiles(p *shot) {
	for i := range s.world.Missiles {
		m := &s.world.Missiles[i]
		x, y := p.between(m.Last, m.Pos)
		look := missileLooks[m.Kind]
		frames := s.art.effects[look.flight]
		scale := p.shrunk(x, y, fireRange)
		if m.Owner == s.seat.Actor() {
			scale = p.shrunk(x, y, speckRange)
		}
		p.add(raycast.Billboard{
			Sprite: frames[int(max(p.now, 0)/3)%len(frames)], X: x, Y: y, Z: mix(0.5, missileHeight, scale),
			Scale: scale, Light: unlit,
		})
		p.light(look.glow.at(x, y))
	}
}

// unlit is the light of something that makes its own.
const unlit picture.Color = 0xffffffff
