package model

import "math"

// Layers applies several patterns in order.
func Layers(patterns ...Pattern) Pattern {
	return func(s *Spot) {
		for _, pattern := range patterns {
			pattern(s)
		}
	}
}

// Stripes paints bands across a direction, one every period, that cover a share of the surface.
func Stripes(across Vec, period, share float64, c Hex) Pattern {
	across = across.Unit().Scale(1 / period)
	return func(s *Spot) {
		if Fract(s.At.Dot(across)) < share {
			s.Color = c.Linear()
		}
	}
}

// Ribs raises ridges across a direction, one every period, with dark grooves between: a hose, a grip, a rib cage.
func Ribs(across Vec, period, depth float64) Pattern {
	across = across.Unit()
	return func(s *Spot) { s.ridge(across, s.At.Dot(across)/period, depth) }
}

// Flutes raises a number of ridges that run along Y: a column, a cask's staves, a cog.
func Flutes(count int, depth float64) Pattern {
	return func(s *Spot) { s.ridge(s.tangent(), s.Around()*float64(count), depth) }
}

func (s *Spot) ridge(across Vec, phase, depth float64) {
	off := Fract(phase)*2 - 1
	s.Normal = s.Normal.Along(across, off*depth)
	s.Darken(off * off * clamp(depth) * 0.8)
}

// tangent returns the direction in which Around grows.
func (s *Spot) tangent() Vec { return Vec{s.At.Z, 0, -s.At.X}.Unit() }

// Folds hangs about count uneven folds of cloth along Y.
func Folds(count int, depth float64) Pattern {
	return func(s *Spot) {
		turns := s.Around()
		tangent, height := s.tangent(), s.At.Y/(Vec{s.At.X, 0, s.At.Z}.Len()+1e-9)
		wave := Wave(turns*float64(count) + 0.35*Wave(turns*3+height*0.12))
		s.Normal = s.Normal.Along(tangent, wave*depth)
		s.Darken(positive(wave) * depth * 0.45)
	}
}

// Creases rumples cloth with slanting wrinkles across Y, about one every period: a sleeve, a trouser leg.
func Creases(period, depth float64) Pattern {
	return func(s *Spot) {
		wave := Wave((s.At.Y+0.6*math.Abs(s.At.X))/period + 0.4*Wave(s.At.Z/period*0.4))
		s.Normal.Y += wave * depth
		s.Darken(positive(-wave) * depth * 0.4)
	}
}

// Rivets studs a surface with domes of a radius, on a square grid, on whichever faces it has.
func Rivets(spacing, radius float64) Pattern {
	return func(s *Spot) {
		off := Vec{Fract(s.At.X/spacing) - 0.5, Fract(s.At.Y/spacing) - 0.5, Fract(s.At.Z/spacing) - 0.5}
		switch x, y, z := math.Abs(s.Normal.X), math.Abs(s.Normal.Y), math.Abs(s.Normal.Z); {
		case x > y && x > z:
			off.X = 0
		case y > z:
			off.Y = 0
		default:
			off.Z = 0
		}
		s.Stud(off.Scale(spacing / radius))
	}
}

// RivetRing studs a round part with count domes of a radius, in a circle about Y at height y.
func RivetRing(count int, y, radius float64) Pattern {
	return func(s *Spot) {
		if math.Abs(s.At.Y-y) > 2*radius {
			return
		}
		gap := 2 * math.Pi * Vec{s.At.X, 0, s.At.Z}.Len() / float64(count)
		off := Vec{Y: s.At.Y - y}.Along(s.tangent(), (Fract(s.Around()*float64(count))-0.5)*gap)
		s.Stud(off.Scale(1 / radius))
	}
}

// Stud raises a dome with dirt round it, given how far the spot is from the dome's centre, in radii.
func (s *Spot) Stud(off Vec) {
	switch gap := off.Dot(off); {
	case gap < 1:
		s.Normal = s.Normal.Along(off, 1.2)
		s.Darken(-0.7)
	case gap < 2.2:
		s.Darken(0.45)
	}
}

// Fract returns how far x is past the whole number below it.
func Fract(x float64) float64 { return x - math.Floor(x) }

// Wave is a cheap sine of an angle in turns, made of parabolas.
func Wave(turns float64) float64 {
	x := 1 - 2*Fract(turns)
	return 4 * x * (1 - math.Abs(x))
}

// Noise returns smooth noise from 0 to 1, with features about 1 apart.
func Noise(at Vec) float64 {
	value, _ := noise(at)
	return value
}

// Random returns a number from 0 to 1 that depends only on n, for scattering parts.
func Random(n int) float64 {
	h := uint32(n)*0x9e3779b1 + 0x7f4a7c15
	h = (h ^ h>>15) * 0x85ebca6b
	h = (h ^ h>>13) * 0xc2b2ae35
	return float64(h>>8) / (1 << 24)
}

// lattice holds the noise's value at each corner of a grid that wraps round.
var lattice = func() (values [4096]float64) {
	for i := range values {
		values[i] = Random(i)
	}
	return values
}()

// noise returns the value of the noise and the direction in which it rises.
func noise(at Vec) (float64, Vec) {
	const row, layer = 37, 631
	x, y, z := math.Floor(at.X), math.Floor(at.Y), math.Floor(at.Z)
	cell := int(x + y*row + z*layer)
	x, y, z = at.X-x, at.Y-y, at.Z-z
	corner := func(i int) float64 { return lattice[(cell+i)&(len(lattice)-1)] }
	a, b, c, d := corner(0), corner(row), corner(layer), corner(row+layer)
	da, db, dc, dd := corner(1)-a, corner(row+1)-b, corner(layer+1)-c, corner(row+layer+1)-d
	u, v, w := x*x*(3-2*x), y*y*(3-2*y), z*z*(3-2*z)
	a, b, c, d = a+da*u, b+db*u, c+dc*u, d+dd*u
	back, front := Mix(a, b, v), Mix(c, d, v)
	return Mix(back, front, w), Vec{
		Mix(Mix(da, db, v), Mix(dc, dd, v), w) * 6 * x * (1 - x),
		Mix(b-a, d-c, w) * 6 * y * (1 - y),
		(front - back) * 6 * z * (1 - z),
	}
}
