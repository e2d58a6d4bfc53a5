package hud

import (
	"image"
	"slices"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// secondsOf rounds up, so that a clock reads 0 only when its time is over.
func secondsOf(t sim.Ticks) int { return int((t + sim.Second - 1) / sim.Second) }

// drawOrders writes the level's goal and the clocks that are running, from a row down, and returns the row under them.
func (h *HUD) drawOrders(c *gfx.Canvas, o *Options, free image.Rectangle, y int) int {
	w := h.world
	if goal := w.Goal(); goal != nil {
		said := o.Objective != nil && o.Objective.Name == goal.Text // by the compass
		switch left, running := w.Due(goal.Link); {
		case running && said:
			y = drawTag(c, free, y, c.Clock(secondsOf(left)), gfx.Style{Color: gfx.Gold})
		case running:
			y = drawTag(c, free, y, c.Join(goal.Text, " - ", c.Clock(secondsOf(left))), small(gfx.Gold, gfx.Center))
		case !said:
			y = drawTag(c, free, y, goal.Text, small(gfx.Gold, gfx.Center))
		}
	}
	if left := w.DoorTime(); left > 0 {
		y = drawTag(c, free, y, c.Join("Door shuts in ", c.Clock(secondsOf(left))), small(gfx.Ember, gfx.Center))
	}
	if left, running := w.Countdown(); running {
		const urgent = 10 // seconds
		color := warn(int32(secondsOf(left)), urgent, gfx.Ember)
		y = drawTag(c, free, y, c.Clock(secondsOf(left)), gfx.Style{Color: color, Face: gfx.Display})
	}
	return h.drawPowers(c, free, y)
}

// drawTag centres words under a row, on a ground that is dimmed for a bright sky, and returns the row under them.
func drawTag(c *gfx.Canvas, free image.Rectangle, y int, text string, st gfx.Style) int {
	st.Align = gfx.Center
	s, size := c.Scale, c.Measure(text, free.Dx(), st)
	label := gfx.Box(gfx.Middle(free).X-size.X/2, y+2*s, size.X, size.Y)
	c.Dim(image.Rect(label.Min.X-2*s, y, label.Max.X+2*s, label.Max.Y), 110)
	c.Paragraph(label, text, st)
	return label.Max.Y + s
}

// tellGoal announces a goal when its turn comes. A prompt that has yet to be spoken keeps its place as the news.
func (h *HUD) tellGoal() {
	goal, news := h.world.Goal(), h.log.news
	if goal != nil && goal != h.goal {
		h.say(gfx.Gold, "Goal: ", goal.Text)
		if news != "" && news == h.log.prompt {
			h.log.news = h.log.prompt
		}
	}
	h.goal = goal
}

func (h *HUD) say(color picture.Color, parts ...string) {
	h.log.post(h.world.Tick, color).say(parts...).done()
}

func (h *HUD) tellAnswer(a *level.Answer) {
	if a.Countdown > 0 {
		h.log.post(h.world.Tick, gfx.Ember).say("Seconds left to escape: ").count(a.Countdown).done()
	}
	if a.Message != "" {
		h.showPrompt(a.Message)
	}
}

// tellSwitch says what a switch has done, if that is to open a door.
func (h *HUD) tellSwitch(at level.Point) {
	w := h.world
	link := w.Level.At(at).Link
	if slices.ContainsFunc(w.Doors, func(d sim.Door) bool { return w.Level.At(d.At).Link == link }) {
		h.say(gfx.Bone, "Somewhere, a door opens")
	}
}

// tellRemote says what opens a door that has no handle.
func (h *HUD) tellRemote(door level.Point) {
	w := h.world
	link := w.Level.At(door).Link
	if slices.ContainsFunc(w.Switches, func(s sim.Switch) bool { return w.Level.At(s.At).Link == link }) {
		h.say(gfx.Ember, refusals[sim.NeedsSwitch])
	} else {
		h.say(gfx.Ember, "Something else opens this door")
	}
}

// signAhead returns the words on the wall that the player's use would touch, or "".
func (h *HUD) signAhead() string {
	w, you := h.world, h.you()
	if len(w.Level.Signs) == 0 {
		return ""
	}
	hit := w.Cast(you.Eye(), you.Angle, sim.UseReach)
	if hit.Surface != sim.OnWall {
		return ""
	}
	return w.Level.SignAt(sim.CellOf(hit.At.Sub(hit.Normal.Scale(fixed.Half))))
}
