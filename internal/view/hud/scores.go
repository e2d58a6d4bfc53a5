package hud

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/livery"
)

// Ranking appends the players who have been in a level, those with the most kills of rivals first.
func Ranking(w *sim.World, ranked []*sim.Player) []*sim.Player {
	for i := range w.Players {
		if p := &w.Players[i]; p.Joined() {
			ranked = append(ranked, p)
			for at := len(ranked) - 1; at > 0 && ranked[at-1].Tally.Frags < p.Tally.Frags; at-- {
				ranked[at-1], ranked[at] = p, ranked[at-1]
			}
		}
	}
	return ranked
}

// DrawScores draws a deathmatch's scoreboard in the middle of an area.
func DrawScores(c *gfx.Canvas, area image.Rectangle, w *sim.World, names *Names) {
	const width, pitch, margin, column = 170, 13, 7, 36
	var store [sim.MaxSeats]*sim.Player
	ranked := Ranking(w, store[:0])
	height := (len(ranked)+1)*pitch + 2*margin
	defer c.Rescale(c.Rescale(c.ScaleFor(area, width, height)))
	s := c.Scale
	panel := gfx.Around(gfx.Middle(area), min(width*s, area.Dx()), height*s)
	c.Panel(panel)
	row := panel.Inset(margin * s)
	row.Max.Y = row.Min.Y + pitch*s
	write := func(name, score, deaths string, st gfx.Style) {
		c.Label(image.Rect(row.Min.X+11*s, row.Min.Y, row.Max.X-2*column*s, row.Max.Y), name, st)
		st.Align = gfx.Right
		c.Label(gfx.Box(row.Max.X-2*column*s, row.Min.Y, column*s, row.Dy()), score, st)
		c.Label(gfx.Box(row.Max.X-column*s, row.Min.Y, column*s, row.Dy()), deaths, st)
		row = row.Add(image.Pt(0, row.Dy()))
	}
	clock := c.Clock(int(w.Tally.Time / sim.Second))
	if left, limited := w.TimeLeft(); limited {
		clock = c.Join(c.Clock(secondsOf(left)), " left")
	}
	write(clock, "Score", "Deaths", small(gfx.Ash, gfx.Left))
	for _, p := range ranked {
		livery.Draw(c, p.Seat, gfx.At(image.Pt(row.Min.X+4*s, gfx.Middle(row).Y)), 3.5*float64(s))
		write(NameOf(names, p.Seat), c.Int(int(p.Tally.Frags)), c.Int(int(p.Tally.Deaths)), gfx.Style{Color: livery.Color(p.Seat)})
	}
}
