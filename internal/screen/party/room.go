package party

import (
	"cmp"

	"gloomcast/internal/input"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

// Online reports whether the party is in a room. Then its own seats only list who is at this machine, in the order that
// the relay knows them by, and the room says where each sits in the game.
func (p *Party) Online() bool { return p.Room != nil }

// LocalNames returns the names of those who are at this machine.
func (p *Party) LocalNames() (names []string) {
	for _, seat := range p.Seated(Local) {
		names = append(names, p.Seats[seat].Name)
	}
	return names
}

// HandsOnline returns the devices of a local player in a room. One who is alone at the machine has them all.
func (p *Party) HandsOnline(seat sim.Seat) *input.Devices {
	if len(p.Seated(Local)) == 1 {
		return p.Input
	}
	return p.Seats[seat].Hands
}

// Watching reports whether the party is in a room where it has no seat.
func (p *Party) Watching() bool {
	if !p.Online() {
		return false
	}
	_, seated := p.Room.Seat(0)
	return !seated
}

// NameInRoom returns the name of whoever has a seat in the room, or "" if it is empty.
func (p *Party) NameInRoom(seat sim.Seat) string {
	switch who := &p.Room.Room.Seats[seat]; {
	case who.Member == 0:
		return ""
	case who.Bot:
		return botNames[seat]
	default:
		return cmp.Or(who.Name, playerNames[seat])
	}
}

// Present returns the seats in the room whose people are there to be waited for.
func (p *Party) Present() (seats sim.Seats) {
	room := &p.Room.Room
	for seat := range sim.Seat(sim.MaxSeats) {
		if room.People().Has(seat) && room.Seats[seat].Presence == wire.Here {
			seats = seats.With(seat)
		}
	}
	return seats
}
