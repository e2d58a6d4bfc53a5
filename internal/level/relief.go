package level

import "slices"

// A Column is what is solid above and below one cell, for sight and for shots. It is open between Floor and Ceiling,
// and again above Roof to whatever comes from the open air.
type Column struct {
	Floor   Height // a lift's first stop, or the top of a wall that has its own height
	Ceiling Height // under the sky, the top of the walls around
	Roof    Height
	Sky     bool // nothing is over the floor
	Solid   bool // it has no opening under its roof
}

// Relief returns the column of each of the level's cells.
func (l *Level) Relief() []Column {
	columns := slices.Repeat([]Column{{Ceiling: Tile, Roof: Tile}}, len(l.Cells))
	known := make([]bool, len(l.Cells))
	for i, c := range l.Cells {
		if !c.Shape.Fixed() {
			columns[i], known[i] = l.roomColumn(l.Point(int32(i))), true
		}
	}
	l.raiseWalls(columns, known)
	for i, c := range l.Cells {
		if c.Shape.Fixed() {
			columns[i] = wallColumn(c, columns[i])
		}
	}
	return columns
}

// roomColumn carries a roof up to the top of the walls beside it, so that a facade goes on over a doorway.
func (l *Level) roomColumn(p Point) Column {
	c := l.At(p)
	column := Column{Floor: c.Elevation, Ceiling: c.Top(), Roof: c.Top()}
	if column.Sky = c.Overhead() == Limitless; column.Sky {
		return column
	}
	for _, side := range Sides() {
		if beside := l.At(p.Add(side)); beside.Shape.Open() && (beside.Outdoors() || !c.Shape.Open()) {
			column.Roof = max(column.Roof, beside.Top())
		}
	}
	column.Sky = c.Outdoors() && column.Roof == column.Ceiling // a gate in a low wall has no lintel
	return column
}

// raiseWalls gives each wall the highest floor, ceiling and roof beside it: of the rooms at its sides, or else of those
// at its corners, or else of the walls that are nearer to one.
func (l *Level) raiseWalls(columns []Column, known []bool) {
	sides, corners := Sides(), [...]Point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
	gather := func(i int32, steps [4]Point) (found bool) {
		for _, step := range steps {
			if p := l.Point(i).Add(step); l.Inside(p) && known[l.Index(p)] {
				columns[i], found = highest(columns[i], columns[l.Index(p)], found), true
			}
		}
		return found
	}
	var wave, next []int32
	for i := range int32(len(l.Cells)) {
		if !known[i] && (gather(i, sides) || gather(i, corners)) {
			wave = append(wave, i)
		}
	}
	queued := slices.Clone(known)
	for _, i := range wave {
		queued[i] = true
	}
	for ; len(wave) > 0; wave, next = next, wave[:0] {
		for _, i := range wave {
			known[i] = true
			for _, side := range sides {
				if p := l.Point(i).Add(side); l.Inside(p) && !queued[l.Index(p)] {
					queued[l.Index(p)], next = true, append(next, l.Index(p))
				}
			}
		}
		for _, i := range next {
			gather(i, sides)
		}
	}
}

// highest returns the higher of each part of two columns, or just the second if there is no first.
func highest(a, b Column, both bool) Column {
	if !both {
		return b
	}
	return Column{Floor: max(a.Floor, b.Floor), Ceiling: max(a.Ceiling, b.Ceiling), Roof: max(a.Roof, b.Roof), Sky: a.Sky || b.Sky}
}

// wallColumn returns the column of a fixed cell, given the highest of what is beside it.
func wallColumn(c Cell, beside Column) Column {
	top := beside.Floor + c.Rise
	switch {
	case c.Rise == 0:
		return Column{Floor: beside.Floor, Ceiling: beside.Floor, Roof: beside.Roof, Solid: true}
	case beside.Sky:
		return Column{Floor: top, Ceiling: max(top, beside.Ceiling), Roof: max(top, beside.Ceiling), Sky: true}
	case top >= beside.Ceiling:
		return Column{Floor: beside.Floor, Ceiling: beside.Floor, Roof: max(top, beside.Roof), Solid: true}
	}
	return Column{Floor: top, Ceiling: beside.Ceiling, Roof: beside.Roof}
}
