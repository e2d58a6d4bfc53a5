package synth

import "math"

// highest is the highest pitch or cut-off, safely short of half the rate.
const highest = 0.42 * Rate

// A resonator is a state-variable filter with trapezoidal integrators, which stays stable however fast it is swept.
type resonator struct{ band, low float32 }

func (r *resonator) filter(c *Chunk, keep Filter, hz, q float32) {
	w := math.Pi / Rate * min(hz, highest)
	g := w * (15 - w*w) / (15 - 6*w*w) // tan w
	damping := 1 / q
	a1 := 1 / (1 + g*(g+damping))
	a2, a3 := g*a1, g*g*a1

	var fromInput, fromBand, fromLow float32
	switch keep {
	case Low:
		fromLow = 1
	case Band:
		fromBand = damping
	default:
		fromInput, fromBand, fromLow = 1, -damping, -1
	}
	s1, s2 := r.band, r.low
	for i, x := range c {
		x += Whisper
		band := a1*s1 + a2*(x-s2)
		low := s2 + a2*s1 + a3*(x-s2)
		s1, s2 = 2*band-s1, 2*low-s2
		c[i] = fromInput*x + fromBand*band + fromLow*low
	}
	r.band, r.low = s1+Whisper, s2
}

// Whisper is added to whatever feeds back on itself, so that it never dies away into the tiny numbers on which
// processors are many times slower.
const Whisper = 1e-15
