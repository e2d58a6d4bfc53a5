package game

import (
	"slices"
	"testing"

	"gloomcast/internal/picture"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/scene"
)

func TestANewGameTakesTheDemosSceneAndNothingThatTheBotDid(t *testing.T) {
	p := launch(t, Config{})
	p.stages.Finish()
	p.frame()
	demo := p.demo.Demo
	for demo.World.Outcome == sim.Playing {
		demo.Match.Step()
	}
	p.press("Enter")
	taken := p.stages.Current
	if taken.Scene != demo.Scene || taken.World.Options.Invulnerable {
		t.Fatalf("the scene is another, or the options are the demo's: %+v", taken.World.Options)
	}
	view := func(st *stage.Stage) []picture.Color {
		frame := picture.New(320, 180)
		st.Scene.Draw(frame, scene.View{Between: 1})
		return frame.Pix
	}
	taken.Scene.BakeAll()
	seen := view(taken)
	fresh := p.stages.New(taken.Run, sim.New(taken.World.Level, taken.World.Options))
	if fresh.Scene.BakeAll(); taken.World.Hash() != fresh.World.Hash() || !slices.Equal(seen, view(fresh)) {
		t.Error("it differs from a level that nobody has played")
	}
}
