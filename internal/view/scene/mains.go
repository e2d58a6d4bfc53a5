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
	molten bool // it comes from lava or acid, and outlasts a blackout
	on     bool // in the map
}

// mains is the state of the light that never moves.
type mains struct {
	lights   []fixedLight
	switched []int                        // those of them that have links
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
		if light.on = light.molten || s.powered(light.Switched); light.on {
			s.terrain.Shine(light.Light)
		}
	}
}

// relight lights the whole map again if a link has changed its light, since a fixed light cannot be taken out of it.
func (s *Scene) relight() {
	stale := s.mains.blackout != s.world.Blackout()
	for _, i := range s.mains.switched {
		light := &s.mains.lights[i]
		stale = stale || light.on != s.powered(light.Switched)
	}
	if stale {
		s.restTerrain() // or the shadows of this moment would stay
		s.flood()
		s.shine(s.mains.lights)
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
