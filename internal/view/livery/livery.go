// Package livery owns how the interface tells the players apart: by the colour and the mark that their figures wear.
package livery

import (
	"gloomcast/internal/art/creature"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// Color returns a seat's colour.
func Color(seat sim.Seat) picture.Color { return picture.Hex(creature.LiveryOf(int(seat)).Color) }

// Name says a seat's colour and mark in words.
func Name(seat sim.Seat) string { return creature.LiveryOf(int(seat)).Name }

// Draw draws a seat's mark, with a dark edge.
func Draw(c *gfx.Canvas, seat sim.Seat, centre gfx.Vec, radius float64) {
	drawShape(c, seat, centre, radius+max(1, radius/4), gfx.Black)
	drawShape(c, seat, centre, radius, Color(seat))
}

// A canvas fills only convex polygons of few sides, so the two marks that are not such are drawn in other ways.
const circle, cross sim.Seat = 0, 3

func drawShape(c *gfx.Canvas, seat sim.Seat, centre gfx.Vec, radius float64, color picture.Color) {
	switch seat {
	case circle:
		c.Disc(centre, 0.9*radius, color)
	case cross:
		bar := func(w, h float64) {
			left, top, right, foot := centre.X-w, centre.Y-h, centre.X+w, centre.Y+h
			c.Polygon(color, gfx.Vec{X: left, Y: top}, gfx.Vec{X: right, Y: top}, gfx.Vec{X: right, Y: foot}, gfx.Vec{X: left, Y: foot})
		}
		bar(radius, 0.36*radius)
		bar(0.36*radius, radius)
	default:
		corners := make([]gfx.Vec, 0, 4)
		for _, corner := range creature.LiveryOf(int(seat)).Outline {
			corners = append(corners, gfx.Vec{X: centre.X + radius*corner[0], Y: centre.Y - radius*corner[1]})
		}
		c.Polygon(color, corners...)
	}
}
