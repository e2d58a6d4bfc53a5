package raycast

import (
	"math"
	"math/bits"
)

// Along a ring, the grid's light is sampled at knots and blended between them into this many steps.
const (
	knotBits      = 3
	lightsPerKnot = 1 << knotBits
)

// A course is the line on the floor that a ring shows.
type course struct {
	x, y, dx, dy float64 // the point in column 0, and the step to the next column
	haze         *haze
	level        int
	lightShift   uint // turns a column into its place in the painter's lights
	u, v         axis
	longest      int // run of one texel, in pixels
}

// An axis is a course's progress across the texels of one direction.
type axis struct {
	start, step float64 // in texels, from the outer edge of the map's border
	gap         float64 // 16.16 columns from one texel's edge to the next
	back        bool
}

func newAxis(start, step float64, size int) axis {
	const widest = 1 << 13 // columns; keeps the gap of an axis that hardly moves inside a crossing
	step *= float64(size)
	return axis{start: (start + 1) * float64(size), step: step, gap: min(1/math.Abs(step), widest) * (1 << 16), back: step < 0}
}

// longestRun returns the most pixels that one texel covers.
func longestRun(u, v *axis) int { return min(int(u.gap), int(v.gap))>>16 + 1 }

func (p *painter) course(ring int) (c course) {
	depth := eyeHeight * p.Focal / (float64(ring) + 0.5)
	pixel := depth / p.Focal // its width in tiles
	dx, dy := p.ray(0)
	c.x, c.y, c.dx, c.dy = p.X+depth*dx, p.Y+depth*dy, -p.dirY*pixel, p.dirX*pixel
	c.haze = p.air.at(depth)
	c.level = flatsLevel(pixel, depth)
	c.lightShift = uint(max(bits.Len(uint(2*ring+1))-7, 1)) // a knot about every tenth of a tile
	c.u, c.v = newAxis(c.x, c.dx, TextureSize>>c.level), newAxis(c.y, c.dy, TextureSize>>c.level)
	c.longest = longestRun(&c.u, &c.v)
	return c
}

// flatsLevel returns the mip level of floor at a depth. A pixel there is depth/eyeHeight times longer than it is wide,
// and the level follows the geometric mean of the two.
func flatsLevel(pixel, depth float64) int {
	return mipLevel(2.4 * TextureSize * pixel * math.Sqrt(depth/eyeHeight))
}

// drawFlats paints floor and ceiling from column x up to end, a cell at a time.
func (p *painter) drawFlats(r *ring, c *course, x, end int) {
	p.lightCourse(c, x, end)
	w := walk{lower: r.lower, lights: p.lights, lightShift: c.lightShift, tint: c.haze.tint, through: c.haze.through}
	sizeBits := uint(textureBits - c.level)
	spillsUntil := p.width - maxSpill // any further, and a spill would land in the next row
	if c.longest > maxSpill {
		spillsUntil = 0
	}
	for x < end {
		u, v := c.u.enter(x, sizeBits), c.v.enter(x, sizeBits)
		flats := p.m.cells[min(max(v.cell, 0), p.m.h+1)*p.m.stride+min(max(u.cell, 0), p.m.w+1)].Flats
		m := &flats.mips[c.level]
		w.x, w.end = x, min(end, u.leaves, v.leaves)
		w.u, w.stepU = u.crossings(&c.u, 1)
		w.v, w.stepV = v.crossings(&c.v, m.stride)
		w.lit, w.glow, w.upper = m.lit, m.glow, r.upper
		if flats.open {
			w.upper = p.offside
		}
		if x < spillsUntil {
			w.end = min(w.end, spillsUntil)
			w.spill(c.longest)
		} else {
			w.exact()
		}
		if flats.open {
			p.drawSky(r, x, w.end)
		}
		x = w.end
	}
}

// An entry is where one axis stands as a walk begins.
type entry struct {
	cell, texel int
	next        int // the 16.16 column at which the texel ends
	leaves      int // the column at which the cell does
}

func (a *axis) enter(x int, sizeBits uint) entry {
	at := a.start + float64(x)*a.step
	whole, last := int(at), 1<<sizeBits-1
	e := entry{cell: whole >> sizeBits, texel: whole & last}
	part, more := float64(whole+1)-at, last-e.texel
	if a.back {
		part, more = 1-part, e.texel
	}
	// A texel owns every column whose centre it holds, and so always the first.
	e.next = (x+1)<<16 + max(int(part*a.gap), 0)
	e.leaves = (e.next + more*int(a.gap)) >> 16
	return e
}

// crossings returns the first crossing of an axis, and the step to each next one.
func (e entry) crossings(a *axis, stride int) (first, step crossing) {
	first = crossing(e.next)<<32 + crossing(e.texel*stride)
	if a.back {
		stride = -stride
	}
	return first, crossing(a.gap)<<32 + crossing(stride)
}

// lightCourse fills the painter's lights for the columns from x up to end.
func (p *painter) lightCourse(c *course, x, end int) {
	grid, knotShift := &p.m.light, c.lightShift+knotBits
	first, last := x>>knotShift, (end-1)>>knotShift+1
	knot := func(i int) gridPoint {
		column := float64(i<<knotShift) + float64(int(1)<<c.lightShift-1)/2 // a step of light is that of its middle
		return grid.point(c.x+column*c.dx, c.y+column*c.dy)
	}
	grid.lightRun(p.lights[first<<knotBits:last<<knotBits], knot(first), knot(last), c.haze)
}
