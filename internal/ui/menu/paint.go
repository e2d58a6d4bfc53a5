package menu

import (
	"image"

	"gloomcast/internal/gfx"
)

// Draw draws the list in the middle of its room.
func (l *List) Draw(c *gfx.Canvas, room Room) {
	title, foot, help := l.layOut(c, room)
	c.Panel(l.panel)
	l.drawTitle(c, title)
	l.drawItems(c)
	l.drawScrollBar(c)
	l.drawFoot(c, foot, help)
}

func (l *List) drawTitle(c *gfx.Canvas, r image.Rectangle) {
	s := c.Scale
	l.back = image.Rectangle{}
	if l.Title == "" {
		return
	}
	words := image.Rect(r.Min.X+backWidth*s, r.Min.Y+s, r.Max.X-backWidth*s, r.Max.Y-2*s)
	l.back = gfx.Box(r.Min.X, r.Min.Y, r.Dy(), r.Dy())
	plate := gfx.Around(image.Pt(r.Min.X+(backWidth/2+2)*s, gfx.Middle(r).Y), 15*s, 13*s)
	c.Raised(plate, gfx.Iron)
	c.Label(plate, "◀", gfx.Style{Align: gfx.Center})
	c.Label(words, l.Title, c.Shrink(l.Title, words.Dx(), titleStyle))
	c.Rule(gfx.Box(r.Min.X+padding*s, r.Max.Y-3*s, r.Dx()-2*padding*s, s), gfx.Brass)
}

var titleStyle = gfx.Style{Face: gfx.Display, Color: gfx.Gold, Align: gfx.Center}

func (l *List) drawItems(c *gfx.Canvas) {
	view := l.view
	if l.pinned != nil {
		view.Max.Y = l.pinned.box.Min.Y
		l.drawItem(c, l.pinned, l.pinned == &l.items[l.focus])
	}
	defer c.Unclip(c.Scroll(view))
	for i := range l.items {
		if it := &l.items[i]; it.box.Overlaps(view) {
			l.drawItem(c, it, i == l.focus)
		}
	}
	const shade = 9
	if l.scroll > 0 {
		c.Gradient(gfx.Box(view.Min.X, view.Min.Y, view.Dx(), shade*c.Scale), gfx.Ink, 0)
	}
	if l.scroll < l.overflow {
		c.Gradient(gfx.Box(view.Min.X, view.Max.Y-shade*c.Scale, view.Dx(), shade*c.Scale), 0, gfx.Ink)
	}
}

func (l *List) drawScrollBar(c *gfx.Canvas) {
	if l.overflow == 0 {
		return
	}
	s, height := c.Scale, l.view.Dy()
	groove := gfx.Box(l.view.Max.X+s, l.view.Min.Y, 3*s, height)
	thumb := min(height, max(8*s, height*height/(height+l.overflow)))
	c.Fill(groove, gfx.Black)
	c.Gloss(gfx.Box(groove.Min.X, groove.Min.Y+(height-thumb)*l.scroll/l.overflow, groove.Dx(), thumb), gfx.Brass)
}

func (l *List) drawFoot(c *gfx.Canvas, r image.Rectangle, help int) {
	s := c.Scale
	if help > 0 {
		c.Rule(gfx.Box(r.Min.X, r.Min.Y, r.Dx(), s), gfx.Iron)
	}
	if it := &l.items[l.focus]; it.help.Empty() && it.helpHeight(c, r.Dx()) <= help {
		c.Paragraph(gfx.Box(r.Min.X, r.Min.Y+3*s, r.Dx(), help-3*s), it.Help, it.helpStyle())
	}
	c.Paragraph(image.Rect(r.Min.X, r.Min.Y+help+s, r.Max.X, r.Max.Y), l.Hint, hintStyle)
}

var hintStyle = gfx.Style{Face: gfx.Small, Color: gfx.Brass, Align: gfx.Center}
