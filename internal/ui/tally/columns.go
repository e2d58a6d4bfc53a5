package tally

import (
	"image"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/livery"
)

// A Column is one player's part of the result of a game together.
type Column struct {
	Seat  sim.Seat
	Name  string
	Score int32
	sim.PlayerTally
}

// A line is one row of the columns. The best in it is gilded, unless it counts misfortunes.
type line struct {
	label      string
	of         func(*Column) int32
	misfortune bool
}

var (
	friendsLines = []line{
		{label: "Kills", of: func(c *Column) int32 { return c.Kills }},
		{label: "Secrets", of: func(c *Column) int32 { return c.Secrets }},
		{label: "Treasure", of: func(c *Column) int32 { return c.Treasure }},
		{label: "Helped up", of: func(c *Column) int32 { return c.Helps }},
		{label: "Falls", of: func(c *Column) int32 { return c.Deaths }, misfortune: true},
		{label: "Score", of: func(c *Column) int32 { return c.Score }},
	}
	rivalsLines = []line{
		{label: "Kills", of: func(c *Column) int32 { return c.Frags + c.Suicides }},
		{label: "Deaths", of: func(c *Column) int32 { return c.Deaths }, misfortune: true},
		{label: "Accidents", of: func(c *Column) int32 { return c.Suicides }, misfortune: true},
		{label: "Score", of: func(c *Column) int32 { return c.Frags }},
	}
)

func (s *Sheet) lines() []line {
	if s.Rivals {
		return rivalsLines
	}
	return friendsLines
}

// drawColumns draws the sheet of a game together: what the players did between them, and then a column each.
func (s *Sheet) drawColumns(c *gfx.Canvas, area image.Rectangle, age time.Duration, title string, banner gfx.Style) {
	const widest, narrowest, margin, labels, head, foot, roomiest, tightest = 310, 250, 8, 52, 72, 6, 15, 9
	lines := s.lines()
	defer c.Rescale(c.Rescale(c.ScaleFor(area, narrowest, head+foot+4+tightest*len(lines))))
	u := c.Scale
	pitch := max(tightest*u, min(roomiest*u, (area.Dy()-(head+foot+4)*u)/len(lines)))
	panel := gfx.Around(gfx.Middle(area), min(widest*u, area.Dx()-6*u), (head+foot)*u+pitch*len(lines))
	row := func(y, height int) image.Rectangle {
		return gfx.Box(panel.Min.X+margin*u, panel.Min.Y+y, panel.Dx()-2*margin*u, height)
	}
	cell := func(row image.Rectangle, i int) image.Rectangle {
		width := (row.Dx() - labels*u) / len(s.Columns)
		return gfx.Box(row.Min.X+labels*u+i*width, row.Min.Y, width-u, row.Dy())
	}
	c.Panel(panel)
	c.Label(row(4*u, 22*u), title, c.Shrink(title, row(0, 0).Dx(), banner))
	c.Label(row(26*u, 11*u), s.Heading, gfx.Style{Color: gfx.Ash, Align: gfx.Center, Excerpt: true})
	c.Label(row(38*u, 9*u), s.totals(c), gfx.Style{Face: gfx.Small, Align: gfx.Center})
	c.Rule(row(49*u, u), gfx.Brass)
	for i, column := range s.Columns {
		livery.Draw(c, column.Seat, gfx.At(gfx.Middle(cell(row(53*u, 9*u), i))), 3.6*float64(u))
		c.Label(cell(row(63*u, 8*u), i), column.Name, gfx.Style{Color: livery.Color(column.Seat), Face: gfx.Small, Align: gfx.Center})
	}
	counted, _ := s.Counted(age)
	for n, l := range lines {
		box, share := row(head*u+n*pitch, pitch), max(0, min(1, counted-float64(n)))
		c.Fill(box, gfx.Fade(gfx.White, uint8(12*(1-n%2))))
		c.Label(gfx.Box(box.Min.X+2*u, box.Min.Y, labels*u, pitch), l.label, gfx.Style{Color: gfx.Ash})
		for i := 0; share > 0 && i < len(s.Columns); i++ {
			value, st := l.of(&s.Columns[i]), gfx.Style{Align: gfx.Center}
			if share == 1 && !l.misfortune && value > 0 && value == s.most(l) {
				st.Color = gfx.Gold
			}
			c.Label(cell(box, i), c.Thousands(int(float64(value)*share)), st)
		}
	}
}

func (s *Sheet) most(l line) (most int32) {
	for i := range s.Columns {
		most = max(most, l.of(&s.Columns[i]))
	}
	return most
}

// totals says in a line what was done of all that the level holds, and how long it took.
func (s *Sheet) totals(c *gfx.Canvas) string {
	t := &s.Tally
	clock := c.Join("Time ", c.Clock(int(t.Time/sim.Second)))
	if s.Rivals {
		return clock
	}
	return c.Join("Kills ", c.Int(int(t.Kills)), "/", c.Int(int(t.Enemies)),
		"   Secrets ", c.Int(int(t.Secrets)), "/", c.Int(int(t.AllSecrets)), "   ", clock)
}
