//go:build slow

package game

import (
	"strings"
	"testing"
	"time"

	"gloomcast/internal/arena"
	"gloomcast/internal/screen/play"
	"gloomcast/internal/sim"
)

func TestNextArenaKeepsTheTerms(t *testing.T) {
	p := launch(t, Config{})
	p.gather(2)
	p.choose("Game", "Rules")
	p.press("ArrowLeft", "Escape")
	p.choose("Start")
	p.until("playing")
	p.end(sim.Won)
	p.wait(play.DeafTime + time.Second)
	p.choose("Next arena")
	if w := p.world(); w.Level.Name != arena.Names()[1] || w.Options.KillLimit != 10 || w.Options.Mode != sim.Deathmatch {
		t.Errorf("next came %s, on the terms %+v", w.Level.Name, w.Options.Terms)
	}
}

func TestPartyPlaysEndlessFromOneSectorToTheNext(t *testing.T) {
	p := launch(t, Config{})
	p.gather(2)
	p.choose("Where", "Endless", "Start", "Begin")
	p.until("playing")
	p.end(sim.Won)
	p.wait(play.DeafTime + time.Second)
	var heard string
	for i := 0; i < 12 && p.State().Screen != "story"; i++ {
		p.pressOn(i%2, padA)
		p.wait(time.Second)
		said, _ := p.Speech()
		heard += said
	}
	p.choose("Begin")
	p.until("playing")
	p.expectPlayers(2, 0, 1)
	if w := p.world(); w.Player(0).Build == 0 || w.Player(1).Build == 0 || !strings.Contains(heard, "Player 2") {
		t.Errorf("the builds are %v and %v, after hearing %q", w.Player(0).Build, w.Player(1).Build, heard)
	}
}
