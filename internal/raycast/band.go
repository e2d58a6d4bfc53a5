package raycast

import "gloomcast/internal/picture"

// maxBand is the widest that a band is. A row of a band reads one cache line from the strip of each column, and this
// many lines fit in a first-level cache.
const maxBand = 384

// A band is a run of columns being drawn, and the scratch memory of the thread that draws it.
type band struct {
	*frame
	work   func()
	x0, x1 int

	strips  stripRack
	columns [maxBand]stripCursor
	outline outline
	panes   paneList
	lights  []lux // along the ring of floor being drawn
	skyLine skyLine
	offside []picture.Color // takes the half of a ring that is off the picture
	texels  []pair          // one line of a sprite, lit
}

// draw paints the columns from x0 up to x1.
func (b *band) draw(x0, x1 int) {
	b.x0, b.x1 = x0, x1
	b.offside = resized(b.offside, b.width)
	b.lights = resized(b.lights, b.width+2*lightsPerKnot)
	b.skyLine.forget()

	b.castColumns() // finds the walls, and lights the texels of them that show
	b.drawRings()   // writes each pixel once
	b.drawCutouts() // sprites and panes, from far to near
}

func (b *band) castColumns() {
	b.strips.empty()
	b.panes.empty()
	b.outline.start(b.rings)
	for x := b.x0; x < b.x1; x++ {
		r := b.rayOf(x)
		h := b.cast(&r, x-b.x0)
		b.depths[x] = h.depth
		cursor, rings := b.strip(&r, &h, false)
		b.columns[x-b.x0] = cursor
		b.outline.add(x, rings)
	}
	b.outline.add(b.x1, 0)
}

// A ring is the two rows that lie at one distance from the horizon.
type ring struct {
	n            int // 0 for the two that touch it
	lower, upper []picture.Color
}

func (b *band) ring(n int) ring {
	r := ring{n, b.offside, b.offside}
	if y := b.horizon + n; y < b.height {
		r.lower = b.dst.Row(y)
	}
	if y := b.horizon - 1 - n; y >= 0 {
		r.upper = b.dst.Row(y)
	}
	return r
}

// drawRings goes from left to right in each ring, because flats spill a little to the right of their span.
func (b *band) drawRings() {
	for n := range b.rings {
		r, x := b.ring(n), b.x0
		for i := range b.outline.spans(n) {
			from, to := b.outline.span(n, i)
			if x < from {
				b.drawFlats(&r, x, from)
			}
			wallRun(r.lower[from:to], r.upper[from:to], b.columns[from-b.x0:to-b.x0], b.strips.pairs[:], n)
			x = to
		}
		if x < b.x1 {
			b.drawFlats(&r, x, b.x1)
		}
	}
}

// An outline holds, for each ring, the columns at which walls start and stop. A wall that grows or shrinks from one
// column to the next starts or stops in just the rings between its two heights, so tracing it costs very little.
type outline struct {
	rings  int
	height int     // of the last column, in rings
	counts []int32 // of each ring's edges
	edges  []int32 // every ring's first edge, then every ring's second, and so on
}

func (o *outline) start(rings int) {
	o.rings, o.height = rings, 0
	o.counts, o.edges = resized(o.counts, rings), resized(o.edges, rings*(maxBand+1))
	clear(o.counts)
}

func (o *outline) add(x, height int) {
	for n := min(height, o.height); n < max(height, o.height); n++ {
		o.edges[int(o.counts[n])*o.rings+n] = int32(x)
		o.counts[n]++
	}
	o.height = height
}

func (o *outline) spans(ring int) int { return int(o.counts[ring]) / 2 }

func (o *outline) span(ring, i int) (from, to int) {
	return int(o.edges[2*i*o.rings+ring]), int(o.edges[(2*i+1)*o.rings+ring])
}
