package save

import (
	"fmt"
	"slices"
	"time"

	"gloomcast/internal/episode"
)

// An Arrangement is the episode that is being made of drafts in the editor. It names them, and so follows their changes.
type Arrangement struct {
	Title  string     `toml:"title"`
	Author string     `toml:"author"`
	Ending string     `toml:"ending"`
	Levels []Arranged `toml:"level"`
}

// An Arranged is one level of an [Arrangement].
type Arranged struct {
	Draft  string `toml:"draft"`            // its key
	Secret bool   `toml:"secret,omitempty"` // it is reached by the secret exit of the level before it
}

func (v *Vault) arrangementShelf() shelf { return shelf{v.store, arrangementFile, "arrangement"} }

// Arrangement returns the stored arrangement, which is usable even when there is an error to report.
func (v *Vault) Arrangement() (Arrangement, error) { return load(v.arrangementShelf(), Arrangement{}) }

// KeepArrangement stores the arrangement.
func (v *Vault) KeepArrangement(a Arrangement) error { return keep(v.arrangementShelf(), a) }

// Arrange makes an episode the stored arrangement, with a draft for each level that has none just like it. If it fails,
// it leaves no new drafts.
func (v *Vault) Arrange(e *episode.Episode, now time.Time) (err error) {
	a := Arrangement{Title: e.Title, Author: e.Author, Ending: e.Ending}
	drafts, _ := v.Drafts() // one that cannot be read is like no level
	defer func(old int) {
		for _, d := range drafts[old:] {
			if err != nil {
				_ = v.DeleteDraft(d) // the first fault is the one to tell
			}
		}
	}(len(drafts))
	for n, more := int32(1), true; more; n, more = e.Next(n, true) {
		l, err := e.Level(n)
		if err != nil {
			return err
		}
		d := NewDraft(l, now)
		i := slices.IndexFunc(drafts, func(other Draft) bool { return other.Code == d.Code })
		if i < 0 {
			if d, err = v.KeepDraft(Draft{}, d); err != nil {
				return fmt.Errorf("cannot keep %q as a draft: %w", l.Name, err)
			}
			i, drafts = len(drafts), append(drafts, d)
		}
		a.Levels = append(a.Levels, Arranged{Draft: drafts[i].Key(), Secret: e.IsSecret(n)})
	}
	return v.KeepArrangement(a)
}

// Among returns the level's draft, unless that has been deleted.
func (a Arranged) Among(drafts []Draft) (d Draft, found bool) {
	i := slices.IndexFunc(drafts, func(d Draft) bool { return d.Key() == a.Draft })
	if i < 0 {
		return Draft{}, false
	}
	return drafts[i], true
}

// Plan returns the arrangement with the levels that its drafts hold. The error is worded for the maker.
func (a Arrangement) Plan(drafts []Draft) (episode.Plan, error) {
	p := episode.Plan{Title: a.Title, Author: a.Author, Ending: a.Ending}
	for i, entry := range a.Levels {
		d, found := entry.Among(drafts)
		if !found {
			return p, fmt.Errorf("the draft in place %d has been deleted; take it out of the episode", i+1)
		}
		switch l, err := d.Level(); {
		case err != nil:
			return p, err
		case !entry.Secret:
			p.Levels = append(p.Levels, l)
		case i == 0 || a.Levels[i-1].Secret:
			return p, fmt.Errorf("the secret level %q must follow the ordinary level that leads to it", d.Name)
		default:
			p.Secrets = append(p.Secrets, episode.Secret{Level: l, From: int32(len(p.Levels))})
		}
	}
	return p, nil
}
