//go:build slow

package save_test

import (
	"strings"
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

func TestLargestLevelIsSavedWithEveryDoorOpen(t *testing.T) {
	rows := []string{strings.Repeat("#", level.MaxSide), "#P" + strings.Repeat(".", level.MaxSide-3) + "X"}
	for guards := level.MaxThings; len(rows) < level.MaxSide-1; {
		here := min(guards, level.MaxSide/2-1)
		guards -= here
		rows = append(rows, "#"+strings.Repeat("Dg", here)+strings.Repeat("D.", level.MaxSide/2-1-here)+"#")
	}
	l := must(level.Parse("doors.txt", []byte(strings.Join(append(rows, rows[0]), "\n"))))
	g := &save.Game{World: sim.New(l, sim.Options{}), Explored: make([]bool, len(l.Cells))}
	const browsersRoom = 5 << 20
	if size := len(must(g.Export())); len(g.World.Doors) < 32_000 || size > browsersRoom/4 {
		t.Errorf("with %d doors shut, the save takes %d bytes", len(g.World.Doors), size)
	}
	for i := range g.World.Doors {
		g.World.Doors[i].Open, g.World.Doors[i].Last, g.World.Doors[i].Hold = fixed.One, fixed.One, 100
	}
	data := must(g.Export())
	if len(data) > browsersRoom || must(save.Import(data)).World.Hash() != g.World.Hash() {
		t.Errorf("the save of %d bytes is too large, or is not the same game", len(data))
	}
}

func TestLevelThatWouldBeWrittenOverItsLimitIsSaved(t *testing.T) {
	g := at(1, 0)
	l := *g.World.Level
	for range level.MaxPrompts {
		// A file may hold these as they are, but each quote is written with a backslash.
		l.Prompts = append(l.Prompts, level.Prompt{From: l.Start, To: l.Start, Text: strings.Repeat(`"'★★`, level.MaxText/4)})
	}
	g.World = sim.New(&l, sim.Options{})
	if size := len(level.Encode(&l)); size <= level.MaxBytes {
		t.Fatalf("the level takes only %d bytes", size)
	}
	if got := must(save.Import(must(g.Export()))).World.Level; len(got.Prompts) != len(l.Prompts) {
		t.Errorf("%d prompts came back", len(got.Prompts))
	}
}
