package gfx

import (
	"image"

	"gloomcast/internal/picture"
)

// Image draws a picture at its own size, with its top left corner at p.
func (c *Canvas) Image(m *picture.Image, p image.Point) {
	seen := c.visible(Box(p.X, p.Y, m.W, m.H))
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		c.Blend(c.span(seen, y), m.Row(y - p.Y)[seen.Min.X-p.X:][:seen.Dx()])
	}
}

// Stretch draws a picture so that it fills r. Enlarged pixels stay sharp, and shrunken ones are averaged.
func (c *Canvas) Stretch(m *picture.Image, r image.Rectangle) {
	seen := c.visible(r)
	if m.W == 0 || m.H == 0 || seen.Empty() {
		return
	}
	if r.Dx() >= 2*m.W && r.Dy() >= 2*m.H {
		c.enlarge(m, r, seen)
		return
	}
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		top, bottom := source(y-r.Min.Y, m.H, r.Dy())
		span := c.span(seen, y)
		for i := range span {
			left, right := source(seen.Min.X+i-r.Min.X, m.W, r.Dx())
			span[i] = average(m, left, top, right, bottom).Over(span[i])
		}
	}
}

// enlarge gives the same result a block at a time, which is quicker where blocks are large.
func (c *Canvas) enlarge(m *picture.Image, r, seen image.Rectangle) {
	edge := func(i, have, want int) int { return (i*want + have - 1) / have }
	seen = seen.Sub(r.Min)
	for y := seen.Min.Y * m.H / r.Dy(); y < edge(seen.Max.Y, r.Dy(), m.H); y++ {
		top, bottom := edge(y, m.H, r.Dy()), edge(y+1, m.H, r.Dy())
		for x, end := seen.Min.X*m.W/r.Dx(), edge(seen.Max.X, r.Dx(), m.W); x < end; x++ {
			c.Fill(image.Rect(edge(x, m.W, r.Dx()), top, edge(x+1, m.W, r.Dx()), bottom).Add(r.Min), m.At(x, y))
		}
	}
}

// source returns the pixels, of a row of have, that pixel i of a row of want stands for.
func source(i, have, want int) (first, end int) {
	first = i * have / want
	return first, max(first+1, (i+1)*have/want)
}

func average(m *picture.Image, left, top, right, bottom int) picture.Color {
	count := (right - left) * (bottom - top)
	if count == 1 {
		return m.At(left, top)
	}
	var r, g, b, a int
	for y := top; y < bottom; y++ {
		for _, p := range m.Row(y)[left:right] {
			pr, pg, pb := p.RGB()
			r, g, b, a = r+int(pr), g+int(pg), b+int(pb), a+int(p.Alpha())
		}
	}
	return picture.RGBA(uint8(r/count), uint8(g/count), uint8(b/count), uint8(a/count))
}

// Fit draws a picture in the middle of r, as large as fits without changing its shape.
func (c *Canvas) Fit(m *picture.Image, r image.Rectangle) {
	if m.W == 0 || m.H == 0 {
		return
	}
	w := min(r.Dx(), r.Dy()*m.W/m.H)
	c.Stretch(m, Around(Middle(r), w, max(1, w*m.H/m.W)))
}

// Cover draws a picture over the whole canvas without changing its shape, so two of its sides may be cut off.
func (c *Canvas) Cover(m *picture.Image) {
	if m.W == 0 || m.H == 0 {
		return
	}
	all := c.Bounds()
	w, h := max(all.Dx(), all.Dy()*m.W/m.H), max(all.Dy(), all.Dx()*m.H/m.W)
	c.Stretch(m, Box((all.Dx()-w)/2, (all.Dy()-h)/2, w, h))
}

// Coarse returns a picture with factor times fewer pixels each way than m, which lies in the start of m's own memory.
// Once it is drawn, [Magnify] spreads it over m.
func Coarse(m *picture.Image, factor int) picture.Image {
	w, h := (m.W+factor-1)/factor, (m.H+factor-1)/factor
	return picture.Image{W: w, H: h, Pix: m.Pix[:w*h]}
}

// Magnify makes a square of each pixel of the [Coarse] picture in m. No pixel moves towards the start, so by working
// from the end it reads each before anything is written over it.
func Magnify(m *picture.Image, factor int) {
	if factor == 1 {
		return
	}
	coarse := Coarse(m, factor)
	for y := coarse.H - 1; y >= 0; y-- {
		to := m.Row(y * factor)
		widen(to, coarse.Row(y), factor)
		for row := y*factor + 1; row < min(m.H, (y+1)*factor); row++ {
			copy(m.Row(row), to)
		}
	}
}

// widen repeats each pixel of a row, from its end.
func widen(to, from []picture.Color, factor int) {
	const run = 4
	x, end := len(from)-1, len(to)
	// A run of fixed length needs no inner loop. What it spills to the left is written over by the next, and from
	// this far along it cannot reach a pixel that is still to be read.
	for ; factor <= run && x >= run; x-- {
		color, square := from[x], (*[run]picture.Color)(to[end-run:end])
		square[0], square[1], square[2], square[3] = color, color, color, color
		end = x * factor
	}
	for ; x >= 0; x-- {
		color := from[x]
		for i := x * factor; i < end; i++ {
			to[i] = color
		}
		end = x * factor
	}
}
