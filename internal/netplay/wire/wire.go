// Package wire owns what a client and a relay say to each other. Each message is one binary WebSocket message.
//
// Both ends are of one release, so the format is free to change, all but the start of a [Hello] and the whole of a
// [Refused]: by those, any two releases can tell that they differ.
package wire

import (
	"time"

	"gloomcast/internal/sim"
)

// The limits of the format.
const (
	MaxTicks = 5 * sim.Second // in one message
	MaxNote  = 1 << 10        // bytes
	MaxWhole = 6 << 20        // bytes in a message that comes in pieces: enough for the largest episode

	maxText   = 200 // bytes
	maxPeople = 64  // in a list
)

// CheckEvery is how often the clients' hashes are compared. Snapshots are taken at the same ticks.
const CheckEvery = sim.Second

// A Kind says what a [Message] means. Each kind names the fields that it uses.
type Kind uint8

// What either end sends.
const (
	// Hello is a client's first message: Release, Token, Make, Watch, Names, and what it has already: Round, Tick and Count
	// (of notes).
	Hello Kind = iota + 1
	// Refused is the relay's last: Reason and Text.
	Refused
	// Start begins a round with what is in Data. From the host, Round is the one that it ends; from the relay, the new one.
	Start
	// Note is Data for everybody, in Round. The relay adds Member and Seats, to say whose it is.
	Note
	// Ticks is the Commands of Round from Tick on. From a client, only those of Seats count.
	Ticks
	// Check is the Hash of the world after Tick ticks of Round. From the relay, it is the one that most clients have.
	Check
	// Snapshot is that world, as Data, with the same fields. From the relay, no Data stands for the round's start.
	Snapshot
	// Ping has the client's Sent, and its Delay as last measured. The relay sends it back with its own time in Heard.
	Ping
	// QRCode asks for that of the link in Data. From the relay, Data is its modules, in Count rows.
	QRCode

	// Sit changes a client's Names and Watch.
	Sit
	// Begin starts the clock of Round, which waits for the first player to be ready.
	Begin
	// Again asks for a snapshot of Round from Tick or later, and the log since; with Whole, for all the log instead.
	Again
	// Fill is the host's wish that bots bring the players up to Count.
	Fill
	// Remove is the host's wish to be rid of Member.
	Remove
	// Leave gives up a client's seats.
	Leave

	// Welcome is the relay's first message, and tells a client which Member it is.
	Welcome
	// Roster is the Room. It also ends all that a client is sent to bring it up to date.
	Roster
	// Ask is for a snapshot at the next check of Round.
	Ask

	piece // of a large message
	lastPiece
)

// A Message is anything that is said. Fields that its kind does not use are neither written nor read.
type Message struct {
	Kind  Kind
	Round int32     // counts a room's starts, from 1
	Tick  sim.Ticks // counted from the round's start
	Count int32
	Hash  uint64

	Member   Member
	Seats    sim.Seats
	Commands []sim.Cmd // sim.MaxSeats for each tick
	Data     []byte

	Sent, Heard, Delay time.Duration

	Release, Token     string
	Names              []string // one for each of the client's players
	Make, Watch, Whole bool

	Room   Room
	Reason Reason
	Text   string
}

// Append writes the message onto the end of data. It allocates only to grow that.
func (m *Message) Append(data []byte) []byte {
	c := coder{data: append(data, byte(m.Kind))}
	m.code(&c)
	return c.data
}

// Read makes the message what data says, using again the memory that it has. Its Data is part of data.
func (m *Message) Read(data []byte) error {
	if len(data) == 0 {
		return ErrMalformed
	}
	m.Kind = Kind(data[0])
	c := coder{data: data[1:], reading: true}
	switch m.code(&c); {
	case c.bad || len(c.data) > 0:
		return ErrMalformed
	case c.large:
		return ErrTooLarge
	}
	return nil
}

// ReleaseOf returns the release that a [Hello] of any release names.
func ReleaseOf(hello []byte) (release string, ok bool) {
	if len(hello) == 0 || Kind(hello[0]) != Hello {
		return "", false
	}
	c := coder{data: hello[1:], reading: true}
	c.text(&release)
	return release, !c.bad
}

func (m *Message) code(c *coder) {
	switch m.Kind {
	case Hello:
		c.text(&m.Release)
		c.text(&m.Token)
		c.flags(&m.Make, &m.Watch)
		c.names(&m.Names)
		c.counts(&m.Round, (*int32)(&m.Tick), &m.Count)
	case Refused:
		c.counts((*int32)(&m.Reason))
		c.text(&m.Text)
	case Start:
		c.counts(&m.Round)
		c.rest(&m.Data, MaxWhole)
	case Note:
		c.counts(&m.Round, (*int32)(&m.Member))
		c.seats(&m.Seats)
		c.rest(&m.Data, MaxNote)
	case Ticks:
		c.counts(&m.Round, (*int32)(&m.Tick))
		c.seats(&m.Seats)
		c.commands(&m.Commands)
	case Check, Snapshot:
		c.counts(&m.Round, (*int32)(&m.Tick))
		if c.number(&m.Hash); m.Kind == Snapshot {
			c.rest(&m.Data, MaxWhole)
		}
	case Ping:
		c.times(&m.Sent, &m.Heard, &m.Delay)
	case QRCode:
		c.counts(&m.Count)
		c.rest(&m.Data, MaxMessage)
	case Sit:
		c.flags(&m.Watch)
		c.names(&m.Names)
	case Begin, Ask:
		c.counts(&m.Round)
	case Again:
		c.counts(&m.Round, (*int32)(&m.Tick))
		c.flags(&m.Whole)
	case Fill:
		c.counts(&m.Count)
	case Remove, Welcome:
		c.counts((*int32)(&m.Member))
	case Roster:
		m.Room.code(c)
	case Leave:
	default:
		c.bad = true
	}
}
