package game

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/guide"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/profiler"
	"gloomcast/internal/view/automap"
	"gloomcast/internal/view/hud"
	"gloomcast/internal/view/scene"
	"gloomcast/internal/view/soundscape"
)

// A stage is a level being played, with all that shows it.
type stage struct {
	run    save.Run
	world  *sim.World
	scene  *scene.Scene      // nil once it is frozen
	still  *picture.Image    // its last view, from then on
	sounds *soundscape.Scape // from when play begins
	chart  *automap.Chart
	guide  *guide.Guide
	hud    *hud.HUD

	// Of the frame being drawn.
	options   hud.Options
	crowFlies guide.Objective

	baked   progress
	savedAt sim.Ticks // the tick at which the world was last the same as a save

	// Where the picture is, beyond the last tick. They hold still while the world does.
	between float64
	turn    fixed.Turn
}

func (g *Game) newStage(r save.Run, w *sim.World) *stage {
	return &stage{
		run: r, world: w, scene: scene.New(g.art, w, 0), chart: automap.New(w, 0), guide: guide.New(w),
		hud: hud.New(w, 0, g.faces, g.prompt), baked: progress{total: 1}, savedAt: w.Tick,
	}
}

func (st *stage) ready() bool { return st.baked.done() }

// step advances the stage one tick.
func (g *Game) step(c sim.Cmd) {
	st := g.stage
	events := st.world.Step(c)
	st.scene.Observe(events)
	st.sounds.Observe(events)
	st.chart.Look()
	st.hud.Observe(events)
	g.announce()
}

// view returns how the player has asked to see a stage.
func (g *Game) view(st *stage) scene.View {
	s := &g.settings
	return scene.View{
		Between: st.between, Turn: st.turn, FOV: float64(s.FOV), Brightness: 2*share(s.Brightness) - 1,
		Flashes: share(s.Flashes), Shake: share(s.Shake), Bob: share(s.Bob), Threads: g.config.Threads,
	}
}

// drawWorld draws a stage's scene, and counts the time as the world's.
func (g *Game) drawWorld(st *stage, dst *picture.Image, v scene.View) {
	g.lap(profiler.HUD)
	switch {
	case g.canvas.Transcribing():
	case st.scene != nil && g.exposing:
		st.scene.Draw(dst, v)
	case st.scene != nil:
		g.display.drawScene(st.scene, dst, v)
	case st.still.W == dst.W && st.still.H == dst.H:
		copy(dst.Pix, st.still.Pix)
	default:
		g.canvas.Stretch(st.still, g.canvas.Bounds())
	}
	g.lap(profiler.World)
}

// freeze keeps only a picture of a stage that is over, so that its art makes way for the next level's.
func (g *Game) freeze(st *stage, v scene.View) {
	st.still = picture.New(g.display.frame.W, g.display.frame.H)
	st.scene.Draw(st.still, v)
	st.scene = nil
}
