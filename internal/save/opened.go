package save

import (
	"errors"
	"slices"
	"strings"
	"time"

	"gloomcast/internal/episode"
	"gloomcast/internal/run"
)

// The list of opened works holds no more than this. Those that were opened longest ago make way.
const (
	MaxOpened      = 30
	maxOpenedBytes = 1 << 20 // but for the newest
)

// An Opened is a level or an episode that the player has opened. Each is one file, named by its digest, which also
// serves every save of an episode.
type Opened struct {
	ID     string    `toml:"id"`
	Title  string    `toml:"title"`
	Levels int32     `toml:"levels"`           // of an episode, secret ones aside; 0 for one level
	When   time.Time `toml:"opened,omitempty"` // zero if it is off the list, and kept only for saves
	Text   string    `toml:"text"`             // a level's code, or an episode's packed file
}

func describe(w episode.Work) (Opened, error) {
	o := Opened{ID: w.ID(), Title: w.Title()}
	if w.Episode == nil {
		code, err := w.Code()
		o.Text = code
		return o, err
	}
	packed, err := w.Episode.Packed()
	o.Levels, o.Text = w.Episode.Last(), string(packed)
	return o, err
}

// Work returns the level or episode itself.
func (o Opened) Work() (episode.Work, error) { return episode.Open("", []byte(o.Text), nil) }

func (o Opened) listed() bool { return !o.When.IsZero() }

func (o Opened) file() string { return o.ID + ".toml" }

// isWorkID reports whether a text, which may be from any file, is safe to use as a stored work's name.
func isWorkID(id string) bool {
	sort, digest, _ := strings.Cut(id, "-")
	return (sort == "level" || sort == "episode") && digest != "" && strings.Trim(digest, "0123456789abcdef") == ""
}

// work returns a stored work. One that cannot be read is as good as gone: its name says just what belongs in it.
func (v *Vault) work(id string) (o Opened, found bool) {
	if !isWorkID(id) {
		return Opened{}, false
	}
	data, err := v.store.Read(Opened{ID: id}.file())
	if err == nil {
		data, err = workFile.unseal(data)
	}
	if err != nil || decode(data, &o) != nil || o.ID != id {
		return Opened{}, false
	}
	return o, true
}

// works returns every stored work, from the one last opened.
func (v *Vault) works() (all []Opened) {
	files, _ := v.store.Names() // a store that cannot be read is reported where its saves are listed
	slices.Sort(files)
	for _, file := range files {
		if o, found := v.work(strings.TrimSuffix(file, ".toml")); found {
			all = append(all, o)
		}
	}
	slices.SortStableFunc(all, func(a, b Opened) int { return b.When.Compare(a.When) })
	return all
}

func (v *Vault) opened() []Opened {
	return slices.DeleteFunc(v.works(), func(o Opened) bool { return !o.listed() })
}

func (v *Vault) keepWork(o Opened) error {
	data, err := workFile.seal(o)
	if err != nil {
		return err
	}
	return writeMakingRoom(v.store, o.file(), data, run.Mode(o.ID))
}

// list stores a work, and takes off the list those for which that leaves no room.
func (v *Vault) list(o Opened) error {
	err, size := v.keepWork(o), 0
	for i, older := range v.opened() {
		if size += len(older.Text); i >= MaxOpened || i > 0 && size > maxOpenedBytes {
			err = errors.Join(err, v.unlist(older))
		}
	}
	return err
}

func (v *Vault) unlist(o Opened) error {
	if !v.needed(o.ID) {
		return v.store.Remove(o.file())
	}
	o.When = time.Time{}
	return v.keepWork(o)
}

// writeMakingRoom writes a file. While the store refuses it, the tapes make way, and then the works that no save
// needs, from the oldest, but for one that is about to be needed.
func writeMakingRoom(store Store, file string, data []byte, spared run.Mode) error {
	err := writeOverTapes(store, file, data)
	if err == nil {
		return nil
	}
	v := NewVault(store) // of its own, since a save may be on its way in the background
	for _, o := range slices.Backward(v.works()) {
		if run.Mode(o.ID) != spared && !v.needed(o.ID) && store.Remove(o.file()) == nil {
			if err = store.Write(file, data); err == nil {
				break
			}
		}
	}
	return err
}

// Opened returns the levels and episodes that the player has opened, from the latest.
func (j *Journal) Opened() []Opened {
	j.wait()
	return j.vault.opened()
}

// Remember puts a work at the top of that list.
func (j *Journal) Remember(w episode.Work) error {
	j.wait()
	o, err := describe(w)
	if err != nil {
		return err
	}
	o.When = j.now().UTC()
	return j.vault.list(o)
}

// Forget takes a work off that list. Its saves and records stay.
func (j *Journal) Forget(o Opened) error {
	j.wait()
	return j.vault.unlist(o)
}
