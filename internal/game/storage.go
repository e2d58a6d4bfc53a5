package game

import (
	"errors"
	"slices"
	"time"

	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// storage is where progress is kept.
type storage struct {
	vault *save.Vault
	// spare takes the saves that the vault cannot, so that they last at least until the game is closed.
	spare *save.Vault

	warned      bool          // the player knows that the vault is failing
	listed      bool          // and of any save that cannot be read
	settingsDue time.Duration // until changed settings are written; 0 when there are none
}

func newStorage(s save.Store) storage {
	if s == nil {
		s = save.Memory{}
	}
	return storage{vault: save.NewVault(s), spare: save.NewVault(save.Memory{})}
}

// A slot is a saved game in either vault.
type slot struct {
	save.Slot
	vault *save.Vault
}

// recall reads the settings and records of earlier visits.
func (g *Game) recall() {
	var err error
	g.settings, err = g.storage.vault.Settings(save.DefaultSettings(g.config.ReducedMotion))
	g.warn(err)
	g.warn(g.storage.vault.MergeRecords(&g.records))
	g.input.Bindings.Apply(g.settings.Controls)
	g.applySettings()
}

// warn reports a fault in storage that the player did not ask for. One that will keep happening is told once.
func (g *Game) warn(err error) {
	switch {
	case err == nil:
	case errors.As(err, new(*save.FileError)):
		g.report(err, "It has been left as it is.")
	case !g.storage.warned:
		g.storage.warned = true
		g.report(err, "You can play on, but progress lasts only until you close the game.")
	}
}

// keepSettingsWhenDue lets a slider come to rest before it is written.
func (g *Game) keepSettingsWhenDue(dt time.Duration) {
	if g.storage.settingsDue > dt {
		g.storage.settingsDue -= dt
	} else {
		g.keepSettings()
	}
}

func (g *Game) keepSettings() {
	if g.storage.settingsDue > 0 {
		g.storage.settingsDue = 0
		g.warn(g.storage.vault.KeepSettings(g.settings))
	}
}

func (g *Game) keepRecords(news save.Records) {
	g.records.Merge(news)
	g.warn(g.storage.vault.KeepRecords(&g.records))
}

// slots returns every save, from the newest.
func (g *Game) slots() (all []slot) {
	for _, v := range [...]*save.Vault{g.storage.vault, g.storage.spare} {
		found, err := v.Slots()
		g.warn(err)
		for _, s := range found {
			if all = append(all, slot{s, v}); !g.storage.listed {
				g.warn(s.Fault)
			}
		}
	}
	g.storage.listed = true
	slices.SortStableFunc(all, func(a, b slot) int { return b.Saved.Compare(a.Saved) })
	return all
}

// newest returns the first slot that holds a game which fits.
func newest(slots []slot, fits func(slot) bool) (s slot, found bool) {
	i := slices.IndexFunc(slots, func(s slot) bool { return s.Loadable() && fits(s) })
	if i < 0 {
		return slot{}, false
	}
	return slots[i], true
}

// resumable reports whether Continue should offer a save. One made before a load or restart is what the player left
// behind on purpose.
func resumable(s slot) bool { return s.Reason != save.BeforeLoad && s.Reason != save.BeforeRestart }

// snapshot returns a stage as a game to be saved now.
func (g *Game) snapshot(st *stage, reason save.Reason, name string) *save.Game {
	summary := save.Summary{Name: name, Reason: reason, Saved: g.config.Clock().UTC(), Run: st.run}
	return &save.Game{Summary: summary, World: st.world, Explored: st.chart.Seen}
}

// keep saves a stage. If the vault fails, the save goes to the spare and the error is still returned.
func (g *Game) keep(st *stage, reason save.Reason, name string) error {
	saved := g.snapshot(st, reason, name)
	err := g.storage.vault.Keep(saved)
	if errors.Is(err, save.ErrNoSlot) {
		return err
	}
	st.savedAt = st.world.Tick
	if err != nil {
		return errors.Join(err, g.storage.spare.Keep(saved))
	}
	return nil
}

// autosave keeps the level being played, if anything has happened since it was last saved or loaded.
func (g *Game) autosave(reason save.Reason) {
	// A second press of a key that loads or restarts must not replace what the first one kept with a few empty moments.
	const worthKeeping = 3 * sim.Second
	st := g.stage
	if st == nil || st.world.Outcome != sim.Playing || isTrial(st.run) {
		return
	}
	if unsaved := st.world.Tick - st.savedAt; unsaved >= worthKeeping || unsaved > 0 && reason == save.Left {
		g.warn(g.keep(st, reason, ""))
	}
}

// saveAs makes a save that the player asked for, and says how it went.
func (g *Game) saveAs(reason save.Reason, name string) {
	switch err := g.keep(g.stage, reason, name); {
	case errors.Is(err, save.ErrNoSlot):
		g.report(err, "Nothing was saved.")
	case err != nil:
		g.report(err, "This save lasts only until you close the game; export it to keep it.")
	default:
		g.Notify("Saved")
	}
}

// quickLoad loads this run's quick save, even if another tab has made a later one, or else the latest.
func (g *Game) quickLoad() {
	quick := slices.DeleteFunc(g.slots(), func(s slot) bool { return s.Reason != save.Quick })
	s, found := newest(quick, func(s slot) bool { return g.stage != nil && s.ID == g.stage.run.ID })
	if !found {
		s, found = newest(quick, resumable)
	}
	if !found {
		g.Notify("There is no quick save to load")
		return
	}
	g.load(s)
}

func (g *Game) load(s slot) {
	saved, err := s.vault.Load(s.Slot)
	if saved == nil {
		g.report(err, "It has been left as it is.")
		return
	}
	g.resume(saved)
	if err != nil {
		g.report(err, "It has been left as it is, and the copy before it was loaded.")
	}
}

// resume plays on from a saved game.
func (g *Game) resume(saved *save.Game) {
	g.autosave(save.BeforeLoad)
	st := g.newStage(saved.Run, saved.World)
	st.chart.Seen = saved.Explored
	g.enter(st)
}
