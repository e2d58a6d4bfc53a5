package workbench

import (
	"fmt"
	"image"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/prove"
	"gloomcast/internal/ui/menu"
)

// A judgement is the verdict on one state of the level.
type judgement struct {
	editor.Verdict
	level      *level.Level
	difficulty content.Difficulty
	summary    string
	next       int // the problem to go to
}

// follow judges a level, unless that has been done, and reports whether it did.
func (j *judgement) follow(l *level.Level, d content.Difficulty) bool {
	if j.level == l && j.difficulty == d {
		return false
	}
	*j = judgement{Verdict: editor.Judge(l, d), level: l, difficulty: d}
	j.summary = summarise(j.Verdict)
	return true
}

// routeOf returns the route, if it is that of this state of the level.
func (j *judgement) routeOf(l *level.Level) []prove.Leg {
	if j.level != l {
		return nil
	}
	return j.Route
}

func summarise(v editor.Verdict) string {
	steps := 0
	for _, leg := range v.Route {
		steps += len(leg.Path) - 1
	}
	text := "Cannot be won"
	if v.Winnable() {
		text = fmt.Sprintf("Can be won in %d steps", steps)
	}
	switch len(v.Problems) {
	case 0:
		return text
	case 1:
		return text + ". " + menu.Capital(v.Problems[0].Message)
	}
	return fmt.Sprintf("%s (%d notes). %s", text, len(v.Problems), menu.Capital(v.Problems[0].Message))
}

// draw draws the proof's last word, in the colour of a traffic light.
func (j *judgement) draw(c *gfx.Canvas, r image.Rectangle, over bool) {
	u := c.Scale
	color, opacity := gfx.Green, uint8(44)
	if len(j.Problems) > 0 {
		color = problemColor(j.Problems[0])
	}
	if over {
		opacity = 80
	}
	c.Wash(r, gfx.Fade(color, opacity), gfx.Fade(color, opacity/4))
	if sign := centre(cutLeft(&r, 18*u)); len(j.Problems) > 0 {
		palette.DrawSign(c, sign, "!", color)
	} else {
		c.Disc(sign, 5.5*float64(u), color)
		tick.draw(c, sign, float64(7*u), gfx.Black)
	}
	style := gfx.Style{Color: gfx.Shade(color, 170), Excerpt: true} // of the list that it leads to
	cutRight(&r, 2*u)
	height := min(c.Measure(j.summary, r.Dx(), style).Y, r.Dy()-r.Dy()%c.LineHeight(style))
	c.Paragraph(gfx.Box(r.Min.X, gfx.Middle(r).Y-height/2+u, r.Dx(), height), j.summary, style)
}

var tick = icon{"15 38 91"}

func problemColor(p level.Problem) picture.Color {
	if p.Warning {
		return gfx.Gold
	}
	return gfx.Blood
}
