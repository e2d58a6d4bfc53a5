package levelgen

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// The floor plans of what is built onto a room's wall.
const (
	// The push-wall of a cache comes to rest in the middle of its back wall.
	cache floorPlan = `
	| #####
	| #pop#
	| #p.p#
	| ##A##`

	garden floorPlan = `
	|  ##=##
	| ##^,x##
	| #x,U,^#
	| #,,o,x#
	| ###A###`

	area floorPlan = `
	| ##=##
	| #xUx#
	| #,,,#
	| ##A##`
)

// annex builds a small room onto a wall of one of some hosts, lifted so far above the floor there, and leaves that wall open.
func (m *mason) annex(hosts []*room, use purpose, lifted level.Height) (r *room, at spot, ok bool) {
	use.plans = []floorPlan{cache}
	if at, ok = m.findSpot(hosts, []*purpose{&use}, annexed); !ok {
		return nil, at, false
	}
	at.passage.from.floor += lifted
	r = m.raise(at.drawing, at.origin, at.base+lifted, &use)
	m.dig(at.passage, &use)
	return r, at, true
}

// shut returns a door that fits an open cell.
func (s *site) shut(p point) level.Cell {
	door := s.At(p)
	door.Shape, door.Material, door.Loft = level.Door, s.palette.Door, 0
	return door
}

// addGardens gives some roofed rooms a view of the sky, in a court that cannot be entered.
func (m *mason) addGardens() {
	for _, host := range m.rooms {
		if host.ceiling == content.Sky || host.role != refuge && !m.chance(50) {
			continue
		}
		wide := purpose{
			plans: []floorPlan{garden}, wall: m.palette.Walls[0], accent: host.accent, paving: m.palette.Yard,
			ceiling: content.Sky, landmark: pick(m.dice, m.catalogue.halls).landmark, litter: overgrowth,
		}
		narrow := wide
		narrow.plans = []floorPlan{area}
		if at, ok := m.findSpot([]*room{host}, []*purpose{&wide, &narrow}, annexed); ok {
			m.raise(at.drawing, at.origin, at.base, at.use)
			m.glaze(at.passage.reversed(), host)
			m.Set(at.passage.from.at, m.At(at.passage.from.inside()))
		}
	}
}
