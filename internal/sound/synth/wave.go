package synth

import "math"

// A phase is a place in a wave's cycle. It wraps round by overflowing.
type phase uint32

const wholeTurn = 1 << 32

func turns(t float32) phase { return phase(int64(t * wholeTurn)) }

// ramp rises from -1 to 1 over a cycle, passing through 0 at phase 0.
func (p phase) ramp() float32 { return float32(int32(p)) * (2.0 / wholeTurn) }

// sine is a polynomial fit whose error is 70 dB down.
func (p phase) sine() float32 {
	x := p.ramp()
	xx := x * x
	return x * (1 - xx) * (3.1399 + xx*(-1.9984+xx*0.4347))
}

// saw is ramp with its edge rounded off over the given width, which takes out most of the aliasing.
func (p phase) saw(width float32) float32 {
	x := p.ramp()
	switch {
	case x > 1-width:
		t := (x-1)/width + 1
		return x - t*t
	case x < width-1:
		t := (x+1)/width - 1
		return x + t*t
	}
	return x
}

func (v *Voice) oscillate(c *Chunk, hz, level float32) {
	p, step, edge := v.phase, turns(hz/Rate), 2*hz/Rate
	v.phase += step * ChunkSize
	switch v.layer.Wave {
	case Sine:
		for i := range c {
			c[i] = p.sine()
			p += step
		}
	case Saw:
		for i := range c {
			c[i] = p.saw(edge)
			p += step
		}
	case Square:
		for i := range c {
			c[i] = p.saw(edge) - (p + wholeTurn/2).saw(edge)
			p += step
		}
	case Bell:
		bend, bendStep, depth := v.bend, turns(hz*v.layer.Ratio/Rate), v.layer.Index*(0.25+0.75*level)
		for i := range c {
			c[i] = (p + turns(depth*bend.sine())).sine()
			p += step
			bend += bendStep
		}
		v.bend = bend
	case Noise:
		*c = Chunk{}
		v.random.add(c, 1)
	case Crackle:
		*c = Chunk{}
		if first := v.time == ChunkTime; first || v.random.Signed() < 2*hz*ChunkTime-1 {
			c[v.random.next()>>27] = v.random.Signed()
		}
	}
}

// Random is a stream of numbers that is good enough for noise. Any value is a seed.
type Random uint32

func (r *Random) next() uint32 {
	*r = *r*1664525 + 1013904223
	return uint32(*r)
}

// Signed returns the next number, from -1 to 1.
func (r *Random) Signed() float32 { return phase(r.next()).ramp() }

// Split returns the seed of another stream, unrelated to this one.
func (r *Random) Split() Random {
	n := r.next()
	return Random((n ^ n>>15) * 0x9e3779b1)
}

func (r *Random) add(c *Chunk, gain float32) {
	stream := *r
	for i := range c {
		c[i] += gain * stream.Signed()
	}
	*r = stream
}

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
