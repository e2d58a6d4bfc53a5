package input_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/sim"
)

// spin sends wheel events with some frames after each, and returns the changes of weapon and the notches scrolled.
func (p player) spin(frames int, dt time.Duration, amounts ...float64) (changes int, scrolled float64) {
	for _, amount := range amounts {
		scrolled += p.Handle(input.Event{Kind: input.Wheel, Y: amount}).Scroll
		for range frames {
			p.Advance(dt)
			changes += int(p.Cmd().Cycle)
		}
	}
	return changes, scrolled
}

func TestOneNotchIsOneChangeOnEveryPlatform(t *testing.T) {
	for name, c := range map[string]struct {
		notch  float64
		frames int
	}{
		"a browser on macOS": {0.04, 5}, "a window on macOS": {0.1, 5}, "WebKitGTK": {0.81, 5}, "lines": {3, 5},
		"Chromium, spun": {1, 1}, "WebKitGTK, spun": {0.81, 1},
	} {
		p, notches := newPlayer(), slices.Repeat([]float64{c.notch}, 6)
		if changes, scrolled := p.spin(c.frames, frame, notches...); changes != 6 || scrolled != 6 {
			t.Errorf("%s: six notches made %d changes and scrolled by %v", name, changes, scrolled)
		}
		if changes, _ := p.spin(1, frame, -c.notch, 0, math.NaN()); changes != -1 {
			t.Errorf("%s: a notch back made %d changes", name, changes)
		}
	}
}

func TestGlideIsOneChangeAndScrollsAsFarAsItWent(t *testing.T) {
	glide, travel := []float64{0.01, 0.12, 0.6}, 0.73
	for speed := 1.8; speed > 0.01; speed *= 0.92 {
		glide, travel = append(glide, speed), travel+min(speed, 1)
	}
	for _, dt := range []time.Duration{frame / 4, frame, 100 * time.Millisecond} {
		p := newPlayer()
		changes, scrolled := p.spin(1, dt, glide...)
		late, _ := p.spin(5, frame, 0.01, 0.01, 0.01)
		if changes != 1 || late != 0 || math.Abs(scrolled-travel) > 1e-9 {
			t.Errorf("frames of %v: %d changes and %d late ones; scrolled %v of %v", dt, changes, late, scrolled, travel)
		}
	}
}

// lockedOut returns an action that a device cannot ask for alone by the control that its prompt names.
func lockedOut(b input.Bindings) (input.Action, bool) {
	for _, a := range []input.Action{input.Confirm, input.Back, input.Pause, input.Up, input.Down} {
		for _, on := range []input.Device{input.Keyboard, input.Pad} {
			i := slices.IndexFunc(b[a], func(c input.Control) bool {
				return c.Device() == on && !strings.HasPrefix(string(c), "Mouse") &&
					!strings.HasPrefix(string(c), "Numpad") && !strings.HasPrefix(string(c), "PadAxis")
			})
			if i < 0 {
				return a, true
			}
			if _, shared := b.Conflict(a, b[a][i]); shared {
				return a, true
			}
		}
	}
	return 0, false
}

func TestNoRebindingAndNoStoredSettingsLockADeviceOut(t *testing.T) {
	controls := []input.Control{
		"Enter", "NumpadEnter", "Space", "Escape", "Backspace", "KeyP", "KeyW", "ArrowUp", input.MouseBack,
		input.PadA, input.PadB, input.PadStart, input.PadUp, input.LeftStickUp, "PadAxis4Plus",
	}
	actions := []input.Action{input.Confirm, input.Back, input.Pause, input.Up, input.Left, input.Profiler, input.Fire}
	random, rebound := rand.New(rand.NewPCG(1, 2)), input.DefaultBindings(false)
	control := func() input.Control { return controls[random.IntN(len(controls))] }
	for range 2000 {
		change := [...]func(input.Action, input.Control) error{rebound.Bind, rebound.Unbind}[random.IntN(2)]
		_ = change(actions[random.IntN(len(actions))], control())

		stored, changes := input.DefaultBindings(false), map[string][]input.Control{}
		for _, i := range random.Perm(len(actions))[:4] {
			changes[actions[i].String()] = []input.Control{control(), control(), control()}[:random.IntN(4)]
		}
		stored.Apply(changes)
		for _, b := range []input.Bindings{rebound, stored} {
			if a, out := lockedOut(b); out {
				t.Fatalf("%s cannot be asked for in %v", a, b)
			}
		}
	}
}

func TestConfirmAndBackCanChangePlaces(t *testing.T) {
	b := input.DefaultBindings(false)
	if err := b.Bind(input.Back, input.PadA); !errors.Is(err, input.ErrVital) || !strings.Contains(err.Error(), "Confirm") {
		t.Errorf("giving Confirm's button to Go back gave %v", err)
	}
	if err := errors.Join(
		b.Bind(input.Confirm, input.PadX), b.Unbind(input.Confirm, input.PadA), b.Bind(input.Back, input.PadA),
		b.Unbind(input.Back, input.PadB), b.Bind(input.Confirm, input.PadB),
	); err != nil {
		t.Error(err)
	}
}

func TestStoredLockOutLosesOnlyTheControlAtFault(t *testing.T) {
	b, defaults := input.DefaultBindings(false), input.DefaultBindings(false)
	b.Apply(map[string][]input.Control{
		"back": {"Escape", "KeyX", input.PadB, input.PadA}, "profiler": {"F3", "Enter"}, "use": {"KeyF"},
	})
	changes := b.Changes(&defaults)
	if len(changes) != 2 || !slices.Equal(changes["back"], []input.Control{"Escape", "KeyX", input.PadB}) ||
		!slices.Equal(changes["use"], []input.Control{"KeyF"}) {
		t.Errorf("what is left is %v", changes)
	}
}

func TestPromptNamesTheKeyThatThePlayerChose(t *testing.T) {
	p, stored := newPlayer(), newPlayer()
	if err := errors.Join(p.Bindings.Bind(input.Forward, "KeyI"), p.Bindings.Unbind(input.Forward, "KeyW")); err != nil {
		t.Fatal(err)
	}
	stored.Bindings.Apply(map[string][]input.Control{"forward": {"ArrowUp", input.LeftStickUp, "KeyI"}})
	if now, later := p.Prompt(input.Forward), stored.Prompt(input.Forward); now != "I" || later != "I" {
		t.Errorf("the prompt is %q, and %q from stored settings", now, later)
	}
}

// A rawPad reports every value in every frame, as the hosts do. It is an Xbox pad on Linux: the right stick is on axes
// 3 and 4, the triggers on 2 and 5, and the D-pad on 6 and 7. Axis 9 is a hat.
type rawPad struct {
	player
	buttons [20]float64
	axes    [10]float64
	pressed []input.Control
}

const hatAtRest = 9.0 / 7

func plugRawPad(triggers, hat float64) *rawPad {
	r := &rawPad{player: newPlayer(), axes: [10]float64{2: triggers, 5: triggers, 9: hat}}
	r.Handle(input.Event{Kind: input.PadRaw, Text: "Raw"})
	r.poll()
	return r
}

func (r *rawPad) poll() sim.Cmd {
	for kind, values := range [...][]float64{r.buttons[:], r.axes[:]} {
		for number, value := range values {
			if in := r.pad(input.PadButton+input.EventKind(kind), number, value); in.Control != "" {
				r.pressed = append(r.pressed, in.Control)
			}
		}
	}
	return r.tick()
}

// work takes an input through some values, and returns what that pressed.
func (r *rawPad) work(in *float64, values ...float64) []input.Control {
	r.pressed = nil
	for _, *in = range values {
		r.poll()
		r.poll()
	}
	return r.pressed
}

func (r *rawPad) push(buttons ...int) {
	for _, b := range buttons {
		r.work(&r.buttons[b], 1, 0)
	}
}

func TestEveryInputOfARawPadCanBeBound(t *testing.T) {
	r := plugRawPad(-1, hatAtRest)
	atRest := r.pressed
	got := slices.Concat(atRest, r.work(&r.axes[4], -1, 0, 1, 0), r.work(&r.axes[2], 1, -1), r.work(&r.axes[5], 1, -1),
		r.work(&r.buttons[19], 1, 0), r.work(&r.axes[9], -1, -5.0/7, hatAtRest), r.work(&r.buttons[12], 1, 0))
	want := []input.Control{
		"PadAxis4Minus", "PadAxis4Plus", "PadAxis2Plus", "PadAxis5Plus", "PadButton19",
		input.PadUp, input.PadRight, input.PadUp,
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	if err := r.Bindings.Bind(input.TurnRight, "PadAxis4Plus"); err != nil || r.Prompt(input.TurnRight) != "Axis 4 plus" {
		t.Errorf("the prompt is %q; %v", r.Prompt(input.TurnRight), err)
	}
	if r.axes[4] = 1; r.poll().Turn <= 0 {
		t.Error("the axis does not turn the view")
	}
}

func TestSetUpMakesARawPadStandard(t *testing.T) {
	r := plugRawPad(0, 0) // some browsers say 0 of whatever has not been touched
	if r.push(1); !r.StrangePad() {
		t.Fatal("no set-up is offered")
	}
	setup := r.SetUpPad()
	r.push(0, 1, 0, 7)                // Start cannot be skipped
	r.work(&r.axes[1], -1, 0, 0.7, 0) // the stick springs back
	if _, number, total := setup.Step(); number != 5 || total != 18 {
		t.Errorf("this is step %d of %d, want 5 of 18", number, total)
	}
	r.work(&r.axes[0], -1, 0)
	r.work(&r.axes[3], -1, 0)
	r.work(&r.axes[4], -1, 0)
	r.work(&r.axes[5], -0.9, 0, 1, -1)
	r.work(&r.axes[2], -0.9, 0, 1, -1)
	r.push(5, 4, 0, 0, 6) // X and Y are skipped
	r.work(&r.axes[9], -1, hatAtRest, -1, hatAtRest, 1.0/7, hatAtRest)
	r.work(&r.axes[6], -1, 0)
	r.push(9, 10)
	if !setup.Close() || r.StrangePad() {
		t.Fatalf("the set-up is not complete: %v", r.PadLayouts)
	}

	later := plugRawPad(-1, hatAtRest)
	later.PadLayouts = r.PadLayouts
	for _, r := range []*rawPad{r, later} {
		if c := r.poll(); c != (sim.Cmd{}) {
			t.Errorf("at rest it gives %+v", c)
		}
		got := slices.Concat(r.work(&r.buttons[7], 1, 0), r.work(&r.axes[1], 1, 0), r.work(&r.axes[3], 1, 0),
			r.work(&r.axes[5], 1, -1), r.work(&r.axes[9], 1.0/7, hatAtRest), r.work(&r.axes[6], 1, 0))
		want := []input.Control{
			input.PadStart, input.LeftStickDown, input.RightStickRight, input.PadRT, input.PadDown, input.PadRight,
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		if r.axes[4] = 1; r.poll().Pitch >= 0 {
			t.Error("the right stick does not look down")
		}
	}
}

func TestSetUpThatIsGivenUpChangesNothingAndIsNotOfferedAgain(t *testing.T) {
	for name, giveUp := range map[string]func(*rawPad){
		"by the second button": func(r *rawPad) { r.push(4) },
		"by waiting":           func(r *rawPad) { r.Advance(time.Minute) },
	} {
		r := plugRawPad(-1, hatAtRest)
		r.push(0)
		setup := r.SetUpPad()
		r.push(3, 4)
		if giveUp(r); !setup.Over() || setup.Close() || r.StrangePad() {
			t.Errorf("%s: the set-up goes on, is complete, or is offered again", name)
		}
		if got := r.work(&r.buttons[0], 1, 0); !slices.Equal(got, []input.Control{input.PadA}) {
			t.Errorf("%s: the first button is %v", name, got)
		}
	}
}
