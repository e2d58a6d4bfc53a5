package gfx

import (
	"image"

	"gloomcast/internal/picture"
)

// Panel draws the dark glass, edged in iron with brass corners, that menus and dialogues sit on.
func (c *Canvas) Panel(r image.Rectangle) {
	s := c.Scale
	c.Gradient(r, Fade(Mix(Ink, Slate, 190), 236), Fade(Ink, 240))
	c.Outline(r, s, Black)
	c.Bevel(r.Inset(s), s, Iron, Shade(Iron, -110))
	c.Corners(r.Inset(s), 6*s, s, Brass)
}

// Corners draws a bracket with arms of the given length in each corner of a rectangle.
func (c *Canvas) Corners(r image.Rectangle, length, width int, color picture.Color) {
	for _, x := range [2][2]int{{r.Min.X, r.Min.X}, {r.Max.X - length, r.Max.X - width}} {
		for _, y := range [2][2]int{{r.Min.Y, r.Min.Y + width}, {r.Max.Y - width, r.Max.Y - length}} {
			c.Fill(Box(x[0], y[0], length, width), color)
			c.Fill(Box(x[1], y[1], width, length-width), color)
		}
	}
}

// Raised draws a bevelled plate that stands out, such as a button.
func (c *Canvas) Raised(r image.Rectangle, color picture.Color) {
	c.Gradient(r, Shade(color, 16), Shade(color, -56))
	c.Bevel(r, c.Scale, Fade(White, 56), Fade(Black, 130))
}

// Sunken draws a bevelled hollow, such as a text field or a pressed button.
func (c *Canvas) Sunken(r image.Rectangle, color picture.Color) {
	c.Gradient(r, Shade(color, -90), color)
	c.Bevel(r, c.Scale, Fade(Black, 170), Fade(White, 44))
}

// Bar draws a gauge that is filled from the left by a fraction from 0 to 1.
func (c *Canvas) Bar(r image.Rectangle, fraction float64, color picture.Color) {
	c.Fill(r, Fade(Black, 200))
	r = r.Inset(max(1, c.Scale/2))
	c.Fill(r, Fade(color, 36))
	c.Gloss(Part(r, fraction), color)
}

// Gloss fills a rectangle with a colour that is lit from above.
func (c *Canvas) Gloss(r image.Rectangle, color picture.Color) {
	c.Gradient(r, Shade(color, 30), Shade(color, -80))
	c.Fill(Box(r.Min.X, r.Min.Y, r.Dx(), min(r.Dy(), max(1, c.Scale/2))), Shade(color, 130))
}

// Part returns the left part of r, by a fraction from 0 to 1. Any fraction above 0 gets at least a pixel.
func Part(r image.Rectangle, fraction float64) image.Rectangle {
	width := 0
	if fraction > 0 {
		width = min(r.Dx(), max(1, int(float64(r.Dx())*min(fraction, 1)+0.5)))
	}
	return Box(r.Min.X, r.Min.Y, width, r.Dy())
}

// Rule draws a level line that fades away at both ends.
func (c *Canvas) Rule(r image.Rectangle, color picture.Color) {
	left := Part(r, 0.5)
	c.Wash(left, 0, color)
	c.Wash(image.Rect(left.Max.X, r.Min.Y, r.Max.X, r.Max.Y), color, 0)
}
