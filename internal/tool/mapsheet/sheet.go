// Package mapsheet owns the picture that gloomcast map writes: a level's plan, with rulers, the route's goals, the
// problems, and a key.
package mapsheet

import (
	"image"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/prove"
	"gloomcast/internal/ui/topdown"
)

// The layout, in pixels.
const (
	scale     = 2 // of text
	margin    = 24
	ruler     = 36 // holds the coordinates
	headline  = 84
	keyWidth  = 330 // of a column
	leastPlan = 640
	idealPlan = 1200

	smallestCell, largestCell = 14, 48
)

type sheet struct{ topdown.Canvas }

// Draw returns the sheet of a valid level at one difficulty.
func Draw(l *level.Level, d content.Difficulty, problems level.Problems) *picture.Image {
	shown := *l
	shown.Things = slices.DeleteFunc(slices.Clone(l.Things), func(t level.Thing) bool { return !t.On(d) })
	plan := topdown.Plan{
		Level: &shown, Route: prove.Route(l, d), Origin: image.Pt(margin+ruler, headline+ruler), Cell: cellSize(l),
	}
	canvas := gfx.New()
	c := sheet{plan.On(canvas)}
	c.Scale = scale
	size := image.Pt(int(l.W), int(l.H)).Mul(c.Cell)
	keyCorner := image.Pt(c.Origin.X+max(size.X, leastPlan)+margin, headline+margin/2)
	key := keyColumns(c.keyRows(), c.Origin.Y+max(size.Y, leastPlan)-keyCorner.Y)
	keyPanel := image.Rectangle{Max: keySize(key)}.Add(keyCorner)
	width, foot := keyPanel.Max.X+margin, max(c.Origin.Y+size.Y, keyPanel.Max.Y)+margin

	frame := picture.New(width, foot+c.problemsHeight(problems, width)+margin/2)
	c.Begin(frame, scale)
	c.Fill(c.Bounds(), gfx.Ink)
	c.drawHeadline(d)
	c.drawRulers()
	plan.Draw(canvas)
	c.drawStops()
	c.drawKey(key, keyPanel)
	c.drawProblems(problems, foot)
	return frame
}

func cellSize(l *level.Level) int {
	return min(max(idealPlan/int(max(l.W, l.H)), smallestCell), largestCell) &^ 1
}

func (c sheet) drawHeadline(d content.Difficulty) {
	l, width := c.Level, c.Bounds().Dx()-2*margin
	title := gfx.Style{Face: gfx.Display, Color: gfx.Gold}
	c.Text(margin, margin*3/4, c.Elide(l.Name, width, title), title)
	steps := 0
	for _, leg := range c.Route {
		steps += len(leg.Path) - 1
	}
	facts := c.Join(l.Theme.String(), " · ", c.Int(int(l.W)), "×", c.Int(int(l.H)), " · ", d.String())
	if l.IsArena() {
		facts = c.Join(facts, " · arena")
	} else {
		facts = c.Join(facts, " · exit: ", l.Exit.String(), " · route: ", c.Int(steps), " steps")
	}
	if l.Par > 0 {
		facts = c.Join(facts, " · par ", c.Clock(int(l.Par)))
	}
	c.Text(margin, headline-margin, facts, gfx.Style{Color: gfx.Ash})
	c.Rule(gfx.Box(margin, headline, width, scale), gfx.Brass)
}

// drawRulers numbers the columns and rows as a level file counts them.
func (c sheet) drawRulers() {
	every := int32(5)
	if c.Cell >= 24 {
		every = 1
	}
	style := func(n int32, align gfx.Align) gfx.Style {
		if n%5 == 0 {
			return gfx.Style{Face: gfx.Small, Color: gfx.Bone, Align: align}
		}
		return gfx.Style{Face: gfx.Small, Color: gfx.Iron, Align: align}
	}
	for x := int32(0); x < c.Level.W; x += every {
		c.Text(int(c.Centre(level.Point{X: x}).X), c.Origin.Y-ruler/2, c.Int(int(x)), style(x, gfx.Center))
	}
	for y := int32(0); y < c.Level.H; y += every {
		c.Text(c.Origin.X-ruler/4, int(c.Centre(level.Point{Y: y}).Y)-5, c.Int(int(y)), style(y, gfx.Right))
	}
}

// A problem's text is set in from its number.
const problemIndent, problemGap = 36, 10

func (c sheet) problemsHeight(problems level.Problems, width int) (height int) {
	for _, p := range problems {
		height += c.Measure(problemText(p), width-2*margin-problemIndent, gfx.Style{}).Y + problemGap
	}
	return height
}

func problemText(p level.Problem) string { return p.Severity() + ": " + p.Message }

// drawProblems lists the problems under the plan, and marks each on its cell with its letter.
func (c sheet) drawProblems(problems level.Problems, y int) {
	for i, p := range problems {
		color, letter := gfx.Blood, string(rune('A'+i%26))
		if p.Warning {
			color = gfx.Gold
		}
		c.Badge(gfx.Around(image.Pt(margin+12, y+7), 24, 24), letter, color)
		text := image.Rect(margin+problemIndent, y, c.Bounds().Dx()-margin, c.Bounds().Dy())
		y += c.Paragraph(text, problemText(p), gfx.Style{Color: gfx.Shade(color, 120)}) + problemGap
		if p.OnMap {
			box := c.CellBox(p.Cell)
			c.Ring(c.Centre(p.Cell), float64(c.Cell)*0.85+1, 5, gfx.Black)
			c.Ring(c.Centre(p.Cell), float64(c.Cell)*0.85, 3, color)
			c.Badge(gfx.Around(box.Min.Sub(image.Pt(4, 4)), 24, 24), letter, color)
		}
	}
}

// drawStops numbers the goals of the route.
func (c sheet) drawStops() {
	for n, leg := range c.Route {
		box := c.CellBox(leg.Goal.Cell)
		c.Badge(gfx.Around(image.Pt(box.Max.X+2, box.Min.Y-2), 20, 20), c.Int(n+1), topdown.LegColor(n))
	}
}
