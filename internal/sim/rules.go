package sim

import (
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
)

// Steps returns the four steps that a body can take from a cell: east, south, west and north. A body reaches exactly
// the cells that such steps reach, because it cannot squeeze between two shut cells that meet at a corner.
func Steps() [4]level.Point { return [4]level.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} }

// Walkable reports whether a body can be in a cell of this shape, once any door in it is open or any push-wall gone.
func Walkable(s level.Shape) bool {
	return s == level.Floor || s == level.ExitPad || s == level.Door || s == level.PushWall
}

// Obstructs reports whether a thing shuts its cell to bodies at a difficulty. It shuts no other cell.
func Obstructs(t level.Thing, d kind.Difficulty) bool { return t.Kind.Solid() && t.On(d) }

// Opens reports whether use opens a door for the holder of these keys. A linked door opens only by its switch.
func (k KeyRing) Opens(door level.Cell) bool {
	return door.Link == 0 && (door.Lock == kind.NoKey || k[door.Lock])
}

// PushStep returns the step that the push-wall in a cell slides by.
func PushStep(l *level.Level, wall level.Point) level.Point {
	rest := l.At(wall).Rest
	return level.Point{X: min(max(rest.X-wall.X, -1), 1), Y: min(max(rest.Y-wall.Y, -1), 1)}
}

// PushedFrom returns the one cell from which the push-wall in a cell can be pushed. Doors, switches and exits are
// used from any of their four neighbours.
func PushedFrom(l *level.Level, wall level.Point) level.Point {
	step := PushStep(l, wall)
	return level.Point{X: wall.X - step.X, Y: wall.Y - step.Y}
}
