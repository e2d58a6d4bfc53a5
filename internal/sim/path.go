package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A search is the working memory of floods and path-finding. Nothing in it outlives the call that wrote it.
type search struct {
	marks  []uint32 // a cell has been reached if its mark is the current one
	mark   uint32
	before []int32 // the cell from which each was reached
	queue  []int32

	direct, detour []lead
	budget         int32 // cells that path-finding may still look at in this tick, before it has to be hasty
}

// A lead is a cell that is yet to be looked at, and the cell that leads to it.
type lead struct{ cell, from int32 }

const (
	everywhere = 1 << 30

	searchLimit = 2048 // cells that one enemy looks at, before it settles for the best that it has found
	tickBudget  = 4 * searchLimit
	hastyLimit  = 32 // in place of searchLimit once the tick's budget is spent, so that nobody in a horde stands idle
	lookAhead   = 6  // cells of a path that are tried as a waypoint
)

func newSearch(cells int) search {
	return search{
		marks: make([]uint32, cells), before: make([]int32, cells), queue: make([]int32, 0, cells),
		direct: make([]lead, 0, 4*searchLimit+1), detour: make([]lead, 0, 4*searchLimit+1),
	}
}

func (s *search) begin() {
	if s.mark++; s.mark == 0 {
		clear(s.marks)
		s.mark = 1
	}
}

func (s *search) reached(cell int32) bool { return s.marks[cell] == s.mark }

// flood returns the cells that are within so many steps of a cell, by the steps that pass.
// They are valid until the next search.
func (w *World) flood(from level.Point, steps int32, pass func(from, to int32) bool) []int32 {
	w.search.begin()
	return w.floodOn(from, steps, pass)
}

// floodOn is flood, but leaves out all that the last flood reached.
func (w *World) floodOn(from level.Point, steps int32, pass func(from, to int32) bool) []int32 {
	s, start := &w.search, w.index(from)
	if start == 0 {
		return nil
	}
	s.marks[start] = s.mark
	found := s.queue[:1]
	found[0] = start
	for done := 0; steps > 0 && done < len(found); steps-- {
		for ring := len(found); done < ring; done++ {
			for _, step := range w.steps() {
				if next := found[done] + step; !s.reached(next) && pass(found[done], next) {
					s.marks[next] = s.mark
					found = append(found, next)
				}
			}
		}
	}
	return found
}

// findPath returns the cells that lead from one cell to another, last first and without the start. If there is no way,
// or it is too hard to find, they lead to the nearest cell that was found.
//
// This is A* with the city-block distance for its estimate. A step either keeps a path's estimated length or adds two
// to it, so two stacks do the work of a priority queue.
func (w *World) findPath(from, to level.Point, breed *content.Breed) []int32 {
	s, start := &w.search, w.index(from)
	if start == 0 {
		return nil
	}
	s.begin()
	s.direct, s.detour = append(s.direct[:0], lead{cell: start}), s.detour[:0]
	limit := searchLimit
	if s.budget <= 0 {
		limit = hastyLimit
	}
	best, nearest := start, int32(everywhere)
	for looked := 0; looked < limit && nearest > 0 && len(s.direct)+len(s.detour) > 0; {
		if len(s.direct) == 0 {
			s.direct, s.detour = s.detour, s.direct
		}
		l := s.direct[len(s.direct)-1]
		if s.direct = s.direct[:len(s.direct)-1]; s.reached(l.cell) {
			continue
		}
		s.marks[l.cell], s.before[l.cell] = s.mark, l.from
		looked++
		s.budget--
		if left := w.branch(l.cell, to, breed); left < nearest {
			best, nearest = l.cell, left
		}
	}
	path := s.queue[:0]
	for ; best != start; best = s.before[best] {
		path = append(path, best)
	}
	return path
}

// branch notes the leads from a cell, and returns its city-block distance from the goal.
func (w *World) branch(cell int32, goal level.Point, breed *content.Breed) int32 {
	s, p := &w.search, w.point(cell)
	dx, dy := goal.X-p.X, goal.Y-p.Y
	type way struct{ step, gain int32 }
	ways := [...]way{{1, dx}, {-1, -dx}, {w.stride, dy}, {-w.stride, -dy}}
	if dx*dx > dy*dy { // the last lead is taken first, and the longer leg keeps a path near the straight line
		ways = [...]way{ways[2], ways[3], ways[0], ways[1]}
	}
	for _, way := range ways {
		next := cell + way.step
		switch t := &w.tiles[next]; {
		case s.reached(next) || w.blocked(t) && (!breed.OpensDoors || !t.free):
		case breed.Floats && !w.footing(cell).Clears(w.footing(next)), !breed.Floats && !w.joins(cell, next):
		case way.gain > 0:
			s.direct = append(s.direct, lead{next, cell})
		default:
			s.detour = append(s.detour, lead{next, cell})
		}
	}
	return max(dx, -dx) + max(dy, -dy)
}

// nextWaypoint returns a place on an enemy's way to its goal that it can walk straight to, or to whose door it can.
// It fails when the enemy can get no nearer.
func (w *World) nextWaypoint(e *Enemy) (fixed.Vec, bool) {
	here, goal := CellOf(e.Pos), CellOf(e.Goal)
	if here == goal || e.Pos.Within(fixed.Tiles(lookAhead), e.Goal) && w.canGo(e.breed().Floats, e.Pos, e.Goal) {
		return e.Goal, true
	}
	path := w.findPath(here, goal, e.breed())
	if len(path) == 0 {
		return e.Pos, false
	}
	path = path[max(len(path)-lookAhead, 0):]
	for len(path) > 1 && !w.canGo(e.breed().Floats, e.Pos, Centre(w.point(path[0]))) {
		path = path[1:]
	}
	return Centre(w.point(path[0])), true
}
