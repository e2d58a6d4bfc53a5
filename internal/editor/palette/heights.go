package palette

import (
	"fmt"
	"image"
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
)

// heights returns the brushes that change how high things are.
func heights() []Swatch {
	const half = level.Tile / 2
	by := func(name, help string, layer editor.Layer, h level.Height) Swatch {
		return Swatch{name, help, editor.Brush{Layer: layer, By: h}}
	}
	wall := func(name, help string, rise level.Height) Swatch {
		return Swatch{name, help, editor.Brush{Cell: level.Cell{Shape: level.Wall, Rise: rise}, Exact: true}}
	}
	return []Swatch{
		by("Raise floor", "Drag out a gallery, one tile up. It needs stairs or a lift", editor.Floors, level.Tile),
		by("Lower floor", "Drag out a pit, one tile down. It needs a way out", editor.Floors, -level.Tile),
		by("Step up", "Raises floor by 0.25, which a body can climb", editor.Floors, level.Step),
		by("Step down", "Lowers floor by 0.25, which a body can climb", editor.Floors, -level.Step),
		by("Stairs", "Drag from their foot up to a ledge: three cells for each tile", editor.Stairs, 0),
		by("Lift", "Put it against a ledge. It stops at the floors beside it", editor.Lift, 0),
		by("Raise ceiling", "By half a tile. Fill does a whole room", editor.Ceilings, half),
		by("Lower ceiling", "By half a tile. Fill does a whole room", editor.Ceilings, -half),
		by("Raise wall", "By 0.25. Indoors, a wall stops at the ceiling", editor.WallTops, level.Step),
		by("Lower wall", "By 0.25, so that the room goes on over it", editor.WallTops, -level.Step),
		wall("Parapet", "A wall that can be seen and shot over", 3*level.Tile/8),
		wall("Cover", "A low wall that hides whoever is behind it", level.BodyHeight),
		wall("Tower", "A wall four tiles high, to stand against the sky", 4*level.Tile),
		wall("Full wall", "A wall as high as the room beside it", 0),
	}
}

// DescribeHeights gives a cell's figures, or nothing if it is as in a level of one storey.
func DescribeHeights(c level.Cell) string {
	switch low, high := c.Stops(); {
	case c.Rise != 0:
		return fmt.Sprintf("%v high", c.Rise)
	case c.Flat() || c.Shape.Fixed():
		return ""
	case c.Lift():
		return fmt.Sprintf("%v to %v", low, high)
	}
	return fmt.Sprintf("floor %v, %v high", c.Elevation, level.Tile+c.Loft)
}

// isSection reports whether a brush is pictured from the side, since it is about heights and has no material.
func isSection(b editor.Brush) bool {
	return b.Layer.Heights() || b.Exact && b.Cell.Shape == level.Wall && b.Cell.Material == content.NoMaterial
}

// drawSection draws what a brush does to a room that is seen from the side, on a grid of 12 by 12.
func drawSection(c *gfx.Canvas, r image.Rectangle, b editor.Brush) {
	part := func(left, top, right, bottom int) image.Rectangle {
		return image.Rect(left*r.Dx()/12, top*r.Dy()/12, right*r.Dx()/12, bottom*r.Dy()/12).Add(r.Min)
	}
	arrow := func(x, y float64, by level.Height) {
		unit := float64(r.Dx()) / 12
		at := gfx.Vec{X: float64(r.Min.X) + x*unit, Y: float64(r.Min.Y) + y*unit}
		c.Arrowhead(at, math.Copysign(math.Pi/2, float64(-by)), 2*unit, gfx.White)
	}
	c.Fill(r, gfx.Ink)
	c.Fill(part(0, 10, 12, 12), gfx.Iron)
	switch size := 1 + int(max(b.By, -b.By))/2; {
	case b.Layer == editor.Floors && b.By > 0:
		c.Fill(part(3, 10-size, 9, 12), gfx.Gold)
		arrow(6, float64(8-size)-0.5, b.By)
	case b.Layer == editor.Floors:
		c.Fill(part(0, 11-size, 3, 12), gfx.Iron)
		c.Fill(part(9, 11-size, 12, 12), gfx.Iron)
		c.Fill(part(3, 10, 9, 11), gfx.Ink)
		c.Fill(part(3, 11, 9, 12), gfx.Gold)
		arrow(6, 7, b.By)
	case b.Layer == editor.Ceilings:
		c.Fill(part(0, 0, 12, 2), gfx.Azure)
		arrow(6, 5, b.By)
	case b.Layer == editor.Stairs:
		for step := range 4 {
			c.Fill(part(3*step, 8-2*step, 12, 10), gfx.Gold)
		}
	case b.Layer == editor.Lift:
		c.Fill(part(8, 3, 12, 10), gfx.Iron)
		c.Fill(part(1, 6, 8, 7), gfx.Gold)
		arrow(4.5, 3.5, 1)
		arrow(4.5, 9, -1)
	case b.Layer == editor.WallTops:
		c.Fill(part(4, 5, 8, 10), gfx.Ember)
		arrow(6, 2.5, b.By)
	case b.Cell.Rise == 0:
		c.Fill(part(0, 0, 12, 2), gfx.Iron)
		c.Fill(part(4, 2, 8, 10), gfx.Ember)
	default:
		c.Fill(part(6, max(1, 10-int(b.Cell.Rise)), 10, 10), gfx.Ember)
		c.Fill(part(2, 5, 4, 10), gfx.Ash) // a body, for scale
	}
}
