// Package gfx owns the canvas that every part of the interface is drawn with: shapes, panels, pictures and text.
//
// Positions are frame pixels. A canvas also has a whole-number Scale, the size of one interface pixel, by which
// layouts multiply their measures. Colours are premultiplied: see [Fade]. Nothing here allocates in a steady frame.
package gfx

import (
	"image"
	"slices"
	"sync"

	"gloomcast/internal/art/font"
	"gloomcast/internal/picture"
)

// A Canvas draws on an image. Keep it from frame to frame, because it holds the fonts.
type Canvas struct {
	Scale int // frame pixels to an interface pixel; a view may change it, and puts it back

	// Blend does what picture.Blend does. A canvas that covers much of every frame is given one that uses vectors.
	Blend func(dst, veil []picture.Color)

	dst      *picture.Image
	clip     image.Rectangle
	line     []picture.Color // scratch, as wide as the image
	body     *font.Face
	small    *font.Face
	displays map[int]*font.Display // by the height of their capitals
	strings  []byte                // what the formatting methods have returned since Begin
	scribe
}

// The pixel faces never change, and cost more to make than the rest of a canvas, so all canvases share them.
var bodyFace, smallFace = sync.OnceValue(font.Body), sync.OnceValue(font.Small)

// New returns a canvas, which has nothing to draw on until [Canvas.Begin].
func New() *Canvas {
	return &Canvas{
		Scale: 1, Blend: picture.Blend, body: bodyFace(), small: smallFace(),
		displays: map[int]*font.Display{}, strings: make([]byte, 0, 1024),
	}
}

// Scale returns the size of an interface pixel for a frame, given the text size as a percentage (100 is normal).
// At normal size the frame's shorter side spans 200 to 400 interface pixels, and 270 when it is 540 or 1080.
// Larger text never leaves it fewer than 130, nor its longer side fewer than 240.
func Scale(w, h, textSize int) int {
	short, long := min(w, h), max(w, h)
	normal := max(1, min((short+150)/270, long/320))
	return max(1, min((normal*textSize+75)/100, short/130, long/240))
}

// Begin starts a frame on dst, with no clipping. The image may be clear, and then ends up translucent.
func (c *Canvas) Begin(dst *picture.Image, scale int) {
	c.dst, c.Scale, c.strings = dst, scale, c.strings[:0]
	c.clip, c.line = c.Bounds(), slices.Grow(c.line[:0], dst.W)
}

// Target returns the image that is being drawn on.
func (c *Canvas) Target() *picture.Image { return c.dst }

// Bounds returns the whole of the image that is being drawn on.
func (c *Canvas) Bounds() image.Rectangle { return image.Rect(0, 0, c.dst.W, c.dst.H) }

// Clip narrows drawing to r, and returns what undoes that: defer c.Unclip(c.Clip(r)).
func (c *Canvas) Clip(r image.Rectangle) (previous image.Rectangle) {
	previous, c.clip = c.clip, c.clip.Intersect(r)
	return previous
}

// Unclip undoes the call of [Canvas.Clip] that returned previous.
func (c *Canvas) Unclip(previous image.Rectangle) { c.clip = previous }

// visible returns the part of r whose pixels may be changed.
func (c *Canvas) visible(r image.Rectangle) image.Rectangle {
	if c.Transcribing() {
		return image.Rectangle{}
	}
	return r.Intersect(c.clip)
}

// Rescale sets the Scale, and returns what undoes that: defer c.Rescale(c.Rescale(scale)).
func (c *Canvas) Rescale(scale int) (previous int) {
	previous, c.Scale = c.Scale, scale
	return previous
}

// LeastScale returns the scale to which words may shrink where they have no room. It is half of the canvas's, so
// that the largest text size never gives smaller letters than the normal one.
func (c *Canvas) LeastScale() int { return (c.Scale + 1) / 2 }

// ScaleFor returns the largest scale, from the canvas's down to [Canvas.LeastScale], at which a room holds a layout
// of the given size in interface pixels.
func (c *Canvas) ScaleFor(room image.Rectangle, w, h int) int {
	return max(c.LeastScale(), min(c.Scale, room.Dx()/w, room.Dy()/h))
}

// Box returns the rectangle that has the given corner and size.
func Box(x, y, w, h int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+w, y+h)}
}

// Middle returns the centre of r.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Around returns the rectangle of the given size whose centre is p.
func Around(p image.Point, w, h int) image.Rectangle { return Box(p.X-w/2, p.Y-h/2, w, h) }

// span returns the pixels of row y that lie across r, which must be inside the image.
func (c *Canvas) span(r image.Rectangle, y int) []picture.Color {
	return c.dst.Pix[y*c.dst.W+r.Min.X : y*c.dst.W+r.Max.X]
}

// Fill lays a colour over a rectangle.
func (c *Canvas) Fill(r image.Rectangle, color picture.Color) {
	if r = c.visible(r); r.Empty() {
		return
	}
	if r.Dx() < wide {
		c.fillNarrow(r, color)
		return
	}
	line := c.line[:r.Dx()]
	line[0] = color
	for filled := 1; filled < len(line); filled *= 2 {
		copy(line[filled:], line[:filled])
	}
	c.repeat(r, line, color.Alpha() == picture.Solid)
}

// wide is the width from which a call for each row pays for itself. The blocks of letters are narrower.
const wide = 16

func (c *Canvas) fillNarrow(r image.Rectangle, color picture.Color) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		span := c.span(r, y)
		for i, under := range span {
			if span[i] = color; color.Alpha() != picture.Solid {
				span[i] = color.Over(under)
			}
		}
	}
}

// repeat lays one line of pixels over each row of r, which must be inside the image.
func (c *Canvas) repeat(r image.Rectangle, line []picture.Color, solid bool) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if solid {
			copy(c.span(r, y), line)
		} else {
			c.Blend(c.span(r, y), line)
		}
	}
}

// Dim darkens a rectangle by amount/255. To dim the whole frame makes a backdrop of all that has been drawn, which
// a transcript leaves out.
func (c *Canvas) Dim(r image.Rectangle, amount uint8) {
	if c.Transcribing() && r == c.Bounds() {
		*c.transcript = Transcript{}
	}
	c.Fill(r, picture.RGBA(0, 0, 0, amount))
}

// Gradient fills a rectangle with a colour that changes from its top to its bottom.
func (c *Canvas) Gradient(r image.Rectangle, top, bottom picture.Color) {
	seen := c.visible(r)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		c.Fill(Box(r.Min.X, y, r.Dx(), 1), Mix(top, bottom, (y-r.Min.Y)*256/r.Dy()))
	}
}

// Wash fills a rectangle with a colour that changes from its left to its right.
func (c *Canvas) Wash(r image.Rectangle, left, right picture.Color) {
	seen := c.visible(r)
	line := c.line[:seen.Dx()]
	for i := range line {
		line[i] = Mix(left, right, (seen.Min.X-r.Min.X+i)*256/r.Dx())
	}
	c.repeat(seen, line, false)
}

// Outline draws a border of the given width just inside a rectangle.
func (c *Canvas) Outline(r image.Rectangle, width int, color picture.Color) {
	c.Bevel(r, width, color, color)
}

// Bevel draws a border just inside a rectangle, in one colour at the top and left and another at the bottom and right.
func (c *Canvas) Bevel(r image.Rectangle, width int, topLeft, bottomRight picture.Color) {
	c.Fill(Box(r.Min.X, r.Min.Y, r.Dx(), width), topLeft)
	c.Fill(Box(r.Min.X, r.Min.Y+width, width, r.Dy()-2*width), topLeft)
	c.Fill(Box(r.Min.X, r.Max.Y-width, r.Dx(), width), bottomRight)
	c.Fill(Box(r.Max.X-width, r.Min.Y+width, width, r.Dy()-2*width), bottomRight)
}
