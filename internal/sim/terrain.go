package sim

import (
	"slices"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// The measures of a body.
const (
	EyeHeight  = fixed.Half // which is also where its shots leave from
	BodyHeight = fixed.Length(level.BodyHeight) * eighth
	StepHeight = fixed.Length(level.Step) * eighth

	eighth = fixed.One / fixed.Length(level.Tile)
)

// Altitude returns one of a level's heights as a length.
func Altitude(h level.Height) fixed.Length { return fixed.Length(h) * eighth }

// A Spot is a place and a height.
type Spot struct {
	fixed.Vec
	Z fixed.Length
}

// Eye returns where a body sees and shoots from.
func (b *Body) Eye() Spot { return Spot{b.Pos, b.Z + EyeHeight} }

// A terrain is the heights of a level's tiles. It never changes, so copies of a world share it.
type terrain struct {
	flat    bool // so that the rules of height have nothing to do
	reacts  bool // as level.Level.Reacts has it
	columns []column
}

type column struct {
	level.Column
	footing level.Footing
	lift    int32 // its place in World.Lifts, from 1
	start   bool  // players come into a deathmatch here
	once    bool  // that lift makes one journey, so footing holds only until then
}

func (w *World) layTerrain() {
	l := w.Level
	border := column{Column: level.Column{Roof: level.MinElevation, Solid: true}}
	w.terrain = &terrain{flat: l.Flat(), reacts: l.Reacts(), columns: slices.Repeat([]column{border}, len(w.tiles))}
	for i, c := range l.Relief() {
		w.columns[w.index(l.Point(int32(i)))] = column{Column: c, footing: l.Cells[i].Footing(), once: l.Cells[i].MovesOnce()}
	}
	for start := range l.Starts {
		w.columns[w.index(start)].start = true
	}
	w.layLifts()
}

// floor returns where a tile's floor is now.
func (w *World) floor(cell int32) fixed.Length {
	c := &w.columns[cell]
	if c.lift != 0 {
		return w.Lifts[c.lift-1].Z
	}
	return Altitude(c.Floor)
}

// overhead returns the height of the lowest thing over a tile that a body can be in.
func (w *World) overhead(cell int32) fixed.Length { return Altitude(w.columns[cell].footing.Overhead) }

// FloorAt returns where a cell's floor is now.
func (w *World) FloorAt(p level.Point) fixed.Length { return w.floor(w.index(p)) }

// EyeAt returns the eye of someone who stands at a place.
func (w *World) EyeAt(at fixed.Vec) Spot { return Spot{at, w.FloorAt(CellOf(at)) + EyeHeight} }

// Rest returns the height at which an item or a corpse lies. On the edge between two steps, it is on the upper one.
func (w *World) Rest(at fixed.Vec) fixed.Length {
	const radius = fixed.One / 8
	own := w.FloorAt(CellOf(at))
	rest := own
	w.under(at, radius, func(cell int32) {
		if floor := w.floor(cell); floor <= own+StepHeight {
			rest = max(rest, floor)
		}
	})
	return rest
}

// under visits the tiles with a floor that any part of a round body is over.
func (w *World) under(at fixed.Vec, radius fixed.Length, visit func(cell int32)) {
	for y := (at.Y - radius).Floor(); y <= (at.Y + radius).Floor(); y++ {
		for x := (at.X - radius).Floor(); x <= (at.X + radius).Floor(); x++ {
			if cell := w.index(level.Point{X: x, Y: y}); Walkable(w.tiles[cell].shape) && touchesSquare(fixed.Centre(x, y), at, radius) {
				visit(cell)
			}
		}
	}
}

// headroom returns the highest floor under a round body, and the lowest ceiling over it.
func (w *World) headroom(at fixed.Vec, radius fixed.Length) (floor, ceiling fixed.Length) {
	floor, ceiling = w.FloorAt(CellOf(at)), Altitude(level.Limitless)
	w.under(at, radius, func(cell int32) {
		floor, ceiling = max(floor, w.floor(cell)), min(ceiling, w.overhead(cell))
	})
	return floor, ceiling
}

// Even reports whether two cells are so nearly level, as the lifts now stand, that a body can step either way.
func (w *World) Even(a, b level.Point) bool { return w.even(w.index(a), w.index(b)) }

func (w *World) even(a, b int32) bool {
	return w.flat || (w.floor(a)-w.floor(b)).Abs() <= StepHeight && w.clears(a, b)
}

// clears reports whether there is now room for a body between the higher floor of two tiles and their lower ceiling.
func (w *World) clears(a, b int32) bool {
	return min(w.overhead(a), w.overhead(b))-max(w.floor(a), w.floor(b)) >= BodyHeight
}

// joins reports whether heights let a body go between two tiles either way, given time for any lift.
func (w *World) joins(a, b int32) bool {
	return w.flat || w.footing(a).Joins(w.footing(b))
}

// Footing returns a cell's footing as things stand: a floor that moves once is at the stop that it is at or bound for.
func (w *World) Footing(p level.Point) level.Footing { return w.footing(w.index(p)) }

func (w *World) footing(cell int32) level.Footing {
	c := &w.columns[cell]
	if !c.once {
		return c.footing
	}
	stop := level.Height(w.Lifts[c.lift-1].Goal / eighth)
	return level.Footing{Low: stop, High: stop, Overhead: c.footing.Overhead}
}
