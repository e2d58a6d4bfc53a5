package relay

import (
	"crypto/subtle"
	"log/slog"
	"slices"
	"time"

	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

// A room is some members, and the round that they are playing.
type room struct {
	hub  *Hub
	code secret
	log  *slog.Logger

	members []*member // the longest-standing first
	joined  wire.Member
	removed []secret
	seats   [sim.MaxSeats]seat
	fill    int32

	roster   wire.Room
	changed  bool // the roster, since it was last sent
	rostered time.Duration

	round round
}

// A member is a client that a room knows, whether or not its line is up.
type member struct {
	id    wire.Member
	token secret
	names []string
	watch bool
	delay time.Duration

	session  *Session // nil while it is dropped
	presence wire.Presence
	heard    time.Duration // when it last spoke
	has      progress      // as of when it was last here

	standing
}

// progress is how much of a room's story a client has been sent.
type progress struct {
	round int32
	notes int
	tick  sim.Ticks
}

// admit lets a client in, to its old place if the room knows its token.
func (r *room) admit(s *Session, hello *wire.Message) wire.Reason {
	token := secretOf(hello.Token)
	same := func(other secret) bool { return subtle.ConstantTimeCompare(token[:], other[:]) == 1 }
	if slices.ContainsFunc(r.removed, same) {
		return wire.Removed
	}
	var m *member
	if i := slices.IndexFunc(r.members, func(m *member) bool { return same(m.token) }); i >= 0 {
		switch m = r.members[i]; {
		case m.session == nil:
		case m.session.opened > s.opened: // an earlier try, which a bad line has held up
			return wire.Replaced
		default:
			m.session.refuse(wire.Replaced)
		}
	} else {
		r.joined++
		m = &member{id: r.joined, token: token}
	}
	if !slices.Contains(r.members, m) {
		r.members = append(r.members, m)
	}
	s.room, s.member = r, m
	m.session, m.presence, m.heard = s, wire.Here, r.hub.now
	m.has = progress{hello.Round, int(hello.Count), hello.Tick}
	if reason := r.sit(m, hello); reason != 0 {
		return reason
	}
	r.log.Info("member joined", "member", m.id, "members", len(r.members))
	s.send(&wire.Message{Kind: wire.Welcome, Member: m.id})
	r.brief(m)
	return 0
}

// sit takes who a member's players are.
func (r *room) sit(m *member, wish *wire.Message) wire.Reason {
	if len(wish.Names) > sim.MaxSeats {
		return wire.TooManySeats
	}
	if wish.Kind == wire.Sit && m.watch == wish.Watch && slices.Equal(m.names, wish.Names) {
		return 0
	}
	m.names, m.watch = slices.Clone(wish.Names), wish.Watch
	if r.arrange(); len(r.roster.Watchers) > r.hub.limits.Watchers && !r.seated(m) {
		return wire.RoomFull
	}
	return 0
}

// wake notes that a member has spoken, and sends what it missed if it was dozing.
func (r *room) wake(m *member) {
	if m.heard = r.hub.now; m.presence == wire.Dozing {
		m.presence = wire.Here
		r.arrange()
		r.brief(m)
	}
}

// brief brings a member up to date.
func (r *room) brief(m *member) {
	r.round.brief(m.session, m.has)
	m.session.send(r.rosterMessage())
}

func (r *room) rosterMessage() *wire.Message {
	r.roster.Fill, r.roster.Begun, r.roster.Epoch = r.fill, r.round.begun, r.round.epoch
	return &wire.Message{Kind: wire.Roster, Room: r.roster}
}

func (r *room) broadcast(pieces [][]byte) {
	for _, m := range r.members {
		if m.presence == wire.Here {
			m.session.sendAll(pieces)
		}
	}
}

// hear acts on a member's message, and returns why it must go, or 0. What is only out of date is passed over: that
// happens to anybody when the round or the host changes.
func (r *room) hear(m *member, said *wire.Message) wire.Reason {
	hosting, current := r.roster.Host == m.id, said.Round == r.round.number
	switch said.Kind {
	case wire.Ping:
		m.delay = min(said.Delay, time.Minute)
		m.session.send(&wire.Message{Kind: wire.Ping, Sent: said.Sent, Heard: r.hub.now})
	case wire.QRCode:
		m.session.drawLink(said.Data)
	case wire.Sit:
		return r.sit(m, said)
	case wire.Leave:
		m.session.Close()
		r.forget(m)
	case wire.Fill:
		if hosting {
			r.fill = min(said.Count, sim.MaxSeats)
			r.arrange()
		}
	case wire.Remove:
		if hosting && said.Member != m.id {
			r.remove(said.Member)
		}
	case wire.Start:
		if hosting && current {
			r.start(said.Data)
		}
	case wire.Note:
		if current {
			return r.note(m, said.Data)
		}
	case wire.Begin, wire.Ticks, wire.Check, wire.Snapshot, wire.Again:
		if current && said.Round > 0 {
			r.play(m, said)
		}
	default:
		return wire.Malformed
	}
	return 0
}

func (r *room) remove(id wire.Member) {
	i := slices.IndexFunc(r.members, func(m *member) bool { return m.id == id })
	if i < 0 {
		return
	}
	m := r.members[i]
	r.removed = append(r.removed[max(len(r.removed)-maxRemoved+1, 0):], m.token)
	if m.session != nil {
		m.session.refuse(wire.Removed)
	}
	r.forget(m)
}

// rest stops sending to a member.
func (r *room) rest(m *member, p wire.Presence) {
	if m.presence == wire.Here {
		m.has = r.round.progress()
	}
	m.presence = p
	r.arrange()
}

// drop takes note that a member's line has ended. A watcher has nothing to come back to, and is forgotten.
func (r *room) drop(m *member) {
	r.log.Info("member's line ended", "member", m.id)
	m.session, m.heard = nil, r.hub.now
	if r.rest(m, wire.Dropped); !r.seated(m) {
		r.forget(m)
	}
}

func (r *room) forget(m *member) {
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	r.arrange()
}

// advance does what waits on the time.
func (r *room) advance() {
	now, connected, lastHeard := r.hub.now, false, time.Duration(0)
	for _, m := range r.members {
		if m.presence == wire.Here && now-m.heard > dozeAfter {
			r.rest(m, wire.Dozing)
		}
		connected, lastHeard = connected || m.session != nil, max(lastHeard, m.heard)
	}
	if len(r.members) == 0 || !connected && now-lastHeard > keepRoom {
		r.free()
		return
	}
	if r.changed || now-r.rostered >= rosterEvery {
		r.arrange()
		r.changed, r.rostered = false, now
		r.broadcast(encode(r.rosterMessage()))
	}
	if r.round.begun {
		r.closeTicks()
	}
}

// close sends everybody away.
func (r *room) close(reason wire.Reason) {
	for _, m := range slices.Clone(r.members) {
		if m.session != nil {
			m.session.refuse(reason)
		}
	}
	r.free()
}

func (r *room) free() {
	delete(r.hub.rooms, r.code)
	r.log.Info("room freed", "rooms", len(r.hub.rooms))
}

// size returns about how many bytes the room holds of what its clients have sent.
func (r *room) size() int {
	size := r.round.size()
	for _, m := range r.members {
		if m.session != nil {
			size += m.session.joiner.Len()
		}
	}
	return size
}
