package editor

import (
	"errors"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// Blank returns one room with a start and an exit, and space around it for more.
func Blank(theme content.Theme) *level.Level {
	l := level.New(theme, 32, 24)
	l.Start = level.Point{X: 13, Y: 12}
	room := rectangle(l, level.Point{X: 12, Y: 10}, level.Point{X: 18, Y: 14}, false)
	for _, p := range room {
		l.Set(p, level.Cell{Shape: level.Floor})
	}
	mend(l, room)
	l.Set(level.Point{X: 19, Y: 12}, level.Cell{Shape: level.ExitSwitch})
	l.Settle()
	return l
}

// Resize returns an edit that gives the map a size, and moves all that is on it by a step. What falls off is lost.
func Resize(w, h int32, step level.Point) Edit {
	return func(l *level.Level) error {
		old := *l
		l.W, l.H, l.Cells, l.Start = w, h, make([]level.Cell, w*h), l.Start.Add(step)
		var border []level.Point
		for i := range l.Cells {
			p := l.Point(int32(i))
			if l.Cells[i] = old.At(p.Sub(step)); l.Cells[i].Shape == level.PushWall {
				l.Cells[i].Rest = l.Cells[i].Rest.Add(step)
			}
			if l.Cells[i].Shape.Open() && onEdge(l, p) {
				border = append(border, p)
			}
		}
		shift(l, step)
		if mend(l, border); l.At(l.Start).Shape != level.Floor {
			return errors.New("the start would fall off the map")
		}
		return nil
	}
}

func shift(l *level.Level, step level.Point) {
	for i := range l.Things {
		t := &l.Things[i]
		t.At = t.At.Add(step)
		for n := range t.Patrol {
			t.Patrol[n] = t.Patrol[n].Add(step)
		}
	}
	for i := range l.Lights {
		l.Lights[i].At = l.Lights[i].At.Add(step)
	}
	for i := range l.Triggers {
		t := &l.Triggers[i]
		t.From, t.To = movedArea(l, t.From, t.To, step)
	}
	l.Triggers = slices.DeleteFunc(l.Triggers, func(t level.Trigger) bool { return t.After == 0 && !t.Covers(t.From) })
	for i := range l.Cells {
		l.Cells[i].Destination = l.Cells[i].Destination.Add(step)
	}
	for i := range l.Signs {
		l.Signs[i].At = l.Signs[i].At.Add(step)
	}
	for i := range l.Regions {
		zone := &l.Regions[i]
		zone.From, zone.To = zone.From.Add(step), zone.To.Add(step)
	}
	for i := range l.Prompts {
		p := &l.Prompts[i]
		p.From, p.To = movedArea(l, p.From, p.To, step)
	}
	l.Prompts = slices.DeleteFunc(l.Prompts, func(p level.Prompt) bool { return p.From.X > p.To.X || p.From.Y > p.To.Y })
}

// movedArea returns the corners of what stays on the map of a rectangle that is moved. They cross if nothing does.
func movedArea(l *level.Level, from, to, step level.Point) (level.Point, level.Point) {
	from, to = from.Add(step), to.Add(step)
	return level.Point{X: max(0, from.X), Y: max(0, from.Y)}, level.Point{X: min(l.W-1, to.X), Y: min(l.H-1, to.Y)}
}

// Retheme gives a level a theme. What was built with the old theme's usual materials takes the new one's.
func Retheme(l *level.Level, theme content.Theme) {
	becomes := counterparts(l.Theme, theme)
	for i := range l.Cells {
		becomes.swap(&l.Cells[i])
	}
	for i := range l.Regions {
		zone := &l.Regions[i]
		zone.Floor, zone.Ceiling = becomes[zone.Floor], becomes[zone.Ceiling]
	}
	l.Theme = theme
}

// Rethemed returns the brush that paints under one theme what this one did under another.
func (b Brush) Rethemed(from, to content.Theme) Brush {
	counterparts(from, to).swap(&b.Cell)
	return b
}

// A swapping says what each material becomes.
type swapping [content.NumMaterials]content.Material

func counterparts(from, to content.Theme) *swapping {
	usual := func(t content.Theme) []content.Material {
		p := level.PaletteOf(t)
		return append(p.Walls[:], p.Door, p.Floor, p.Trim, p.Yard, p.Harmful, p.Ceiling)
	}
	var becomes swapping
	for m := range becomes {
		becomes[m] = content.Material(m)
	}
	next := usual(to)
	for i, m := range usual(from) {
		becomes[m] = next[i]
	}
	return &becomes
}

func (s *swapping) swap(c *level.Cell) {
	c.Material, c.Floor, c.Ceiling = s[c.Material], s[c.Floor], s[c.Ceiling]
}
