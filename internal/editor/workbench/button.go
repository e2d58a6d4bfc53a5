package workbench

import (
	"image"

	"gloomcast/internal/editor"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
)

// A button is anything that can be pressed.
type button struct {
	box         image.Rectangle
	look        look
	label, help string
	short       string // stands for the label where that does not fit
	key         input.Control
	icon        icon
	brush       editor.Brush
	do          func()
	chosen      func() bool // nil is never
	usable      func() bool // nil is always
}

type look uint8

const (
	plate look = iota
	accent
	alarm
	toolPlate
	tab
	sample
	verdict
	bare // over words that are drawn anyway
)

func (b *button) draw(c *gfx.Canvas, over bool, pictures *palette.Pictures, judged *judgement) {
	u := c.Scale
	r, chosen := b.box.Inset(u), b.chosen != nil && b.chosen()
	face, ink := gfx.Shade(gfx.Slate, 10), gfx.Bone
	switch {
	case b.usable != nil && !b.usable():
		ink = gfx.Iron
	case chosen:
		face, ink = gfx.Shade(gfx.Ember, -150), gfx.Gold
	case b.look == accent:
		face, ink = gfx.Shade(gfx.Ember, -80), gfx.White
	case b.look == alarm:
		face, ink = gfx.Shade(gfx.Blood, -60), gfx.White
	case b.look == tab:
		ink = gfx.Ash
	}
	if over {
		face = gfx.Shade(face, 28)
	}
	switch b.look {
	case verdict:
		judged.draw(c, r, over)
	case bare:
		if over {
			c.Outline(r, u, gfx.Iron)
		}
	case sample:
		c.Gradient(r, gfx.Shade(face, 40), gfx.Shade(face, 8))
		pictures.DrawBrush(c, r.Inset(u), b.brush)
		if chosen {
			c.Outline(b.box, u, gfx.Gold)
		}
	case tab:
		c.Fill(r, face)
		c.Label(r, b.label, gfx.Style{Face: gfx.Small, Color: ink, Align: gfx.Center})
	case toolPlate:
		c.Raised(r, face)
		if r.Dy() > 19*u {
			c.Label(cutBottom(&r, 9*u), b.label, gfx.Style{Face: gfx.Small, Color: ink, Align: gfx.Center})
			cutTop(&r, 2*u)
		}
		b.icon.draw(c, centre(r), float64(min(r.Dy()*2/3, 12*u)), ink)
	default:
		c.Raised(r, face)
		switch style := (gfx.Style{Color: ink, Align: gfx.Center}); {
		case b.icon != nil:
			b.icon.draw(c, centre(r), float64(9*u), ink)
		case b.short != "" && c.Width(b.label, style) > r.Dx()-2*u:
			c.Label(r, b.short, style)
		default:
			c.Label(r, b.label, style)
		}
	}
}

func centre(r image.Rectangle) gfx.Vec { return gfx.At(gfx.Middle(r)) }
