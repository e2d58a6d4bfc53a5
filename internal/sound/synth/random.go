package synth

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
