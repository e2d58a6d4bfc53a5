package levelgen

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A hiding is a kind of secret.
type hiding uint8

const (
	behindPushWall hiding = iota
	behindCrack
	onLedge  // whose edge is a lift, and comes down for one who waits under it
	timedRun // from a switch to a door that does not stay open
)

const (
	cacheDepth  = 3 // how far a push-wall slides: through two walls and across the floor
	ledgeHeight = level.Tile

	shortestRun, longestRun = 9, 26 // steps
)

// addSecrets hides caches, each off a different room and in as many ways as there are.
func (m *mason) addSecrets(wanted int32) {
	hosts := shuffled(m.dice, m.rooms)
	hidings := shuffled(m.dice, []hiding{behindPushWall, behindCrack, onLedge, timedRun})
	for nth := range wanted {
		how := hidings[nth%count(hidings)]
		host := m.hide(hosts, how, nth)
		if host == nil && how == onLedge {
			host = m.hide(hosts, behindPushWall, nth)
		}
		if host == nil {
			return
		}
		hosts = slices.DeleteFunc(hosts, func(r *room) bool { return r == host })
	}
}

// hide builds a level's nth secret, and returns the room that it is off, or nil if none has space.
func (m *mason) hide(hosts []*room, how hiding, nth int32) *room {
	var lifted level.Height
	if how == onLedge {
		lifted = ledgeHeight
		hosts = slices.DeleteFunc(slices.Clone(hosts), func(r *room) bool { return !r.hasSpaceForLedge() })
	}
	r, at, ok := m.annex(hosts, m.catalogue.secret, lifted)
	if !ok {
		return nil
	}
	wall, spots := at.passage.to, r.shrines
	switch {
	case how == behindPushWall:
		m.conceal(wall, m.WallAround(wall.at))
	case how == onLedge:
		m.makeLedge(wall)
		spots = slices.Insert(spots, 0, at.passage.from.at) // the prize is seen from below
	case how == timedRun && m.time(wall):
	default:
		m.crack(wall)
	}
	m.stock(spots, nth, how != behindPushWall)
	return at.host
}

func (r *room) hasSpaceForLedge() bool {
	return !slices.ContainsFunc(r.openings, func(o opening) bool { return o.floor+ledgeHeight+level.Tile > r.base+r.height })
}

// conceal makes a cell a wall that slides, and hints at it with a light that leaks round it.
func (s *site) conceal(wall opening, material content.Material) {
	c := s.At(wall.at)
	c.Shape, c.Material, c.Loft, c.Rest = level.PushWall, material, 0, wall.beyond(cacheDepth)
	s.Set(wall.at, c)
	s.shine(wall.inside(), amber, 2)
}

func (s *site) crack(wall opening) {
	door := s.shut(wall.at)
	door.Hidden = true
	s.Set(wall.at, door)
}

func (s *site) makeLedge(wall opening) {
	c := s.At(wall.at)
	c.Elevation, c.Travel = wall.floor+ledgeHeight, -ledgeHeight
	s.Set(wall.at, c)
	s.shine(wall.at, violet, 3)
}

// time shuts an opening with a timed door, if there is a wall for its switch a fair run away.
func (m *mason) time(wall opening) bool {
	_, steps := m.walk(wall.inside(), func(p point) bool {
		c := m.At(p)
		return m.walkable(p) && !c.Lift() || c.Shape == level.Door && c.Lock == content.NoKey && c.Link == 0 && !c.Hidden
	})
	var lever opening
	var run int32
	for _, r := range m.rooms {
		for _, o := range r.openings {
			if n := steps[m.Index(o.inside())]; n > run && n <= longestRun && r.piece != lockIn && m.usable(o) {
				lever, run = o, n
			}
		}
	}
	if run < shortestRun {
		return false
	}
	const stepsASecond, spare = 4, 3 // the spare seconds are for turning round, and for doors
	door := m.shut(wall.at)
	door.Link, door.Seconds = m.newLink(), uint8(run/stepsASecond+spare)
	m.Set(wall.at, door)
	m.shine(wall.inside(), teal, 3) // the same light at both ends tells which door the switch is for
	m.setInto(lever, level.Cell{Shape: level.Switch, Link: door.Link}, teal)
	return true
}

var powerUps = []*content.Thing{content.QuicksilverPickup, content.WrathPickup, content.WardPickup, content.ShroudPickup}

// stock lays out as much of a level's nth hoard as there are cells for. If no wall is pushed on the way to it, taking the
// power-up is what counts. The first hoard has the next weapon early, when that is near.
func (s *site) stock(cells []point, nth int32, counts bool) {
	prize := pick(s.dice, []*content.Thing{content.Cuirass, content.Idol, content.Vest})
	for _, w := range armoury {
		if nth == 0 && w.depth > s.depth && w.depth <= s.depth+2 {
			prize = w.pickup
		}
	}
	s.put(level.Thing{Kind: pick(s.dice, powerUps), At: cells[0], Wiring: level.Wiring{Secret: counts}})
	extra := pick(s.dice, []*content.Thing{content.ShellPack, content.BulletBox, content.Goblet})
	for i, p := range cells[1:] {
		s.place([...]*content.Thing{prize, content.Medkit, extra, content.Coins}[i], p)
	}
}
