package game

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"
	"unicode/utf8"

	"gloomcast/internal/episode"
	"gloomcast/internal/ghost"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/netplay"
	"gloomcast/internal/replay"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/ui/field"
)

// Open takes a file that the user dropped or picked: a backup, an exported game, a replay, a level or an episode.
func (g *Game) Open(name string, data []byte) {
	if ghost.IsCode(string(data)) {
		takeChallenge(g, string(data))
		return
	}
	open := g.saves.Opener(name, data)
	if replay.Recognise(data) || strings.HasSuffix(name, replay.Suffix) {
		open = g.openReplay
	} else if open == nil {
		open = g.openLevel
	}
	if err := open(name, data); err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		g.notice.Report(fmt.Errorf("cannot open %s", strings.TrimSuffix(first, ".")), "")
	}
}

// OpenIn is [Game.Open] for a file in a folder. It reads at most one byte more than the game takes.
func (g *Game) OpenIn(folder fs.FS, name string) error {
	file, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, save.MaxSize+1))
	if err == nil {
		g.Open(name, data)
	}
	return err
}

func (g *Game) openLevel(name string, data []byte) error {
	if isBinary(data) && level.Foreign(name, data) == "" {
		return fmt.Errorf("%s: it is not a level, a save or a backup, which are all text files", name)
	}
	if g.making() && !episode.Recognise(data) {
		return g.editor.EditFile(name, data)
	}
	w, err := winnable(name, data)
	switch {
	case err != nil:
	case w.Episode != nil:
		g.feature(w)
	default:
		g.progress.Remember(w)
		g.director.PlaySingle(w.Level)
	}
	return err
}

// isBinary reports whether data is text in no encoding, as a picture or an archive is.
func isBinary(data []byte) bool {
	utf16 := bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff})
	return !utf16 && !utf8.Valid(data) && bytes.ContainsRune(data, 0)
}

// making reports whether the editor is in use, so that a level which arrives is opened there.
func (g *Game) making() bool { return g.editor.Showing() || g.stages.OnTrial() }

// Paste takes what was on the clipboard. A text field takes it as text. Otherwise it must be a share code or a link,
// which goes on the title, unless the editor is there to open it.
func (g *Game) Paste(text string) {
	switch _, typing := g.Field(); {
	case typing:
		g.Handle(input.Event{Kind: input.Typed, Text: text})
	case netplay.IsLink(text):
		g.together.Join(text)
	case ghost.IsCode(text):
		takeChallenge(g, text)
	case episode.IsCode(text):
		g.follow("code", text)
	case !level.IsCode(text):
		g.notice.Report(errors.New("that holds no level code"), "Copy one first; it begins with gloom1-.")
	case g.making():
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
	g.ui.AskFor(field.Question{Title: "Level code", Note: note, Limit: episode.MaxBytes, Accept: g.Paste})
}

// winnable returns the level or episode in a file, or the first reason why it cannot be played.
func winnable(name string, data []byte) (episode.Work, error) {
	w, err := episode.Winnable(name, data, nil)
	return w, screen.FirstProblem(err)
}

// Follow puts the level or episode of a link on the title, enters its room or starts its race, given the link's fragment.
func (g *Game) Follow(fragment string) {
	g.linkedRace = 0
	switch {
	case netplay.IsLink(fragment):
		g.together.Join(fragment)
	case ghost.IsCode(fragment):
		if takeChallenge(g, fragment) {
			g.linkedRace = g.stages.Current.Run.ID
		}
	default:
		g.follow("link", fragment)
	}
}

func (g *Game) follow(what, code string) {
	var w episode.Work
	var err error
	if !episode.IsCode(code) {
		_, err = level.ParseCode(code) // so that no other text is taken for a bare grid
	}
	if err == nil {
		w, err = winnable("", []byte(code))
	}
	if err != nil {
		g.notice.Report(fmt.Errorf("cannot open the %s: %w", what, screen.FirstProblem(err)), "")
		return
	}
	g.feature(w)
}

// feature leaves whatever is being played for the title, which offers a work. A room is not left for it, and the editor
// asks first if it could take it.
func (g *Game) feature(w episode.Work) {
	show := func() {
		g.progress.Journal.Leave()
		g.progress.Remember(w)
		g.demo.Feature(w)
		g.party.Disband()
		g.lobby.ShowTitle()
	}
	switch {
	case g.party.Online():
		g.progress.Remember(w)
		g.Notify(w.Title() + " is now under Where, for when you are the host")
	case g.editor.Showing() && w.Episode != nil:
		g.editor.OfferEpisode(w.Episode, show)
	default:
		show()
	}
}

// Reload takes a new version of the level or episode that the game was started with. If that is being played, the level
// starts again, with the player in the same place. A version that cannot be played is reported until the next one comes.
func (g *Game) Reload(name string, data []byte) {
	w, err := winnable(name, data)
	if err != nil {
		g.notice.Report(fmt.Errorf("cannot reload %w", err), "The last good version goes on.")
		g.notice.Left = time.Hour
		return
	}
	old := g.demo.Featured
	if old.Level != nil && w.ID() == old.ID() {
		g.notice.Left = 0
		return
	}
	g.demo.Feature(w)
	g.Notify("Reloaded " + w.Title())
	if !g.director.Reload(old, w) {
		g.stack.Top().Refresh()
	}
}
