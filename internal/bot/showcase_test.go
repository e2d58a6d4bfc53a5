package bot_test

import (
	"os"
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/match"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

func TestBotWinsTheShowcase(t *testing.T) {
	const path = "../../examples/showcase.toml"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	l, _, err := prove.Read(path, data)
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l, sim.Options{Difficulty: content.Normal, Seed: 1})
	if match.PlayBot(w, bot.Options{}, limit); !w.Outcome.Won() {
		t.Errorf("the bot stops at %v with %+v", sim.CellOf(w.Player(0).Pos), w.Tally)
	}
}
