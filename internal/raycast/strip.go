package raycast

import "math"

// A strip is one column of a face's texels, lit. Neighbouring columns of the picture often show the same one.
type strip struct {
	face face
	cell int
	side Side
	layout

	level, column int
	first, last   int // the texels that are lit
	place         int // in the rack, where texel 0 would be
	load          int // of the rack

	lightAt int // where across the face, in texels of the first level, the light was read
	haze    *haze
	light   lightColumn
}

// A stripCache holds the last strip of each face that a column's ray meets, in the order that it meets them.
type stripCache struct {
	strips [16]strip
	next   int
	sky    skyStrip
}

func (c *stripCache) forget() {
	for i := range c.strips {
		c.strips[i].cell = -1
	}
	c.sky.load = -1
}

// find returns the strip for the next face of a column.
func (c *stripCache) find(h *hit, f *face) *strip {
	s := &c.strips[c.next%len(c.strips)]
	c.next++
	if s.cell != h.cell || s.side != h.side || s.face != *f {
		s.cell, s.side, s.face, s.level, s.lightAt = h.cell, h.side, *f, -1, -1
		s.compose(f)
	}
	return s
}

// Each side takes its own share of the light, out of 256, so that a corner shows even in flat light.
var sideShare = [...]lux{West: 256, East: 240, North: 204, South: 216}

// across returns how far across the face's texture the hit lies, from the left as it is seen.
func (h *hit) across() float64 {
	if h.side == East || h.side == North {
		return 1 - h.u
	}
	return h.u
}

func texelAt(u float64, size int) int { return min(max(int(u*float64(size)), 0), size-1) }

// wallLevel returns the mip level of a wall, whose texels a slanting ray crowds together. Crowded columns may skip a
// texel, since shrinking blurs both ways.
func wallLevel(texelsPerPixel, crowding float64) int {
	if crowding > 2 {
		return mipLevel(texelsPerPixel * 0.75 * crowding)
	}
	return mipLevel(texelsPerPixel * 1.5)
}

// A sampling says which texels some rows of a face show.
type sampling struct {
	level, column int
	at, step      int // down the face, in 16.16 texels
}

// sample returns the sampling from a row down, for a face whose texels start at a height.
func (t *tracer) sample(h *hit, z float64, row int) sampling {
	rate, crowding := TextureSize/h.scale, t.ray.perX
	if h.side >= North {
		crowding = t.ray.perY
	}
	level := wallLevel(rate, math.Abs(crowding))
	at := (z-t.Z)*TextureSize + (float64(row-t.horizon)+0.5)*rate
	return sampling{
		level: level, column: texelAt(h.across(), TextureSize) >> level,
		at: max(int(at*(1<<16)), 0) >> level, step: int(rate*(1<<16)) >> level,
	}
}

// drawFace draws the rows of a face from top up to bottom.
func (t *tracer) drawFace(h *hit, f *face, top, bottom int) {
	if top >= bottom {
		return
	}
	s := t.strips.find(h, f)
	p := t.sample(h, s.top, top)
	first, last := p.at>>16, (p.at+(bottom-top-1)*p.step)>>16
	if end := s.rows >> p.level; last > end { // a ray that is nearer than nearest can see past the face
		first, last, p.at, p.step = end, end, end<<16, 0
	}
	if p.level != s.level || p.column != s.column || first < s.first || last > s.last || s.load != t.block.loads {
		const slack = 2 // texels that the next columns may need as well
		s.level, s.column, s.first, s.last = p.level, p.column, max(first-slack, 0), min(last+slack, s.rows>>p.level)
		t.readLight(s, h, p.step)
		t.lightStrip(s)
	}
	t.block.stretch(t.x, top, bottom, s.place<<16+p.at, p.step)
}

// readLight finds the light in front of a strip. Where texels are narrow, four pixels' worth of them share it.
func (t *tracer) readLight(s *strip, h *hit, step int) {
	at := s.column &^ min(step>>14, 3) << s.level
	if at == s.lightAt {
		return
	}
	s.lightAt, s.haze = at, t.air.at(h.depth)
	if s.face.aloft {
		s.light = lightColumn{layers: [numLayers]lux{t.m.light.daylight}}
	} else {
		t.lightBefore(h, &s.light)
	}
	for i := range s.light.used() {
		s.light.layers[i] = s.haze.pass(s.light.layers[i].scaled(sideShare[h.side]))
	}
}

// lightBefore reads the light an eighth of a tile in front of a hit: in the first samples that are not inside its face.
func (t *tracer) lightBefore(h *hit, c *lightColumn) {
	r, out := &t.ray, outward[h.side]
	t.m.light.column(r.x+h.depth*r.dx+out.x/8, r.y+h.depth*r.dy+out.y/8, c)
}

// lightStrip queues the lighting of a strip's texels, a panel at a time.
func (t *tracer) lightStrip(s *strip) {
	b, level := &t.block, uint(s.level)&7
	s.place, s.load = b.reserve(s.last-s.first+1)-s.first, b.loads
	for i := range s.panels {
		p := &s.panels[i]
		from, to := p.from>>level, p.to>>level
		end := min(to, s.last+1)
		if i == len(s.panels)-1 {
			end = s.last + 1 // the last row may round past the face
		}
		if max(from, s.first) >= end {
			continue
		}
		r := ramp{from: from, to: to, upper: s.light.layers[0], lower: s.light.layers[0]}
		if s.light.used() > 1 {
			r.upper, r.lower = s.light.at(s.heightOf(p.from)), s.light.at(s.heightOf(p.to))
			half := (from + to) / 2
			if middle := s.light.at(s.heightOf(half << level)); r.misses(middle) {
				b.shadeRamp(s, p, &ramp{from: from, to: half, upper: r.upper, lower: middle}, min(half, end))
				r.from, r.upper = half, middle
			}
		}
		b.shadeRamp(s, p, &r, end)
	}
	if t.m.marks.newest[s.cell] != 0 {
		b.shade()
		t.m.paintMarks(s, b.rack[s.place+s.first:s.place+s.last+1])
	}
}

// A ramp is light that runs evenly down some texels of a strip. A panel takes one, or two where the light bends.
type ramp struct {
	from, to     int
	upper, lower lux
}

// misses reports whether the light half way down a ramp is more than a few steps from what it should be.
func (r *ramp) misses(middle lux) bool {
	const bias, slack = 512 * white, 4 * white // the bias keeps lanes from borrowing
	return (bias+slack+r.upper+r.lower-2*middle)&^(2*slack-white) != bias
}

// shadeRamp queues the lighting of a ramp's part of a strip, up to the texel end.
func (b *columnBlock) shadeRamp(s *strip, p *panel, r *ramp, end int) {
	first, level := max(r.from, s.first), uint(s.level)&7
	if first >= end {
		return
	}
	job := b.addShade(s.place+first, end-first, &p.texture.mips[level], s.column, p.offset>>level+first-p.from>>level)
	job.light, job.tint, job.through = r.upper<<8, s.haze.tint, s.haze.through
	if r.lower != r.upper {
		job.step = (r.lower - r.upper) * lux(512/uint32(max(r.to-r.from, 2)))
		job.light += job.step * lux((first-r.from)/2)
	}
}

func (l *layout) heightOf(row int) float64 { return l.top - float64(row)*(1.0/TextureSize) }

// addShade queues the lighting of n texels, from a row of a column down, into a place in the rack.
func (b *columnBlock) addShade(place, n int, m *mip, column, row int) *shadeJob {
	b.shades = append(b.shades, shadeJob{})
	job, from := &b.shades[len(b.shades)-1], column*m.stride+row
	job.dst, job.lit, job.n = &b.rack[place], &m.lit[from], n
	if m.glow != nil {
		job.glow = &m.glow[from]
	}
	return job
}
