package input

import (
	"slices"
	"time"
)

// A PadSetup learns the layout of a raw pad, by asking for each control in turn. Meanwhile that pad does nothing else.
// The button that is given first skips a step, and the second gives up.
type PadSetup struct {
	devices *Devices
	pad     *pad
	steps   []setupStep // that are left
	done    int
	layout  PadLayout
	pressed Control // which counts when it is let go
	waited  time.Duration
	ended   bool
}

type setupStep struct {
	control  Control
	opposite Control // which the other side of the same axis then stands for
	ask      string
	trigger  bool
	rare     bool // it is asked for only if it is bound
}

var setupSteps = [...]setupStep{
	{control: PadA, ask: "Press the lowest of the four face buttons, which confirms"},
	{control: PadB, ask: "Press the right-hand face button, which goes back"},
	{control: PadStart, ask: "Press Start, which pauses"},
	{control: LeftStickUp, opposite: LeftStickDown, ask: "Push the left stick up"},
	{control: LeftStickDown, ask: "Push the left stick down"},
	{control: LeftStickLeft, opposite: LeftStickRight, ask: "Push the left stick left"},
	{control: LeftStickRight, ask: "Push the left stick right"},
	{control: RightStickLeft, opposite: RightStickRight, ask: "Push the right stick left"},
	{control: RightStickRight, ask: "Push the right stick right"},
	{control: RightStickUp, opposite: RightStickDown, ask: "Push the right stick up", rare: true},
	{control: RightStickDown, opposite: RightStickUp, ask: "Push the right stick down", rare: true},
	{control: PadRT, ask: "Pull the right trigger", trigger: true},
	{control: PadLT, ask: "Pull the left trigger", trigger: true},
	{control: PadRB, ask: "Press the right shoulder button"},
	{control: PadLB, ask: "Press the left shoulder button"},
	{control: PadX, ask: "Press the left-hand face button"},
	{control: PadY, ask: "Press the top face button"},
	{control: PadSelect, ask: "Press Select"},
	{control: PadUp, opposite: PadDown, ask: "Press up on the D-pad"},
	{control: PadDown, ask: "Press down on the D-pad"},
	{control: PadLeft, opposite: PadRight, ask: "Press left on the D-pad"},
	{control: PadRight, ask: "Press right on the D-pad"},
	{control: PadL3, ask: "Press the left stick in", rare: true},
	{control: PadR3, ask: "Press the right stick in", rare: true},
}

// setupPatience is how long a step waits before the set-up is given up.
const setupPatience = 12 * time.Second

// RawPad reports whether a pad without the standard layout is plugged in.
func (d *Devices) RawPad() bool { return d.rawPad() != nil }

// rawPad prefers the one in hand.
func (d *Devices) rawPad() (found *pad) {
	for _, p := range d.pads {
		if p.name != "" && (found == nil || p == d.padInHand) {
			found = p
		}
	}
	return found
}

// StrangePad reports whether the pad in hand is a raw one, of a model whose set-up has never been offered.
func (d *Devices) StrangePad() bool {
	p := d.rawPad()
	if p == nil || p != d.padInHand {
		return false
	}
	_, offered := d.PadLayouts[p.name]
	return !offered
}

// SetUpPad begins the set-up of a raw pad, or returns nil if there is none. A change of screen gives it up.
func (d *Devices) SetUpPad() *PadSetup {
	p := d.rawPad()
	if p == nil {
		return nil
	}
	steps := slices.DeleteFunc(slices.Clone(setupSteps[:]), func(s setupStep) bool {
		return s.rare && d.Bindings.Actions(s.control) == 0
	})
	d.releasePad(p.id)
	clear(p.sticks[:])
	d.setup = &PadSetup{devices: d, pad: p, steps: steps, layout: PadLayout{}}
	return d.setup
}

// endSetup gives the pad back.
func (d *Devices) endSetup() {
	if d.setup != nil {
		d.setup.ended, d.setup = true, nil
	}
}

// Step returns what to ask of the player, and its place among the steps. The set-up must not be over.
func (s *PadSetup) Step() (ask string, number, total int) {
	total = s.done + len(s.steps)
	for i, step := range s.steps[1:] {
		if s.steps[i].opposite == step.control { // one push of an axis answers both
			total--
		}
	}
	return s.steps[0].ask, s.done + 1, total
}

// Patience returns the share that is left of the time for this step.
func (s *PadSetup) Patience() float64 { return 1 - s.waited.Seconds()/setupPatience.Seconds() }

// Over reports whether the set-up is complete or given up.
func (s *PadSetup) Over() bool { return len(s.steps) == 0 || s.ended || s.waited >= setupPatience }

// CanSkip reports whether the menus could be worked without the control that is asked for.
func (s *PadSetup) CanSkip() bool {
	toBeHad := func(c Control) bool {
		return s.has(c) || slices.ContainsFunc(s.steps[1:], func(step setupStep) bool { return step.control == c })
	}
	b := &s.devices.Bindings
	return s.has(PadB) && !slices.ContainsFunc(vitalActions[:], func(a Action) bool {
		return slices.Contains(b[a], s.steps[0].control) && !slices.ContainsFunc(b[a], toBeHad)
	})
}

// Close ends the set-up, and reports whether it was complete. If it was not, the pad stays as it was, and is not
// strange any more.
func (s *PadSetup) Close() (complete bool) {
	d, name := s.devices, s.pad.name
	d.endSetup()
	if d.PadLayouts == nil {
		d.PadLayouts = map[string]PadLayout{}
	}
	if complete = len(s.steps) == 0; complete {
		d.PadLayouts[name] = s.layout
	} else if d.PadLayouts[name] == nil {
		d.PadLayouts[name] = PadLayout{}
	}
	return complete
}

func (s *PadSetup) has(c Control) bool {
	for _, given := range s.layout {
		if given == c {
			return true
		}
	}
	return false
}

// follow is told of each report of a source. The intent that it returns names one that has done something.
func (s *PadSetup) follow(src *source, wasOn bool) Intent {
	switch {
	case s.Over() || src.on == wasOn:
	case src.on && s.pressed == "" && s.heeds(src):
		s.pressed = src.name
	case !src.on && s.pressed == src.name:
		if s.pressed = ""; s.heeds(src) { // an axis may have proved to be a hat
			s.take(src)
			return Intent{Control: src.name}
		}
	}
	return Intent{}
}

// heeds reports whether a source can answer this step. Some browsers put a trigger at 0 until it is first touched, and
// then at its rest, -1, which looks like a push.
func (s *PadSetup) heeds(src *source) bool {
	if c, taken := s.layout[src.name]; taken {
		return c == PadA && s.CanSkip() || c == PadB
	}
	_, trigger := s.layout[src.opposite]
	return !src.resting && !trigger && (!src.negative || !s.steps[0].trigger)
}

func (s *PadSetup) take(src *source) {
	switch step := s.steps[0]; s.layout[src.name] {
	case PadB:
		s.ended = true
		return
	case PadA: // the step is skipped
	default:
		s.layout[src.name] = step.control
		if src.opposite != "" && step.opposite != "" {
			s.layout[src.opposite] = step.opposite
		}
	}
	s.steps = slices.DeleteFunc(s.steps[1:], func(step setupStep) bool { return s.has(step.control) })
	s.done, s.waited = s.done+1, 0
}
