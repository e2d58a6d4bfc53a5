package save

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A Slot is a stored game, as it was when it was listed.
//
// Each save is a new file with a name of its own, and the saves that it outdates are removed only once it is whole. So
// a write that fails loses nothing, and two windows need no lock, which a page that is closing could not wait for.
type Slot struct {
	Summary
	// Fault says why the slot's newest copy cannot be read. The summary is then of an earlier copy, if there is one.
	Fault error
	// Overtaken is set when only its being the furthest point of its run keeps the game.
	Overtaken bool

	vault *Vault
	name  string
	found bool
}

// Loadable reports whether the slot holds a game.
func (s Slot) Loadable() bool { return s.found && s.Reason != deleted }

// deleted is the reason of the marker that the first release left in the place of a deleted game.
const deleted Reason = "deleted"

// ErrSlotChanged is why something that was listed cannot be used. It is worded for the player.
var ErrSlotChanged = errors.New("another tab or window has just changed that save")

// The beginnings of the names of saved games.
const namedPrefix, quickPrefix, autoPrefix = "slot", "quick", "auto"

func newSlotName(s Summary) string {
	prefix := autoPrefix
	switch s.Reason {
	case Named:
		prefix = namedPrefix
	case Quick:
		prefix = quickPrefix
	}
	return fmt.Sprintf("%s-%s-%08x", prefix, s.Saved.UTC().Format("20060102-150405"), rand.Uint32())
}

// slotName returns the slot that a file is a copy of, if it is a saved game.
func slotName(file string) (name string, ok bool) {
	name, _, _ = strings.Cut(file, ".")
	prefix, _, _ := strings.Cut(name, "-")
	return name, prefix == namedPrefix || prefix == quickPrefix || prefix == autoPrefix
}

func (v *Vault) gameShelf(name string) shelf { return shelf{v.store, gameFile, name} }

// look reads the summary in a slot. The error is about the store as a whole.
func (v *Vault) look(name string) (Slot, error) {
	s := Slot{vault: v, name: name}
	s.found, s.Fault = v.gameShelf(name).read(func(text []byte) (err error) {
		s.Summary, err = v.summarise(text)
		return err
	})
	if s.Fault != nil && !errors.As(s.Fault, new(*FileError)) {
		return Slot{}, s.Fault
	}
	v.listed[name] = s
	return s, nil
}

// summarise reads only the top of a file that a checksum vouches for. One that was edited may be wrong anywhere.
func (v *Vault) summarise(text []byte) (s Summary, err error) {
	if !bytes.HasPrefix(text, []byte(checksumKey)) {
		if _, err := parseGame(text, v.episode); err != nil {
			return s, err
		}
	}
	err = decode(head(text), &s)
	s.mend(v.episode)
	return s, err
}

// Slots returns the slots that hold a game or a fault, from the newest.
func (v *Vault) Slots() (all []Slot, err error) {
	files, err := v.store.Names()
	if err != nil {
		return nil, fmt.Errorf("storage cannot be read: %w", err)
	}
	earlier := v.listed
	v.listed = make(map[string]Slot, len(earlier))
	for _, file := range files {
		name, isGame := slotName(file)
		if _, done := v.listed[name]; done || !isGame {
			continue
		}
		s, known := earlier[name]
		if !known || s.Fault != nil || !s.found {
			if s, err = v.look(name); err != nil {
				return nil, err
			}
		}
		if v.listed[name] = s; s.Loadable() || s.Fault != nil {
			all = append(all, s)
		}
	}
	slices.SortFunc(all, newestFirst)
	return all, nil
}

// newestFirst has no ties, so that two windows agree on which of two saves outdates the other.
func newestFirst(a, b Slot) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(b.name, a.name)) }

// Load returns the newest readable game in a slot. If it is an earlier copy, there is also an error to report.
func (v *Vault) Load(s Slot) (g *Game, err error) {
	delete(v.listed, s.name) // so that a fault which this finds is listed
	_, err = v.gameShelf(s.name).read(func(text []byte) (err error) {
		g, err = parseGame(text, v.episode)
		return err
	})
	if g == nil && err == nil {
		err = ErrSlotChanged
	}
	return g, err
}

// tables returns all of a slot's file that follows its summary.
func (v *Vault) tables(s Slot) (tables []byte, err error) {
	found, err := v.gameShelf(s.name).read(func(text []byte) error {
		tables = text[len(head(text)):]
		_, err := v.summarise(text)
		return err
	})
	if !found {
		return nil, cmp.Or(err, ErrSlotChanged)
	}
	return tables, nil
}

// add stores a game in a new slot.
func (v *Vault) add(s Summary, tables []byte) error {
	data, err := gameFile.seal(s, tables...)
	if err != nil {
		return err
	}
	if err := v.keepEpisode(s.Run); err != nil {
		return fmt.Errorf("cannot save: %w", err)
	}
	name := newSlotName(s)
	file := v.gameShelf(name).file(1, "")
	if err := writeMakingRoom(v.store, file, data, s.Mode); err != nil {
		_ = v.store.Remove(file) // a part that stays is listed as unreadable
		return fmt.Errorf("cannot save: %w", err)
	}
	v.listed[name] = Slot{Summary: s, vault: v, name: name, found: true}
	return nil
}

// remove deletes a slot, unless it has changed since it was listed. So a file that has become unreadable stays.
func (v *Vault) remove(s Slot) error {
	now, err := v.look(s.name)
	switch {
	case err != nil:
		return err
	case now.found != s.found || !now.Saved.Equal(s.Saved) || (now.Fault == nil) != (s.Fault == nil):
		return ErrSlotChanged
	}
	delete(v.listed, s.name)
	if err := v.gameShelf(s.name).remove(); err != nil || s.Episode == nil {
		return err
	}
	return v.release(s.Episode.ID)
}

// prune removes the saves that the rule has no need of.
func (v *Vault) prune() {
	slots, _ := v.Slots() // whatever cannot be removed now is tried again after the next save
	for i, need := range needs(slots) {
		if need == unneeded {
			_ = v.remove(slots[i])
		}
	}
}
