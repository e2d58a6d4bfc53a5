// Package saves owns the player's saves and records, and the screens that save, load, export and import.
package saves

import (
	"errors"
	"time"

	"gloomcast/internal/episode"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
)

// Progress is what the player has saved and achieved. It tells them when that cannot be read or kept.
type Progress struct {
	Vault   *save.Vault
	Journal *save.Journal
	Records save.Records

	notice *screen.Notice
	warned bool               // the player knows that the vault is failing
	titles map[levelOf]string // which take reading a level to find
	last   digested
}

// NewProgress returns the progress in a store. With a nil store, nothing outlasts the game.
func NewProgress(store save.Store, clock func() time.Time, notice *screen.Notice) *Progress {
	if store == nil {
		store = save.Memory{}
	}
	p := &Progress{Vault: save.NewVault(store), notice: notice, titles: map[levelOf]string{}}
	p.Journal = save.NewJournal(p.Vault, clock, p.tellSaved)
	return p
}

// Recall reads what earlier visits stored, reports what cannot be read, and returns the settings.
func (p *Progress) Recall(defaults save.Settings) save.Settings {
	if caveat := p.Journal.Caveat(); caveat != "" {
		p.notice.Tell(caveat)
	}
	stored, err := p.Vault.Settings(defaults)
	p.Warn(err)
	p.RefreshRecords()
	for _, slot := range p.Slots() {
		p.Warn(slot.Fault)
	}
	return stored
}

// Warn reports a fault in storage that the player did not ask for. One that will keep happening is told once.
func (p *Progress) Warn(err error) {
	switch {
	case err == nil:
	case errors.As(err, new(*save.FileError)):
		p.notice.Report(err, "It has been left as it is.")
	case !p.warned:
		p.warned = true
		p.notice.Report(err, "You can play on, but progress lasts only until you close the game.")
	}
}

// Slots returns every save, from the newest.
func (p *Progress) Slots() []save.Slot {
	all, err := p.Journal.Slots()
	p.Warn(err)
	return all
}

// Remember puts a level or an episode on the list of those opened. Storage that is failing is reported by the saves.
func (p *Progress) Remember(w episode.Work) { _ = p.Journal.Remember(w) }

// tellSaved says how a save went, if the player asked for it or it failed.
func (p *Progress) tellSaved(reason save.Reason, err error) {
	switch {
	case reason != save.Named && reason != save.Quick:
		p.Warn(err)
	case err != nil:
		p.notice.Report(err, "This save lasts only until you close the game; export it to keep it.")
	case p.Journal.Caveat() != "":
		p.notice.Tell("Saved, for now. " + p.Journal.Caveat())
	default:
		p.notice.Tell("Saved")
	}
}
