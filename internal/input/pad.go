package input

import (
	"math"
	"slices"
	"strings"
)

// The controls of a pad in the order of the W3C standard layout. An axis has a control for each sign.
var (
	padButtons = [...]Control{
		PadA, PadB, PadX, PadY, PadLB, PadRB, PadLT, PadRT, PadSelect, PadStart, PadL3, PadR3,
		PadUp, PadDown, PadLeft, PadRight,
	}
	padAxes = [...][2]Control{
		{LeftStickLeft, LeftStickRight}, {LeftStickUp, LeftStickDown},
		{RightStickLeft, RightStickRight}, {RightStickUp, RightStickDown},
	}
	padHat = [...]Control{PadUp, PadRight, PadDown, PadLeft}
)

// A PadLayout gives the standard control that each input of a raw pad stands for, such as RightStickLeft for
// "PadAxis3Minus". An input that it leaves out is a control under its own name. If it is empty, the pad's numbers are
// taken for those of the standard layout.
type PadLayout map[Control]Control

type pad struct {
	id      int
	name    string // of a raw pad, which is one without the standard layout
	heard   bool   // it has reported a value
	known   bool   // and a frame has passed since
	buttons []source
	axes    []axis
	sticks  [len(padAxes)][2]float64 // how far each of padAxes is pushed
}

// mostInputs bounds the buttons of a pad, and its axes.
const mostInputs = 32

func (d *Devices) handlePad(e Event) Intent {
	if e.Kind == PadGone {
		d.pads = slices.DeleteFunc(d.pads, func(p *pad) bool { return p.id == e.ID })
		d.releasePad(e.ID)
		return Intent{}
	}
	p, number := d.pad(e.ID), int(e.Y)
	switch {
	case e.Kind == PadRaw:
		p.name = "pad " + strings.ToValidUTF8(e.Text, "?")
	case number < 0 || number >= mostInputs:
	case e.Kind == PadButton:
		p.heard = true
		return d.move(p, p.button(number), e.X)
	default:
		p.heard = true
		return d.moveAxis(p, p.axis(number), e.X)
	}
	return Intent{}
}

// pad returns the pad with the given number, plugging it in if it is new.
func (d *Devices) pad(id int) *pad {
	i := slices.IndexFunc(d.pads, func(p *pad) bool { return p.id == id })
	if i < 0 {
		i = len(d.pads)
		d.pads = append(d.pads, &pad{id: id})
	}
	return d.pads[i]
}

func (d *Devices) releasePad(id int) {
	d.held = slices.DeleteFunc(d.held, func(h hold) bool { return h.control.Device() == Pad && h.pad == id })
}

func (d *Devices) moveAxis(p *pad, a *axis, value float64) (in Intent) {
	a.recognise(value, !p.known)
	for i, amount := range a.amounts(value) {
		if press := d.move(p, &a.sources[i], amount); press.Control != "" {
			in = press
		}
	}
	return in
}

// move records how far one of a pad's inputs is pushed, and works the control that it stands for.
func (d *Devices) move(p *pad, s *source, amount float64) Intent {
	if amount == s.amount {
		return Intent{} // or it would let go of a control that another source holds
	}
	was := s.on
	s.amount = amount
	s.on = amount >= pressMark || was && amount >= releaseMark
	if s.on && !was {
		d.padInHand = p
	}
	if d.setup != nil && d.setup.pad == p {
		return d.setup.follow(s, was)
	}
	c, live := s.control(d.PadLayouts[p.name])
	if !live {
		amount = 0
	}
	for axis, sides := range padAxes {
		if side := slices.Index(sides[:], c); side >= 0 {
			p.sticks[axis][side] = amount
			return d.setStick(p, axis&^1)
		}
	}
	return d.set(c, p.id, pastDeadZone(amount, d.Tuning.DeadZone))
}

// setStick updates the four controls of the stick whose first axis is given. The dead zone is round, so that a slow
// diagonal does not snap to an axis.
func (d *Devices) setStick(p *pad, first int) (in Intent) {
	lean := func(axis int) float64 { return p.sticks[axis][1] - p.sticks[axis][0] }
	var scale float64
	if push := math.Hypot(lean(first), lean(first+1)); push > 0 {
		scale = pastDeadZone(push, d.Tuning.DeadZone) / push
	}
	for axis := first; axis <= first+1; axis++ {
		for side, sign := range [...]float64{-1, 1} {
			if press := d.set(padAxes[axis][side], p.id, sign*lean(axis)*scale); press.Control != "" {
				in = press
			}
		}
	}
	return in
}

// pastDeadZone stretches the travel beyond the dead zone over 0 to 1. Worn sticks fall a little short of the rim.
func pastDeadZone(value, deadZone float64) float64 {
	const rim = 0.97
	return max(0, min(1, (value-deadZone)/(rim-deadZone)))
}
