// Package game owns the stack of screens and the clock, and is all that a host sees.
//
// A host makes a [Game], and calls it from one thread: [Game.Resize] before the first frame and whenever the window
// changes, [Game.Handle] for each input event, [Game.Frame] for each refresh of the display and [Game.Mix] as its
// sound runs low. After each Handle and Frame it carries out [Game.Requests], so that those which need a gesture are
// made during one.
//
// The screens are under package screen, and know nothing of this one. parts.go joins them up.
package game

import (
	"cmp"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/gfx/crt"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sound"
	"gloomcast/internal/ui/profiler"
	"gloomcast/internal/view/hud"
	"gloomcast/internal/view/scene"
)

// A Game is the whole program, apart from its host.
type Game struct {
	config   Config
	clock    clock
	stack    *screen.Stack
	requests request.Queue

	input   *input.Devices
	canvas  *gfx.Canvas
	mixer   *sound.Mixer
	display screen.Display
	crt     crt.Filter
	profile profiler.Stopwatch
	notice  screen.Notice
	speech  screen.Speech

	parts

	linkedRace int64 // the run of the challenge that is in the page's address, or 0
	shown      bool  // the first frame has been drawn
	refused    bool  // the lock has been refused before, and the player told what to do
}

// New returns a game that shows its title.
func New(c Config) *Game {
	return newGame(c, scene.NewArt(), new(hud.Faces), sound.NewMixer(cmp.Or(c.SampleRate, 48000)))
}

func newGame(c Config, art *scene.Art, faces *hud.Faces, mixer *sound.Mixer) *Game {
	if c.Clock == nil {
		c.Clock = time.Now
	}
	g := &Game{config: c, canvas: gfx.New(), mixer: mixer, input: input.New(input.DefaultBindings(c.Desktop), input.Tuning{})}
	g.stack = screen.NewStack(g.input, &g.requests, &g.speech)
	g.canvas.Blend, g.profile.Clock, g.notice.Speech = raycast.Blend, c.Clock, &g.speech
	if c.Touch {
		g.input.Last = input.Touch
	}
	joinServices(g, art, faces)
	joinScreens(g)
	g.settings.Adopt(g.progress.Recall(g.settings.Defaults()))
	g.Resize(Window{})
	g.lobby.ShowTitle()
	return g
}

// Frame advances the game to now, which is any steady clock, and draws it. The host shows each pixel as a square of
// scale device pixels, from the window's top left; the last row and column may be cut. The image is valid until the
// next call, and its size may differ from one call to the next.
func (g *Game) Frame(now time.Duration) (frame *picture.Image, scale int) {
	dt := g.clock.advance(now)
	g.painter.Now = now
	g.profile.Begin(stall)
	g.dispatch(input.Intent{Pressed: g.input.Advance(dt)})
	g.bake(dt)
	g.profile.Lap(profiler.Bake)
	g.stack.Top().Update(dt)
	g.together.Update(now) // after the players have steered
	g.director.Follow(dt)
	forgetLinkedRace(g)
	g.notice.Left -= dt
	g.progress.Journal.Update()
	g.settings.KeepWhenDue(dt)
	g.editor.KeepWhenDue(dt)
	g.profile.Lap(profiler.Rules)
	g.paint()
	g.profile.Lap(profiler.HUD)
	return g.display.Frame, g.display.Scale
}

// paint draws the top screen, and then what shows over every screen.
func (g *Game) paint() {
	frame := g.display.Frame
	g.canvas.Begin(frame, g.display.TextScale(g.settings.TextSize))
	g.stack.Top().Draw(g.canvas)
	if !g.painter.Exposing {
		g.drawBaking(g.canvas)
		g.notice.Draw(g.canvas, g.stack.Top().Traits(), g.display.Safe)
	}
	if g.settings.CRT {
		g.crt.Apply(frame)
	}
	if g.settings.Profiler && !g.painter.Exposing {
		g.canvas.Scale = gfx.Scale(frame.W, frame.H, 100) // with large text it would hide the game
		g.profile.Draw(g.canvas, g.display.Safe)
	}
	g.painter.Exposing = false
}

// Mix fills samples with the next sound, left and right in turn.
func (g *Game) Mix(samples []float32) {
	start := g.config.Clock()
	g.mixer.Mix(samples)
	g.profile.Spent[profiler.Sound] += g.config.Clock().Sub(start)
}

// bake prepares what is needed next, in any frame but the first, which has a title to show.
func (g *Game) bake(dt time.Duration) {
	if !g.shown {
		g.shown = true
		return
	}
	budget := stage.BehindBudget
	if g.stack.Top().Traits().Waiting {
		budget = stage.WaitingBudget
	}
	if idle := g.stages.Prepare(budget); idle {
		g.stages.Refine(dt, g.profile.Work)
	}
}

// drawBaking shows the baking that goes on behind a screen, as a thin line along its foot.
func (g *Game) drawBaking(c *gfx.Canvas) {
	if !g.stack.Top().Traits().Waiting && !g.stages.Baked.Done() {
		area := g.display.Safe
		c.Bar(gfx.Box(area.Min.X, area.Max.Y-3*c.Scale, area.Dx(), 3*c.Scale), g.stages.Baked.Fraction(), gfx.Ember)
	}
}

// updateBackdrop plays the demo, if it is what lies behind the menus.
func (g *Game) updateBackdrop(dt time.Duration) {
	if g.stages.Seen() == nil && !g.editor.Showing() {
		g.demo.Update(dt)
	}
}

// drawBackdrop draws what lies behind a menu.
func (g *Game) drawBackdrop(c *gfx.Canvas) {
	switch {
	case g.editor.Showing() && g.viewer.Stage() == nil:
		g.editor.Screen.Draw(c)
		c.Dim(c.Bounds(), 120)
	case g.stages.Seen() == nil:
		g.demo.Draw(c)
	default:
		g.painter.DrawDimmed(c, g.stages.Seen())
	}
}
