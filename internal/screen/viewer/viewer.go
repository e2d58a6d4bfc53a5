// Package viewer owns the screen that shows a replay: its transport, its timeline, its free camera and its menu.
package viewer

import (
	"fmt"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/match"
	"gloomcast/internal/replay"
	"gloomcast/internal/run"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/music"
	"gloomcast/internal/view/hud"
)

// A Viewer opens replays.
type Viewer struct {
	UI      *screen.Kit
	Stages  *stage.Loader
	Painter *stage.Painter
	Clock   func() time.Time

	ShowPhoto func()
	// TakeOver plays on from a world that is the caller's to keep, in one of its seats.
	TakeOver func(w *sim.World, seat sim.Seat)
	// Race starts a part's level with its ghost, and Challenge offers that to a friend.
	Race, Challenge func(*replay.Part)
	// EndDemo lets the art of the title's level go.
	EndDemo func()
	// Online reports whether the player is in a room, which taking over would leave.
	Online func() bool

	screen *Screen // the last that was opened
}

// showing returns the viewer's screen, unless that has been left, or a level is about to take its place.
func (v *Viewer) showing() *Screen {
	if s := v.screen; s != nil && (s.over != v.Stages.Current || !v.UI.Holds(s)) {
		v.screen = nil
	}
	return v.screen
}

// Stage returns that of the replay being shown, or nil.
func (v *Viewer) Stage() *stage.Stage {
	if s := v.showing(); s != nil {
		return s.stage
	}
	return nil
}

// Replay returns the replay being shown, or nil.
func (v *Viewer) Replay() *replay.Replay {
	if s := v.showing(); s != nil {
		return s.replay
	}
	return nil
}

// Save hands the user a replay's file.
func (v *Viewer) Save(r *replay.Replay) {
	data, err := r.Encode()
	if err != nil {
		v.UI.Notice.Report(err, "Nothing was saved.")
		return
	}
	v.UI.Host.Add(request.Request{Kind: request.SaveFile, Name: screen.FileName(v.Clock(), replay.Suffix), Data: data})
}

// Watch shows a replay over the top screen, which comes back as it was.
func (v *Viewer) Watch(r *replay.Replay) {
	s := &Screen{Viewer: v, replay: r, speed: normalSpeed, over: v.Stages.Current}
	v.EndDemo()
	s.open(0)
	v.screen = s
	v.UI.Push(s)
}

// A Screen shows a replay, a part at a time.
type Screen struct {
	*Viewer
	replay *replay.Replay
	over   *stage.Stage // the level that was being played, if one was

	number   int // of the part
	stage    *stage.Stage
	playback *replay.Playback
	index    *replay.Index
	warned   bool // that the part has gone astray

	clock  match.Clock
	speed  int // in speeds
	paused bool
	sought sim.Ticks     // where a seek is going, or nowhere
	rested time.Duration // at the end of a part that another follows
	was    gaze          // of the player who is watched, a tick ago

	camera    camera
	transport transport
}

const nowhere sim.Ticks = -1

// A gaze is the way that somebody looks.
type gaze struct {
	angle fixed.Angle
	pitch fixed.Length
}

var speeds = [...]struct {
	quarters time.Duration
	label    string
}{{1, "0.25x"}, {2, "0.5x"}, {4, "1x"}, {8, "2x"}, {16, "4x"}, {32, "8x"}}

const normalSpeed = 2

func (s *Screen) part() *replay.Part { return s.replay.Parts[s.number] }

// open goes to the start of a part.
func (s *Screen) open(number int) {
	s.number = number
	p := s.part()
	s.playback, s.index = p.Play(), replay.NewIndex(p)
	s.stage = s.Stages.New(run.Run{Mode: run.TakenOver, Number: 1}, s.playback.World)
	s.stage.Names = p.Names
	s.paused, s.warned, s.sought, s.rested = false, false, nowhere, 0
	s.UI.Mixer.StopWorld()
}

// leave goes back to the screen beneath.
func (s *Screen) leave() {
	s.UI.Mixer.StopWorld()
	if s.UI.Mixer.SetPaused(false); s.Stages.Current == nil {
		s.UI.Mixer.SetTune(music.Title)
	}
	s.UI.Pop()
}

// ready reports whether the part is baked and has begun.
func (s *Screen) ready() bool { return s.stage.Sounds != nil }

// Traits implements [screen.Screen].
func (s *Screen) Traits() screen.Traits {
	if !s.ready() {
		return screen.Traits{Name: "loading", Waiting: true}
	}
	return screen.Traits{Name: "replay"}
}

// Refresh implements [screen.Screen].
func (s *Screen) Refresh() {
	s.camera.release(s.UI.Input)
	s.transport.held = none
	s.transport.hint = s.hint()
}

// Facing implements [screen.Viewer].
func (s *Screen) Facing() (fixed.Turn, fixed.Length) { return 0, s.camera.pitch }

// Interrupt pauses.
func (s *Screen) Interrupt() { s.paused = s.ready() }

// Update implements [screen.Screen].
func (s *Screen) Update(dt time.Duration) {
	if !s.ready() {
		if !s.stage.Ready() || !s.Stages.Baked.Done() {
			return
		}
		s.begin()
	}
	s.UI.Display.Govern(dt, s.Painter.Profile.Work)
	s.buildIndex()
	switch {
	case s.sought != nowhere:
		s.finishSeek()
	case s.paused || s.transport.held == timeline:
	case s.playback.Done():
		s.rest(dt)
	default:
		s.advance(dt)
	}
	s.UI.Mixer.SetPaused(s.paused && !s.playback.Done())
	s.aim(dt)
}

func (s *Screen) begin() {
	s.stage.Listen(s.UI.Mixer, s.UI.Notice.Speech)
	if s.playback.World.Tick == 0 && s.stage.Together() {
		s.step() // only a tick empties the spare seats
	}
	s.follow(s.playback.World.Leader().Seat)
	s.UI.Notice.Speech.Outdate()
}

// buildIndex gives the index its slice of the frame: a larger one while a seek waits for it.
func (s *Screen) buildIndex() {
	const slice, mostSlices = sim.Second, 40
	budget := 3 * time.Millisecond
	if s.sought > s.index.Reach() {
		budget *= 10
	}
	start := s.Clock()
	for n := 0; n < mostSlices && !s.index.Done() && s.Clock().Sub(start) < budget; n++ {
		s.index.Build(slice)
	}
	if astray := s.index.Astray(); astray != nil && !s.warned {
		s.warned = true
		s.UI.Notice.Report(astray, "From there on, it is not what happened.")
	}
}

func (s *Screen) advance(dt time.Duration) {
	for range s.clock.Ticks(dt * speeds[s.speed].quarters / 4) {
		s.step()
	}
	if s.stage.Between = s.clock.Between(); s.playback.Done() {
		s.stage.Between = 1
	}
}

func (s *Screen) step() {
	if !s.playback.Done() {
		s.was = s.gaze()
		s.stage.Observe(s.playback.Step())
	}
}

// rest plays out the last moment, such as a fall. Then it goes on to the next part, or stops.
func (s *Screen) rest(dt time.Duration) {
	const pause = 1500 * time.Millisecond
	for range s.clock.Ticks(dt) {
		s.stage.Scene.Observe(nil)
	}
	switch s.rested += dt; {
	case s.rested < pause:
	case s.number+1 < len(s.replay.Parts):
		s.open(s.number + 1)
	default:
		s.paused = true
		s.UI.Notice.Speech.Say("End of the replay")
	}
}

// at returns where the replay is, or is about to be.
func (s *Screen) at() sim.Ticks {
	if s.sought != nowhere {
		return s.sought
	}
	return s.playback.At
}

// seek asks for a moment. The next frame goes there, so that a drag costs one seek a frame.
func (s *Screen) seek(to sim.Ticks) {
	first := sim.Ticks(0)
	if s.part().Start.Tick == 0 && s.stage.Together() {
		first = 1
	}
	s.sought = max(first, min(to, s.part().Ticks))
}

func (s *Screen) finishSeek() {
	if s.sought > s.index.Reach() {
		return
	}
	if s.sought != s.playback.At {
		s.index.Seek(s.playback, s.sought-1)
		s.stage.Reset()
		if s.sought > 0 {
			s.step() // so that what the tick did is seen
		}
	}
	s.sought, s.rested, s.was, s.stage.Between = nowhere, 0, s.gaze(), 1
	s.UI.Notice.Speech.Outdate()
}

// stepBy pauses, and goes a tick either way.
func (s *Screen) stepBy(ticks sim.Ticks) {
	if s.paused = true; ticks < 0 || s.sought != nowhere {
		s.seek(s.at() + ticks)
		return
	}
	s.step()
	s.stage.Between = 1
}

func (s *Screen) togglePause() {
	if s.paused = !s.paused; !s.paused && s.playback.Done() && s.number == len(s.replay.Parts)-1 {
		s.seek(0)
	}
}

func (s *Screen) changeSpeed(by int) { s.speed = max(0, min(len(speeds)-1, s.speed+by)) }

// Draw implements [screen.Screen].
func (s *Screen) Draw(c *gfx.Canvas) {
	if !s.ready() {
		s.Painter.DrawGloom(c)
		screen.DrawWait(c, s.UI.Room().Area, s.stage.World.Level.Name, "Lighting the torches…", s.Stages.Baked.Fraction())
		return
	}
	room := s.UI.Room()
	room.Area = s.UI.Display.Safe
	above := s.transport.arrange(c, room)
	if s.camera.free {
		s.Painter.DrawWorld(s.stage, c.Target(), s.Painter.View(s.stage))
	} else {
		s.Painter.DrawWithin(c, s.stage, above)
	}
	s.drawTransport(c)
}

// viewName says whose eyes the picture is taken with.
func (s *Screen) viewName() string {
	switch {
	case s.camera.free:
		return "Free camera"
	case s.stage.Together():
		return hud.NameOf(&s.stage.Names, s.stage.Seat)
	}
	return "The player"
}

// Speech implements [screen.Screen].
func (s *Screen) Speech() string {
	state := "Playing at " + speeds[s.speed].label
	if s.paused {
		state = "Paused"
	}
	return fmt.Sprintf("Replay of %s. %s, %s of %s. %s. %s", s.stage.World.Level.Name, state,
		screen.ClockTime(s.at()), screen.ClockTime(s.part().Ticks), s.viewName(), s.transport.hint)
}
