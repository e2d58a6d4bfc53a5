// Package topdown owns the picture of a level from above that its maker sees, in the editor and in gloomcast map: every
// Cell and thing, and the route.
package topdown

import (
	"image"
	"iter"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/prove"
)

// Textures holds each material's plain texture, painted when it is first asked for.
type Textures [content.NumMaterials]*picture.Image

// Of returns the texture of any material but the sky.
func (t *Textures) Of(m content.Material) *picture.Image {
	if t[m] == nil {
		t[m] = surface.Paint(m, 0)
	}
	return t[m]
}

// A Plan is a level from above, at any place and size. Keep it, because it holds the textures.
type Plan struct {
	Level  *level.Level
	Route  []prove.Leg
	Origin image.Point // of the cell 0,0
	Cell   int         // pixels on a side
	// Figure draws a thing, and reports whether it did. The rest are drawn as letters.
	Figure func(c *gfx.Canvas, box image.Rectangle, t level.Thing) bool

	Textures Textures
	swatches [content.NumMaterials]*picture.Image // the textures at the size of a cell
}

// Draw draws as much of the plan as falls on a canvas, with the things of every difficulty.
func (p *Plan) Draw(canvas *gfx.Canvas) {
	c := p.On(canvas)
	c.drawCells()
	c.drawPaths()
	ends := placedEnds(p.Level)
	c.drawWires(ends)
	c.drawFigures()
	c.drawThings()
	c.drawTags(ends)
}

// A Canvas draws the parts of a plan. A key uses it to draw each symbol alone.
type Canvas struct {
	*gfx.Canvas
	*Plan
}

// On returns a canvas for the plan's parts.
func (p *Plan) On(canvas *gfx.Canvas) Canvas { return Canvas{canvas, p} }

// CellBox returns the pixels of a cell.
func (c Canvas) CellBox(p level.Point) image.Rectangle {
	return gfx.Box(c.Origin.X+int(p.X)*c.Cell, c.Origin.Y+int(p.Y)*c.Cell, c.Cell, c.Cell)
}

func middle(r image.Rectangle) gfx.Vec { return gfx.At(gfx.Middle(r)) }

// Centre returns the middle of a cell.
func (c Canvas) Centre(p level.Point) gfx.Vec { return middle(c.CellBox(p)) }

// cells yields the cells that fall on the canvas.
func (c Canvas) cells() iter.Seq2[level.Point, level.Cell] {
	seen := c.Bounds().Sub(c.Origin)
	return func(yield func(level.Point, level.Cell) bool) {
		for y := int32(max(0, seen.Min.Y/c.Cell)); y < c.Level.H && int(y)*c.Cell < seen.Max.Y; y++ {
			for x := int32(max(0, seen.Min.X/c.Cell)); x < c.Level.W && int(x)*c.Cell < seen.Max.X; x++ {
				if p := (level.Point{X: x, Y: y}); !yield(p, c.Level.At(p)) {
					return
				}
			}
		}
	}
}

// Badge draws a dark letter on a bright disc.
func (c Canvas) Badge(r image.Rectangle, text string, color picture.Color) {
	radius := float64(r.Dx()) / 2
	c.Disc(middle(r), radius+1, gfx.Black)
	c.Disc(middle(r), radius-0.5, color)
	c.letter(r, text, gfx.Black)
}

// letter writes in the middle of a square, as large as suits it.
func (c Canvas) letter(r image.Rectangle, text string, color picture.Color) {
	if r.Dy() < 7 {
		return
	}
	style := gfx.Style{Color: color, Align: gfx.Center, Height: 7, Flat: color == gfx.Black}
	if r.Dy() >= 19 && len(text) < 3 {
		style.Height = 14
	}
	at := gfx.Middle(r)
	c.Text(at.X, at.Y-style.Height/2, text, style)
}
