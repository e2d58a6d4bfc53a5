package levelgen

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// deepest is the depth past which levels grow no harder.
const deepest = 40

// A site is a level being built.
type site struct {
	*level.Level
	*dice
	depth     int32
	boss      *content.Thing
	twist     *Twist
	palette   level.Palette
	catalogue *catalogue
	style     Style

	goal     goal
	exit     opening    // of a level of rooms
	links    level.Link // the last one used
	briefing []string   // the sentences of the story

	rooms []*room // in the order that a player is likely to come to them
	taken []bool  // the cell holds a thing, or must be left as it is
	solid []bool  // the cell holds a solid prop
}

// A room is a stretch of floor that is furnished, populated and supplied as one.
type room struct {
	*purpose
	role     role
	zone     int32   // how many locks lie between it and the finale
	gate     bool    // it holds the locked door of its zone
	inWing   bool    // it lies past the gate, on the way to a key or switch
	entrance point   // the floor that is first stood on
	floor    []point // that can be walked to and does no harm
	posts    []point // where its enemies stand best
	lamps    []point
	shrines  []point   // where its prizes are shown best
	openings []opening // the plain stretches of its wall
	enemies  []*content.Thing

	base, height level.Height // its own level, and from that to its ceiling
	grain        int64        // decides how it is ragged

	piece     setPiece
	sprung    level.Link // fires when its key is taken, or its switch thrown
	door      point      // that it was first joined by
	bridge    []point
	falseWall point
	lair      []point // the floor behind that
}

// A role is what a room is for in the course of a level.
type role uint8

const (
	thoroughfare role = iota
	refuge            // the start, which holds no enemy
	stronghold        // guards a key or a switch
	treasury          // lies off the way, and rewards a visit
	finale            // holds the exit
)

// An opening is a cell of wall that could become a door, a window, a switch or a secret.
type opening struct {
	at, out point // out is the step that leaves the room
	grade   grade
	floor   level.Height // inside it
}

// A grade is how well a door would sit in an opening.
type grade int32

const (
	anywhere grade = iota
	onAxis
	inFront // faces the room's landmark
)

func (o opening) inside() point { return o.at.Sub(o.out) }

// beyond returns the cell so many steps outside the opening.
func (o opening) beyond(steps int32) point { return o.at.Add(times(o.out, steps)) }

func newSite(r Recipe) *site {
	t := r.twist()
	return &site{
		Level:     level.New(t.Theme, r.W, r.H),
		dice:      newDice(r.Seed, int64(r.Depth), int64(r.Style)+t.Salt*int64(NumStyles)),
		depth:     min(r.Depth, deepest),
		boss:      t.Boss,
		twist:     t,
		palette:   level.PaletteOf(t.Theme),
		catalogue: catalogues[t.Theme],
		style:     r.Style,
		links:     gateLink,
		taken:     make([]bool, r.W*r.H),
		solid:     make([]bool, r.W*r.H),
	}
}

// inland reports whether a cell has room for a wall on every side.
func (s *site) inland(p point) bool { return p.X > 0 && p.Y > 0 && p.X < s.W-1 && p.Y < s.H-1 }

func (s *site) is(p point, shape level.Shape) bool { return s.At(p).Shape == shape }

// walkable reports whether a cell is floor that neither blocks nor hurts.
func (s *site) walkable(p point) bool {
	c := s.At(p)
	return c.Shape == level.Floor && !c.Floor.Harmful() && !s.solid[s.Index(p)]
}

// vacant reports whether a thing could be put in a cell.
func (s *site) vacant(p point) bool { return s.walkable(p) && !s.taken[s.Index(p)] && !s.At(p).Lift() }

// newLink returns a link that nothing has yet.
func (s *site) newLink() level.Link {
	s.links++
	return s.links
}

func (s *site) reserve(p point) { s.taken[s.Index(p)] = true }

// put places a thing, if there is one.
func (s *site) put(t level.Thing) {
	if t.Kind == nil {
		return
	}
	s.Things = append(s.Things, t)
	s.reserve(t.At)
	if t.Kind.Solid {
		s.solid[s.Index(t.At)] = true
	}
}

func (s *site) place(what *content.Thing, at point) { s.put(level.Thing{Kind: what, At: at}) }

// wallsBeside counts the sides of a cell that are solid wall.
func (s *site) wallsBeside(p point) (n int32) {
	for _, side := range level.Sides() {
		if s.At(p.Add(side)).Shape.Fixed() {
			n++
		}
	}
	return n
}

// best returns the vacant cell that scores highest, with ties settled by chance.
func (s *site) best(cells []point, score func(point) int32) (at point, ok bool) {
	var top int32
	for _, p := range cells {
		if !s.vacant(p) {
			continue
		}
		if n := score(p)*64 + s.between(0, 63); !ok || n > top {
			at, top, ok = p, n, true
		}
	}
	return at, ok
}

// walk returns the cells that can be reached from one and come back from, nearest first, and for every cell of the map
// one more than the steps to it, or 0.
func (s *site) walk(from point, passes func(point) bool) (reached []point, steps []int32) {
	reached, steps = []point{from}, make([]int32, len(s.Cells))
	steps[s.Index(from)] = 1
	for i := 0; i < len(reached); i++ {
		for _, side := range level.Sides() {
			if p := reached[i].Add(side); s.Inside(p) && steps[s.Index(p)] == 0 && passes(p) && s.joins(reached[i], p) {
				steps[s.Index(p)] = steps[s.Index(reached[i])] + 1
				reached = append(reached, p)
			}
		}
	}
	return reached, steps
}
