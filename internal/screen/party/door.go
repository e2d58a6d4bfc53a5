package party

import (
	"gloomcast/internal/input"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/livery"
)

// Admit seats whoever has pressed a button of a pad that has no seat, and reports whether that was all that the press
// meant. A stick may drift, and going back is no wish to play.
func (p *Party) Admit(in input.Intent) (seat sim.Seat, joined bool) {
	if !in.Control.IsPadButton() || in.Pressed.Has(input.Back) {
		return 0, false
	}
	return p.Join(in.Port)
}

// Welcome returns the words that greet a seat's player.
func (p *Party) Welcome(seat sim.Seat) string {
	if p.Online() { // the relay has yet to give them a seat
		return p.Seats[seat].Name + " is in"
	}
	return p.Seats[seat].Name + " is in, as the " + livery.Name(seat)
}
