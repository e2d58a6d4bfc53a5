package campaign

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

func TestEveryLevelIsProved(t *testing.T) {
	for _, e := range Episodes() {
		if problems := e.Check(); len(problems) > 0 {
			t.Error(problems)
		}
	}
}

// detour returns the levels in the order that a player meets them, who takes the secret exits or does not.
func detour(secretExits bool) (order []int) {
	for _, e := range Episodes() {
		for n, more := int32(1), true; more; n, more = e.Next(n, secretExits) {
			order = append(order, int(e.Before+n))
		}
	}
	return order
}

func TestSecretLevelsAreDetours(t *testing.T) {
	want := []int{1, 2, 3, 11, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 22, 16, 17, 18, 19, 20, 21}
	if got := detour(true); !slices.Equal(got, want) {
		t.Errorf("the levels come in the order %v, want %v", got, want)
	}
}

func load(t testing.TB, number int) *level.Level {
	t.Helper()
	l, err := Load(number)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestEveryLevelHasAStoryAParTimeASetPieceAndThreeSecrets(t *testing.T) {
	var hunts, bosses []int
	for _, n := range Numbers() {
		l := load(t, n)
		w := sim.New(l, sim.Options{Difficulty: content.Normal})
		if l.Story == "" || l.Par == 0 || !l.Reacts() || l.OldestFormat() < 2 {
			t.Errorf("level %d has the story %q and a par of %d, and that it reacts is %v", n, l.Story, l.Par, l.Reacts())
		}
		if all := w.Tally.AllSecrets; all < 3 || int(all)-len(w.PushWalls) < 2 {
			t.Errorf("level %d has %d secrets, of which %d are push-walls", n, all, len(w.PushWalls))
		}
		if slices.ContainsFunc(w.Enemies, func(e sim.Enemy) bool { return e.Kind.Original().Boss }) {
			bosses = append(bosses, n)
		}
		if l.Exit == level.Clear {
			hunts = append(hunts, n)
		}
	}
	if len(hunts) > len(Numbers())/5 || !slices.Equal(bosses, []int{3, 5, 10, 21}) {
		t.Errorf("levels %v ask for every kill, and %v have a boss", hunts, bosses)
	}
}

func TestNoTwoNeighboursShareASkyAndATune(t *testing.T) {
	for _, order := range [][]int{detour(false), detour(true)} {
		for i := 1; i < len(order); i++ {
			if a, b := load(t, order[i-1]), load(t, order[i]); a.Skyline() == b.Skyline() && a.Tune == b.Tune {
				t.Errorf("%s and %s have one sky and one tune", a.Name, b.Name)
			}
		}
	}
}

func TestEachDifficultyHasMoreEnemiesThanTheLast(t *testing.T) {
	var enemies [content.NumDifficulties]int32
	for _, n := range Numbers() {
		l := load(t, n)
		for d := range content.NumDifficulties {
			enemies[d] += sim.New(l, sim.Options{Difficulty: d}).Tally.Enemies
		}
	}
	if !slices.IsSorted(enemies[:]) || len(slices.Compact(enemies[:])) != len(enemies) {
		t.Errorf("from easy to dire the campaign has %v enemies", enemies)
	}
}
