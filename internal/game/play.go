package game

import (
	"math"
	"slices"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/touchpad"
	"gloomcast/internal/view/hud"
	"gloomcast/internal/view/soundscape"
)

// A playScreen is the level itself.
type playScreen struct {
	plain
	pad touchpad.Pad
	// poised holds the world still until the player acts, when a game that was saved in a fight has been loaded.
	poised bool
}

// play starts the clock on the stage, which must be baked.
func (g *Game) play() {
	g.stage.sounds = soundscape.New(g.mixer, g.stage.world, 0)
	g.clock.owed = 0
	if g.stage.run.Mode == trialByBot {
		g.showBot()
		return
	}
	w := g.stage.world
	fighting := w.Tick > 0 && slices.ContainsFunc(w.Enemies, func(e sim.Enemy) bool { return e.Awake() && e.Sees })
	g.show(&playScreen{plain: plain{g}, poised: fighting})
	if frame := g.display.frame; g.input.Last == input.Touch && frame.H > frame.W && !g.toldToTurn {
		g.toldToTurn = true
		g.Notify("Turn the screen sideways to see more")
	}
}

func (s *playScreen) traits() traits { return traits{name: "playing", lock: true} }

func (s *playScreen) refresh() {
	s.mixer.SetPaused(false)
	s.pad.Release()
	s.input.SetThumbs(input.Thumbs{}, 0)
	s.arrangePad()
	s.stage.hud.Relabel()
}

func (s *playScreen) arrangePad() {
	d := &s.display
	gauges := d.safe.Max.Y - hud.GaugesTop(hudStyle(s.settings.HUD), d.textScale(s.settings.TextSize), d.safe)
	s.pad.Arrange(touchpad.Layout{Area: d.safe, Gauges: gauges, Unit: d.unit, LeftHanded: s.settings.LeftHanded})
}

func (s *playScreen) handle(in input.Intent) {
	switch p := in.Pointer; {
	case p.Finger:
		var turn input.Degrees
		in.Pressed, turn = s.pad.Handle(p)
		s.input.Tap(in.Pressed)
		s.input.SetThumbs(s.pad.Thumbs(), turn*input.Degrees(share(s.settings.TouchSpeed)))
	case p.Phase == input.Landed || in.Control == input.MouseRight:
		s.lockPointer() // it was refused, or never asked for
	}
	s.command(in.Pressed)
}

// command does what an action asks of the game. Those that are for the rules reach them in the next tick.
func (s *playScreen) command(pressed input.Actions) {
	switch {
	case pressed.Has(input.Pause):
		s.showPause()
	case pressed.Has(input.Automap):
		s.showAutomap()
	case pressed.Has(input.Photo):
		s.showPhoto()
	case pressed.Has(input.QuickSave) && !s.onTrial():
		s.storage.journal.QuickSave()
	case pressed.Has(input.HUD):
		s.toggleHUD()
	case pressed.Has(input.Minimap):
		s.toggle("Minimap", &s.settings.Minimap)
	case pressed.Has(input.Trail):
		s.toggle("Show the way", &s.settings.Trail)
	}
}

func (g *Game) flip(setting *bool) {
	*setting = !*setting
	g.settingsChanged()
}

// toggle flips a setting and says so, because its key is easily pressed by mistake.
func (s *playScreen) toggle(name string, setting *bool) {
	if s.flip(setting); *setting {
		s.Notify(name + ": on")
	} else {
		s.Notify(name + ": off")
	}
}

func (s *playScreen) toggleHUD() {
	if s.bare = !s.bare; s.bare {
		s.Notify("HUD hidden. " + s.input.Prompt(input.HUD) + " shows it")
	} else {
		s.Notify("HUD shown")
	}
}

func (s *playScreen) update(dt time.Duration) {
	st := s.stage
	if s.input.RestartHeld() >= 1 {
		s.restart()
		return
	}
	s.display.govern(dt, s.profile.work)
	dt = dt * time.Duration(s.settings.GameSpeed) / 100
	s.input.Steer(dt, s.aim())
	for range s.clock.ticks(dt) {
		c := s.input.Cmd()
		if s.poised = s.poised && c == (sim.Cmd{Turn: c.Turn, Run: c.Run}); s.poised {
			return
		}
		s.step(c)
		if st.world.Outcome != sim.Playing {
			s.showEnd()
			return
		}
	}
	st.between, st.turn = s.clock.between(), s.input.PendingTurn()
}

// aim returns the visible enemy that is nearest to the crosshair, if aim assist wants one.
func (s *playScreen) aim() (a input.Aim) {
	const reach = 14 * fixed.One
	if !s.settings.AimAssist || s.input.Last == input.Keyboard {
		return a
	}
	w := s.stage.world
	eye, facing := w.Player(0).Pos, w.Player(0).Angle.Add(s.input.PendingTurn())
	nearest := float64(input.AssistCone)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if !e.Alive() || !e.Pos.Within(reach, eye) {
			continue
		}
		off := facing.To(e.Pos.Sub(eye).Angle()).Radians() * 180 / math.Pi
		if math.Abs(off) < nearest && w.Sees(eye, e.Pos) {
			nearest, a = math.Abs(off), input.Aim{Found: true, Off: input.Degrees(off)}
		}
	}
	return a
}

func (s *playScreen) draw(c *gfx.Canvas) {
	if s.input.Last != input.Touch {
		s.drawStage(c, hud.Surroundings{Cue: s.cue()})
		return
	}
	s.arrangePad()
	s.drawStage(c, hud.Surroundings{Cue: s.cue(), Clear: s.pad.Clear(), Corner: s.pad.Corner()})
	_, usable := s.stage.world.Usable(0)
	s.pad.Draw(c, usable)
}

// cue returns what the screen is waiting for, if anything.
func (s *playScreen) cue() hud.Cue {
	const noticed = 0.25 // a shorter press is a tap
	switch held := s.input.RestartHeld(); {
	case held > noticed:
		return hud.Cue{Text: "Hold to restart", Held: held}
	case s.poised:
		return hud.Cue{Text: "Move or fire to go on", Color: gfx.Gold, Still: true}
	}
	return hud.Cue{}
}

func (s *playScreen) speech() string { return s.stage.world.Level.Name }
