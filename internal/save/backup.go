package save

import (
	"cmp"
	"slices"

	"gloomcast/internal/episode"
	"gloomcast/internal/run"
)

// A Backup is everything stored, as one file.
type Backup struct {
	Settings Settings     `toml:"settings"`
	Records  Records      `toml:"records"`
	Drafts   []Draft      `toml:"draft"`
	Games    []storedGame `toml:"game"`

	Works       []Opened     `toml:"work,omitempty"`
	Arrangement Arrangement  `toml:"arrangement,omitempty"`
	Tapes       []storedTape `toml:"tape,omitempty"`
}

type storedGame struct {
	Text string `toml:"text"` // of its own file

	game *Game
}

// Backup returns one file that holds every save, draft and opened work that can be read, with the settings and records in use.
func (j *Journal) Backup(s Settings, r Records) ([]byte, error) {
	j.Checkpoint()
	// What can be had is most wanted when storage is failing, and its faults are reported where it is listed.
	slots, _ := j.Slots()
	b := Backup{Settings: s}
	b.Drafts, _ = j.vault.Drafts()
	b.Arrangement, _ = j.vault.Arrangement()
	b.Works = slices.Concat(j.vault.works(), j.spare.works())
	_ = j.vault.MergeRecords(&r)
	b.Records, b.Tapes = r, j.vault.tapes()
	for _, slot := range slots {
		tables, err := slot.vault.tables(slot)
		if err != nil || !slot.Loadable() {
			continue
		}
		text, err := gameFile.seal(slot.Summary, tables...)
		if err != nil {
			return nil, err
		}
		b.Games = append(b.Games, storedGame{Text: string(text)})
	}
	return backupFile.seal(b)
}

// IsBackup reports whether data is meant to be a file from [Journal.Backup].
func IsBackup(data []byte) bool {
	var h header
	return decode(head(data), &h) == nil && h.Sort == backupFile
}

// ReadBackup returns a backup only if all of it can be read. Settings that it lacks take their defaults.
func ReadBackup(data []byte, defaults Settings) (*Backup, error) {
	text, err := backupFile.unseal(data)
	if err != nil {
		return nil, err
	}
	b := &Backup{Settings: defaults}
	if err := decode(text, b); err != nil {
		return nil, err
	}
	b.Settings.mend(defaults)
	episodes := map[run.Mode]*episode.Episode{}
	for i, o := range b.Works {
		w, err := o.Work()
		if err != nil {
			return nil, damagedBy(err)
		}
		b.Works[i].ID, episodes[run.Mode(o.ID)] = w.ID(), w.Episode
	}
	find := func(id run.Mode) *episode.Episode { return episodes[id] }
	for i := range b.Games {
		if b.Games[i].game, err = importGame([]byte(b.Games[i].Text), find); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// Restore adds a backup's saves, drafts, records and opened works to those stored, and stores its settings. Twice is the
// same as once.
func (j *Journal) Restore(b *Backup) error {
	v := j.vault
	err := cmp.Or(j.restoreGames(b.Games), v.restoreDrafts(b.Drafts), v.restoreArrangement(b.Arrangement),
		v.KeepRecords(&b.Records), v.KeepSettings(b.Settings), v.restoreWorks(b.Works))
	for _, t := range b.Tapes { // last, since they take only the room that is left
		v.keepTape(&b.Records, t.File, t.Text)
	}
	return err
}

func (j *Journal) restoreGames(games []storedGame) (failed error) {
	slots, _ := j.Slots()
	for _, stored := range games {
		g := stored.game
		if slices.ContainsFunc(slots, func(s Slot) bool { return s.ID == g.ID && s.Saved.Equal(g.Saved) }) {
			continue
		}
		t := g.text(&j.level)
		tables, err := t.tables()
		if err == nil {
			err = j.add(t.Summary, tables)
		}
		if err != nil {
			failed = err
		}
	}
	return failed
}

func (v *Vault) restoreDrafts(drafts []Draft) error {
	stored, _ := v.Drafts()
	for _, d := range drafts {
		if slices.ContainsFunc(stored, func(s Draft) bool { return s.Code == d.Code }) {
			continue
		}
		if _, err := v.KeepDraft(Draft{}, d); err != nil {
			return err
		}
	}
	return nil
}

// restoreArrangement leaves alone one that has been begun here.
func (v *Vault) restoreArrangement(a Arrangement) error {
	if here, _ := v.Arrangement(); len(here.Levels) > 0 || len(a.Levels) == 0 {
		return nil
	}
	return v.KeepArrangement(a)
}

func (v *Vault) restoreWorks(works []Opened) error {
	for _, o := range works {
		if here, _ := v.work(o.ID); o.When.After(here.When) {
			if err := v.list(o); err != nil {
				return err
			}
		}
	}
	return nil
}
