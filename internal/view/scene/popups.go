package scene

import (
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
)

// A popup is a score that rises from where it was won.
type popup struct {
	at    point
	score int32
	born  ticks
}

// popups holds the latest ones. Each new one takes the place of the oldest.
type popups struct {
	all  [8]popup
	next int
}

func (ps *popups) add(at point, score int32, now ticks) {
	if score > 0 {
		ps.all[ps.next] = popup{at: at, score: score, born: now}
		ps.next = (ps.next + 1) % len(ps.all)
	}
}

func (ps *popups) draw(dst *picture.Image, p *shot, r *raycast.Renderer, c *gfx.Canvas) {
	c.Begin(dst, gfx.Scale(p.w, p.lines, 100))
	for _, pop := range ps.all {
		progress := (p.now - pop.born) / second
		if pop.score == 0 || progress >= 1 {
			continue
		}
		if x, y, seen := r.Project(pop.at.x, pop.at.y, pop.at.z); seen {
			rise := int(18 * float64(c.Scale) * progress * (2 - progress))
			color := gfx.Fade(gfx.Gold, uint8(255*clamp(3-3*progress)))
			c.Text(x, y-rise, c.Join("+", c.Int(int(pop.score))), gfx.Style{Color: color, Align: gfx.Center})
		}
	}
}
