package prove

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A deeds is a set of things that have been done: a bit for each lock that is open, and then one for each of the first
// push-walls that has been pushed. To leave a deed out is only cautious.
type deeds [8]uint64

const maxPushes = len(deeds{})*64 - int(numLocks)

func pushOf(wall int) lock { return numLocks + lock(wall) }

func (d *deeds) has(deed lock) bool { return d[deed/64]>>(deed%64)&1 != 0 }
func (d *deeds) add(deed lock)      { d[deed/64] |= 1 << (deed % 64) }

// locks returns the set without its pushes.
func (d deeds) locks() deeds {
	d[numLocks/64] &= 1<<(numLocks%64) - 1
	clear(d[numLocks/64+1:])
	return d
}

// A certainty is the deeds that are common to every way of getting somewhere.
type certainty struct {
	done     deeds
	possible bool // there is some way
}

// admit takes in one more way, and reports whether that changed anything.
func (c *certainty) admit(done deeds) bool {
	was := *c
	for i := 0; c.possible && i < len(done); i++ {
		done[i] &= c.done[i]
	}
	*c = certainty{done, true}
	return *c != was
}

// A past is what a player must already have done, to stand in each cell. Where the survey takes only the ways that
// are sure to be open, this takes all that may be: past barrels, over resting cells and through moving walls.
type past struct {
	*proof
	at      []certainty
	order   []int32             // in which the cells were first come to
	opened  [numLocks]certainty // by the time that each lock is
	blocked []bool              // for good
	offers  map[int32][]lock    // whose keys or switches can be got at from a cell
	gates   [numLocks][]int32   // the doors of each lock
	pushes  map[int32]lock      // for the cell of a push-wall
	todo    []int32
	queued  []bool
}

func (p *proof) findPast() *past {
	n := len(p.level.Cells)
	h := &past{proof: p, at: make([]certainty, n), queued: make([]bool, n), offers: map[int32][]lock{}, pushes: map[int32]lock{}}
	h.findBlocks()
	h.findOffers()
	for _, at := range p.doors {
		door := p.level.Index(at)
		needs := lockOf(&p.level.Cells[door])
		h.gates[needs] = append(h.gates[needs], door)
	}
	for i, wall := range p.walls[:min(len(p.walls), maxPushes)] {
		h.pushes[p.level.Index(wall)] = pushOf(i)
	}
	for h.arrive(p.level.Index(p.level.Start), deeds{}); len(h.todo) > 0; h.todo = h.todo[1:] {
		h.queued[h.todo[0]] = false
		h.leave(h.todo[0])
	}
	return h
}

func (h *past) findBlocks() {
	l := h.level
	h.blocked = make([]bool, len(l.Cells))
	for i, t := range h.survey.ground {
		h.blocked[i] = t == solid || t == handle
	}
	for _, t := range h.things {
		if t.Kind.Solid && !t.Kind.Explodes {
			h.blocked[l.Index(t.At)] = true
		}
	}
	for _, wall := range h.walls {
		for _, at := range l.Track(wall) {
			h.blocked[l.Index(at)] = false
		}
	}
}

// findOffers is generous: a key can be snatched from the next cell, and a switch thrown from across a prop or two.
func (h *past) findOffers() {
	var offer func(opens lock, at level.Point, reach int)
	offer = func(opens lock, at level.Point, reach int) {
		for _, step := range level.Sides() {
			if next := at.Add(step); h.level.Inside(next) {
				i := h.level.Index(next)
				h.offers[i] = append(h.offers[i], opens)
				if reach > 1 && h.survey.tiles[i] == solid && h.survey.ground[i] != solid {
					offer(opens, next, reach-1)
				}
			}
		}
	}
	for _, at := range h.switches {
		offer(lock(h.level.At(at).Link), at, 3)
	}
	for _, t := range h.things {
		if key, i := t.Kind.Key, h.level.Index(t.At); key != content.NoKey {
			h.offers[i] = append(h.offers[i], keyLock(key))
			offer(keyLock(key), t.At, 1)
		}
	}
}

func (h *past) arrive(cell int32, done deeds) {
	if needs := lockOf(&h.level.Cells[cell]); needs != 0 && h.survey.ground[cell] == doorway {
		if !h.opened[needs].possible {
			return
		}
		for i, earlier := range h.opened[needs].done {
			done[i] |= earlier
		}
		done.add(needs)
	}
	if h.survey.ground[cell] == secret && h.pushes[cell] != 0 {
		done.add(h.pushes[cell])
	}
	if !h.at[cell].possible {
		h.order = append(h.order, cell)
	}
	if h.at[cell].admit(done) {
		h.revisit(cell)
	}
}

func (h *past) revisit(cell int32) {
	if h.at[cell].possible && !h.queued[cell] {
		h.queued[cell], h.todo = true, append(h.todo, cell)
	}
}

func (h *past) leave(cell int32) {
	s, p, done := h.survey, h.level.Point(cell), h.at[cell].done
	for _, opens := range h.offers[cell] {
		h.open(opens, done.locks()) // a wall may slide back once the key behind it has been fetched
	}
	if s.ground[cell] == pad && !s.sealed {
		return
	}
	for key := range content.NumKeys {
		if s.keys[cell]>>key&1 != 0 && h.narrow(p) {
			done.add(keyLock(key))
		}
	}
	for i, step := range level.Sides() {
		if next := h.level.Index(p.Add(step)); has(s.ways[cell].out, i) && !h.blocked[next] {
			h.arrive(next, done)
		}
	}
}

// open notes a way of opening a lock, and goes back to its doors if that is news.
func (h *past) open(opens lock, done deeds) {
	if !h.opened[opens].admit(done) {
		return
	}
	for _, door := range h.gates[opens] {
		for _, step := range level.Sides() {
			if beside := h.level.Point(door).Add(step); h.level.Inside(beside) {
				h.revisit(h.level.Index(beside))
			}
		}
	}
}

// narrow reports whether nobody can go through a cell and miss what lies there: it is a passage between two walls, and
// too low to be fallen through overhead.
func (h *past) narrow(p level.Point) bool {
	between := func(step level.Point) bool {
		return h.level.At(p.Add(step)).Shape.Fixed() && h.level.At(p.Sub(step)).Shape.Fixed()
	}
	f := h.level.At(p).Footing()
	return (between(level.Point{X: 1}) || between(level.Point{Y: 1})) && f.Overhead-f.Low <= level.BodyHeight+level.Tile/2
}
