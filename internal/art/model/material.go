package model

import (
	"math"

	"gloomcast/internal/picture"
)

// A Hex is a colour written 0xRRGGBB.
type Hex uint32

// Linear returns the colour as amounts of light. The gamma is taken to be 2, so that the way back is a square root.
func (h Hex) Linear() RGB {
	const k = 1.0 / (255 * 255)
	r, g, b := h>>16&255, h>>8&255, h&255
	return RGB{float64(r*r) * k, float64(g*g) * k, float64(b*b) * k}
}

// An RGB is an amount of red, green and blue light, where 1 is white.
type RGB struct{ R, G, B float64 }

// Scale returns c made k times as bright.
func (c RGB) Scale(k float64) RGB { return RGB{c.R * k, c.G * k, c.B * k} }

// Mix returns the colour that lies t of the way from c to d.
func (c RGB) Mix(d RGB, t float64) RGB {
	return RGB{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t}
}

func (c RGB) plus(d RGB, k float64) RGB { return RGB{c.R + d.R*k, c.G + d.G*k, c.B + d.B*k} }

func (c RGB) times(d RGB) RGB { return RGB{c.R * d.R, c.G * d.G, c.B * d.B} }

func (c RGB) encode(alpha uint8) picture.Color {
	return picture.RGBA(encode(c.R), encode(c.G), encode(c.B), alpha)
}

func encode(light float64) uint8 { return uint8(int32(math.Sqrt(clamp(light))*255 + 0.5)) }

// A Material is what a part is made of. Only Color is needed: the rest add to a plain matt surface.
type Material struct {
	Color Hex
	Gloss float64 // 0 is chalk, 1 is wet
	Metal float64 // 1 mirrors its surroundings in its own colour

	Grain     float64 // how far noise darkens and lightens it, 0-1
	Bump      float64 // how far the same noise dents it, 0-1
	GrainSize float64 // the width of one speck; 0 means 0.02
	Stain     Hex     // if not 0, the colour that the darker specks take: rust, mud, bruises

	Blend float64 // parts of this material whose surfaces are within this depth melt together, as flesh does

	Glow bool // it gives its own light, and is as bright in the dark
	Core Hex  // if not 0, a glowing part's colour where it faces the viewer: the heart of a flame

	Glass float64 // if not 0, it is see-through and stops this share of the light, 0-1

	Pattern Pattern
}

// A Pattern paints, dents or lights one spot of a surface.
type Pattern func(*Spot)

// A Spot is a point on a part, in the part's own space, for a pattern to change.
type Spot struct {
	At     Vec
	Normal Vec // of length 1 to begin with; add to it to dent the surface
	Color  RGB
	Gloss  float64
	Metal  float64
	Glow   bool
}

// Paint lays a colour over the spot, from not at all at 0 to wholly at 1.
func (s *Spot) Paint(c Hex, amount float64) { s.Color = s.Color.Mix(c.Linear(), clamp(amount)) }

// Darken takes away a share of the spot's light. A negative share adds.
func (s *Spot) Darken(amount float64) { s.Color = s.Color.Scale(1 - amount) }

// Around returns how far round the Y axis the spot is, in turns: 0 at Z, 0.25 at X, and from -0.5 to 0.5.
func (s *Spot) Around() float64 {
	x, z := math.Abs(s.At.X), math.Abs(s.At.Z)
	q := (x - z) / (x + z + 1e-12)
	turns := 0.125 + q*(0.15625-0.03125*q*q) // the arctangent, to within a third of a degree
	if s.At.Z < 0 {
		turns = 0.5 - turns
	}
	return math.Copysign(turns, s.At.X)
}

// weather applies the material's noise to a spot.
func (m *Material) weather(s *Spot) {
	size := m.GrainSize
	if size == 0 {
		size = 0.02
	}
	value, slope := noise(s.At.Scale(1 / size))
	if m.Stain != 0 {
		s.Paint(m.Stain, (0.5-value)*3)
	}
	s.Darken((0.5 - value) * 1.6 * m.Grain)
	s.Normal = s.Normal.Along(slope, -m.Bump)
}
