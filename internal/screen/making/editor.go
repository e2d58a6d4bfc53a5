// Package making owns the editor's screen and its menus, its drafts and its trials.
package making

import (
	"fmt"
	"slices"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
)

// An Editor opens levels to be edited, and holds the one that is open.
type Editor struct {
	UI       *screen.Kit
	Settings *settings.Live
	Progress *saves.Progress
	Stages   *stage.Loader
	Clock    func() time.Time
	Host     screen.Host

	// The ways out of the editor.
	Try   func(*stage.Stage)
	Begin func(run.Run)
	Leave func()

	Screen *Screen // from when it is first opened
}

// Open goes back to the level that was being made, in this visit or an earlier one, or else starts one.
func (e *Editor) Open() {
	if e.Screen != nil {
		e.Show()
		return
	}
	drafts, err := e.Progress.Vault.Drafts()
	if e.Progress.Warn(err); len(drafts) == 0 || !e.editDraft(drafts[0]) {
		e.edit(blank(drafts), save.Draft{})
	}
}

// blank returns one room, with a name that tells it from the drafts that there are.
func blank(drafts []save.Draft) *level.Level {
	l := editor.Blank(content.Keep)
	for n, plain := 2, l.Name; slices.ContainsFunc(drafts, func(d save.Draft) bool { return d.Name == l.Name }); n++ {
		l.Name = fmt.Sprint(plain, " ", n)
	}
	return l
}

func (e *Editor) editDraft(d save.Draft) (opened bool) {
	l, err := d.Level()
	if err != nil {
		e.UI.Notice.Report(err, "The draft has been left as it is.")
		return false
	}
	e.edit(l, d)
	return true
}

// EditCopy opens a level that is not yet a draft.
func (e *Editor) EditCopy(l *level.Level) { e.edit(l, save.Draft{}) }

// edit opens a level in the editor. It becomes a draft when it is first changed.
func (e *Editor) edit(l *level.Level, d save.Draft) {
	s := &Screen{
		Draft: Draft{vault: e.Progress.Vault, clock: e.Clock, stored: d, level: l},
		ui:    e.UI, settings: e.Settings, progress: e.Progress, clock: e.Clock, host: e.Host,
		open: e.edit, openDraft: e.editDraft, play: e.play, arrange: e.arrange, leave: e.Leave,
	}
	s.setUp(l, e.Stages.Art)
	e.UnlessUnsaved("Go on", func() {
		e.Screen = s
		e.Show()
	})
}

// EditFile opens a level file in the editor, and tells of what could not be read as it was meant.
func (e *Editor) EditFile(name string, data []byte) error {
	l, source, err := level.Read(name, data)
	if err != nil {
		return screen.FirstProblem(err)
	}
	e.edit(l, save.Draft{})
	if warnings := source.Warnings(); warnings != nil {
		e.UI.Notice.Report(screen.FirstProblem(warnings), "")
	}
	return nil
}

// Show goes back to the level that is open, and from the trial of an episode to its arrangement.
func (e *Editor) Show() {
	arranging := e.Stages.OnTrial() && e.Stages.Current.Run.Episode != nil
	e.Progress.Journal.Leave()
	e.Stages.Clear()
	if e.UI.Show(e.Screen); arranging {
		e.arrange()
	}
}

// Showing reports whether the editor shows, or lies under the menus that do.
func (e *Editor) Showing() bool { return e.Screen != nil && e.UI.Bottom() == screen.Screen(e.Screen) }

// play starts a trial of a level.
func (e *Editor) play(l *level.Level, mode run.Mode) {
	w := sim.New(l, sim.Options{Difficulty: e.Settings.ChosenDifficulty(), Seed: run.FreshSeed(e.Clock())})
	e.Try(e.Stages.New(run.New(mode, 1, 0, e.Clock()), w))
}

// Unsaved reports whether closing the game would lose the level in the editor, because it cannot be stored.
func (e *Editor) Unsaved() bool {
	if e.Screen == nil {
		return false
	}
	e.Screen.checkDraft()
	return e.Screen.Draft.Fault != nil
}

// UnlessUnsaved does what would lose the level in the editor, after a question if that is not stored.
func (e *Editor) UnlessUnsaved(verb string, do func()) {
	if e.Unsaved() {
		e.UI.Confirm("Not saved", e.Screen.whyUnsaved()+" It will be lost, unless you have saved it as a file.", verb, do)
	} else {
		do()
	}
}

// KeepWhenDue stores the open level soon after it changes.
func (e *Editor) KeepWhenDue(dt time.Duration) {
	if e.Screen != nil {
		e.Screen.keepDraftWhenDue(dt)
	}
}

// Keep stores the open level now, if it has changed.
func (e *Editor) Keep() {
	if e.Screen != nil {
		e.Screen.keepDraft()
	}
}
