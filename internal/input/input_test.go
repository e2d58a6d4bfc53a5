package input_test

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/input"
	"gloomcast/internal/sim"
)

const frame = time.Second / 60

type player struct{ *input.Devices }

func newPlayer() player {
	tuning := input.Tuning{MouseSpeed: 1, PadSpeed: 1, KeySpeed: 1, DeadZone: 0.18, Curve: 2}
	return player{input.New(input.DefaultBindings(false), tuning)}
}

func (p player) send(kind input.EventKind) { p.Handle(input.Event{Kind: kind}) }

func (p player) down(code string) input.Intent {
	return p.Handle(input.Event{Kind: input.KeyDown, Code: code})
}

func (p player) up(code string) { p.Handle(input.Event{Kind: input.KeyUp, Code: code}) }

func (p player) tap(code string) {
	p.down(code)
	p.up(code)
}

func (p player) mouse(kind input.EventKind, x float64) {
	p.Handle(input.Event{Kind: kind, X: x})
}

func (p player) pad(kind input.EventKind, index int, value float64) input.Intent {
	return p.Handle(input.Event{Kind: kind, Y: float64(index), X: value})
}

func (p player) tick() sim.Cmd {
	p.Advance(frame)
	p.Steer(frame, input.Aim{})
	return p.Cmd()
}

// play returns the last command of some ticks, with the turning of them all.
func (p player) play(ticks int) (c sim.Cmd) {
	var turn fixed.Turn
	for range ticks {
		c = p.tick()
		turn += c.Turn
	}
	c.Turn = turn
	return c
}

func TestPressBetweenTwoTicksActsExactlyOnce(t *testing.T) {
	for code, want := range map[string]sim.Cmd{
		"Space": {Fire: true}, "KeyE": {Use: true}, "Digit3": {Slot: 3}, "KeyQ": {Cycle: 1},
		"KeyW": {Move: fixed.One}, "ArrowDown": {Move: -fixed.One}, "KeyA": {Strafe: -fixed.One},
	} {
		p := newPlayer()
		p.tap(code)
		if first, second := p.tick(), p.tick(); first != want || second != (sim.Cmd{}) {
			t.Errorf("%s gave %+v and then %+v, want %+v and then nothing", code, first, second, want)
		}
	}
	p := newPlayer()
	p.tap("ArrowRight")
	if first, second := p.tick(), p.tick(); first.Turn <= 0 || second.Turn != 0 {
		t.Errorf("a tap of a turning key gave turns %d and %d, want one turn to the right", first.Turn, second.Turn)
	}
}

func TestKeyRepeatIsNotAPress(t *testing.T) {
	p := newPlayer()
	p.down("Digit1")
	p.tick()
	if in := p.down("Digit1"); in.Pressed != 0 || p.tick().Slot != 0 {
		t.Error("the system's key repeat pressed the key again")
	}
}

func TestNothingIsHeldAfterFocusIsLost(t *testing.T) {
	p := newPlayer()
	p.send(input.LockGained)
	p.down("KeyW")
	p.down("ArrowLeft")
	p.mouse(input.MouseDown, 0)
	p.mouse(input.MouseTurn, 30)
	p.send(input.FocusLost)
	if c := p.tick(); c != (sim.Cmd{}) {
		t.Errorf("got %+v after focus was lost, want nothing", c)
	}
}

func TestFiringGoesOnWhileAnyOfItsControlsIsHeld(t *testing.T) {
	p := newPlayer()
	p.send(input.LockGained)
	p.down("Space")
	p.mouse(input.MouseDown, 0)
	p.mouse(input.MouseUp, 0)
	if !p.play(5).Fire {
		t.Error("firing stopped when the mouse button came up with Space still down")
	}
}

func TestStrayMovementsAreDroppedAndFlicksKeptWhole(t *testing.T) {
	for name, c := range map[string]struct{ deltas, turned []float64 }{
		"a stray":         {[]float64{4, 5, 400, 4}, []float64{4, 5, 0, 4}},
		"a backward one":  {[]float64{4, -350, 6}, []float64{4, 0, 6}},
		"a ramped flick":  {[]float64{10, 60, 220, 400, 150}, []float64{10, 60, 220, 400, 150}},
		"a sudden flick":  {[]float64{4, 300, 280, 40}, []float64{4, 0, 580, 40}},
		"opposite strays": {[]float64{4, 400, -400, 4}, []float64{4, 0, 0, 4}},
	} {
		p := newPlayer()
		p.mouse(input.MouseTurn, 100)
		perPixel := float64(p.Cmd().Turn) / 100
		for i, delta := range c.deltas {
			p.mouse(input.MouseTurn, delta)
			if got := float64(p.Cmd().Turn) / perPixel; math.Abs(got-c.turned[i]) > 0.5 {
				t.Errorf("%s: movement %d turned by %.1f pixels, want %v", name, i, got, c.turned[i])
			}
		}
	}
}

func TestLoneJumpOfThePointerTurnsInTheEnd(t *testing.T) {
	p := newPlayer()
	p.mouse(input.MouseTurn, 400)
	if c := p.play(20); c.Turn < 40*fixed.Degree {
		t.Errorf("turned by %d, want the whole jump", c.Turn)
	}
}

func TestSlowMouseLosesNothingToRounding(t *testing.T) {
	slow, quick := newPlayer(), newPlayer()
	var total fixed.Turn
	for range 1000 {
		slow.mouse(input.MouseTurn, 0.01)
		total += slow.Cmd().Turn
	}
	quick.mouse(input.MouseTurn, 10)
	if want := quick.Cmd().Turn; (total - want).Abs() > 1 {
		t.Errorf("many small movements turned by %d, one large one by %d", total, want)
	}
}

func TestWithoutLockDraggingTurnsAndClickingFires(t *testing.T) {
	p := newPlayer()
	p.send(input.LockRefused)
	p.mouse(input.MouseDown, 100)
	p.send(input.LockRefused) // the press asked again
	p.mouse(input.MouseMove, 160)
	if c := p.play(30); c.Turn <= 0 || c.Fire {
		t.Errorf("a drag gave %+v, want a turn to the right and no shot", c)
	}
	p.mouse(input.MouseUp, 160)
	p.mouse(input.MouseMove, 300)
	if c := p.tick(); c != (sim.Cmd{}) {
		t.Errorf("after the drag got %+v, want nothing", c)
	}
	p.mouse(input.MouseDown, 300)
	p.mouse(input.MouseUp, 300)
	if !p.tick().Fire || p.tick().Fire {
		t.Error("a click did not fire exactly once")
	}
	p.mouse(input.MouseDown, 300)
	p.play(15)
	p.mouse(input.MouseMove, 200)
	if c := p.tick(); !c.Fire || c.Turn >= 0 {
		t.Errorf("holding still and then dragging gave %+v, want firing and turning", c)
	}
}

func TestRestingPadDoesNothing(t *testing.T) {
	p := newPlayer()
	for range 3 {
		for _, in := range []input.Intent{
			p.pad(input.PadAxis, 0, 0.1), p.pad(input.PadAxis, 1, -0.1), p.pad(input.PadAxis, 2, -1),
			p.pad(input.PadAxis, 5, -1), p.pad(input.PadButton, 7, -1), p.pad(input.PadButton, 40, 1),
		} {
			if in != (input.Intent{}) {
				t.Errorf("a resting control gave %+v, which the rebinding screen would take", in)
			}
		}
		if c := p.tick(); c != (sim.Cmd{}) || p.Last != input.Keyboard {
			t.Errorf("a resting pad gave %+v and prompts for device %d", c, p.Last)
		}
	}
}

func TestStickIsAnalogAndCurved(t *testing.T) {
	turn := func(lean float64) fixed.Turn {
		p := newPlayer()
		p.pad(input.PadAxis, 2, 0)
		p.tick()
		p.pad(input.PadAxis, 2, lean)
		return p.play(30).Turn
	}
	const halfway = (0.18 + 0.97) / 2
	if half, full := turn(halfway), turn(1); (4*half-full).Abs() > 8 || turn(-1) != -full {
		t.Errorf("half a push turned %d and a full one %d, want a quarter with a squared curve", half, full)
	}
	p := newPlayer()
	p.pad(input.PadAxis, 1, -halfway)
	if c := p.tick(); (c.Move - fixed.Half).Abs() > 8 {
		t.Errorf("half a push moved by %d, want half speed", c.Move)
	}
}

func TestUnpluggedPadHoldsNothingAndOthersPlayOn(t *testing.T) {
	p := newPlayer()
	p.pad(input.PadAxis, 1, -1)
	p.Handle(input.Event{Kind: input.PadButton, ID: 1, Y: 7, X: 1})
	p.down("KeyD")
	if c := p.tick(); c != (sim.Cmd{Move: fixed.One, Strafe: fixed.One, Fire: true}) {
		t.Errorf("two pads and a keyboard gave %+v", c)
	}
	p.send(input.PadGone)
	if c := p.tick(); c != (sim.Cmd{Strafe: fixed.One, Fire: true}) {
		t.Errorf("with the first pad gone got %+v", c)
	}
}

func TestAimAssistHelpsOnlyAPadThatIsAiming(t *testing.T) {
	turn := func(press func(player)) fixed.Turn {
		p := newPlayer()
		press(p)
		p.Steer(frame, input.Aim{Found: true, Off: 4})
		return p.Cmd().Turn
	}
	if got := turn(func(p player) { p.pad(input.PadButton, 7, 1) }); got <= 0 || got > 4*fixed.Degree {
		t.Errorf("a firing pad was drawn %d towards the enemy", got)
	}
	if turn(func(p player) { p.pad(input.PadAxis, 1, -1) }) != 0 || turn(func(p player) { p.down("Space") }) != 0 {
		t.Error("the view was moved for a player who was only walking, or for the keyboard")
	}
}

func TestRestartKeyTellsHoldFromTaps(t *testing.T) {
	p := newPlayer()
	p.down("KeyR")
	if p.play(50); p.RestartHeld() >= 1 {
		t.Error("restarted in under a second")
	}
	if p.play(11); p.RestartHeld() < 1 {
		t.Error("no restart after a second")
	}
	for gap, want := range map[int]int{10: 1, 40: 0} {
		p, inspections := newPlayer(), 0
		for range 3 {
			p.tap("KeyR")
			for range gap {
				if p.tick().Inspect {
					inspections++
				}
			}
		}
		if inspections != want || p.RestartHeld() != 0 {
			t.Errorf("three taps %d ticks apart inspected %d times, want %d", gap, inspections, want)
		}
	}
}

func TestChangeOfScreenDropsPressesButNotWalking(t *testing.T) {
	p := newPlayer()
	p.down("Space")
	p.down("KeyW")
	p.Settle()
	if c := p.tick(); c != (sim.Cmd{Move: fixed.One}) {
		t.Errorf("got %+v, want only the walking", c)
	}
}

func TestHeldDirectionRepeats(t *testing.T) {
	p, repeats := newPlayer(), 0
	p.down("ArrowDown")
	for i := range 120 {
		if i == 60 {
			p.up("ArrowDown")
		}
		if p.Advance(frame).Has(input.Down) {
			repeats++
		}
	}
	if repeats != 8 {
		t.Errorf("a second's hold repeated %d times, want 8", repeats)
	}
}

func TestPromptsFollowTheLayoutAndTheLastDevice(t *testing.T) {
	p := newPlayer()
	p.Handle(input.Event{Kind: input.KeyLabel, Code: "KeyW", Text: "z"})
	p.Handle(input.Event{Kind: input.KeyDown, Code: "Digit1", Text: "&"})
	p.Handle(input.Event{Kind: input.KeyDown, Code: "KeyE", Text: "у"})
	got := []string{p.Prompt(input.Forward), p.Prompt(input.Weapon1), p.Prompt(input.Use)}
	p.pad(input.PadButton, 2, 1)
	got = append(got, p.Prompt(input.Use), p.Prompt(input.Weapon1))
	if want := []string{"Z", "1", "E", "A", "1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDefaultsHaveNoConflictsAndCanAllBeStored(t *testing.T) {
	b := input.DefaultBindings(true)
	for a := range input.NumActions {
		if parsed, _ := input.ParseAction(a.String()); parsed != a || len(b[a]) == 0 {
			t.Errorf("action %d needs a name of its own and a control", a)
		}
		for _, c := range b[a] {
			if other, found := b.Conflict(a, c); found || !c.Bindable() {
				t.Errorf("%s on %s is unbindable, or conflicts with %s", c, a, other)
			}
		}
	}
}

func TestRebindingShowsConflictsAndSurvivesStorage(t *testing.T) {
	p, defaults := newPlayer(), input.DefaultBindings(false)
	if err := errors.Join(p.Bindings.Bind(input.Use, input.WheelUp), p.Bindings.Unbind(input.Use, "KeyE")); err != nil {
		t.Fatal(err)
	}
	if other, _ := p.Bindings.Conflict(input.Use, input.WheelUp); other != input.PreviousWeapon {
		t.Errorf("the conflict is with %s, want previous-weapon", other)
	}
	changes := p.Bindings.Changes(&defaults)
	changes["pause"], changes["teleport"] = nil, []input.Control{"KeyZ"}
	p = newPlayer()
	p.Bindings.Apply(changes)
	p.Handle(input.Event{Kind: input.Wheel, Y: -1})
	if !p.tick().Use || p.down("KeyE").Pressed != 0 || !p.down("Escape").Pressed.Has(input.Pause) {
		t.Errorf("after storage the bindings are %v", p.Bindings)
	}
}

func TestRebindingCannotLockThePlayerOut(t *testing.T) {
	b := input.DefaultBindings(false)
	if err := b.Bind(input.Fire, "ControlLeft"); !errors.Is(err, input.ErrUnbindable) {
		t.Errorf("binding Ctrl gave %v", err)
	}
	if err := errors.Join(b.Unbind(input.Pause, "Escape"), b.Unbind(input.Pause, "KeyP")); !errors.Is(err, input.ErrVital) {
		t.Errorf("removing the last key that pauses gave %v", err)
	}
}

func TestSteadyInputDoesNotAllocate(t *testing.T) {
	p := newPlayer()
	allocs := testing.AllocsPerRun(50, func() {
		p.Handle(input.Event{Kind: input.KeyDown, Code: "KeyW", Text: "w"})
		p.mouse(input.MouseTurn, 3)
		p.pad(input.PadAxis, 0, 0.7)
		p.pad(input.PadAxis, 6, 0.7)
		p.tick()
		p.up("KeyW")
	})
	if allocs != 0 {
		t.Errorf("%v allocations a frame", allocs)
	}
}
