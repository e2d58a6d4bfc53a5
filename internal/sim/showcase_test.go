package sim

import (
	"os"
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

func showcase(t testing.TB) *level.Level {
	t.Helper()
	const path = "../../examples/showcase.toml"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	l, err := level.Parse(path, data)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestShowcaseHoldsEveryWeaponEnemyAndMechanism(t *testing.T) {
	l := showcase(t)
	thing := func(test func(level.Thing) bool) bool { return slices.ContainsFunc(l.Things, test) }
	cell := func(test func(level.Cell) bool) bool { return slices.ContainsFunc(l.Cells, test) }
	const lastReleased = 50 // the showcase stays a level that the first release opens, so it holds no later thing
	for _, k := range content.Standard.Things {
		if k.Code <= lastReleased && k.Class != content.Prop || k == content.Barrel {
			is(t, k.String(), thing(func(t level.Thing) bool { return t.Kind == k }), true)
		}
	}
	for shape := range level.Screen + 1 {
		if !cell(func(c level.Cell) bool { return c.Shape == shape }) {
			t.Errorf("no cell has shape %d", shape)
		}
	}
	for _, key := range content.All[content.Key]() {
		is(t, key.String()+" door", cell(func(c level.Cell) bool { return c.Lock == key }), true)
	}
	is(t, "patrol", thing(func(t level.Thing) bool { return len(t.Patrol) > 0 }), true)
	is(t, "ambush", thing(func(t level.Thing) bool { return t.Ambush }), true)
	is(t, "grate", cell(func(c level.Cell) bool { return c.Material == content.Grate }), true)
	is(t, "window", cell(func(c level.Cell) bool { return c.Material == content.Window }), true)
	is(t, "harmful floor", cell(func(c level.Cell) bool { return c.Floor.Harmful() }), true)
	is(t, "secret exit", cell(func(c level.Cell) bool { return c.SecretExit }), true)
	is(t, "exit rule", l.Exit, level.Clear)
}
