package input_test

import (
	"slices"
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/input"
	"gloomcast/internal/sim"
)

const rightStickX, rightStickY = 2, 3

func TestEveryDeviceLooksUpAsTheSettingsSay(t *testing.T) {
	for name, push := range map[string]func(player){
		"mouse": func(p player) { p.Handle(input.Event{Kind: input.MouseTurn, Y: -40}) },
		"drag": func(p player) {
			p.Handle(input.Event{Kind: input.MouseDown, Y: 100})
			p.Handle(input.Event{Kind: input.MouseMove, Y: 60})
		},
		"stick": func(p player) { p.pad(input.PadAxis, rightStickY, -0.9) },
		"swipe": func(p player) { p.SetThumbs(input.Thumbs{}, input.Swing{Tilt: 5}) },
		"key":   func(p player) { p.tap("PageUp") },
	} {
		after := func(invert, off bool) sim.Cmd {
			p := newPlayer()
			p.Tuning.InvertLook, p.Tuning.StayLevel = invert, off
			push(p)
			return p.play(20)
		}
		usual, inverted := after(false, false), after(true, false).Pitch
		if name != "key" {
			inverted = -inverted
		}
		if usual.Pitch <= 0 || usual != (sim.Cmd{Pitch: usual.Pitch}) || inverted != usual.Pitch {
			t.Errorf("the %s gives %+v, and inverted a slope of %v", name, usual, after(true, false).Pitch)
		}
		if off := after(false, true); off != (sim.Cmd{}) {
			t.Errorf("with looking off, the %s gives %+v", name, off)
		}
	}
}

func TestViewStopsAtItsSteepestAndComesStraightBack(t *testing.T) {
	p := newPlayer()
	p.down("PageDown")
	if got := p.play(200).Pitch; got != -sim.MaxPitch {
		t.Errorf("the slope is %v, want %v", got, -sim.MaxPitch)
	}
	p.up("PageDown")
	if p.tap("PageUp"); p.tick().Pitch == -sim.MaxPitch {
		t.Error("looking up did nothing")
	}
	if p.tap("End"); p.tick().Pitch != 0 {
		t.Error("looking ahead left the view tipped")
	}
}

func TestStickPushedMostlySidewaysOnlyTurns(t *testing.T) {
	p := newPlayer()
	p.pad(input.PadAxis, rightStickX, 0.9)
	p.pad(input.PadAxis, rightStickY, 0.3)
	if c := p.play(20); c.Turn <= 0 || c.Pitch != 0 {
		t.Errorf("got %+v, want a level turn", c)
	}
}

func TestWalkingLevelsTheViewOnlyForThoseWhoSteerByKeys(t *testing.T) {
	for key, level := range map[string]bool{"ArrowLeft": true, "PageDown": true, "KeyE": false} {
		p := newPlayer()
		p.Handle(input.Event{Kind: input.MouseTurn, Y: 150})
		p.tap(key)
		after := func() fixed.Length {
			for range 30 {
				p.tick()
				p.LevelOut(frame)
			}
			return p.Pitch()
		}
		standing := after()
		p.down("KeyW")
		if walking := after(); standing >= 0 || (walking == 0) != level {
			t.Errorf("after %s the slope is %v standing and %v walking", key, standing, walking)
		}
	}
}

func TestNewDefaultsYieldToStoredBindings(t *testing.T) {
	b := input.DefaultBindings(false)
	b.Apply(map[string][]input.Control{"forward": {input.RightStickUp}, "zoom-in": {"PageUp"}, "fire": {"KeyE"}})
	if len(b[input.LookUp]) != 0 || len(b[input.LookDown]) != 2 || !slices.Contains(b[input.Use], "KeyE") {
		t.Errorf("looking up has %v, looking down %v and use %v", b[input.LookUp], b[input.LookDown], b[input.Use])
	}
}

func TestControlSharedWithLookingOnPurposeStaysShared(t *testing.T) {
	defaults := input.DefaultBindings(false)
	chosen, restored := defaults, defaults
	if err := chosen.Bind(input.ZoomIn, "PageUp"); err != nil {
		t.Fatal(err)
	}
	restored.Apply(chosen.Changes(&defaults))
	if got, want := restored.Actions("PageUp"), input.ZoomIn.Set()|input.LookUp.Set(); got != want {
		t.Errorf("Page Up does %b, want %b", got, want)
	}
}

func TestTheRightButtonIsSecondFireUnlessItWasStoredForSomethingElse(t *testing.T) {
	b := input.DefaultBindings(false)
	if b.Apply(nil); b.Actions(input.MouseRight) != input.SecondFire.Set() || !slices.Contains(b[input.Kick], input.PadB) {
		t.Errorf("a new player has %v for second fire and %v for a kick", b[input.SecondFire], b[input.Kick])
	}
	b.Apply(map[string][]input.Control{"fire": {"Space", input.MouseLeft, input.MouseRight, input.PadRT, "KeyJ"}})
	if b.Actions(input.MouseRight) != input.Fire.Set() || b[input.Fire][0] != "KeyJ" {
		t.Errorf("fire has %v, and second fire %v", b[input.Fire], b[input.SecondFire])
	}
}
