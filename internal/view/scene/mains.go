package scene

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// A fixedLight is one that the map holds, and what can put it out.
type fixedLight struct {
	raycast.Light
	level.Switched
	item   int  // that gives it and may be gone, counted from 1
	molten bool // it comes from lava or acid, and outlasts a blackout
	on     bool // in the map
}

// mains is the state of the light that never moves.
type mains struct {
	lights   []fixedLight
	switched []int                        // those of them that a link or a shot can put out
	lamps    map[fixed.Vec]level.Switched // the links of the lamps that have any
	blackout bool
}

func lampLinks(l *level.Level) map[fixed.Vec]level.Switched {
	links := map[fixed.Vec]level.Switched{}
	for _, t := range l.Things {
		if t.Switched != (level.Switched{}) {
			links[sim.Centre(t.At)] = t.Switched
		}
	}
	return links
}

func (s *Scene) powered(links level.Switched) bool {
	return !s.mains.blackout && s.world.Links.Shines(links)
}

func (s *Scene) lampShines(at fixed.Vec) bool { return s.powered(s.mains.lamps[at]) }

// flood gives the map its air and its ambient light, and no other.
func (s *Scene) flood() {
	s.mood, s.mains.blackout = moodOf(s.world.Level), s.world.Blackout()
	if s.mains.blackout {
		s.mood = s.mood.blackedOut()
	}
	s.terrain.Fog = s.mood.fog
	s.terrain.Flood(s.ambient)
}

func (s *Scene) shine(lights []fixedLight) {
	for i := range lights {
		light := &lights[i]
		if light.on = s.shines(light); light.on {
			s.terrain.Shine(light.Light)
		}
	}
}

func (s *Scene) shines(light *fixedLight) bool {
	return light.molten || s.powered(light.Switched) && (light.item == 0 || !s.world.Items[light.item-1].Gone)
}

// relight brings the map's light up to date with the world's.
func (s *Scene) relight() {
	if s.mains.blackout != s.world.Blackout() {
		s.restTerrain() // or the shadows of this moment would stay
		s.flood()
		s.shine(s.mains.lights)
	}
	for _, i := range s.mains.switched {
		if light := &s.mains.lights[i]; light.on != s.shines(light) {
			s.restTerrain()
			light.on = !light.on
			s.terrain.Relight(light.Light, s.mains.shining)
		}
	}
}

// shining yields the lights that are in the map.
func (m *mains) shining(yield func(raycast.Light) bool) {
	for i := range m.lights {
		if m.lights[i].on && !yield(m.lights[i].Light) {
			return
		}
	}
}

// nightEyes shows the player's own surroundings in a blackout, even to one who has turned flashes off.
var nightEyes = glow{color: 0x8098d0, radius: 3.5, strength: 0.3}

// standOut returns how far, out of 256, what must be seen is brightened beyond the light that it is in.
func (s *Scene) standOut() uint32 {
	if s.mains.blackout {
		return 30
	}
	return 104
}

// doused returns a lamp's sprite with its light out: a flame is gone, and a bulb or a melt is dark.
func doused(lamp *content.Thing, sprite *picture.Sprite) *picture.Sprite {
	flame := lamp == content.Torch || lamp == content.Candles || lamp == content.Chandelier || lamp == content.Brazier
	for i, c := range sprite.Pix {
		switch alpha := c.Alpha(); {
		case alpha == picture.Solid:
		case alpha == picture.Glow && !flame:
			sprite.Pix[i] = c.Mix(picture.Hex(0x202228), 210)
		case alpha == picture.Glow || c.WithAlpha(0) != 0: // anything but its shadow
			sprite.Pix[i] = 0
		}
	}
	return sprite
}
