package levelgen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A plan is the course of a level, before any room has a shape. Each act ends at a lock:
//
//	start - approach - gate =lock= approach - gate =lock= approach - finale
//	                    |                      |
//	                   wing - key             wing - switch
//
// The way to a key leads through the room with its door, so the door is always seen first.
type plan struct {
	rooms      int32 // in all
	acts       []act
	lastLeg    int32 // rooms between the last lock and the finale
	treasuries int32
	loops      int32
	secrets    int32
}

type act struct {
	lock           lock
	piece          setPiece
	approach, wing int32 // rooms, not counting the gate and the stronghold
}

// A lock is a key or a switch's link. The zero lock shuts nothing.
type lock struct {
	key  content.Key
	link uint8
}

// gateLink is that of the one lock that a switch may open.
const gateLink = 1

const (
	roomArea  = 205 // cells of map for each room, with its share of passages and rock
	mostRooms = 90
)

func (s *site) drawPlan() plan {
	rooms := min(s.W*s.H/roomArea, mostRooms)
	p := plan{rooms: rooms, treasuries: rooms / 5, loops: 1 + rooms/4, secrets: min(3+rooms/16, (rooms+1)/2)}
	locks := shuffled(s.dice, []lock{{key: content.RedKey}, {key: content.BlueKey}, {key: content.YellowKey}, {link: gateLink}})
	if s.depth == 1 { // a key explains itself better than a switch
		locks = slices.DeleteFunc(locks, func(l lock) bool { return l.link != 0 })
	}
	pieces := s.setPieces()
	for i, l := range locks[:min(max(1+s.depth/2, rooms/12), (rooms+1)/5, count(locks))] {
		p.acts = append(p.acts, act{lock: l, piece: pieces[i].suiting(l)})
	}
	legs := []*int32{&p.lastLeg}
	for i := range p.acts {
		legs = append(legs, &p.acts[i].approach, &p.acts[i].wing)
	}
	legs = shuffled(s.dice, legs)
	for i := range rooms - 2 - 2*count(p.acts) - p.treasuries {
		*legs[i%count(legs)]++
	}
	return p
}

// A mason builds a plan. It works backwards from the finale, which is the one room that has to be large, and leaves
// out whatever there is no space for.
type mason struct {
	*site
	locks     []lock // the nth leads into zone n
	shortcuts int32
	drafted   map[draftKey][]draft
}

func (s *site) buildRooms() {
	p := s.drawPlan()
	m := mason{site: s, drafted: map[draftKey][]draft{}}
	last := m.foundFinale()
	way := m.extend([]*room{last}, p.lastLeg, backwards)
	for i, a := range slices.Backward(p.acts) {
		if earlier := m.buildAct(way, a, i == 0); earlier != nil {
			way = earlier
		}
	}
	if !slices.ContainsFunc(s.rooms, func(r *room) bool { return r.role == refuge }) {
		m.foundRefuge(way)
	}
	for range p.rooms - p.treasuries - count(s.rooms) { // those that found no place on the way
		m.addRoom(m.sideHosts(), s.catalogue.chambers, forwards, thoroughfare)
	}
	for range p.treasuries {
		m.addRoom(m.sideHosts(), s.catalogue.treasuries, forwards, treasury)
	}
	m.order()
	m.addLoops(p.loops)
	s.chooseGoal()
	m.addSecrets(p.secrets)
	m.addWindows()
	m.addGardens()
	for _, r := range s.rooms {
		s.clutter(r)
		s.dispelDark(r)
	}
	s.Name = "The " + pick(s.dice, s.catalogue.epithets) + " " + last.name
}

// sideHosts returns the rooms that a side room may open off, in a random order.
func (m *mason) sideHosts() []*room {
	return slices.DeleteFunc(shuffled(m.dice, m.rooms), func(r *room) bool {
		return r.role == treasury || r.role == refuge || r.role == finale
	})
}

// secluded reports whether a room is to have one way in and no window, so that no fight spills into it or out.
func (r *room) secluded(s *site) bool {
	return r.role == refuge || r.piece == lockIn || r.role == finale && s.boss != nil
}

// extend adds a chain of rooms to the last of some, and returns them all. A room that will not fit there goes on an
// earlier one.
func (m *mason) extend(chain []*room, rooms int32, d direction) []*room {
	for range rooms {
		if r := m.addRoom(newestFirst(chain), m.catalogue.chambers, d, thoroughfare); r != nil {
			chain = append(chain, r)
		}
	}
	return chain
}

func newestFirst(rooms []*room) []*room {
	rooms = slices.Clone(rooms)
	slices.Reverse(rooms)
	return rooms
}

// buildAct builds an act that leads into one of some rooms, and returns its gate and approach. The first act
// has the start in it.
func (m *mason) buildAct(into []*room, a act, first bool) []*room {
	choices := m.catalogue.chambers
	if m.chance(60) {
		choices = m.catalogue.halls
	}
	at, ok := m.findSpot(newestFirst(into), slices.Concat(m.freshest(choices), m.freshest(m.catalogue.chambers)), backwards)
	if !ok {
		return nil
	}
	gate := m.raiseAt(at)
	gate.zone, gate.gate = at.host.zone+1, true
	m.join(at.passage, gate, a.lock)
	m.locks = append(m.locks, a.lock)

	// The approach comes before the wing, or the wing might take the gate's last doorway.
	way := m.extend([]*room{gate}, a.approach, backwards)
	if first {
		m.foundRefuge(way)
	}
	wing := m.extend([]*room{gate}, a.wing, forwards)
	if keeper := m.addStronghold(newestFirst(wing), a.piece); keeper != nil {
		wing = append(wing, keeper)
	}
	for _, r := range wing[1:] {
		r.inWing = true
	}
	m.entrust(wing[len(wing)-1], a.lock)
	return way
}

// entrust puts a lock's key or switch in a room.
func (m *mason) entrust(r *room, l lock) {
	if r.role != refuge {
		r.role = stronghold
	}
	what := "The switch"
	if l.link == 0 {
		what = fmt.Sprintf("The %s key", l.key)
		if m.show(r, keyPickups[l.key]) && r.piece.isSprung() {
			r.sprung = m.newLink()
			m.Things[len(m.Things)-1].Fires = r.sprung
		}
	} else {
		r.sprung = l.link
		m.mount(r, level.Cell{Shape: level.Switch, Link: l.link}, amber)
	}
	m.briefing = slices.Insert(m.briefing, 0, what+" is in the "+strings.ToLower(r.name)+".")
}

var keyPickups = [content.NumKeys]*content.Thing{
	content.RedKey: content.RedKeyPickup, content.BlueKey: content.BlueKeyPickup, content.YellowKey: content.YellowKeyPickup,
}

// foundRefuge adds the room that the player starts in, and faces them towards its door.
func (m *mason) foundRefuge(way []*room) {
	use := pick(m.dice, m.catalogue.refuges)
	cramped := use
	cramped.plans = []floorPlan{nook}
	r := way[len(way)-1]
	at, ok := m.findSpot(newestFirst(way), []*purpose{&m.catalogue.forecourt}, backwards)
	if !ok {
		at, ok = m.findSpot(newestFirst(way), []*purpose{&use, &cramped}, backwards)
	}
	if ok {
		r = m.raiseAt(at)
		m.join(at.passage, r, lock{})
	}
	r.role = refuge
	m.Start, _ = m.best(r.floor, func(p point) int32 {
		return apart(p, r.entrance) + 9*one(inLine(p, r.entrance))
	})
	m.Facing = heading(r.entrance.Sub(m.Start))
	m.reserve(m.Start)
}

// stage returns a number that is higher for a room that is come to later in the plan.
func (r *room) stage() int32 { return one(r.inWing) - 2*r.zone }

// order sorts the rooms as a player would come to them, and finds where each is entered.
func (m *mason) order() {
	_, steps := m.walk(m.Start, m.passable)
	nearer := func(a, b point) int { return int(steps[m.Index(a)] - steps[m.Index(b)]) }
	for _, r := range m.rooms {
		r.entrance = slices.MinFunc(r.floor, nearer)
	}
	slices.SortStableFunc(m.rooms, func(a, b *room) int {
		last := one(a.role == finale) - one(b.role == finale)
		return cmp.Or(int(a.stage()-b.stage()), int(last), nearer(a.entrance, b.entrance))
	})
}

// passable reports whether a cell can be walked through by one who has opened every lock.
func (s *site) passable(p point) bool { return s.walkable(p) || s.is(p, level.Door) }
