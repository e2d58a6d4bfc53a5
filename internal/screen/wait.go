package screen

import (
	"image"

	"gloomcast/internal/gfx"
)

// DrawWait draws a panel with a title, a sentence and a gauge.
func DrawWait(c *gfx.Canvas, area image.Rectangle, title, text string, fraction float64) {
	const widest, margin, head, gauge = 240, 10, 24, 6
	body := gfx.Style{Align: gfx.Center}
	measure := func() (width, lines int) {
		width = min(widest*c.Scale, area.Dx()-3*margin*c.Scale)
		return width, c.Measure(text, width, body).Y
	}
	_, lines := measure()
	defer c.Rescale(c.Rescale(c.ScaleFor(area, 1, lines/c.Scale+head+3*margin+gauge)))
	s := c.Scale
	width, lines := measure()
	r := gfx.Around(gfx.Middle(area), width, lines+(head+margin+gauge)*s)
	c.Panel(r.Inset(-margin * s))
	c.Label(gfx.Box(r.Min.X, r.Min.Y, width, (head-6)*s), title,
		c.Shrink(title, width, gfx.Style{Face: gfx.Display, Color: gfx.Gold, Align: gfx.Center}))
	c.Paragraph(gfx.Box(r.Min.X, r.Min.Y+head*s, width, lines), text, body)
	c.Bar(gfx.Box(r.Min.X, r.Max.Y-gauge*s, width, gauge*s), fraction, gfx.Ember)
}
