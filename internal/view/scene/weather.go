package scene

import (
	"math"

	"gloomcast/internal/art/effect"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
)

// A fall is what the air is full of in some weather.
type fall struct {
	effect  effect.Effect
	perCell int32
	rise    float64 // tiles a tick
	drift   float64 // how far it sways, in tiles
	scale   float64
	color   uint32
	burns   bool
}

var falls = map[level.Weather]fall{
	level.Rain:   {effect: effect.Streak, perCell: 10, rise: -0.085, scale: 1, color: 0xc8dcf8},
	level.Snow:   {effect: effect.Dot, perCell: 8, rise: -0.007, drift: 0.14, scale: 1.2, color: 0xffffff},
	level.Ash:    {effect: effect.Dot, perCell: 5, rise: -0.004, drift: 0.2, scale: 1, color: 0xa09890},
	level.Embers: {effect: effect.Dot, perCell: 3, rise: 0.008, drift: 0.18, scale: 0.8, color: 0xffa038, burns: true},
}

// placeWeather fills the open air near the camera. Where a speck is follows from its cell and the time, so none is kept.
func (s *Scene) placeWeather(p *shot) {
	const reach = 6 // tiles
	l, eye := s.world.Level, cellAt(p.Camera.X, p.Camera.Y)
	f, falling := falls[s.mood.weather]
	for y := eye.Y - reach; falling && y <= eye.Y+reach; y++ {
		for x := eye.X - reach; x <= eye.X+reach; x++ {
			at := level.Point{X: x, Y: y}
			if c := l.At(at); hasFlats(c) && outdoors(c) && p.cone.Meets(float64(x)+0.5, float64(y)+0.5, 1) {
				s.placeFall(p, &f, at)
			}
		}
	}
}

func (s *Scene) placeFall(p *shot, f *fall, cell level.Point) {
	const span, below = 3.0, 1.0 // the height of the air that is filled, and how much of that is under the eye
	x, y := middle(cell)
	floor, foot, light := s.floor(x, y), p.Camera.Z-below, picture.Hex(f.color)
	if !f.burns {
		light = tinted(s.terrain.LightAt(x, y, p.Camera.Z).Mix(unlit, s.standOut()), light)
	}
	for i := range f.perCell {
		dice := scatter(level.Point{X: cell.X*f.perCell + i, Y: cell.Y})
		roll := func(n int) float64 { return float64(dice>>(8*n)&0xff) / 256 }
		up := (roll(2)*span + f.rise*(0.8+0.4*roll(3))*p.now - foot) / span
		sin, cos := math.Sincos(p.now/45 + 40*roll(3))
		b := raycast.Billboard{
			X: x + (roll(0)-0.5)*(1-2*f.drift) + f.drift*sin, Y: y + (roll(1)-0.5)*(1-2*f.drift) + f.drift*cos,
			Z: foot + span*(up-math.Floor(up)), Sprite: s.art.effects[f.effect][0], Light: light,
		}
		if b.Scale = f.scale * p.shrunk(b.X, b.Y, speckRange); b.Z > floor {
			p.add(b)
		}
	}
}
