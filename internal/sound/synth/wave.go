package synth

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
