package raycast

import (
	"math"

	"gloomcast/internal/picture"
)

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

	lightAt int // the group of the picture's columns in which the light was read
	haze    *haze
	light   lightColumn
	ramps   []ramp // of that light, on the texels from rampsFrom up to rampsTo

	rampsFrom, rampsTo int
}

// A stripCache holds the last strip of each face that a column's ray meets, in the order that it meets them.
type stripCache struct {
	strips [16]strip
	next   uint
	sky    skyStrip
}

func (c *stripCache) forget() {
	for i := range c.strips {
		c.strips[i].cell = -1
	}
	c.sky.load = -1
}

// take returns the strip for the next face of a column.
func (c *stripCache) take() *strip {
	s := &c.strips[c.next%uint(len(c.strips))]
	c.next++
	return s
}

// shows reports whether a strip is of a face. It spells out the comparison, which would otherwise be a call.
func (s *strip) shows(h *hit, f *face) bool {
	g := &s.face
	return s.cell == h.cell && s.side == h.side && g.wall == f.wall && g.base == f.base && g.top == f.top && g.sill == f.sill &&
		g.kind == f.kind && g.aloft == f.aloft && g.crested == f.crested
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
	if crowding < 2 {
		crowding = 2
	}
	return mipLevel(texelsPerPixel * 0.75 * crowding)
}

// A sampling says which texels some rows of a face show.
type sampling struct {
	level, column int
	at, step      int // down the face, in 16.16 texels
}

// sample returns the sampling from a row down, for a face whose texels start at a height.
func (t *tracer) sample(h *hit, z float64, row int) sampling {
	rate, crowding := TextureSize*t.perFocal*h.near, t.ray.perX
	if h.side >= North {
		crowding = t.ray.perY
	}
	level := uint(wallLevel(rate, math.Abs(crowding))) & 7
	at := (z-t.Z)*TextureSize + (float64(row-t.horizon)+0.5)*rate
	return sampling{
		level: int(level), column: texelAt(h.across(), TextureSize) >> level,
		at: max(int(at*(1<<16)), 0) >> level, step: int(rate*(1<<16)) >> level,
	}
}

// drawFace draws the rows of a face from top up to bottom, of which there is at least one.
func (t *tracer) drawFace(h *hit, f *face, top, bottom int) {
	s := t.strips.take()
	if !s.shows(h, f) {
		s.cell, s.side, s.face, s.level, s.lightAt = h.cell, h.side, *f, -1, -1
		s.compose(f)
	}
	p := t.sample(h, s.top, top)
	first, last := p.at>>16, (p.at+(bottom-top-1)*p.step)>>16
	end := s.rows >> (p.level & 7)
	if last > end { // a ray that is nearer than nearest can see past the face
		first, last, p.at, p.step = end, end, end<<16, 0
	}
	if p.level != s.level || p.column != s.column || first < s.first || last > s.last || s.load != t.block.loads {
		const slack = 2 // texels that the next columns may need as well
		if p.level != s.level {
			s.rampsTo = 0
		}
		if (p.level != s.level || p.column != s.column) && t.x/columnsPerLight != s.lightAt {
			t.readLight(s, h)
		}
		s.level, s.column, s.first, s.last = p.level, p.column, max(first-slack, 0), min(last+slack, end)
		if s.first < s.rampsFrom || s.last >= s.rampsTo {
			s.planRamps()
		}
		t.lightStrip(s)
	}
	t.block.stretch(t.x, top, bottom, s.place<<16+p.at, p.step)
}

// columnsPerLight is how many columns of the picture share one reading of the light, where texels are narrower.
const columnsPerLight = 4

// readLight finds the light in front of a strip.
func (t *tracer) readLight(s *strip, h *hit) {
	s.lightAt, s.haze, s.rampsTo = t.x/columnsPerLight, t.air.at(h.depth), 0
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

// lightStrip queues the lighting of a strip's texels.
func (t *tracer) lightStrip(s *strip) {
	b := &t.block
	s.place, s.load = b.reserve(s.last-s.first+1)-s.first, b.loads
	for i := range s.ramps {
		r := &s.ramps[i]
		if first, end := max(r.from, s.first), min(r.to, s.last+1); first < end {
			job := extend(&b.shades)
			job.aim(&b.rack[s.place+first], r.texels, s.column, r.offset+first)
			job.n, job.light, job.step = end-first, r.light+r.step*lux((first-r.from)>>1), r.step
			job.tint, job.through = s.haze.tint, s.haze.through
		}
	}
	if t.m.marks.newest[s.cell] != 0 {
		b.shade()
		t.m.paintMarks(s, b.rack[s.place+s.first:s.place+s.last+1])
	}
}

func (l *layout) heightOf(row int) float64 { return l.top - float64(row)*(1.0/TextureSize) }

// aim has a job light the texels from a row of a column down.
func (j *shadeJob) aim(dst *picture.Color, m *mip, column, row int) {
	from := column*m.stride + row
	j.dst, j.lit, j.glow = dst, &m.lit[from], nil
	if m.glow != nil {
		j.glow = &m.glow[from]
	}
}
