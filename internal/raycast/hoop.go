package raycast

import "gloomcast/internal/picture"

// A ring is the two rows that lie at one distance from the horizon.
type ring struct {
	n            int // 0 for the two that touch it
	lower, upper []picture.Color
}

// hoopRings is how many rings one job of the second pass draws. They are still in cache when their sprites are drawn.
const hoopRings = 32

func (p *painter) ring(n int) ring {
	r := ring{n, p.offside, p.offside}
	if y := p.horizon + n; y < p.height {
		r.lower = p.dst.Row(y)
	}
	if y := p.horizon - 1 - n; y >= 0 {
		r.upper = p.dst.Row(y)
	}
	return r
}

func (p *painter) drawHoop(job int) {
	first, end := job*hoopRings, min((job+1)*hoopRings, p.rings)
	p.offside = resized(p.offside, p.width)
	p.lights = resized(p.lights, p.width+2*lightsPerKnot)
	p.skyLine.forget()
	p.outline.trace(p.heights, first)
	for n := first; n < end; n++ {
		p.drawRing(p.ring(n), p.outline[n-first])
	}
	p.drawCutouts(first, end)
}

// drawRing goes from left to right, because flats spill a little to the right of their span.
func (p *painter) drawRing(r ring, edges []int32) {
	c, x := p.course(r.n), 0
	for ; len(edges) > 0; edges = edges[2:] {
		if from := int(edges[0]); x < from {
			p.drawFlats(&r, &c, x, from)
			x = from
		}
		for x < int(edges[1]) {
			b := p.bands[x/bandWidth]
			to := min(int(edges[1]), b.x0+bandWidth)
			wallRun(r.lower[x:to], r.upper[x:to], b.walls.cursors[x-b.x0:to-b.x0], b.walls.pairs[:], r.n)
			x = to
		}
	}
	if x < p.width {
		p.drawFlats(&r, &c, x, p.width)
	}
}

// An outline holds, for each ring of a hoop, the columns at which walls start and stop.
type outline [hoopRings][]int32

// trace finds the outline of the hoop that starts at a ring. A wall that grows or shrinks from one column to the next
// starts or stops in just the rings between its two heights.
func (o *outline) trace(heights []int32, first int) {
	for i := range o {
		o[i] = resized(o[i], len(heights)+1)[:0]
	}
	last := 0
	for x := 0; x < len(heights); x++ {
		// Most columns are above the hoop, below it, or as tall as the one before, so skip along them.
		low, span := int32(first+last), uint32(0)
		switch last {
		case 0:
			low, span = 0, uint32(first)
		case hoopRings:
			span = 1 << 30
		}
		if x += within(heights[x:], low, span); x < len(heights) {
			last = o.step(x, last, min(max(int(heights[x])-first, 0), hoopRings))
		}
	}
	o.step(len(heights), last, 0)
}

// step adds the edges of a change of height at column x, and returns the new height.
func (o *outline) step(x, from, to int) int {
	for n := min(from, to); n < max(from, to); n++ {
		o[n] = append(o[n], int32(x))
	}
	return to
}

// within returns how many of the first values lie from low to low+span.
func within(values []int32, low int32, span uint32) int {
	n := 0
	for v := values; len(v) >= 4; v, n = v[4:], n+4 {
		if uint32(v[0]-low) > span || uint32(v[1]-low) > span || uint32(v[2]-low) > span || uint32(v[3]-low) > span {
			break
		}
	}
	for n < len(values) && uint32(values[n]-low) <= span {
		n++
	}
	return n
}
