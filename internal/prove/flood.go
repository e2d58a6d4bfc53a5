package prove

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// Run surveys the level from a cell.
func (s *Survey) Run(from level.Point) { s.run(from, true, nil) }

// RunAbout is Run, but keeps to the ways that can be walked back.
func (s *Survey) RunAbout(from level.Point) { s.run(from, false, nil) }

// HasOneWay reports whether the level has a way that cannot be walked back, so that Run and RunAbout may differ.
func (s *Survey) HasOneWay() bool { return s.oneWay }

// A limit is where a run may stop: at a cell that is enough, or with a link found that is.
type limit struct {
	cell  func(int32) bool
	links []level.Link
}

// run reports whether it came to its limit, if it has one.
func (s *Survey) run(from level.Point, bold bool, enough *limit) bool {
	s.forget()
	s.moveFloors()
	start := s.level.Index(from)
	s.bold, s.from[start], s.gate[start] = bold, none, none
	s.enqueue(start, Stride, 0)
	for more := true; more; more = s.takeDetours() || s.openGates() {
		for cell := s.cheapest(); cell != none; cell = s.cheapest() {
			if enough != nil && enough.cell(cell) {
				return true
			}
			s.visit(cell)
		}
		s.findFirings()
		if enough != nil && slices.ContainsFunc(enough.links, func(link level.Link) bool { return s.finds(lock(link)) }) {
			return true
		}
	}
	return false
}

// forget undoes the last run, in no more time than that took.
func (s *Survey) forget() {
	for i, q := range s.queues {
		for _, v := range q.visits {
			s.cost[v.cell], s.done[v.cell] = Never, false
		}
		s.queues[i] = queue{visits: q.visits[:0]}
	}
	for i, gate := range s.waiting {
		for ; gate != none; gate = s.next[gate] {
			s.done[gate] = false
		}
		s.opener[i], s.waiting[i] = none, none
	}
	s.visited, s.found, s.detours = s.visited[:0], s.found[:0], s.detours[:0]
}

func (s *Survey) enqueue(cell int32, step, cost Cost) {
	q := &s.queues[0]
	switch step {
	case diagonal:
		q = &s.queues[1]
	case wading:
		q = &s.queues[2]
	}
	s.cost[cell], q.visits = cost, append(q.visits, visit{cell, cost})
}

// cheapest takes the next cell to visit from the queues.
func (s *Survey) cheapest() int32 {
	for {
		var best *queue
		for i := range s.queues {
			if q := &s.queues[i]; q.head < len(q.visits) && (best == nil || q.visits[q.head].cost < best.visits[best.head].cost) {
				best = q
			}
		}
		if best == nil {
			return none
		}
		best.head++
		if cell := best.visits[best.head-1].cell; !s.done[cell] {
			return cell
		}
	}
}

func (s *Survey) visit(cell int32) {
	s.done[cell], s.visited = true, append(s.visited, cell)
	for key := content.NoKey; s.keys[cell]>>key != 0; key++ {
		if s.keys[cell]>>key&1 != 0 {
			s.findBy(means{task: FetchKey}, keyLock(key), cell)
		}
	}
	here := s.tiles[cell]
	if here == handle {
		link := s.level.Cells[cell].Link
		s.findBy(means{task: ThrowSwitch}, lock(link), cell)
		s.findBy(means{task: ThrowSwitch}, timedLock(link), cell)
		return
	}
	if here == machine && s.from[cell] != none {
		s.breakThrough(cell)
		return
	}
	for _, link := range s.zones[s.zone[cell]] {
		s.findBy(means{task: Enter}, lock(link), cell)
	}
	switch {
	case here == pad && !s.sealed && s.from[cell] != none:
	case s.reacts && s.level.Cells[cell].Teleports && s.teleport(cell):
	default:
		if here == secret {
			s.crush(cell)
		}
		s.stepAround(cell)
	}
}

func (s *Survey) stepAround(cell int32) {
	p, steps, ways := s.level.Point(cell), level.Sides(), s.ways[cell]
	var safe [len(steps)]bool
	for i, step := range steps {
		switch to := p.Add(step); {
		case !has(ways.out, i):
			if len(s.floors) > 0 {
				s.awaitFloor(cell, to)
			}
		case !has(ways.oneWay, i) || s.bold && s.tileAt(to) != machine:
			safe[i] = s.Safe(to)
			s.step(cell, to, s.tileAt(to))
		}
	}
	for i, step := range steps {
		j := (i + 1) % len(steps)
		if corner := p.Add(step).Add(steps[j]); safe[i] && safe[j] && has(ways.corners, i) && s.Safe(corner) {
			s.relax(cell, s.level.Index(corner), diagonal)
		}
	}
}

func (s *Survey) step(cell int32, to level.Point, t tile) {
	switch next := s.level.Index(to); t {
	case plain, handle, machine:
		if s.bold || !s.sends(next) {
			s.relax(cell, next, Stride)
		}
	case harmful, pad: // a sealed pad is best walked round, in case it opens underfoot
		s.relax(cell, next, wading)
	case doorway:
		if needs := lockOf(&s.level.Cells[next]); s.level.Cells[next].Shuts != 0 {
			s.enterShutting(cell, next)
		} else if s.held[needs] {
			s.relax(cell, next, Stride)
		} else {
			s.wait(cell, next, needs)
		}
	case secret:
		if s.level.Point(cell) == sim.PushedFrom(s.level, to) {
			s.wait(cell, next, 0)
		}
	}
}

func (s *Survey) relax(cell, next int32, step Cost) {
	if cost := s.cost[cell] + step; cost < s.cost[next] {
		s.from[next], s.gate[next] = cell, s.gate[cell]
		s.enqueue(next, step, cost)
	}
}

// wait puts a shut door or a push-wall aside until all that is open has been visited.
func (s *Survey) wait(cell, gate int32, needs lock) {
	if s.done[gate] || s.cost[gate] != Never {
		return
	}
	s.done[gate], s.from[gate], s.gate[gate] = true, cell, s.gate[cell]
	if s.gate[gate] == none {
		s.gate[gate] = gate
	}
	if s.waiting[needs] == none && s.opener[needs] != none {
		s.found = append(s.found, needs)
	}
	s.next[gate], s.waiting[needs] = s.waiting[needs], gate
}

func (s *Survey) findBy(m means, opens lock, cell int32) {
	if s.finds(opens) {
		return
	}
	s.opener[opens], s.means[opens] = cell, m
	if s.waiting[opens] != none {
		s.found = append(s.found, opens)
	}
}

// openGates opens the waiting doors whose keys or switches have been found, or failing those the waiting push-walls.
// It reports whether there were any.
func (s *Survey) openGates() bool {
	if len(s.found) == 0 {
		if s.waiting[0] == none {
			return false
		}
		s.found = append(s.found, 0)
	}
	cost := s.cost[s.visited[len(s.visited)-1]] + Stride
	for _, opens := range s.found {
		for gate := s.waiting[opens]; gate != none; gate = s.next[gate] {
			s.done[gate] = false
			s.enqueue(gate, Stride, cost)
		}
		s.waiting[opens] = none
	}
	s.found = s.found[:0]
	return true
}
