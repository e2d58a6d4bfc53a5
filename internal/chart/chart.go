// Package chart owns the picture of a level from above that its maker sees, in gloomcast map and in the editor: every
// cell and thing, the route, the problems, and a key.
package chart

import (
	"image"

	"gloomcast/internal/kind"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/prove"
	"gloomcast/internal/ui/draw"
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

type chart struct {
	*draw.Canvas
	level  *level.Level
	things []level.Thing // at the difficulty that is shown
	route  []prove.Leg

	origin   image.Point // of the cell 0,0
	cell     int         // pixels on a side
	textures *Textures
	swatches map[kind.Material]*picture.Image // the textures at that size
	figure   func(*draw.Canvas, image.Rectangle, level.Thing) bool
}

// Draw returns the chart of a valid level at one difficulty.
func Draw(l *level.Level, d kind.Difficulty, problems level.Problems) *picture.Image {
	c := &chart{
		Canvas: draw.New(), level: l, route: prove.Route(l, d), swatches: map[kind.Material]*picture.Image{},
		textures: new(Textures), origin: image.Pt(margin+ruler, headline+ruler), cell: cellSize(l),
	}
	for _, t := range l.Things {
		if t.On(d) {
			c.things = append(c.things, t)
		}
	}
	plan := image.Pt(int(l.W), int(l.H)).Mul(c.cell)
	keyCorner := image.Pt(c.origin.X+max(plan.X, leastPlan)+margin, headline+margin/2)
	key := keyColumns(c.keyRows(), c.origin.Y+max(plan.Y, leastPlan)-keyCorner.Y)
	keyPanel := image.Rectangle{Max: keySize(key)}.Add(keyCorner)
	width, foot := keyPanel.Max.X+margin, max(c.origin.Y+plan.Y, keyPanel.Max.Y)+margin

	c.Scale = scale
	frame := picture.New(width, foot+c.problemsHeight(problems, width)+margin/2)
	c.Begin(frame, scale)
	c.Fill(c.Bounds(), draw.Ink)
	c.drawHeadline(d)
	c.drawRulers()
	c.drawCells()
	c.drawPaths()
	c.drawThings()
	c.drawStops()
	c.drawKey(key, keyPanel)
	c.drawProblems(problems, foot)
	return frame
}

func cellSize(l *level.Level) int {
	return min(max(idealPlan/int(max(l.W, l.H)), smallestCell), largestCell) &^ 1
}

func (c *chart) box(p level.Point) image.Rectangle {
	return draw.Box(c.origin.X+int(p.X)*c.cell, c.origin.Y+int(p.Y)*c.cell, c.cell, c.cell)
}

func middle(r image.Rectangle) draw.Vec { return draw.At(draw.Middle(r)) }

func (c *chart) centre(p level.Point) draw.Vec { return middle(c.box(p)) }

func (c *chart) drawHeadline(d kind.Difficulty) {
	l, width := c.level, c.Bounds().Dx()-2*margin
	title := draw.Style{Face: draw.Display, Color: draw.Gold}
	c.Text(margin, margin*3/4, c.Elide(l.Name, width, title), title)
	steps := 0
	for _, leg := range c.route {
		steps += len(leg.Path) - 1
	}
	facts := c.Join(l.Theme.String(), " · ", c.Int(int(l.W)), "×", c.Int(int(l.H)), " · ", d.String(),
		" · exit: ", l.Exit.String(), " · route: ", c.Int(steps), " steps")
	if l.Par > 0 {
		facts = c.Join(facts, " · par ", c.Clock(int(l.Par)))
	}
	c.Text(margin, headline-margin, facts, draw.Style{Color: draw.Ash})
	c.Rule(draw.Box(margin, headline, width, scale), draw.Brass)
}

// drawRulers numbers the columns and rows as a level file counts them.
func (c *chart) drawRulers() {
	every := int32(5)
	if c.cell >= 24 {
		every = 1
	}
	style := func(n int32, align draw.Align) draw.Style {
		if n%5 == 0 {
			return draw.Style{Face: draw.Small, Color: draw.Bone, Align: align}
		}
		return draw.Style{Face: draw.Small, Color: draw.Iron, Align: align}
	}
	for x := int32(0); x < c.level.W; x += every {
		c.Text(int(c.centre(level.Point{X: x}).X), c.origin.Y-ruler/2, c.Int(int(x)), style(x, draw.Center))
	}
	for y := int32(0); y < c.level.H; y += every {
		c.Text(c.origin.X-ruler/4, int(c.centre(level.Point{Y: y}).Y)-5, c.Int(int(y)), style(y, draw.Right))
	}
}

// A problem's text is set in from its number.
const problemIndent, problemGap = 36, 10

func (c *chart) problemsHeight(problems level.Problems, width int) (height int) {
	for _, p := range problems {
		height += c.Measure(problemText(p), width-2*margin-problemIndent, draw.Style{}).Y + problemGap
	}
	return height
}

func problemText(p level.Problem) string { return p.Severity() + ": " + p.Message }

// drawProblems lists the problems under the plan, and marks each on its cell with its letter.
func (c *chart) drawProblems(problems level.Problems, y int) {
	for i, p := range problems {
		color, letter := draw.Blood, string(rune('A'+i%26))
		if p.Warning {
			color = draw.Gold
		}
		c.badge(draw.Around(image.Pt(margin+12, y+7), 24, 24), letter, color)
		text := image.Rect(margin+problemIndent, y, c.Bounds().Dx()-margin, c.Bounds().Dy())
		y += c.Paragraph(text, problemText(p), draw.Style{Color: draw.Shade(color, 120)}) + problemGap
		if p.OnMap {
			box := c.box(p.Cell)
			c.Ring(middle(box), float64(c.cell)*0.85+1, 5, draw.Black)
			c.Ring(middle(box), float64(c.cell)*0.85, 3, color)
			c.badge(draw.Around(box.Min.Sub(image.Pt(4, 4)), 24, 24), letter, color)
		}
	}
}

// badge draws a dark letter on a bright disc.
func (c *chart) badge(r image.Rectangle, text string, color picture.Color) {
	radius := float64(r.Dx()) / 2
	c.Disc(middle(r), radius+1, draw.Black)
	c.Disc(middle(r), radius-0.5, color)
	c.letter(r, text, draw.Black)
}

// letter writes in the middle of a square, as large as suits it.
func (c *chart) letter(r image.Rectangle, text string, color picture.Color) {
	if r.Dy() < 7 {
		return
	}
	style := draw.Style{Color: color, Align: draw.Center, Height: 7, Flat: color == draw.Black}
	if r.Dy() >= 19 && len(text) < 3 {
		style.Height = 14
	}
	at := draw.Middle(r)
	c.Text(at.X, at.Y-style.Height/2, text, style)
}
