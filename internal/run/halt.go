package run

import (
	"fmt"
	"strconv"
	"strings"

	"gloomcast/internal/sim"
)

// A Halt is how far the choices at a camp have got. The zero Halt is that of a run which is in a level.
type Halt struct {
	Open  bool
	Turns [sim.MaxSeats]Turn
}

// A Turn is one seat's part in a halt.
type Turn struct {
	Picks   uint8 // upgrades that it is owed
	Deals   uint8 // sets of offers that it has used up
	Rerolls uint8
	Bought  uint8 // further upgrades
	Vote    Way
}

// openHalt returns a camp's beginning, with some upgrades owed to each seat.
func openHalt(seats int, picks uint8) Halt {
	h := Halt{Open: true}
	for seat := range seats {
		h.Turns[seat].Picks = picks
	}
	return h
}

func (t *Turn) figures() []*uint8 {
	return []*uint8{&t.Picks, &t.Deals, &t.Rerolls, &t.Bought, (*uint8)(&t.Vote)}
}

// MarshalText gives each seat's figures in turn, as in "1 0 0 0 0, 0 0 0 0 0, ...", or nothing if it is not open.
func (h Halt) MarshalText() (text []byte, _ error) {
	for seat := 0; h.Open && seat < len(h.Turns); seat++ {
		for _, n := range h.Turns[seat].figures() {
			text = append(strconv.AppendUint(text, uint64(*n), 10), ' ')
		}
		text = append(text[:len(text)-1], ", "...)
	}
	return text[:max(len(text)-2, 0)], nil
}

// UnmarshalText reads what [Halt.MarshalText] writes.
func (h *Halt) UnmarshalText(text []byte) error {
	if *h = (Halt{Open: len(text) > 0}); !h.Open {
		return nil
	}
	fault := fmt.Errorf("%.60q is not the state of a camp", text)
	for seat, turn := range strings.Split(string(text), ",") {
		words := strings.Fields(turn)
		if seat >= len(h.Turns) || len(words) != len(h.Turns[seat].figures()) {
			return fault
		}
		for i, figure := range h.Turns[seat].figures() {
			n, err := strconv.ParseUint(words[i], 10, 8)
			if *figure = uint8(n); err != nil || h.Turns[seat].Vote > either {
				return fault
			}
		}
	}
	return nil
}
