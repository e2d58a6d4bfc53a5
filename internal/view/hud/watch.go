package hud

import (
	"gloomcast/internal/gfx"
	"gloomcast/internal/sim"
)

// A Watch is what is shown of a timed attempt, beside the level's clock.
type Watch struct {
	Target   sim.Ticks // the ghost's time, or 0
	Mark     string    // names the last split, if there has been one
	Split    sim.Ticks // its time
	Compared bool      // less the ghost's
	When     sim.Ticks // it was taken
}

// drawWatch draws the clock, the time to beat and the last split from a row down, and returns the row under them.
func (h *HUD) drawWatch(c *gfx.Canvas, w *Watch, left, y int) int {
	if w == nil {
		return y
	}
	const width, pitch = 84, 8
	s := c.Scale
	line := func(label string, value note) {
		c.Wash(gfx.Box(0, y-2*s, left+width*s, pitch*s), gfx.Fade(gfx.Black, 150), 0)
		c.Text(left, y, label, small(gfx.Ash, gfx.Left))
		c.Text(left+38*s, y, value.text, small(value.color, gfx.Left))
		y += pitch * s
	}
	line("Time", note{tenths(c, h.world.Tally.Time), gfx.Gold})
	if w.Target > 0 {
		line("Ghost", note{tenths(c, w.Target), gfx.Bone})
	}
	if w.Mark != "" {
		line(w.Mark, w.split(c))
	}
	return y + 2*s
}

func (w *Watch) split(c *gfx.Canvas) note {
	switch gap := float64(w.Split) / float64(sim.Second); {
	case !w.Compared:
		return note{tenths(c, w.Split), gfx.Bone}
	case gap > 0:
		return note{c.Join("+", c.Decimal(gap, 2)), gfx.Ember}
	default:
		return note{c.Decimal(gap, 2), gfx.Green}
	}
}

// splitCue puts a fresh comparison by the crosshair, since a runner has no time to look at the corner.
func (h *HUD) splitCue(c *gfx.Canvas, w *Watch) Cue {
	const life = 2 * sim.Second
	if w == nil || !w.Compared || h.world.Tally.Time >= w.When+life {
		return Cue{}
	}
	gap := w.split(c)
	return Cue{Text: gap.text, Color: gap.color}
}

func tenths(c *gfx.Canvas, t sim.Ticks) string {
	return c.Join(c.Clock(int(t/sim.Second)), ".", c.Int(int(t%sim.Second*10/sim.Second)))
}
