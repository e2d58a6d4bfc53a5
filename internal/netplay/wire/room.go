package wire

import (
	"strconv"
	"strings"
	"time"

	"gloomcast/internal/sim"
)

// A Member is a client's number in its room, from 1. It keeps that through a dropped line or a reload.
type Member int32

// A Room is who is there.
type Room struct {
	Host     Member
	Seats    [sim.MaxSeats]Person
	Watchers []Person
	Fill     int32 // bots bring the players up to this many

	Begun bool          // the round's clock is running
	Epoch time.Duration // the relay's time at which it closes the round's first tick
}

// A Person is a player or a watcher. The zero Person is an empty seat.
type Person struct {
	Member   Member // whose client plays the seat; a bot's is the host
	Player   int32  // which of that client's players it is, from 0
	Name     string // plain text, which may be empty
	Bot      bool
	Presence Presence
	Delay    time.Duration // to the relay and back
}

// A Presence is how a member is connected.
type Presence int32

// The presences.
const (
	Here    Presence = iota
	Dozing           // connected but silent, as a hidden tab is
	Dropped          // the seat is kept for their return
)

// SeatsOf returns the seats that a member gives commands for.
func (r *Room) SeatsOf(m Member) (seats sim.Seats) {
	for s := range sim.Seat(sim.MaxSeats) {
		if m != 0 && r.Seats[s].Member == m {
			seats = seats.With(s)
		}
	}
	return seats
}

// People returns the seats that are taken, but not by bots.
func (r *Room) People() (seats sim.Seats) {
	for s := range sim.Seat(sim.MaxSeats) {
		if p := &r.Seats[s]; p.Member != 0 && !p.Bot {
			seats = seats.With(s)
		}
	}
	return seats
}

// Players returns how many seats are taken, by people or bots.
func (r *Room) Players() (n int) {
	for i := range r.Seats {
		if r.Seats[i].Member != 0 {
			n++
		}
	}
	return n
}

func (r *Room) code(c *coder) {
	c.counts((*int32)(&r.Host), &r.Fill)
	c.flags(&r.Begun)
	c.times(&r.Epoch)
	for i := range r.Seats {
		r.Seats[i].code(c)
	}
	resize(c, &r.Watchers)
	for i := range r.Watchers {
		r.Watchers[i].code(c)
	}
}

func (p *Person) code(c *coder) {
	c.counts((*int32)(&p.Member), &p.Player, (*int32)(&p.Presence))
	c.name(&p.Name)
	c.flags(&p.Bot)
	c.times(&p.Delay)
}

// MaxName is the most characters in a name.
const MaxName = 16

// CleanName returns a name as everybody will see it.
func CleanName(name string) string {
	name = strings.TrimSpace(plain(name))
	characters := 0
	for at := range name {
		if characters++; characters > MaxName {
			return strings.TrimSpace(name[:at])
		}
	}
	return name
}

// plain drops whatever could move a cursor, end a line or turn text round.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if !strconv.IsPrint(r) || r == '\ufffd' {
			return -1
		}
		return r
	}, text)
}

// The lengths that a room's code or a client's token may have.
const (
	MinCode = 16
	MaxCode = 64
)

// IsCode reports whether text can be a room's code, or a token.
func IsCode(text string) bool {
	return len(text) >= MinCode && len(text) <= MaxCode && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
	})
}

// A Reason is why the relay has sent a client away.
type Reason int32

// The reasons. Their numbers never change.
const (
	OtherRelease Reason = iota + 1
	NoRoom
	TooManyRooms
	RoomFull
	TooManySeats
	TooLarge
	TooFast
	TooManyNotes
	LogFull
	NoMemory
	Malformed
	Removed
	Replaced // the same token has joined again
	Stopped  // the relay is shutting down
)

// A Refusal is a reason, with the relay's words for it.
type Refusal struct {
	Reason Reason
	Text   string
}

func (r Refusal) Error() string { return r.Text }

// TimeOf returns how long so many ticks take, rounded up.
func TimeOf(ticks sim.Ticks) time.Duration {
	return (time.Duration(ticks)*time.Second + time.Duration(sim.Second) - 1) / time.Duration(sim.Second)
}

// Closed returns how many ticks the relay has closed, so long after the round's epoch.
func Closed(since time.Duration) sim.Ticks {
	if since < 0 {
		return 0
	}
	const longest = 200 * 24 * time.Hour // which the count can hold
	return sim.Ticks(min(since, longest)*time.Duration(sim.Second)/time.Second) + 1
}
