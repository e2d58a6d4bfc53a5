package input

import (
	"math"
	"slices"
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
)

type pad struct {
	id    int
	known bool // a frame has passed since it was plugged in
	axes  [len(padAxes)]float64
	// A pad without the standard layout puts triggers, which rest at -1, where the right stick should be.
	trigger [len(padAxes)]bool
}

func (d *Devices) handlePad(e Event) Intent {
	if e.Kind == PadGone {
		d.pads = slices.DeleteFunc(d.pads, func(p pad) bool { return p.id == e.ID })
		d.held = slices.DeleteFunc(d.held, func(h hold) bool { return h.control.Device() == Pad && h.pad == e.ID })
		return Intent{}
	}
	p, index := d.pad(e.ID), int(e.Y)
	switch {
	case index < 0:
	case e.Kind == PadButton && index < len(padButtons):
		return d.set(padButtons[index], p.id, pastDeadZone(e.X, d.Tuning.DeadZone))
	case e.Kind == PadAxis && index < len(padAxes):
		const rightStick, fullyBack = 2, -0.99
		if !p.known && index >= rightStick && e.X <= fullyBack {
			p.trigger[index] = true
		}
		if !p.trigger[index] {
			p.axes[index] = e.X
			return d.setStick(p, index&^1)
		}
	}
	return Intent{}
}

// pad returns the pad with the given number, plugging it in if it is new.
func (d *Devices) pad(id int) *pad {
	i := slices.IndexFunc(d.pads, func(p pad) bool { return p.id == id })
	if i < 0 {
		i = len(d.pads)
		d.pads = append(d.pads, pad{id: id})
	}
	return &d.pads[i]
}

// setStick updates the four controls of the stick whose first axis is given. The dead zone is round, so that a slow
// diagonal does not snap to an axis.
func (d *Devices) setStick(p *pad, first int) (in Intent) {
	var scale float64
	if push := math.Hypot(p.axes[first], p.axes[first+1]); push > 0 {
		scale = pastDeadZone(push, d.Tuning.DeadZone) / push
	}
	for axis := first; axis <= first+1; axis++ {
		amount := p.axes[axis] * scale
		for side, sign := range [...]float64{-1, 1} {
			if press := d.set(padAxes[axis][side], p.id, sign*amount); press.Control != "" {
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
