package screen

import (
	"image"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/view/hud"
)

// A Notice is a message that shows with whichever screen is up. It has a strip along the top, which menus keep out
// of, unless the screen has a better place for it.
type Notice struct {
	Speech *Speech

	Text  string
	Fault bool
	Left  time.Duration // until it goes

	handed bool // to a HUD, for the frame being drawn
}

// Tell shows and says a line.
func (n *Notice) Tell(text string) {
	const glance, perLetter = 1500 * time.Millisecond, 60 * time.Millisecond
	*n = Notice{Speech: n.Speech, Text: text, Left: glance + perLetter*time.Duration(min(len(text), 200))}
	n.Speech.Say(text)
}

// Report tells the user what went wrong, and then what that means for them.
func (n *Notice) Report(err error, upshot string) {
	n.Tell(menu.Capital(err.Error()) + ". " + upshot)
	n.Fault = true
}

func (n *Notice) shown() hud.Notice {
	if n.Left <= 0 {
		return hud.Notice{}
	}
	return hud.Notice{Text: n.Text, Fault: n.Fault}
}

// strip returns the top of an area, as far as a notice may reach down it.
func strip(area image.Rectangle) image.Rectangle {
	area.Max.Y = area.Min.Y + area.Dy()*2/5
	return area
}

// borrow returns what is left of a room under the notice.
func (n *Notice) borrow(c *gfx.Canvas, r menu.Room) menu.Room {
	r.Lent = n.shown().Height(c, strip(r.Area))
	r.Area.Min.Y += r.Lent
	return r
}

// HandOver gives the notice to a HUD, to draw among its own words.
func (n *Notice) HandOver() hud.Notice {
	n.handed = true
	return n.shown()
}

// Draw draws the notice over a screen, unless that has taken it for its HUD.
func (n *Notice) Draw(c *gfx.Canvas, over Traits, safe image.Rectangle) {
	switch {
	case n.handed:
		n.handed = false
	case over.NoticeArea != nil:
		n.shown().Draw(c, over.NoticeArea())
	default:
		n.shown().Draw(c, strip(safe))
	}
}
