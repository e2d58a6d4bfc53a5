package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// Walkable reports whether a body can be in a cell of this shape, once any door in it is open or any push-wall gone.
// A body reaches exactly the cells that steps to level.Sides reach: it cannot squeeze between two shut cells that meet
// at a corner. A solid prop shuts its own cell, and no other.
func Walkable(s level.Shape) bool {
	return s == level.Floor || s == level.ExitPad || s == level.Door || s == level.PushWall
}

// Opens reports whether use opens a door for the holder of these keys. A linked door opens only by its switch.
func (k KeyRing) Opens(door level.Cell) bool {
	return door.Link == 0 && (door.Lock == content.NoKey || k[door.Lock])
}

// PushedFrom returns the one cell from which the push-wall in a cell can be pushed. Doors, switches and exits are
// used from any of their four neighbours.
func PushedFrom(l *level.Level, wall level.Point) level.Point {
	return wall.Sub(wall.Toward(l.At(wall).Rest))
}
