package prove_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/guide"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// recipes returns the levels of the manual's page on links, by their headings. Check may find fault only with their supplies.
func recipes(t *testing.T) map[string]*level.Level {
	t.Helper()
	page, err := os.ReadFile("../../docs/links.md")
	if err != nil {
		t.Fatal(err)
	}
	levels := map[string]*level.Level{}
	for _, m := range regexp.MustCompile("(?s)### (.*?)\n.*?```toml\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		l, problems, err := prove.Read(m[1]+".toml", []byte(m[2]))
		if err != nil || slices.ContainsFunc(problems, func(p level.Problem) bool { return !strings.Contains(p.Message, "ammunition") }) {
			t.Fatal(err, problems)
		}
		levels[m[1]] = l
	}
	if len(levels) != strings.Count(string(page), "### ") || len(levels) == 0 {
		t.Fatalf("the page has %d recipes with levels", len(levels))
	}
	return levels
}

func TestBotWinsEveryRecipe(t *testing.T) {
	for name, l := range recipes(t) {
		for _, style := range []bot.Style{bot.Direct, bot.Thorough} {
			w := sim.New(l, sim.Options{Difficulty: content.Normal, Invulnerable: true})
			match.PlayBot(w, bot.Options{Style: style}, 180*sim.Second)
			if left, counting := w.Countdown(); !w.Outcome.Won() || counting && left == 0 {
				t.Errorf("%s: the %v bot stops at %v", name, style, sim.CellOf(w.Player(0).Pos))
			}
		}
		route := prove.Route(l, content.Normal)
		if last := route[len(route)-1].Goal; last.Task != prove.Leave && !slices.Contains(l.Answers, level.Answer{Link: last.Link, Wins: true}) {
			t.Errorf("%s: the route ends with %+v", name, last)
		}
	}
}

func TestGuideGivesEachOrderInTurnWithoutAllocating(t *testing.T) {
	levels := recipes(t)
	for name, want := range map[string][]string{
		"Holding out":                       {"Get to the landing", "Hold out", "Reach the exit"},
		"Destroy these, and escape in time": {"Destroy the consoles", "Reach the exit"},
		"A lock-in with waves":              {"Press on", "Win the fight", "Reach the exit"},
		"A bridge that rises":               {"Throw the switch", "Reach the exit"},
		"A teleporter":                      {"Find the red key", "Reach the exit"},
	} {
		orders := make([]string, 0, 16)
		allocations := alloctest.Count(func() func() {
			w := sim.New(levels[name], sim.Options{Difficulty: content.Normal, Invulnerable: true})
			b, g := bot.New(w, bot.Options{}), guide.New(w)
			return func() {
				for orders = orders[:0]; w.Outcome == sim.Playing && w.Tick < 60*sim.Second; w.Step(b.Cmd(w)) {
					orders = slices.Compact(append(orders, g.Objective(w, 0).Name))
				}
			}
		})
		if !slices.Equal(orders, want) || allocations != 0 {
			t.Errorf("%s: the orders are %q, with %v allocations; want %q", name, orders, allocations, want)
		}
	}
}

func TestCheckKnowsTheTrapsOfLinks(t *testing.T) {
	const drop = "height = 3\nlegend.2 = { elevation = -1 }\nlegend.3 = { is = 'door', link = 1, elevation = -1 }\n"
	for _, c := range []struct{ name, rows, fields, want string }{
		{"a trigger that must be crossed", "#P..23X", drop + "trigger = [{ from = [2, 1], fires = 1 }]", ""},
		{"a way that skips it", "#P..23X\n#...###", drop + "trigger = [{ from = [2, 1], fires = 1 }]", "error: a player who drops here"},
		{"a door that shuts behind", "#P1..X", "legend.1 = { is = 'door', shuts = 1 }\ntrigger = [{ from = [3, 1], fires = 1 }]", ""},
		{"one that may shove the player back", "#P1..X", "legend.1 = { is = 'door', shuts = 1 }\ntrigger = [{ from = [2, 1], fires = 1 }]",
			"error: a player who is here when link 1 fires"},
		{"one that shuts after a delay", "#P1..X",
			"legend.1 = { is = 'door', shuts = 2 }\ntrigger = [{ from = [3, 1], fires = 1 }, { after = 1, seconds = 1, fires = 2 }]",
			"error: a player who is here when link 2 fires"},
		{"one that a shot shuts", "#P1....X\n######2#", "legend = { 1 = { is = 'door', shuts = 1 }, 2 = { is = 'switch', link = 1, shot = true } }",
			"error: a player who is here when link 1 fires"},
		{"a teleporter away from the key", "#rP1#.RX", "legend.1 = { is = 'teleporter', to = [5, 1] }", "error: a player who is sent here from .* without the red key"},
		{"a floor that sinks ahead", "#P.1.X", "legend.1 = { is = 'lift', elevation = 0, to = -1, link = 1 }\ntrigger = [{ from = [2, 1], fires = 1 }]", "error: .*a player who"},
		{"too long a run", "/P......1X", "legend.1 = { is = 'door', link = 1, seconds = 1 }", "error: this door shuts too soon .* seconds = 2"},
		{"a timed door beyond a key's", "/PrR.1X", "legend.1 = { is = 'door', link = 1, seconds = 9 }", "error: there is no clear run"},
		{"a goal that nothing meets", "#P.X", "goal = [{ link = 7, text = 'Win' }]", "toml:2:.*error: nothing fires link 7"},
		{"an enemy that waits for itself", "#P.1X", "legend.1 = { is = 'guard', appears = 1, fires = 1 }", "error: link 1, .* can never fire"},
		{"a machine out of reach", "#P.X\n#|##\n#1##", "legend.1 = { is = 'console', fires = 1 }\ngoal = [{ link = 1, text = 'Win' }]",
			"error: the console that fires a link at .* cannot be reached"},
		{"waves that wait for each other", "#P12L3X", "legend = { 1 = { is = 'hound', appears = 2, fires = 1 }, 2 = { is = 'hound', appears = 1, fires = 2 }, " +
			"3 = { is = 'medkit', fires = 3 } }", `^\S+ error: link 1, which this door waits for, can never fire`},
		{"a door's group behind it", "#PL1X", "legend.1 = { is = 'hound', fires = 1 }", "error: .* put what fires link 1 on the near side"},
		{"a key beyond a locked teleporter", "XPR1#r#", "legend.1 = { is = 'teleporter', to = [5, 1] }", "error: the red key at .* lies behind the red door"},
		{"a teleporter that nothing starts", "#P1#.X", "legend.1 = { is = 'teleporter', to = [4, 1], link = 3 }", "error: the exit .* the teleporter at .* never starts"},
		{"a trigger in a wall", "#P.LX", "trigger = [{ from = [2, 0], to = [3, 0], fires = 1 }]", "warning: this trigger covers no floor"},
		{"one whose corner is", "#PL.X", "trigger = [{ from = [3, 0], to = [3, 2], fires = 1 }]", "error: the trigger at .* lies behind the door"},
		{"a countdown for a group that is empty", "#PD1X", "answer = [{ link = 1, countdown = 9 }]\nlegend.1 = { is = 'hound', fires = 1, from = 'hard' }",
			`warning: this answer starts its countdown at the level's start.*\(on easy, normal\)`},
		{"a trigger that nothing answers", "#P.X", "trigger = [{ from = [2, 1], fires = 9 }]", "warning: nothing answers link 9, which this trigger"},
		{"a pickup that nothing brings", "#P1X", "legend.1 = { is = 'medkit', appears = 9 }", "warning: nothing fires link 9, which this medkit"},
		{"a win for a group that is empty", "#PD1#", "answer = [{ link = 1, wins = true }]\nlegend.1 = { is = 'hound', fires = 1, from = 'hard' }",
			`2:\d+: warning: this answer wins the level at its start.*\(on easy, normal\)`},
	} {
		wall := strings.Repeat("#", len(strings.Fields(c.rows)[0]))
		_, problems, err := prove.Read("a.toml", fmt.Appendf(nil, "format = 2\n%s\nmap = '''\n%s\n%s\n%[2]s'''", c.fields, wall, c.rows))
		if err != nil || c.want == "" && len(problems) > 0 || !regexp.MustCompile(c.want).MatchString(problems.Error()) {
			t.Errorf("%s: %v %v, want %q", c.name, err, problems, c.want)
		}
	}
}

// gauntlet returns the largest level, wound into one hall with 127 lock-ins, which take two links each, and a goal.
func gauntlet(tb testing.TB) *level.Level {
	tb.Helper()
	const side, rooms = level.MaxSide, 127
	rows := slices.Repeat([]string{"#" + strings.Repeat(".", side-2) + "#"}, side)
	for y := 0; y < side; y += 2 {
		rows[y] = strings.Repeat("#", side)
	}
	rows[1], rows[side-1] = "XP"+rows[1][2:], rows[0]
	l, err := level.Parse("a.txt", []byte(strings.Join(rows, "\n")))
	if err != nil {
		tb.Fatal(err)
	}
	door := l.At(l.Start)
	for room := range int32(rooms) {
		way, link := level.Point{X: 2 + room%2*(side-5), Y: 2 * room}, level.Link(2*room+1)
		if door.Shape, door.Shuts, door.Link = level.Door, link, link+1; room > 0 {
			l.Cells[l.Index(way)] = door
		}
		if room > 0 { // the last room's way out
			l.Cells[l.Index(way.Add(level.Point{X: 1 - room%2*2, Y: -1}))] = level.Cell{Shape: level.Door, Link: link - 1, NorthSouth: true}
		}
		inside := way.Add(level.Point{Y: 1})
		l.Triggers = append(l.Triggers, level.Trigger{From: inside, To: inside, Fires: link})
		l.Things = append(l.Things, level.Thing{Kind: content.Standard.Thing("hound"), At: level.Point{X: side / 2, Y: inside.Y},
			Wiring: level.Wiring{Appears: link, Fires: link + 1}})
	}
	l.Triggers = append(l.Triggers, level.Trigger{After: 2 * rooms, Fires: level.MaxLink})
	l.Goals = []level.Goal{{Link: level.MaxLink, Text: "Run the gauntlet"}}
	return l
}

func BenchmarkCheckWithEveryLink(b *testing.B) {
	l := gauntlet(b)
	for b.Loop() {
		if err := prove.Check(l, level.Source{}).Err(); err != nil {
			b.Fatal(err)
		}
	}
}

// The editor draws the route of a level that is only half made.
func TestARouteThroughARefusedLevelBeginsAtItsStart(t *testing.T) {
	for seed := range uint64(20) {
		_, _, _ = grow(seed, linked, func(l *level.Level) {
			if route := prove.Route(l, content.Normal); len(route) > 0 && route[0].Path[0] != l.Start {
				t.Errorf("seed %d: the route begins at %v", seed, route[0].Path[0])
			}
		})
	}
}
