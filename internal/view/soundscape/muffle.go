package soundscape

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// muffle returns how much stands on the straight line from a sound to the player, from 0 to nearly 1. The sound's own
// cell does not count, because a door, a switch or a bullet's mark is heard from its face.
func (s *Scape) muffle(source fixed.Vec) float32 {
	const (
		stride   = fixed.One / 4
		thickest = 0.85 // some sound always finds a way round
	)
	way := s.you().Pos.Sub(source)
	step := way.Resize(stride)
	open, at, last := float32(1), source, sim.CellOf(source)
	for range way.Len() / stride {
		at = at.Add(step)
		if cell := sim.CellOf(at); cell != last {
			open *= 1 - s.stops(cell)
			last = cell
		}
	}
	return thickest * (1 - open)
}

// stops returns the share of a sound that a cell keeps out.
func (s *Scape) stops(p level.Point) float32 {
	const wall, door, window = 0.6, 0.5, 0.35
	covers := func(block sim.PushWall) bool { return sim.CellOf(block.Pos) == p }
	switch cell := s.world.Level.At(p); {
	case cell.Shape == level.Door:
		return door * float32((fixed.One - s.world.DoorAt(p).Open).Float())
	case cell.Rise != 0 && cell.Rise < level.Tile: // it is heard over
		return 0
	case cell.Material == content.Window:
		return window
	case cell.Shape.Fixed() || s.world.Blocked(p) && slices.ContainsFunc(s.world.PushWalls, covers):
		return wall
	}
	return 0
}
