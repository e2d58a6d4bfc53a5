package raycast

import "unsafe"

// towards returns the light that lies k/256 of the way from l to other. Lanes may borrow from each other in the
// difference, but none is negative in the sum.
func (l lux) towards(other, k lux) lux { return (l<<8 + (other-l)*k) >> 8 & fullLux }

// blendRow blends the sample at an address with the next one east.
func blendRow(samples unsafe.Pointer, x int) lux {
	s := (*[2]lux)(samples)
	return s[0].towards(s[1], lux(uint8(x>>8)))
}

func (p gridPoint) address(samples unsafe.Pointer, stride int) unsafe.Pointer {
	return unsafe.Add(samples, (p.y>>16*stride+p.x>>16)*8)
}

// blendSamples returns the light at a point, from the four samples round it.
func blendSamples(samples unsafe.Pointer, stride int, p gridPoint) lux {
	north := p.address(samples, stride)
	return blendRow(north, p.x).towards(blendRow(unsafe.Add(north, stride*8), p.x), lux(uint8(p.y>>8)))
}

// blendKnots fills a span's lights with what reaches the eye from along it.
// Its loop spells out blendSamples, which is too large to be inlined: a call costs as much as the work in a browser.
func (j *spanJob) blendKnots() {
	samples, stride, p := unsafe.Pointer(j.samples), j.stride, j.knot
	from := blendSamples(samples, stride, p).scaled(j.gain) + j.lift
	for i := j.firstKnot; i < j.firstKnot+j.knots; i++ {
		p.x, p.y = p.x+j.knotStep.x, p.y+j.knotStep.y
		north := p.address(samples, stride)
		to := blendRow(north, p.x).towards(blendRow(unsafe.Add(north, stride*8), p.x), lux(uint8(p.y>>8)))
		to = to.scaled(j.gain) + j.lift
		l, step := from*lightsPerKnot, to-from
		s := (*[lightsPerKnot]lux)(unsafe.Add(base(j.lights), i*lightsPerKnot*8))
		s[0], s[1] = from, (l+step)>>knotBits&fullLux
		s[2], s[3] = (l+2*step)>>knotBits&fullLux, (l+3*step)>>knotBits&fullLux
		s[4], s[5] = (l+4*step)>>knotBits&fullLux, (l+5*step)>>knotBits&fullLux
		s[6], s[7] = (l+6*step)>>knotBits&fullLux, (l+7*step)>>knotBits&fullLux
		from = to
	}
}
