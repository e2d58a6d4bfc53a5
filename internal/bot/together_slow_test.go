//go:build slow

package bot_test

import (
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

func TestTwoAndFourBotsWinEveryCampaignLevel(t *testing.T) {
	for _, number := range campaign.Numbers() {
		l, err := campaign.Load(number)
		if err != nil {
			t.Fatal(err)
		}
		for _, n := range []int{2, 4} {
			w := sim.New(l, seats(n, sim.Terms{}))
			if match.PlayBot(w, bot.Options{Seed: 1}, limit); !w.Outcome.Won() {
				t.Errorf("level %d with %d bots is %v at %v", number, n, w.Outcome, sim.CellOf(w.Player(0).Pos))
			}
		}
	}
}
