package sim

import (
	"math"
	"slices"

	"gloomcast/internal/level"
)

// A block that stops is the only thing in the rules that shuts a way for good. The two rules here keep it harmless, and
// package prove rests on them: a player can always walk back to the start, and can always get to every living enemy.

// shutsIn reports whether a block that stopped in a cell would leave any living player with no way back to the start.
//
// The way must be there as things stand. One that needs another key or another push may turn out not to be one, and
// so may one that another block is crossing.
func (w *World) shutsIn(wall *PushWall, end level.Point) bool {
	for i := range w.Players {
		if p := &w.Players[i]; p.Alive() && w.cutsOff(p, wall, end) {
			return true
		}
	}
	return false
}

func (w *World) cutsOff(p *Player, wall *PushWall, end level.Point) bool {
	home := w.Level.Start
	if !w.canWalkTo(p, home, func(_ int32, block *PushWall) bool { return block == nil || block.Moving() }) {
		home = PushedFrom(w.Level, wall.At) // they were put here, as in a play-test, and never had a way, or have dropped
		if !w.flat && !w.canWalkTo(p, home, func(int32, *PushWall) bool { return true }) {
			return false // they have dropped again since the push, and are out of this wall's reach
		}
	}
	shut := w.index(end)
	return !w.canWalkTo(p, home, func(cell int32, block *PushWall) bool {
		return cell != shut && (block == nil || block == wall)
	})
}

// canWalkTo reports whether a player, with the keys in hand, can get to a cell by way of those that are allowed.
func (w *World) canWalkTo(p *Player, goal level.Point, allowed func(cell int32, block *PushWall) bool) bool {
	held := w.openers(false)
	w.flood(CellOf(p.Pos), everywhere, func(from, cell int32) bool {
		return w.yields(cell, &held) && w.joins(from, cell) && allowed(cell, w.blockOn(cell))
	})
	return w.search.reached(w.index(goal))
}

// entomb kills the enemies that a block has walled in. Any other block that has yet to settle counts as a way to them,
// since it will do the same in its turn.
func (w *World) entomb(wall *PushWall) {
	all := w.openers(true)
	inTime := func(from, cell int32) bool {
		block := w.blockOn(cell)
		return w.yields(cell, &all) && w.joins(from, cell) && (block == nil || block.Motion != Settled)
	}
	w.search.begin()
	for i := range w.Players {
		if p := &w.Players[i]; p.Alive() || w.Outcome == Died {
			w.floodOn(CellOf(p.Pos), everywhere, inTime)
		}
	}
	beside := func(step int32) bool { return w.search.reached(w.index(CellOf(wall.Pos)) + step) }
	if steps := w.steps(); !w.flat && !slices.ContainsFunc(steps[:], beside) { // everybody has dropped away from here
		w.floodOn(PushedFrom(w.Level, wall.At), everywhere, inTime)
	}
	for _, cell := range w.floodOn(CellOf(wall.Pos), everywhere, inTime) {
		w.enemiesIn(cell, func(who Actor, e *Enemy) { w.hurt(who, blow{e.Health, ByWallingIn, Nobody, wall.Pos}) })
	}
}

// An openers is a set of keys and of links.
type openers struct {
	keys  KeyRing
	links [math.MaxUint8 + 1]bool
}

// openers returns the keys that have been taken and the links that have been thrown, and if asked those still to be.
func (w *World) openers(toCome bool) openers {
	o := openers{keys: w.Keys}
	for _, s := range w.Switches {
		if s.On || toCome {
			o.links[w.Level.At(s.At).Link] = true
		}
	}
	for i := 0; toCome && i < len(w.Items); i++ {
		o.keys[w.Items[i].Kind.Key] = true
	}
	return o
}

// yields reports whether a cell, blocks aside, lets by someone who has these openers.
func (w *World) yields(cell int32, o *openers) bool {
	t := &w.tiles[cell]
	if t.shape != level.Door {
		return Walkable(t.shape) && t.prop == 0
	}
	door := w.Level.At(w.point(cell))
	return o.keys.Opens(door) || door.Link != 0 && o.links[door.Link]
}

// blockOn returns the push-wall that covers any of a cell, or nil.
func (w *World) blockOn(cell int32) *PushWall {
	if n := w.tiles[cell].block; n != 0 {
		return &w.PushWalls[n-1]
	}
	return nil
}
