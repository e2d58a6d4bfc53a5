package hud

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/prove"
)

// drawStanding writes the score, the enemies left and the exit's state in the top left corner, and returns the row
// under them.
func (h *HUD) drawStanding(c *gfx.Canvas, o *Options, free image.Rectangle) int {
	w, s := h.world, c.Scale
	r := readings{kills: w.Tally.Kills, enemies: w.Tally.Enemies, scale: s, inset: [2]int{free.Min.X}}
	r.Score = h.you().Score
	switch goal := o.Objective; {
	case !w.ExitOpen():
		r.exit = note{"Sealed", gfx.Blood}
	case goal != nil && (goal.Task == prove.FetchKey || goal.Task == prove.ThrowSwitch):
		r.exit = note{"Locked", gfx.Ember}
	default:
		r.exit = note{"Open", gfx.Green}
	}
	if o.Style == Compact { // the score waits for the tally
		r.Score = 0
		h.standing.draw(c, gfx.Box(0, free.Min.Y-2*s, free.Min.X+rosterWidth*s, 10*s), r, paintEnemiesLeft)
		return free.Min.Y + 10*s
	}
	h.standing.draw(c, gfx.Box(0, free.Min.Y-2*s, free.Min.X+84*s, 28*s), r, paintStanding)
	return free.Min.Y + 30*s
}

// A note is a word or a number, in its colour.
type note struct {
	text  string
	color picture.Color
}

func paintStanding(c *gfx.Canvas, r *readings) {
	s, x, y := c.Scale, r.inset[0], 3*c.Scale
	c.Wash(c.Bounds(), gfx.Fade(gfx.Black, 150), 0)
	line := func(label string, value note) {
		c.Text(x, y, label, small(gfx.Ash, gfx.Left))
		c.Text(x+38*s, y, value.text, small(value.color, gfx.Left))
		y += 8 * s
	}
	line("Score", note{c.Thousands(int(r.Score)), gfx.Gold})
	line("Enemies", note{c.Int(int(r.enemies - r.kills)), gfx.Bone})
	line("Exit", r.exit)
}

func paintEnemiesLeft(c *gfx.Canvas, r *readings) {
	c.Wash(c.Bounds(), gfx.Fade(gfx.Black, 150), 0)
	c.Text(r.inset[0], 3*c.Scale, "Enemies", small(gfx.Ash, gfx.Left))
	c.Text(r.inset[0]+38*c.Scale, 3*c.Scale, c.Int(int(r.enemies-r.kills)), small(gfx.Bone, gfx.Left))
}

// drawCompass points along the route to the objective, and returns the row under it.
func (h *HUD) drawCompass(c *gfx.Canvas, o *Options, free image.Rectangle) int {
	goal, s := o.Objective, c.Scale
	if goal == nil || goal.Task == prove.NoTask {
		return free.Min.Y
	}
	unit, color := float64(s), gfx.Gold
	if o.Style == Tactical {
		color = phosphor
	}
	if goal.Key != 0 {
		color = gfx.KeyColor(goal.Key)
	}
	x, angle := gfx.Middle(free).X, up+bearing(h.you(), o.Turn, goal.Heading)
	centre := gfx.At(image.Pt(x, free.Min.Y+8*s))
	if c.Disc(centre, 8*unit, gfx.Fade(gfx.Black, 150)); o.Style != Compact {
		c.Ring(centre, 8*unit, unit*0.75, gfx.Fade(color, 150))
	}
	c.Arrowhead(centre, angle, 5.5*unit, color)
	return drawTag(c, free, free.Min.Y+17*s, goal.Name, small(gfx.Bone, gfx.Center))
}

// drawBoss draws the health of a boss that is awake, with a notch between its phases, and returns the row under it.
func (h *HUD) drawBoss(c *gfx.Canvas, free image.Rectangle, y int) int {
	boss, s := h.world.Boss(), c.Scale
	if boss == nil {
		return y
	}
	width := min(free.Dx(), 200*s)
	bar := gfx.Box(gfx.Middle(free).X-width/2, y+11*s, width, 6*s)
	c.Label(gfx.Box(free.Min.X, y, free.Dx(), 9*s), boss.Kind.Title, gfx.Style{Align: gfx.Center})
	c.Outline(bar.Inset(-s), s, gfx.Brass)
	drawGauge(c, bar, boss.Health, h.boss.trail, boss.FullHealth(), gfx.Blood)
	for i, phases := 1, len(boss.Kind.Breed.Phases); i < phases; i++ {
		c.Fill(gfx.Box(bar.Min.X+width*i/phases, bar.Min.Y, s, bar.Dy()), gfx.Brass)
	}
	return bar.Max.Y + 4*s
}
