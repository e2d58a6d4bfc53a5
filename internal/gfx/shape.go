package gfx

import (
	"image"
	"math"

	"gloomcast/internal/picture"
)

// A Vec is a position in frame pixels that need not be whole. The centre of the first pixel is 0.5, 0.5.
type Vec struct{ X, Y float64 }

// At returns the top left corner of a pixel.
func At(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

// Toward returns the position at a distance from v, along an angle in radians clockwise from the right.
func (v Vec) Toward(angle, distance float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{v.X + cos*distance, v.Y + sin*distance}
}

// cover lays a colour on a pixel whose centre is depth pixels inside a shape's edge, which smooths that edge.
func cover(pixel *picture.Color, color picture.Color, depth float64) {
	switch {
	case depth >= 0.5:
		*pixel = color.Over(*pixel)
	case depth > -0.5:
		*pixel = color.Scaled(uint32(256 * (depth + 0.5))).Over(*pixel)
	}
}

// near returns the unclipped pixels that are within reach of the box with corners a and b.
func (c *Canvas) near(a, b Vec, reach float64) image.Rectangle {
	return c.visible(image.Rect(int(a.X), int(a.Y), int(b.X), int(b.Y)).Inset(-int(reach) - 2))
}

// Disc draws a smooth filled circle.
func (c *Canvas) Disc(centre Vec, radius float64, color picture.Color) {
	c.Ring(centre, radius, radius+1, color)
}

// Ring draws a smooth band of the given width just inside a circle.
func (c *Canvas) Ring(centre Vec, radius, width float64, color picture.Color) {
	area, inner := c.near(centre, centre, radius), radius-width
	for y := area.Min.Y; y < area.Max.Y; y++ {
		span, dy := c.span(area, y), float64(y)+0.5-centre.Y
		for i := 0; i < len(span); i++ {
			dx := float64(area.Min.X+i) + 0.5 - centre.X
			distance := math.Sqrt(dx*dx + dy*dy)
			if distance < inner-1 && dx < -1 {
				i += int(-2*dx) - 1 // the hole is symmetrical, so go straight to its far side
				continue
			}
			depth := radius - distance
			if distance-inner < depth {
				depth = distance - inner
			}
			cover(&span[i], color, depth)
		}
	}
}

// Line draws a smooth line with round ends.
func (c *Canvas) Line(a, b Vec, width float64, color picture.Color) {
	area := c.near(a, b, width/2)
	ux, uy := b.X-a.X, b.Y-a.Y
	perLength := 1 / max(ux*ux+uy*uy, 1e-9)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy := float64(y) + 0.5 - a.Y
		row := area
		if math.Abs(uy) > 1 { // only the part of the row that the line crosses
			middle, half := a.X+dy*ux/uy, (width/2+1)*(1+math.Abs(ux/uy))
			row = area.Intersect(image.Rect(int(middle-half)-1, y, int(middle+half)+2, y+1))
		}
		span := c.span(row, y)
		for i := range span {
			dx := float64(row.Min.X+i) + 0.5 - a.X
			along := min(max((dx*ux+dy*uy)*perLength, 0), 1)
			ex, ey := dx-along*ux, dy-along*uy
			cover(&span[i], color, width/2-math.Sqrt(ex*ex+ey*ey))
		}
	}
}

// Polygon draws a smooth convex shape of three to eight corners, given in either order.
func (c *Canvas) Polygon(color picture.Color, corners ...Vec) {
	type side struct{ x, y, offset float64 } // x*X + y*Y + offset is the depth of a point inside it
	var store [8]side
	sides, low, high, turn := store[:0], corners[0], corners[0], 0.0
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		low, high = Vec{min(low.X, a.X), min(low.Y, a.Y)}, Vec{max(high.X, a.X), max(high.Y, a.Y)}
		turn += a.X*b.Y - b.X*a.Y
	}
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if length := math.Copysign(math.Hypot(b.X-a.X, b.Y-a.Y), turn); length != 0 {
			x, y := (a.Y-b.Y)/length, (b.X-a.X)/length
			sides = append(sides, side{x, y, -x*a.X - y*a.Y})
		}
	}
	if turn == 0 {
		return
	}
	area := c.near(low, high, 0)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		span := c.span(area, y)
		for i := range span {
			depth := 1.0
			for _, s := range sides {
				if d := s.x*(float64(area.Min.X+i)+0.5) + s.y*(float64(y)+0.5) + s.offset; d < depth {
					depth = d
				}
			}
			cover(&span[i], color, depth)
		}
	}
}

// Arrowhead draws a notched dart that points along an angle, in radians clockwise from the right.
func (c *Canvas) Arrowhead(centre Vec, angle, radius float64, color picture.Color) {
	tip, notch := centre.Toward(angle, radius), centre.Toward(angle, -0.4*radius)
	const sweep = 2.45                                                  // radians from the tip to each wing
	c.Line(tip.Toward(angle, -1.5), notch.Toward(angle, 0.5), 1, color) // hides the seam between the halves
	c.Polygon(color, tip, centre.Toward(angle+sweep, radius), notch)
	c.Polygon(Shade(color, -48), tip, centre.Toward(angle-sweep, radius), notch)
}
