package play

import (
	"slices"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/match"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/party"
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
	// Poised holds the world still until the player acts, when a game that was saved in a fight has been loaded, and
	// at the start of a challenge.
	Poised bool

	ui       *screen.Kit
	settings *settings.Live
	painter  *stage.Painter
	stages   *stage.Loader
	stage    *stage.Stage
	party    *party.Party

	pilots []pilot // in the order of the stage's panes
	bots   [sim.MaxSeats]match.Source
	people sim.Seats // as the bots know them
	news   hud.Cue   // of the line to a room

	pause, showMap, showPhoto, quickSave, restart, end func()
}

func (d *Director) showPlay() {
	st := d.Stages.Current
	fighting := st.World.Tick > 0 && slices.ContainsFunc(st.World.Enemies, func(e sim.Enemy) bool { return e.Awake() && e.Sees })
	d.startWatch(st)
	s := &Screen{
		Poised: (fighting || st.Race.Friendly) && !st.Together(),
		ui:     d.UI, settings: d.Settings, painter: d.Painter, stages: d.Stages, stage: st, party: d.Party,
		pause: d.showPause, showMap: d.showMap, showPhoto: d.showPhoto, quickSave: d.Progress.Journal.QuickSave,
		restart: d.Restart, end: d.ShowEnd,
	}
	st.Play(d.UI.Mixer, d.UI.Notice.Speech, slices.Repeat([]match.Source{s.cmd}, len(st.World.Players))...)
	if d.UI.Show(s); st.Together() {
		st.Match.Step() // only a tick empties the spare seats, which must never be seen taken
		if fighting {   // several cannot be poised at once
			s.pause()
		}
	}
	if frame := d.UI.Display.Frame; d.UI.Input.Last == input.Touch && frame.H > frame.W && !d.toldToTurn {
		d.toldToTurn = true
		d.UI.Notice.Tell("Turn the screen sideways to see more")
	}
}

// Traits implements [screen.Screen].
func (s *Screen) Traits() screen.Traits { return screen.Traits{Name: "playing", Lock: true} }

// Refresh implements [screen.Screen].
func (s *Screen) Refresh() {
	s.takeSeats()
	s.resume()
}

// resume has the sound, the touch controls and the prompts take up where a menu left them.
func (s *Screen) resume() {
	s.ui.Mixer.SetPaused(false)
	s.Pad.Release()
	if desk := s.pilotAt(input.Desk); desk != nil {
		desk.hands.SetThumbs(input.Thumbs{}, input.Swing{})
		s.arrangePad(desk)
	}
	for _, pane := range s.stage.Panes {
		pane.HUD.Relabel()
	}
}

// Handle implements [screen.Screen].
func (s *Screen) Handle(in input.Intent) {
	by := s.pilotAt(in.Port)
	switch p := in.Pointer; {
	case by == nil:
		s.greet(in)
		return
	case p.Finger:
		var swing input.Swing
		in.Pressed, swing = s.Pad.Handle(p)
		by.hands.Tap(in.Pressed)
		by.hands.SetThumbs(s.Pad.Thumbs(), swing.Times(s.touchSpeed(by)))
	case p.Phase == input.Landed || in.Control == input.MouseRight:
		s.ui.LockPointer() // it was refused, or never asked for
	case s.stage.Together() && in.Pressed.Has(input.Forward) && in.Control.IsKey():
		s.ui.LockPointer() // a pad resumed the game
	}
	s.command(by, in.Pressed)
}

func (s *Screen) touchSpeed(p *pilot) float64 {
	speed := settings.Share(s.settings.TouchSpeed)
	if s.stage.Together() {
		speed *= settings.Share(s.settings.Player(p.pane.Seat).LookSpeed)
	}
	return speed
}

// command does what an action asks of the game. Those that are for the rules reach them in the next tick.
func (s *Screen) command(by *pilot, pressed input.Actions) {
	switch {
	case pressed.Has(input.Pause):
		s.pause()
	case pressed.Has(input.Automap) && s.stage.Together():
		by.pane.ShowMap = !by.pane.ShowMap
	case pressed.Has(input.Automap):
		s.showMap()
	case pressed.Has(input.Photo):
		s.showPhoto()
	case pressed.Has(input.QuickSave) && s.stage.Run.Rules().Trial:
		s.ui.Notice.Tell(saves.NotSaved)
	case pressed.Has(input.QuickSave) && !s.stage.Kept():
		s.ui.Notice.Tell(saves.MatchNotSaved)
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
	if s.restartHeld() >= 1 {
		s.restart()
		return
	}
	if s.padLost() {
		s.pause()
		return
	}
	s.ui.Display.Govern(dt, s.painter.Profile.Work)
	dt = dt * time.Duration(s.settings.GameSpeed) / 100
	if s.settings.GameSpeed < 100 && !s.Poised {
		s.stage.Race.Assisted = true
	}
	for i := range s.pilots {
		s.pilots[i].steer(dt)
	}
	if s.stage.Advance(dt) == match.Over {
		s.end()
		return
	}
	for i := range s.pilots {
		s.pilots[i].followGaze()
	}
}

// restartHeld is 0 in a game together, which no one player's slip should restart.
func (s *Screen) restartHeld() float64 {
	if s.stage.Together() {
		return 0
	}
	return s.ui.Input.RestartHeld()
}

// Facing implements [screen.Viewer].
func (s *Screen) Facing() (fixed.Turn, fixed.Length) {
	return s.stage.Turn, s.stage.World.Player(s.stage.Seat).Pitch + s.stage.Pitch
}

// cmd is the source of a lone player's commands.
func (s *Screen) cmd(*sim.World) (c sim.Cmd, ready bool) {
	c = s.ui.Input.Cmd()
	if s.Poised = s.Poised && c == (sim.Cmd{Turn: c.Turn, Pitch: c.Pitch, Run: c.Run}); s.Poised {
		s.ui.Input.Face(c.Turn, c.Pitch) // it stays pending, so the player can look about before going on
	}
	return c, !s.Poised
}

// Interrupt pauses.
func (s *Screen) Interrupt() { s.pause() }

// Draw implements [screen.Screen].
func (s *Screen) Draw(c *gfx.Canvas) {
	for i := range s.pilots {
		p := &s.pilots[i]
		p.pane.Around = hud.Surroundings{Cue: s.cue(p)}
	}
	desk := s.pilotAt(input.Desk)
	if desk == nil || desk.hands.Last != input.Touch {
		s.painter.DrawPanes(c, s.stage)
		return
	}
	origin, scale := s.arrangePad(desk)
	desk.pane.Around.Clear, desk.pane.Around.Corner = s.Pad.Clear().Sub(origin), s.Pad.Corner().Sub(origin)
	s.painter.DrawPanes(c, s.stage)
	_, usable := s.stage.World.Usable(desk.pane.Seat)
	defer c.Rescale(c.Rescale(scale))
	s.Pad.Draw(c, usable)
}

// cue returns what the screen is waiting for, if anything.
func (s *Screen) cue(p *pilot) hud.Cue {
	const noticed = 0.25 // a shorter press is a tap
	switch held := s.restartHeld(); {
	case s.news.Text != "":
		return s.news
	case p.lost:
		return hud.Cue{Text: "Plug the pad in, and press a button", Color: gfx.Gold}
	case held > noticed:
		return hud.Cue{Text: "Hold to restart", Held: held}
	case s.Poised && s.stage.World.Tick == 0:
		return hud.Cue{Text: s.stage.Race.Call, Color: gfx.Gold, Still: true}
	case s.Poised:
		return hud.Cue{Text: "Move or fire to go on", Color: gfx.Gold, Still: true}
	}
	return hud.Cue{}
}

// Speech implements [screen.Screen].
func (s *Screen) Speech() string {
	if st := s.stage; s.Poised && st.World.Tick == 0 {
		return st.World.Level.Name + ". " + st.Race.Call
	}
	return s.stage.World.Level.Name
}
