package game

import (
	"image"
	"time"

	"gloomcast/internal/ui/draw"
	"gloomcast/internal/ui/menu"
)

// A notice is a message that shows over whichever screen is up.
type notice struct {
	text  string
	fault bool
	left  time.Duration
}

// speech is the mirror of the screen for a screen reader.
type speech struct {
	screen, message string
	stale           bool
}

// Notify shows the user a line from the host, such as where a file went or why it could not be written.
func (g *Game) Notify(text string) {
	const glance, perLetter = 1500 * time.Millisecond, 60 * time.Millisecond
	g.notice = notice{text: text, left: glance + perLetter*time.Duration(min(len(text), 200))}
	g.speech.message = text
}

// report tells the user what went wrong, and then what that means for them.
func (g *Game) report(err error, upshot string) {
	g.Notify(menu.Capital(err.Error()) + ". " + upshot)
	g.notice.fault = true
}

// Speech returns text for a screen reader: what the screen shows, with the chosen item, and the latest message.
// Each stays the same until there is something new to say.
func (g *Game) Speech() (screen, message string) {
	if g.speech.stale {
		g.speech.screen, g.speech.stale = g.top().speech(), false
	}
	return g.speech.screen, g.speech.message
}

func (g *Game) drawNotice(c *draw.Canvas) {
	const compass = 26 // its height, which a notice keeps clear of
	area := g.display.safe
	if _, playing := g.top().(*playScreen); playing {
		area.Min.Y += compass * c.Scale
	}
	g.notice.draw(c, area)
}

func (n *notice) draw(c *draw.Canvas, area image.Rectangle) {
	if n.left <= 0 {
		return
	}
	const widest, margin = 280, 6
	s := c.Scale
	st, edge := draw.Style{Align: draw.Center}, draw.Brass
	if n.fault {
		edge = draw.Blood
	}
	size := c.Measure(n.text, min(widest*s, area.Dx()-4*margin*s), st)
	size.Y = min(size.Y, area.Dy()/2)
	box := draw.Box(draw.Middle(area).X-size.X/2, area.Min.Y+2*margin*s, size.X, size.Y)
	c.Fill(box.Inset(-margin*s), draw.Fade(draw.Ink, 240))
	c.Outline(box.Inset(-margin*s), s, edge)
	c.Paragraph(box, n.text, st)
}
