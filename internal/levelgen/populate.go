package levelgen

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// mostEnemies leaves room under level.MaxThings for the props and supplies of the largest level.
const mostEnemies = 600

// elbowRoom is the fewest steps from a room's entrance to any of its enemies.
const elbowRoom = 3

// A muster posts a level's enemies.
type muster struct {
	*site
	empty  *sim.World // the level before anybody is in it, to tell who would see the start
	posted int32
}

func (s *site) populate() {
	s.Settle()
	m := muster{site: s, empty: sim.New(s.Level, sim.Options{})}
	if s.style == Rooms {
		m.setGoal() // this and the traps come first, while there is space for all that their links wait for
	}
	for _, r := range s.rooms {
		m.layTrap(r)
		m.garrison(r)
	}
}

// budget returns the threat that a room should hold.
func (m *muster) budget(r *room) int32 {
	percent := min(max(count(r.floor)*2, 50), 130)
	switch {
	case r.role == refuge, r.role == thoroughfare && m.chance(15): // a quiet room makes the next fight tell
		return 0
	case r.role == finale && m.boss != nil:
		return m.depth
	case r.piece == lockIn, r.role == finale && m.goal == holdOut: // the fight is yet to come
		percent /= 3
	case r.piece.isSprung():
	case r.role == finale, r.role == stronghold:
		percent += 35
	}
	return (m.between(10, 14) + 2*m.depth) * percent * (100 + m.twist.Crowd) / 22000
}

// roster returns the enemies that a room may hold. High ground draws marksmen, and a high roof shrikes.
func (m *muster) roster(r *room) []*content.Thing {
	roster := slices.Clone(r.garrison)
	if m.hasPerch(r) {
		roster = append(roster, content.Marksman, content.Marksman)
	}
	if r.height >= lofty {
		roster = append(roster, content.Shrike)
	}
	roster = slices.DeleteFunc(roster, func(t *content.Thing) bool { return t.Breed.Depth > m.depth })
	roster = slices.DeleteFunc(append(roster, m.twist.Guests...), func(t *content.Thing) bool { return !m.suits(r, t) })
	if !slices.ContainsFunc(roster, func(t *content.Thing) bool { return !raises(t) }) {
		roster = append(roster, content.Guard)
	}
	return roster
}

func raises(t *content.Thing) bool { return t.Breed.Makes(content.Raise) }

func (m *muster) hasPerch(r *room) bool {
	return slices.ContainsFunc(r.floor, func(p point) bool { return m.At(p).Elevation >= m.At(r.entrance).Elevation+level.BodyHeight })
}

// stations returns the cells of a room where an enemy may be posted.
func (m *muster) stations(r *room) []point {
	return slices.DeleteFunc(slices.Clone(r.floor), func(p point) bool { return apart(p, r.entrance) < elbowRoom || m.seesStart(p) })
}

func (m *muster) garrison(r *room) {
	roster, cells := m.roster(r), m.stations(r)
	places := min((2+m.depth/8+count(r.floor)/7)*(200+m.twist.Crowd)/200, mostEnemies/count(m.rooms))
	for budget := m.budget(r); budget > 0 && places > 0; places-- {
		enemy := level.Thing{Kind: pick(m.dice, roster)}
		// Where there is more budget than space, the stronger of two takes the place.
		if other := pick(m.dice, roster); budget > 3*places && other.Breed.Threat > enemy.Kind.Breed.Threat {
			enemy.Kind = other
		}
		enemy.Skip[content.Easy] = m.posted%5 == 3
		if m.posted%6 == 5 {
			enemy.Skip[content.Easy], enemy.Skip[content.Normal] = true, true
		} else {
			budget -= enemy.Kind.Breed.Threat
		}
		m.post(r, cells, enemy)
		if raises(enemy.Kind) { // a second would cost more ammunition than the level is stocked for
			roster = slices.DeleteFunc(roster, func(t *content.Thing) bool { return t == enemy.Kind })
		}
	}
}

// suits reports whether an enemy has the room that its way of fighting needs.
func (m *muster) suits(r *room, t *content.Thing) bool {
	const runway = 30 // cells
	switch breed := &t.Breed; {
	case breed.Soars > 0:
		return r.height >= airy
	case breed.Holds || breed.Makes(content.Rush):
		return len(r.floor) >= runway
	}
	return true
}

// post finds an enemy a place among some cells of a room, and something to do there. It reports whether there was one.
func (m *muster) post(r *room, cells []point, enemy level.Thing) bool {
	lurks := enemy.Kind.Breed.Lurks
	at, ok := m.best(cells, func(p point) int32 {
		switch {
		case enemy.Kind.Boss:
			return apart(p, r.entrance) + 99*one(slices.Contains(r.posts, p))
		case lurks:
			return m.wallsBeside(p)
		case enemy.Kind.Breed.Holds: // high, and far back
			return 2*int32(m.At(p).Elevation) + apart(p, r.entrance)
		}
		return one(slices.Contains(r.posts, p))
	})
	if !ok {
		return false
	}
	enemy.At, enemy.Facing = at, heading(r.entrance.Sub(at))
	switch duty := m.between(1, 10); {
	case lurks, enemy.Wiring != level.Wiring{}, enemy.Kind.Boss, enemy.Kind.Breed.Holds:
	case (duty <= 2 || m.twist.Restless) && len(cells) > 12:
		if stop, ok := m.best(cells, func(p point) int32 { return min(apart(p, at), 8) }); ok {
			enemy.Patrol = []point{stop}
		}
	case duty <= 4: // has its back turned, for the knife
		enemy.Facing = (enemy.Facing + 180) % 360
	case duty <= 7: // holds its ground, so that one shot does not empty the room into the doorway
		enemy.Ambush = true
	}
	m.put(enemy)
	r.enemies = append(r.enemies, enemy.Kind)
	m.posted++
	return true
}

func (m *muster) seesStart(p point) bool {
	return apart(p, m.Start) <= 2*sim.Sight.Floor() && m.empty.Sees(sim.Centre(p), sim.Centre(m.Start))
}

// one returns 1 for true and 0 for false, to be weighed in a score.
func one(b bool) int32 {
	if b {
		return 1
	}
	return 0
}
