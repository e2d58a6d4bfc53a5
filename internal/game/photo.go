package game

import (
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// A photoScreen holds the world still, with no HUD or weapon. The camera turns and zooms where the player stands.
type photoScreen struct {
	plain
	bar   menu.Bar
	eye   sim.Body
	fov   float64
	swipe input.Pointer // where the finger that turns the camera was last
}

func (g *Game) showPhoto() {
	g.mixer.SetPaused(true)
	g.push(&photoScreen{
		plain: plain{g}, bar: menu.Bar{Loose: true}, eye: g.stage.world.Player(0).Body, fov: float64(g.settings.FOV),
	})
}

func (s *photoScreen) traits() traits { return traits{name: "photo"} }

func (s *photoScreen) refresh() {
	s.bar.SetItems(
		s.keyed("Take", input.Confirm, s.take),
		s.keyed("Zoom in", input.ZoomIn, func() { s.zoom(-1) }),
		s.keyed("Zoom out", input.ZoomOut, func() { s.zoom(1) }),
		s.keyed("Back", input.Back, s.pop))
}

func (s *photoScreen) take() {
	s.exposing = true
	s.request(Request{Kind: SavePhoto, Name: fileName(s.config.Clock(), ".png")})
}

func (s *photoScreen) zoom(steps float64) {
	const step, narrowest, widest = 8, 30, 120
	s.fov = max(narrowest, min(widest, s.fov+step*steps))
}

func (s *photoScreen) handle(in input.Intent) {
	switch pressed, p := in.Pressed, in.Pointer; {
	case pressed.Has(input.Back) || pressed.Has(input.Photo) || pressed.Has(input.Pause):
		s.answer(menu.Closed)
		s.pop()
	case pressed.Has(input.Confirm):
		s.answer(menu.Done)
		s.take()
	case pressed.Has(input.ZoomIn):
		s.zoom(-1)
	case pressed.Has(input.ZoomOut):
		s.zoom(1)
	case in.Scroll != 0:
		s.zoom(in.Scroll)
	case p.Finger:
		if p.Phase == input.Moved && p.ID == s.swipe.ID {
			s.input.SetThumbs(input.Thumbs{}, input.Degrees((p.X-s.swipe.X)*s.fov/float64(s.display.frame.W)))
		}
		s.swipe = p
		fallthrough
	default:
		s.answer(s.bar.Handle(in))
	}
}

func (s *photoScreen) update(dt time.Duration) {
	s.input.Steer(dt/2, input.Aim{})
	s.eye.Angle = s.eye.Angle.Add(s.input.Cmd().Turn)
}

func (s *photoScreen) draw(c *gfx.Canvas) {
	v := s.view(s.stage)
	v.Eye, v.Turn, v.FOV, v.HideWeapon = &s.eye, 0, s.fov, true
	s.drawWorld(s.stage, c.Target(), v)
	if !s.exposing {
		c.Corners(s.display.safe.Inset(6*c.Scale), 14*c.Scale, c.Scale, gfx.Fade(gfx.Bone, 170))
		s.bar.Draw(c, s.room())
	}
}

func (s *photoScreen) speech() string { return "Photo mode. " + s.bar.Speech() }
