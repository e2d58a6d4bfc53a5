package level

// A flight is a straight run of stairs, and the floors at its two ends.
type flight struct {
	first, way Point
	steps      int32
	from, to   Cell
}

// StairsFor returns how many cells of stairs a climb takes.
func StairsFor(climb Height) int32 { return int32((climb+Step-1)/Step) - 1 }

// Stair returns the level of step n, from 1, of some that are spaced evenly between two levels.
func Stair(from, to Height, n, steps int32) Height {
	if from > to { // so that a flight is the same whichever way it is drawn
		from, to, n = to, from, steps+1-n
	}
	return from + Height((int32(to-from)*n+(steps+1)/2)/(steps+1))
}

// layStairs spaces each flight evenly between the floors at its ends. Where stairs could run either way, they take the
// longer.
func (r *reader) layStairs(entries []*entry) {
	l := r.level
	isStairs := func(p Point) bool { return l.Inside(p) && entries[l.Index(p)].role == stairsRole }
	flights := map[Point]*flight{}
	for i := range entries {
		for _, way := range [...]Point{{1, 0}, {0, 1}} {
			if p := l.Point(int32(i)); isStairs(p) && !isStairs(p.Sub(way)) {
				l.flightFrom(p, way, isStairs).claim(flights)
			}
		}
	}
	for i, e := range entries {
		if p := l.Point(int32(i)); e.role == stairsRole {
			r.layStep(p, flights[p], e.paint.hasLoft)
		}
	}
}

func (l *Level) flightFrom(first, way Point, isStairs func(Point) bool) *flight {
	f := &flight{first: first, way: way}
	end := first
	for ; isStairs(end); end = end.Add(way) {
		f.steps++
	}
	f.from, f.to = l.landing(first.Sub(way), Point{}.Sub(way)), l.landing(end, way)
	return f
}

// landing returns the floor that stairs come to at p, looking through a door.
func (l *Level) landing(p, way Point) Cell {
	if l.At(p).Shape == Door {
		p = p.Add(way)
	}
	return l.At(p)
}

// claim takes the flight's cells from any shorter one, if it leads anywhere.
func (f *flight) claim(flights map[Point]*flight) {
	if !f.from.Shape.Open() || !f.to.Shape.Open() || f.from.Elevation == f.to.Elevation {
		return
	}
	for p, n := f.first, int32(0); n < f.steps; p, n = p.Add(f.way), n+1 {
		if other := flights[p]; other == nil || other.steps < f.steps {
			flights[p] = f
		}
	}
}

func (r *reader) layStep(p Point, f *flight, hasHeight bool) {
	if f == nil {
		r.failCell(p, "these stairs lead nowhere; draw them in a straight line between two floors of different elevations")
		return
	}
	climb := max(f.to.Elevation-f.from.Elevation, f.from.Elevation-f.to.Elevation)
	if needed := StairsFor(climb); f.steps < needed && p == f.first {
		r.failCell(p, "these stairs climb %v, which takes %d cells, and they have %d; make them longer", climb, needed, f.steps)
	}
	along := p.Sub(f.first)
	between := func(a, b Height) Height { return Stair(a, b, along.X+along.Y+1, f.steps) }
	c := &r.level.Cells[r.level.Index(p)]
	if c.Elevation = between(f.from.Elevation, f.to.Elevation); !hasHeight {
		c.Loft = min(max(between(f.from.Top(), f.to.Top())-c.Elevation, Tile), MaxHeight) - Tile
	}
}

// fitLifts gives each lift its travel. One that is given no height is as tall as the rooms beside it.
func (r *reader) fitLifts(entries []*entry) {
	l := r.level
	for i, e := range entries {
		if e.role != liftRole || !e.hasStop {
			continue
		}
		c, p := &l.Cells[i], l.Point(int32(i))
		if c.Travel = e.stop - c.Elevation; c.Travel == 0 {
			r.failCell(p, "this lift starts at %v and goes to the same; give it another elevation or another to", e.stop)
		}
		if !e.paint.hasLoft {
			c.Loft = 0
			for _, side := range Sides() {
				if q := p.Add(side); l.At(q).Shape.Open() && entries[l.Index(q)].role != liftRole {
					c.Loft = min(c.Loft+max(l.At(q).Top()-c.Top(), 0), MaxHeight-Tile)
				}
			}
		}
	}
}
