//go:build slow

package campaign

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

var update = flag.Bool("update", false, "rewrite the table in the manual")

const (
	manual    = "../../docs/campaign.md"
	tableHead = "| Level | Enemies | Par | Normal wins | Dire wins | Wins without firing | Run | Full clear |\n"
	seeds     = 10
)

// games plays a level from a pistol start with each seed, and returns the wins and their mean time.
func games(l *level.Level, rules sim.Options, style bot.Style) (wins int, mean sim.Ticks) {
	for seed := int64(1); seed <= seeds; seed++ {
		rules.Seed = seed
		w := sim.New(l, rules)
		match.PlayBot(w, bot.Options{Style: style, Seed: seed}, 20*60*sim.Second)
		if w.Outcome.Won() {
			wins, mean = wins+1, mean+w.Tally.Time
		}
	}
	return wins, mean / sim.Ticks(max(wins, 1))
}

func clock(t sim.Ticks) string { return fmt.Sprintf("%d:%02d", t/sim.Second/60, t/sim.Second%60) }

// TestBalance holds the campaign to its promises, and the manual's table to what the bot does.
func TestBalance(t *testing.T) {
	normal := sim.Options{Difficulty: content.Normal}
	table := tableHead + "|---|---|---|---|---|---|---|---|\n"
	var whole sim.Ticks
	for _, n := range Numbers() {
		l, err := Load(n)
		if err != nil {
			t.Fatal(err)
		}
		wins, run := games(l, normal, bot.Direct)
		direWins, _ := games(l, sim.Options{Difficulty: content.Dire}, bot.Direct)
		escapes, _ := games(l, normal, bot.Pacifist)
		clears, fullClear := games(l, sim.Options{Difficulty: content.Normal, Invulnerable: true}, bot.Thorough)
		if wins < 8 || direWins >= wins || n > 2 && escapes > seeds/2 || clears < seeds {
			t.Errorf("level %d: of %d games the bot wins %d on normal, %d on dire and %d without firing, and clears %d",
				n, seeds, wins, direWins, escapes, clears)
		}
		whole += fullClear
		tally := sim.New(l, normal).Tally
		table += fmt.Sprintf("| %d | %d | %s | %d | %d | %d | %s | %s |\n",
			n, tally.Enemies, clock(tally.Par), wins, direWins, escapes, clock(run), clock(fullClear))
	}
	if whole < 30*60*sim.Second {
		t.Errorf("a full clear takes only %s", clock(whole))
	}
	publish(t, table+fmt.Sprintf("| All | | | | | | | %s |\n", clock(whole)))
}

// publish checks the table with which the manual ends, or rewrites it.
func publish(t *testing.T, table string) {
	t.Helper()
	page, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(page), tableHead)
	switch {
	case *update:
		if err := os.WriteFile(manual, []byte(prose+table), 0o666); err != nil {
			t.Fatal(err)
		}
	case string(page) != prose+table:
		t.Errorf("the manual's table is out of date; run this test with -update to make it\n%s", table)
	}
}
