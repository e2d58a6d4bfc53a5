package prove_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/guide"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// The tests here hold the promise of check: from every state that a player can get into alive, the level can be won.

func TestNoLevelThatCheckAcceptsCanBeLost(t *testing.T) { tryRandomLevels(t, flat, 0, 80) }

func TestNoTallLevelThatCheckAcceptsCanBeLost(t *testing.T) { tryRandomLevels(t, tall, 0, 80) }

func TestNoLinkedLevelThatCheckAcceptsCanBeLost(t *testing.T) { tryRandomLevels(t, linked, 0, 14) }

func tryRandomLevels(t *testing.T, of sort, first, count uint64) {
	t.Helper()
	var silent, drops, lifts, states int
	for seed := first; seed < first+count && !t.Failed(); seed++ {
		s, l, problems := grow(seed, of, func(*level.Level) {})
		m := newModel(l, soundRules)
		v := m.search()
		if states += v.states; v.lost != nil {
			t.Errorf("seed %d is lost from %+v\n%v", seed, *v.lost, s)
		}
		if m.landings != 0 {
			drops++
		}
		if slices.ContainsFunc(l.Cells, level.Cell.Lift) {
			lifts++
		}
		if len(problems) == 0 && !m.reacts {
			silent++
			if hasSecretExit(l) && !v.secretExit {
				t.Errorf("seed %d has a secret exit that nobody can take\n%v", seed, s)
			}
		}
		for romp := range uint64(1 + len(m.walls)) {
			if err := rompAndFinish(l, seed+romp<<32); err != nil {
				t.Errorf("seed %d, romp %d: %v\n%v", seed, romp, err, s)
			}
		}
	}
	t.Logf("%d levels, %d of them with no message, %d with drops, %d with lifts; %d states", count, silent, drops, lifts, states)
}

func hasSecretExit(l *level.Level) bool {
	return slices.ContainsFunc(l.Cells, func(c level.Cell) bool { return c.SecretExit })
}

// rompAndFinish lets a walker loose in a level, and then the bot. It fails if the guide is ever silent, or the bot
// does not win.
func rompAndFinish(l *level.Level, seed uint64) (err error) {
	w := sim.New(l, sim.Options{Difficulty: content.Normal, Seed: int64(seed), Invulnerable: true})
	g, k := guide.New(w), &walker{World: w, dice: rand.New(rand.NewPCG(seed, 1))}
	k.watch = func() {
		if w.Outcome == sim.Playing && g.Objective(w, 0).Task == prove.NoTask {
			err = fmt.Errorf("there is no objective at %v, with the walls %+v", sim.CellOf(w.Player(0).Pos), w.PushWalls)
		}
	}
	k.romp(1 + k.dice.IntN(8))
	from := sim.CellOf(w.Player(0).Pos)
	if match.PlayBot(w, bot.Options{}, w.Tick+300*sim.Second); !w.Outcome.Won() {
		return fmt.Errorf("the bot, from %v, is stuck at %v with the walls %+v", from, sim.CellOf(w.Player(0).Pos), w.PushWalls)
	}
	return err
}

func read(t *testing.T, name string) *level.Level {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	l, err := level.Parse(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// laxRules are plausible, and wrong. A wall need only leave a way to where it was pushed from, which may be through
// the back of another. An enemy lives on behind any door.
var laxRules = wallRules{
	mayStop: func(m *model, s state, w wall) bool {
		stopped := slices.IndexFunc(m.walls, func(other wall) bool { return other.track[0] == w.track[0] })
		open := s.withWallsOpen()
		open.walls[stopped] = s.walls[stopped]
		return m.region(open, s.player).has(w.front)
	},
	spared: func(m *model, s state) cells {
		s.keys, s.links = math.MaxUint8, math.MaxUint32
		return m.region(s.withWallsOpen(), s.player)
	},
}

func TestTrapsAreSprungUnderLaxRulesAndNotUnderOurs(t *testing.T) {
	for _, name := range []string{"softlock-barrel.toml", "softlock-race.toml", "softlock-enemy.toml"} {
		l := read(t, name)
		if newModel(l, laxRules).search().lost == nil {
			t.Errorf("the search misses the trap in %s", name)
		}
		if lost := newModel(l, soundRules).search().lost; lost != nil {
			t.Errorf("%s is lost from %+v", name, *lost)
		}
		for seed := range uint64(40) {
			if err := rompAndFinish(l, seed); err != nil {
				t.Errorf("%s, seed %d: %v", name, seed, err)
				break
			}
		}
	}
}

func TestSearchFindsASecretExitThatNobodyCanTake(t *testing.T) {
	if newModel(read(t, "secret-exit-beyond-pad.toml"), soundRules).search().secretExit {
		t.Error("the search gets past an open pad")
	}
}

// If the random levels held no traps, that none is lost would show nothing.
func TestRandomLevelsHoldTraps(t *testing.T) {
	var lostIfAccepted, lostIfLax bool
	for seed := uint64(0); !lostIfAccepted || !lostIfLax; seed++ {
		if seed == 200 {
			t.Fatalf("a level that check refuses is lost: %v; one is lost under lax rules: %v", lostIfAccepted, lostIfLax)
		}
		_, l, _ := grow(seed, flat, func(refused *level.Level) {
			lostIfAccepted = lostIfAccepted || newModel(refused, soundRules).search().lost != nil
		})
		lostIfLax = lostIfLax || newModel(l, laxRules).search().lost != nil
	}
}

func TestRandomLinkedLevelsHoldTraps(t *testing.T) {
	wantTraps(t, linked, "who is here when link", "who is sent here", "cannot meet the goal")
}

// The search must find each sort of trap that only the proof from the landings refuses.
func TestRandomTallLevelsHoldTraps(t *testing.T) {
	wantTraps(t, tall, "no way out", "cannot go back for it", "so the exit never opens; add stairs", "can float up")
}

func wantTraps(t *testing.T, of sort, unseen ...string) {
	t.Helper()
	for seed := uint64(0); len(unseen) > 0; seed++ {
		if seed == 400 {
			t.Fatalf("no level that is refused with %q is lost", unseen)
		}
		_, _, _ = grow(seed, of, func(refused *level.Level) {
			why := prove.Check(refused, level.Source{}).Error()
			unseen = slices.DeleteFunc(unseen, func(phrase string) bool {
				return strings.Contains(why, phrase) && newModel(refused, soundRules).search().lost != nil
			})
		})
	}
}
