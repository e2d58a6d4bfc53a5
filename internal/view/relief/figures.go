package relief

import (
	"cmp"
	"image"
	"strings"

	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
)

// Legible reports whether squares of a size have room for figures.
func Legible(c *gfx.Canvas, size int) bool { return size >= max(24, 14*c.Scale) }

// DrawFigures writes the level of the floor or the height of the wall at p in the foot of its square, and in its head
// the height of the room. Cells that repeat their neighbours say so only here and there.
func DrawFigures(c *gfx.Canvas, r image.Rectangle, l *level.Level, p level.Point) {
	const every = 4
	here, west, north := l.At(p), l.At(p.Add(level.Point{X: -1})), l.At(p.Add(level.Point{Y: -1}))
	repeats := func(other level.Cell) bool {
		return other.Shape.Open() == here.Shape.Open() && other.Rise == here.Rise &&
			(here.Rise != 0 || other.Footing() == here.Footing() && other.Loft == here.Loft)
	}
	if here.Flat() || (repeats(west) || repeats(north)) && (p.X%every != 0 || p.Y%every != 0) {
		return
	}
	switch low, high := here.Stops(); {
	case here.Rise != 0:
		write(c, r, foot, figure(c, here.Rise), gfx.White)
	case here.Lift():
		write(c, r, foot, figure(c, low), gfx.White)
		write(c, r, head, figure(c, high), gfx.White)
	case here.Shape.Open():
		if low != 0 {
			write(c, r, foot, figure(c, low), gfx.White)
		}
		if here.Loft != 0 && SignAt(l, p) != Stairs {
			write(c, r, head, c.Join("H", figure(c, level.Tile+here.Loft)), gfx.Azure)
		}
	}
}

type end bool

const head, foot end = true, false

// write puts a figure at one end of a square's left side, as large as fits.
func write(c *gfx.Canvas, r image.Rectangle, at end, text string, color picture.Color) {
	const capital = 5 // of the small face
	style := gfx.Style{Face: gfx.Small, Color: color, Height: capital * min(3, (r.Dx()+4)/18)}
	for style.Height > capital && c.Width(text, style) > r.Dx()-2 {
		style.Height -= capital
	}
	y := r.Max.Y - style.Height - 2
	if at == head {
		y = r.Min.Y + 2
	}
	c.Fill(gfx.Box(r.Min.X+1, y-1, c.Width(text, style)+2, style.Height+2), gfx.Fade(gfx.Black, 150))
	c.Text(r.Min.X+2, y, text, style)
}

// figure returns a height in tiles, in as few characters as it can. Unlike [level.Height.String], it allocates nothing.
func figure(c *gfx.Canvas, h level.Height) string {
	if h < 0 {
		return c.Join("-", figure(c, -h))
	}
	return cmp.Or(strings.TrimSuffix(strings.Trim(c.Decimal(h.Float(), 3), "0"), "."), "0")
}
