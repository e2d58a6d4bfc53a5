package game

import (
	"errors"
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/save"
)

// storage is where progress is kept.
type storage struct {
	vault   *save.Vault
	journal *save.Journal

	warned      bool          // the player knows that the vault is failing
	settings    save.Settings // as they were last read or written
	settingsDue time.Duration // until changed settings are written; 0 when there are none
}

func newStorage(s save.Store) storage {
	if s == nil {
		s = save.Memory{}
	}
	return storage{vault: save.NewVault(s)}
}

// recall reads what earlier visits stored, and reports what cannot be read.
func (g *Game) recall() {
	s := &g.storage
	s.journal = save.NewJournal(s.vault, g.config.Clock, g.tellSaved)
	if caveat := s.journal.Caveat(); caveat != "" {
		g.Notify(caveat)
	}
	settings, err := s.vault.Settings(save.DefaultSettings(g.config.ReducedMotion))
	g.warn(err)
	g.warn(s.vault.MergeRecords(&g.records))
	for _, slot := range g.slots() {
		g.warn(slot.Fault)
	}
	g.adopt(settings)
}

// adopt puts stored settings in force.
func (g *Game) adopt(s save.Settings) {
	g.settings, g.storage.settings = s, s.Clone()
	g.input.Bindings = input.DefaultBindings(g.config.Desktop)
	g.input.Bindings.Apply(s.Controls)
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

// keepWhenDue saves the game every so often, and changed settings once a slider has come to rest.
func (g *Game) keepWhenDue(dt time.Duration) {
	g.storage.journal.Update()
	if g.storage.settingsDue > dt {
		g.storage.settingsDue -= dt
	} else {
		g.keepSettings()
	}
}

func (g *Game) keepSettings() {
	if g.storage.settingsDue > 0 {
		g.storage.settingsDue = 0
		err := g.storage.vault.ChangeSettings(g.storage.settings, g.settings)
		if g.warn(err); err == nil {
			g.storage.settings = g.settings.Clone()
		}
	}
}

func (g *Game) keepRecords(news save.Records) {
	g.records.Merge(news)
	g.warn(g.storage.vault.KeepRecords(&g.records))
}

// slots returns every save, from the newest.
func (g *Game) slots() []save.Slot {
	all, err := g.storage.journal.Slots()
	g.warn(err)
	return all
}

// game returns what a save of the stage holds. It changes as the stage does.
func (st *stage) game() *save.Game {
	return &save.Game{Summary: save.Summary{Run: st.run}, World: st.world, Explored: st.chart.Seen}
}

// tellSaved says how a save went, if the player asked for it or it failed.
func (g *Game) tellSaved(reason save.Reason, err error) {
	switch {
	case reason != save.Named && reason != save.Quick:
		g.warn(err)
	case err != nil:
		g.report(err, "This save lasts only until you close the game; export it to keep it.")
	case g.storage.journal.Caveat() != "":
		g.Notify("Saved, for now. " + g.storage.journal.Caveat())
	default:
		g.Notify("Saved")
	}
}

// quickLoad loads this run's quick save, or the latest of all when nothing is being played.
func (g *Game) quickLoad() {
	run, lack := save.Run{}, "There is no quick save to load"
	if g.stage != nil {
		run, lack = g.stage.run, "This game has no quick save yet"
	}
	if s, found := g.storage.journal.LastQuick(run); found {
		g.load(s)
	} else {
		g.Notify(lack)
	}
}

func (g *Game) load(s save.Slot) {
	saved, err := g.storage.journal.Load(s)
	if saved == nil {
		g.report(err, "It has been left as it is.")
		return
	}
	g.resume(saved)
	if err != nil {
		g.report(err, "It has been left as it is, and the copy before it was loaded.")
	}
}

// resume goes on from a saved game: in mid-level, at a level's story, or at the ending.
func (g *Game) resume(saved *save.Game) {
	switch w := saved.World; {
	case saved.Reason.Over() && saved.Mode == save.Campaign:
		g.storage.journal.Leave()
		g.showTitle()
		g.showEnding(saved)
	case saved.Reason.Over():
		g.playSingle(w.Level)
	case saved.Reason == save.LevelStart && w.Tick == 0:
		st := g.newStage(saved.Run, w)
		g.storage.journal.Begin(st.game())
		g.brief(st)
	default:
		st := g.newStage(saved.Run, w)
		st.chart.Seen = saved.Explored
		g.enter(st)
	}
}
