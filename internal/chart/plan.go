package chart

import (
	"image"
	"iter"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/prove"
	"gloomcast/internal/ui/draw"
)

// Textures holds each material's plain texture, painted when it is first asked for.
type Textures [kind.NumMaterials]*picture.Image

// Of returns the texture of any material but the sky.
func (t *Textures) Of(m kind.Material) *picture.Image {
	if t[m] == nil {
		t[m] = surface.Paint(m, 0)
	}
	return t[m]
}

// A Plan is the chart's map alone, for a view that pans and zooms. Keep it, because it holds the textures.
type Plan struct {
	Level  *level.Level
	Route  []prove.Leg
	Origin image.Point // of the cell 0,0
	Cell   int         // pixels on a side
	// Figure draws a thing, and reports whether it did. The rest are drawn as letters.
	Figure func(c *draw.Canvas, box image.Rectangle, t level.Thing) bool

	Textures Textures
	chart    chart
}

// Draw draws as much of the plan as falls on a canvas, with the things of every difficulty.
func (p *Plan) Draw(canvas *draw.Canvas) {
	c := &p.chart
	if c.cell != p.Cell {
		c.swatches = map[kind.Material]*picture.Image{}
	}
	c.Canvas, c.textures, c.figure = canvas, &p.Textures, p.Figure
	c.level, c.things, c.route, c.origin, c.cell = p.Level, p.Level.Things, p.Route, p.Origin, p.Cell
	c.drawCells()
	c.drawPaths()
	c.drawThings()
}

// cells yields the cells that fall on the canvas.
func (c *chart) cells() iter.Seq2[level.Point, level.Cell] {
	seen := c.Bounds().Sub(c.origin)
	return func(yield func(level.Point, level.Cell) bool) {
		for y := int32(max(0, seen.Min.Y/c.cell)); y < c.level.H && int(y)*c.cell < seen.Max.Y; y++ {
			for x := int32(max(0, seen.Min.X/c.cell)); x < c.level.W && int(x)*c.cell < seen.Max.X; x++ {
				if p := (level.Point{X: x, Y: y}); !yield(p, c.level.At(p)) {
					return
				}
			}
		}
	}
}
