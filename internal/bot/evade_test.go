package bot_test

import (
	"os"
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// watched plays a game, and counts its events by kind.
func watched(l *level.Level, seed int64, each func(*sim.World, *sim.Event)) (w *sim.World, seen [sim.NumEventKinds]int) {
	w = sim.New(l, sim.Options{Difficulty: content.Normal, Seed: seed})
	player := bot.New(w, bot.Options{Seed: seed})
	for w.Outcome == sim.Playing && w.Tick < 300*sim.Second {
		for _, e := range w.Step(player.Cmd(w)) {
			if seen[e.Kind]++; each != nil {
				each(w, &e)
			}
		}
	}
	return w, seen
}

func proved(t *testing.T, data []byte) *level.Level {
	t.Helper()
	l, problems, err := prove.Read("arena.toml", data)
	if err != nil || problems.Err() != nil {
		t.Fatal(err, problems)
	}
	return l
}

func TestBotWinsEachBosssArenaThroughAllItsPhases(t *testing.T) {
	for _, name := range []string{"castellan", "carillon"} {
		data, err := os.ReadFile("../../examples/" + name + ".toml")
		if err != nil {
			t.Fatal(err)
		}
		w, seen := watched(proved(t, data), 1, nil)
		if !w.Outcome.Won() || seen[sim.PhaseBegan] != 2 || seen[sim.LinkFired] != 3 || seen[sim.EnemyAppeared] == 0 || seen[sim.LiftStopped] == 0 {
			t.Errorf("%s: the outcome is %v, after %d phases, %d links, %d arrivals and %d floors",
				name, w.Outcome, seen[sim.PhaseBegan], seen[sim.LinkFired], seen[sim.EnemyAppeared], seen[sim.LiftStopped])
		}
	}
}

// yard is a sealed room with a low terrace, and an enemy that makes only one attack and takes long to kill.
func yard(t *testing.T, like, attack string) *level.Level {
	return proved(t, []byte(`
		format = 2
		exit = "clear"
		height = 4
		facing = "east"
		enemy = [{ name = "foe", like = "`+like+`", health = 700, attacks = ["`+attack+`"] }]
		legend.e = { is = "foe", facing = "west" }
		legend.b = "bullet-box"
		legend.1 = { elevation = 0.25 }
		legend.2 = { elevation = 0.5 }
		map = '''
		##############
		#2222222222.b#
		#1111111111..#
		#............#
		#bP.......e..X
		#............#
		#1111111111..#
		#2222222222.b#
		##############'''`))
}

func TestBotAvoidsMostOfWhatIsSignalled(t *testing.T) {
	for _, c := range [][2]string{{"ram", "charge"}, {"ram", "long shot"}, {"shrike", "stoop"}, {"ram", "leap"}, {"ram", "shock"}} {
		attacks, hits := 0, 0
		for seed := range int64(3) {
			w, seen := watched(yard(t, c[0], c[1]), seed, nil)
			attacks, hits = attacks+seen[sim.EnemyAttacked], hits+seen[sim.PlayerHurt]
			if !w.Outcome.Won() {
				t.Errorf("%s, seed %d: the outcome is %v", c[1], seed, w.Outcome)
			}
		}
		if t.Logf("%s: %d of %d land", c[1], hits, attacks); attacks < 3 || hits*3 > attacks {
			t.Errorf("%s: %d of %d land, want at most a third", c[1], hits, attacks)
		}
	}
}

func TestBotShootsTheSextonBeforeANearerGuard(t *testing.T) {
	l := proved(t, []byte(`
		format = 2
		exit = "clear"
		facing = "east"
		legend.e = { is = "sexton", facing = "west" }
		legend.b = "bullet-box"
		map = '''
		############
		#......g...#
		#bP........X
		#........e.#
		############'''`))
	var first *content.Thing
	w, _ := watched(l, 1, func(_ *sim.World, e *sim.Event) {
		if e.Kind == sim.EnemyHurt && first == nil {
			first = e.Thing
		}
	})
	if first != content.Sexton || !w.Outcome.Won() {
		t.Errorf("it first hit the %v, and the outcome is %v", first, w.Outcome)
	}
}
