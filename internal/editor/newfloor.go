package editor

import (
	"slices"

	"gloomcast/internal/level"
)

// levelNewFloor gives heights to cells that have just become floor. Each takes those of the nearest floor that it joins.
// What joins none is a new room: it is level with the rooms behind its walls, and has a loft.
func levelNewFloor(l *level.Level, cells []level.Point, loft level.Height) {
	waiting := marked(l, cells)
	waits := func(p level.Point) bool { return l.Inside(p) && waiting[l.Index(p)] }
	settled := func(p level.Point) bool { return !waits(p) && l.At(p).Shape.Open() && !l.At(p).Lift() }
	for wave := cells; len(wave) > 0; {
		var reached []level.Point
		for _, p := range wave {
			if beside := cellsBeside(l, settled, p); len(beside) > 0 {
				c, model := &l.Cells[l.Index(p)], commonest(beside)
				c.Elevation, c.Loft, reached = model.Elevation, model.Loft, append(reached, p)
			}
		}
		for _, p := range reached {
			waiting[l.Index(p)] = false
		}
		wave = nil
		for _, p := range reached {
			for _, side := range level.Sides() {
				if waits(p.Add(side)) {
					wave = append(wave, p.Add(side))
				}
			}
		}
		slices.SortFunc(wave, func(p, q level.Point) int { return int(l.Index(p) - l.Index(q)) })
		wave = slices.Compact(wave)
	}
	room := slices.DeleteFunc(slices.Clone(cells), func(p level.Point) bool { return !waits(p) })
	facesFloor := func(p level.Point) bool { return !waits(p) && len(cellsBeside(l, settled, p)) > 0 }
	elevation := commonest(cellsBeside(l, facesFloor, room...)).Elevation
	for _, p := range room {
		c := &l.Cells[l.Index(p)]
		c.Elevation, c.Loft = elevation, loft
	}
}

// heighten gives a loft to cells that are all of one level room of one storey. A room that is drawn right over a smaller
// one is as new as any, though its floor has taken that one's heights.
func heighten(l *level.Level, cells []level.Point, loft level.Height) {
	inside := marked(l, cells)
	runsOn := func(p level.Point) bool { return l.At(p).Shape == level.Floor && !inside[l.Index(p)] }
	shaped := func(p level.Point) bool {
		c := l.At(p)
		return c.Shape != level.Floor || c.Loft != 0 || c.Lift() || c.Elevation != l.At(cells[0]).Elevation
	}
	if len(cellsBeside(l, runsOn, cells...)) > 0 || slices.ContainsFunc(cells, shaped) {
		return
	}
	for _, p := range cells {
		l.Cells[l.Index(p)].Loft = loft
	}
}

// cellsBeside returns the cells that suit, at the sides of some others.
func cellsBeside(l *level.Level, suits func(level.Point) bool, cells ...level.Point) (found []level.Cell) {
	for _, p := range cells {
		for _, side := range level.Sides() {
			if suits(p.Add(side)) {
				found = append(found, l.At(p.Add(side)))
			}
		}
	}
	return found
}

// commonest returns a cell at the elevation that most of them have, the higher on a tie; of those, the tallest.
func commonest(cells []level.Cell) (best level.Cell) {
	if len(cells) == 1 {
		return cells[0]
	}
	votes := map[level.Height]int{}
	for _, c := range cells {
		votes[c.Elevation]++
	}
	for i, c := range cells {
		lead := votes[c.Elevation] - votes[best.Elevation]
		if i == 0 || lead > 0 || lead == 0 && (c.Elevation > best.Elevation || c.Elevation == best.Elevation && c.Loft > best.Loft) {
			best = c
		}
	}
	return best
}

// roomLoft returns what a new room between two corners has over one storey. It goes by the shorter side, so a corridor
// is low however long it is.
func roomLoft(a, b level.Point) level.Height {
	switch width := 1 + min(max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)); {
	case width >= 14:
		return 3 * level.Tile
	case width >= 10:
		return 2 * level.Tile
	case width >= 8:
		return level.Tile
	case width >= 6:
		return level.Tile / 2
	}
	return 0
}
