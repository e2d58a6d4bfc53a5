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

// lightRun fills lights, in 8.8 fixed point, with what reaches the eye from the line between two points.
// Its loop spells out blendSamples, which is too large to be inlined: a call costs as much as the work in a browser.
func (g *lightGrid) lightRun(lights []lux, p, end gridPoint, h *haze) {
	knots, samples, stride := len(lights)/lightsPerKnot, base(g.current), g.w
	dx, dy := (end.x-p.x)/knots, (end.y-p.y)/knots
	from := h.pass(blendSamples(samples, stride, p))
	for i := range knots {
		p.x, p.y = p.x+dx, p.y+dy
		north := p.address(samples, stride)
		to := h.pass(blendRow(north, p.x).towards(blendRow(unsafe.Add(north, stride*8), p.x), lux(uint8(p.y>>8))))
		l, step := from<<8, (to-from)*(256/lightsPerKnot)
		s := (*[lightsPerKnot]lux)(unsafe.Add(base(lights), i*lightsPerKnot*8))
		s[0], s[1], s[2], s[3] = l, l+step, l+2*step, l+3*step
		s[4], s[5], s[6], s[7] = l+4*step, l+5*step, l+6*step, l+7*step
		from = to
	}
}
