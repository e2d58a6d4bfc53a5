package save

import (
	"errors"
	"slices"
	"strconv"
)

// A Slot is one place for a saved game, as it was when it was listed.
type Slot struct {
	Summary
	// Fault says why the slot's newest copy cannot be read. The summary is then of an earlier copy, if there is one.
	Fault error

	name  string
	found bool
}

// Loadable reports whether the slot holds a game.
func (s Slot) Loadable() bool { return s.found && s.Reason != deleted }

// deleted is the reason of the marker that replaces a deleted game. The game itself stays as the previous copy.
const deleted Reason = "deleted"

// A rack is the slots that saves of one sort share.
type rack struct {
	name string
	size int
}

var namedRack, quickRack, autoRack = rack{"slot", 10}, rack{"quick", 3}, rack{"auto", 6}

// The reasons why a game cannot go in a named slot. They are worded for the player.
var (
	ErrNoSlot      = errors.New("every slot is taken; replace or delete a save")
	ErrSlotChanged = errors.New("another tab or window has just changed that save")
)

func (v *Vault) gameShelf(name string) shelf { return shelf{v.store, gameFile, name} }

// look reads the summary in a slot. The error is about the store as a whole.
func (v *Vault) look(name string) (Slot, error) {
	s := Slot{name: name}
	s.found, s.Fault = v.gameShelf(name).read(func(text []byte) error {
		s.Summary = Summary{}
		return decode(head(text), &s.Summary)
	})
	s.mend()
	if s.Fault != nil && !errors.As(s.Fault, new(*FileError)) {
		return Slot{}, s.Fault
	}
	return s, nil
}

// list returns every slot of a rack, the empty ones too, from the oldest.
func (v *Vault) list(r rack) (slots []Slot, err error) {
	for i := 1; i <= r.size; i++ {
		s, err := v.look(r.name + "-" + strconv.Itoa(i))
		if err != nil {
			return nil, err
		}
		slots = append(slots, s)
	}
	slices.SortStableFunc(slots, func(a, b Slot) int { return a.Saved.Compare(b.Saved) })
	return slots, nil
}

// Slots returns the slots that hold a game or a fault, from the newest.
func (v *Vault) Slots() (all []Slot, err error) {
	for _, r := range [...]rack{namedRack, quickRack, autoRack} {
		slots, err := v.list(r)
		if err != nil {
			return nil, err
		}
		all = append(all, slices.DeleteFunc(slots, Slot.vacant)...)
	}
	slices.SortStableFunc(all, func(a, b Slot) int { return b.Saved.Compare(a.Saved) })
	return all, nil
}

func (s Slot) vacant() bool { return !s.Loadable() && s.Fault == nil }

// Load returns the newest readable game in a slot. If it is an earlier copy, there is also an error to report.
func (v *Vault) Load(s Slot) (g *Game, err error) {
	_, err = v.gameShelf(s.name).read(func(text []byte) (err error) {
		g, err = parseGame(text)
		return err
	})
	if g == nil && err == nil {
		err = ErrSlotChanged
	}
	return g, err
}

// Keep stores a game. The slot is chosen now, from what the store holds now, so tabs do not take each other's.
func (v *Vault) Keep(g *Game) error {
	r := autoRack
	switch g.Reason {
	case Named:
		r = namedRack
	case Quick:
		r = quickRack
	}
	slots, err := v.list(r)
	if err != nil {
		return err
	}
	i := choose(slots, g.Summary)
	if i < 0 {
		return ErrNoSlot
	}
	return v.put(slots[i], g.text())
}

// choose returns the slot that a new save should take, or -1. The slots are in order from the oldest.
func choose(slots []Slot, next Summary) int {
	empty := func(s Slot) bool { return !s.Loadable() }
	if next.Reason == Named {
		return slices.IndexFunc(slots, empty)
	}
	outdated := func(s Slot) bool { return s.Loadable() && s.ID == next.ID && s.Reason == next.Reason }
	// A run's newest save is all that it needs to go on, so its others go first. Then go the older runs of a mode, so
	// that a few quick games never cost a campaign.
	outrun := func(same func(a, b Run) bool) func(Slot) bool {
		return func(s Slot) bool {
			later := func(other Slot) bool { return same(s.Run, other.Run) && other.Saved.After(s.Saved) }
			return same(s.Run, next.Run) || slices.ContainsFunc(slots, later)
		}
	}
	for _, fits := range []func(Slot) bool{
		outdated, Slot.vacant, empty,
		outrun(func(a, b Run) bool { return a.ID == b.ID }), outrun(func(a, b Run) bool { return a.Mode == b.Mode }),
	} {
		if i := slices.IndexFunc(slots, fits); i >= 0 {
			return i
		}
	}
	return 0
}

// Replace stores a game in a slot, unless the slot has changed since it was listed.
func (v *Vault) Replace(s Slot, g *Game) error { return v.putIfUnchanged(s, g.text()) }

// Delete empties a slot, unless it has changed since it was listed. A file that cannot be read stays where it is.
func (v *Vault) Delete(s Slot) error { return v.putIfUnchanged(s, Summary{Reason: deleted}) }

func (v *Vault) putIfUnchanged(s Slot, value any) error {
	now, err := v.look(s.name)
	if err != nil {
		return err
	}
	if now.ID != s.ID || !now.Saved.Equal(s.Saved) {
		return ErrSlotChanged
	}
	return v.put(s, value)
}

func (v *Vault) put(s Slot, value any) error {
	return v.gameShelf(s.name).write(value, func(text []byte) error { return decode(head(text), &Summary{}) })
}
