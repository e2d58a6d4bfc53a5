package save_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// stored returns a copy of a folder of testdata. Its files were written by a release, and are never written again.
func stored(folder string) save.Memory {
	store := save.Memory{}
	for _, path := range must(filepath.Glob(filepath.Join("testdata", folder, "*"))) {
		store[filepath.Base(path)] = must(os.ReadFile(path))
	}
	return store
}

// firstRelease is the folder of what commit 8bfcab2 stored. The bot played each game into a fight.
const firstRelease = "first-release"

func count[T any](list []T, fits func(T) bool) (n int) {
	for _, each := range list {
		if fits(each) {
			n++
		}
	}
	return n
}

func describe(g *save.Game) []string {
	w, p := g.World, g.World.Player(0)
	return []string{
		fmt.Sprintf("%s %q: level %d of seed %d, after %d kills", g.Reason, g.Name, g.Number, g.Seed, g.Kills),
		fmt.Sprintf("%s on %v, tick %d", w.Level.Name, w.Options.Difficulty, w.Tally.Time),
		fmt.Sprintf("at %.2f,%.2f with health %d, armour %d, %v %d, score %d",
			p.Pos.X.Float(), p.Pos.Y.Float(), p.Health, p.Armour, p.Weapon, p.Rounds(), p.Score),
		fmt.Sprintf("kills %d/%d, awake %d, missiles %d, explored %d", w.Tally.Kills, w.Tally.Enemies,
			count(w.Enemies, func(e sim.Enemy) bool { return e.Awake() }), len(w.Missiles),
			count(g.Explored, func(seen bool) bool { return seen })),
	}
}

var firstReleaseFights = map[run.Mode][]string{
	run.Campaign: {
		`left "": level 5 of seed 99, after 80 kills`,
		"The Smelter on normal, tick 9118",
		"at 36.51,19.55 with health 100, armour 100, pistol 149, score 7450",
		"kills 38/40, awake 1, missiles 1, explored 2484",
	},
	run.Endless: {
		`quick "": level 2 of seed 4711, after 9 kills`,
		"The Smouldering Smelting Floor on normal, tick 613",
		"at 16.22,6.12 with health 81, armour 0, pistol 37, score 750",
		"kills 5/26, awake 3, missiles 0, explored 280",
	},
	run.Maze: {
		`before-load "": level 3 of seed 16, after 0 kills`,
		"The Ninth Test Track on easy, tick 717",
		"at 19.41,27.01 with health 100, armour 0, rifle 66, score 100",
		"kills 0/9, awake 2, missiles 0, explored 228",
	},
	run.Daily: {
		`before-restart "": level 1 of seed 20260401, after 0 kills`,
		"The Mossy Cloister on hard, tick 449",
		"at 27.23,20.69 with health 89, armour 0, pistol 15, score 350",
		"kills 3/33, awake 5, missiles 0, explored 471",
	},
	run.Seeded: {
		`named "Fen's \"café\"": level 1 of seed -42, after 0 kills`,
		"The Moonlit Cloister on normal, tick 475",
		"at 19.62,34.73 with health 100, armour 0, pistol 24, score 350",
		"kills 3/26, awake 4, missiles 0, explored 454",
	},
	run.Single: {
		`named "Showcase": level 1 of seed 0, after 0 kills`,
		"The Proving House on normal, tick 933",
		"at 21.02,7.41 with health 94, armour 47, pistol 51, score 350",
		"kills 3/16, awake 2, missiles 0, explored 409",
	},
}

// expectWinnable lets the bot play a world to its end. It cannot be hurt, so that a change of balance changes nothing.
func expectWinnable(t *testing.T, w *sim.World) {
	t.Helper()
	w.Options.Invulnerable = true
	if match.PlayBot(w, bot.Options{Seed: 1}, w.Tick+900*sim.Second); !w.Outcome.Won() {
		t.Errorf("%s was not won: %+v", w.Level.Name, w.Tally)
	}
}

func TestFirstReleasesFightsOpenWholeAndPlayOn(t *testing.T) {
	v := save.NewVault(stored(firstRelease))
	got := map[run.Mode][]string{}
	for _, slot := range must(v.Slots()) {
		g := must(v.Load(slot))
		got[g.Mode] = describe(g)
		if again := must(save.Import(must(g.Export()))); again.World.Hash() != g.World.Hash() {
			t.Errorf("the %s game changes when it is saved again", g.Mode)
		}
		expectWinnable(t, g.World)
	}
	if diff := cmp.Diff(firstReleaseFights, got); diff != "" {
		t.Error(diff)
	}
}

func TestNewDefaultsYieldToTheFirstReleasesBindings(t *testing.T) {
	b := input.DefaultBindings(false)
	b.Apply(must(save.NewVault(stored(firstRelease)).Settings(save.DefaultSettings(false))).Controls)
	for control, want := range map[input.Control]input.Action{
		input.MouseRight: input.Forward, input.PadX: input.Use, "KeyG": input.Use, "KeyC": input.SecondFire, "KeyV": input.Kick,
	} {
		if got := b.Actions(control); got != want.Set() {
			t.Errorf("%s does %b, want only %v", control, got, want)
		}
	}
}

func TestFirstReleasesSettingsAndRecordsOpenWhole(t *testing.T) {
	v := save.NewVault(stored(firstRelease))
	want := save.DefaultSettings(false)
	want.FOV, want.HUD, want.Music, want.MouseSpeed, want.TextSize = 100, save.HUDClassic, 20, 130, 150
	want.AlwaysRun, want.Captions, want.Difficulty = true, true, "hard"
	want.Controls = map[string][]input.Control{"forward": {"KeyI", input.MouseRight}, "use": {"KeyG", input.PadX}}
	if diff := cmp.Diff(want, must(v.Settings(save.DefaultSettings(false)))); diff != "" {
		t.Error(diff)
	}

	var records save.Records
	check(t, v.MergeRecords(&records))
	if diff := cmp.Diff(save.Records{Unlocked: []int32{2, 3, 4, 5, 11}, Bests: []save.Best{
		{Course: save.Course{Mode: run.Campaign, Number: 1, Difficulty: "hard"}, Ticks: 5400, Score: 3100},
		{Course: save.Course{Mode: run.Daily, Number: 20260401, Difficulty: "hard"}, Depth: 2, Score: 5200},
		{Course: save.Course{Mode: run.Endless, Difficulty: "normal"}, Depth: 6, Score: 21000},
		{Course: save.Course{Mode: run.Maze, Number: 2, Difficulty: "easy"}, Ticks: 2000, Score: 400},
	}}, records); diff != "" {
		t.Error(diff)
	}
}

func TestFirstReleasesDraftAndCodesOpenWholeAndPlay(t *testing.T) {
	const showcase = "The Proving House: 46x33, 126 things, 4 prompts, a story of 172"
	store := stored(firstRelease)
	for _, c := range []struct {
		level *level.Level
		want  string
	}{
		{must(must(save.NewVault(store).Drafts())[0].Level()), showcase},
		{must(level.ParseCode(string(store["showcase.code"]))), showcase},
		{must(level.ParseCode(string(store["chapel.code"]))), "The Drowned Chapel: 69x57, 231 things, 1 prompts, a story of 175"},
		{must(level.ParseCode(string(store["maze.code"]))), "The Sooty Pipeworks: 33x27, 94 things, 0 prompts, a story of 87"},
	} {
		l := c.level
		got := fmt.Sprintf("%s: %dx%d, %d things, %d prompts, a story of %d",
			l.Name, l.W, l.H, len(l.Things), len(l.Prompts), len(l.Story))
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
		expectWinnable(t, sim.New(l, sim.Options{Difficulty: content.Normal}))
	}
}
