package guide_test

import (
	"fmt"
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/guide"
	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// follow shows a test the objective at every moment of the bot's play of a level.
func follow(t *testing.T, name string, l *level.Level, look func(*sim.World, *guide.Objective) error) {
	t.Helper()
	const glance = sim.Second / 4
	w := sim.New(l, sim.Options{Difficulty: content.Normal, Invulnerable: true})
	player, g := bot.New(w, bot.Options{}), guide.New(w)
	for ; w.Outcome == sim.Playing && w.Tick < 3600*sim.Second; w.Step(player.Cmd(w)) {
		if w.Tick%glance != 0 {
			continue
		}
		if err := look(w, g.Objective(w, 0)); err != nil {
			t.Fatalf("%s, at tick %d in %v: %v", name, w.Tick, sim.CellOf(w.Player(0).Pos), err)
		}
	}
	if !w.Outcome.Won() {
		t.Errorf("%s is not won", name)
	}
}

// showsTheWay fails unless there is an order, and an unbroken route from the player to its goal or a teleporter.
func showsTheWay(w *sim.World, o *guide.Objective) error {
	if o.Task == prove.NoTask || o.Name == "" || len(o.Route) == 0 {
		return fmt.Errorf("there is no objective, with %d enemies left", w.Tally.Enemies-w.Tally.Kills)
	}
	at := sim.CellOf(w.Player(0).Pos)
	for _, next := range o.Route {
		if at.Add(at.Toward(next)) != next || next != o.Cell && !sim.Walkable(w.Level.At(next).Shape) {
			return fmt.Errorf("the route for %q goes from %v to %v", o.Name, at, next)
		}
		at = next
	}
	if at != o.Cell && !w.Teleports(at) {
		return fmt.Errorf("the route for %q ends at %v, short of %v", o.Name, at, o.Cell)
	}
	return nil
}

func TestThereIsAlwaysAWayInTheCampaign(t *testing.T) {
	for _, n := range campaign.Numbers() {
		l, err := campaign.Load(n)
		if err != nil {
			t.Fatal(err)
		}
		follow(t, fmt.Sprint("level ", n), l, showsTheWay)
	}
}

func TestThereIsAlwaysAWayInGeneratedLevels(t *testing.T) {
	for seed := int64(16); seed < 24; seed++ {
		r := levelgen.Recipe{Seed: seed, Depth: int32(seed%4 + 1)}
		if seed%4 == 3 {
			r.Style = levelgen.Maze
		}
		l, err := levelgen.Generate(r)
		if err != nil {
			t.Fatal(err)
		}
		follow(t, fmt.Sprintf("%+v", r), l, showsTheWay)
	}
}

func TestEachObjectiveIsNamedInTurn(t *testing.T) {
	l, err := level.Parse("a.txt", []byte(`
		###############
		#P.r.R..?..####
		#########.#####
		#####/###.#####
		X.gL..........#
		#g#############
		#g#
		#D#
		#g#
		#g#
		###`))
	if err != nil {
		t.Fatal(err)
	}
	l.Exit = level.Clear
	var orders []string
	follow(t, "the level", l, func(_ *sim.World, o *guide.Objective) error {
		if len(orders) == 0 || orders[len(orders)-1] != o.Name {
			orders = append(orders, o.Name)
		}
		return nil
	})
	got, want := fmt.Sprintf("%q", orders), fmt.Sprintf("%q", []string{
		"Find the red key", "Push the loose wall", "Throw the switch", "Kill every enemy",
		"Hunt the last enemies", "Hunt the last enemy", "Reach the exit",
	})
	if got != want {
		t.Errorf("the orders are %s, want %s", got, want)
	}
}
