package levelgen

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A passage is a way through the rock from one room's opening to another's.
type passage struct {
	from, to opening
	between  []point
}

func (way passage) reversed() passage {
	back := passage{from: way.to, to: way.from, between: slices.Clone(way.between)}
	slices.Reverse(back.between)
	return back
}

// route returns a passage with at most one bend between the cells outside two openings, if the rock is clear and there
// is space for stairs or a lift.
func (s *site) route(from, to opening) (passage, bool) {
	if from.beyond(1) == to.at {
		return passage{from: from, to: to}, to.beyond(1) == from.at && from.floor == to.floor
	}
	first, last := from.beyond(1), to.beyond(1)
	for _, bend := range [...]point{{X: first.X, Y: last.Y}, {X: last.X, Y: first.Y}} {
		if s.rock(first, bend) && s.rock(bend, last) {
			way := []point{first}
			for _, goal := range [...]point{bend, last} {
				for p := way[len(way)-1]; p != goal; way = append(way, p) {
					p = p.Add(p.Toward(goal))
				}
			}
			dug := passage{from: from, to: to, between: way}
			return dug, dug.gentle() || len(way) >= liftLength
		}
	}
	return passage{}, false
}

// rock reports whether nothing is built between two cells, so that a passage may be dug there.
func (s *site) rock(a, b point) bool {
	for p := range box(a, b) {
		if !s.inland(p) || !s.is(p, level.Void) {
			return false
		}
	}
	return true
}

// lampSpacing is the steps from one lamp of a passage to the next.
const lampSpacing = 5

// dig opens a passage and walls it in. Its thresholds are paved like the room that it starts from, and from an open
// court it is an alley under the sky.
func (s *site) dig(way passage, near *purpose) {
	style, loft := s.catalogue.passage, passageLoft
	if near.ceiling == content.Sky {
		style.wall, style.paving, style.ceiling, style.gloom, loft = near.wall, near.paving, content.Sky, 0, alleyLoft
	}
	for i, p := range way.between {
		c := style.ground(style.paving)
		if c.Elevation, c.Travel = way.floorAt(int32(i)); c.Lift() {
			c.Floor = style.trim
		}
		c.Loft = loft
		if s.Set(p, c); i%lampSpacing == 0 && !c.Lift() {
			s.hang(style.lamp, p)
		}
	}
	for _, o := range [...]opening{way.from, way.to} {
		threshold := near.ground(near.paving)
		threshold.Ceiling, threshold.Elevation, threshold.Loft = s.catalogue.passage.ceiling, o.floor, archLoft
		s.Set(o.at, threshold)
		s.reserve(o.inside())
	}
	for _, p := range append([]point{way.from.at, way.to.at}, way.between...) {
		for q := range around(p, 1) {
			if s.is(q, level.Void) {
				s.Set(q, wallOf(style.wall))
			}
			if s.is(q, level.Wall) {
				s.reserve(q) // no other opening may be made so close
			}
		}
	}
}

// lockGlows tells a door's lock from across its room.
var lockGlows = [content.NumKeys]uint32{content.NoKey: amber, content.RedKey: blood, content.BlueKey: 0x4070ff, content.YellowKey: 0xffe030}

// join digs a passage, with a door at its start.
func (s *site) join(way passage, from *room, l lock) {
	s.dig(way, from.purpose)
	door := s.shut(way.from.at)
	door.Lock, door.Link = l.key, l.link
	s.Set(way.from.at, door)
	if l != (lock{}) {
		s.shine(way.from.inside(), lockGlows[l.key], 3)
	}
}

// A link is a passage that could be dug between two rooms.
type link struct {
	passage
	earlier, later *room
	score          int32
}

// possibleLinks returns the best passage of at most some length for each pair of rooms that has one, the best first.
func (m *mason) possibleLinks(longest int32) (links []link) {
	free := make([][]opening, len(m.rooms))
	for i, r := range m.rooms {
		free[i] = slices.DeleteFunc(slices.Clone(r.openings), func(o opening) bool {
			return r.secluded(m.site) || !m.usable(o)
		})
	}
	for j, later := range m.rooms {
		for i, earlier := range m.rooms[:j] {
			if way, score := m.bestRoute(free[i], free[j], longest); score > 0 {
				links = append(links, link{passage: way, earlier: earlier, later: later, score: score})
			}
		}
	}
	slices.SortStableFunc(links, func(a, b link) int { return int(b.score - a.score) })
	return links
}

func (m *mason) bestRoute(starts, ends []opening, longest int32) (best passage, top int32) {
	for _, from := range starts {
		for _, to := range ends {
			if apart(from.at, to.at) > longest+1 {
				continue
			}
			way, ok := m.route(from, to)
			score := longest + 3 - count(way.between) + 5*one(from.grade != anywhere) + 5*one(to.grade != anywhere)
			if ok && score > top {
				best, top = way, score
			}
		}
	}
	return best, top
}

const (
	longestLoop   = 14 // cells of passage
	leastSaving   = 16 // steps that a loop must save, to be worth having
	mostShortcuts = 2  // more doors that open from elsewhere would hide which one matters
)

// addLoops joins rooms that are near on the map but far apart on foot. No loop lets a player skip any part of the
// plan: one into the next zone has that zone's lock, and any other that would is a shortcut, opened from its far end.
func (m *mason) addLoops(wanted int32) {
	for _, l := range m.possibleLinks(longestLoop) {
		way, open := m.route(l.from, l.to)
		if wanted == 0 || !open || !m.usable(l.from) || !m.usable(l.to) || !m.saves(way) {
			continue
		}
		switch zones := l.earlier.zone - l.later.zone; {
		case zones == 0 && (l.earlier.inWing == l.later.inWing || l.earlier.gate):
			m.join(way, l.earlier, lock{})
		case zones == 1 && !l.later.inWing:
			m.join(way, l.earlier, m.locks[l.later.zone])
		case !m.addShortcut(way, l.later):
			continue
		}
		wanted--
	}
}

func (m *mason) saves(way passage) bool {
	start, far := way.from.inside(), count(way.between)+leastSaving
	_, steps := m.walk(start, func(p point) bool { return apart(p, start) <= far && m.passable(p) })
	walk := steps[m.Index(way.to.inside())]
	return walk == 0 || walk > far
}

// addShortcut makes a passage whose door is opened by a switch beside it, in the later room.
func (m *mason) addShortcut(way passage, later *room) bool {
	i := slices.IndexFunc(later.openings, func(o opening) bool {
		return o.out == way.to.out && apart(o.at, way.to.at) == 2 && m.usable(o) &&
			!slices.Contains(way.between, o.beyond(1)) && apart(o.at, way.from.at) > 1
	})
	if i < 0 || m.shortcuts == mostShortcuts {
		return false
	}
	m.shortcuts++
	m.join(way.reversed(), later, lock{link: m.newLink()})
	m.setInto(later.openings[i], level.Cell{Shape: level.Switch, Link: m.links}, 0)
	return true
}

// addWindows lets rooms that lie wall to wall look into each other.
func (m *mason) addWindows() {
	for range 2 {
		for _, l := range m.possibleLinks(0) {
			if m.usable(l.from) && m.usable(l.to) && m.chance(70) {
				m.glaze(l.passage, l.earlier)
			}
		}
	}
}

// glaze digs a passage, with a grate or window at its start.
func (s *site) glaze(way passage, from *room) {
	s.dig(way, from.purpose)
	s.Set(way.from.at, s.screen(from.purpose, way.from.floor))
}
