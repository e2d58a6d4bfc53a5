package relay

import (
	"crypto/sha256"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

// A Peer is the far end of a line. Neither method may wait, or call the hub.
type Peer interface {
	// Send queues a WebSocket message, which is shared and never changes.
	Send(message []byte)
	// Close ends the line, after what has been queued.
	Close()
}

// A secret is the digest of a code or a token. The relay keeps and compares only these, so the time that a comparison
// takes says nothing of how near a guess was.
type secret [sha256.Size]byte

func secretOf(text string) secret { return sha256.Sum256([]byte(text)) }

// A Hub is a relay's rooms. It is for one goroutine at a time.
type Hub struct {
	release string
	limits  Limits
	log     *slog.Logger

	now, swept time.Duration
	rooms      map[secret]*room
	sessions   map[*Session]struct{}
	made       int // rooms so far; the log calls each by its number
	heard      wire.Message
}

// NewHub returns a hub for the clients of a release.
func NewHub(release string, limits Limits, log *slog.Logger) *Hub {
	return &Hub{release: release, limits: limits, log: log, rooms: map[secret]*room{}, sessions: map[*Session]struct{}{}}
}

// Count returns how many rooms and lines there are.
func (h *Hub) Count() (rooms, lines int) { return len(h.rooms), len(h.sessions) }

// Advance closes the ticks that are due, and does whatever else waits on the time, which is any steady clock from zero.
func (h *Hub) Advance(now time.Duration) {
	h.now = now
	for _, r := range h.rooms {
		r.advance()
	}
	if now-h.swept >= time.Second {
		h.swept = now
		h.sweep()
	}
}

// sweep ends lines that have never spoken, and the largest room if they all hold too much.
func (h *Hub) sweep() {
	for s := range h.sessions {
		if s.member == nil && h.now-s.opened > helloWithin {
			s.Close()
		}
	}
	var largest *room
	var total, most int
	for _, r := range h.rooms {
		size := r.size()
		if total += size; size > most {
			largest, most = r, size
		}
	}
	if total > h.limits.Memory {
		largest.close(wire.NoMemory)
	}
}

// Stop sends everybody away.
func (h *Hub) Stop() {
	for s := range h.sessions {
		s.refuse(wire.Stopped)
	}
	clear(h.rooms)
}

// A Session is one line to a hub.
type Session struct {
	drawn bool // it has had its QR code

	hub    *Hub
	peer   Peer // nil once it has ended
	code   secret
	opened time.Duration

	joiner          wire.Joiner
	messages, bytes *rate.Limiter

	room   *room // these two are nil until its hello
	member *member
}

// Connect opens a line to the room that has a code.
func (h *Hub) Connect(now time.Duration, code string, p Peer) *Session {
	s := &Session{
		hub: h, peer: p, code: secretOf(code), opened: now,
		messages: rate.NewLimiter(rate.Limit(h.limits.Messages), 10*h.limits.Messages),
		bytes:    rate.NewLimiter(rate.Limit(h.limits.Bytes), 2*wire.MaxWhole),
	}
	h.sessions[s] = struct{}{}
	return s
}

// Receive acts on a WebSocket message, and keeps no part of it.
func (s *Session) Receive(now time.Duration, data []byte) {
	if s.hub.now = now; s.peer == nil {
		return
	}
	if reason := s.take(data); reason != 0 {
		s.refuse(reason)
	}
}

// take returns why the client must go, or 0.
func (s *Session) take(data []byte) wire.Reason {
	h := s.hub
	whole, err := s.joiner.Add(data)
	switch at := time.Unix(0, 0).Add(h.now); {
	case errors.Is(err, wire.ErrTooLarge), s.member == nil && err == nil && whole == nil:
		return wire.TooLarge
	case err != nil:
		return wire.Malformed
	case !s.messages.AllowN(at, 1) || !s.bytes.AllowN(at, len(data)):
		return wire.TooFast
	case s.member == nil:
		return s.greet(whole)
	}
	if s.room.wake(s.member); whole == nil {
		return 0
	}
	switch err := h.heard.Read(whole); {
	case errors.Is(err, wire.ErrTooLarge):
		return wire.TooLarge
	case err != nil:
		return wire.Malformed
	}
	return s.room.hear(s.member, &h.heard)
}

// greet takes a client's first message. Its release is read first, since another's hello may go on in any way.
func (s *Session) greet(data []byte) wire.Reason {
	h, hello := s.hub, &s.hub.heard
	switch release, ok := wire.ReleaseOf(data); {
	case ok && release != h.release:
		return wire.OtherRelease
	case !ok || hello.Read(data) != nil || !wire.IsCode(hello.Token):
		return wire.Malformed
	case len(hello.Names) > sim.MaxSeats:
		return wire.TooManySeats
	}
	r := h.rooms[s.code]
	switch {
	case r != nil:
	case !hello.Make:
		return wire.NoRoom
	case len(h.rooms) >= h.limits.Rooms:
		return wire.TooManyRooms
	default:
		h.made++
		r = &room{hub: h, code: s.code, log: h.log.With("room", h.made)}
		h.rooms[s.code] = r
		r.log.Info("room made", "rooms", len(h.rooms))
	}
	return r.admit(s, hello)
}

func (s *Session) send(m *wire.Message) { s.sendAll(encode(m)) }

func (s *Session) sendAll(pieces [][]byte) {
	for _, piece := range pieces {
		s.peer.Send(piece)
	}
}

// encode returns the WebSocket messages that carry a message, which any number of lines may share.
func encode(m *wire.Message) [][]byte {
	const usual = 64
	return wire.Split(m.Append(make([]byte, 0, usual+len(m.Data))))
}

// refuse ends the line with the reason, and gives up its seats.
func (s *Session) refuse(reason wire.Reason) {
	why, log := s.hub.limits.refusal(reason), s.hub.log
	if s.member != nil {
		log = s.room.log.With("member", s.member.id)
	}
	log.Info("client refused", "why", why.Text)
	s.send(&wire.Message{Kind: wire.Refused, Reason: reason, Text: why.Text})
	if s.Close(); s.member != nil && reason != wire.Replaced {
		s.room.forget(s.member)
	}
}

// Close tells the hub that the line has ended. Its seats are kept for a while.
func (s *Session) Close() {
	if s.peer == nil {
		return
	}
	s.peer.Close()
	s.peer = nil
	if delete(s.hub.sessions, s); s.member != nil {
		s.room.drop(s.member)
	}
}
