package campaign

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

func TestEveryLevelIsProved(t *testing.T) {
	for n := 1; n <= Secret; n++ {
		name, data, err := File(n)
		if err != nil {
			t.Fatal(err)
		}
		if _, problems, err := prove.Read(name, data); err != nil || len(problems) > 0 {
			t.Errorf("level %d: %v\n%v", n, err, problems)
		}
	}
}

func TestSecretLevelIsADetour(t *testing.T) {
	hasSecretExit := func(n int) bool {
		l, err := Load(n)
		return err == nil && slices.ContainsFunc(l.Cells, func(c level.Cell) bool { return c.SecretExit })
	}
	var order []int
	for n, more := 1, true; more; n, more = Next(n, hasSecretExit(n)) {
		order = append(order, n)
	}
	want := slices.Insert([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, entrance, Secret)
	if !slices.Equal(order, want) || !slices.IsSortedFunc(order, Compare) {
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
