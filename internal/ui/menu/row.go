package menu

import (
	"image"

	"gloomcast/internal/picture"
	"gloomcast/internal/ui/draw"
)

const warningColor picture.Color = 0xff7080ff

// track returns the groove of a slider, which leaves room for its number.
func (l *List) track(it *Item) image.Rectangle {
	const thickness = 5
	r := it.at(it.dial)
	return draw.Box(r.Min.X, draw.Middle(r).Y-thickness*l.scale/2, r.Dx()-numberWidth*l.scale, thickness*l.scale)
}

func (l *List) drawItem(c *draw.Canvas, it *Item, chosen bool) {
	s, label := c.Scale, it.at(it.label)
	switch it.role {
	case note:
		c.Paragraph(label, it.Label, draw.Style{})
		return
	case heading:
		c.Paragraph(label, it.Label, headingStyle)
		c.Wash(draw.Box(label.Max.X+4*s, draw.Middle(label).Y, max(0, it.box.Max.X-label.Max.X-4*s), s), draw.Iron, 0)
		return
	}
	if chosen {
		l.drawChosen(c, it.box)
	}
	st, help := draw.Style{Color: it.color(chosen)}, it.helpStyle()
	l.drawDial(c, it, st)
	if l.centres(it) {
		st.Align = draw.Center
	}
	c.Label(label, it.Label, st)
	c.Paragraph(it.at(it.detail), it.Detail, detailStyle)
	if help.Align = st.Align; !it.help.Empty() {
		c.Paragraph(it.at(it.help), it.Help, help)
	}
}

func (it *Item) helpStyle() draw.Style {
	if it.Warning {
		return draw.Style{Color: warningColor, Align: draw.Center}
	}
	return draw.Style{Color: draw.Ash, Align: draw.Center}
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

// drawDial draws an item's value, with whatever sets it.
func (l *List) drawDial(c *draw.Canvas, it *Item, st draw.Style) {
	s, dial := c.Scale, it.at(it.dial)
	st.Align = draw.Right
	switch it.role {
	case slider:
		track := l.track(it)
		c.Bar(track, it.level, draw.Mix(draw.Brass, draw.Ember, 150))
		c.Raised(draw.Around(image.Pt(draw.Part(track, it.level).Max.X, draw.Middle(track).Y), 4*s, 9*s), st.Color)
	case choice:
		c.Label(dial, "◀", draw.Style{Color: draw.Brass})
		c.Label(dial, "▶", draw.Style{Color: draw.Brass, Align: draw.Right})
		st.Align, dial.Min.X, dial.Max.X = draw.Center, dial.Min.X+arrowWidth*s, dial.Max.X-arrowWidth*s
	case toggle:
		slot := draw.Box(dial.Max.X-toggleWidth*s, draw.Middle(dial).Y-4*s, 18*s, 8*s)
		on := int(it.level)
		c.Sunken(slot, draw.Mix(draw.Slate, draw.Ember, 230*on))
		c.Raised(draw.Box(slot.Min.X+10*s*on, slot.Min.Y, 8*s, 8*s), draw.Mix(draw.Ash, draw.Bone, 256*on))
	default:
		if st.Color == draw.Bone {
			st.Color = draw.Ash
		}
	}
	c.Label(dial, it.Value, st)
}
