package importer

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A wolfMap is a map in Wolfenstein 3D's codes, which all of that game's formats are read into.
type wolfMap struct {
	*draft
	tiles []uint16 // the first plane
	marks []mark   // the second
	spear bool
}

// A mark is a code of the second plane.
type mark struct {
	at     level.Point
	code   uint16
	ambush bool // whatever its floor is
}

// fromPlanes returns the draft of a map that has a code for each cell in both planes.
func fromPlanes(d *draft, tiles, things []uint16, spear bool) *draft {
	m := wolfMap{draft: d, tiles: tiles, spear: spear}
	for i, code := range things {
		if code != 0 {
			m.marks = append(m.marks, mark{at: d.Point(int32(i)), code: code})
		}
	}
	return m.translate()
}

func (m *wolfMap) translate() *draft {
	for p := range m.points {
		m.Set(p, m.cellOf(p))
	}
	arrows := map[level.Point]level.Point{}
	for _, k := range m.marks {
		if k.code >= firstArrow && k.code < pushMark {
			arrows[k.at] = eighths[k.code-firstArrow]
		} else {
			m.translateMark(k)
		}
	}
	blocked := m.obstacles()
	for i := range m.Things {
		if t := &m.Things[i]; t.Patrol != nil {
			t.Patrol = m.round(t.At, eighths[(8-t.Facing/45)%8], arrows, blocked)
		}
	}
	return m.draft
}

func (m *wolfMap) tile(p level.Point) uint16 {
	if !m.Inside(p) {
		return 0
	}
	return m.tiles[m.Index(p)]
}

func (m *wolfMap) cellOf(p level.Point) level.Cell {
	switch code := m.tile(p); {
	case code == 0 || code >= ambushFloor:
		return floor
	case code == liftWall:
		secret := m.tile(p.Add(east)) == secretLiftFloor || m.tile(p.Sub(east)) == secretLiftFloor
		return level.Cell{Shape: level.ExitSwitch, Material: content.Steel, SecretExit: secret}
	case code >= firstDoor && code <= lastDoor:
		door := level.Cell{Shape: level.Door, Lock: doorLocks[(code-firstDoor)/2], NorthSouth: code%2 == 0}
		if code >= lastDoor-1 {
			door.Material = content.HazardDoor
		}
		return door
	default:
		for _, w := range walls {
			if slices.Contains(w.codes, code) {
				return wall(w.material)
			}
		}
		m.note(p, "wall %d, which is not known, is stone", code)
		return wall(content.Stone)
	}
}

func (m *wolfMap) translateMark(k mark) {
	switch c := m.cell(k.at); {
	case k.code >= firstStart && k.code < firstStart+4:
		m.start(k.at, level.Degrees(270+90*(k.code-firstStart)))
	case k.code == pushMark && (c.Shape == level.Wall || c.Shape == level.ExitSwitch):
		*c = level.Cell{Shape: level.PushWall, Material: c.Material}
	case k.code == pushMark:
		m.note(k.at, "dropped the mark of a push-wall where there is no wall")
	case k.code == winMark && c.Shape == level.Floor:
		c.Shape = level.ExitPad
	case !m.placeStatic(k) && !m.placeSoldier(k) && !m.placeNotable(k):
		m.note(k.at, "dropped thing %d, which is not known", k.code)
	}
}

func (m *wolfMap) placeStatic(k mark) bool {
	i := slices.IndexFunc(statics, func(s static) bool { return s.code == k.code })
	if i < 0 {
		return false
	}
	s := statics[i]
	if m.spear && spearStatics[s.code] != nil {
		s.thing = spearStatics[s.code]
	}
	if s.thing == nil {
		m.note(k.at, "dropped %s: there is nothing like it", s.name)
		return true
	}
	t := level.Thing{Kind: s.thing, At: k.at}
	if s.code == spearCode {
		t.Fires = m.winningLink()
	}
	m.replace(s.name, t)
	return true
}

func (m *wolfMap) replace(name string, t level.Thing) {
	m.place(t)
	m.note(t.At, "%s is %s", name, t.Kind)
}

func (m *wolfMap) placeSoldier(k mark) bool {
	for _, s := range soldiers {
		for tier, from := range [...]content.Difficulty{content.Easy, content.Normal, content.Hard} {
			n := k.code - s.first - uint16(tier)*s.harder
			if n >= 8 {
				continue
			}
			t := level.Thing{Kind: s.thing, At: k.at, Facing: level.Degrees(360-90*(n%4)) % 360, Ambush: k.ambush || m.tile(k.at) == ambushFloor}
			for d := range from {
				t.Skip[d] = true
			}
			if n >= 4 {
				t.Patrol = []level.Point{} // to be traced
			}
			m.replace(s.name, t)
			return true
		}
	}
	return false
}

// The links that a map can need.
const (
	keyLink level.Link = iota + 1
	winLink
)

func (m *wolfMap) winningLink() level.Link {
	m.Answers = []level.Answer{{Link: winLink, Wins: true}}
	return winLink
}

func (m *wolfMap) placeNotable(k mark) bool {
	i := slices.IndexFunc(notables, func(n notable) bool { return n.code == k.code })
	if i < 0 {
		return false
	}
	n := notables[i]
	t := level.Thing{Kind: n.thing, At: k.at, Facing: m.LongestView(k.at), Ambush: true}
	switch n.prize {
	case goldKey:
		t.Fires = keyLink
		m.place(level.Thing{Kind: content.YellowKeyPickup, At: k.at, Wiring: level.Wiring{Appears: keyLink}})
	case victory:
		t.Fires = m.winningLink()
	}
	m.replace(n.name, t)
	return true
}

// eighths are the steps that arrows point in.
var eighths = [8]level.Point{{X: 1}, {X: 1, Y: -1}, {Y: -1}, {X: -1, Y: -1}, {X: -1}, {X: -1, Y: 1}, {Y: 1}, {X: 1, Y: 1}}

// round returns the places at which a patrol turns, until it comes to one again or can go no further.
func (m *wolfMap) round(post, way level.Point, arrows map[level.Point]level.Point, blocked []bool) (stops []level.Point) {
	for at := post; len(stops) < level.MaxPatrol; {
		next := at.Add(way)
		if c := m.At(next); c.Shape.Fixed() || c.Shape == level.PushWall || blocked[m.Index(next)] {
			if at != post && !slices.Contains(stops, at) {
				stops = append(stops, at)
			}
			break
		}
		at = next
		if turn, turns := arrows[at]; turns {
			if slices.Contains(stops, at) {
				break
			}
			way, stops = turn, append(stops, at)
		}
	}
	return stops
}
