package prove

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A deeds is a set of things that have been done: a bit for each link and key, and then one for each of the first
// hurdles that has been got by. To leave a deed out is only cautious.
type deeds [8]uint64

// A hurdle is a push-wall, a timed door or a prop that breaks: once a player has been in its cell, it is out of the way.
const (
	firstHurdle = firstTimed
	maxHurdles  = len(deeds{})*64 - int(firstHurdle)
)

func (d *deeds) has(deed lock) bool { return d[deed/64]>>(deed%64)&1 != 0 }
func (d *deeds) add(deed lock)      { d[deed/64] |= 1 << (deed % 64) }
func (d *deeds) remove(deed lock)   { d[deed/64] &^= 1 << (deed % 64) }

func (d *deeds) join(more *deeds) {
	for i := range d {
		d[i] |= more[i]
	}
}

// locks returns the set without its hurdles, since a wall may slide back once the key behind it has been fetched.
func (d deeds) locks() deeds {
	d[firstHurdle/64] &= 1<<(firstHurdle%64) - 1
	clear(d[firstHurdle/64+1:])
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

// A stage is all the places where a player may be in one phase.
type stage struct {
	phase   phase
	rows    [][]*place   // each is made when it is first needed
	remotes []level.Link // that may end the phase wherever the player is
}

// A place is a cell in a phase, and what must have been done to stand there.
type place struct {
	certainty
	stage      *stage
	cell       int32
	arrival    arrival
	queued     bool
	safe, lost bool // the level can be won from here with only what is certain, or is known not to be
}

// An arrival is how a player may come to a place and be unable to go back.
type arrival struct {
	from int32      // the cell of a ledge or a teleporter, or none
	link level.Link // whose firing began the phase, or 0
}

// A past is what a player must already have done, to stand in each cell. Where the survey takes only the ways that
// are sure to be open, this takes all that may be: past barrels, over resting cells and through moving walls and floors.
type past struct {
	*proof
	stages   map[phase]*stage
	order    []*place            // in which they were first come to
	opened   [numLocks]certainty // by the time that each lock is
	ripe     [firstKey]certainty // by the time that a remote cause can fire each link
	watchers [numLocks][]*place  // that must be looked at again when either changes
	blocked  []bool              // for good
	offers   map[int32][]offer
	hurdles  []level.Point
	hurdleAt map[int32]lock

	latches []latch
	movers  deeds // the links that move floors or start teleporters
	remotes []remote

	todo   []*place // the first is being looked at
	budget int
}

// An offer is a switch or a pickup that can be got at from a cell.
type offer struct {
	key           content.Key
	fires, awaits level.Link
}

func (p *proof) findPast() *past {
	const visitsAllowed, least = 16, 1 << 19
	h := &past{
		proof: p, stages: map[phase]*stage{}, offers: map[int32][]offer{}, hurdleAt: map[int32]lock{},
		budget: visitsAllowed*len(p.level.Cells) + least,
	}
	h.findBlocks()
	h.findOffers()
	h.findClosers()
	h.findRemotes()
	h.ripen(0)
	h.arrive(history{stage: h.stageOf(phase{})}, p.level.Index(p.level.Start), arrival{from: none})
	for ; len(h.todo) > 0 && !h.overrun; h.todo = h.todo[1:] {
		h.todo[0].queued = false
		h.leave(h.todo[0])
	}
	return h
}

// spend counts a step of the work, so that time stays in proportion to the level's size.
func (h *past) spend() {
	const mostPlaces, mostPhases = 1 << 18, 1 << 12
	h.budget--
	h.overrun = h.overrun || h.budget < 0 || len(h.order) > mostPlaces || len(h.stages) > mostPhases
}

func (h *past) stageOf(p phase) *stage {
	if h.stages[p] == nil {
		s := &stage{phase: p, rows: make([][]*place, h.level.H)}
		for _, r := range h.remotes {
			if !slices.Contains(s.remotes, r.fires) && h.turns(&p, r.fires) {
				s.remotes = append(s.remotes, r.fires)
			}
		}
		h.stages[p] = s
	}
	return h.stages[p]
}

// at returns the place of a cell, or nil if no player can be there in the phase.
func (s *stage) at(p level.Point) *place {
	if row := s.rows[p.Y]; row != nil {
		return row[p.X]
	}
	return nil
}

func (h *past) findBlocks() {
	l := h.level
	h.blocked = make([]bool, len(l.Cells))
	for i, t := range h.survey.ground {
		h.blocked[i] = t == solid || t == handle
	}
	h.hurdles = slices.Concat(h.walls, slices.DeleteFunc(slices.Clone(h.doors), func(at level.Point) bool { return !l.At(at).Timed() }))
	for _, t := range h.things {
		if t.Kind.Solid && !t.Breakable() {
			h.blocked[l.Index(t.At)] = true
		} else if t.Kind.Solid && h.survey.reacts {
			h.hurdles = append(h.hurdles, t.At)
		}
	}
	for _, wall := range h.walls {
		for _, at := range l.Track(wall) {
			h.blocked[l.Index(at)] = false
		}
	}
	h.hurdles = slices.DeleteFunc(h.hurdles, func(at level.Point) bool { _, isRest := h.restOf[at]; return isRest })
	h.hurdles = h.hurdles[:min(len(h.hurdles), maxHurdles)]
	for i, at := range h.hurdles {
		h.hurdleAt[l.Index(at)] = firstHurdle + lock(i)
	}
}

// findOffers is generous: a pickup can be snatched from the next cell, and a switch thrown from across a prop or two.
// Where it matters just where a player stands, a switch can be thrown from across floor as well.
func (h *past) findOffers() {
	var spread func(o offer, origin, at level.Point, reach int)
	spread = func(o offer, origin, at level.Point, reach int) {
		for _, step := range level.Sides() {
			next := at.Add(step)
			i := h.level.Index(next)
			if !h.level.Inside(next) || h.survey.reacts && !next.Sub(origin).Within(level.Point{X: -2, Y: -2}, level.Point{X: 2, Y: 2}) {
				continue
			}
			if !slices.Contains(h.offers[i], o) {
				h.offers[i] = append(h.offers[i], o)
			}
			if ground := h.survey.ground[i]; reach > 1 && ground != solid && ground != handle && (h.survey.reacts || h.survey.tiles[i] == solid) {
				spread(o, origin, next, reach-1)
			}
		}
	}
	for _, at := range h.switches {
		spread(offer{fires: h.level.At(at).Link}, at, at, 3)
	}
	for _, t := range h.things {
		if o, i := (offer{t.Kind.Key, t.Fires, t.Appears}), h.level.Index(t.At); t.Kind.Class == content.Pickup && o != (offer{awaits: t.Appears}) {
			h.offers[i] = append(h.offers[i], o)
			spread(o, t.At, t.At, 1)
		}
	}
}

// enter takes a player into a cell, if whatever is there may let them by.
func (h *past) enter(now history, cell int32, how arrival) {
	if deed := h.hurdleAt[cell]; deed != 0 {
		now.done.add(deed)
	}
	switch c := &h.level.Cells[cell]; {
	case h.blocked[cell]:
	case c.Shape != level.Door:
		h.arrive(now, cell, how)
	default:
		if byHand := now; (c.Link == 0 || c.Shuts != 0) && !h.locks(now, cell) && h.since(&byHand, lockOf(c)) {
			h.arrive(byHand, cell, how)
		}
		if c.Link != 0 && h.since(&now, lock(c.Link)) {
			h.arrive(now, cell, how)
		}
	}
}

// locks reports whether a cell is a door that a link is holding shut.
func (h *past) locks(now history, cell int32) bool {
	c := &h.level.Cells[cell]
	return c.Shuts != 0 && now.done.has(lock(c.Shuts)) && (c.Link == 0 || !now.done.has(lock(c.Link)))
}

// arrive puts a player in a cell, and fires the triggers that cover it.
func (h *past) arrive(now history, cell int32, how arrival) {
	if zone := h.survey.zone[cell]; zone != 0 {
		h.cross(now, cell, how, h.survey.zones[zone])
	} else {
		h.stand(now, cell, how)
	}
}

func (h *past) cross(now history, cell int32, how arrival, links []level.Link) {
	if len(links) == 0 {
		h.stand(now, cell, how)
		return
	}
	h.fire(now, links[0], func(after history) {
		how := how
		if after.stage != now.stage {
			how = arrival{none, links[0]}
		}
		h.cross(after, cell, how, links[1:])
	})
}

func (h *past) stand(now history, cell int32, how arrival) {
	p, s := h.level.Point(cell), now.stage
	if s.rows[p.Y] == nil {
		s.rows[p.Y] = make([]*place, h.level.W)
	}
	at := s.at(p)
	if at == nil {
		at = &place{stage: s, cell: cell, arrival: how}
		s.rows[p.Y][p.X], h.order = at, append(h.order, at)
	}
	if at.arrival == (arrival{from: none}) {
		at.arrival = how
	}
	if at.admit(now.done) {
		h.revisit(at)
	}
}

func (h *past) revisit(at *place) {
	if !at.queued {
		at.queued, h.todo = true, append(h.todo, at)
	}
}

func (h *past) leave(at *place) {
	h.spend()
	s, p, now := h.survey, h.level.Point(at.cell), history{at.stage, at.done}
	h.act(now, at.cell)
	if c := &h.level.Cells[at.cell]; c.Teleports && (c.Link == 0 || now.done.has(lock(c.Link))) {
		h.enter(now, h.level.Index(c.Destination), arrival{from: at.cell})
		return
	}
	if s.ground[at.cell] == pad && !s.sealed {
		return
	}
	for key := range content.NumKeys {
		if s.keys[at.cell]>>key&1 != 0 && h.narrow(p) {
			now.done.add(keyLock(key))
		}
	}
	here, passing := h.footing(at.cell, &now.done)
	for _, step := range level.Sides() {
		next := h.level.Index(p.Add(step))
		if !h.level.Inside(p.Add(step)) || h.blocked[next] {
			continue
		}
		switch there, passed := h.footing(next, &now.done); {
		case h.locks(now, at.cell) && here.Joins(there): // it shoves the player out
			h.enter(now, next, arrival{none, h.level.Cells[at.cell].Shuts})
		case here.Joins(there):
			h.enter(now, next, arrival{from: none})
		case passing.LeadsTo(passed):
			h.enter(now, next, arrival{from: at.cell})
		}
	}
}

// footing returns where a cell's floor comes to rest after some deeds, and all that it passes through on its way.
func (h *past) footing(cell int32, done *deeds) (rest, passing level.Footing) {
	c := &h.level.Cells[cell]
	if rest = c.Footing(); !c.MovesOnce() || !done.has(lock(c.Link)) {
		return rest, rest
	}
	passing = rest
	passing.Low, passing.High = c.Stops()
	return lastFooting(c), passing
}

// act does all that may be done from a cell, or may happen while a player stands in it.
func (h *past) act(now history, cell int32) {
	fire := func(before history, link level.Link) {
		h.fire(before, link, func(after history) {
			if after.stage != now.stage {
				h.stand(after, cell, arrival{none, link})
			}
		})
	}
	for _, o := range h.offers[cell] {
		if before := now; h.since(&before, lock(o.awaits)) {
			if o.key != content.NoKey {
				h.open(keyLock(o.key), before.done.locks())
				before.done.add(keyLock(o.key))
			}
			fire(before, o.fires)
		}
	}
	for _, link := range now.stage.remotes {
		h.watch(lock(link))
		if before := now; h.ripe[link].possible && h.recall(&before, &h.ripe[link].done) {
			fire(before, link)
		}
	}
}

// open notes a way of opening a lock, and goes back to all that depends on it if that is news.
func (h *past) open(opens lock, done deeds) {
	if h.opened[opens].admit(done) {
		if h.wake(opens); opens < firstKey {
			h.ripen(level.Link(opens))
		}
	}
}

// watch has the place that is being looked at looked at again, when more is known of a lock.
func (h *past) watch(opens lock) {
	if list := h.watchers[opens]; len(h.todo) > 0 && (len(list) == 0 || list[len(list)-1] != h.todo[0]) {
		h.spend()
		h.watchers[opens] = append(list, h.todo[0])
	}
}

func (h *past) wake(opens lock) {
	for _, at := range h.watchers[opens] {
		h.revisit(at)
	}
	h.watchers[opens] = h.watchers[opens][:0]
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
