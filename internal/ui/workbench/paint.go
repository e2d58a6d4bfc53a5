package workbench

import (
	"image"

	"gloomcast/internal/input"
	"gloomcast/internal/ui/draw"
)

// drawFrame draws what lies behind the buttons, with the level's name and the brush's.
func (w *Workbench) drawFrame(c *draw.Canvas) {
	l, all, hole := &w.layout, c.Bounds(), w.viewport.area
	back := draw.Mix(draw.Ink, draw.Slate, 130)
	c.Fill(cutTop(&all, hole.Min.Y), back)
	c.Fill(cutBottom(&all, all.Max.Y-hole.Max.Y), back)
	c.Fill(cutLeft(&all, hole.Min.X), back)
	c.Fill(cutRight(&all, all.Max.X-hole.Max.X), back)
	c.Outline(hole.Inset(-1), 1, draw.Iron)
	if name := l.name.Inset(2 * c.Scale); name.Dx() > 30*c.Scale {
		c.Label(name, w.Doc.Level().Name, draw.Style{Color: draw.Gold, Align: draw.Center, Excerpt: true})
	}
	c.Label(l.caption, w.held.name, draw.Style{Color: draw.Gold, Align: draw.Center})
}

// drawHint writes the hint along the top of the map, and the cursor's cell at its foot.
func (w *Workbench) drawHint(c *draw.Canvas) {
	u, area, text := c.Scale, w.viewport.area, w.hint()
	defer c.Unclip(c.Clip(area))
	style := draw.Style{Align: draw.Center}
	if text == w.refusal {
		style.Color = draw.Ember
	}
	band := cutTop(&area, c.Measure(text, area.Dx()-6*u, style).Y+4*u)
	c.Fill(band, draw.Fade(draw.Ink, 190))
	c.Paragraph(image.Rect(band.Min.X+3*u, band.Min.Y+3*u, band.Max.X-3*u, band.Max.Y), text, style)
	style = draw.Style{Color: draw.Ash}
	foot := cutBottom(&area, 13*u)
	foot = cutLeft(&foot, c.Width(w.label.text, style)+6*u)
	c.Fill(foot, draw.Fade(draw.Ink, 190))
	c.Label(foot.Inset(3*u), w.label.text, style)
	w.layout.spare = area
}

// Spare returns the part of the map that had no words on it when it was last drawn.
func (w *Workbench) Spare() image.Rectangle { return w.layout.spare }

func (w *Workbench) drawButton(c *draw.Canvas, b *button) {
	u, g := c.Scale, &w.gesture
	r, chosen := b.box.Inset(u), b.chosen != nil && b.chosen()
	over := g.hover.In(b.box) && (g.sort == pressing || g.sort == idle && w.owner.Input.Last != input.Touch)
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
		w.drawVerdict(c, r, over)
	case sample:
		c.Gradient(r, draw.Shade(face, 40), draw.Shade(face, 8))
		w.drawBrush(c, r.Inset(u), b.swatch.brush)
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

// drawVerdict draws the proof's last word, in the colour of a traffic light.
func (w *Workbench) drawVerdict(c *draw.Canvas, r image.Rectangle, over bool) {
	u, j := c.Scale, &w.judged
	color, opacity := draw.Green, uint8(44)
	if len(j.Problems) > 0 {
		color = problemColor(j.Problems[0])
	}
	if over {
		opacity = 80
	}
	c.Wash(r, draw.Fade(color, opacity), draw.Fade(color, opacity/4))
	if sign := centre(cutLeft(&r, 18*u)); len(j.Problems) > 0 {
		drawSign(c, sign, "!", color)
	} else {
		c.Disc(sign, 5.5*float64(u), color)
		tick.draw(c, sign, float64(7*u), draw.Black)
	}
	style := draw.Style{Color: draw.Shade(color, 170), Excerpt: true} // of the list that it leads to
	cutRight(&r, 2*u)
	height := min(c.Measure(j.summary, r.Dx(), style).Y, r.Dy()-r.Dy()%c.LineHeight(style))
	c.Paragraph(draw.Box(r.Min.X, draw.Middle(r).Y-height/2+u, r.Dx(), height), j.summary, style)
}

var tick = icon{"15 38 91"}
