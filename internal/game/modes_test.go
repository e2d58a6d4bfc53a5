package game

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

func (p *player) expectLevel(r levelgen.Recipe) {
	p.t.Helper()
	if p.State().Screen == "story" {
		p.press("Enter")
	}
	p.expect("playing")
	want, err := levelgen.Generate(r)
	if err != nil || !bytes.Equal(level.Encode(p.stages.Current.World.Level), level.Encode(want)) {
		p.t.Errorf("%+v is not playing the level of %+v (%v)", p.stages.Current.Run, r, err)
	}
}

func TestDailyIsSeededByTheDateAndKeepsItsScore(t *testing.T) {
	store := save.Memory{}
	p := launch(t, Config{Store: store})
	p.press("Escape")
	p.choose("Endless and more", "Daily 2026-05-01")
	p.expectLevel(levelgen.Recipe{Seed: 20260501, Depth: 1})
	p.stages.Current.World.Player(0).Score = 700
	p.end(sim.Won)

	// Closing the game at the tally loses nothing.
	later := launch(t, Config{Store: store})
	later.press("Enter")
	later.expect("upgrades")
	score, best := later.stages.Current.World.Player(0).Score, later.lobby.Best(run.Daily, 20260501)
	if score != 700 || best != "1 cleared · 700 pts" {
		t.Errorf("the score is %d and the record %q", score, best)
	}
}

func TestMazeGoesDeeper(t *testing.T) {
	p := launch(t, Config{})
	p.press("Escape")
	p.choose("Endless and more", "Maze")
	p.expectLevel(levelgen.Recipe{Seed: p.stages.Current.Run.Seed, Depth: 1, Style: levelgen.Maze})
	p.end(sim.Won)
	p.press("Enter")
	p.expectLevel(levelgen.Recipe{Seed: p.stages.Current.Run.Seed, Depth: 2, Style: levelgen.Maze})
}

func TestEndlessGoesDeeperToASectorWhoseSeedCanBeTyped(t *testing.T) {
	p := launch(t, Config{})
	p.press("Escape")
	p.choose("Endless and more", "Endless")
	p.expectLevel(levelgen.Recipe{Seed: p.stages.Current.Run.Seed, Depth: 1})
	p.clearSector(0)
	p.pick()
	p.press("ArrowRight", "Enter")
	st := p.stages.Current
	_, shown, _ := strings.Cut(st.Run.Place(), "seed ")
	typed, err := run.FromSeed(shown, time.Time{}).Level()
	if err != nil || !strings.HasSuffix(shown, "/2b") || !bytes.Equal(level.Encode(typed), level.Encode(st.World.Level)) {
		t.Errorf("%q does not give its sector (%v)", shown, err)
	}
}

func TestTypedSeedIsTheCommandLinesSeed(t *testing.T) {
	p := launch(t, Config{})
	p.press("Escape")
	p.choose("Endless and more", "Type a seed")
	p.send(input.Event{Kind: input.Typed, Text: "-42 "})
	p.press("Enter")
	p.expectLevel(levelgen.Recipe{Seed: -42, Depth: 1})
	if run.TypedSeed("Moss") != run.TypedSeed("MOSS") || run.TypedSeed("moss") == run.TypedSeed("mist") {
		t.Error("a word's seed should depend on its letters alone")
	}
}
