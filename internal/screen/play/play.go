package play

import (
	"math"
	"slices"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/match"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/touchpad"
	"gloomcast/internal/view/hud"
)

// A Screen is the level itself.
type Screen struct {
	Pad touchpad.Pad
	// Poised holds the world still until the player acts, when a game that was saved in a fight has been loaded.
	Poised bool

	ui       *screen.Kit
	settings *settings.Live
	painter  *stage.Painter
	stage    *stage.Stage

	pause, showMap, showPhoto, quickSave, restart, end func()
}

func (d *Director) showPlay() {
	st := d.Stages.Current
	s := &Screen{
		Poised: st.World.Tick > 0 && slices.ContainsFunc(st.World.Enemies, func(e sim.Enemy) bool { return e.Awake() && e.Sees }),
		ui:     d.UI, settings: d.Settings, painter: d.Painter, stage: st,
		pause: d.showPause, showMap: d.showMap, showPhoto: d.showPhoto, quickSave: d.Progress.Journal.QuickSave,
		restart: d.Restart, end: d.ShowEnd,
	}
	st.Play(d.UI.Mixer, d.UI.Notice.Speech, s.cmd)
	d.UI.Show(s)
	if frame := d.UI.Display.Frame; d.UI.Input.Last == input.Touch && frame.H > frame.W && !d.toldToTurn {
		d.toldToTurn = true
		d.UI.Notice.Tell("Turn the screen sideways to see more")
	}
}

// Traits implements [screen.Screen].
func (s *Screen) Traits() screen.Traits { return screen.Traits{Name: "playing", Lock: true} }

// Refresh implements [screen.Screen].
func (s *Screen) Refresh() {
	s.ui.Mixer.SetPaused(false)
	s.Pad.Release()
	s.ui.Input.SetThumbs(input.Thumbs{}, input.Swing{})
	s.arrangePad()
	s.stage.HUD.Relabel()
}

func (s *Screen) arrangePad() {
	d := s.ui.Display
	gauges := d.Safe.Max.Y - hud.GaugesTop(stage.HUDStyle(s.settings.HUD), d.TextScale(s.settings.TextSize), d.Safe)
	s.Pad.Arrange(touchpad.Layout{
		Area: d.Safe, Gauges: gauges, Unit: d.Unit, LeftHanded: s.settings.LeftHanded, Together: len(s.stage.World.Players) > 1,
	})
}

// Handle implements [screen.Screen].
func (s *Screen) Handle(in input.Intent) {
	switch p := in.Pointer; {
	case p.Finger:
		var swing input.Swing
		in.Pressed, swing = s.Pad.Handle(p)
		s.ui.Input.Tap(in.Pressed)
		s.ui.Input.SetThumbs(s.Pad.Thumbs(), swing.Times(settings.Share(s.settings.TouchSpeed)))
	case p.Phase == input.Landed || in.Control == input.MouseRight:
		s.ui.LockPointer() // it was refused, or never asked for
	}
	s.command(in.Pressed)
}

// command does what an action asks of the game. Those that are for the rules reach them in the next tick.
func (s *Screen) command(pressed input.Actions) {
	switch {
	case pressed.Has(input.Pause):
		s.pause()
	case pressed.Has(input.Automap):
		s.showMap()
	case pressed.Has(input.Photo):
		s.showPhoto()
	case pressed.Has(input.QuickSave) && s.stage.Run.Rules().Trial:
		s.ui.Notice.Tell(saves.NotSaved)
	case pressed.Has(input.QuickSave):
		s.quickSave()
	case pressed.Has(input.HUD):
		s.toggleHUD()
	case pressed.Has(input.Minimap):
		s.toggle("Minimap", &s.settings.Minimap)
	case pressed.Has(input.Trail):
		s.toggle("Show the way", &s.settings.Trail)
	}
}

// toggle flips a setting and says so, because its key is easily pressed by mistake.
func (s *Screen) toggle(name string, setting *bool) {
	if s.settings.Flip(setting); *setting {
		s.ui.Notice.Tell(name + ": on")
	} else {
		s.ui.Notice.Tell(name + ": off")
	}
}

func (s *Screen) toggleHUD() {
	if s.settings.HideHUD = !s.settings.HideHUD; s.settings.HideHUD {
		s.ui.Notice.Tell("HUD hidden. " + s.ui.Input.Prompt(input.HUD) + " shows it")
	} else {
		s.ui.Notice.Tell("HUD shown")
	}
}

// Update implements [screen.Screen].
func (s *Screen) Update(dt time.Duration) {
	if s.ui.Input.RestartHeld() >= 1 {
		s.restart()
		return
	}
	s.ui.Display.Govern(dt, s.painter.Profile.Work)
	dt = dt * time.Duration(s.settings.GameSpeed) / 100
	s.ui.Input.Steer(dt, s.aim())
	s.ui.Input.LevelOut(dt)
	if s.stage.Advance(dt) == match.Over {
		s.end()
		return
	}
	s.followGaze()
}

// Facing implements [screen.Viewer].
func (s *Screen) Facing() (fixed.Turn, fixed.Length) {
	return s.stage.Turn, s.stage.World.Player(0).Pitch + s.stage.Pitch
}

// followGaze has the picture show the looking that no tick has taken yet.
func (s *Screen) followGaze() {
	s.stage.Turn, s.stage.Pitch = s.ui.Input.PendingTurn(), s.ui.Input.Pitch()-s.stage.World.Player(0).Pitch
}

// cmd is the source of the player's commands.
func (s *Screen) cmd(*sim.World) (c sim.Cmd, ready bool) {
	c = s.ui.Input.Cmd()
	if s.Poised = s.Poised && c == (sim.Cmd{Turn: c.Turn, Pitch: c.Pitch, Run: c.Run}); s.Poised {
		s.ui.Input.Face(c.Turn, c.Pitch) // it stays pending, so the player can look about before going on
	}
	return c, !s.Poised
}

// Interrupt pauses.
func (s *Screen) Interrupt() { s.pause() }

// aim returns the visible enemy that is nearest to the crosshair, if aim assist wants one.
func (s *Screen) aim() (a input.Aim) {
	const reach = 14 * fixed.One
	if !s.settings.AimAssist || s.ui.Input.Last == input.Keyboard {
		return a
	}
	w := s.stage.World
	eye, facing := w.Player(0).Eye(), w.Player(0).Angle.Add(s.ui.Input.PendingTurn())
	nearest := float64(input.AssistCone)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if !e.Alive() || !e.Pos.Within(reach, eye.Vec) {
			continue
		}
		off := facing.To(e.Pos.Sub(eye.Vec).Angle()).Radians() * 180 / math.Pi
		if math.Abs(off) < nearest && w.Clear(eye, e.Eye()) {
			nearest, a = math.Abs(off), input.Aim{Found: true, Off: input.Degrees(off)}
		}
	}
	return a
}

// Draw implements [screen.Screen].
func (s *Screen) Draw(c *gfx.Canvas) {
	if s.ui.Input.Last != input.Touch {
		s.painter.Draw(c, s.stage, hud.Surroundings{Cue: s.cue()})
		return
	}
	s.arrangePad()
	s.painter.Draw(c, s.stage, hud.Surroundings{Cue: s.cue(), Clear: s.Pad.Clear(), Corner: s.Pad.Corner()})
	_, usable := s.stage.World.Usable(0)
	s.Pad.Draw(c, usable)
}

// cue returns what the screen is waiting for, if anything.
func (s *Screen) cue() hud.Cue {
	const noticed = 0.25 // a shorter press is a tap
	switch held := s.ui.Input.RestartHeld(); {
	case held > noticed:
		return hud.Cue{Text: "Hold to restart", Held: held}
	case s.Poised:
		return hud.Cue{Text: "Move or fire to go on", Color: gfx.Gold, Still: true}
	}
	return hud.Cue{}
}

// Speech implements [screen.Screen].
func (s *Screen) Speech() string { return s.stage.World.Level.Name }
