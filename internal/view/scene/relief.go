package scene

import (
	"math"
	"slices"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// A relief is the heights of a level, which are those that stop shots, and what its steps and lintels are built of.
type relief struct {
	level   *level.Level
	columns []level.Column
	rooms   []content.Material // by cell, the commonest wall of the room that it is in

	flat    bool
	open    bool         // some of it is under the sky
	lookout level.Height // the highest that an eye can be
	skyline int          // how many tiles high the walls round its open air are, on average
}

func newRelief(l *level.Level) relief {
	r := relief{level: l, columns: l.Relief(), rooms: roomWalls(l), flat: l.Flat(), lookout: level.MinElevation}
	var outside, walls float64
	for _, c := range l.Cells {
		if !hasFlats(c) {
			continue
		}
		_, floor := c.Stops()
		r.lookout = max(r.lookout, floor+level.BodyHeight+level.Tile/2) // on another's head
		if outdoors(c) {
			outside, walls = outside+1, walls+(level.Tile+c.Loft).Float()
		}
	}
	if r.open = outside > 0; r.open {
		r.skyline = int(math.Round(walls / outside))
	}
	return r
}

// roomWalls returns, for each cell, the commonest wall round the floor that it is joined to without a door.
func roomWalls(l *level.Level) []content.Material {
	usual := level.PaletteOf(l.Theme).Walls[0]
	walls, seen := slices.Repeat([]content.Material{usual}, len(l.Cells)), make([]bool, len(l.Cells))
	var room []int32
	for first := range int32(len(l.Cells)) {
		if seen[first] || !l.Cells[first].Shape.Open() {
			continue
		}
		var count [content.NumMaterials]int
		commonest := usual
		room, seen[first] = append(room[:0], first), true
		for i := 0; i < len(room); i++ {
			for _, side := range level.Sides() {
				p := l.Point(room[i]).Add(side)
				if c := l.At(p); c.Shape.Open() && !seen[l.Index(p)] {
					room, seen[l.Index(p)] = append(room, l.Index(p)), true
				} else if m := surface.Under(c.Material); bearsWeight(c) {
					if count[m]++; count[m] > count[commonest] {
						commonest = m
					}
				}
			}
		}
		for _, i := range room {
			walls[i] = commonest
		}
	}
	return walls
}

// bearsWeight reports whether a cell is a wall that a lintel or a step could be made of.
func bearsWeight(c level.Cell) bool { return c.Shape == level.Wall && c.Material != content.Waterfall }

// masonry returns the material of a wall, or of the lintel and roof of any other cell.
func (r *relief) masonry(p level.Point) content.Material {
	if m := faceMaterial(r.level, p); r.level.At(p).Shape != level.Void && m.Use() == content.ForWall {
		return m
	}
	for _, side := range level.Sides() {
		if c := r.level.At(p.Add(side)); bearsWeight(c) {
			return surface.Under(c.Material)
		}
	}
	return r.rooms[r.level.Index(p)]
}

func (r *relief) column(p level.Point) level.Column {
	if !r.level.Inside(p) {
		return level.Column{Solid: true}
	}
	return r.columns[r.level.Index(p)]
}

// cover reports whether a cell is a wall that can be seen over.
func (r *relief) cover(p level.Point) bool { return r.level.At(p).Shape.Fixed() && !r.column(p).Solid }

// top returns the height of the highest thing in a cell.
func (r *relief) top(p level.Point) level.Height {
	if c := r.column(p); c.Sky {
		return c.Floor
	}
	return r.column(p).Roof
}

// lowestFloor returns the height that the walls round a cell stand on.
func (r *relief) lowestFloor(p level.Point) level.Height {
	return r.column(p).Floor + min(r.level.At(p).Travel, 0)
}

// roofLook returns what the top of a cell wears, or the zero look if no eye is ever above it.
func (r *relief) roofLook(p level.Point) look {
	c := r.column(p)
	if r.cover(p) || !r.flat && r.open && !c.Sky && c.Roof < r.lookout {
		return look{material: surface.Under(r.masonry(p)), part: surface.Roof}
	}
	return look{}
}

// ceilingOver returns what is over a wall that can be seen over: the highest ceiling near it.
func (r *relief) ceilingOver(p level.Point) look {
	if r.column(p).Sky {
		return look{}
	}
	ceiling := level.PaletteOf(r.level.Theme).Ceiling
	for i := range int32(9) {
		near := p.Add(level.Point{X: i%3 - 1, Y: i/3 - 1})
		if c := r.level.At(near); hasFlats(c) && !outdoors(c) && r.column(near).Ceiling == r.column(p).Ceiling {
			ceiling = c.Ceiling
		}
	}
	return bareLook(ceiling, p)
}

func cellAt(x, y float64) level.Point {
	return level.Point{X: int32(math.Floor(x)), Y: int32(math.Floor(y))}
}

// floor returns the height of the floor at a place, as of the last tick.
func (s *Scene) floor(x, y float64) float64 {
	if p := cellAt(x, y); s.world.Level.Inside(p) {
		return s.world.FloorAt(p).Float()
	}
	return level.MinElevation.Float()
}

// eyeHeight is how far an eye is above its feet.
const eyeHeight = float64(sim.EyeHeight) / float64(fixed.One)

// eyeLevel returns the point where someone who stood at a place would have their eyes.
func (s *Scene) eyeLevel(x, y float64) point { return point{x, y, s.floor(x, y) + eyeHeight} }
