package levelgen

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A labyrinth is a maze being dug. Its junctions are the cells whose coordinates are both odd.
type labyrinth struct {
	*site
	plazas   []point // each is the middle of a district
	quarters []*room // one for each plaza
	district []int32 // the plaza that each cell belongs to
}

const (
	plazaReach   = 2 // from a plaza's middle to its edge
	plazaHeight  = 2 * level.Tile
	districtArea = 170 // cells
	mostPlazas   = 90
	mostLamps    = 1800
	forkPercent  = 8 // of steps dig on from an old junction
	loopPercent  = 9 // of dead ends are broken through
)

func (s *site) buildMaze() {
	m := labyrinth{site: s}
	m.divide()
	m.tunnel()
	m.braid()
	m.openPlazas()
	s.Start, s.Facing = m.remotestPlaza().Add(point{X: -plazaReach}), 0 // looking at its landmark
	s.reserve(s.Start)
	way := m.placeExit()
	m.gather()
	m.fillDeadEnds()
	m.light(way)
	s.Name = "The " + pick(s.dice, s.catalogue.epithets) + " " + pick(s.dice, s.catalogue.mazes)
	s.Story = "Find the exit. Each court has its own light, and green glimmers lie along the true way."
}

// plazaSite returns a junction that has room for a plaza round it.
func (m *labyrinth) plazaSite() point {
	return point{X: 2*m.between(1, (m.W-5)/2) + 1, Y: 2*m.between(1, (m.H-5)/2) + 1}
}

// nearestPlaza returns the number of the plaza that is nearest to a cell, and how far it is.
func (m *labyrinth) nearestPlaza(p point) (nearest, distance int32) {
	distance = m.W + m.H
	for i, plaza := range m.plazas {
		if d := apart(p, plaza); d < distance {
			nearest, distance = int32(i), d
		}
	}
	return nearest, distance
}

// divide spreads the plazas out, and fills the district of each with walls of its own.
func (m *labyrinth) divide() {
	purposes := shuffled(m.dice, slices.Concat(m.catalogue.halls, m.catalogue.chambers))
	glows := shuffled(m.dice, []uint32{amber, blood, violet, ice, teal})
	for range min(max(m.W*m.H/districtArea, 2), mostPlazas) {
		var middle point
		var clearance int32
		for range 24 {
			p := m.plazaSite()
			if _, d := m.nearestPlaza(p); d > clearance {
				middle, clearance = p, d
			}
		}
		if clearance > 4*plazaReach+2 {
			use := purposes[len(m.plazas)%len(purposes)]
			use.glow, use.gloom = glows[len(m.plazas)%len(glows)], min(use.gloom, 20)
			if !use.landmark.Solid || use.landmark == content.Barrel {
				use.landmark = m.catalogue.halls[0].landmark
			}
			m.plazas, m.quarters = append(m.plazas, middle), append(m.quarters, m.newQuarter(&use))
		}
	}
	m.district = make([]int32, len(m.Cells))
	for p := range box(point{}, point{X: m.W - 1, Y: m.H - 1}) {
		m.district[m.Index(p)], _ = m.nearestPlaza(p)
		m.Set(p, level.Cell{Shape: level.Wall, Material: m.quarter(p).wall})
	}
}

func (m *labyrinth) quarter(p point) *room { return m.quarters[m.district[m.Index(p)]] }

// newQuarter gives a district a level and a height of its own. No two are more than a step apart, so no wall is ever looked
// over and no passage leads only one way.
func (m *labyrinth) newQuarter(use *purpose) *room {
	height := level.Tile + level.Step*level.Height(m.between(1, 3))
	if use.ceiling == content.Sky {
		height = plazaHeight
	}
	return &room{purpose: use, base: level.Step * level.Height(len(m.plazas)%2), height: height}
}

func (m *labyrinth) carve(p point) {
	r := m.quarter(p)
	c := r.ground(r.paving)
	c.Elevation, c.Loft = r.base, r.height-level.Tile
	m.Set(p, c)
}

// tunnel makes a perfect maze. It mostly digs on from the newest junction, for long winding passages, and sometimes from
// an old one, for forks.
func (m *labyrinth) tunnel() {
	sides := level.Sides()
	active := m.breakInto(m.plazas[0])
	for len(active) > 0 {
		i := count(active) - 1
		if m.chance(forkPercent) {
			i = m.between(0, i)
		}
		from := active[i]
		ways := slices.DeleteFunc(shuffled(m.dice, sides[:]), func(side point) bool {
			to := from.Add(times(side, 2))
			return !m.inland(to) || !m.is(to, level.Wall)
		})
		if len(ways) == 0 {
			active = slices.Delete(active, int(i), int(i)+1)
			continue
		}
		m.carve(from.Add(ways[0]))
		active = append(active, m.breakInto(from.Add(times(ways[0], 2)))...)
	}
}

// breakInto opens a junction, and returns those that can now be dug on from. A plaza is opened whole, so that it
// counts as one junction and makes no short cuts.
func (m *labyrinth) breakInto(junction point) (opened []point) {
	if !m.inPlaza(junction) {
		m.carve(junction)
		return []point{junction}
	}
	for p := range around(m.plazas[m.district[m.Index(junction)]], plazaReach) {
		m.carve(p)
		if isJunction(p) {
			opened = append(opened, p)
		}
	}
	return shuffled(m.dice, opened)
}

func (m *labyrinth) inPlaza(p point) bool {
	offset := p.Sub(m.plazas[m.district[m.Index(p)]])
	return max(offset.X, -offset.X, offset.Y, -offset.Y) <= plazaReach
}

func isJunction(p point) bool { return p.X%2 == 1 && p.Y%2 == 1 }

// blindEnd returns the step into the end wall, if a cell is a dead end.
func (m *labyrinth) blindEnd(p point) (step point, ok bool) {
	if m.is(p, level.Floor) && m.wallsBeside(p) == 3 {
		for _, side := range level.Sides() {
			if m.is(p.Sub(side), level.Floor) {
				return side, true
			}
		}
	}
	return point{}, false
}

// braid breaks some dead ends through, for loops, and gives some others a view of the passage beyond.
func (m *labyrinth) braid() {
	loops := 0
	for p := range box(point{}, point{X: m.W - 1, Y: m.H - 1}) {
		step, ok := m.blindEnd(p)
		switch {
		case !ok || !m.is(p.Add(times(step, 2)), level.Floor):
		case loops == 0 || m.chance(loopPercent):
			m.carve(p.Add(step))
			loops++
		case m.chance(25):
			m.Set(p.Add(step), m.screen(m.quarter(p).purpose, m.quarter(p).base))
		}
	}
}

// openPlazas clears a court under the sky in each district, round a landmark in its own colour of light.
func (m *labyrinth) openPlazas() {
	for i, middle := range m.plazas {
		r := m.quarters[i]
		for p := range around(middle, plazaReach+1) {
			if c := m.At(p); c.Shape == level.Wall && (p.X+p.Y)%2 == 1 {
				c.Material = r.feature
				m.Set(p, c)
			}
		}
		for p := range around(middle, plazaReach) {
			m.Set(p, level.Cell{Shape: level.Floor, Floor: m.palette.Yard, Ceiling: content.Sky, Elevation: r.base, Loft: plazaHeight - level.Tile})
			if apart(p, middle) == 1 {
				r.shrines = append(r.shrines, p)
			}
		}
		m.setOff(middle, r, i%2 == 0)
		m.place(r.landmark, middle)
		m.shine(middle.Add(point{X: -1}), r.glow, 5)
		m.shine(middle.Add(point{X: 1}), r.glow, 5)
	}
}

// setOff stands the middle of a plaza on a dais, or else in a pool.
func (m *labyrinth) setOff(middle point, r *room, dais bool) {
	for p := range around(middle, 1) {
		c := m.At(p)
		if c.Floor, c.Elevation = m.catalogue.water, r.base-level.Step; dais {
			c.Floor, c.Elevation = r.trim, r.base+level.Step
		}
		m.Set(p, c)
	}
}

// remotestPlaza returns one at an end of the maze, so that the way from it can cross the whole.
func (m *labyrinth) remotestPlaza() point {
	reached, _ := m.walk(m.plazas[0].Add(point{X: 1}), m.walkable)
	_, steps := m.walk(reached[len(reached)-1], m.walkable)
	beside := func(plaza point) int32 { return steps[m.Index(plaza.Add(point{X: 1}))] }
	return slices.MaxFunc(m.plazas, func(a, b point) int { return int(beside(a) - beside(b)) })
}

// placeExit puts the exit in the wall that is the longest walk from the start, and returns the steps to it.
func (m *labyrinth) placeExit() []int32 {
	reached, _ := m.walk(m.Start, m.walkable)
	sides := level.Sides()
	for _, p := range slices.Backward(reached) {
		i := slices.IndexFunc(sides[:], func(side point) bool {
			return m.is(p.Add(side), level.Wall) && m.wallsBeside(p.Add(side)) == 3
		})
		if i >= 0 {
			m.Set(p.Add(sides[i]), level.Cell{Shape: level.ExitSwitch, Material: m.quarter(p).wall})
			m.reserve(p)
			_, steps := m.walk(p, m.walkable)
			return steps
		}
	}
	return nil
}

// gather gives each district its floor, and puts the districts in the order that a walk from the start finds them.
func (m *labyrinth) gather() {
	reached, _ := m.walk(m.Start, m.walkable)
	for _, p := range reached {
		r := m.quarter(p)
		if len(r.floor) == 0 {
			r.entrance = p
			m.rooms = append(m.rooms, r)
		}
		r.floor = append(r.floor, p)
	}
}

// light hangs a lamp wherever it is dark, at forks first. On the way to the exit there is also a green glow, now and
// then at first and often near the end, which tells a player that they are getting warm.
func (m *labyrinth) light(toExit []int32) {
	lit := make([]bool, len(m.Cells))
	for _, plaza := range m.plazas {
		m.brighten(lit, plaza.Add(point{X: 1}), plazaReach+2)
	}
	lamps := 0
	for walls := range int32(3) {
		for p := range box(point{}, point{X: m.W - 1, Y: m.H - 1}) {
			if isJunction(p) && !lit[m.Index(p)] && m.vacant(p) && m.wallsBeside(p) == walls && lamps < mostLamps {
				m.hang(m.catalogue.passage.lamp, p)
				m.brighten(lit, p, 5+m.W*m.H/8192)
				lamps++
			}
		}
	}
	sides := level.Sides()
	for p, wait := m.Start, int32(0); toExit[m.Index(p)] > 1; wait-- {
		left := toExit[m.Index(p)]
		if wait <= 0 && m.wallsBeside(p) == 2 {
			m.shine(p, venom, 2)
			wait = min(3+left/8, 12)
		}
		p = p.Add(sides[slices.IndexFunc(sides[:], func(side point) bool { return toExit[m.Index(p.Add(side))] == left-1 })])
	}
}

// brighten marks the floor within some steps of a cell as lit.
func (m *labyrinth) brighten(lit []bool, from point, steps int32) {
	for edge := []point{from}; steps >= 0; steps-- {
		var next []point
		for _, p := range edge {
			lit[m.Index(p)] = true
			for _, side := range level.Sides() {
				if q := p.Add(side); m.walkable(q) && !lit[m.Index(q)] {
					next = append(next, q)
				}
			}
		}
		edge = next
	}
}

// fillDeadEnds makes most wrong turnings worth a look, and lets each be known again.
func (m *labyrinth) fillDeadEnds() {
	secrets := int32(0)
	for _, r := range m.rooms {
		ends := slices.DeleteFunc(shuffled(m.dice, r.floor), func(p point) bool {
			_, blind := m.blindEnd(p)
			return !blind || !m.vacant(p)
		})
		for i, p := range ends[:min(len(ends), 6)] {
			step, _ := m.blindEnd(p)
			switch {
			case secrets < 1+count(m.rooms)/5 && m.hide(p, step, secrets):
				secrets++
			case i%3 == 0:
				m.place(pick(m.dice, []*content.Thing{content.Coins, content.Coins, content.Goblet}), p)
			case i%3 == 1 && m.is(p.Add(step), level.Wall):
				m.place(r.landmark, p)
			case len(r.litter) > 0:
				m.place(pick(m.dice, r.litter), p)
			}
		}
	}
}

// hide walls off a dead end that has a long straight way into it. Every second wall is cracked, and the others slide to
// the very end, past the prizes.
func (m *labyrinth) hide(end, step point, nth int32) bool {
	wall := opening{at: end.Sub(times(step, 3)), out: step}
	for p := range box(wall.at, end.Sub(step)) {
		if !m.Inside(p) || !m.vacant(p) || m.wallsBeside(p) != 2 || !m.flush(p, end) || m.inPlaza(p) {
			return false
		}
	}
	if nth%2 == 0 {
		m.conceal(wall, m.quarter(wall.at).wall)
	} else {
		m.crack(wall)
	}
	m.stock([]point{wall.beyond(1), wall.beyond(2)}, nth, nth%2 != 0)
	m.reserve(end)
	m.reserve(wall.inside())
	return true
}
