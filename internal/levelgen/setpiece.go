package levelgen

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A setPiece is what happens in a stronghold. Each keeps to its own room, so that the proof has few orders to try.
type setPiece uint8

const (
	noPiece      setPiece = iota
	keyTrap               // taking the prize opens a false wall, with enemies behind it
	blackout              // taking it puts out the lights for a while
	lockIn                // taking it locks the room's one door, until two waves are dead
	risingBridge          // it lies on an island, until a switch raises the bridge
)

const blackoutSeconds = 14

// isSprung reports whether the piece is set off by the room's prize.
func (p setPiece) isSprung() bool { return p != noPiece && p != risingBridge }

// suiting returns the piece, or a plainer one if it needs a key and the lock has a switch.
func (p setPiece) suiting(l lock) setPiece {
	if l.link != 0 && p >= lockIn {
		return keyTrap
	}
	return p
}

// setPieces returns one for each act that a level may have. The first depth has only the simplest.
func (s *site) setPieces() []setPiece {
	if s.depth == 1 {
		return []setPiece{keyTrap, noPiece, noPiece, noPiece}
	}
	return shuffled(s.dice, []setPiece{keyTrap, blackout, lockIn, risingBridge})
}

// addStronghold builds the room for a key or a switch onto one of some hosts, or returns nil if none fits.
func (m *mason) addStronghold(hosts []*room, piece setPiece) *room {
	if piece == risingBridge {
		use := pick(m.dice, m.catalogue.halls)
		use.name, use.plans = "Moat", []floorPlan{chasm}
		if r := m.addRoom(hosts, []purpose{use}, forwards, stronghold); r != nil {
			m.sinkBridge(r)
			return r
		}
		piece = lockIn
	}
	r := m.addRoom(hosts, m.catalogue.chambers, forwards, stronghold)
	if r == nil {
		return m.addRoom(hosts, m.catalogue.treasuries, forwards, stronghold)
	}
	if r.piece = piece; piece == keyTrap {
		m.addLair(r)
	}
	return r
}

func (m *mason) sinkBridge(r *room) {
	r.piece = risingBridge
	link := m.newLink()
	for _, p := range r.bridge {
		m.Cells[m.Index(p)].Link = link
	}
	m.mount(r, level.Cell{Shape: level.Switch, Link: link}, amber)
	m.announce(link, "The bridge rises.")
}

// addLair builds a den behind a room's wall, if there is space. Its door is wired when the trap is laid.
func (m *mason) addLair(r *room) {
	use := m.catalogue.passage
	use.glow = blood
	if den, at, ok := m.annex([]*room{r}, use, 0); ok {
		m.crack(at.passage.to)
		r.lair, r.falseWall = den.floor, at.passage.to.at
	}
}

func (s *site) announce(link level.Link, message string) {
	s.Answers = append(s.Answers, level.Answer{Link: link, Message: message})
}

// after returns a link that fires some seconds after another.
func (s *site) after(link level.Link, seconds int32) level.Link {
	s.Triggers = append(s.Triggers, level.Trigger{After: link, Seconds: seconds, Fires: s.newLink()})
	return s.links
}

// layTrap wires a room's set piece to its prize, and posts the enemies that it brings.
func (m *muster) layTrap(r *room) {
	switch r.piece {
	case keyTrap:
		m.announce(r.sprung, "It is a trap.")
		if r.lair == nil {
			m.wave(r, m.stations(r), level.Wiring{Appears: r.sprung})
			return
		}
		m.Cells[m.Index(r.falseWall)].Link = r.sprung
		m.wave(r, r.lair, level.Wiring{})
	case blackout:
		m.Answers = append(m.Answers,
			level.Answer{Link: r.sprung, Lights: level.LightsOff, Message: "The lights go out."},
			level.Answer{Link: m.after(r.sprung, blackoutSeconds), Lights: level.LightsOn})
		m.wave(r, m.stations(r), level.Wiring{Appears: r.sprung})
	case lockIn:
		m.announce(r.sprung, "The door locks behind you.")
		door, last := &m.Cells[m.Index(r.door)], r.sprung
		for range 2 {
			if cleared := m.newLink(); m.wave(r, m.stations(r), level.Wiring{Appears: last, Fires: cleared}) {
				door.Shuts, door.Link, last = r.sprung, cleared, cleared
			}
		}
	}
}

// wave posts a few enemies that share their links, and reports whether there was space for any. They are there on every
// difficulty, since a group that was left empty would fire at the start.
func (m *muster) wave(r *room, cells []point, links level.Wiring) (posted bool) {
	const most = 6
	roster := append(slices.DeleteFunc(m.roster(r), func(t *content.Thing) bool {
		return raises(t) || t.Breed.Holds || t.Breed.Lurks || t.Breed.Soars > 0
	}), content.Hound)
	budget := (4 + m.depth/2) * (100 + m.twist.Crowd) / 100
	for places := most; budget > 0 && places > 0; places-- {
		kind := pick(m.dice, roster)
		budget -= kind.Breed.Threat
		posted = m.post(r, cells, level.Thing{Kind: kind, Wiring: links}) || posted
	}
	return posted
}
