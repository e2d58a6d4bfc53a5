package game

import (
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/editor/form"
	"gloomcast/internal/editor/workbench"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/sound/music"
	"gloomcast/internal/ui/menu"
)

// An editorScreen is the level editor. It is the bottom screen while it is in use, and lasts through a trial.
type editorScreen struct {
	plain
	bench *workbench.Workbench
	draft draft
}

// openEditor goes back to the level that was being made, in this visit or an earlier one, or else starts one.
func (g *Game) openEditor() {
	if g.editor != nil {
		g.showEditor()
		return
	}
	drafts, err := g.storage.vault.Drafts()
	if g.warn(err); len(drafts) == 0 || !g.editDraft(drafts[0]) {
		g.edit(editor.Blank(content.Keep), save.Draft{})
	}
}

func (g *Game) editDraft(d save.Draft) (opened bool) {
	l, err := d.Level()
	if err != nil {
		g.report(err, "The draft has been left as it is.")
		return false
	}
	g.edit(l, d)
	return true
}

// edit opens a level in the editor. It becomes a draft when it is first changed.
func (g *Game) edit(l *level.Level, d save.Draft) {
	s := &editorScreen{plain: plain{g}, draft: draft{vault: g.storage.vault, clock: g.config.Clock, stored: d, level: l}}
	s.bench = workbench.New(l, g.difficulty(), workbench.Owner{
		Input: g.input, Art: g.art, Clock: g.config.Clock, Ask: s.ask,
		Unsaved: func() bool { return s.draft.fault != nil },
		Menu:    s.showMenu, Share: s.showShare,
		Problems:   func() { s.showProblems("The proof") },
		Level:      func() { s.showForm("level", s.bench.LevelForm()) },
		Properties: func() { s.showForm("properties", s.bench.CellForm(s.pop)) },
		Play:       func() { s.try(s.bench.Doc.Level(), trialByHand) },
		PlayHere:   s.tryHere,
		Bot:        func() { s.try(s.bench.Doc.Level(), trialByBot) },
	})
	g.unlessUnsaved("Go on", func() {
		g.editor = s
		g.showEditor()
	})
}

// editFile opens a level file in the editor, and tells of what could not be read as it was meant.
func (g *Game) editFile(name string, data []byte) error {
	l, source, err := level.Read(name, data)
	if err != nil {
		return firstProblem(err)
	}
	g.edit(l, save.Draft{})
	if warnings := source.Warnings(); warnings != nil {
		g.report(firstProblem(warnings), "")
	}
	return nil
}

func (g *Game) showEditor() {
	g.storage.journal.Leave()
	g.stage, g.coming = nil, nil
	g.mixer.StopWorld()
	g.mixer.SetPaused(false)
	g.mixer.SetTune(music.Title)
	g.show(g.editor)
}

// editing reports whether the editor shows, or lies under the menus that do.
func (g *Game) editing() bool { return g.editor != nil && g.screens[0] == screen(g.editor) }

func (s *editorScreen) traits() traits { return traits{name: "editor"} }

func (s *editorScreen) handle(in input.Intent) { s.bench.Handle(in) }

func (s *editorScreen) refresh() {
	s.bench.Difficulty = s.difficulty()
	s.bench.Resume()
}

func (s *editorScreen) update(time.Duration) { s.bench.Update() }

func (s *editorScreen) draw(c *gfx.Canvas) { s.bench.Draw(c, s.room()) }

func (s *editorScreen) speech() string { return s.bench.Speech() }

func (s *editorScreen) showForm(name string, f *form.Form) {
	list := s.newList(name, f.Title, f.Items)
	list.changed = func() { s.refuse(f.Changed()) }
	s.push(list)
}

func (s *editorScreen) ask(title, suggestion string, limit int, accept func(string) error) {
	q := question(title, suggestion, limit, func(text string) {
		s.refuse(accept(text))
		s.top().refresh()
	})
	q.Keep = func(text string) { s.refuse(accept(text)) }
	s.askFor(q)
}

func (s *editorScreen) refuse(err error) {
	if err != nil {
		s.report(err, "")
	}
}

func (s *editorScreen) showProblems(title string) {
	s.push(s.newList("problems", title, func() []menu.Item {
		problems := s.bench.Verdict().Problems
		if len(problems) == 0 {
			const fine = "The level can be won at every difficulty. The green line on the map is the way."
			return []menu.Item{menu.Note(fine), menu.Button("Done", s.pop)}
		}
		var items []menu.Item
		for _, p := range problems {
			goTo := menu.Button("Show this "+p.Severity(), func() {
				s.pop()
				s.bench.GoTo(p.Cell)
			})
			goTo.Warning = !p.Warning
			items = append(items, menu.Note(menu.Capital(p.Message)+"."), goTo.WithValue(level.Source{}.Name(p.Cell)))
		}
		return items
	}))
}
