package menu

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
)

const warningColor picture.Color = 0xff7080ff

// track returns the groove of a slider, which leaves room for its number.
func (l *List) track(it *Item) image.Rectangle {
	const thickness = 5
	r := it.at(it.dial)
	return gfx.Box(r.Min.X, gfx.Middle(r).Y-thickness*l.scale/2, r.Dx()-numberWidth*l.scale, thickness*l.scale)
}

func (l *List) drawItem(c *gfx.Canvas, it *Item, chosen bool) {
	s, label := c.Scale, it.at(it.label)
	switch it.role {
	case note:
		c.Paragraph(label, it.Label, gfx.Style{})
		return
	case heading:
		c.Paragraph(label, it.Label, headingStyle)
		c.Wash(gfx.Box(label.Max.X+4*s, gfx.Middle(label).Y, max(0, it.box.Max.X-label.Max.X-4*s), s), gfx.Iron, 0)
		return
	}
	if chosen {
		l.drawChosen(c, it.box)
	}
	st, help := gfx.Style{Color: it.color(chosen)}, it.helpStyle()
	l.drawDial(c, it, st)
	if l.centres(it) {
		st.Align = gfx.Center
	}
	c.Label(label, it.Label, st)
	c.Paragraph(it.at(it.detail), it.Detail, detailStyle)
	if help.Align = st.Align; !it.help.Empty() {
		c.Paragraph(it.at(it.help), it.Help, help)
	}
}

func (it *Item) helpStyle() gfx.Style {
	if it.Warning {
		return gfx.Style{Color: warningColor, Align: gfx.Center}
	}
	return gfx.Style{Color: gfx.Ash, Align: gfx.Center}
}

func (it *Item) color(chosen bool) picture.Color {
	switch {
	case it.Disabled:
		return gfx.Mix(gfx.Iron, gfx.Ash, 110)
	case it.Warning:
		return warningColor
	case chosen:
		return gfx.Gold
	}
	return gfx.Bone
}

// drawChosen marks the row that has the focus, by a shape as well as a colour.
func (l *List) drawChosen(c *gfx.Canvas, r image.Rectangle) {
	s := c.Scale
	glow := uint8(64)
	if l.grip.held && !l.grip.scrolling && l.grip.item == l.focus {
		glow = 120
	}
	c.Wash(r, gfx.Fade(gfx.Ember, glow), gfx.Fade(gfx.Ember, glow/4))
	c.Fill(gfx.Box(r.Min.X, r.Min.Y, s, r.Dy()), gfx.Ember)
	c.Label(gfx.Box(r.Min.X+3*s, r.Min.Y, indent*s, r.Dy()), "▶", gfx.Style{Color: gfx.Ember})
}

// drawDial draws an item's value, with whatever sets it.
func (l *List) drawDial(c *gfx.Canvas, it *Item, st gfx.Style) {
	s, dial := c.Scale, it.at(it.dial)
	st.Align = gfx.Right
	switch it.role {
	case slider:
		track := l.track(it)
		c.Bar(track, it.level, gfx.Mix(gfx.Brass, gfx.Ember, 150))
		c.Raised(gfx.Around(image.Pt(gfx.Part(track, it.level).Max.X, gfx.Middle(track).Y), 4*s, 9*s), st.Color)
	case choice:
		c.Label(dial, "◀", gfx.Style{Color: gfx.Brass})
		c.Label(dial, "▶", gfx.Style{Color: gfx.Brass, Align: gfx.Right})
		st.Align, dial.Min.X, dial.Max.X = gfx.Center, dial.Min.X+arrowWidth*s, dial.Max.X-arrowWidth*s
	case toggle:
		slot := gfx.Box(dial.Max.X-toggleWidth*s, gfx.Middle(dial).Y-4*s, 18*s, 8*s)
		on := int(it.level)
		c.Sunken(slot, gfx.Mix(gfx.Slate, gfx.Ember, 230*on))
		c.Raised(gfx.Box(slot.Min.X+10*s*on, slot.Min.Y, 8*s, 8*s), gfx.Mix(gfx.Ash, gfx.Bone, 256*on))
	default:
		if st.Color == gfx.Bone {
			st.Color = gfx.Ash
		}
	}
	c.Label(dial, it.Value, st)
}
