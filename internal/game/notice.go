package game

import (
	"image"
	"strings"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/view/hud"
)

// A notice is a message that shows with whichever screen is up. It has a strip along the top, which menus keep out
// of, unless the screen has a better place for it.
type notice struct {
	text  string
	fault bool
	left  time.Duration

	handed bool // to a HUD, for the frame being drawn
}

func (n *notice) shown() hud.Notice {
	if n.left <= 0 {
		return hud.Notice{}
	}
	return hud.Notice{Text: n.text, Fault: n.fault}
}

// strip returns the top of an area, as far as a notice may reach down it.
func strip(area image.Rectangle) image.Rectangle {
	area.Max.Y = area.Min.Y + area.Dy()*2/5
	return area
}

// borrow returns what is left of a room under the notice.
func (n *notice) borrow(c *gfx.Canvas, r menu.Room) menu.Room {
	r.Lent = n.shown().Height(c, strip(r.Area))
	r.Area.Min.Y += r.Lent
	return r
}

// handOver gives the notice to a HUD, to draw among its own words.
func (n *notice) handOver() hud.Notice {
	n.handed = true
	return n.shown()
}

func (g *Game) drawNotice(c *gfx.Canvas) {
	switch s, editing := g.top().(*editorScreen); {
	case g.notice.handed:
		g.notice.handed = false
	case editing:
		g.notice.shown().Draw(c, s.bench.Spare())
	default:
		g.notice.shown().Draw(c, strip(g.display.safe))
	}
}

// Notify shows the user a line from the host, such as where a file went or why it could not be written.
func (g *Game) Notify(text string) {
	const glance, perLetter = 1500 * time.Millisecond, 60 * time.Millisecond
	g.notice = notice{text: text, left: glance + perLetter*time.Duration(min(len(text), 200))}
	g.speech.say(text)
}

// report tells the user what went wrong, and then what that means for them.
func (g *Game) report(err error, upshot string) {
	g.Notify(menu.Capital(err.Error()) + ". " + upshot)
	g.notice.fault = true
}

// speech is the mirror of the screen for a screen reader.
type speech struct {
	screen, message string
	stale           bool
	heard           string // the message that the host last took
}

// say makes a copy of text the latest message. A screen reader speaks only what changes, so one that is the same as
// the last gets a space that does not break, which is not spoken.
func (s *speech) say(text string) {
	if s.message = strings.Clone(text); text == s.heard {
		s.message += "\u00a0"
	}
}

// Speech returns text for a screen reader: what the screen shows, with the chosen item, and the latest message.
// Each stays the same until there is something to say, and changes even when that has just been said.
func (g *Game) Speech() (screen, message string) {
	s := &g.speech
	if s.stale {
		s.screen, s.stale = g.top().speech(), false
	}
	s.heard = s.message
	return s.screen, s.message
}
