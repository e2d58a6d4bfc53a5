// Package relay owns the server of online play. It knows no rules: it numbers ticks, passes on each tick's commands,
// and keeps each room's log, with a snapshot that one of the clients has made.
//
// A [Hub] is all that it decides, and has no clock, socket or goroutine. A [Server] puts one behind WebSocket. The page
// links none of this.
package relay

import (
	"fmt"
	"time"

	"gloomcast/internal/netplay/wire"
)

// Limits are the most that a relay takes.
type Limits struct {
	Rooms    int
	Watchers int // in a room
	Notes    int // in a round
	Log      int // bytes of a round's commands; what a snapshot stands for is dropped first
	Memory   int // bytes that all the rooms hold

	// What one client may send in a second. It may save up ten seconds of messages, and two of the largest in bytes.
	Messages, Bytes int
}

// DefaultLimits suit a small server.
func DefaultLimits() Limits {
	return Limits{Rooms: 256, Watchers: 16, Notes: 512, Log: 8 << 20, Memory: 512 << 20, Messages: 240, Bytes: 256 << 10}
}

const (
	helloWithin = 10 * time.Second
	dozeAfter   = 3 * time.Second // of silence, a member is sent nothing more until it speaks
	keepSeat    = time.Minute     // after which the seat of a member who has dropped goes to anyone who is waiting
	keepRoom    = 2 * time.Minute // once everybody has dropped
	rosterEvery = 2 * time.Second // even with no change but the delays
	maxRemoved  = 64              // tokens that a room remembers to refuse
)

// refusal words a reason for the player.
func (l *Limits) refusal(r wire.Reason) wire.Refusal {
	return wire.Refusal{Reason: r, Text: map[wire.Reason]string{
		wire.OtherRelease: "this is another release of Gloomcast than the relay's; open the room's link in a browser, or use the same release",
		wire.NoRoom:       "there is no such room; it may have closed, or the link may be wrong",
		wire.TooManyRooms: fmt.Sprintf("the relay is at its limit of %d rooms; try again later", l.Rooms),
		wire.RoomFull:     fmt.Sprintf("the room is full: it has its limit of %d watchers", l.Watchers),
		wire.TooManySeats: "a room has four seats, and this game asked for more",
		wire.TooLarge:     "this game sent a message that is over the relay's limit of size",
		wire.TooFast:      "this game sent more in a second than the relay allows",
		wire.TooManyNotes: fmt.Sprintf("this game sent more than its share of the %d notes that a level may have", l.Notes),
		wire.LogFull:      "the room has closed, because its level has gone on for longer than the relay can keep",
		wire.NoMemory:     "the room has closed, because the relay has no memory left for it",
		wire.Malformed:    "this game sent a message that makes no sense to the relay",
		wire.Removed:      "the host has removed you from the room",
		wire.Replaced:     "you have joined this room in another window",
		wire.Stopped:      "the relay has stopped",
	}[r]}
}
