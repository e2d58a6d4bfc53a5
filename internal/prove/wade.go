package prove

import (
	"container/heap"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// warnOfWading finds a level in which harmful floor kills the player on every route. It reckons in the player's
// favour: corners are cut, and no health is wasted. Ways that need a barrel shot are left out, as they are in the proof.
// It knows nothing of teleporters or moving floors, so it keeps quiet about a level that reacts.
func (p *proof) warnOfWading() {
	if p.survey.reacts || !slices.Contains(p.survey.tiles, harmful) {
		return
	}
	w := p.wade(p.wade(nil).waded)
	if w.exit == none {
		return
	}
	cells := w.waded[w.exit]
	if needed, had := healthToWade(cells, p.difficulty), p.allHealth(); needed > had {
		at := p.level.Point(w.firstHarm())
		p.warn(at, "every route to an exit crosses at least %d cells of %s, which needs %d health at a run, and the player can have only %d; shorten the crossing, or add health",
			cells, p.level.At(at).Floor, needed, had)
	}
}

// healthToWade returns the least health that is enough to run across so many cells of harmful floor.
func healthToWade(cells int32, d content.Difficulty) int32 {
	time := sim.Ticks(cells) * sim.Second / sim.Ticks(sim.RunSpeed.Floor())
	burns := int32((time + sim.FloorPeriod - 1) / sim.FloorPeriod)
	return burns*max(sim.FloorDamage*sim.SkillOf(d).Damage/100, 1) + 1
}

// allHealth returns the health of a pistol start, and all the health and armour that can be picked up.
func (p *proof) allHealth() int32 {
	health := int32(sim.MaxHealth)
	for _, t := range p.things {
		if gift := t.Kind.Gift; p.reached(t.At) {
			health += gift.Health + gift.Armour
		}
	}
	return health
}

// A wade is a search for the least harmful floor that must be crossed to stand in each cell.
type wade struct {
	survey *Survey
	direct []int32 // what waded would be if every door were open
	waded  []int32 // in cells; none where the search has not been
	from   []int32
	exit   int32 // the first that was come to, or none

	leads   leads
	opener  [numLocks]int32  // the cell of the first key or switch found
	waiting [numLocks][]lead // the doors that were come to before it
}

// wade searches the cells that the survey has reached. With no direct figures to go by, it ignores locks.
func (p *proof) wade(direct []int32) *wade {
	unknown := slices.Repeat([]int32{none}, len(p.level.Cells))
	w := &wade{survey: p.survey, direct: direct, waded: unknown, from: slices.Clone(unknown), exit: none}
	for i := range w.opener {
		w.opener[i] = none
	}
	for w.leads = (leads{{cell: p.level.Index(p.level.Start), from: none}}); len(w.leads) > 0; {
		if l, _ := heap.Pop(&w.leads).(lead); w.waded[l.cell] == none {
			w.visit(l)
		}
	}
	return w
}

func (w *wade) visit(l lead) {
	s, cell := w.survey, &w.survey.level.Cells[l.cell]
	w.waded[l.cell], w.from[l.cell] = l.waded, l.from
	if cell.Shape.Exit() && w.exit == none {
		w.exit = l.cell
	}
	for key := range content.NumKeys {
		if s.keys[l.cell]>>key&1 != 0 {
			w.find(keyLock(key), l.cell)
		}
	}
	if s.tiles[l.cell] == handle {
		w.find(lock(cell.Link), l.cell)
		return
	}
	p, steps := s.level.Point(l.cell), level.Sides()
	for i, step := range steps {
		w.step(l, p.Add(step))
		turn := steps[(i+1)%len(steps)]
		if corner := p.Add(step).Add(turn); s.isFloor(corner) && (s.isFloor(p.Add(step)) || s.isFloor(p.Add(turn))) {
			w.step(l, corner)
		}
	}
}

func (s *Survey) isFloor(p level.Point) bool { return s.tileAt(p) == plain || s.tileAt(p) == harmful }

func (w *wade) step(last lead, to level.Point) {
	s := w.survey
	if s.Cost(to) == Never {
		return
	}
	next := lead{cell: s.level.Index(to), from: last.cell, waded: last.waded}
	if s.tiles[next.cell] == harmful {
		next.waded++
	}
	switch needs := lockOf(&s.level.Cells[next.cell]); {
	case w.waded[next.cell] != none:
	case w.direct == nil || s.tiles[next.cell] != doorway || needs == 0:
		heap.Push(&w.leads, next)
	case w.opener[needs] == none:
		w.waiting[needs] = append(w.waiting[needs], next)
	default:
		w.unlock(next, w.opener[needs])
	}
}

func (w *wade) find(opens lock, cell int32) {
	if w.opener[opens] == none {
		w.opener[opens] = cell
		for _, door := range w.waiting[opens] {
			w.unlock(door, cell)
		}
	}
}

// unlock goes on to a door by way of its key or switch. The walk between them crosses no less than the difference of
// their direct figures.
func (w *wade) unlock(door lead, opener int32) {
	between := w.direct[opener] - w.direct[door.cell]
	if detour := w.waded[opener] + max(between, -between); detour > door.waded {
		door.waded, door.from = detour, opener
	}
	heap.Push(&w.leads, door)
}

// firstHarm returns the first cell of harmful floor on the way to the exit.
func (w *wade) firstHarm() (first int32) {
	for cell := w.exit; cell != none; cell = w.from[cell] {
		if w.survey.tiles[cell] == harmful {
			first = cell
		}
	}
	return first
}

// A lead is a cell that is yet to be looked at.
type lead struct{ cell, from, waded int32 }

// leads is a heap, the least waded first.
type leads []lead

func (h *leads) Len() int           { return len(*h) }
func (h *leads) Less(i, j int) bool { return (*h)[i].waded < (*h)[j].waded }
func (h *leads) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }

func (h *leads) Push(l any) {
	next, _ := l.(lead)
	*h = append(*h, next)
}

func (h *leads) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
