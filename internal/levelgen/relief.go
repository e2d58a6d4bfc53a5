package levelgen

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// The heights of what is built.
const (
	parapet  = level.Tile * 3 / 8 // can be shot over
	tower    = 5 * level.Tile
	headroom = level.Tile * 3 / 2 // over a room's highest floor
	airy     = level.Tile * 5 / 2 // a room in which a flier can stay out of reach
	lofty    = 3 * level.Tile

	archLoft    = level.Tile / 4
	passageLoft = level.Tile / 2
	alleyLoft   = level.Tile * 3 / 2

	// A room's own level keeps between these, which leaves space for its pits and galleries within a level's limits.
	lowestRoom  = -5 * level.Tile / 2
	highestRoom = 5 * level.Tile
)

// heightOf returns how tall a room is: a quarter of its lesser width, and enough to stand on its galleries.
func (p *purpose) heightOf(d drawing) level.Height {
	corner := d.corner()
	_, highest := d.span(point{}, corner)
	height := level.Height(min(corner.X, corner.Y, 14)+1)*level.Tile/4 + p.taller
	if p.ceiling == content.Sky { // the walls of a court must leave some sky in view
		height = max(height-level.Tile/2, 2*level.Tile)
	}
	return max(height, highest+headroom)
}

// shape gives a cell of a room's floor its heights.
func (r *room) shape(c level.Cell, d drawing, p point) level.Cell {
	low := rise(d.groundMark(p))
	high := low
	if mark := d.at(p); mark == 'L' || mark == 'B' {
		low, high = d.span(p.Sub(point{X: 1, Y: 1}), p.Add(point{X: 1, Y: 1}))
		c.Floor = content.Planks
	}
	top := r.height
	switch {
	case r.exposed:
		top = max(high, 0) + level.Tile
	case r.ragged:
		const block = 3 // cells that share a height
		top += level.Tile * 3 / 4 * level.Height(newDice(r.grain, int64(p.X/block), int64(p.Y/block)).between(0, 1))
	case c.Outdoors() && r.ceiling != content.Sky: // a light well needs a rim
		top += level.Tile / 2
	}
	c.Elevation, c.Travel, c.Loft = r.base+low, high-low, top-high-level.Tile
	return c
}

// liftLength is the fewest cells of a passage with a lift: one for that, and a landing at each end.
const liftLength = 3

// climbOver returns how far a passage of some length is to rise or fall.
func (d *dice) climbOver(cells int32) level.Height {
	climb := level.Step * level.Height(cells)
	if cells >= liftLength && d.chance(15) {
		climb = 2 * level.Tile
	}
	return climb * level.Height(2*d.between(0, 1)-1)
}

// landing returns where a climb from a floor ends. It goes the other way rather than stray far from the ground.
func landing(from, climb level.Height) level.Height {
	if to := from + climb; to >= -level.Tile && to <= 3*level.Tile {
		return to
	}
	return from - climb
}

// gentle reports whether a passage is long enough to climb by stairs.
func (way passage) gentle() bool {
	return level.StairsFor(max(way.to.floor-way.from.floor, way.from.floor-way.to.floor)) <= count(way.between)
}

// floorAt returns the level of a passage's nth cell, and how far that travels if it is a lift.
func (way passage) floorAt(nth int32) (floor, travel level.Height) {
	from, to, middle := way.from.floor, way.to.floor, count(way.between)/2
	switch {
	case way.gentle():
		return level.Stair(from, to, nth+1, count(way.between)), 0
	case nth < middle:
		return from, 0
	case nth > middle:
		return to, 0
	}
	return min(from, to), max(from-to, to-from)
}

// joins reports whether a body can step between two cells both ways, once every bridge has risen.
func (s *site) joins(p, q point) bool {
	aLow, aHigh := s.Cells[s.Index(p)].Stops()
	bLow, bHigh := s.Cells[s.Index(q)].Stops()
	return aLow <= bHigh+level.Step && bLow <= aHigh+level.Step
}

// flush reports whether two cells are at one level, and stay there.
func (s *site) flush(p, q point) bool {
	a, b := s.At(p), s.At(q)
	return a.Elevation == b.Elevation && !a.Lift() && !b.Lift()
}
