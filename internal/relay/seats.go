package relay

import (
	"slices"

	"gloomcast/internal/netplay/wire"
)

// A seat is held by one of a member's players. Bots hold none: they are put in whichever are empty.
type seat struct {
	holder *member
	player int
}

// wants returns how many seats a member would have.
func (m *member) wants() int {
	if m.watch {
		return 0
	}
	return len(m.names)
}

func (r *room) seated(m *member) bool {
	return slices.ContainsFunc(r.seats[:], func(s seat) bool { return s.holder == m })
}

// arrange works out the seats, the host and the roster afresh, after any change among the members.
func (r *room) arrange() {
	for i, s := range r.seats {
		if s.holder != nil && (s.player >= s.holder.wants() || !slices.Contains(r.members, s.holder)) {
			r.seats[i] = seat{}
		}
	}
	for _, m := range r.members {
		for player := range m.wants() {
			if wish := (seat{m, player}); m.presence == wire.Here && !slices.Contains(r.seats[:], wish) {
				r.take(wish)
			}
		}
	}
	if lapsed := func(m *member) bool { return m.presence == wire.Dropped && !r.seated(m) }; slices.ContainsFunc(r.members, lapsed) {
		r.members = slices.DeleteFunc(slices.Clone(r.members), lapsed) // a caller may be going through them
	}
	r.list(r.host())
	r.changed = true
}

// take gives a player the first empty seat, or else one whose holder dropped long ago.
func (r *room) take(wish seat) {
	i := slices.Index(r.seats[:], seat{})
	if i < 0 {
		i = slices.IndexFunc(r.seats[:], func(s seat) bool {
			return s.holder.presence == wire.Dropped && r.hub.now-s.holder.heard > keepSeat
		})
	}
	if i >= 0 {
		r.seats[i] = wish
	}
}

// host returns the longest-standing player who is here. Only in a room that has no players at all is it a watcher, so that
// a visitor is not left in charge by a dropped line.
func (r *room) host() *member {
	unplayed := r.seats == [len(r.seats)]seat{}
	for _, m := range r.members {
		if m.presence == wire.Here && (unplayed || r.seated(m)) {
			return m
		}
	}
	return nil
}

// list writes the roster.
func (r *room) list(host *member) {
	r.roster = wire.Room{Watchers: r.roster.Watchers[:0]}
	for i, s := range r.seats {
		if s.holder != nil {
			r.roster.Seats[i] = s.holder.person(s.player)
		}
	}
	for _, m := range r.members {
		if !r.seated(m) {
			r.roster.Watchers = append(r.roster.Watchers, m.person(0))
		}
	}
	if host == nil {
		return
	}
	r.roster.Host = host.id
	for i, s := range r.seats {
		if s.holder == nil && r.roster.Players() < int(r.fill) {
			r.roster.Seats[i] = wire.Person{Member: host.id, Bot: true, Delay: host.delay}
		}
	}
}

func (m *member) person(player int) wire.Person {
	p := wire.Person{Member: m.id, Player: int32(player), Presence: m.presence, Delay: m.delay}
	if player < len(m.names) {
		p.Name = m.names[player]
	}
	return p
}
