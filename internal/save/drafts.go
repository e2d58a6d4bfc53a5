package save

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"time"

	"gloomcast/internal/level"
)

const draftSlots = 24

// ErrNoDraftSlot is why a draft cannot be kept when there are too many. It is worded for the player.
var ErrNoDraftSlot = errors.New("there is no room for another draft; delete one")

// A Draft is a level that is being made in the editor. One with no Code is an empty slot.
type Draft struct {
	Name  string    `toml:"name"`
	Saved time.Time `toml:"saved"`
	Code  string    `toml:"code"`         // the level's share code
	ID    string    `toml:"id,omitempty"` // its key, once it has been changed

	// The level's notes, which its code leaves out.
	Comment string         `toml:"comment,omitempty"`
	Remarks []storedRemark `toml:"remark,omitempty"`
	Regions []storedRegion `toml:"region,omitempty"`

	slot int // from 1; 0 until it is first kept
}

// NewDraft returns a draft of a settled, valid level.
func NewDraft(l *level.Level, saved time.Time) Draft {
	d := Draft{Name: l.Name, Saved: saved, Code: level.Code(l)}
	d.setNotes(l.Notes)
	return d
}

// Key names the draft in an [Arrangement]. It lasts through changes, and through a backup.
func (d Draft) Key() string {
	return cmp.Or(d.ID, fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, d.Code, d.Saved.UnixNano()))))
}

// Level returns the level that the draft holds.
func (d Draft) Level() (*level.Level, error) {
	l, err := level.ParseCode(d.Code)
	if err != nil {
		return nil, err
	}
	if l.Notes, err = d.notes(); err != nil {
		return nil, err
	}
	l.Settle()
	return l, l.Validate().Err()
}

func (v *Vault) draftShelf(slot int) shelf {
	return shelf{store: v.store, sort: draftFile, name: "draft-" + strconv.Itoa(slot)}
}

// Drafts returns the drafts, from the newest. They are usable even when there is an error to report.
func (v *Vault) Drafts() (all []Draft, err error) {
	for slot := 1; slot <= draftSlots; slot++ {
		d, fault := load(v.draftShelf(slot), Draft{slot: slot})
		if err == nil {
			err = fault
		}
		if d.Code != "" {
			all = append(all, d)
		}
	}
	slices.SortStableFunc(all, func(a, b Draft) int { return b.Saved.Compare(a.Saved) })
	return all, err
}

// unchanged reports whether a draft's slot still holds the copy that the draft was read from or last kept as.
func (v *Vault) unchanged(d Draft) bool {
	if d.slot == 0 {
		return false
	}
	stored, _ := load(v.draftShelf(d.slot), Draft{})
	return stored.Code == d.Code && stored.Saved.Equal(d.Saved)
}

// KeepDraft stores next in the place of last, and returns it as stored. If last is new, or another tab has changed it
// meanwhile, next takes a slot of its own.
func (v *Vault) KeepDraft(last, next Draft) (Draft, error) {
	if v.unchanged(last) {
		next.slot, next.ID = last.slot, last.Key()
	} else {
		for next.slot = 1; ; next.slot++ {
			if next.slot > draftSlots {
				return last, ErrNoDraftSlot
			}
			// A slot that cannot be read is left for whatever can read it. Storage that is blocked fails below.
			if d, err := load(v.draftShelf(next.slot), Draft{}); d.Code == "" && !errors.As(err, new(*FileError)) {
				break
			}
		}
	}
	if err := keep(v.draftShelf(next.slot), next); err != nil {
		return last, err
	}
	return next, nil
}

// DeleteDraft empties a draft's slot, unless it has changed since it was listed.
func (v *Vault) DeleteDraft(d Draft) error {
	if !v.unchanged(d) {
		return ErrSlotChanged
	}
	return keep(v.draftShelf(d.slot), Draft{})
}
