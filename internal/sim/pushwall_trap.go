package sim

import (
	"math"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A block that stops is the only thing in the rules that shuts a way for good. The two rules here keep it harmless, and
// package prove rests on them: a player can always walk back to the start or a landing, which are the places that a
// level is proved from, and can always get to every living enemy.

// Landing reports whether a cell is the far end of a way that leads only one way.
func Landing(l *level.Level, p level.Point) bool {
	here, sides := l.At(p), level.Sides()
	return Walkable(here.Shape) && slices.ContainsFunc(sides[:], func(side level.Point) bool {
		from := l.At(p.Add(side))
		return Walkable(from.Shape) && from.Footing().LeadsTo(here.Footing()) && !here.Footing().LeadsTo(from.Footing())
	})
}

// shutsIn reports whether a block that stopped in a cell would leave any living player with no way back.
//
// The way must be there as things stand. One that needs another key or another push may turn out not to be one, and
// so may one that another block is crossing.
func (w *World) shutsIn(wall *PushWall, end level.Point) bool {
	for i := range w.Players {
		if p := &w.Players[i]; p.Presence == Here && (p.Alive() || w.Outcome == Playing) && w.cutsOff(p, wall, end) {
			return true
		}
	}
	return false
}

func (w *World) cutsOff(p *Player, wall *PushWall, end level.Point) bool {
	shut := w.index(end)
	hadHaven := w.holdsHaven(w.roam(p, func(_ int32, block *PushWall) bool { return block == nil || block.Moving() }))
	left := w.roam(p, func(cell int32, block *PushWall) bool { return cell != shut && (block == nil || block == wall) })
	byFront := w.search.reached(w.index(PushedFrom(w.Level, wall.At)))
	switch {
	case w.reacts && byFront: // a level that reacts is also proved from in front of each wall
		return false
	case !hadHaven: // they were put here, as in a play-test, and never had a way
		return !byFront
	case (!w.flat || w.reacts) && end == wall.At && !byFront: // a landing behind the wall is proved with the wall out of the way
		return true
	}
	return !w.holdsHaven(left)
}

// holdsHaven reports whether the start or a landing is among some cells.
func (w *World) holdsHaven(cells []int32) bool {
	return slices.ContainsFunc(cells, func(cell int32) bool {
		return w.point(cell) == w.Level.Start || !w.flat && Landing(w.Level, w.point(cell))
	})
}

// roam returns the cells that a player, with the keys in hand, can walk to and back from by way of those that are allowed.
func (w *World) roam(p *Player, allowed func(cell int32, block *PushWall) bool) []int32 {
	held := w.openers(false)
	return w.flood(CellOf(p.Pos), everywhere, func(from, cell int32) bool {
		return w.yields(cell, &held) && w.joins(from, cell) && allowed(cell, w.blockOn(cell))
	})
}

// entomb kills the enemies that a block has walled in. Any other block that has yet to settle counts as a way to them,
// since it will do the same in its turn.
//
// Among drops, a player may have a way to them now and lose it. So when they must die, only a way from the start counts.
func (w *World) entomb(wall *PushWall) {
	all := w.openers(true)
	inTime := func(from, cell int32) bool {
		block := w.blockOn(cell)
		if block != nil && block.Motion == Settled {
			return false
		}
		if w.reacts { // it errs towards life, since any that must die and are cut off are recalled
			return Walkable(w.tiles[cell].shape) && w.tiles[cell].prop == 0
		}
		return w.yields(cell, &all) && w.columns[from].footing.LeadsTo(w.columns[cell].footing)
	}
	w.search.begin()
	if !w.flat {
		w.floodOn(w.Level.Start, everywhere, inTime)
	}
	for i := 0; w.reacts && i < len(w.Level.Cells); i++ {
		if c := &w.Level.Cells[i]; c.Teleports && !w.search.reached(w.index(c.Destination)) {
			w.floodOn(c.Destination, everywhere, inTime)
		}
	}
	for i := 0; i < len(w.Players) && (w.flat || w.reacts || w.ExitOpen()); i++ {
		if p := &w.Players[i]; p.Presence == Here {
			w.floodOn(CellOf(p.Pos), everywhere, inTime)
		}
	}
	for _, cell := range w.floodOn(CellOf(wall.Pos), everywhere, inTime) {
		w.enemiesIn(cell, func(who Actor, e *Enemy) {
			b := blow{e.Health, ByWallingIn, Nobody, wall.Pos}
			if w.hurt(who, b); !e.Appeared() {
				w.kill(who, b)
			}
		})
	}
}

// An openers is a set of keys and of links.
type openers struct {
	keys  KeyRing
	links [math.MaxUint8 + 1]bool
}

// openers returns the keys that have been taken and the links that have fired, and if asked those still to be.
func (w *World) openers(toCome bool) openers {
	o := openers{keys: w.Keys}
	for link := range o.links {
		o.links[link] = w.Links.Fired(level.Link(link))
	}
	for i := 0; toCome && i < len(w.Switches); i++ {
		o.links[w.Level.At(w.Switches[i].At).Link] = true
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
		return Walkable(t.shape) && t.prop == 0 && (!w.reacts || !w.Teleports(w.point(cell)))
	}
	switch door := w.Level.At(w.point(cell)); {
	case door.Timed():
		return w.Doors[t.part-1].Passed
	case w.Links.ByHand(door) && (door.Lock == content.NoKey || o.keys[door.Lock]):
		return true
	default:
		return door.Link != 0 && o.links[door.Link]
	}
}

// blockOn returns the push-wall that covers any of a cell, or nil.
func (w *World) blockOn(cell int32) *PushWall {
	if n := w.tiles[cell].block; n != 0 {
		return &w.PushWalls[n-1]
	}
	return nil
}
