package automap_test

import (
	"slices"
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

func TestAHiddenDoorIsChartedAsAWall(t *testing.T) {
	wall, plain := start(t, "#####\n#P#.#\n#X###")
	door, hidden := start(t, "#####\n#PD.#\n#X###")
	door.Level.Cells[door.Level.Index(level.Point{X: 2, Y: 1})].Hidden = true
	for _, w := range []*sim.World{wall, door} {
		w.Player(0).Angle = fixed.East
	}
	play(wall, plain, sim.Cmd{}, sim.Second)
	play(door, hidden, sim.Cmd{}, sim.Second)
	if !slices.Equal(plot(plain), plot(hidden)) {
		t.Error("the map gives a hidden door away")
	}
}
