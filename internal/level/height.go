package level

import (
	"math"
	"strconv"
)

// A Height is a distance up or down, in eighths of a tile.
type Height int16

// The measures of height, and its limits.
const (
	Tile Height = 8

	Step       = Tile / 4     // the most that a body climbs
	BodyHeight = Tile * 3 / 4 // the room that it needs between floor and ceiling

	MinElevation = -4 * Tile
	MaxElevation = 8 * Tile
	MaxHeight    = 8 * Tile // of a room, or of a wall that has its own

	// Limitless is the ceiling of a cell that is open to the sky.
	Limitless Height = math.MaxInt16 / 8
)

// Float returns the height in tiles. It is for drawing and for text.
func (h Height) Float() float64 { return float64(h) / float64(Tile) }

// String returns the height in tiles, as a level's file has it.
func (h Height) String() string { return strconv.FormatFloat(h.Float(), 'f', -1, 64) }

// Lift reports whether the cell's floor travels.
func (c Cell) Lift() bool { return c.Travel != 0 }

// Stops returns the lowest and highest that the cell's floor ever is. They differ only for a lift.
func (c Cell) Stops() (low, high Height) {
	return c.Elevation + min(c.Travel, 0), c.Elevation + max(c.Travel, 0)
}

// Top returns the level of the cell's ceiling or, under the sky, of the top of the walls around it.
func (c Cell) Top() Height {
	_, high := c.Stops()
	return high + Tile + c.Loft
}

// Overhead returns the level of the lowest thing over the cell's floor.
func (c Cell) Overhead() Height {
	if c.Outdoors() && c.Shape.Open() {
		return Limitless
	}
	return c.Top()
}

// Flat reports whether the cell is as it would be in a level of one storey.
func (c Cell) Flat() bool { return c.Elevation == 0 && c.Loft == 0 && c.Travel == 0 && c.Rise == 0 }

// A Footing is the floor and ceiling of a cell, as far as they decide who gets in.
type Footing struct{ Low, High, Overhead Height }

// Footing returns what decides whether a body can step into the cell or out of it, as the level begins.
func (c Cell) Footing() Footing {
	if c.MovesOnce() {
		return c.FootingAt(c.Elevation)
	}
	low, high := c.Stops()
	return Footing{low, high, c.Overhead()}
}

// FootingAt returns the footing of a floor that moves once, when it is at one of its stops.
func (c Cell) FootingAt(stop Height) Footing { return Footing{stop, stop, c.Overhead()} }

// LeadsTo reports whether heights let a body go from one cell to the next, if need be after waiting for a lift.
// The rules, the enemies' paths, the guide and the proof all go by it. A body reaches exactly the cells that such steps
// to [Sides] reach: it cannot leap a gap or cut a corner.
func (from Footing) LeadsTo(to Footing) bool { return !from.Beneath(to) && from.Clears(to) }

// Beneath reports whether the next floor is too high to step up to.
func (from Footing) Beneath(to Footing) bool { return to.Low > from.High+Step }

// Clears reports whether there is room for a body between the higher floor and the lower ceiling.
func (from Footing) Clears(to Footing) bool {
	return min(from.Overhead, to.Overhead)-max(from.Low, to.Low) >= BodyHeight
}

// Joins reports whether a body can go to the next cell and come back.
func (from Footing) Joins(to Footing) bool { return from.LeadsTo(to) && to.LeadsTo(from) }

// Flat reports whether the level is all of one storey.
func (l *Level) Flat() bool {
	for i := range l.Cells {
		if !l.Cells[i].Flat() {
			return false
		}
	}
	return true
}

// height reads a field that is given in tiles. Floors and heights have the same upper limit.
func (t *table) height(key string, least Height) (Height, bool) {
	const most = min(MaxElevation, MaxHeight)
	if !t.has(key) {
		return 0, false
	}
	t.needsFormat2(key)
	tiles, isNumber := t.decimal(key)
	eighths := tiles * float64(Tile)
	switch {
	case !isNumber || !(tiles >= least.Float() && tiles <= most.Float()):
		t.fail(key, "%s must be a number of tiles from %v to %v, without quotes", key, least, most)
	case eighths != math.Floor(eighths):
		t.fail(key, "%s goes in steps of 0.125; write %v or %v", key, Height(math.Floor(eighths)), Height(math.Ceil(eighths)))
	default:
		return Height(eighths), true
	}
	return 0, false
}
