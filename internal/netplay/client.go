// Package netplay owns a client of online play: its place in a room, and a world that keeps in step with the others'.
//
// The relay closes 60 ticks a second, whatever has reached it. A client keeps two worlds: one that has taken only closed
// ticks, and one that runs far enough ahead for its own commands to arrive in time. That one is drawn. It guesses what
// the others do, and is made again from the first whenever a guess proves wrong.
//
// The package has no clock, socket or goroutine. A screen calls [Client.Update] with the time in every frame, whatever
// else it is showing, and then reads the client's fields.
package netplay

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gloomcast/internal/match"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// Options say how a client joins.
type Options struct {
	Names []string // one for each player here; those for whom there is no seat wait for one
	Watch bool     // it wants no seat
	Make  bool     // it makes the room, if there is none
}

// A Status is how a client stands with its relay.
type Status uint8

// The statuses.
const (
	Connecting Status = iota
	Joined
	Reconnecting // the line has dropped; the seats are kept meanwhile
	Gone         // for good, and Client.Err says why
)

// A Note is something that a member has told everybody, such as a choice between levels.
type Note struct {
	From  wire.Member
	Seats sim.Seats // that were theirs to speak for
	Data  []byte
}

// A Client is one window's or tab's part in a room.
type Client struct {
	Link   Link
	Status Status
	Err    error // in words for the player; it is a wire.Refusal if the relay gave the reason
	Me     wire.Member
	Room   wire.Room
	QRCode QRCode // of Link, a moment after it is asked for

	// A round is one attempt at one level. When Round changes, so have the four fields below it, and Sources, Observers
	// and Record have been cleared.
	Round      int32
	Game       *save.Game // as the host started it, with its run and episode; nil before the first round
	World      *sim.World // to draw; it is the same pointer for the whole round
	Unplayable error      // why Game and World are nil, if what the host sent cannot be read
	Notes      []Note     // since the round's start, in the same order for everybody

	// Sources has one for each of Options.Names. A player is away while theirs is missing or not ready, and a round's
	// clock waits for the first client to have any.
	Sources []match.Source
	// Observers are called once for each tick that World gains, with the events that are new. No rollback repeats one.
	Observers []match.Observer
	// Record is given each closed tick, with the world that is about to take it. After a snapshot, that world's Tick jumps.
	Record func(before *sim.World, commands []sim.Cmd)

	Stats Stats

	options Options
	link    connection
	clock   clock
	play    *timeline // nil with World

	// What the relay has yet to echo, which is sent again after a dropped line.
	unsentStart []byte
	unsentNotes [][]byte
}

// Stats count what a client has had to put right.
type Stats struct {
	Late      int // ticks that the relay closed without this client's command
	Rollbacks int
	Desyncs   int // times that its hash was not the others'
	Snapshots int // that it has caught up from
}

// Join returns a client that dials at its first Update.
func Join(n Network, l Link, o Options) *Client {
	c := &Client{Link: l, link: connection{network: n}}
	c.options.Make = o.Make
	c.Sit(o.Names, o.Watch)
	return c
}

// Update hears what has come, plays the ticks that are due and sends what is owed. The time is any steady clock that
// never stops, and is not the game's, which may. In steady play it allocates nothing, but for a snapshot twice a minute.
func (c *Client) Update(now time.Duration) {
	dt := c.clock.advance(now)
	c.keepLine(dt)
	c.listen()
	if c.Status == Joined && c.clock.pingDue() {
		c.send(&wire.Message{Kind: wire.Ping, Sent: now, Delay: c.clock.delay})
	}
	if c.play != nil && c.Status != Gone {
		c.play.advance()
	}
}

// Hosting reports whether this client is the host. The role is the longest-standing player's who is here, so it passes
// on when they leave, drop or hide the tab, and goes back when they return.
func (c *Client) Hosting() bool { return c.Me != 0 && c.Room.Host == c.Me }

// Seat returns the seat of one of this client's players, if they have one.
func (c *Client) Seat(player int) (s sim.Seat, seated bool) {
	i := slices.IndexFunc(c.Room.Seats[:], func(p wire.Person) bool {
		return c.Me != 0 && p.Member == c.Me && !p.Bot && int(p.Player) == player
	})
	return sim.Seat(max(i, 0)), i >= 0
}

// Between returns how far the present lies from World's last tick to its next, from 0 to 1.
func (c *Client) Between() float64 {
	if c.play == nil {
		return 1
	}
	return c.play.between
}

// Confirmed returns the world as of the last closed tick, which is the one to save, to tally and to go on from. It
// stays at the tick that ends the level.
func (c *Client) Confirmed() *sim.World {
	if c.play == nil {
		return nil
	}
	return c.play.confirmed
}

// Over reports whether the level has ended. World's own Outcome may be a wrong guess.
func (c *Client) Over() bool { return c.play != nil && c.play.over() }

// Settled reports whether the level has ended, and the others agree how. That takes about a second longer.
func (c *Client) Settled() bool { return c.Over() && c.play.audit.agreed >= c.play.ended }

// CatchingUp reports whether World is not yet fit to show, because the client has more ticks to play than fit in a frame.
func (c *Client) CatchingUp() bool { return c.play != nil && c.play.behind() }

// Sit changes who plays here.
func (c *Client) Sit(names []string, watch bool) {
	c.options.Names, c.options.Watch = nil, watch
	for _, name := range names {
		c.options.Names = append(c.options.Names, wire.CleanName(name))
	}
	c.send(&wire.Message{Kind: wire.Sit, Names: c.options.Names, Watch: watch})
}

// Start begins a new round for everybody, from a game at any point of its level. The seats that it lacks are added,
// vacant. The host plays it as the others do, when Round changes; until then, another call does nothing.
func (c *Client) Start(g *save.Game) error {
	if !c.Hosting() {
		return errors.New("only the host chooses what to play")
	}
	if c.unsentStart != nil {
		return nil
	}
	data, err := g.Export()
	switch {
	case err != nil:
		return fmt.Errorf("this game cannot be sent: %w", err)
	case len(data) > wire.MaxWhole:
		return fmt.Errorf("this game is larger than the %d MiB that a relay takes", wire.MaxWhole>>20)
	}
	c.unsentStart = data
	c.send(&wire.Message{Kind: wire.Start, Round: c.Round, Data: data})
	return nil
}

// Note adds to everybody's Notes, this client's too, unless the round changes first.
func (c *Client) Note(data []byte) error {
	if len(data) > wire.MaxNote {
		return fmt.Errorf("a note holds at most %d bytes", wire.MaxNote)
	}
	c.unsentNotes = append(c.unsentNotes, slices.Clone(data))
	c.send(&wire.Message{Kind: wire.Note, Round: c.Round, Data: data})
	return nil
}

// Fill has bots bring the players up to a number, if this client is the host. Whoever is the host runs them, and each
// gives way to a person.
func (c *Client) Fill(players int) {
	c.send(&wire.Message{Kind: wire.Fill, Count: int32(max(players, 0))})
}

// Remove sends a member away for good, if this client is the host.
func (c *Client) Remove(m wire.Member) { c.send(&wire.Message{Kind: wire.Remove, Member: m}) }

// ErrLeft is a client's Err after Leave.
var ErrLeft = errors.New("you have left the room")

// Leave gives up this client's seats, and ends it.
func (c *Client) Leave() {
	if c.Status != Gone {
		c.send(&wire.Message{Kind: wire.Leave})
		c.end(ErrLeft)
	}
}

// hear acts on a message from the relay.
func (c *Client) hear(m *wire.Message) error {
	switch m.Kind {
	case wire.Refused:
		c.end(wire.Refusal{Reason: m.Reason, Text: m.Text})
	case wire.Welcome:
		c.Me, c.options.Make = m.Member, false // a room that is lost later is not the same room if it is made again
	case wire.Roster:
		kept := c.Room.Watchers[:0]
		c.Room = m.Room
		kept = append(kept, m.Room.Watchers...)
		if c.Room.Watchers = kept; !c.Hosting() {
			c.unsentStart = nil // the relay takes it only from the host
		}
		if c.Status != Joined {
			c.resume()
		}
	case wire.Ping:
		c.clock.sample(m.Sent, m.Heard)
	case wire.QRCode:
		c.takeQRCode(m)
	case wire.Start:
		c.newRound(m.Round, m.Data)
	case wire.Note:
		c.Notes = append(c.Notes, Note{From: m.Member, Seats: m.Seats, Data: slices.Clone(m.Data)})
		if m.Member == c.Me && len(c.unsentNotes) > 0 {
			c.unsentNotes = c.unsentNotes[1:]
		}
	default:
		if c.play != nil && m.Round == c.Round {
			return c.play.hear(m)
		}
	}
	return nil
}

// resume says again whatever a dropped line may have lost, now that the relay has told all that it has.
func (c *Client) resume() {
	c.Status, c.link.down, c.link.tries = Joined, 0, 0
	c.Sit(c.options.Names, c.options.Watch)
	for _, data := range c.unsentNotes {
		c.send(&wire.Message{Kind: wire.Note, Round: c.Round, Data: data})
	}
	if c.unsentStart != nil {
		c.send(&wire.Message{Kind: wire.Start, Round: c.Round, Data: c.unsentStart})
	}
	if c.play != nil {
		c.play.resume()
	}
}

func (c *Client) newRound(round int32, data []byte) {
	c.Round, c.Notes, c.unsentStart, c.unsentNotes, c.Room.Begun = round, nil, nil, nil, false
	c.World, c.play, c.Sources, c.Observers, c.Record = nil, nil, nil, nil, nil
	if c.Game, c.Unplayable = save.Import(data); c.Unplayable != nil {
		c.Unplayable = fmt.Errorf("what the host chose cannot be played: %w", c.Unplayable)
		return
	}
	c.Game.World.Widen(sim.MaxSeats)
	c.play = newTimeline(c)
	c.World = c.play.predicted
}
