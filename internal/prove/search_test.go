package prove_test

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// This file searches every state of a small level. It states the rules afresh, a cell at a time, and uses nothing of
// packages prove or sim, so that it shares none of their mistakes.
//
// To teach it a new mechanism, give state or terrain what the mechanism remembers, and then
//   - say in open which cells it shuts, and in findMoves where it leads. A move has a direction, as a drop does;
//   - say in arrive what it does to someone who enters a cell, as a trigger or a teleporter would;
//   - add to deeds what a player can do with it, and to accidents what may happen whether they like it or not.

const maxWalls, maxEnemies = 3, 2

// A state is all that can change in a level. Cells are given by their index.
type state struct {
	player  int16
	enemies [maxEnemies]int16 // or dead; one cell stands for all that an enemy can walk to and back from
	ending  ending
	terrain
}

// A terrain is the part of a state that decides where bodies can go.
type terrain struct {
	broken          cells // whose props are gone
	walls           [maxWalls]place
	keys            uint8 // a bit for each that is held
	links           links // that have fired
	stopped, racing links // whose floors have come to rest, and whose timed doors are open
	passed          cells // timed doors
}

// cells has a bit for each cell, so a level has at most 64.
type cells uint64

func (c cells) has(cell int16) bool { return c>>cell&1 != 0 }

func (c cells) all() iter.Seq[int16] {
	return func(yield func(int16) bool) {
		for c != 0 && yield(c.first()) {
			c &= c - 1
		}
	}
}

func (c cells) first() int16 { return int16(bits.TrailingZeros64(uint64(c))) }

const dead = -1

type place uint8

const (
	atHome place = iota
	moving       // anywhere on its track, so bodies can get by at some moment
	atRest
)

type ending uint16

const (
	playing ending = iota
	left
	leftSecretly
)

// A model is a level under some rules.
type model struct {
	*level.Level
	wallRules
	reactions
	walls                                    []wall
	props, barrels                           cells
	landings                                 cells // at the foot of a drop
	floats                                   [maxEnemies]bool
	keysAt                                   []uint8
	first                                    state
	all                                      terrain // holds every key and link that the level has
	floors                                   cells
	doors                                    []int16
	walks, walksFrom, walksBothWays, flights moves
}

// moves gives, for each cell, the neighbours that heights allow.
type moves [64]cells

type wall struct {
	front int16
	track []int16 // from its home to its rest
}

func (w wall) end(p place) int16 {
	if p == atHome {
		return w.track[0]
	}
	return w.track[len(w.track)-1]
}

// wallRules are the rules that keep a push-wall from doing harm as it stops.
type wallRules struct {
	mayStop func(m *model, after state, w wall) bool
	spared  func(m *model, after state) cells // the cells in which enemies live on
}

var soundRules = wallRules{
	mayStop: func(m *model, s state, w wall) bool {
		if m.reacts {
			return m.mayStopAmongLinks(s, w)
		}
		about := m.walksBothWays.spread(s.player, m.open(s.terrain))
		home := !m.open(s.terrain).has(w.track[0])
		return about&(m.landings|1<<m.first.player) != 0 && (m.Flat() || !home || about.has(w.front))
	},
	spared: func(m *model, s state) cells {
		s.keys, s.links = m.all.keys, m.all.links
		return m.region(s.withWallsOpen(), m.first.player)
	},
}

// withWallsOpen counts every wall that is yet to be pushed as a way through.
func (s terrain) withWallsOpen() terrain {
	for i, p := range s.walls {
		if p == atHome {
			s.walls[i] = moving
		}
	}
	return s
}

func newModel(l *level.Level, rules wallRules) *model {
	m := &model{Level: l, wallRules: rules, keysAt: make([]uint8, len(l.Cells))}
	m.findMoves()
	m.findReactions()
	m.first = state{player: m.cell(l.Start), enemies: [maxEnemies]int16{dead, dead}}
	enemies := 0
	for _, t := range l.Things {
		switch at := m.cell(t.At); {
		case t.Kind.Class == content.Enemy && (l.Exit == level.Clear || m.reacts):
			m.foes = append(m.foes, t)
			m.first.enemies[enemies], m.floats[enemies] = at, t.Kind.Breed.Floats
			enemies++
		case t.Kind.Solid:
			if m.props |= 1 << at; t.Kind == content.Barrel {
				m.barrels |= 1 << at
			}
		case t.Kind.Key != content.NoKey && t.Appears == 0 && t.Fires == 0:
			m.keysAt[at] |= 1 << t.Kind.Key
			m.all.keys |= m.keysAt[at]
		}
	}
	for i, c := range l.Cells {
		if c.Shape == level.Switch {
			m.all.links |= 1 << c.Link
		}
		if home := l.Point(int32(i)); c.Shape == level.PushWall && c.Rest != home {
			w := wall{front: m.cell(home.Sub(home.Toward(c.Rest))), track: []int16{int16(i)}}
			for _, p := range l.Track(home) {
				w.track = append(w.track, m.cell(p))
			}
			m.walls = append(m.walls, w)
		}
	}
	return m
}

func (m *model) cell(p level.Point) int16 { return int16(m.Index(p)) }

// around returns the neighbours of a cell, which is not on the map's edge.
func (m *model) around(cell int16) [4]int16 {
	return [4]int16{cell + 1, cell - 1, cell + int16(m.W), cell - int16(m.W)}
}

func (m *model) findMoves() {
	for i, c := range m.Cells {
		if slices.Contains([]level.Shape{level.Floor, level.ExitPad, level.PushWall, level.Door}, c.Shape) {
			m.floors |= 1 << i
		}
		if c.Shape == level.Door {
			m.doors = append(m.doors, int16(i))
		}
	}
	const step = 2
	for from := range m.floors.all() {
		for _, to := range m.around(from) {
			if m.floors.has(to) && m.fits(from, to, math.MaxInt16) {
				m.flights[from] |= 1 << to
			}
			if m.floors.has(to) && m.fits(from, to, step) {
				m.walks[from] |= 1 << to
				m.walksFrom[to] |= 1 << from
			}
		}
	}
	for cell := range m.floors.all() {
		if m.walksBothWays[cell] = m.walks[cell] & m.walksFrom[cell]; m.walksBothWays[cell] != m.walksFrom[cell] {
			m.landings |= 1 << cell
		}
	}
}

// fits tries every level that each floor passes through, in eighths of a tile. Nothing here is under the sky.
func (m *model) fits(from, to int16, climb level.Height) bool {
	a, b := &m.Cells[from], &m.Cells[to]
	ceiling := min(a.Elevation+max(a.Travel, 0)+a.Loft, b.Elevation+max(b.Travel, 0)+b.Loft) + 8
	for here := a.Elevation + min(a.Travel, 0); here <= a.Elevation+max(a.Travel, 0); here++ {
		for there := b.Elevation + min(b.Travel, 0); there <= b.Elevation+max(b.Travel, 0); there++ {
			if there-here <= climb && max(here, there)+6 <= ceiling {
				return true
			}
		}
	}
	return false
}

// open returns the cells that a body can enter, heights aside. An enemy can follow the player through any door.
func (m *model) open(t terrain) cells {
	in := m.floors &^ (m.props &^ t.broken)
	for i, w := range m.walls {
		if t.walls[i] != moving {
			in &^= 1 << w.end(t.walls[i])
		}
	}
	for _, door := range m.doors {
		if !m.doorOpen(t, door) {
			in &^= 1 << door
		}
	}
	return in
}

// spread returns the cells that these moves lead to, by way of those that are open.
func (moves *moves) spread(from int16, open cells) (in cells) {
	for todo := cells(1) << from; todo != 0; todo &^= in {
		at := todo.first()
		in |= 1 << at
		todo |= moves[at] & open
	}
	return in
}

// region returns the cells that a body can walk to, with nothing changed on the way.
func (m *model) region(t terrain, from int16) cells { return m.walks.spread(from, m.open(t)) }

// roams returns the cells that an enemy may get to: by floating if it can, and otherwise even by being pushed off a ledge.
func (m *model) roams(s state, enemy int) cells {
	if !m.floats[enemy] {
		return m.region(s.terrain, s.enemies[enemy])
	}
	return m.flights.spread(s.enemies[enemy], m.open(s.terrain))
}

// haunt returns the cell that stands for a place of an enemy: the first that it can walk to and back from.
func (m *model) haunt(t terrain, at int16) int16 { return m.circuit(t, at).first() }

// circuit returns the cells that a body can walk to and back from.
func (m *model) circuit(t terrain, at int16) cells {
	return m.walksFrom.spread(at, m.region(t, at))
}

// arrive applies the cell that the player is in.
func (m *model) arrive(s state) state {
	if m.reacts {
		if s = m.react(s); s.ending != playing {
			return s
		}
	}
	beside := m.around(s.player)
	walled := func(i int) bool { return m.Cells[beside[i]].Shape.Fixed() && m.Cells[beside[i+1]].Shape.Fixed() }
	// Where every step can be taken back, nothing is lost by missing a key. Nor can one be missed in a low passage.
	if c := &m.Cells[s.player]; m.landings == 0 && !m.reacts || (walled(0) || walled(2)) && c.Loft <= 2 && !c.Lift() {
		s.keys |= m.keysAt[s.player]
	}
	if m.Cells[s.player].Shape == level.ExitPad {
		return m.leave(s, s.player)
	}
	return s
}

func (m *model) leave(s state, exit int16) state {
	switch {
	case m.Exit == level.Clear && s.enemies != [maxEnemies]int16{dead, dead},
		slices.ContainsFunc(m.Goals, func(g level.Goal) bool { return !s.links.has(g.Link) }):
		return s
	case m.Cells[exit].SecretExit:
		return state{ending: leftSecretly}
	}
	return state{ending: left}
}

// deeds gives each state that the player can be sure of bringing about, with only a knife.
func (m *model) deeds(s state, reach func(state)) {
	taken := s
	taken.keys |= m.keysAt[s.player]
	reach(taken)
	for _, to := range m.around(s.player) {
		next := s
		switch c := &m.Cells[to]; {
		case c.Shape == level.ExitSwitch:
			next = m.leave(s, to)
		case c.Shape == level.Switch:
			next = m.throw(s, c.Link)
		case (m.relief(s.terrain).walks[s.player] & m.open(s.terrain)).has(to):
			next.player = to
		}
		reach(next)
	}
	if m.reacts {
		m.linkDeeds(s, reach)
	}
	for i, at := range s.enemies {
		if next := s; at == s.player && !m.reacts {
			next.enemies[i] = dead
			reach(next)
		}
	}
	for i := range m.walls {
		if m.canPush(s, i) {
			if after, ok := m.stop(m.push(s, i), i, atRest); ok {
				for enemy, at := range s.enemies {
					after.enemies[enemy] = m.fate(after, at)
				}
				reach(after.state)
			}
		}
	}
}

// accidents gives each state that luck, haste or an enemy may bring about. It allows more than the game does.
func (m *model) accidents(s state, reach func(state)) {
	for barrel := range (m.barrels &^ s.broken).all() { // a stray shot or another barrel may set off any of them
		next := s
		next.broken |= 1 << barrel
		reach(next)
	}
	for i := range m.walls {
		if m.canPush(s, i) {
			reach(m.push(s, i))
		}
		for _, end := range [...]place{atHome, atRest} {
			if after, ok := m.stop(s, i, end); ok {
				m.scatter(s, after, 0, reach)
			}
		}
	}
	if m.reacts {
		m.linkAccidents(s, reach)
		return
	}
	for i, at := range s.enemies {
		if at == dead {
			continue
		}
		next := s
		next.enemies[i] = dead
		reach(next)
		for away := m.roams(s, i) &^ m.circuit(s.terrain, at); away != 0; {
			next.enemies[i] = m.haunt(s.terrain, away.first())
			away &^= m.circuit(s.terrain, away.first())
			reach(next)
		}
	}
}

func (m *model) canPush(s state, wall int) bool {
	w := m.walls[wall]
	return s.walls[wall] == atHome && s.player == w.front && m.relief(s.terrain).walks[w.front].has(w.track[0])
}

func (m *model) push(s state, wall int) state {
	s.walls[wall] = moving
	for _, cell := range m.walls[wall].track {
		s.broken |= m.props & (1 << cell)
	}
	return s
}

// A halt is the state as a wall stops, before that has done anything to the enemies.
type halt struct {
	state
	shut   int16 // the cell that it stops in
	spared cells
}

// stop halts a moving wall at one of its ends, if the rules let it.
func (m *model) stop(s state, wall int, end place) (halt, bool) {
	w := m.walls[wall]
	if s.walls[wall] != moving || s.player == w.end(end) {
		return halt{}, false
	}
	s.walls[wall] = end
	h := halt{state: s, shut: w.end(end), spared: math.MaxUint64}
	if end == atRest && !m.reacts && s.enemies != [maxEnemies]int16{dead, dead} {
		h.spared = m.spared(m, s)
	}
	return h, m.mayStop(m, s, w)
}

// fate returns what becomes of an enemy that is in a cell as a wall stops.
func (m *model) fate(h halt, at int16) int16 {
	if at == dead || at == h.shut || !h.spared.has(at) {
		return dead
	}
	if m.reacts {
		return at
	}
	return m.haunt(h.terrain, at)
}

// scatter gives every fate of the enemies from one onward, wherever they have run to by the time that a wall stops.
// Each part that the wall cuts off touches its cell, so the neighbours of that are the only places that differ.
func (m *model) scatter(before state, h halt, enemy int, reach func(state)) {
	if enemy == maxEnemies {
		reach(h.state)
		return
	}
	at := before.enemies[enemy]
	fates := append(make([]int16, 0, 5), m.fate(h, at))
	if at != dead && !m.reacts {
		roams := m.roams(before, enemy)
		for _, to := range m.around(h.shut) {
			if roams.has(to) {
				fates = append(fates, m.fate(h, to))
			}
		}
	}
	slices.Sort(fates)
	for _, h.enemies[enemy] = range slices.Compact(fates) {
		m.scatter(before, h, enemy+1, reach)
	}
}

// A verdict is what a search has found.
type verdict struct {
	states     int
	lost       *state // the first from which no deeds win
	secretExit bool   // some play leaves by it
}

// search finds every state that deeds and accidents lead to, and then works back from the endings by deeds alone.
func (m *model) search() verdict {
	first := m.arrive(m.first)
	states, number := []state{first}, map[state]int32{first: 0}
	ledFrom := [][]int32{nil}
	find := func(s state) int32 {
		if s.ending == playing {
			s = m.arrive(s)
		}
		n, known := number[s]
		if !known {
			n = int32(len(states))
			number[s], states, ledFrom = n, append(states, s), append(ledFrom, nil)
		}
		return n
	}
	var won []int32
	for n := int32(0); int(n) < len(states); n++ {
		s := states[n]
		if s.ending != playing {
			won = append(won, n)
			continue
		}
		surely := func(next state) {
			if next != s {
				to := find(next)
				ledFrom[to] = append(ledFrom[to], n)
			}
		}
		perhaps := func(next state) {
			if next != s {
				find(next)
			}
		}
		switch {
		case m.shoved(s, surely):
			continue
		case m.floorsMove(s.terrain): // nobody can count on catching a floor as it passes
			m.deeds(s, perhaps)
			still := s
			still.stopped = s.links & m.movers
			surely(still)
		default:
			m.deeds(s, surely)
		}
		m.accidents(s, perhaps)
	}
	winnable := make([]bool, len(states))
	for ; len(won) > 0; won = won[1:] {
		if n := won[0]; !winnable[n] {
			winnable[n], won = true, append(won, ledFrom[n]...)
		}
	}
	v := verdict{states: len(states)}
	_, v.secretExit = number[state{ending: leftSecretly}]
	for n, s := range states {
		if !winnable[n] && !slices.Contains(s.walls[:], moving) { // one that is moving is judged by where it stops
			v.lost = &s
			break
		}
	}
	return v
}
