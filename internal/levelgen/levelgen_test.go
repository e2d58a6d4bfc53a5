package levelgen

import (
	"bytes"
	"hash/fnv"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
)

// The hash must be the same on every platform. It changes whenever the generator does.
func TestLevelsAreTheSameOnEveryPlatform(t *testing.T) {
	h := fnv.New64a()
	for n := range int64(12) {
		h.Write(level.Encode(generate(t, nthRecipe(n, 64))))
	}
	if got, want := h.Sum64(), uint64(0x2bb573c19499cd35); got != want {
		t.Errorf("the levels hash to %#x, want %#x", got, want)
	}
}

func TestALevelDependsOnItsRecipeAlone(t *testing.T) {
	for _, style := range content.All[Style]() {
		file := func(seed int64) []byte { return level.Encode(generate(t, Recipe{Seed: seed, Depth: 5, Style: style})) }
		a, b, again := file(1), file(2), file(1)
		if !bytes.Equal(a, again) || bytes.Equal(a, b) {
			t.Errorf("%s: seeds 1, 2, 1 should give A, B, A", style)
		}
	}
}

func TestTheFileHoldsTheWholeLevel(t *testing.T) {
	for n := range int64(6) {
		r := nthRecipe(n, 64)
		l := generate(t, r)
		read, err := level.Parse("level.toml", level.Encode(l))
		if err != nil {
			t.Fatalf("%s: %v", r.command(), err)
		}
		if diff := cmp.Diff(l, read, cmpopts.EquateEmpty(), cmpopts.EquateComparable(level.Cell{})); diff != "" {
			t.Errorf("%s: the file differs:\n%s", r.command(), diff)
		}
	}
}

func TestARecipeOutOfRangeIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct {
		recipe Recipe
		want   string
	}{
		{Recipe{W: MinSide - 1, H: 40}, "15x40, but each side must be from 16 to 256"},
		{Recipe{W: 40, H: level.MaxSide + 1}, "40x257"},
		{Recipe{W: 40}, "40x0"},
		{Recipe{W: -40, H: -40}, "-40x-40"},
		{Recipe{Depth: -1}, "depth is -1"},
		{Recipe{Style: NumStyles}, "no style"},
	} {
		if _, err := Generate(c.recipe); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gives %v, want an error with %q", c.recipe, err, c.want)
		}
	}
}

func TestTheEndsOfEveryRangeMakeSoundLevels(t *testing.T) {
	for _, style := range content.All[Style]() {
		for _, r := range []Recipe{
			{Seed: math.MinInt64, Depth: math.MaxInt32},
			{Seed: math.MaxInt64, Depth: 40, W: MinSide, H: MinSide},
			{Depth: 5, W: MinSide, H: level.MaxSide},
			{Depth: 10, W: level.MaxSide, H: MinSide},
			{Depth: 40, W: level.MaxSide, H: level.MaxSide},
		} {
			r.Style = style
			checkRecipe(t, r)
		}
	}
}

func holds(l *level.Level, is func(*content.Thing) bool) bool {
	return slices.ContainsFunc(l.Things, func(t level.Thing) bool { return is(t.Kind) })
}

func TestSectorsAreSealedAndEveryFifthHasABoss(t *testing.T) {
	for depth := int32(1); depth <= 15; depth++ {
		l := generate(t, Recipe{Seed: 3, Depth: depth})
		if boss := holds(l, func(t *content.Thing) bool { return t.Boss }); boss != (depth%5 == 0) || (l.Exit == level.Clear) == (len(l.Goals) > 0) {
			t.Errorf("depth %d: boss is %v and exit is %q, with goals %v", depth, boss, l.Exit, l.Goals)
		}
		for _, w := range armoury {
			if depth >= w.depth && !holds(l, func(t *content.Thing) bool { return t == w.pickup }) {
				t.Errorf("depth %d has no %s", depth, w.pickup)
			}
		}
		for _, w := range ordnance {
			if found := holds(l, func(t *content.Thing) bool { return t == w.pickup }); found != (depth >= w.depth) {
				t.Errorf("at depth %d, the %s is there: %v", depth, w.pickup, found)
			}
		}
		if holds(l, func(t *content.Thing) bool { return t.Breed.Depth > depth }) {
			t.Errorf("depth %d has an enemy from further down", depth)
		}
	}
}

// The player goes by the proof's route, which is the shortest, and must pass through the room of each locked door.
func TestALockedDoorIsSeenBeforeItsKey(t *testing.T) {
	keys := 0
	for seed := range int64(20) {
		r := Recipe{Seed: seed, Depth: 6, W: 58, H: 52}
		s := newSite(r)
		s.buildRooms()
		s.Settle()
		var walked []point
		for _, leg := range prove.Route(s.Level, content.Normal) {
			walked = append(walked, leg.Path...)
			if leg.Goal.Task != prove.FetchKey {
				continue
			}
			keys++
			if !slices.ContainsFunc(s.rooms, func(in *room) bool {
				return slices.ContainsFunc(in.openings, func(o opening) bool { return s.At(o.at).Lock == leg.Goal.Key }) &&
					slices.ContainsFunc(walked, func(p point) bool { return slices.Contains(in.floor, p) })
			}) {
				t.Errorf("%s: the %s key is found before its door", r.command(), leg.Goal.Key)
			}
		}
	}
	if keys < 30 {
		t.Errorf("20 levels need only %d keys", keys)
	}
}

// A maze has a loop for each wall that is not joined to the outer one.
func TestAMazeHasDeadEndsAndLoops(t *testing.T) {
	for seed := range int64(10) {
		s := newSite(Recipe{Seed: seed, Depth: 3, W: 33, H: 25, Style: Maze})
		s.buildMaze()
		deadEnds, islands := 0, -1
		seen := make([]bool, len(s.Cells))
		for p := range box(point{}, point{X: s.W - 1, Y: s.H - 1}) {
			deadEnds += int(one(s.is(p, level.Floor) && s.wallsBeside(p) == 3))
			if !s.is(p, level.Floor) && !seen[s.Index(p)] {
				wall, _ := s.walk(p, func(q point) bool { return !s.is(q, level.Floor) })
				for _, q := range wall {
					seen[s.Index(q)] = true
				}
				islands++
			}
		}
		if deadEnds < 5 || islands < 1 {
			t.Errorf("seed %d has %d dead ends and %d loops", seed, deadEnds, islands)
		}
	}
}

func BenchmarkGenerateAndProve64(b *testing.B) {
	for _, style := range content.All[Style]() {
		b.Run(style.String(), func(b *testing.B) {
			for seed := int64(0); b.Loop(); seed++ {
				l := generate(b, Recipe{Seed: seed, Depth: 9, W: 64, H: 64, Style: style})
				if err := prove.Check(l, level.Source{}).Err(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
