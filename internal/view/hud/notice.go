package hud

import (
	"image"

	"gloomcast/internal/gfx"
)

// A Notice is a message from the program, as against one from the world. With no text it takes no room.
type Notice struct {
	Text  string
	Fault bool
}

// noticeMargin is the room on each side of a notice's words, of which half is inside its edge.
const noticeMargin = 6

// words returns where the notice's words go at the top of an area, and their style.
func (n Notice) words(c *gfx.Canvas, area image.Rectangle) (image.Rectangle, gfx.Style) {
	const widest = 280
	margin := noticeMargin * c.Scale
	room := image.Pt(min(widest*c.Scale, area.Dx()-2*margin), area.Dy()-2*margin)
	st := c.Snug(n.Text, room, gfx.Style{Align: gfx.Center})
	size := c.Measure(n.Text, room.X, st)
	return gfx.Box(gfx.Middle(area).X-size.X/2, area.Min.Y+margin, size.X, max(0, min(size.Y, room.Y))), st
}

// Height returns how much of the top of an area the notice takes.
func (n Notice) Height(c *gfx.Canvas, area image.Rectangle) int {
	if n.Text == "" {
		return 0
	}
	box, _ := n.words(c, area)
	return box.Dy() + noticeMargin*c.Scale*3/2 + c.Scale
}

// Draw draws the notice at the top of an area.
func (n Notice) Draw(c *gfx.Canvas, area image.Rectangle) {
	if n.Text == "" {
		return
	}
	edge := gfx.Brass
	if n.Fault {
		edge = gfx.Blood
	}
	box, st := n.words(c, area)
	plate := box.Inset(-noticeMargin * c.Scale / 2)
	plate.Min.X, plate.Max.X = plate.Min.X-2*c.Scale, plate.Max.X+2*c.Scale
	c.Fill(plate, gfx.Fade(gfx.Ink, 240))
	c.Outline(plate, c.Scale, edge)
	c.Paragraph(box, n.Text, st)
}
