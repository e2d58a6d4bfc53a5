package levelgen

import (
	"slices"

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

// cacheDepth is how far a cache's push-wall slides: through two walls and across the floor.
const cacheDepth = 3

// addSecrets hides caches behind push-walls, each in a different room.
func (m *mason) addSecrets(wanted int32) {
	use := m.catalogue.secret
	use.plans = []floorPlan{cache}
	hosts := shuffled(m.dice, m.rooms)
	for nth := range wanted {
		at, ok := m.findSpot(hosts, []*purpose{&use}, annexed)
		if !ok {
			return
		}
		hosts = slices.DeleteFunc(hosts, func(r *room) bool { return r == at.host })
		r, wall := m.raise(at.drawing, at.origin, &use), at.passage.to
		material := m.At(wall.at).Material
		m.dig(at.passage, &use)
		m.conceal(wall, material, cacheDepth)
		for i, prize := range m.hoard(nth) {
			m.place(prize, r.shrines[i])
		}
	}
}

// conceal makes a wall one that slides, and hints at it with a light that leaks round it.
func (s *site) conceal(wall opening, material content.Material, distance int32) {
	s.Set(wall.at, level.Cell{Shape: level.PushWall, Material: material, Rest: wall.beyond(distance)})
	s.shine(wall.inside(), amber, 2)
}

// hoard returns what the nth secret of a level holds. The first has the next weapon early, when that is near.
func (s *site) hoard(nth int32) [4]*content.Thing {
	prize := pick(s.dice, []*content.Thing{content.Cuirass, content.Idol, content.Vest})
	for _, w := range armoury {
		if nth == 0 && w.depth > s.depth && w.depth <= s.depth+2 {
			prize = w.pickup
		}
	}
	extra := pick(s.dice, []*content.Thing{content.ShellPack, content.BulletBox, content.Coins})
	return [...]*content.Thing{prize, content.Goblet, content.Medkit, extra}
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
			m.raise(at.drawing, at.origin, at.use)
			m.glaze(passage{from: at.passage.to, to: at.passage.from}, host)
			m.Set(at.passage.from.at, m.At(at.passage.from.inside()))
		}
	}
}
