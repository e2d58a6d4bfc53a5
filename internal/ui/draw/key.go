package draw

import (
	"math"

	"gloomcast/internal/kind"
	"gloomcast/internal/picture"
)

var keyColors = [kind.NumKeys]picture.Color{kind.NoKey: Brass, kind.RedKey: Blood, kind.BlueKey: Azure, kind.YellowKey: Gold}

// KeyColor returns the colour of a key and of its doors. A door with no lock is brass.
func KeyColor(key kind.Key) picture.Color { return keyColors[key] }

// Key draws the triangle, circle or square by which a key is known, in its own colour with a dark edge.
func (c *Canvas) Key(key kind.Key, centre Vec, radius float64) {
	c.KeyShape(key, centre, radius*1.25, Black)
	c.KeyShape(key, centre, radius*0.95, KeyColor(key))
}

// KeyShape draws a key's shape in any colour.
func (c *Canvas) KeyShape(key kind.Key, centre Vec, radius float64, color picture.Color) {
	switch key {
	case kind.RedKey:
		centre.Y += radius / 4
		corner := func(i float64) Vec { return centre.Toward((i/3-0.25)*2*math.Pi, radius*1.3) }
		c.Polygon(color, corner(0), corner(1), corner(2))
	case kind.YellowKey:
		corner := func(i float64) Vec { return centre.Toward((i+0.5)*math.Pi/2, radius*1.25) }
		c.Polygon(color, corner(0), corner(1), corner(2), corner(3))
	default:
		c.Disc(centre, radius, color)
	}
}
