package game

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/field"
	"gloomcast/internal/ui/menu"
)

func (s *editorScreen) showShare() {
	if !s.bench.Verdict().Winnable() {
		s.showProblems("Mend it first")
		return
	}
	code := level.Code(s.bench.Doc.Level())
	copyAs := func(kind RequestKind) func() {
		return func() {
			s.pop()
			s.request(Request{Kind: kind, Data: []byte(code)})
		}
	}
	s.push(s.newList("share", "Share", func() []menu.Item {
		items := []menu.Item{menu.Note(fmt.Sprintf("The whole level fits in %d characters. Nothing is uploaded.", len(code)))}
		if !s.config.Desktop {
			items = append(items, menu.Button("Copy a link", copyAs(CopyLink)).
				WithHelp("Anyone who can open this page can play the level."))
		}
		return append(items,
			menu.Button("Copy a code", copyAs(CopyCode)).WithHelp("Pasted into any copy of the game, it plays the level."),
			menu.Button("Save as a file", s.saveFile))
	}))
}

func (g *Game) pasteItem() menu.Item {
	return menu.Button("Paste a level code", func() { g.request(Request{Kind: ReadClipboard}) })
}

// Paste takes what was on the clipboard. A text field takes it as text. Otherwise it must be a share code or a link,
// which the editor opens and anything else puts on the title.
func (g *Game) Paste(text string) {
	switch _, typing := g.Field(); {
	case typing:
		g.Handle(input.Event{Kind: input.Typed, Text: text})
	case !level.IsCode(text):
		g.report(errors.New("that holds no level code"), "Copy one first; it begins with gloom1-.")
	case g.editing() || g.onTrial():
		g.Open("the code", []byte(text))
	default:
		g.follow("code", text)
	}
}

// AskForPaste has the user paste into a field, when the host may not read the clipboard itself.
func (g *Game) AskForPaste() {
	const note = "The browser keeps the clipboard from this page. Paste with its keys or its menu."
	if _, typing := g.Field(); typing {
		g.Notify(note)
		return
	}
	g.askFor(field.Question{Title: "Level code", Note: note, Limit: level.MaxBytes, Accept: g.Paste})
}

// winnable returns the level in a file, or the first reason why it cannot be played.
func winnable(name string, data []byte) (*level.Level, error) {
	l, problems, err := prove.Read(name, data)
	if err == nil {
		err = problems.Err()
	}
	return l, firstProblem(err)
}

// firstProblem shortens a level's problems to the first, worded for a notice.
func firstProblem(err error) error {
	problems, found := errors.AsType[level.Problems](err)
	if !found {
		return err
	}
	p := problems[0]
	place := p.File
	if p.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
	}
	return errors.New(strings.TrimPrefix(place+": "+p.Message, ": "))
}

// Follow puts the level of a link on the title, given the link's fragment.
func (g *Game) Follow(fragment string) { g.follow("link", fragment) }

func (g *Game) follow(what, code string) {
	_, err := level.ParseCode(code)
	var l *level.Level
	if err == nil {
		l, err = winnable("", []byte(code))
	}
	if err != nil {
		g.report(fmt.Errorf("cannot open the %s: %w", what, firstProblem(err)), "")
		return
	}
	g.storage.journal.Leave()
	g.feature(l)
	g.showTitle()
}

// feature makes a level the one that the title starts.
func (g *Game) feature(l *level.Level) { g.config.Level, g.lobby.demo = l, nil }

// Reload takes a new version of the level that the game was started with. If that is being played, it starts again,
// with the player in the same place. A version that cannot be played is reported until the next one comes.
func (g *Game) Reload(name string, data []byte) {
	l, err := winnable(name, data)
	if err != nil {
		g.report(fmt.Errorf("cannot reload %w", err), "The last good version goes on.")
		g.notice.left = time.Hour
		return
	}
	old := g.config.Level
	if reflect.DeepEqual(l, old) {
		g.notice.left = 0
		return
	}
	g.feature(l)
	g.Notify("Reloaded " + l.Name)
	if g.stage == nil || g.stage.world.Level != old {
		g.top().refresh()
		return
	}
	was, w := g.stage.world, sim.New(l, g.stage.world.Options)
	here := level.Point{X: was.Player(0).Pos.X.Floor(), Y: was.Player(0).Pos.Y.Floor()}
	if was.Outcome == sim.Playing && prove.NewSurvey(l, w.Options.Difficulty).Safe(here) {
		w.Player(0).Pos = fixed.Centre(here.X, here.Y)
		w.Player(0).Last, w.Player(0).Angle = w.Player(0).Pos, was.Player(0).Angle
	}
	_, playing := g.top().(*playScreen)
	if g.enter(g.newStage(g.stage.run, w)); !playing {
		g.interrupt() // the maker is in another window
	}
}
