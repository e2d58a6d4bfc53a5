package levelgen

import (
	"slices"

	"gloomcast/internal/kind"
	"gloomcast/internal/level"
)

// A labyrinth is a maze being dug. Its junctions are the cells whose coordinates are both odd.
type labyrinth struct {
	*site
	plazas   []point // each is the middle of a district
	district []int32 // of each cell
}

const (
	plazaReach   = 2   // from a plaza's middle to its edge
	districtArea = 170 // cells
	mostPlazas   = 90
	loopPercent  = 12 // of dead ends are broken through
)

func (s *site) buildMaze() {
	m := labyrinth{site: s}
	m.divide()
	m.dig()
	m.braid()
	m.openPlazas()
	s.Start = m.plazas[0].Add(point{X: -plazaReach})
	s.Facing = 0
	s.reserve(s.Start)
	way := m.placeExit()
	m.gather()
	m.light(way)
	m.fillDeadEnds()
	s.Name = "The Maze"
}

func (m *labyrinth) junction(margin int32) point {
	return point{X: 2*m.between(margin, (m.W-3)/2-margin) + 1, Y: 2*m.between(margin, (m.H-3)/2-margin) + 1}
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
	quarters := shuffled(m.dice, districts[m.Theme])
	for range min(max(m.W*m.H/districtArea, 2), mostPlazas) {
		var site point
		var clearance int32
		for range 24 {
			p := m.junction(1)
			if _, d := m.nearestPlaza(p); d > clearance {
				site, clearance = p, d
			}
		}
		if clearance > 4*plazaReach+2 {
			m.plazas = append(m.plazas, site)
			m.rooms = append(m.rooms, &room{purpose: &quarters[len(m.rooms)%len(quarters)]})
		}
	}
	m.district = make([]int32, len(m.Cells))
	for p := range box(point{}, point{X: m.W - 1, Y: m.H - 1}) {
		m.district[m.Index(p)], _ = m.nearestPlaza(p)
		m.Set(p, level.Cell{Shape: level.Wall, Material: m.quarter(p).wall})
	}
}

func (m *labyrinth) quarter(p point) *room { return m.rooms[m.district[m.Index(p)]] }

func (m *labyrinth) carve(p point) { m.Set(p, m.quarter(p).ground(m.quarter(p).paving)) }

// dig makes a perfect maze. It mostly digs on from the newest junction, for long winding passages, and sometimes from
// an old one, for forks.
func (m *labyrinth) dig() {
	sides := level.Sides()
	active := []point{m.plazas[0]}
	m.carve(active[0])
	for len(active) > 0 {
		i := count(active) - 1
		if m.chance(12) {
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
		to := from.Add(times(ways[0], 2))
		m.carve(from.Add(ways[0]))
		m.carve(to)
		active = append(active, to)
	}
}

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
			m.Set(p.Add(step), m.quarter(p).screenCell())
		}
	}
}

// openPlazas clears a court under the sky in each district, round a landmark in its own colour of light.
func (m *labyrinth) openPlazas() {
	for i, middle := range m.plazas {
		r := m.rooms[i]
		for p := range around(middle, plazaReach+1) {
			if c := m.At(p); c.Shape == level.Wall && (p.X+p.Y)%2 == 1 {
				c.Material = r.accent
				m.Set(p, c)
			}
		}
		for p := range around(middle, plazaReach) {
			m.Set(p, level.Cell{Shape: level.Floor, Floor: r.trim, Ceiling: kind.Sky})
			if apart(p, middle) == 2 && p.X != middle.X && p.Y != middle.Y && (p.X-middle.X == p.Y-middle.Y) == (i%2 == 0) {
				m.shrines(r, p)
			}
		}
		m.place(r.landmark, middle)
		m.Lights = append(m.Lights, level.Light{At: middle.Add(point{X: -1}), Color: r.glow, Radius: 6})
	}
}

func (m *labyrinth) shrines(r *room, p point) { r.shrines = append(r.shrines, p) }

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

// gather gives each district its floor, and orders them by the walk from the start.
func (m *labyrinth) gather() {
	reached, _ := m.walk(m.Start, m.walkable)
	for _, p := range reached {
		r := m.quarter(p)
		if len(r.floor) == 0 {
			r.entrance = p
		}
		r.floor = append(r.floor, p)
	}
}

func (m *labyrinth) light([]int32) {}
func (m *labyrinth) fillDeadEnds() {}

func (p *purpose) ground(floor kind.Material) level.Cell {
	return level.Cell{Shape: level.Floor, Floor: floor, Ceiling: p.ceiling, Gloom: p.gloom}
}

func (r *room) screenCell() level.Cell { return level.Cell{Shape: level.Screen, Material: kind.Grate} }

var districts = [kind.NumThemes][]purpose{
	{{wall: kind.Stone, accent: kind.Banner, landmark: kind.Well, glow: 0xffc080}},
	{{wall: kind.Steel, accent: kind.Furnace, landmark: kind.Crucible, glow: 0xffc080}},
	{{wall: kind.Panel, accent: kind.Vats, landmark: kind.Specimen, glow: 0xffc080}},
}
