package stage

import (
	"cmp"
	"image"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
)

// Seen returns the stage that is on show: a replay, or else the level being played, or nil.
func (l *Loader) Seen() *Stage { return cmp.Or(l.Watched(), l.Current) }

// DrawWithin draws a stage's first view, with its HUD, in the frame's rows down to the foot of an area.
func (p *Painter) DrawWithin(c *gfx.Canvas, st *Stage, area image.Rectangle) {
	if area == p.Display.Safe {
		p.drawPane(c, st, st.Pane, area)
		return
	}
	at := Place{Area: image.Rect(0, 0, c.Bounds().Dx(), max(1, area.Max.Y)), Safe: area, Scale: c.Scale}
	p.drawPane(p.sheet.begin(c, at), st, st.Pane, area)
	p.sheet.copyTo(c, at)
}

// Slope returns the pitch that [Pane.Pitch] is added to: the player's, or none for a free camera.
func (st *Stage) Slope() fixed.Length {
	if st.Eye != nil {
		return 0
	}
	return st.World.Player(st.Seat).Pitch
}
