package game

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/input"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/play"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sim"
)

func TestTitleShowsBeforeAnythingIsBaked(t *testing.T) {
	p := launch(t, Config{})
	if p.expect("title"); p.demo.Demo != nil {
		t.Error("the first frame did more than draw the title")
	}
	p.wait(time.Second)
	if w := p.demo.Demo.World; w.Tick == 0 || p.State() != (State{Screen: "title"}) {
		t.Errorf("the demo is at tick %d and the state is %+v", w.Tick, p.State())
	}
}

func TestNewPlayerIsInTheFirstLevelWithinTwoPresses(t *testing.T) {
	for name, press := range map[string]func(*player){
		"keyboard": func(p *player) { p.press("Enter") },
		"pad":      func(p *player) { p.padPress(padA) },
	} {
		p := launch(t, Config{})
		press(p)
		if p.frame(); p.State().Screen != "playing" {
			press(p)
		}
		if s := p.State(); s.Screen != "playing" || p.stages.Current.Run.Number != 1 {
			t.Errorf("by %s, two presses led to %+v", name, s)
		}
	}
}

func TestAnyPressOnTheTitleStartsAGivenLevelAndFiresNothing(t *testing.T) {
	for name, press := range map[string]func(*player){
		"Enter": func(p *player) { p.press("Enter") },
		"Space": func(p *player) { p.down("Space") },
		"click": func(p *player) { p.click(160, 100) },
		"tap":   func(p *player) { p.tap(20, 20) },
		"Start": func(p *player) { p.padPress(padStart) },
	} {
		p := launch(t, Config{Level: parse(t, corridor)})
		press(p)
		before := p.State()
		if p.wait(300 * time.Millisecond); before.Screen != "playing" || p.State().Ammo != before.Ammo {
			t.Errorf("%s led to %+v and then %+v", name, before, p.State())
		}
	}
}

func TestBakingIsSlicedAndPlayWaitsForTheFirstOfIt(t *testing.T) {
	var slow time.Time
	p := launch(t, Config{Level: parse(t, corridor), Clock: func() time.Time {
		slow = slow.Add(40 * time.Millisecond)
		return slow
	}})
	p.press("Enter")
	p.expect("loading")
	first := p.stages.Baked.Fraction()
	if p.frame(); p.stages.Baked.Fraction() <= first || len(p.requests(request.LockPointer)) == 0 {
		t.Error("the gauge did not move, or the pointer was not locked by the press")
	}
	p.send(input.Event{Kind: input.FocusLost})
	p.until("paused")
	if !p.stages.Current.Ready() || !p.stages.Baked.Done() {
		t.Error("play began before its stage was ready")
	}
}

func TestGameRunsAtOneSpeedOnEveryDisplay(t *testing.T) {
	for _, hertz := range []time.Duration{15, 30, 60, 144, 360} {
		p := playing(t, corridor, nil)
		p.Resize(Window{W: 16, H: 9})
		for frame := range hertz {
			p.frameAfter((frame+1)*time.Second/hertz - frame*time.Second/hertz)
		}
		if got := p.State().Tick; got != 60 {
			t.Errorf("a second at %d Hz was %d ticks", hertz, got)
		}
		p.frameAfter(time.Minute)
		if p.frame(); p.State().Tick > 62 {
			t.Errorf("at %d Hz a stall was followed by a burst, to tick %d", hertz, p.State().Tick)
		}
	}
}

func TestGameSpeedSlowsTheTicks(t *testing.T) {
	p := playing(t, corridor, nil)
	p.settings.GameSpeed = 50
	if p.wait(time.Second); p.State().Tick != 30 {
		t.Errorf("a second at half speed was %d ticks", p.State().Tick)
	}
}

func TestPictureMovesBetweenTicks(t *testing.T) {
	p := playing(t, corridor, nil)
	p.down("KeyW")
	p.wait(300 * time.Millisecond)
	before, tick := p.look(), p.State().Tick
	if p.frameAfter(frameTime / 2); slices.Equal(p.look(), before) || p.State().Tick != tick {
		t.Error("half a tick of walking did not show")
	}
	before = p.look()
	if p.send(input.Event{Kind: input.MouseTurn, X: 40}); slices.Equal(p.look(), before) || p.State().Angle != 0 {
		t.Error("the mouse did not turn the picture ahead of the tick")
	}
	if p.frame(); math.Abs(p.State().Angle-4.8) > 0.1 {
		t.Errorf("the tick turned to %v degrees, want 4.8", p.State().Angle)
	}
}

func TestLosingFocusOrTheLockPausesWithNothingHeld(t *testing.T) {
	p := playing(t, corridor, nil)
	p.down("KeyW")
	p.send(input.Event{Kind: input.FocusLost})
	p.expect("paused")
	p.wait(200 * time.Millisecond)
	p.tap(2, 2)
	p.expect("playing")
	if p.wait(200 * time.Millisecond); p.State().X != 1.5 || p.State().Tick != 12 {
		t.Errorf("after the pause the state is %+v", p.State())
	}
	p.send(input.Event{Kind: input.LockGained})
	p.send(input.Event{Kind: input.LockLost})
	p.expect("paused")
}

func TestUnpluggingThePadInHandPauses(t *testing.T) {
	p := playing(t, corridor, nil)
	p.send(input.Event{Kind: input.PadGone})
	p.expect("playing")
	p.padPress(padA)
	p.send(input.Event{Kind: input.PadGone})
	p.expect("paused")
}

func TestUnlockingForTheMapDoesNotPause(t *testing.T) {
	p := playing(t, corridor, nil)
	p.send(input.Event{Kind: input.LockGained})
	p.press("Tab")
	p.expect("automap")
	p.press("Tab")
	p.send(input.Event{Kind: input.LockLost})
	p.expect("playing")
}

func TestRefusedLockIsAskedForAgainAtTheNextClick(t *testing.T) {
	p := playing(t, corridor, nil)
	p.requests(request.LockPointer)
	p.send(input.Event{Kind: input.LockRefused})
	p.send(input.Event{Kind: input.MouseDown, X: 100, Y: 100})
	p.send(input.Event{Kind: input.MouseMove, X: 150, Y: 100})
	if p.wait(100 * time.Millisecond); len(p.requests(request.LockPointer)) != 1 || p.State().Angle < 5 {
		t.Errorf("the drag turned to %v, or the lock was not asked for", p.State().Angle)
	}
}

func TestRestartDuringADamageFlashEqualsAFreshStart(t *testing.T) {
	p := playing(t, ambush, nil)
	fresh, state := p.look(), p.State()
	for p.State().Health == state.Health {
		p.frameAfter(longestFrame)
	}
	p.press("Escape")
	p.choose("Restart level")
	if !slices.Equal(p.look(), fresh) || p.State() != state {
		t.Errorf("the first frame differs; the state is %+v", p.State())
	}
}

func TestEndScreensHoldStillAndAClickOnlyRestarts(t *testing.T) {
	for screen, grid := range map[string]string{"dead": ambush, "won": corridor} {
		p := playing(t, grid, nil)
		fresh, state := p.look(), p.State()
		p.down("KeyW")
		p.until(screen)
		p.up("KeyW")
		p.click(160, 60)
		p.press("Space")
		p.expect(screen) // these were meant for the fight
		p.wait(6 * time.Second)
		still, ended := p.look(), p.State()
		if p.wait(time.Second); !slices.Equal(p.look(), still) || p.State() != ended {
			t.Errorf("the %s screen still moves", screen)
		}
		if p.click(160, 60); !slices.Equal(p.look(), fresh) {
			t.Errorf("after the %s screen the first frame differs", screen)
		}
		if p.wait(300 * time.Millisecond); p.State().Ammo != state.Ammo {
			t.Errorf("the click on the %s screen fired", screen)
		}
	}
}

func TestRestartKeyNeedsAHoldInPlayAndATapAtTheEnd(t *testing.T) {
	p := playing(t, corridor, nil)
	p.hold("KeyW", 500*time.Millisecond)
	p.press("KeyR", "KeyR", "KeyR")
	if p.wait(200 * time.Millisecond); p.State().X == 1.5 || p.stages.Current.World.Player(0).Hands.Action != sim.Inspecting {
		t.Error("three taps restarted, or did not inspect the weapon")
	}
	if p.hold("KeyR", 3*time.Second); p.State().X != 1.5 || p.State().Tick < 100 {
		t.Errorf("a long hold did not restart exactly once: %+v", p.State())
	}
	p.end(sim.Died)
	p.press("KeyR")
	p.expect("playing")
}

func TestPlayGoesOnWithoutSoundAndSoundStartsWhenItCan(t *testing.T) {
	p := playing(t, corridor, nil)
	p.hold("Space", time.Second)
	samples := make([]float32, 9600)
	if p.Mix(samples); p.State().Tick != 60 || slices.Max(samples) == 0 {
		t.Errorf("at tick %d the first sound peaks at %v", p.State().Tick, slices.Max(samples))
	}
	p.press("Escape")
	p.choose("Settings", "Sound")
	p.hold("ArrowLeft", 2*time.Second)
	for range 20 {
		p.Mix(samples)
	}
	if peak := slices.Max(samples); peak > 1e-4 {
		t.Errorf("at volume %d the sound peaks at %v", p.settings.Volume, peak)
	}
}

func TestPhotoHasNothingOverTheWorld(t *testing.T) {
	p := playing(t, corridor, nil)
	p.press("F2", "F3")
	p.Notify("A notice")
	p.press("Enter")
	want, err := Shot(p.stages.Current.World.Level, Still{W: 320, H: 200, NoHUD: true})
	if err != nil {
		t.Fatal(err)
	}
	if len(p.requests(request.SavePhoto)) != 1 || !slices.Equal(p.look(), want.Pix) || slices.Equal(p.look(), want.Pix) {
		t.Error("the photograph is not the bare world, or the controls did not come back after it")
	}
}

func TestMapPansAndZoomsWhileTheWorldWaits(t *testing.T) {
	p := playing(t, corridor, nil)
	p.press("Tab")
	m := p.stack.Top().(*play.MapScreen)
	centre, span := m.Centre, m.Span
	p.hold("ArrowRight", 100*time.Millisecond)
	p.send(input.Event{Kind: input.TouchStart, ID: 1, X: 150, Y: 80})
	p.send(input.Event{Kind: input.TouchStart, ID: 2, X: 150, Y: 100})
	p.send(input.Event{Kind: input.TouchMove, ID: 2, X: 150, Y: 120})
	if m.Centre.X <= centre.X || m.Centre.Y >= centre.Y || m.Span > span*0.55 || p.State().Tick != 0 {
		t.Errorf("the map went from %v across %v to %v across %v", centre, span, m.Centre, m.Span)
	}
}

func TestMessagesAreMirroredForScreenReaders(t *testing.T) {
	p := playing(t, "######\n#Pr.RX\n######", nil)
	p.hold("KeyW", time.Second)
	if _, said := p.Speech(); !strings.Contains(strings.ToLower(said), "key") {
		t.Errorf("picking up a key said %q", said)
	}
}

func TestShotRefusesAPlaceThatIsNotFloor(t *testing.T) {
	for _, at := range []Viewpoint{{X: 0.5, Y: 0.5}, {X: 1e12, Y: 1}, {X: math.NaN()}} {
		if _, err := Shot(parse(t, corridor), Still{W: 8, H: 8, At: &at}); err == nil {
			t.Errorf("%v was accepted", at)
		}
	}
}

func TestPictureSizes(t *testing.T) {
	p := launch(t, Config{})
	for _, c := range []struct {
		size        string
		w, h, scale int
	}{
		{save.PictureSharp, 1920, 1080, 2}, {save.PictureRetro, 1920, 1080, 5}, {save.PictureNative, 1920, 1080, 1},
		{save.PictureAuto, 3840, 2160, 4}, {save.PictureSharp, 1171, 2533, 2}, {save.PictureRetro, 1, 1, 1},
	} {
		p.Resize(Window{W: c.w, H: c.h})
		p.display.SetSize(c.size)
		if f, s := p.display.Frame, p.display.Scale; s != c.scale || (f.W*s-c.w)/s != 0 || f.W*s < c.w || f.H*s < c.h {
			t.Errorf("%+v gave %dx%d at scale %d", c, f.W, f.H, s)
		}
	}
}

func TestAutomaticPictureStepsDownOnlyWhenTheWorkIsToBlame(t *testing.T) {
	var d screen.Display
	d.Resize(Window{W: 1920, H: 1080})
	d.SetSize(save.PictureAuto)
	for _, c := range []struct {
		why      string
		dt, work time.Duration
		grain    int
	}{
		{"a 30 Hz display", 33, 4, 1}, {"slow work", 50, 45, 3}, {"just keeping up", 16, 9, 3}, {"easy work", 16, 1, 1},
	} {
		for range 600 {
			d.Govern(c.dt*time.Millisecond, c.work*time.Millisecond)
		}
		if d.Grain() != c.grain {
			t.Errorf("with %s the grain is %d, want %d", c.why, d.Grain(), c.grain)
		}
	}
}

func TestSteadyFrameOfPlayDoesNotAllocate(t *testing.T) {
	for _, style := range []string{save.HUDTactical, save.HUDClassic} {
		allocs := alloctest.Count(func() func() {
			p := playing(t, ambush, nil)
			p.stages.Current.World.Options.Invulnerable = true
			s := p.settings
			s.HUD, s.Captions, s.CRT, s.Trail, p.settings.Profiler = style, true, true, true, true
			samples := make([]float32, 1600)
			p.down("ArrowRight")
			frames := func() {
				for range 120 {
					p.Handle(input.Event{Kind: input.MouseTurn, X: 2})
					p.Handle(input.Event{Kind: input.TouchMove, X: 50, Y: 150})
					p.frame()
					p.Mix(samples)
					p.Speech()
					p.State()
				}
			}
			frames()
			frames()
			return frames
		})
		if allocs != 0 {
			t.Errorf("%v allocations in two seconds with the %s HUD", allocs, style)
		}
	}
}

func TestEmbeddingPageScrollsOnlyWhileNobodyPlays(t *testing.T) {
	p := launch(t, Config{Level: parse(t, corridor)})
	uses := func() string {
		var used []string
		for name, e := range map[string]input.Event{
			"wheel": {Kind: input.Wheel}, "tab": {Kind: input.KeyUp, Code: "Tab"},
			"space": {Kind: input.KeyUp, Code: "Space"}, "reload": {Kind: input.KeyUp, Code: "F5"},
		} {
			if p.Handle(e) {
				used = append(used, name)
			}
		}
		slices.Sort(used)
		return strings.Join(used, " ")
	}
	if got := uses(); got != "space" || p.Engaged() {
		t.Errorf("the title takes %s", got)
	}
	if p.press("Enter"); uses() != "space tab wheel" || !p.Engaged() {
		t.Errorf("play takes %s", uses())
	}
}
