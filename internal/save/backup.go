package save

import (
	"cmp"
	"slices"
)

// A Backup is everything stored, as one file.
type Backup struct {
	Settings Settings     `toml:"settings"`
	Records  Records      `toml:"records"`
	Drafts   []Draft      `toml:"draft"`
	Games    []storedGame `toml:"game"`
}

type storedGame struct {
	Text string `toml:"text"` // of its own file

	game *Game
}

// Backup returns one file that holds every save and draft that can be read, with the settings and records in use.
func (j *Journal) Backup(s Settings, r Records) ([]byte, error) {
	j.Checkpoint()
	// What can be had is most wanted when storage is failing, and its faults are reported where it is listed.
	slots, _ := j.Slots()
	b := Backup{Settings: s}
	b.Drafts, _ = j.vault.Drafts()
	_ = j.vault.MergeRecords(&r)
	b.Records = r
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
	for i := range b.Games {
		if b.Games[i].game, err = Import([]byte(b.Games[i].Text)); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// Restore adds a backup's saves, drafts and records to those stored, and stores its settings. Twice is the same as once.
func (j *Journal) Restore(b *Backup) error {
	v := j.vault
	return cmp.Or(j.restoreGames(b.Games), v.restoreDrafts(b.Drafts), v.KeepRecords(&b.Records), v.KeepSettings(b.Settings))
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
