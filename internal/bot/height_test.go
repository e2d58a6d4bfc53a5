package bot_test

import (
	"fmt"
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/guide"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// tall returns a world that check accepts, in which a digit is floor so many quarters of a tile high.
func tall(t *testing.T, rows, exit string, seed int64) *sim.World {
	t.Helper()
	text := fmt.Sprintf("format = 2\nheight = 4\nexit = %q\nmap = '''%s'''\n[legend]\n", exit, rows) +
		`"@" = { is = "lift", elevation = 0, to = 2 }
		"<" = { is = "exit", secret = true }
		h = { is = "hound", elevation = 1 }
		`
	for digit := 1; digit <= 8; digit++ {
		text += fmt.Sprintf("%d = { elevation = %v }\n", digit, float64(digit)/4)
	}
	l, problems, err := prove.Read("a.toml", []byte(text))
	if err != nil || problems.Err() != nil {
		t.Fatal(err, problems)
	}
	return sim.New(l, sim.Options{Difficulty: content.Normal, Seed: seed, Invulnerable: true})
}

func TestBotWaitsForALiftAndGetsOffHalfwayUp(t *testing.T) {
	w := tall(t, `
		#########
		#P..@88r#
		####4####
		   #4R4X
		   #####`, "reach", 0)
	if match.PlayBot(w, bot.Options{}, 20*sim.Second); !w.Outcome.Won() {
		t.Errorf("the bot stops at %v", sim.CellOf(w.Player(0).Pos))
	}
}

// The bridge is the way to the exit. Below it are prizes, and fiends whose fire has to be dodged. The hound on it
// has to be shoved past by a pacifist.
func TestBotTakesNoDropThatIsNotOnItsRoute(t *testing.T) {
	for seed := range int64(12) {
		w := tall(t, `
			##############
			<.....f....f.#
			#..G..$..V...#
			#4P44444.4444X
			#44....4.4...#
			#......4h4...#
			<..$..F...f..#
			##############`, "reach", seed)
		player := bot.New(w, bot.Options{Style: bot.Style(seed % 3), Seed: seed})
		for ; w.Outcome == sim.Playing; w.Step(player.Cmd(w)) {
			if at := sim.CellOf(w.Player(0).Pos); w.Tick > limit || w.FloorAt(at) == 0 {
				t.Fatalf("seed %d: the bot is at %v at tick %d", seed, at, w.Tick)
			}
		}
	}
}

const pit = `
	###########
	#4P4D4g4..#
	#444#444..#
	#X###321..#
	###########`

func TestAnEnemyThatIsPushedIntoAPitCanStillBeKilled(t *testing.T) {
	w := tall(t, pit, "clear", 0)
	bottom := level.Point{X: 9, Y: 1}
	e := &w.Enemies[0]
	e.Pos, e.Last = sim.Centre(bottom), sim.Centre(bottom)
	w.Step(sim.Cmd{})
	if o := guide.New(w).Objective(w, 0); o.Task != prove.GoThere || o.Cell != bottom {
		t.Errorf("the objective is %+v", o.Goal)
	}
	if match.PlayBot(w, bot.Options{}, 60*sim.Second); !w.Outcome.Won() {
		t.Errorf("the bot stops at %v", sim.CellOf(w.Player(0).Pos))
	}
}

func TestBotDoesNotChargeWithTheKnifeAtWhatItCannotReach(t *testing.T) {
	w := tall(t, `
		#########
		#44g44g4#
		#.P.....X
		#########`, "reach", 0)
	clear(w.Player(0).Ammo[:])
	if match.PlayBot(w, bot.Options{}, 3*sim.Second); !w.Outcome.Won() {
		t.Errorf("the bot lingers at %v", sim.CellOf(w.Player(0).Pos))
	}
}
