package bot_test

import (
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// The teleporters only lead back to the start. Between them are fiends, whose fire has to be dodged.
func TestBotTakesNoTeleporterThatIsNotOnItsRoute(t *testing.T) {
	l, problems, err := prove.Read("a.toml", []byte(`format = 2
		legend.1 = { is = "teleporter", to = [1, 2] }
		map = '''
		###############
		####1.1.1.1.f.#
		#P.D.....1..h.X
		####1.1....1f.#
		###############'''`))
	if err != nil || problems.Err() != nil {
		t.Fatal(err, problems)
	}
	for seed := range int64(8) {
		w := sim.New(l, sim.Options{Difficulty: content.Normal, Seed: seed, Invulnerable: true})
		for player := bot.New(w, bot.Options{Style: bot.Style(seed % 2), Seed: seed}); w.Outcome == sim.Playing; {
			for _, e := range w.Step(player.Cmd(w)) {
				if e.Kind == sim.Teleported || w.Tick > limit {
					t.Fatalf("seed %d: the bot is at %v at tick %d", seed, sim.CellOf(e.From), w.Tick)
				}
			}
		}
	}
}
