package gfx

import (
	"image"
	"strings"

	"gloomcast/internal/art/font"
	"gloomcast/internal/picture"
)

// A Face is one of the three kinds of lettering.
type Face uint8

// The faces, with the height of their capitals in interface pixels.
const (
	Body    Face = iota // 7: sentences
	Small               // 5: labels, in capitals
	Display             // 14: headings and big numerals, in bevelled capitals
)

// An Align says which part of a text lies at its position.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// A Style says how text looks. The zero style is body text in [Bone] with a shadow, at the canvas's scale.
type Style struct {
	Color picture.Color
	Face  Face
	Align Align
	// Height is that of the capitals in frame pixels, or 0 for the face's own at the canvas's scale.
	// Body and Small round it down to a whole multiple of their own.
	Height int
	Flat   bool // no shadow
	// Excerpt is for text of which all can be read elsewhere. Where it has no room it is cut short, and not shrunk.
	Excerpt bool
}

// maxDisplays bounds the sizes of the display face that are kept, since resizing a window passes through many.
const maxDisplays = 16

// lettering is a style's face at its size: either pixels and scale, or display.
type lettering struct {
	pixels  *font.Face
	scale   int
	display *font.Display
}

func (c *Canvas) lettering(st Style) lettering {
	if st.Face == Display {
		height := st.Height
		if height <= 0 {
			height = font.DisplayHeight * c.Scale
		}
		if c.displays[height] == nil {
			if len(c.displays) >= maxDisplays {
				clear(c.displays)
			}
			c.displays[height] = font.NewDisplay(height)
		}
		return lettering{display: c.displays[height]}
	}
	l := lettering{pixels: c.body, scale: c.Scale}
	if st.Face == Small {
		l.pixels = c.small
	}
	if st.Height > 0 {
		l.scale = max(1, st.Height/l.pixels.CapHeight)
	}
	return l
}

func (l lettering) advance(r rune) int {
	if l.display != nil {
		return l.display.Letter(r).Advance
	}
	return l.pixels.Glyph(r).Advance * l.scale
}

// gap returns the space that every advance leaves after its ink.
func (l lettering) gap() int {
	if l.display != nil {
		return l.display.CapHeight / font.DisplayHeight
	}
	return l.scale
}

func (l lettering) width(s string) int {
	width := 0
	for _, r := range s {
		width += l.advance(r)
	}
	return max(0, width-l.gap())
}

// fitting returns how many bytes from the start of s fit in a width.
func (l lettering) fitting(s string, width int) int {
	width += l.gap()
	for i, r := range s {
		if width -= l.advance(r); width < 0 {
			return i
		}
	}
	return len(s)
}

// Width returns how wide a line of text is.
func (c *Canvas) Width(s string, st Style) int { return c.lettering(st).width(s) }

// CapHeight returns how tall a style's capitals are.
func (c *Canvas) CapHeight(st Style) int {
	l := c.lettering(st)
	if l.display != nil {
		return l.display.CapHeight
	}
	return l.pixels.CapHeight * l.scale
}

// LineHeight returns how far apart a style's lines are.
func (c *Canvas) LineHeight(st Style) int {
	l := c.lettering(st)
	if l.display != nil {
		return l.display.CapHeight * 3 / 2
	}
	return l.pixels.LineHeight * l.scale
}

// Text draws one line with the tops of its capitals at y, and returns its width.
func (c *Canvas) Text(x, y int, s string, st Style) int {
	l := c.lettering(st)
	width := l.width(s)
	x -= width * int(st.Align) / 2
	if c.Transcribing() {
		c.noteLine(s, Box(x, y, width, c.CapHeight(st)))
		return width
	}
	if st.Color == 0 {
		st.Color = Bone
	}
	shadow := Fade(Fade(Black, 220), st.Color.Alpha())
	if l.display != nil {
		if !st.Flat {
			c.outlineLetters(l.display, image.Pt(x, y), s, shadow)
		}
		c.inkLetters(l.display, image.Pt(x, y), s, st.Color)
		return width
	}
	if !st.Flat {
		c.glyphs(l, image.Pt(x+(l.scale+1)/2, y+l.scale), s, shadow)
	}
	c.glyphs(l, image.Pt(x, y), s, st.Color)
	return width
}

// textIn draws one line in r, half way down it and aligned across it.
func (c *Canvas) textIn(r image.Rectangle, s string, st Style) {
	c.Text(r.Min.X+r.Dx()*int(st.Align)/2, r.Min.Y+(r.Dy()-c.CapHeight(st))/2, c.Elide(s, r.Dx(), st), st)
}

// Elide returns s, cut short with an ellipsis if it is wider than width. The result lasts as [Canvas.Join]'s does.
func (c *Canvas) Elide(s string, width int, st Style) string {
	l := c.lettering(st)
	if l.fitting(s, width) == len(s) {
		return s
	}
	if c.noteShortened(s, st); width < l.width("…") {
		return ""
	}
	return c.Join(strings.TrimRight(s[:l.fitting(s, width-l.advance('…'))], " "), "…")
}

// Shrink returns a display style that is lowered, if need be, until s fits in a width. Where its letters would then be
// smaller than the body face's, it returns that, which is narrower and reads well in several lines.
func (c *Canvas) Shrink(s string, width int, st Style) Style {
	const step = font.DisplayHeight / 2
	for st.Height = c.CapHeight(st); c.Width(s, st) > width; {
		if st.Height -= step; st.Height < c.CapHeight(Style{}) {
			st.Face, st.Height = Body, 0
			break
		}
	}
	return st
}

// smaller returns a style of a pixel face one size down, unless it may not shrink.
func (c *Canvas) smaller(st Style) (_ Style, ok bool) {
	l := c.lettering(st)
	if l.display != nil || st.Excerpt || l.scale <= c.LeastScale() {
		return st, false
	}
	st.Height = (l.scale - 1) * l.pixels.CapHeight
	return st, true
}

func (c *Canvas) glyphs(l lettering, pen image.Point, s string, color picture.Color) {
	for _, r := range s {
		g := l.pixels.Glyph(r)
		for _, b := range g.Blocks {
			c.Fill(image.Rectangle{Min: b.Min.Mul(l.scale).Add(pen), Max: b.Max.Mul(l.scale).Add(pen)}, color)
		}
		pen.X += g.Advance * l.scale
	}
}

// letterRows visits each unclipped row of each display letter of s, with the pixels that it lies on.
func (c *Canvas) letterRows(d *font.Display, pen image.Point, s string, visit func([]font.Texel, []picture.Color)) {
	for _, r := range s {
		l := d.Letter(r)
		placed := l.Bounds.Add(pen)
		seen := c.visible(placed)
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			visit(l.Texels[(y-placed.Min.Y)*placed.Dx()+seen.Min.X-placed.Min.X:][:seen.Dx()], c.span(seen, y))
		}
		pen.X += l.Advance
	}
}

// outlineLetters draws the dark edge of display letters, set low so that it is also their shadow.
func (c *Canvas) outlineLetters(d *font.Display, pen image.Point, s string, color picture.Color) {
	pen.Y += (d.Bevel + 1) / 2
	c.letterRows(d, pen, s, func(texels []font.Texel, span []picture.Color) {
		for i, t := range texels {
			if t.Outline != 0 {
				span[i] = Fade(color, t.Outline).Over(span[i])
			}
		}
	})
}

func (c *Canvas) inkLetters(d *font.Display, pen image.Point, s string, color picture.Color) {
	c.letterRows(d, pen, s, func(texels []font.Texel, span []picture.Color) {
		for i, t := range texels {
			if t.Ink != 0 {
				span[i] = Fade(Shade(color, 2*int(t.Light)), t.Ink).Over(span[i])
			}
		}
	})
}
