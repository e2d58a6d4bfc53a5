package hud

import (
	"image"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
)

// drawPowers names each power that is acting, over a gauge of its time, from a row down. It returns the row under them.
func (h *HUD) drawPowers(c *gfx.Canvas, free image.Rectangle, y int) int {
	const gaugeWidth, gaugeHeight = 56, 4
	for power := range content.NumPowers {
		if left := h.you().Powers[power]; left > 0 {
			s, color := c.Scale, picture.Hex(power.Color())
			y = drawTag(c, free, y, power.Title(), small(color, gfx.Center))
			c.Bar(gfx.Box(gfx.Middle(free).X-gaugeWidth*s/2, y, gaugeWidth*s, gaugeHeight*s), float64(left)/float64(power.Lasts()), color)
			y += (gaugeHeight + 1) * s
		}
	}
	return y
}
