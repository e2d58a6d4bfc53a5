package workbench

import (
	"image"

	"gloomcast/internal/editor"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/input"
	"gloomcast/internal/ui/draw"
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
)

func (b *button) draw(c *draw.Canvas, over bool, pictures *palette.Pictures, judged *judgement) {
	u := c.Scale
	r, chosen := b.box.Inset(u), b.chosen != nil && b.chosen()
	face, ink := draw.Shade(draw.Slate, 10), draw.Bone
	switch {
	case b.usable != nil && !b.usable():
		ink = draw.Iron
	case chosen:
		face, ink = draw.Shade(draw.Ember, -150), draw.Gold
	case b.look == accent:
		face, ink = draw.Shade(draw.Ember, -80), draw.White
	case b.look == alarm:
		face, ink = draw.Shade(draw.Blood, -60), draw.White
	case b.look == tab:
		ink = draw.Ash
	}
	if over {
		face = draw.Shade(face, 28)
	}
	switch b.look {
	case verdict:
		judged.draw(c, r, over)
	case sample:
		c.Gradient(r, draw.Shade(face, 40), draw.Shade(face, 8))
		pictures.DrawBrush(c, r.Inset(u), b.brush)
		if chosen {
			c.Outline(b.box, u, draw.Gold)
		}
	case tab:
		c.Fill(r, face)
		c.Label(r, b.label, draw.Style{Face: draw.Small, Color: ink, Align: draw.Center})
	case toolPlate:
		c.Raised(r, face)
		if r.Dy() > 19*u {
			c.Label(cutBottom(&r, 9*u), b.label, draw.Style{Face: draw.Small, Color: ink, Align: draw.Center})
			cutTop(&r, 2*u)
		}
		b.icon.draw(c, centre(r), float64(min(r.Dy()*2/3, 12*u)), ink)
	default:
		c.Raised(r, face)
		switch style := (draw.Style{Color: ink, Align: draw.Center}); {
		case b.icon != nil:
			b.icon.draw(c, centre(r), float64(9*u), ink)
		case b.short != "" && c.Width(b.label, style) > r.Dx()-2*u:
			c.Label(r, b.short, style)
		default:
			c.Label(r, b.label, style)
		}
	}
}

func centre(r image.Rectangle) draw.Vec { return draw.At(draw.Middle(r)) }
