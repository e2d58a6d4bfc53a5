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
	tableHead = "| Level | Enemies | Par | Normal | Dire | Without firing | Two bots | Four | Run | Full clear | Lull |\n"
	seeds     = 10
	direSeeds = 30
	limit     = 20 * 60 * sim.Second
)

// games plays a level from a pistol start with each of some seeds, and returns the wins and their mean time.
func games(l *level.Level, seeds int64, rules sim.Options, style bot.Style) (wins int, mean sim.Ticks) {
	for rules.Seed = 1; rules.Seed <= seeds; rules.Seed++ {
		w := sim.New(l, rules)
		match.PlayBot(w, bot.Options{Style: style, Seed: rules.Seed}, limit)
		if w.Outcome.Won() {
			wins, mean = wins+1, mean+w.Tally.Time
		}
	}
	return wins, mean / sim.Ticks(max(wins, 1))
}

// fullClear has an invulnerable bot find everything. It returns the world, and the longest time without a fight or a find.
func fullClear(l *level.Level) (w *sim.World, lull sim.Ticks) {
	w = sim.New(l, sim.Options{Difficulty: content.Normal, Seed: 1, Invulnerable: true})
	m, last := match.New(w, match.Bot(w, bot.Options{Style: bot.Thorough, Seed: 1})), sim.Ticks(0)
	m.Watch(func(events []sim.Event) {
		lull = max(lull, w.Tick-last)
		for _, e := range events {
			switch e.Kind {
			case sim.EnemyAlerted, sim.EnemyHurt, sim.PlayerHurt, sim.PickedUp, sim.SecretFound, sim.WallBroke, sim.LinkFired:
				last = w.Tick
			}
		}
	})
	for w.Tick < limit && w.Outcome == sim.Playing {
		m.Step()
	}
	return w, lull
}

func clock(t sim.Ticks) string { return fmt.Sprintf("%d:%02d", t/sim.Second/60, t/sim.Second%60) }

// weigh holds a level to the campaign's promises. It returns its row of the table, and the time of a full clear.
func weigh(t *testing.T, n int) (row string, whole sim.Ticks) {
	l, normal := load(t, n), sim.Options{Difficulty: content.Normal}
	wins, run := games(l, seeds, normal, bot.Direct)
	direWins, _ := games(l, direSeeds, sim.Options{Difficulty: content.Dire}, bot.Direct)
	escapes, _ := games(l, seeds, normal, bot.Pacifist)
	if wins < 8 || direWins == 0 || escapes >= seeds/2 {
		t.Errorf("level %d: the bot wins %d on normal, %d on dire and %d without firing", n, wins, direWins, escapes)
	}
	pair, pairTime := games(l, 1, sim.Options{Difficulty: content.Normal, Loadouts: make([]sim.Loadout, 2)}, bot.Direct)
	four, fourTime := games(l, 1, sim.Options{Difficulty: content.Normal, Loadouts: make([]sim.Loadout, 4)}, bot.Direct)
	if pair == 0 || four == 0 {
		t.Errorf("level %d: two bots win %d games, and four %d", n, pair, four)
	}
	w, lull := fullClear(l)
	if !w.Outcome.Won() || w.Tally.Secrets < w.Tally.AllSecrets || lull >= 30*sim.Second {
		t.Errorf("level %d: a full clear ends %v with %+v, and its longest lull is %s", n, w.Outcome, w.Tally, clock(lull))
	}
	return fmt.Sprintf("| %d | %d | %s | %d | %d | %d | %s | %s | %s | %s | %s |\n", n, w.Tally.Enemies, clock(w.Tally.Par),
		wins, direWins, escapes, clock(pairTime), clock(fourTime), clock(run), clock(w.Tally.Time), clock(lull)), w.Tally.Time
}

// TestBalance holds the campaign to its promises, and the manual's table to what the bot does.
func TestBalance(t *testing.T) {
	table := tableHead + strings.Repeat("|---", strings.Count(tableHead, "|")-1) + "|\n"
	var whole sim.Ticks
	for _, n := range Numbers() {
		row, time := weigh(t, n)
		table, whole = table+row, whole+time
	}
	if whole < 75*60*sim.Second {
		t.Errorf("a full clear takes only %s", clock(whole))
	}
	publish(t, table+fmt.Sprintf("| All | | | | | | | | | %s | |\n", clock(whole)))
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
