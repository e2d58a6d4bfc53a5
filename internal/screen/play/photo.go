package play

import (
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/ui/menu"
)

// A photoScreen holds the world still, with no HUD or weapon. The camera turns, tips and zooms where the player stands.
type photoScreen struct {
	clock   func() time.Time
	ui      *screen.Kit
	painter *stage.Painter
	stages  *stage.Loader
	stage   *stage.Stage

	bar   menu.Bar
	turn  fixed.Turn // from where the player faces
	pitch fixed.Length
	fov   float64
	swipe input.Pointer // where the finger that turns the camera was last
}

func (d *Director) showPhoto() {
	d.UI.Mixer.SetPaused(true)
	st := d.Stages.Seen()
	d.UI.Push(&photoScreen{
		ui: d.UI, clock: d.Clock, painter: d.Painter, stages: d.Stages, stage: st,
		bar: menu.Bar{Loose: true}, turn: st.Turn, pitch: st.Slope() + st.Pitch, fov: float64(d.Settings.FOV),
	})
}

func (s *photoScreen) Traits() screen.Traits { return screen.Traits{Name: "photo"} }

func (s *photoScreen) Facing() (fixed.Turn, fixed.Length) { return s.turn, s.pitch }

func (s *photoScreen) Refresh() {
	s.bar.SetItems(
		s.ui.Keyed("Take", input.Confirm, s.take),
		s.ui.Keyed("Zoom in", input.ZoomIn, func() { s.zoom(-1) }),
		s.ui.Keyed("Zoom out", input.ZoomOut, func() { s.zoom(1) }),
		s.ui.Keyed("Back", input.Back, s.ui.Pop))
}

func (s *photoScreen) take() {
	s.stages.Finish()
	s.painter.Exposing = true
	s.ui.Host.Add(request.Request{Kind: request.SavePhoto, Name: screen.FileName(s.clock(), ".png")})
}

func (s *photoScreen) zoom(steps float64) {
	const step, narrowest, widest = 8, 30, 120
	s.fov = max(narrowest, min(widest, s.fov+step*steps))
}

func (s *photoScreen) Handle(in input.Intent) {
	switch pressed, p := in.Pressed, in.Pointer; {
	case pressed.Has(input.Back) || pressed.Has(input.Photo) || pressed.Has(input.Pause):
		s.ui.Answer(menu.Closed)
		s.ui.Pop()
	case pressed.Has(input.Confirm):
		s.ui.Answer(menu.Done)
		s.take()
	case pressed.Has(input.ZoomIn):
		s.zoom(-1)
	case pressed.Has(input.ZoomOut):
		s.zoom(1)
	case in.Scroll != 0:
		s.zoom(in.Scroll)
	case p.Finger:
		if p.Phase == input.Moved && p.ID == s.swipe.ID {
			swing := input.Swing{Turn: input.Degrees(p.X - s.swipe.X), Tilt: input.Degrees(s.swipe.Y - p.Y)}
			s.ui.Input.SetThumbs(input.Thumbs{}, swing.Times(s.fov/float64(s.ui.Display.Frame.W)))
		}
		s.swipe = p
		fallthrough
	default:
		s.ui.Answer(s.bar.Handle(in))
	}
}

func (s *photoScreen) Update(dt time.Duration) {
	s.ui.Input.Steer(dt/2, input.Aim{})
	s.turn, s.pitch = s.ui.Input.PendingTurn(), s.ui.Input.Pitch()
}

func (s *photoScreen) Draw(c *gfx.Canvas) {
	v := s.painter.View(s.stage)
	v.Turn, v.Pitch, v.FOV, v.HideWeapon = s.turn, s.pitch-s.stage.Slope(), s.fov, true
	s.painter.DrawWorld(s.stage, c.Target(), v)
	if !s.painter.Exposing {
		c.Corners(s.ui.Display.Safe.Inset(6*c.Scale), 14*c.Scale, c.Scale, gfx.Fade(gfx.Bone, 170))
		s.bar.Draw(c, s.ui.Room())
	}
}

func (s *photoScreen) Speech() string { return "Photo mode. " + s.bar.Speech() }
