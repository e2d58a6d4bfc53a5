package surface

import "gloomcast/internal/picture"

// A tint is a colour as a recipe writes it: 0xRRGGBB.
type tint uint32

// An rgb is a colour being worked on. Channels run from 0 to 255, and may pass that until the texel is stored.
type rgb struct{ r, g, b float32 }

func (t tint) rgb() rgb { return rgb{float32(t >> 16), float32(t >> 8 & 255), float32(t & 255)} }

func (c rgb) scale(k float32) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

func (c rgb) plus(o rgb) rgb { return rgb{c.r + o.r, c.g + o.g, c.b + o.b} }

func (c rgb) mix(o rgb, t float32) rgb {
	return rgb{c.r + (o.r-c.r)*t, c.g + (o.g-c.g)*t, c.b + (o.b-c.b)*t}
}

func (c rgb) pixel(alpha uint8) picture.Color {
	channel := func(v float32) uint8 { return uint8(min(max(int32(v), 0), 255)) }
	return picture.RGBA(channel(c.r), channel(c.g), channel(c.b), alpha)
}

// A ramp is a gradient through evenly spaced colours.
type ramp []tint

func (r ramp) at(t float32) rgb {
	t = unit(t) * float32(len(r)-1)
	i := min(int(t), len(r)-2)
	return r[i].rgb().mix(r[i+1].rgb(), t-float32(i))
}

// clamp uses plain comparisons: the built-in min and max must mind NaN, which makes them slow on floats.
func clamp(v, lo, hi float32) float32 {
	if v < lo {
		return lo
	}
	if v > hi {
		return hi
	}
	return v
}

func unit(v float32) float32 { return clamp(v, 0, 1) }

func lesser(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func abs(v float32) float32 { return greater(v, -v) }

// rise goes from 0 where v is from to 1 where v is to, and stays there.
func rise(v, from, to float32) float32 { return unit((v - from) / (to - from)) }
