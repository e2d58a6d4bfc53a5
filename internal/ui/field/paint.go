package field

import (
	"image"
	"unicode/utf8"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

// Measures, in interface pixels.
const (
	widest             = 300
	padding            = 4
	tallHead, lowHead  = 20, 11
	leastKey, usualKey = 11, 17
	footHeight         = 9
	usualLetter        = 6 // the width of one
	mostLines          = 12
)

var (
	noteStyle = gfx.Style{Color: gfx.Ash, Align: gfx.Center}
	footStyle = gfx.Style{Face: gfx.Small, Color: gfx.Brass}
)

// A plan is the heights of the dialog's parts, from the top down.
type plan struct{ head, note, text, foot, pitch int }

// plan shares out a height. Each part has the least that it can do with, and then they grow in order of need.
func (d *Dialog) plan(c *gfx.Canvas, width, height, target int) plan {
	s, rows := c.Scale, d.keys.rows
	line := c.LineHeight(gfx.Style{})
	p := plan{head: lowHead * s, text: line, pitch: leastKey * s}
	spare := height - p.head - p.text - (2*boxMargin+2)*s - rows*p.pitch
	grow := func(part *int, to, step, copies int) {
		if to > *part {
			by := max(0, min(to-*part, spare/copies)) / step * step
			*part, spare = *part+by, spare-by*copies
		}
	}
	lines := 1 + min(max(d.Limit, len(d.Text)), mostLines*widest)*usualLetter*s/width
	if d.device == input.Touch && !d.letters {
		lines = min(lines, height/3/line) // a phone's keyboard covers the rest
	}
	note := c.Measure(d.Note, width, noteStyle).Y
	grow(&p.note, note, max(1, note), 1)
	grow(&p.text, min(lines, 2)*line, line, 1)
	grow(&p.foot, footHeight*s, footHeight*s, 1)
	grow(&p.pitch, (leastKey+3)*s, 1, rows)
	grow(&p.text, min(lines, 4)*line, line, 1)
	grow(&p.pitch, max(usualKey*s, target), 1, rows)
	grow(&p.head, tallHead*s, (tallHead-lowHead)*s, 1)
	grow(&p.text, min(lines, mostLines)*line, line, 1)
	return p
}

// Draw draws the dialog in the middle of its room, or at the top where a phone's keyboard may cover the rest.
func (d *Dialog) Draw(c *gfx.Canvas, room menu.Room) {
	s := c.Scale
	area := room.Area.Inset((padding + 1) * s)
	width := max(s, min(area.Dx(), max(widest*s, 10*room.Target)))
	d.keys.arrange(c, width+s)
	p := d.plan(c, width, area.Dy(), room.Target)
	boxHeight := p.text + 2*boxMargin*s
	all := gfx.Around(gfx.Middle(area), width, p.head+p.note+boxHeight+p.foot+2*s+d.keys.rows*p.pitch)
	if d.device == input.Touch && !d.letters {
		all = all.Sub(image.Pt(0, all.Min.Y-area.Min.Y))
	}
	y := all.Min.Y
	next := func(height int) image.Rectangle {
		y += height
		return gfx.Box(all.Min.X, y-height, width, height)
	}
	c.Panel(all.Inset(-padding * s))
	d.drawTitle(c, next(p.head))
	if p.note > 0 {
		c.Paragraph(next(p.note), d.Note, noteStyle)
	}
	d.box.layOut(next(boxHeight).Inset(boxMargin*s), s)
	d.box.draw(c)
	if p.foot > 0 {
		d.drawFoot(c, next(p.foot).Add(image.Pt(0, s)))
	}
	d.keys.place(image.Pt(all.Min.X, y+2*s), p.pitch)
	d.keys.draw(c, d.onKeys || d.device == input.Pad)
}

func (d *Dialog) drawTitle(c *gfx.Canvas, r image.Rectangle) {
	style := gfx.Style{Face: gfx.Display, Color: gfx.Gold, Align: gfx.Center}
	if r.Dy() < tallHead*c.Scale || c.Width(d.Title, style) > r.Dx() {
		style.Face = gfx.Body
	}
	r.Max.Y -= 2 * c.Scale
	c.Label(r, d.Title, style)
}

// drawFoot counts the characters, and names the keys if there is room.
func (d *Dialog) drawFoot(c *gfx.Canvas, r image.Rectangle) {
	const countable = 9999
	if !d.ReadOnly && d.Limit <= countable {
		style, used := footStyle, utf8.RuneCountInString(d.box.value)
		if style.Align = gfx.Right; used >= d.Limit {
			style.Color = gfx.Blood
		}
		count := c.Join(c.Int(used), "/", c.Int(d.Limit))
		c.Label(r, count, style)
		r.Max.X -= c.Width(count, style) + padding*c.Scale
	}
	if hint := d.hint(); c.Width(hint, footStyle) <= r.Dx() {
		c.Label(r, hint, footStyle)
	}
}

func (d *Dialog) hint() string {
	switch {
	case d.ReadOnly:
		return ""
	case d.device == input.Pad:
		return "X erase · Y space · LT shift · Start done"
	case d.device == input.Touch:
		return "Tap the text for a keyboard"
	case d.Lines:
		return "Ctrl+Enter done · Esc cancel"
	}
	return "Enter done · Esc cancel"
}
