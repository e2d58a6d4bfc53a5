package menu

import (
	"image"

	"gloomcast/internal/picture"
	"gloomcast/internal/ui/draw"
)

const warningColor picture.Color = 0xff7080ff

// dial returns the part of an item's row where its slider or its choice is.
func (l *List) dial(it *Item) image.Rectangle {
	r := it.box
	r.Max.X -= 4 * l.scale
	r.Min.X = r.Max.X - r.Dx()*42/100
	return r
}

// track returns the groove of a slider, which leaves room for its number.
func (l *List) track(it *Item) image.Rectangle {
	const number, thickness = 30, 5
	r := l.dial(it)
	return draw.Box(r.Min.X, draw.Middle(r).Y-thickness*l.scale/2, r.Dx()-number*l.scale, thickness*l.scale)
}

func (l *List) drawItem(c *draw.Canvas, it *Item, chosen bool) {
	s := c.Scale
	switch it.role {
	case note:
		c.Paragraph(it.box.Inset(noteMargin*s), it.Label, draw.Style{})
		return
	case heading:
		y := it.box.Max.Y - 8*s
		end := it.box.Min.X + 6*s + c.Text(it.box.Min.X+2*s, y, it.Label, draw.Style{Face: draw.Small, Color: draw.Ember})
		c.Wash(image.Rect(end, y+2*s, it.box.Max.X, y+3*s), draw.Iron, 0)
		return
	}
	if chosen {
		l.drawChosen(c, it.box)
	}
	st := draw.Style{Color: it.color(chosen)}
	line := image.Rect(it.box.Min.X+indent*s, it.box.Min.Y, it.box.Max.X-4*s, it.box.Max.Y)
	if it.Detail != "" {
		middle := draw.Middle(line).Y
		below := image.Rect(line.Min.X, middle+s, line.Max.X, middle+10*s)
		c.Label(below, it.Detail, draw.Style{Face: draw.Small, Color: draw.Ash})
		line.Min.Y, line.Max.Y = middle-10*s, middle+s
	}
	if l.Narrow && it.role == button && it.Value == "" {
		st.Align, line.Max.X = draw.Center, it.box.Max.X-indent*s
	} else {
		line.Max.X = l.drawValue(c, it, line, st) - 4*s
	}
	c.Label(line, it.Label, st)
}

func (it *Item) color(chosen bool) picture.Color {
	switch {
	case it.Disabled:
		return draw.Mix(draw.Iron, draw.Ash, 110)
	case it.Warning:
		return warningColor
	case chosen:
		return draw.Gold
	}
	return draw.Bone
}

// drawChosen marks the row that has the focus, by a shape as well as a colour.
func (l *List) drawChosen(c *draw.Canvas, r image.Rectangle) {
	s := c.Scale
	glow := uint8(64)
	if l.grip.held && !l.grip.scrolling && l.grip.item == l.focus {
		glow = 120
	}
	c.Wash(r, draw.Fade(draw.Ember, glow), draw.Fade(draw.Ember, glow/4))
	c.Fill(draw.Box(r.Min.X, r.Min.Y, s, r.Dy()), draw.Ember)
	c.Label(draw.Box(r.Min.X+3*s, r.Min.Y, indent*s, r.Dy()), "▶", draw.Style{Color: draw.Ember})
}

// drawValue draws the right of a row, and returns where that begins.
func (l *List) drawValue(c *draw.Canvas, it *Item, line image.Rectangle, st draw.Style) (left int) {
	s := c.Scale
	st.Align = draw.Right
	switch it.role {
	case slider:
		track := l.track(it)
		c.Bar(track, it.level, draw.Mix(draw.Brass, draw.Ember, 150))
		c.Raised(draw.Around(image.Pt(draw.Part(track, it.level).Max.X, draw.Middle(track).Y), 4*s, 9*s), st.Color)
		c.Label(line, it.Value, st)
		return track.Min.X
	case choice:
		dial := l.dial(it)
		c.Label(dial, "◀", draw.Style{Color: draw.Brass})
		c.Label(dial, "▶", draw.Style{Color: draw.Brass, Align: draw.Right})
		st.Align = draw.Center
		c.Label(image.Rect(dial.Min.X+6*s, dial.Min.Y, dial.Max.X-6*s, dial.Max.Y), it.Value, st)
		return dial.Min.X
	case toggle:
		slot := draw.Box(line.Max.X-48*s, draw.Middle(line).Y-4*s, 18*s, 8*s)
		on := int(it.level)
		c.Sunken(slot, draw.Mix(draw.Slate, draw.Ember, 230*on))
		c.Raised(draw.Box(slot.Min.X+10*s*on, slot.Min.Y, 8*s, 8*s), draw.Mix(draw.Ash, draw.Bone, 256*on))
		c.Label(line, it.Value, st)
		return slot.Min.X
	}
	if st.Color == draw.Bone {
		st.Color = draw.Ash
	}
	// The label keeps at least half of the row, and the value takes what the label leaves.
	line.Min.X += min(c.Width(it.Label, st)+8*s, line.Dx()/2)
	c.Label(line, it.Value, st)
	return max(line.Min.X, line.Max.X-c.Width(it.Value, st))
}
