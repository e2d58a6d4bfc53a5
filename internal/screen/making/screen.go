package making

import (
	"time"

	"gloomcast/internal/editor"
	"gloomcast/internal/editor/form"
	"gloomcast/internal/editor/workbench"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/view/scene"
)

// A Screen is a level in the editor. It is the bottom screen while it is in use, and lasts through a trial.
type Screen struct {
	Workbench *workbench.Workbench
	Draft     Draft

	ui       *screen.Kit
	settings *settings.Live
	progress *saves.Progress
	clock    func() time.Time
	host     screen.Host
	traits   screen.Traits

	open      func(*level.Level, save.Draft)
	openDraft func(save.Draft) (opened bool)
	play      func(*level.Level, run.Mode)
	arrange   func()
	leave     func()
}

func (s *Screen) setUp(l *level.Level, art *scene.Art) {
	s.Workbench = workbench.New(l, s.settings.ChosenDifficulty(), workbench.Owner{
		Input: s.ui.Input, Art: art, Clock: s.clock, Ask: s.ask, Refuse: s.refuse,
		OpenPage: func(f *form.Form) { s.showForm("form-page", f) }, CloseForm: s.ui.Pop,
		Unsaved: func() bool { return s.Draft.Fault != nil },
		Menu:    s.showMenu, Share: s.showShare,
		Problems:   func() { s.ShowProblems("The proof") },
		Level:      func() { s.showForm("level", s.Workbench.LevelForm()) },
		Properties: func() { s.showForm("properties", s.Workbench.CellForm()) },
		Play:       func() { s.try(s.Workbench.Doc.Level(), run.Trial) },
		PlayHere:   s.tryHere,
		Bot:        func() { s.try(s.Workbench.Doc.Level(), run.BotTrial) },
	})
	s.traits = screen.Traits{Name: "editor", NoticeArea: s.Workbench.Spare}
}

// Interrupt ends the stroke, whose button will come up unseen.
func (s *Screen) Interrupt() { s.Workbench.Resume() }

// Traits implements [screen.Screen].
func (s *Screen) Traits() screen.Traits { return s.traits }

// Handle implements [screen.Screen].
func (s *Screen) Handle(in input.Intent) { s.Workbench.Handle(in) }

// Refresh implements [screen.Screen].
func (s *Screen) Refresh() {
	s.Workbench.Difficulty = s.settings.ChosenDifficulty()
	s.Workbench.Resume()
}

// Update implements [screen.Screen].
func (s *Screen) Update(time.Duration) { s.Workbench.Update() }

// Draw implements [screen.Screen].
func (s *Screen) Draw(c *gfx.Canvas) { s.Workbench.Draw(c, s.ui.Room()) }

// Speech implements [screen.Screen].
func (s *Screen) Speech() string { return s.Workbench.Speech() }

func (s *Screen) showForm(name string, f *form.Form) {
	list := s.ui.NewList(name, f.Title, f.Items)
	list.Changed = func() { s.refuse(f.Changed()) }
	s.ui.Push(list)
}

func (s *Screen) ask(title, suggestion string, limit int, accept func(string) error) {
	q := screen.Question(title, suggestion, limit, func(text string) {
		s.refuse(accept(text))
		s.ui.Top().Refresh()
	})
	q.Keep = func(text string) { s.refuse(accept(text)) }
	s.ui.AskFor(q)
}

func (s *Screen) refuse(err error) {
	if err != nil {
		s.ui.Notice.Report(err, "")
	}
}

// ShowProblems lists what the proof has found.
func (s *Screen) ShowProblems(title string) {
	s.ui.Push(s.ui.NewList("problems", title, func() []menu.Item {
		problems := s.Workbench.Verdict().Problems
		if len(problems) == 0 {
			const fine = "The level can be won at every difficulty. The green line on the map is the way."
			return []menu.Item{menu.Note(fine), menu.Button("Done", s.ui.Pop)}
		}
		var items []menu.Item
		for _, p := range problems {
			if items = append(items, menu.Note(menu.Capital(p.Message)+".")); !p.OnMap {
				items = append(items, menu.Fact("Where", "Under Level"))
				continue
			}
			goTo := menu.Button("Show this "+p.Severity(), func() {
				s.ui.Pop()
				s.Workbench.GoTo(p.Cell)
			})
			goTo.Warning = !p.Warning
			items = append(items, goTo.WithValue(level.Source{}.Name(p.Cell)))
		}
		return items
	}))
}

func (s *Screen) try(l *level.Level, mode run.Mode) {
	s.keepDraft()
	s.play(l, mode)
	switch {
	case mode.Rules().ByBot:
		s.ui.Notice.Tell("The bot is playing. Press anything to go back")
	case s.ui.Input.Last == input.Touch:
		s.ui.Notice.Tell("Pause goes back to the editor")
	default:
		s.ui.Notice.Tell(s.ui.Input.Prompt(input.Pause) + " goes back to the editor")
	}
}

// tryHere plays from where the preview is seen, or as near as there is room.
func (s *Screen) tryHere() {
	l := *s.Workbench.Doc.Level()
	l.Start, l.Facing = s.Workbench.Eye()
	l.Start = editor.Footing(&l, s.settings.ChosenDifficulty(), l.Start)
	s.try(&l, run.Trial)
}
