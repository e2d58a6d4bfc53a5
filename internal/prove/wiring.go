package prove

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// A wiring is where a level's links act on the ground.
type wiring struct {
	reacts bool
	zone   []int32        // for each cell, its place in zones
	zones  [][]level.Link // the links that entering a cell fires
	floors []floor
	wins   []level.Link
}

// A floor is all the cells that one link moves.
type floor struct {
	link  level.Link
	cells []int32
	moved bool // as the survey's ways have it
}

// A source is a thing that opens a lock when it is taken, hurt, killed or broken, once any link that it awaits has fired.
type source struct {
	task    Task
	cell    int32
	opens   lock
	awaits  level.Link
	ofGroup bool // all that have the lock must be dealt with
}

// A means is the next thing to do about a lock.
type means struct {
	task  Task
	after level.Link // must fire first
}

// A detour is a step that can be taken once a lock is open.
type detour struct {
	from, to, gate int32
	needs          lock
	checked        bool // whatever is in the next cell has still to be got by
}

// lockGate stands in a survey's gates for a detour, which has no cell of its own.
func lockGate(needs lock) int32 { return none - 1 - int32(needs) }

func (s *Survey) layWiring() {
	l := s.level
	s.reacts, s.zone, s.zones = l.Reacts(), make([]int32, len(l.Cells)), [][]level.Link{nil}
	for _, t := range l.Triggers {
		if t.After == 0 {
			s.layTrigger(t)
		}
	}
	for _, a := range l.Answers {
		if a.Wins {
			s.wins = append(s.wins, a.Link)
		}
	}
	const sides = 4
	detours := sides * len(l.Things) // any may be a machine
	for i := range l.Cells {
		c := &l.Cells[i]
		if c.Shuts != 0 || c.Teleports || c.MovesOnce() {
			detours += 2 * sides
		}
		if s.oneWay = s.oneWay || c.Teleports; c.MovesOnce() {
			n := slices.IndexFunc(s.floors, func(f floor) bool { return f.link == c.Link })
			if n < 0 {
				n, s.floors = len(s.floors), append(s.floors, floor{link: c.Link})
			}
			s.floors[n].cells = append(s.floors[n].cells, int32(i))
		}
	}
	if s.reacts {
		s.detours, s.sources = make([]detour, 0, detours), make([]source, 0, 3*len(l.Things))
	}
}

func (s *Survey) layTrigger(t level.Trigger) {
	becomes := make([]int32, len(s.zones))
	for y := t.From.Y; y <= t.To.Y; y++ {
		for x := t.From.X; x <= t.To.X; x++ {
			zone := &s.zone[s.level.Index(level.Point{X: x, Y: y})]
			if becomes[*zone] == 0 {
				becomes[*zone], s.zones = int32(len(s.zones)), append(s.zones, append(slices.Clip(s.zones[*zone]), t.Fires))
			}
			*zone = becomes[*zone]
		}
	}
}

// wire notes what dealing with a thing would open.
func (s *Survey) wire(kind *content.Thing, at level.Point, w level.Wiring) {
	add := func(task Task, opens lock, ofGroup bool) {
		if opens != 0 {
			s.sources = append(s.sources, source{task, s.level.Index(at), opens, w.Appears, ofGroup})
		}
	}
	switch kind.Class {
	case content.Enemy:
		add(Kill, lock(w.Fires), true)
		add(Kill, lock(w.Phases[0]), false)
		add(Kill, lock(w.Phases[1]), false)
	case content.Pickup:
		if add(Take, lock(w.Fires), false); kind.Key != content.NoKey && w.Appears != 0 {
			add(FetchKey, keyLock(kind.Key), false)
		}
	default:
		add(Destroy, lock(w.Fires), true)
	}
}

// followLinks is the part of Follow that only a level that reacts has need of.
func (s *Survey) followLinks(w *sim.World) {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !e.Counted() {
			s.wire(e.Kind, sim.CellOf(e.Pos), s.level.Things[e.Post].Wiring)
		}
	}
	for i := range w.Doors {
		if d := &w.Doors[i]; sim.Racing(w.Level, d) || d.Passed {
			s.tiles[s.level.Index(d.At)] = plain
		}
	}
}

// finds reports whether a lock is open, or the survey has found a way to open it.
func (s *Survey) finds(opens lock) bool { return s.held[opens] || s.opener[opens] != none }

// findFirings finds the links and keys that what has been found so far leads to, and those in their turn.
func (s *Survey) findFirings() {
	for more := s.reacts; more; {
		more = s.findSources()
		for _, t := range s.level.Triggers {
			if t.After != 0 && s.finds(lock(t.After)) && !s.finds(lock(t.Fires)) {
				s.findBy(means{Wait, t.After}, lock(t.Fires), s.visited[0])
				more = true
			}
		}
	}
}

func (s *Survey) findSources() (more bool) {
	var short [numLocks]bool // of some member of its group
	var next [numLocks]*source
	for i := range s.sources {
		src := &s.sources[i]
		if !src.ofGroup {
			continue
		}
		if short[src.opens] = short[src.opens] || !s.within(src); next[src.opens] == nil || s.sooner(src, next[src.opens]) {
			next[src.opens] = src
		}
	}
	for i := range s.sources {
		src := &s.sources[i]
		if !s.finds(src.opens) && s.within(src) && (!src.ofGroup || !short[src.opens] && next[src.opens] == src) {
			s.findBy(means{src.task, src.awaits}, src.opens, src.cell)
			more = true
		}
	}
	for _, link := range s.emptied {
		if next[link] == nil && !s.finds(lock(link)) {
			s.findBy(means{task: Wait}, lock(link), s.visited[0])
			more = true
		}
	}
	return more
}

func (s *Survey) within(src *source) bool {
	return s.cost[src.cell] != Never && s.finds(lock(src.awaits))
}

// sooner reports whether one of a group should be dealt with before another: it is there, or failing that nearer.
func (s *Survey) sooner(a, b *source) bool {
	if s.held[a.awaits] != s.held[b.awaits] {
		return s.held[a.awaits]
	}
	return s.cost[a.cell] < s.cost[b.cell]
}

// enterShutting steps into a door that a link may lock.
func (s *Survey) enterShutting(cell, next int32) {
	door := &s.level.Cells[next]
	byHand := !s.held[door.Shuts]
	if byHand && s.held[lockOf(door)] || door.Link != 0 && s.held[door.Link] {
		s.relax(cell, next, Stride)
		return
	}
	if byHand {
		s.putOff(detour{from: cell, to: next, needs: lockOf(door)})
	}
	if door.Link != 0 {
		s.putOff(detour{from: cell, to: next, needs: lock(door.Link)})
	}
}

// breakThrough goes on from a machine, once all that is open has been visited.
func (s *Survey) breakThrough(cell int32) {
	gate := s.gate[cell]
	if gate == none {
		gate = cell
	}
	for i, step := range level.Sides() {
		if has(s.ways[cell].out&^s.ways[cell].oneWay, i) {
			s.detours = append(s.detours, detour{from: cell, to: s.level.Index(s.level.Point(cell).Add(step)), gate: gate, checked: true})
		}
	}
}

// destroying returns the goal of breaking the machine in a cell.
func (s *Survey) destroying(cell int32) Goal {
	i := slices.IndexFunc(s.sources, func(src source) bool { return src.task == Destroy && src.cell == cell })
	return Goal{Task: Destroy, Cell: s.level.Point(cell), Link: level.Link(s.sources[i].opens)}
}

// teleport goes on from a teleporter to its far end, and reports whether it is working, so that there is no other way on.
func (s *Survey) teleport(cell int32) (working bool) {
	c := &s.level.Cells[cell]
	if to := s.level.Index(c.Destination); !s.held[c.Link] {
		s.putOff(detour{from: cell, to: to, needs: lock(c.Link)})
	} else if s.bold {
		s.relax(cell, to, Stride)
	}
	return s.held[c.Link]
}

// awaitFloor notes a step that heights forbid now, if they will allow it once a floor has moved.
func (s *Survey) awaitFloor(cell int32, to level.Point) {
	if s.tileAt(to) == solid {
		return
	}
	from, next := &s.level.Cells[cell], &s.level.Cells[s.level.Index(to)]
	for _, c := range [...]*level.Cell{from, next} {
		if c.MovesOnce() && !s.held[c.Link] && lastFooting(from).LeadsTo(lastFooting(next)) {
			s.putOff(detour{from: cell, to: s.level.Index(to), needs: lock(c.Link), checked: true})
			return
		}
	}
}

// lastFooting returns a cell's footing once every floor that moves once has done so.
func lastFooting(c *level.Cell) level.Footing {
	if c.MovesOnce() {
		return c.FootingAt(c.Elevation + c.Travel)
	}
	return c.Footing()
}

func (s *Survey) putOff(d detour) {
	if d.gate = s.gate[d.from]; d.gate == none {
		d.gate = lockGate(d.needs)
	}
	s.detours = append(s.detours, d)
}

// takeDetours takes those whose locks have been found, as if from the end of all that has been visited.
func (s *Survey) takeDetours() (taken bool) {
	now, kept := s.cost[s.visited[len(s.visited)-1]], 0
	for i := 0; i < len(s.detours); i++ {
		d := s.detours[i]
		if !s.finds(d.needs) {
			s.detours[kept] = d
			kept++
			continue
		}
		cost, gate, to := s.cost[d.from], s.gate[d.from], s.level.Point(d.to)
		if s.cost[d.from], s.gate[d.from] = now, d.gate; d.checked {
			s.step(d.from, to, s.tileAt(to))
		} else {
			s.relax(d.from, d.to, Stride)
		}
		s.cost[d.from], s.gate[d.from], taken = cost, gate, true
	}
	s.detours = s.detours[:kept]
	return taken
}

// moveFloors lays the ways afresh around each floor whose link has fired, or been forgotten, since the last run.
func (s *Survey) moveFloors() {
	for i := range s.floors {
		f := &s.floors[i]
		if f.moved == s.held[f.link] {
			continue
		}
		f.moved = !f.moved
		for _, cell := range f.cells {
			if s.footings[cell] = s.level.Cells[cell].Footing(); f.moved {
				s.footings[cell] = lastFooting(&s.level.Cells[cell])
			}
		}
		for _, cell := range f.cells {
			for n := range int32(9) {
				if p := s.level.Point(cell).Add(level.Point{X: n%3 - 1, Y: n/3 - 1}); s.level.Inside(p) {
					s.layWaysFrom(s.level.Index(p))
				}
			}
		}
	}
}

// winning returns a link that wins the level, if the survey has found one.
func (s *Survey) winning() (level.Link, bool) {
	i := slices.IndexFunc(s.wins, func(link level.Link) bool { return s.finds(lock(link)) })
	if i < 0 {
		return 0, false
	}
	return s.wins[i], true
}

// missedGoal returns the first goal that the survey has found no way to meet, or nil.
func (s *Survey) missedGoal() *level.Goal {
	for i := range s.level.Goals {
		if g := &s.level.Goals[i]; !s.finds(lock(g.Link)) {
			return g
		}
	}
	return nil
}
