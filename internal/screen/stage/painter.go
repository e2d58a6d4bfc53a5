package stage

import (
	"image"
	"math"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/ui/profiler"
	"gloomcast/internal/view/scene"
)

// A Painter draws stages as the settings ask.
type Painter struct {
	Settings *settings.Live
	Display  *screen.Display
	Canvas   *gfx.Canvas
	Notice   *screen.Notice
	Profile  *profiler.Stopwatch
	Threads  int

	Now      time.Duration // the time of the frame being drawn
	Exposing bool          // it is a photograph, so nothing is drawn over the world

	worldRows picture.Image // the rows of the frame that the world fills in play
	sheet     sheet
}

// View returns how the player has asked to see a stage.
func (p *Painter) View(st *Stage) scene.View {
	s := p.Settings
	v := scene.View{
		Between: st.Between, Turn: st.Turn, Pitch: st.Pitch,
		FOV: float64(s.FOV), Brightness: 2*settings.Share(s.Brightness) - 1,
		Flashes: settings.Share(s.Flashes), Shake: settings.Share(s.Shake), Bob: settings.Share(s.Bob), Threads: p.Threads,
		Bloodless: !s.Gore, Hurried: !p.Exposing, Eye: st.Eye, Roaming: st.Eye != nil, HideWeapon: st.Eye != nil,
	}
	if v.Ghost = st.ghostFigure(); v.Roaming { // it feels nothing of what the player does
		v.Flashes, v.Shake, v.Bob = 0, 0, 0
	}
	return v
}

// viewOf is [Painter.View] for a pane that fills an area.
func (p *Painter) viewOf(st *Stage, pane *Pane, area image.Rectangle) scene.View {
	v := p.View(st)
	if v.Turn, v.Pitch = pane.Turn, pane.Pitch; len(st.Panes) > 1 {
		if v.FOV, v.Share = widened(v.FOV, area.Size()), scene.Further; pane == st.Pane {
			v.Share = scene.First
		}
	}
	return v
}

// DrawWorld draws a stage's scene, and counts the time as the world's.
func (p *Painter) DrawWorld(st *Stage, dst *picture.Image, v scene.View) {
	p.Profile.Lap(profiler.HUD)
	switch {
	case p.Canvas.Transcribing():
	case st.Scene != nil && p.Exposing:
		st.Scene.Draw(dst, v)
	case st.Scene != nil:
		p.Display.DrawScene(st.Scene, dst, v)
	case st.still.W == dst.W && st.still.H == dst.H:
		copy(dst.Pix, st.still.Pix)
	default:
		p.Canvas.Cover(st.still)
	}
	p.Profile.Lap(profiler.World)
}

// Freeze keeps only a picture of a stage that is over, so that its art makes way for the next level's.
func (p *Painter) Freeze(st *Stage, v scene.View) {
	st.still = picture.New(p.Display.Frame.W, p.Display.Frame.H)
	st.Scene.Draw(st.still, v)
	st.Scene = nil
}

// GloomFoot is the colour at the foot of the gloom.
var GloomFoot = picture.Hex(0x2a120a)

// DrawGloom draws a dark with embers rising through it, which needs nothing baked.
func (p *Painter) DrawGloom(c *gfx.Canvas) {
	const embers = 70
	all := c.Bounds()
	c.Gradient(all, gfx.Ink, GloomFoot)
	seconds := p.Now.Seconds() * settings.Share(p.Settings.Bob)
	for i := range embers {
		// Multiples of irrational numbers scatter evenly, and need no state.
		n := float64(i)
		_, across := math.Modf(n * math.Phi)
		_, speed := math.Modf(n * math.Sqrt2)
		_, height := math.Modf(n*math.E + seconds*(0.04+0.08*speed))
		x := (across + 0.015*math.Sin(n+9*height)) * float64(all.Dx())
		size := 1 + int(speed*float64(c.Scale))
		c.Fill(gfx.Box(int(x), int((1-height)*float64(all.Dy())), size, size), gfx.Fade(gfx.Ember, uint8(230*(1-height))))
	}
}

// DrawDimmed draws a stage to lie behind a menu, or the gloom until it is baked.
func (p *Painter) DrawDimmed(c *gfx.Canvas, st *Stage) {
	if !st.Ready() {
		p.DrawGloom(c)
		return
	}
	if len(st.Panes) > 1 && st.Scene != nil {
		p.drawSplit(c, st, (*Painter).drawBare)
	} else {
		p.drawBare(c, st, st.Pane, c.Bounds())
	}
	c.Dim(c.Bounds(), 96)
}
