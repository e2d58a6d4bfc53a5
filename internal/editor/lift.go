package editor

import (
	"errors"
	"slices"

	"gloomcast/internal/level"
)

var errNoLedge = errors.New("a lift joins two floors; raise or lower one, and put the lift against its edge")

// placeLift makes one lift of some cells and of any lift that they touch.
func placeLift(l *level.Level, cells []level.Point) error {
	if slices.Contains(cells, l.Start) {
		return errOnStart
	}
	cells = spread(l, cells, func(p level.Point) bool { return l.At(p).Lift() })
	var link level.Link
	for _, p := range cells {
		if c := l.At(p); c.Lift() {
			link = max(link, c.Link)
		}
	}
	if err := pave(l, cells); err != nil {
		return err
	}
	if !fitLift(l, cells) {
		return errNoLedge
	}
	for _, p := range cells {
		c := &l.Cells[l.Index(p)]
		c.Link, c.Teleports = link, false
	}
	mend(l, cells)
	return nil
}

// pave makes plain floor of the cells that are not.
func pave(l *level.Level, cells []level.Point) error {
	if len(cells) == 0 {
		return errOffMap
	}
	var fresh []level.Point
	for _, p := range cells {
		if !l.At(p).Shape.Open() {
			fresh = append(fresh, p)
		}
		if err := (Brush{Cell: level.Cell{Shape: level.Floor}}).build(l, p); err != nil {
			return err
		}
	}
	levelNewFloor(l, fresh, 0)
	return nil
}

// fitLift makes some cells travel between the lowest and highest floors beside them, and reports whether those differ.
func fitLift(l *level.Level, cells []level.Point) bool {
	s, _ := surroundings(l, cells...)
	if s.low >= s.high {
		return false
	}
	first, other := s.low, s.high
	if slices.ContainsFunc(cells, func(p level.Point) bool { return l.At(p).Travel < 0 }) {
		first, other = other, first
	}
	for _, p := range cells {
		c := &l.Cells[l.Index(p)]
		if c.Elevation != first || c.Travel != other-first {
			c.Elevation, c.Travel = first, other-first
			setTop(c, s.top)
		}
	}
	return true
}

// liftAround returns the cells of the lift at p.
func liftAround(l *level.Level, p level.Point) []level.Point {
	return spread(l, []level.Point{p}, func(q level.Point) bool { return l.At(q).Lift() })
}

// SetLift returns an edit that gives the whole lift at p its stops, of which it starts at the first.
func SetLift(p level.Point, first, other level.Height) Edit {
	return func(l *level.Level) error {
		for _, q := range liftAround(l, p) {
			c := &l.Cells[l.Index(q)]
			c.Elevation, c.Travel = first, other-first
		}
		return nil
	}
}
