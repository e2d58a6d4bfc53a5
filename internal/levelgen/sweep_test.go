package levelgen

import (
	"fmt"
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// nthRecipe returns one of an endless list that covers both styles, depths to 30 and every size up to a largest side.
// Half have the size that the game would ask for, and some of those a twist as harsh as a run's.
func nthRecipe(n int64, largest int32) Recipe {
	d := newDice(n)
	r := Recipe{Seed: n, Depth: d.between(1, pick(d, []int32{10, 30})), Style: pick(d, []Style{Rooms, Rooms, Maze})}
	if d.chance(50) {
		most := pick(d, []int32{24, 32, 40, 64, 64})
		if d.chance(4) {
			most = largest
		}
		r.W, r.H = d.between(MinSide, most), d.between(MinSide, most)
	} else if r.Style == Rooms && d.chance(30) {
		r.Twist = &Twist{
			Theme: pick(d, content.All[content.Theme]()), Boss: pick(d, []*content.Thing{nil, nil, content.Castellan, content.Carillon}),
			Guests: []*content.Thing{content.Shrike, content.Ram, content.Marksman, content.Sexton}[:d.between(0, 4)],
			Size:   -d.between(15, 35), Crowd: d.between(0, 150), Elites: d.between(0, 50), Barrels: d.between(0, 3),
		}
	}
	return r
}

func (r Recipe) command() string {
	text := fmt.Sprintf("gloomcast gen --seed %d --depth %d --style %s", r.Seed, r.Depth, r.Style)
	if r.W > 0 {
		text += fmt.Sprintf(" --size %dx%d", r.W, r.H)
	}
	if r.Twist != nil {
		text += fmt.Sprintf(", with the twist %+v", *r.Twist)
	}
	return text
}

func generate(t testing.TB, r Recipe) *level.Level {
	t.Helper()
	l, err := Generate(r)
	if err != nil {
		t.Fatalf("%s: %v", r.command(), err)
	}
	return l
}

// checkRecipe holds a level to all that gloomcast check does, warnings included.
func checkRecipe(t *testing.T, r Recipe) {
	t.Helper()
	l := generate(t, r)
	problems := l.Validate()
	if len(problems) == 0 {
		problems = prove.Check(l, level.Source{})
	}
	if len(problems) > 0 {
		t.Errorf("%s: %v", r.command(), problems)
	}
}

func play(l *level.Level, o sim.Options) *sim.World {
	w := sim.New(l, o)
	match.PlayBot(w, bot.Options{Seed: o.Seed}, 3600*sim.Second)
	return w
}

func finishRecipe(t *testing.T, r Recipe) {
	t.Helper()
	o := sim.Options{Difficulty: content.Difficulty(r.Seed % int64(content.NumDifficulties)), Invulnerable: true}
	if w := play(generate(t, r), o); !w.Outcome.Won() {
		t.Errorf("%s: on %s, the invulnerable bot stopped at %v with %d of %d kills",
			r.command(), o.Difficulty, sim.CellOf(w.Player(0).Pos), w.Tally.Kills, w.Tally.Enemies)
	}
}

// wins counts the levels of some seeds that the mortal bot wins, on normal and from a pistol start.
func wins(t *testing.T, style Style, depth int32, seeds int64) (won int64) {
	t.Helper()
	var seconds, par, enemies int64
	for seed := range seeds {
		l := generate(t, Recipe{Seed: seed, Depth: depth, Style: style})
		w := play(l, sim.Options{Difficulty: content.Normal, Seed: seed})
		par, enemies = par+int64(l.Par), enemies+int64(w.Tally.Enemies)
		if w.Outcome.Won() {
			won, seconds = won+1, seconds+int64(w.Tally.Time/sim.Second)
		}
	}
	t.Logf("%s, depth %2d: won %2d of %d in %3d s; par %3d s, %3d enemies",
		style, depth, won, seeds, seconds/max(won, 1), par/seeds, enemies/seeds)
	return won
}

func TestASampleOfLevelsPassesCheck(t *testing.T) {
	for n := range int64(80) {
		checkRecipe(t, nthRecipe(n, 96))
	}
}

func TestTheInvulnerableBotFinishesASample(t *testing.T) {
	for n := range int64(5) {
		finishRecipe(t, nthRecipe(n, 64))
	}
}
