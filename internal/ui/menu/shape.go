package menu

import (
	"image"

	"gloomcast/internal/gfx"
)

// A shape is where an item's row and its parts are. A row grows to hold its words, so that none is cut.
type shape struct {
	box image.Rectangle
	// From the corner of the box. The dial is the value, with any slider, switch or arrows.
	label, dial, detail, help image.Rectangle
}

// at returns where a part of the row is in the frame.
func (s *shape) at(part image.Rectangle) image.Rectangle { return part.Add(s.box.Min) }

// The widths of the parts of a dial, in interface pixels.
const (
	numberWidth = 30 // beside a slider
	trackWidth  = 40 // the least that a slider can be worked in
	arrowWidth  = 7
	toggleWidth = 48
)

var (
	headingStyle = gfx.Style{Face: gfx.Small, Color: gfx.Ember}
	// An item leads to whatever its detail tells of.
	detailStyle = gfx.Style{Face: gfx.Small, Color: gfx.Ash, Excerpt: true}
)

// shapeOf returns the shape of an item's row at the origin. help is any that has to be shown in the row.
func (l *List) shapeOf(c *gfx.Canvas, it *Item, width, target int, help string) (sh shape) {
	const detailLines, margin = 4, 2
	s := c.Scale
	switch it.role {
	case note:
		height := c.Measure(it.Label, width-2*noteMargin*s, gfx.Style{}).Y
		sh.label = gfx.Box(noteMargin*s, noteMargin*s, width-2*noteMargin*s, height)
		sh.box = sh.label.Inset(-noteMargin * s)
		return sh
	case heading:
		size := c.Measure(it.Label, width-2*margin*s, headingStyle)
		sh.label = gfx.Box(margin*s, 6*s, size.X, size.Y)
		sh.box = gfx.Box(0, 0, width, sh.label.Max.Y+s)
		return sh
	case fact:
		target = 0
	}
	line := image.Rect(indent*s, 0, width-4*s, 0)
	if l.centres(it) {
		line.Max.X = width - indent*s
	}
	sh.label, sh.dial = it.share(c, line)
	below := func(y, height int) image.Rectangle { return gfx.Box(line.Min.X, y, line.Dx(), height) }
	detail := min(c.Measure(it.Detail, line.Dx(), detailStyle).Y, detailLines*c.LineHeight(detailStyle))
	sh.detail = below(sh.dial.Max.Y, detail)
	sh.help = below(sh.detail.Max.Y, c.Measure(help, line.Dx(), gfx.Style{}).Y)
	sh.box = gfx.Box(0, 0, width, max(target, sh.help.Max.Y+2*margin*s))
	down := image.Pt(0, (sh.box.Dy()-sh.help.Max.Y)/2)
	sh.label, sh.dial, sh.detail, sh.help = sh.label.Add(down), sh.dial.Add(down), sh.detail.Add(down), sh.help.Add(down)
	return sh
}

// centres reports whether an item's label is in the middle of its row.
func (l *List) centres(it *Item) bool { return l.Narrow && it.role == button && it.Value == "" }

// share puts an item's dial beside its label, or below it where a line is too short for both.
func (it *Item) share(c *gfx.Canvas, line image.Rectangle) (label, dial image.Rectangle) {
	var body gfx.Style
	label, dial = line, line
	label.Max.Y = max(c.LineHeight(body), c.Measure(it.Label, line.Dx(), body).Y)
	least, usual := it.dialWidth(c), line.Dx()*42/100
	if spare := line.Dx() - c.Width(it.Label, body) - 4*c.Scale; least == 0 || least <= spare {
		if it.role == slider || it.role == choice { // so that they line up
			least = max(least, min(usual, spare))
		}
		dial.Min.X, dial.Max.Y = line.Max.X-least, label.Max.Y
		label.Max.X = dial.Min.X
		return label, dial
	}
	width := line.Dx()
	if it.role == choice {
		width -= 2 * arrowWidth * c.Scale
	}
	dial.Min.Y, dial.Max.Y = label.Max.Y, label.Max.Y+c.Measure(it.Value, width, body).Y
	return label, dial
}

// dialWidth returns the least width of an item's dial. It is the same for every value that the dial can be set to.
func (it *Item) dialWidth(c *gfx.Canvas) (width int) {
	switch it.role {
	case slider:
		return (trackWidth + numberWidth) * c.Scale
	case toggle:
		return toggleWidth * c.Scale
	case choice:
		for _, name := range it.names {
			width = max(width, c.Width(name, gfx.Style{}))
		}
		return width + (2*arrowWidth+4)*c.Scale // a capital is wider
	}
	return c.Width(it.Value, gfx.Style{})
}
