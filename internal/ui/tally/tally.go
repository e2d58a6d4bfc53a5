// Package tally owns the sheet that follows a level: its figures counted up one by one, with a star for each that is perfect.
package tally

import (
	"cmp"
	"image"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// A Sheet is the result of a level.
type Sheet struct {
	Won     bool
	Heading string // names the level, or what killed the player
	Tally   sim.Tally
	Score   int32
	Praise  string // shown once the counting is over
	Outrun  bool   // a ghost was quicker, so that is not all good news

	// These are set in a game together.
	Columns []Column
	Rivals  bool   // it was a deathmatch
	Verdict string // takes the place of the usual title
}

// A row is one figure. Its goal is 0 where there is none to reach.
type row struct {
	label       string
	value, goal int32
	unit        unit
}

type unit uint8

const (
	things unit = iota
	seconds
	points
)

const maxRows = 5

// rows appends the sheet's figures. A level with no secrets or treasure gets no row for them.
func (s *Sheet) rows(all []row) []row {
	t := &s.Tally
	all = append(all, row{label: "Kills", value: t.Kills, goal: t.Enemies})
	if s.Won && t.AllSecrets > 0 {
		all = append(all, row{label: "Secrets", value: t.Secrets, goal: t.AllSecrets})
	}
	if s.Won && t.Treasures > 0 {
		all = append(all, row{label: "Treasure", value: t.Treasure, goal: t.Treasures})
	}
	clock := row{label: "Time", value: int32(t.Time / sim.Second), unit: seconds}
	if s.Won {
		clock.goal = int32(t.Par / sim.Second)
	}
	return append(all, clock, row{label: "Score", value: s.Score, unit: points})
}

// The sheet fades in, and then after a win each row counts up in turn.
const (
	fadeTime  = 400 * time.Millisecond
	countTime = 450 * time.Millisecond
)

// Counted returns how many rows have been counted at an age, with the fraction of the next, and how many there are.
func (s *Sheet) Counted(age time.Duration) (counted float64, rows int) {
	var store [maxRows]row
	rows = len(s.rows(store[:0]))
	if s.Columns != nil {
		rows = len(s.lines())
	}
	if !s.Won {
		return float64(rows), rows
	}
	return max(0, min(float64(rows), (age-fadeTime).Seconds()/countTime.Seconds())), rows
}

// Draw draws the sheet as it is at an age, in the middle of an area.
func (s *Sheet) Draw(c *gfx.Canvas, area image.Rectangle, age time.Duration) {
	const widest, narrowest, foot, margin, roomiest, tightest = 270, 170, 16, 10, 19, 10
	title, color := "Level complete", gfx.Gold
	if !s.Won {
		title, color, age = "You died", gfx.Blood, age-fadeTime // the fall is seen first
	}
	c.Dim(c.Bounds(), uint8(110*max(0, min(1, age.Seconds()/fadeTime.Seconds()))))
	if age < fadeTime/2 {
		return
	}
	banner := gfx.Style{Face: gfx.Display, Color: color, Align: gfx.Center}
	if s.Columns != nil {
		s.drawColumns(c, area, age, cmp.Or(s.Verdict, title), banner)
		return
	}
	var store [maxRows]row
	rows, head := s.rows(store[:0]), 44
	if c.Width(s.Heading, gfx.Style{}) > min(widest*c.Scale, area.Dx())-3*margin*c.Scale {
		head += 11 // for a second line
	}
	defer c.Rescale(c.Rescale(c.ScaleFor(area, narrowest, head+foot+4+tightest*len(rows))))
	u := c.Scale
	pitch := max(tightest*u, min(roomiest*u, (area.Dy()-(head+foot+4)*u)/len(rows)))
	panel := gfx.Around(gfx.Middle(area), min(widest*u, area.Dx()-6*u), (head+foot)*u+pitch*len(rows))
	line := func(y, height int) image.Rectangle {
		return gfx.Box(panel.Min.X+margin*u, panel.Min.Y+y, panel.Dx()-2*margin*u, height)
	}
	c.Panel(panel)
	c.Label(line(4*u, 22*u), title, c.Shrink(title, line(0, 0).Dx(), banner))
	c.Label(line(26*u, (head-33)*u), s.Heading, gfx.Style{Color: gfx.Ash, Align: gfx.Center})
	c.Rule(line((head-4)*u, u), gfx.Brass)
	counted, _ := s.Counted(age)
	for i, r := range rows {
		r.draw(c, line(head*u+i*pitch, pitch), max(0, min(1, counted-float64(i))))
	}
	if int(counted) == len(rows) {
		style := gfx.Style{Color: gfx.Green, Align: gfx.Center}
		if s.Outrun {
			style.Color = gfx.Ember
		}
		c.Label(line(panel.Dy()-foot*u, (foot-3)*u), s.Praise, style)
	}
}

// draw draws a row of which a share has been counted: its label, a gauge, and its figure.
func (r row) draw(c *gfx.Canvas, box image.Rectangle, share float64) {
	u, shown := c.Scale, int(float64(r.value)*share)
	if share == 0 {
		c.Label(box, r.label, gfx.Style{Color: gfx.Iron})
		return
	}
	figure, perfect := c.Join(c.Int(shown), " / ", c.Int(int(r.goal))), r.value >= r.goal
	switch {
	case r.unit == points:
		figure = c.Thousands(shown)
	case r.unit == seconds && r.goal == 0:
		figure = c.Clock(shown)
	case r.unit == seconds:
		figure, perfect = c.Join(c.Clock(shown), " / par ", c.Clock(int(r.goal))), r.value <= r.goal
	}
	color := gfx.Bone
	if perfect && r.goal > 0 && share == 1 {
		figure, color = c.Join("★ ", figure), gfx.Gold
	}
	c.Label(box, r.label, gfx.Style{})
	c.Label(box, figure, gfx.Style{Color: color, Align: gfx.Right})
	if r.unit == things && r.goal > 0 {
		gauge := image.Rect(box.Min.X+52*u, gfx.Middle(box).Y-3*u, box.Max.X-64*u, gfx.Middle(box).Y+3*u)
		c.Bar(gauge, float64(shown)/float64(r.goal), gaugeColor(color))
	}
}

func gaugeColor(figure picture.Color) picture.Color {
	if figure == gfx.Gold {
		return figure
	}
	return gfx.Ember
}
