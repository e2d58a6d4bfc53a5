package game

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/run"
	"gloomcast/internal/sim"
)

func TestCompassInAMazeKnowsTheWayOnlyWhenAsked(t *testing.T) {
	g := New(Config{})
	g.stages.Current = g.director.StageOf(run.Run{Mode: run.Maze, Number: 1, Seed: 6}, content.Normal, sim.PistolStart())
	for _, asked := range []bool{false, true} {
		g.settings.Trail = asked
		o := g.painter.HUDOptions(g.stages.Current, g.stages.Current.Pane).Objective
		if straight := o.Heading == sim.Centre(o.Cell); straight == asked {
			t.Errorf("with the trail %v, the compass points to %v and the exit is at %v", asked, o.Heading, o.Cell)
		}
	}
}
