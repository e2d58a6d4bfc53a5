package editor

import (
	"fmt"

	"gloomcast/internal/level"
)

// A flight is one way in which stairs could run through a rectangle.
type flight struct {
	first, way level.Point // a cell of its first step, and the way to the next
	steps      int32
	from, to   []level.Cell // the floors beyond its ends
}

// layStairs makes stairs of the rectangle between two corners. They are spaced evenly between the floors at their ends
// if those differ, and otherwise climb from the first corner.
func layStairs(l *level.Level, first, last level.Point) error {
	first, last = Clamp(l, first), Clamp(l, last)
	cells := rectangle(l, first, last, false)
	f, across := newFlight(l, cells, first, last, level.Point{X: 1}), newFlight(l, cells, first, last, level.Point{Y: 1})
	if across.steps > f.steps {
		f, across = across, f
	}
	if !f.fits() && across.fits() {
		f = across
	}
	if f.climb() != 0 && !f.fits() {
		return fmt.Errorf("these stairs climb %v, which takes %d cells; drag them longer", f.climb(), f.needs())
	}
	foot, head := l.At(first).Elevation, commonest(f.to).Elevation
	if len(f.from) > 0 {
		foot = commonest(f.from).Elevation
	}
	if f.climb() == 0 {
		head = foot + level.Step*level.Height(f.steps+1)
	}
	follow := followers(l)
	if err := pave(l, cells); err != nil {
		return err
	}
	for _, p := range cells {
		setFloor(&l.Cells[l.Index(p)], level.Stair(foot, head, f.stepAt(p)+1, f.steps))
	}
	follow()
	mend(l, cells)
	return nil
}

func newFlight(l *level.Level, cells []level.Point, first, last, axis level.Point) flight {
	f := flight{first: first, way: axis}
	back := level.Point{}.Sub(axis)
	if f.stepAt(last) < 0 {
		f.way, back = back, f.way
	}
	f.steps = f.stepAt(last) + 1
	for _, p := range cells {
		if c, found := landing(l, p.Add(back), back); found && f.stepAt(p) == 0 {
			f.from = append(f.from, c)
		}
		if c, found := landing(l, p.Add(f.way), f.way); found && f.stepAt(p) == f.steps-1 {
			f.to = append(f.to, c)
		}
	}
	return f
}

// stepAt returns which step a cell is part of, from 0.
func (f flight) stepAt(p level.Point) int32 {
	along := p.Sub(f.first)
	return along.X*f.way.X + along.Y*f.way.Y
}

// climb returns how far apart the floors at the ends are, or 0 if an end has none.
func (f flight) climb() level.Height {
	if len(f.from) == 0 || len(f.to) == 0 {
		return 0
	}
	rise := commonest(f.to).Elevation - commonest(f.from).Elevation
	return max(rise, -rise)
}

func (f flight) needs() int32 { return level.StairsFor(f.climb()) }

// fits reports whether the flight joins two floors by steps that a body can climb.
func (f flight) fits() bool { return f.climb() != 0 && f.steps >= f.needs() }
