package input

import (
	"image"
	"math"
	"slices"
	"time"
)

// Devices follows everything that the player holds. All devices work at once.
type Devices struct {
	Bindings Bindings
	Tuning   Tuning
	// PadLayouts has the layouts of raw pads, by their model.
	PadLayouts map[string]PadLayout
	// Last is the device that was used most recently, which prompts follow.
	Last Device

	labels map[Control]string
	held   []hold
	tapped Actions // pressed since the last command, so that a press between two ticks is not lost

	mouse     mouse
	pads      []*pad
	padInHand *pad
	setup     *PadSetup
	thumbs    Thumbs

	turn    Degrees // asked for, and not yet in a command
	turning time.Duration
	gaze    gaze
	repeat  repeat
	restart restartKey

	port  Port       // see [Devices.Port]
	parts []*Devices // see [Devices.Split]
}

// Degrees is an amount of turning or tilting.
type Degrees float64

// Tuning holds the player's preferences. Speeds are factors, where 1 is the default.
type Tuning struct {
	MouseSpeed, PadSpeed, KeySpeed float64
	DeadZone                       float64 // the share of a stick's travel that does nothing
	Curve                          float64 // the exponent of a stick's turning: 1 is linear, more is finer near the centre
	AlwaysRun                      bool
	InvertLook                     bool // pushing a mouse, a stick or a thumb away looks down
	StayLevel                      bool // nothing looks up or down
}

// A hold is a control that is down.
type hold struct {
	control Control
	pad     int
	actions Actions
	amount  float64 // up to 1; less for a stick that is part of the way over
	pressed bool    // it has gone far enough to count as a press
	stale   bool    // it went down on another screen, so it does nothing until it is let go
}

// An Intent is what one event means to a screen.
type Intent struct {
	Pressed Actions // that have just begun
	Control Control // that has just gone down, whether or not it is bound
	Text    string  // typed
	Scroll  float64 // notches of the wheel
	Pointer Pointer
	Port    Port // that it came from
}

// A Pointer is the mouse while it is free, or a finger.
type Pointer struct {
	Phase  Phase
	Finger bool
	ID     int
	X, Y   float64
}

// At returns the pixel that the pointer is on.
func (p Pointer) At() image.Point { return image.Pt(int(p.X), int(p.Y)) }

// A Phase is what a pointer has just done.
type Phase uint8

// The phases.
const (
	Absent Phase = iota
	Landed
	Moved
	Lifted
	Cancelled
)

// New returns devices with nothing held.
func New(b Bindings, t Tuning) *Devices {
	const roomForHolds = 32
	return &Devices{Bindings: b, Tuning: t, labels: map[Control]string{}, held: make([]hold, 0, roomForHolds)}
}

func (d *Devices) handle(e Event) Intent {
	if sum := e.X + e.Y; math.IsNaN(sum) || math.IsInf(sum, 0) {
		return Intent{}
	}
	switch e.Kind {
	case KeyDown:
		if !d.Down("ShiftLeft") && !d.Down("ShiftRight") && !d.Down("AltRight") {
			d.learnLabel(Control(e.Code), e.Text)
		}
		return d.set(Control(e.Code), 0, 1)
	case KeyUp:
		return d.set(Control(e.Code), 0, 0)
	case KeyLabel:
		d.learnLabel(Control(e.Code), e.Text)
	case Typed:
		return Intent{Text: e.Text}
	case MouseDown, MouseUp, MouseMove, MouseTurn, Wheel, LockGained, LockLost, LockRefused:
		return d.handleMouse(e)
	case TouchStart, TouchMove, TouchEnd, TouchCancel:
		d.Last = Touch
		phase := Landed + Phase(e.Kind-TouchStart)
		return Intent{Pointer: Pointer{Phase: phase, Finger: true, ID: e.ID, X: e.X, Y: e.Y}}
	case PadRaw, PadButton, PadAxis, PadGone:
		return d.handlePad(e)
	case FocusLost:
		// The keys will come up unseen. Pads go on reporting, so what they hold only goes stale.
		d.held = slices.DeleteFunc(d.held, func(h hold) bool { return h.control.Device() != Pad })
		d.Settle()
	}
	return Intent{}
}

// An analog control is pressed past one mark and let go below a lower one, so that jitter makes no presses.
const pressMark, releaseMark = 0.5, 0.3

// set records how far down a control is, and returns the press if this is one.
func (d *Devices) set(c Control, pad int, amount float64) Intent {
	i := slices.IndexFunc(d.held, func(h hold) bool { return h.control == c && h.pad == pad })
	if amount <= 0 {
		if i >= 0 {
			d.held = slices.Delete(d.held, i, i+1)
		}
		return Intent{}
	}
	if i < 0 {
		i = len(d.held)
		d.held = append(d.held, hold{control: c, pad: pad, actions: d.Bindings.Actions(c)})
	}
	h := &d.held[i]
	h.amount = amount
	if amount < releaseMark {
		h.pressed = false
	}
	if h.pressed || amount < pressMark {
		return Intent{}
	}
	h.pressed, h.stale = true, false
	return d.press(c)
}

// press begins the actions of a control.
func (d *Devices) press(c Control) Intent {
	pressed := d.Bindings.Actions(c)
	d.Last = c.Device()
	d.Tap(pressed)
	d.repeat.begin(pressed)
	return Intent{Pressed: pressed, Control: c}
}

// Tap puts actions into the next command, as a press and release would.
func (d *Devices) Tap(pressed Actions) {
	d.tapped |= pressed
	if pressed.Has(Restart) {
		d.restart.tap()
	}
}

// Down reports whether a control is held, whatever it is bound to.
func (d *Devices) Down(c Control) bool {
	return slices.ContainsFunc(d.held, func(h hold) bool { return h.control == c })
}

// Held reports whether any control of the action is down.
func (d *Devices) Held(a Action) bool {
	return d.thumbs.Held.Has(a) ||
		slices.ContainsFunc(d.held, func(h hold) bool { return h.actions.Has(a) && h.pressed && !h.stale })
}

// Axis returns how hard the player leans from one action towards its opposite, from -1 to 1.
func (d *Devices) Axis(negative, positive Action) float64 {
	return d.axis(negative, positive, Keyboard) + d.axis(negative, positive, Pad)
}

func (d *Devices) axis(negative, positive Action, on Device) float64 {
	var less, more float64
	for _, h := range d.held {
		if h.stale || h.control.Device() != on {
			continue
		}
		if h.actions.Has(negative) {
			less = max(less, h.amount)
		}
		if h.actions.Has(positive) {
			more = max(more, h.amount)
		}
	}
	return more - less
}

// Settle forgets all that was pressed so far. A change of screen calls it, so that the click which leaves a menu fires
// nothing and the trigger that was down at a death chooses nothing. Movement that is still held carries on.
func (d *Devices) Settle() {
	movement := Forward.Set() | Backward.Set() | StrafeLeft.Set() | StrafeRight.Set() | TurnLeft.Set() |
		TurnRight.Set() | LookUp.Set() | LookDown.Set() | Run.Set()
	for i := range d.held {
		d.held[i].stale = d.held[i].actions&movement == 0
	}
	d.tapped, d.turn = 0, 0
	d.thumbs, d.repeat, d.restart = Thumbs{}, repeat{}, restartKey{}
	d.mouse.settle()
	d.endSetup()
	d.settleParts()
}

// Advance lets real time pass. It returns the menu directions that repeat now, because they have been held.
func (d *Devices) Advance(dt time.Duration) Actions {
	for _, part := range d.parts {
		part.Advance(dt)
	}
	d.advanceMouse(dt)
	for _, p := range d.pads {
		p.known = p.heard
	}
	if d.setup != nil {
		d.setup.waited += dt
	}
	d.restart.advance(dt, d.Held(Restart))
	return d.repeat.advance(dt, d)
}

// Prompt returns the label of the action's first control on the device that was last used, or else on any.
func (d *Devices) Prompt(a Action) string {
	controls := d.Bindings[a]
	if len(controls) == 0 {
		return a.Title()
	}
	onLast := func(c Control) bool { return c.Device() == d.Last }
	return d.Label(controls[max(0, slices.IndexFunc(controls, onLast))])
}
