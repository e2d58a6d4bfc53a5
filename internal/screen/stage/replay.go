package stage

import (
	"image"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
)

// DrawWithin draws a stage's first view, with its HUD inside an area.
func (p *Painter) DrawWithin(c *gfx.Canvas, st *Stage, area image.Rectangle) {
	p.drawPane(c, st, st.Pane, area)
}

// Slope returns the pitch that [Pane.Pitch] is added to: the player's, or none for a free camera.
func (st *Stage) Slope() fixed.Length {
	if st.Eye != nil {
		return 0
	}
	return st.World.Player(st.Seat).Pitch
}
