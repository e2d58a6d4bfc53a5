package prove

import (
	"math"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// A Cost is the length of a walk, in which harmful floor counts for more.
type Cost int32

// The costs of a step. Five to seven is close to the ratio of a cell's side to its diagonal.
const (
	Stride   Cost = 5
	diagonal Cost = 7
	wading        = 9 * Stride

	// Never is the cost of a cell that cannot be reached.
	Never Cost = math.MaxInt32
)

// A tile is what a cell is to someone who walks, as things stand.
type tile uint8

const (
	solid   tile = iota
	plain        // safe floor
	harmful      // floor
	doorway      // which may be locked
	secret       // a push-wall that has not been pushed
	pad          // ends the level, so nothing lies beyond it
	handle       // a switch or an exit switch, which is reached from beside it
	machine      // a prop that fires a link when it is broken, which is also done from beside it
)

// A lock is a link from 1, a key counted on from the links, or the timed doors of a link counted on from the keys. 0 is no lock.
type lock uint16

const (
	firstKey   lock = math.MaxUint8 + 1
	firstTimed      = firstKey + lock(content.NumKeys)
	numLocks        = firstTimed + firstKey
)

func keyLock(k content.Key) lock { return firstKey + lock(k) }

// timedLock is opened only by going to a switch, however often its link has fired.
func timedLock(link level.Link) lock { return firstTimed + lock(link) }

// lockOf returns what a door needs as the level begins.
func lockOf(c *level.Cell) lock {
	switch {
	case c.Lock != content.NoKey:
		return keyLock(c.Lock)
	case c.Shape != level.Door || c.Shuts != 0:
		return 0
	case c.Timed():
		return timedLock(c.Link)
	}
	return lock(c.Link)
}

const none = -1 // in place of the index of a cell

// A Survey finds the cheapest walk from one cell to all others. It takes first what is open now, then what the keys
// and switches found there would open, and so on, and pushes walls only when nothing else is left. So every cell is
// visited once, and whatever a walk depends on is found before the walk is.
//
// It looks ahead to the ways that links open, but not to those that they close.
//
// The proof, the guide and the bot all go by it. It allocates only when it is made.
type Survey struct {
	level  *level.Level
	ground []tile // before any prop is placed or wall moved
	tiles  []tile
	ways   []ways
	oneWay bool    // some of those cannot be walked back
	keys   []uint8 // a bit for each key that lies in a cell
	held   [numLocks]bool
	sealed bool    // pads can be crossed, since enemies keep the exit shut
	sure   *Survey // room for firstSure, in a level that has push-walls

	wiring
	footings []level.Footing // in a level with heights
	sources  []source
	emptied  []level.Link // the groups of which the difficulty leaves some out, and so perhaps all

	bold    bool // this run takes such ways
	cost    []Cost
	from    []int32 // the cell before
	gate    []int32 // the first shut door or push-wall on the way, a lockGate, or none
	visited []int32 // in order
	done    []bool

	queues  [3]queue        // one for each cost of a step, so that each is in order without sorting
	opener  [numLocks]int32 // the cell of the first key or switch found
	waiting [numLocks]int32 // the head of a list of the doors found that need it; under 0, of the push-walls
	means   [numLocks]means // and what is to be done there
	detours []detour
	next    []int32 // links those lists
	found   []lock  // opened, with doors that may still be waiting
}

type queue struct {
	visits []visit
	head   int
}

type visit struct {
	cell int32
	cost Cost
}

// NewSurvey returns a survey of a level as it begins at a difficulty.
func NewSurvey(l *level.Level, d content.Difficulty) *Survey {
	s := newSurvey(l)
	if slices.Contains(s.ground, secret) {
		s.sure = newSurvey(l)
	}
	s.begin(d)
	return s
}

func newSurvey(l *level.Level) *Survey {
	n := len(l.Cells)
	s := &Survey{
		level: l, ground: make([]tile, n), tiles: make([]tile, n), keys: make([]uint8, n), done: make([]bool, n),
		cost: slices.Repeat([]Cost{Never}, n), from: make([]int32, n), gate: make([]int32, n), next: make([]int32, n),
		ways: make([]ways, n), found: make([]lock, 0, numLocks),
	}
	for i := range s.waiting {
		s.waiting[i] = none
	}
	open := 0
	for i := range l.Cells {
		if s.ground[i] = tileOf(&l.Cells[i]); s.ground[i] != solid {
			open++
		}
	}
	s.layWays()
	s.layWiring()
	s.visited = make([]int32, 0, open+1)
	for i := range s.queues {
		s.queues[i].visits = make([]visit, 0, open+1) // no cell joins one queue twice
	}
	return s
}

func tileOf(c *level.Cell) tile {
	switch {
	case c.Shape == level.Switch || c.Shape == level.ExitSwitch:
		return handle
	case !sim.Walkable(c.Shape):
		return solid
	case c.Shape == level.Door:
		return doorway
	case c.Shape == level.PushWall:
		return secret
	case c.Shape == level.ExitPad:
		return pad
	}
	return floorTile(c)
}

func floorTile(c *level.Cell) tile {
	if c.Floor.Harmful() {
		return harmful
	}
	return plain
}

func (s *Survey) reset() {
	copy(s.tiles, s.ground)
	clear(s.keys)
	s.sources = s.sources[:0]
	s.held = [numLocks]bool{0: true}
}

func (s *Survey) begin(d content.Difficulty) {
	s.reset()
	s.sealed, s.emptied = s.level.Exit == level.Clear || len(s.level.Goals) > 0, s.emptied[:0]
	for _, t := range s.level.Things {
		if t.On(d) {
			s.place(t.Kind, t.At, t.Wiring)
		} else if t.Fires != 0 && t.Kind.Class != content.Pickup {
			s.emptied = append(s.emptied, t.Fires)
		}
	}
}

func (s *Survey) place(t *content.Thing, p level.Point, w level.Wiring) {
	switch cell := s.level.Index(p); {
	case t.Solid && w.Fires != 0 && s.tiles[cell] != solid:
		s.tiles[cell] = machine
	case t.Solid:
		s.tiles[cell] = solid
	case t.Key != content.NoKey && w.Appears == 0:
		s.keys[cell] |= 1 << t.Key
	}
	s.wire(t, p, w)
}

// Follow brings the survey up to date with a world of its level: keys taken, links fired, walls pushed and barrels
// destroyed.
func (s *Survey) Follow(w *sim.World) {
	s.reset()
	s.sealed = !w.ExitOpen()
	for i := range w.Items {
		if item := &w.Items[i]; !item.Gone || item.Awaits != 0 {
			s.place(item.Kind, sim.CellOf(item.Pos), level.Wiring{Fires: item.Fires, Appears: item.Awaits})
		}
	}
	for key, has := range w.Keys {
		s.held[keyLock(content.Key(key))] = has
	}
	for link := lock(1); link < firstKey; link++ {
		s.held[link] = w.Links.Fired(level.Link(link))
	}
	if s.reacts {
		s.followLinks(w)
	}
	for _, wall := range w.PushWalls {
		if wall.Motion == sim.Settled {
			s.push(wall.At)
		} else if wall.Moving() { // it stops at neither end while the player needs to get by
			s.clearTrack(wall.At)
		}
	}
}

func (s *Survey) tileAt(p level.Point) tile {
	if !s.level.Inside(p) {
		return solid
	}
	return s.tiles[s.level.Index(p)]
}

// Safe reports whether a cell is floor that can be walked on with no harm done, no level ended and nobody sent elsewhere.
func (s *Survey) Safe(p level.Point) bool { return s.tileAt(p) == plain && !s.sends(s.level.Index(p)) }

// sends reports whether a cell is a teleporter that is working.
func (s *Survey) sends(cell int32) bool {
	return s.reacts && s.level.Cells[cell].Teleports && s.held[s.level.Cells[cell].Link]
}

// Cost returns the cost of the walk to a cell, or Never. It is above that of every cell that is open now if a lock or
// a push-wall is in the way.
func (s *Survey) Cost(p level.Point) Cost {
	if !s.level.Inside(p) {
		return Never
	}
	return s.cost[s.level.Index(p)]
}

// Open reports whether a cell can be reached with no further key, switch or push.
func (s *Survey) Open(p level.Point) bool {
	return s.Cost(p) != Never && s.gate[s.level.Index(p)] == none
}

// Reached returns the index of every cell that can be reached, the cheapest first. The slice is the survey's own.
func (s *Survey) Reached() []int32 { return s.visited }

// AppendPath appends the cells from where the survey began to p, both included, or nothing if p cannot be reached.
func (s *Survey) AppendPath(path []level.Point, p level.Point) []level.Point {
	if s.Cost(p) == Never {
		return path
	}
	first := len(path)
	for i := s.level.Index(p); i != none; i = s.from[i] {
		path = append(path, s.level.Point(i))
	}
	slices.Reverse(path[first:])
	return path
}
