package gfx

import (
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

var keyColors = [content.NumKeys]picture.Color{content.NoKey: Brass, content.RedKey: Blood, content.BlueKey: Azure, content.YellowKey: Gold}

// KeyColor returns the colour of a key and of its doors. A door with no lock is brass.
func KeyColor(key content.Key) picture.Color { return keyColors[key] }

// Key draws the triangle, circle or square by which a key is known, in its own colour with a dark edge.
func (c *Canvas) Key(key content.Key, centre Vec, radius float64) {
	c.KeyShape(key, centre, radius*1.25, Black)
	c.KeyShape(key, centre, radius*0.95, KeyColor(key))
}

// KeyShape draws a key's shape in any colour.
func (c *Canvas) KeyShape(key content.Key, centre Vec, radius float64, color picture.Color) {
	switch key {
	case content.RedKey:
		centre.Y += radius / 4
		corner := func(i float64) Vec { return centre.Toward((i/3-0.25)*2*math.Pi, radius*1.3) }
		c.Polygon(color, corner(0), corner(1), corner(2))
	case content.YellowKey:
		corner := func(i float64) Vec { return centre.Toward((i+0.5)*math.Pi/2, radius*1.25) }
		c.Polygon(color, corner(0), corner(1), corner(2), corner(3))
	default:
		c.Disc(centre, radius, color)
	}
}
