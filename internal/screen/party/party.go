// Package party owns who is playing together: a list of seats, each local, a bot or empty, and any room that they are in.
package party

import (
	"cmp"

	"gloomcast/internal/input"
	"gloomcast/internal/netplay"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/sim"
)

// A Kind says where a seat's commands come from.
type Kind uint8

// The kinds.
const (
	Empty Kind = iota
	Local
	Bot
)

// A Member is whoever has a seat.
type Member struct {
	Kind  Kind
	Name  string
	Hands *input.Devices // of a local player
}

// A Party is the seats of a game together. While they are all empty, the game is one player's, who has every device.
type Party struct {
	Input    *input.Devices
	Settings *settings.Live

	Seats [sim.MaxSeats]Member
	Room  *netplay.Client // nil unless it plays online
}

// Seated returns the seats of one kind, in order.
func (p *Party) Seated(kind Kind) (seats []sim.Seat) {
	for i, m := range p.Seats {
		if m.Kind == kind {
			seats = append(seats, sim.Seat(i))
		}
	}
	return seats
}

// People returns the seats that people play.
func (p *Party) People() (people sim.Seats) {
	for i, m := range p.Seats {
		if m.Kind == Local {
			people = people.With(sim.Seat(i))
		}
	}
	return people
}

// Gathered reports whether anybody has a seat.
func (p *Party) Gathered() bool { return p.Seats != [sim.MaxSeats]Member{} }

// Names returns the name in each seat, which is empty if the seat is.
func (p *Party) Names() (names [sim.MaxSeats]string) {
	for i, m := range p.Seats {
		names[i] = m.Name
	}
	return names
}

// SeatAt returns the seat of the local player who holds a port.
func (p *Party) SeatAt(port input.Port) (sim.Seat, bool) {
	return p.first(func(m Member) bool { return m.Kind == Local && m.Hands.Port() == port })
}

// Unplugged returns the first seat whose pad has gone.
func (p *Party) Unplugged() (sim.Seat, bool) {
	return p.first(func(m Member) bool { return m.Kind == Local && m.Hands.Unplugged() })
}

func (p *Party) first(wanted func(Member) bool) (sim.Seat, bool) {
	for i, m := range p.Seats {
		if wanted(m) {
			return sim.Seat(i), true
		}
	}
	return 0, false
}

// Vacancy returns the seat that a newcomer would get: an empty one, or else a bot's.
func (p *Party) Vacancy() (sim.Seat, bool) {
	if seat, found := p.first(func(m Member) bool { return m.Kind == Empty }); found {
		return seat, true
	}
	return p.first(func(m Member) bool { return m.Kind == Bot })
}

// Join seats whoever holds a port, unless they have a seat or there is none. A pad goes first to a player who has lost
// one, since a host may give it another number when it is plugged in again.
func (p *Party) Join(port input.Port) (seat sim.Seat, joined bool) {
	if _, seated := p.SeatAt(port); seated {
		return 0, false
	}
	if seat, joined = p.Unplugged(); !joined || port == input.Desk {
		seat, joined = p.Vacancy()
	}
	if joined {
		p.Seat(seat, port)
	}
	return seat, joined
}

// Seat gives a seat to whoever holds a port.
func (p *Party) Seat(seat sim.Seat, port input.Port) {
	p.Leave(seat)
	p.Seats[seat] = Member{Kind: Local, Hands: p.Input.Split(port)}
	p.Tune()
}

// Leave empties a seat.
func (p *Party) Leave(seat sim.Seat) {
	p.Input.Release(p.Seats[seat].Hands)
	p.Seats[seat] = Member{}
}

// Disband empties every seat.
func (p *Party) Disband() {
	for seat := range sim.Seat(sim.MaxSeats) {
		p.Leave(seat)
	}
}

var (
	playerNames = [sim.MaxSeats]string{"Player 1", "Player 2", "Player 3", "Player 4"}
	botNames    = [sim.MaxSeats]string{"Bot Tallow", "Bot Soot", "Bot Wick", "Bot Flint"}
)

// SetBots has bots in so many of the seats that nobody else has, or in all of those if they are fewer.
func (p *Party) SetBots(n int) {
	for i := range p.Seats {
		switch m := &p.Seats[i]; {
		case m.Kind != Empty && m.Kind != Bot:
		case n > 0:
			*m, n = Member{Kind: Bot, Name: botNames[i]}, n-1
		default:
			*m = Member{}
		}
	}
}

// Tune gives each local player the name and the controls that the settings have for their seat.
func (p *Party) Tune() {
	for i := range p.Seats {
		m := &p.Seats[i]
		if m.Kind != Local {
			continue
		}
		own, t := p.Settings.Player(sim.Seat(i)), p.Input.Tuning
		speed := settings.Share(own.LookSpeed)
		t.MouseSpeed, t.PadSpeed, t.KeySpeed = t.MouseSpeed*speed, t.PadSpeed*speed, t.KeySpeed*speed
		t.AlwaysRun, t.InvertLook, t.StayLevel = own.AlwaysRun, own.Look == save.LookInverted, own.Look == save.LookOff
		m.Name, m.Hands.Tuning = cmp.Or(own.Name, playerNames[i]), t
	}
}
