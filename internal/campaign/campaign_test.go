package campaign

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

func TestEveryLevelIsProved(t *testing.T) {
	if problems := Episode().Check(); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestSecretLevelIsADetour(t *testing.T) {
	var order []int32
	for n, more := int32(1), true; more; n, more = Episode().Next(n, true) {
		order = append(order, n)
	}
	want := []int32{1, 2, 3, 11, 4, 5, 6, 7, 8, 9, 10}
	if !slices.Equal(order, want) || !slices.IsSortedFunc(order, Episode().Compare) {
		t.Errorf("the levels come in the order %v, want %v", order, want)
	}
}

func TestEveryLevelHasAStoryAParTimeAndTwoSecrets(t *testing.T) {
	hunts := 0
	for _, n := range Numbers() {
		l, err := Load(n)
		if err != nil {
			t.Fatal(err)
		}
		w := sim.New(l, sim.Options{Difficulty: content.Normal})
		if l.Story == "" || l.Par == 0 || w.Tally.AllSecrets < 2 {
			t.Errorf("level %d has the story %q, a par of %d and %d secrets", n, l.Story, l.Par, w.Tally.AllSecrets)
		}
		boss := slices.ContainsFunc(w.Enemies, func(e sim.Enemy) bool { return e.Kind.Boss })
		if boss != (n == 5 || n == 10) || boss && l.Exit != level.Clear {
			t.Errorf("level %d: having a boss is %v, and its exit rule is %d", n, boss, l.Exit)
		}
		if l.Exit == level.Clear && !boss {
			hunts++
		}
	}
	if hunts < 2 {
		t.Errorf("only %d levels are hunts", hunts)
	}
}

func TestEachDifficultyHasMoreEnemiesThanTheLast(t *testing.T) {
	var enemies [content.NumDifficulties]int32
	for _, n := range Numbers() {
		l, err := Load(n)
		if err != nil {
			t.Fatal(err)
		}
		for d := range content.NumDifficulties {
			enemies[d] += sim.New(l, sim.Options{Difficulty: d}).Tally.Enemies
		}
	}
	if !slices.IsSorted(enemies[:]) || len(slices.Compact(enemies[:])) != len(enemies) {
		t.Errorf("from easy to dire the campaign has %v enemies", enemies)
	}
}
