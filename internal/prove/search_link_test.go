package prove_test

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// This file teaches the search links. It leaves two things to the play of the real game: whether a run beats a timed door,
// and where the enemies of such a level stray to, since the rules recall them to their posts.

// links has a bit for each link.
type links uint32

// has reports whether a link has fired. What waits for no link has no need to wait.
func (l links) has(link level.Link) bool { return link == 0 || l>>link&1 != 0 }

// reactions is what a model knows of its level's links.
type reactions struct {
	reacts  bool
	foes    []level.Thing // as in state.enemies
	movers  links         // of floors
	reliefs map[[2]links]*model
}

func (m *model) findReactions() {
	m.reacts, m.reliefs = m.Reacts(), map[[2]links]*model{}
	for _, c := range m.Cells {
		if c.Link != 0 && c.Travel != 0 {
			m.movers |= 1 << c.Link
		}
	}
}

// relief returns a model that has only the moves that the floors now allow. One that is moving is as good as a lift.
func (m *model) relief(t terrain) *model {
	key := [2]links{t.links & m.movers, t.stopped}
	if m.movers == 0 {
		return m
	}
	if m.reliefs[key] == nil {
		now := &model{Level: m.Clone()}
		for i := range now.Cells {
			if c := &now.Cells[i]; c.Link != 0 && c.Travel != 0 && (!t.links.has(c.Link) || t.stopped.has(c.Link)) {
				top := c.Elevation + max(c.Travel, 0) + c.Loft
				if t.stopped.has(c.Link) {
					c.Elevation += c.Travel
				}
				c.Travel, c.Loft = 0, top-c.Elevation
			}
		}
		now.findMoves()
		m.reliefs[key] = now
	}
	return m.reliefs[key]
}

func (m *model) floorsMove(t terrain) bool { return t.links&m.movers != t.stopped }

func (m *model) doorOpen(t terrain, door int16) bool {
	c := &m.Cells[door]
	unlocked := c.Lock == content.NoKey || t.keys>>c.Lock&1 != 0
	switch {
	case c.Seconds != 0:
		return t.passed.has(door) || t.racing.has(c.Link)
	case c.Shuts != 0:
		return c.Link != 0 && t.links.has(c.Link) || unlocked && !t.links.has(c.Shuts)
	}
	return unlocked && t.links.has(c.Link)
}

func (m *model) sends(t terrain, cell int16) bool {
	return m.Cells[cell].Teleports && t.links.has(m.Cells[cell].Link)
}

func (m *model) fire(s state, link level.Link) state {
	s.links |= 1 << link &^ 1
	return s
}

func (m *model) throw(s state, link level.Link) state {
	for _, door := range m.doors {
		if c := &m.Cells[door]; c.Link == link && c.Seconds != 0 {
			s.racing |= 1 << link
		}
	}
	return m.fire(s, link)
}

// react applies the triggers and the teleporter that the player is on, and the groups that are no more.
func (m *model) react(s state) state {
	for _, t := range m.Triggers {
		if t.After == 0 && m.Point(int32(s.player)).Within(t.From, t.To) {
			s = m.fire(s, t.Fires)
		}
	}
	if m.Cells[s.player].Seconds != 0 {
		s.passed |= 1 << s.player
	}
	var groups, standing links
	for i, foe := range m.foes {
		if groups |= 1 << foe.Fires; s.enemies[i] != dead {
			standing |= 1 << foe.Fires
		}
	}
	for _, t := range m.Things {
		if t.Kind.Solid {
			if groups |= 1 << t.Fires; !s.broken.has(m.cell(t.At)) {
				standing |= 1 << t.Fires
			}
		}
	}
	s.links |= groups &^ standing &^ 1
	if slices.ContainsFunc(m.Answers, func(a level.Answer) bool { return a.Wins && s.links.has(a.Link) }) {
		return state{ending: left}
	}
	if m.sends(s.terrain, s.player) {
		s.player = m.cell(m.Cells[s.player].Destination)
		return m.react(s)
	}
	return s
}

// shoved gives the places where a player may end up who is in a door as it locks, and reports whether there are any.
func (m *model) shoved(s state, reach func(state)) bool {
	if m.Cells[s.player].Shuts == 0 || m.doorOpen(s.terrain, s.player) {
		return false
	}
	sides := m.relief(s.terrain).walksBothWays[s.player] & m.open(s.terrain)
	for s.player = range sides.all() {
		reach(s)
	}
	return sides != 0
}

func (m *model) take(s state, t level.Thing) state {
	if t.Kind.Class != content.Pickup || !s.links.has(t.Appears) {
		return s
	}
	if t.Kind.Key != content.NoKey {
		s.keys |= 1 << t.Kind.Key
	}
	return m.fire(s, t.Fires)
}

func (m *model) wreck(s state, t level.Thing) state {
	if t.Kind.Solid && t.Fires != 0 {
		s.broken |= 1 << m.cell(t.At)
	}
	return s
}

func (m *model) slay(s state, foe int) state {
	if s.enemies[foe] != dead && s.links.has(m.foes[foe].Appears) {
		s.enemies[foe] = dead
		s = m.fire(m.fire(s, m.foes[foe].Phases[0]), m.foes[foe].Phases[1])
	}
	return s
}

// linkDeeds gives what the player can be sure of doing, or of waiting for.
func (m *model) linkDeeds(s state, reach func(state)) {
	for _, t := range m.Things {
		if at := m.cell(t.At); at == s.player {
			reach(m.take(s, t))
		} else if m.relief(s.terrain).walksBothWays[s.player].has(at) {
			reach(m.wreck(s, t))
		}
	}
	for i, at := range s.enemies {
		if at == s.player {
			reach(m.slay(s, i))
		}
	}
	for _, t := range m.Triggers {
		if t.After != 0 && s.links.has(t.After) {
			reach(m.fire(s, t.Fires))
		}
	}
}

// linkAccidents gives what may happen wherever the player is, and what they may snatch at from a little way off.
func (m *model) linkAccidents(s state, reach func(state)) {
	for _, t := range m.Things {
		if reach(m.wreck(s, t)); m.relief(s.terrain).walksBothWays[s.player].has(m.cell(t.At)) {
			reach(m.take(s, t))
		}
	}
	for i, foe := range m.foes {
		if reach(m.slay(s, i)); s.enemies[i] != dead && s.links.has(foe.Appears) {
			reach(m.fire(s, foe.Phases[0]))
		}
	}
	for i := range m.Cells {
		if c := &m.Cells[i]; c.Shape == level.Switch {
			across := m.around(int16(i))
			if c.Shot || slices.ContainsFunc(across[:], func(by int16) bool { return (m.walks[s.player] & m.open(s.terrain)).has(by) }) {
				reach(m.throw(s, c.Link))
			}
		}
	}
	s.racing = 0
	reach(s)
}

// mayStopAmongLinks lets a wall stop if it leaves a way to its front or, at its rest, to the start or a landing.
func (m *model) mayStopAmongLinks(s state, w wall) bool {
	s.racing = 0
	open := m.open(s.terrain)
	for cell := range open.all() {
		if m.sends(s.terrain, cell) {
			open &^= 1 << cell
		}
	}
	ways, havens := &m.relief(s.terrain).walksBothWays, m.relief(terrain{}).landings|1<<m.first.player
	about := ways.spread(s.player, open)
	return about.has(w.front) || about&havens != 0 && open.has(w.end(atHome))
}
