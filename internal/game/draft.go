package game

import (
	"errors"
	"slices"
	"time"

	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/ui/menu"
)

// A draft keeps the level in the editor stored, and knows when it is not.
type draft struct {
	vault *save.Vault
	clock func() time.Time

	stored save.Draft   // as it was last stored
	level  *level.Level // what that holds, or what the editor began with
	fault  error        // why the level is not stored, if it is not
	due    time.Duration
}

var errDraftGone = errors.New("its draft has been deleted, or changed in another window")

// keep stores the level if it has changed.
func (d *draft) keep(l *level.Level) {
	if l != d.level {
		d.store(l)
	}
}

func (d *draft) store(l *level.Level) {
	if d.stored, d.fault = d.vault.KeepDraft(d.stored, save.NewDraft(l, d.clock().UTC())); d.fault == nil {
		d.level = l
	}
}

// isDue reports whether it is time to store the level: soon after it changes, and now and then while that fails.
func (d *draft) isDue(l *level.Level, dt time.Duration) bool {
	const rest, retry = 400 * time.Millisecond, 10 * time.Second
	if l == d.level {
		d.due = rest
		return false
	}
	if d.due -= dt; d.due > 0 {
		return false
	}
	if d.due = rest; d.fault != nil {
		d.due = retry
	}
	return true
}

// verify finds out whether what was stored is still there.
func (d *draft) verify() {
	if d.stored.Code == "" || d.fault != nil {
		return
	}
	all, _ := d.vault.Drafts() // one that cannot be read is as good as gone
	if !slices.ContainsFunc(all, func(s save.Draft) bool { return s.Code == d.stored.Code && s.Saved.Equal(d.stored.Saved) }) {
		d.fault = errDraftGone
	}
}

// keepDraftWhenDue stores the level soon after it changes, but not in the middle of a stroke.
func (s *editorScreen) keepDraftWhenDue(dt time.Duration) {
	stroking := s.top() == screen(s) && s.bench.Doc.Trying()
	if !stroking && s.draft.isDue(s.bench.Doc.Level(), dt) {
		s.keepDraft()
	}
}

// keepDraft stores the level if it has changed. The maker is told when that begins to fail.
func (s *editorScreen) keepDraft() {
	failing := s.draft.fault != nil
	if s.draft.keep(s.bench.Doc.Level()); s.draft.fault != nil && !failing {
		s.report(s.draft.fault, "The draft is not being saved: save it as a file, or copy its code.")
	}
	if failing != (s.draft.fault != nil) {
		s.Game.speech.stale = true // the mark has come or gone
	}
}

// checkDraft stores the level if it has changed, and makes sure that it is still stored if it has not.
func (s *editorScreen) checkDraft() {
	s.keepDraft()
	s.draft.verify()
}

// Unsaved reports whether closing the game would lose the level in the editor, because it cannot be stored.
func (g *Game) Unsaved() bool {
	if g.editor == nil {
		return false
	}
	g.editor.checkDraft()
	return g.editor.draft.fault != nil
}

// unlessUnsaved does what would lose the level in the editor, after a question if that is not stored.
func (g *Game) unlessUnsaved(verb string, do func()) {
	if g.Unsaved() {
		g.confirm("Not saved", g.editor.whyUnsaved()+" It will be lost, unless you have saved it as a file.", verb, do)
	} else {
		do()
	}
}

func (s *editorScreen) whyUnsaved() string {
	return "The level in the editor is not saved: " + s.draft.fault.Error() + "."
}

// unsavedItems returns what a menu says and offers while the level is not stored.
func (s *editorScreen) unsavedItems() []menu.Item {
	if s.draft.fault == nil {
		return nil
	}
	return []menu.Item{menu.Note(s.whyUnsaved()), menu.Button("Keep as a draft", func() {
		s.draft.store(s.bench.Doc.Level())
		s.refuse(s.draft.fault)
	})}
}
