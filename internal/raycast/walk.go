package raycast

import (
	"math"
	"math/bits"

	"gloomcast/internal/picture"
)

// Along a span, the grid's light is sampled at knots and blended between them into this many steps.
const (
	knotBits      = 3
	lightsPerKnot = 1 << knotBits
)

// A course is the line across a plane that a row shows.
type course struct {
	x, y, dx, dy float64 // the point in column 0, and the step to the next column
}

// flatLevel returns the mip level of a plane, where a pixel is so many tiles wide and stretch times as long. The level
// follows the geometric mean of the two, but a texel is never under two pixels wide, since spans pay by the texel.
func flatLevel(pixel, stretch float64) int {
	if stretch < 4 {
		stretch = 4
	}
	return mipLevel(2.4 * TextureSize * pixel * math.Sqrt(stretch))
}

// drawSpan is small enough to be inlined, so that a row with no span waiting costs no call.
func (w *worker) drawSpan(s *span) {
	if s.from != s.to {
		w.fillSpan(s)
	}
}

func (w *worker) fillSpan(s *span) {
	y, from, to := int(s.y), int(s.from), int(s.to)
	below := float64(y-w.horizon) + 0.5
	pixel := math.Abs((w.Z - s.z) / below) // its width in tiles
	depth := pixel * w.Focal
	dx, dy := w.ray(0)
	c := course{x: w.X + depth*dx, y: w.Y + depth*dy, dx: -w.dirY * pixel, dy: w.dirX * pixel}

	j, haze := &w.span, w.air.at(depth)
	j.from, j.tint, j.through, j.gain, j.lift = from, haze.tint, haze.through, haze.gain, haze.lift
	j.lightShift = uint(min(max(bits.Len(uint(1/pixel))-7, 1), 5)) // a knot about every tenth of a tile
	j.planLight(&w.m.light, &c, s.surface, to)

	// The kernel spills, so the span's tail goes by way of the worker's own line.
	row, end := w.dst.Row(y), max(to-maxSpill, from)
	body, tail := target{line: &row[0], end: end}, target{line: &w.line[0], end: to}
	var twinRow []picture.Color
	if s.surface == floorAndCeiling {
		twinRow = w.dst.Row(w.opposite(y))
		body.twinLine, tail.twinLine = &twinRow[0], &w.twinLine[0]
	}
	j.planWalks(w.m, &c, s.surface, flatLevel(pixel, w.Focal/math.Abs(below)), body, tail)
	j.draw()
	if copyTail(row, w.line, end, to); twinRow != nil {
		copyTail(twinRow, w.twinLine, end, to)
	}
}

func copyTail(row, line []picture.Color, from, to int) {
	if to-from == maxSpill {
		tail := [maxSpill]picture.Color(line[from:]) // since Go cannot tell that the two are apart, and would make a call
		*(*[maxSpill]picture.Color)(row[from:]) = tail
	} else {
		copy(row[from:], line[from:to])
	}
}

// planLight sets the knots from which a span's light is blended.
func (j *spanJob) planLight(g *lightGrid, c *course, s surface, to int) {
	knotShift := j.lightShift + knotBits
	first, last := j.from>>knotShift, (to-1)>>knotShift+1
	knot := func(i int) gridPoint {
		column := float64(i<<knotShift) + float64(int(1)<<j.lightShift-1)/2 // a step of light is that of its middle
		return g.point(c.x+column*c.dx, c.y+column*c.dy)
	}
	j.firstKnot, j.knots = first, last-first
	switch s {
	case floorSurface, floorAndCeiling:
		j.samples = &g.current[lowLayer][0]
	case ceilingSurface:
		j.samples = &g.current[highLayer][0]
	default:
		j.samples, j.stride, j.knot, j.knotStep = &g.evenDaylight[0], 0, gridPoint{}, gridPoint{}
		return
	}
	start, end := knot(first), knot(last)
	j.stride, j.knot = g.w, start
	j.knotStep = gridPoint{int(int32(end.x-start.x) / int32(j.knots)), int(int32(end.y-start.y) / int32(j.knots))}
}

// A target is the line on which a span is drawn, up to a column. A mirrored span has a second for its ceiling.
type target struct {
	line, twinLine *picture.Color
	end            int
}

// planWalks cuts a span into a walk for each cell that it crosses.
func (j *spanJob) planWalks(m *Map, c *course, s surface, level int, body, tail target) {
	sizeBits, stride := uint(textureBits-level)&7, flatStride(level)
	u, v := newAxis(c.x, c.dx, sizeBits, 1), newAxis(c.y, c.dy, sizeBits, stride)
	j.stepU, j.stepV, j.longest = u.crossingStep(), v.crossingStep(), int(min(u.gap, v.gap)>>16)+1
	if s == floorAndCeiling {
		s = floorSurface
	}
	flats, walks, n := m.flats[s], j.walks[:cap(j.walks)], 0
	for x, to := j.from, body; x < tail.end; n++ {
		if x == body.end {
			to = tail
		}
		w := &walks[n]
		cellX, firstU, leavesU := u.enter(x)
		cellY, firstV, leavesV := v.enter(x)
		cell, end := min(max(cellY, 0), m.h+1)*m.stride+min(max(cellX, 0), m.w+1), min(to.end, leavesU, leavesV)
		texels := &flats[cell].mips[level]
		w.from, w.end, w.u, w.v, x = x, end, firstU, firstV, end
		w.line, w.lit, w.glow, w.twinLit = to.line, start(texels.lit), start(texels.glow), nil
		if to.twinLine == nil {
			continue
		}
		if twin := &m.flats[ceilingSurface][cell].mips[level]; w.glow == nil && twin.glow == nil && j.longest <= maxSpill {
			w.twinLine, w.twinLit = to.twinLine, start(twin.lit)
		} else { // the kernels have no loop for such twins, so the ceiling takes a walk of its own
			n++
			walks[n] = *w
			walks[n].line, walks[n].lit, walks[n].glow = to.twinLine, start(twin.lit), start(twin.glow)
		}
	}
	j.walks = walks[:n]
}

// An axis is a course's progress across the texels of one direction. One that runs backwards is kept mirrored, so
// that both kinds count up.
type axis struct {
	start, step int64 // in 32.32 texels, from the outer edge of the map's border
	gap         int64 // 16.16 columns from one texel's edge to the next
	mirror      int64 // all ones if it runs backwards
	stride      int64
	sizeBits    uint
}

func newAxis(start, step float64, sizeBits uint, stride int) axis {
	const widest = 1 << 13 // columns; keeps the gap of an axis that hardly moves inside a crossing
	size := float64(int(1) << sizeBits)
	a := axis{start: int64((start + 1) * size * (1 << 32)), sizeBits: sizeBits, stride: int64(stride), gap: widest << 16}
	if step *= size; step < 0 {
		a.start, a.mirror, step = ^a.start, -1, -step
	}
	if a.step = int64(step * (1 << 32)); step > 1.0/widest {
		a.gap = int64((1 << 16) / step)
	}
	return a
}

// enter returns the cell that a column is in, the first crossing after it, and the column at which the cell ends.
func (a *axis) enter(x int) (cell int, first crossing, leaves int) {
	at, last := a.start+int64(x)*a.step, int64(1)<<(a.sizeBits&7)-1
	// A texel owns every column whose centre it holds, and so always the first.
	next, whole := int64(x+1)<<16+int64(^uint32(at))*a.gap>>32, at>>32^a.mirror
	return int(whole >> (a.sizeBits & 7)), crossing(next<<32 + whole&last*a.stride), int((next + ^at>>32&last*a.gap) >> 16)
}

// crossingStep returns the step from each crossing to the next.
func (a *axis) crossingStep() crossing { return crossing(a.gap<<32 + (a.stride ^ a.mirror - a.mirror)) }
