package stage

import (
	"image"
	"math"

	"gloomcast/internal/gfx"
)

// A grid is how the frame is shared between views, which fill it row by row.
type grid struct{ columns, rows int }

// gridFor returns the grid whose cells come nearest to a wide picture, since a fight is mostly to left and right.
// So two views are stacked on a monitor and side by side on a phone, and an upright window stacks them all.
func gridFor(frame image.Rectangle, views int) (best grid) {
	const wanted = 1.9
	least := math.Inf(1)
	for _, g := range [...]grid{{1, views}, {views, 1}, {2, (views + 1) / 2}} {
		aspect := float64(frame.Dx()*g.rows) / float64(frame.Dy()*g.columns)
		if off := math.Abs(math.Log(aspect / wanted)); off < least && g.columns <= views {
			best, least = g, off
		}
	}
	return best
}

// cell returns the i-th part of the frame. Together they cover it, and each has as much of what no notch hides.
func (g grid) cell(frame, safe image.Rectangle, i int) image.Rectangle {
	x, y := i%g.columns, i/g.columns
	return image.Rect(
		cut(x, g.columns, frame.Dx(), safe.Min.X, safe.Dx()), cut(y, g.rows, frame.Dy(), safe.Min.Y, safe.Dy()),
		cut(x+1, g.columns, frame.Dx(), safe.Min.X, safe.Dx()), cut(y+1, g.rows, frame.Dy(), safe.Min.Y, safe.Dy()))
}

// cut returns where the i-th of n parts of a whole side begins, when a span of it is shared evenly.
func cut(i, n, whole, from, span int) int {
	if i == 0 || i == n {
		return whole * i / n
	}
	return from + span*i/n
}

// drawSeams draws the lines between the cells.
func (g grid) drawSeams(c *gfx.Canvas, safe image.Rectangle) {
	all, width := c.Bounds(), max(2, c.Scale)
	for x := 1; x < g.columns; x++ {
		c.Fill(gfx.Box(g.cell(all, safe, x).Min.X-width/2, 0, width, all.Dy()), gfx.Ink)
	}
	for y := 1; y < g.rows; y++ {
		c.Fill(gfx.Box(0, g.cell(all, safe, y*g.columns).Min.Y-width/2, all.Dx(), width), gfx.Ink)
	}
}

// A Place is where in the frame a pane is drawn.
type Place struct {
	Area  image.Rectangle
	Safe  image.Rectangle // the part of it that no notch covers
	Scale int             // of its interface
}

// Place returns where the i-th of a stage's panes is drawn.
func (p *Painter) Place(st *Stage, i int) Place {
	d := p.Display
	frame, scale := image.Rect(0, 0, d.Frame.W, d.Frame.H), d.TextScale(p.Settings.TextSize)
	if len(st.Panes) == 1 {
		return Place{Area: frame, Safe: d.Safe, Scale: scale}
	}
	area := gridFor(frame, len(st.Panes)).cell(frame, d.Safe, i)
	at := Place{Area: area, Safe: area.Intersect(d.Safe)}
	leaving := func(w, h int) int { return max(1, min(scale, at.Safe.Dx()/w, at.Safe.Dy()/h)) } // so many interface pixels
	if at.Scale = leaving(300, 170); p.Settings.TextSize > 100 || float64(at.Scale) < d.Unit {  // as on a phone
		at.Scale = leaving(240, 130)
	}
	return at
}

// widened returns the field of view at which a narrow pane sees nearly as much to each side as a whole frame does.
func widened(fov float64, pane image.Point) float64 {
	const kept = 0.9
	span := min(float64(pane.Y)*16/9, float64(pane.X)*1.6) // that the field of view is measured across
	return max(fov, 360/math.Pi*math.Atan(math.Tan(kept*fov*math.Pi/360)*span/float64(pane.X)))
}
