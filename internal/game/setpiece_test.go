package game

import (
	"os"
	"testing"
	"time"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// setPieces are the moments at which to save in each level of the episode in testdata.
var setPieces = []struct {
	name     string
	level    int32
	underWay func(*sim.World) bool
}{
	{"a blackout", 1, (*sim.World).Blackout},
	{"a wave's warning", 2, func(w *sim.World) bool { return w.Links.Fired(1) }},
	{"half a wave", 2, func(w *sim.World) bool { return w.Tally.Kills == 1 }},
	{"a timed door", 2, func(w *sim.World) bool { return w.DoorTime() > 0 }},
	{"a rising bridge", 3, func(w *sim.World) bool { return w.Links.Fired(1) }},
	{"a boss", 3, func(w *sim.World) bool { return w.Boss() != nil && w.Boss().Health < 100 }},
	{"a countdown", 3, func(w *sim.World) bool { _, running := w.Countdown(); return running }},
}

// playInto has a bot play until a set piece has just begun, and returns the game as it is exported there.
func playInto(t testing.TB, piece int) (*sim.World, *bot.Bot, []byte) {
	t.Helper()
	const folder = "testdata/salt-works"
	text, err := os.ReadFile(folder + "/episode.toml")
	if err != nil {
		t.Fatal(err)
	}
	e, err := episode.Read("episode.toml", text, os.DirFS(folder))
	if err != nil {
		t.Fatal(err)
	}
	p := setPieces[piece]
	l, err := e.Level(p.level)
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l, sim.Options{Difficulty: content.Normal, Invulnerable: true})
	b := bot.New(w, bot.Options{})
	for lasted := sim.Ticks(0); lasted < sim.Second/6; w.Step(b.Cmd(w)) {
		if p.underWay(w) {
			lasted++
		}
		if w.Outcome != sim.Playing || w.Tick > 60*sim.Second {
			t.Fatalf("the bot never came to %s", p.name)
		}
	}
	at := save.Run{Mode: run.Mode(e.ID), Number: p.level, First: 1, Episode: e}
	g := save.Game{Summary: save.Summary{Reason: save.Quick, Saved: time.Unix(0, 0), Run: at}, World: w, Explored: make([]bool, len(l.Cells))}
	file, err := g.Export()
	if err != nil {
		t.Fatal(err)
	}
	return w, b, file
}

func TestSaveInMidSetPiecePlaysOnAsTheGameWould(t *testing.T) {
	for i, piece := range setPieces {
		w, b, file := playInto(t, i)
		loaded, err := save.Import(file)
		if err != nil {
			t.Fatalf("%s: %v", piece.name, err)
		}
		for w.Outcome == sim.Playing && w.Tick < 60*sim.Second {
			if loaded.World.Hash() != w.Hash() {
				t.Fatalf("%s: the games differ at tick %d", piece.name, w.Tick)
			}
			cmd := b.Cmd(w)
			w.Step(cmd)
			loaded.World.Step(cmd)
		}
		if !loaded.World.Outcome.Won() {
			t.Errorf("%s: the loaded game was not won", piece.name)
		}
	}
}
