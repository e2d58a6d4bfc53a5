package editor

import (
	"errors"
	"fmt"
	"slices"

	"gloomcast/internal/level"
)

var (
	errNeedsWall = errors.New("that changes plain walls; use it on one")
	errOnLift    = errors.New("a lift must be left clear; put that beside it")
	errLiftStops = errors.New("a lift follows the floors beside it; Select it to set its stops")
	errFloorEnds = fmt.Errorf("floors go from %v to %v", level.MinElevation, level.MaxElevation)
	errRoomEnds  = fmt.Errorf("a room is from %v to %v tiles high", level.Tile, level.MaxHeight)
	errWallEnds  = fmt.Errorf("a wall is from %v to %v tiles high", level.Height(1), level.MaxHeight)
)

// raise moves the floor, the ceiling or the top of the wall at p, as far as it can go.
func raise(l *level.Level, p level.Point, layer Layer, by level.Height) error {
	c := &l.Cells[l.Index(p)]
	was, atEnd := *c, errWallEnds
	switch {
	case layer == WallTops && c.Shape != level.Wall:
		return errNeedsWall
	case layer == WallTops:
		c.Rise = max(1, min(wallHeight(l, p)+by, level.MaxHeight))
	case !c.Shape.Open():
		return errNeedsFloor
	case layer == Ceilings:
		setTop(c, c.Top()+by)
		atEnd = errRoomEnds
	case c.Lift():
		return errLiftStops
	default:
		setFloor(c, c.Elevation+by)
		atEnd = errFloorEnds
	}
	if *c == was {
		return atEnd
	}
	return nil
}

// setFloor gives a cell a floor that stays still, and leaves its ceiling where it is while there is room.
func setFloor(c *level.Cell, to level.Height) {
	top := c.Top()
	c.Elevation, c.Travel = max(level.MinElevation, min(to, level.MaxElevation)), 0
	setTop(c, top)
}

// setTop puts a cell's ceiling as near to a level as its floor allows.
func setTop(c *level.Cell, top level.Height) {
	c.Loft = max(0, min(c.Loft+top-c.Top(), level.MaxHeight-level.Tile))
}

// wallHeight returns how far the wall at p stands above the highest floor beside it.
func wallHeight(l *level.Level, p level.Point) level.Height {
	if rise := l.At(p).Rise; rise != 0 {
		return rise
	}
	if s, found := surroundings(l, p); found {
		return s.top - s.high
	}
	return level.Tile
}

// A surround is the lowest and the highest floor beside some cells, and the highest ceiling.
type surround struct{ low, high, top level.Height }

// surroundings measures the floors beside some cells, looking through doors. Lifts do not count.
func surroundings(l *level.Level, cells ...level.Point) (s surround, found bool) {
	s = surround{low: level.MaxElevation, high: level.MinElevation, top: level.MinElevation}
	own := map[level.Point]bool{}
	for _, p := range cells {
		own[p] = true
	}
	for _, p := range cells {
		for _, side := range level.Sides() {
			if c, ok := landing(l, p.Add(side), side); ok && !own[p.Add(side)] {
				s, found = surround{min(s.low, c.Elevation), max(s.high, c.Elevation), max(s.top, c.Top())}, true
			}
		}
	}
	return s, found
}

// landing returns the still floor that a body going one way comes to at p, or beyond the door that is there.
func landing(l *level.Level, p, way level.Point) (c level.Cell, found bool) {
	if c = l.At(p); c.Shape == level.Door {
		c = l.At(p.Add(way))
	}
	return c, c.Shape.Open() && !c.Lift()
}

// followers notes the doors, panes, secret walls and lifts that stand where the floors beside them put them. It returns
// what makes them do so again once those floors have moved. One that its maker has set otherwise stays as it is.
func followers(l *level.Level) (follow func()) {
	var fittings []level.Point
	var lifts [][]level.Point
	known := map[level.Point]bool{}
	for i, c := range l.Cells {
		switch p := l.Point(int32(i)); {
		case c.Lift() && !known[p]:
			cells := liftAround(l, p)
			for _, q := range cells {
				known[q] = true
			}
			low, high := c.Stops()
			if s, _ := surroundings(l, cells...); s.low == low && s.high == high {
				lifts = append(lifts, cells)
			}
		case !c.Shape.Open() && !c.Shape.Fixed():
			if s, _ := surroundings(l, p); s.high == c.Elevation {
				fittings = append(fittings, p)
			}
		}
	}
	return func() {
		for _, p := range fittings {
			if s, found := surroundings(l, p); found && !l.At(p).Shape.Open() {
				l.Cells[l.Index(p)].Elevation = s.high
			}
		}
		for _, cells := range lifts {
			fitLift(l, slices.DeleteFunc(cells, func(p level.Point) bool { return !l.At(p).Lift() }))
		}
	}
}

// SetHeights returns an edit that changes the heights of one cell, and mends what rested on them.
func SetHeights(p level.Point, change func(*level.Cell)) Edit {
	return func(l *level.Level) error {
		follow, open := followers(l), l.At(p).Shape.Open()
		if change(&l.Cells[l.Index(p)]); open {
			follow()
		}
		mend(l, []level.Point{p})
		return nil
	}
}
