package effect

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/picture"
)

// A flame is the colours of something that burns, from its coolest to its hottest.
type flame [5]uint32

var (
	fire   = flame{0x300804, 0xb82008, 0xff7010, 0xffd040, 0xfffce0}
	plasma = flame{0x02200c, 0x089030, 0x30f050, 0xb0ff80, 0xf4fff0}
	violet = flame{0x140428, 0x5018b8, 0xb040ff, 0xf0a0ff, 0xfff4ff}
)

// at returns the flame at a heat from 0 to 1. Its heart is opaque, and its cool fringe only adds light.
func (f flame) at(heat float64) picture.Color {
	const opaque = 0.3
	if heat <= 0.02 {
		return 0
	}
	step := min(heat, 0.999) * float64(len(f)-1)
	c := picture.Hex(f[int(step)]).Mix(picture.Hex(f[int(step)+1]), uint32(256*(step-math.Floor(step))))
	if heat >= opaque {
		return c.WithAlpha(picture.Glow)
	}
	return picture.RGB(0, 0, 0).Mix(c, uint32(256*min(heat*6, 1))).WithAlpha(uint8(1 + 200*heat*heat/(opaque*opaque)))
}

// billow returns rolling noise from 0 to 1.
func billow(x, y, z float64) float64 {
	return 0.62*model.Noise(model.V(x+9, y+9, z)) + 0.38*model.Noise(model.V(2.3*x+31, 2.3*y+17, 2*z))
}

// ball is a white-hot core in a licking corona.
func (f flame) ball(x, y, t float64) picture.Color {
	r := math.Hypot(x, y)
	licks := billow(3.2*x/(r+0.35), 3.2*y/(r+0.35), 5*t-1.5*r) - 0.5
	return f.at((1.2 - 1.55*r + 1.25*licks*model.Ease(0.1, 0.5, r)) * model.Ease(1, 0.75, r))
}

// blast swells fast, cools from the outside in, and leaves smoke that rises and thins.
func (f flame) blast(x, y, t float64) picture.Color {
	edge := model.Ease(1, 0.85, math.Hypot(x, y))
	y += 0.2 * t
	size := 0.42 + 0.5*math.Sqrt(t)
	lumps := billow(3*x/size, 3*y/size+1.5*t, 1.2*t)
	body := (1 - math.Hypot(x, y)/size + 0.9*(lumps-0.5)) * edge
	heat := min(2*body, 0.7+0.5*body)*(1.25-0.75*t) + (lumps-0.5)*1.6*t*model.Ease(0, 0.2, body) - 0.6*t
	if smoke := model.Ease(0, 0.3, body) * model.Ease(0.15, 0.45, t) * model.Ease(1.05, 0.6, t); heat < 0.22 && smoke > 0 {
		return translucent(picture.Hex(0x181414).Mix(picture.Hex(f[1]), uint32(max(heat+0.15, 0)*500)), 0.85*smoke)
	}
	return f.at(heat)
}

// slag is a black crust on a molten ball.
func slag(x, y, t float64) picture.Color {
	const radius = 0.55
	r := math.Hypot(x, y)
	if r > radius {
		return fire.ball(x*0.85, y*0.85, t)
	}
	z := math.Sqrt(radius*radius - r*r)
	crack := math.Abs(billow(4*x+3*t, 4*y, 4*z) - 0.5)
	if crack < 0.07 || z < 0.16 {
		return fire.at(0.95 - 5*min(crack, 0.07))
	}
	return picture.Hex(0x200c08).Mix(picture.Hex(0x70301c), uint32(120*(1-x-y))).WithAlpha(picture.Glow)
}
