package making

import (
	"errors"
	"slices"
	"time"

	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/ui/menu"
)

// A Draft keeps the level in the editor stored, and knows when it is not.
type Draft struct {
	vault *save.Vault
	clock func() time.Time

	stored save.Draft   // as it was last stored
	level  *level.Level // what that holds, or what the editor began with
	Fault  error        // why the level is not stored, if it is not
	due    time.Duration
}

// ErrDraftGone is why a level is not stored, when its draft has gone.
var ErrDraftGone = errors.New("its draft has been deleted, or changed in another window")

// keep stores the level if it has changed.
func (d *Draft) keep(l *level.Level) {
	if l != d.level {
		d.store(l)
	}
}

func (d *Draft) store(l *level.Level) {
	if d.stored, d.Fault = d.vault.KeepDraft(d.stored, save.NewDraft(l, d.clock().UTC())); d.Fault == nil {
		d.level = l
	}
}

// isDue reports whether it is time to store the level: soon after it changes, and now and then while that fails.
func (d *Draft) isDue(l *level.Level, dt time.Duration) bool {
	const rest, retry = 400 * time.Millisecond, 10 * time.Second
	if l == d.level {
		d.due = rest
		return false
	}
	if d.due -= dt; d.due > 0 {
		return false
	}
	if d.due = rest; d.Fault != nil {
		d.due = retry
	}
	return true
}

// verify finds out whether what was stored is still there.
func (d *Draft) verify() {
	if d.stored.Code == "" || d.Fault != nil {
		return
	}
	all, _ := d.vault.Drafts() // one that cannot be read is as good as gone
	if !slices.ContainsFunc(all, func(s save.Draft) bool { return s.Code == d.stored.Code && s.Saved.Equal(d.stored.Saved) }) {
		d.Fault = ErrDraftGone
	}
}

// keepDraftWhenDue stores the level soon after it changes, but not in the middle of a stroke.
func (s *Screen) keepDraftWhenDue(dt time.Duration) {
	stroking := s.ui.Top() == screen.Screen(s) && s.Workbench.Doc.Trying()
	if !stroking && s.Draft.isDue(s.Workbench.Doc.Level(), dt) {
		s.keepDraft()
	}
}

// keepDraft stores the level if it has changed. The maker is told when that begins to fail.
func (s *Screen) keepDraft() {
	failing := s.Draft.Fault != nil
	if s.Draft.keep(s.Workbench.Doc.Level()); s.Draft.Fault != nil && !failing {
		s.ui.Notice.Report(s.Draft.Fault, "The draft is not being saved: save it as a file, or copy its code.")
	}
	if failing != (s.Draft.Fault != nil) {
		s.ui.Notice.Speech.Outdate() // the mark has come or gone
	}
}

// checkDraft stores the level if it has changed, and makes sure that it is still stored if it has not.
func (s *Screen) checkDraft() {
	s.keepDraft()
	s.Draft.verify()
}

func (s *Screen) whyUnsaved() string {
	return "The level in the editor is not saved: " + s.Draft.Fault.Error() + "."
}

// unsavedItems returns what a menu says and offers while the level is not stored.
func (s *Screen) unsavedItems() []menu.Item {
	if s.Draft.Fault == nil {
		return nil
	}
	return []menu.Item{menu.Note(s.whyUnsaved()), menu.Button("Keep as a draft", func() {
		s.Draft.store(s.Workbench.Doc.Level())
		s.refuse(s.Draft.Fault)
	})}
}
