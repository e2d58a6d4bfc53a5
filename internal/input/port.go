package input

import (
	"slices"
	"strings"
)

// A Port is what one player holds: the keyboard with the mouse and the touch screen, or one pad.
type Port int

// Desk is the port of all that is not a pad.
const Desk Port = 0

// PadPort returns the port of the pad that a host has given a number.
func PadPort(id int) Port { return Port(id + 1) }

// Port returns where the event came from.
func (e Event) Port() Port {
	switch e.Kind {
	case PadButton, PadAxis, PadRaw, PadGone:
		return PadPort(e.ID)
	}
	return Desk
}

// Split returns devices that follow one port alone, for one of several players. The whole passes its events, its
// time and its bindings on to them until [Devices.Release], and goes on hearing every port, so anyone can work a menu.
func (d *Devices) Split(port Port) *Devices {
	part := New(d.Bindings, d.Tuning)
	part.port, part.labels, part.PadLayouts, part.mouse.locked = port, d.labels, d.PadLayouts, d.mouse.locked
	if port != Desk {
		part.Last = Pad
	} else if d.Last == Touch {
		part.Last = Touch
	}
	for _, p := range d.pads {
		if PadPort(p.id) == port { // with what is known of its axes, and with the button that is down to join
			twin := *p
			twin.buttons, twin.axes = slices.Clone(p.buttons), slices.Clone(p.axes)
			part.pads = append(part.pads, &twin)
		}
	}
	d.parts = append(d.parts, part)
	return part
}

// Release undoes the [Devices.Split] that returned a part.
func (d *Devices) Release(part *Devices) {
	d.parts = slices.DeleteFunc(d.parts, func(p *Devices) bool { return p == part })
}

// Port returns the one that split devices follow. For the whole, it is the one that was last pressed.
func (d *Devices) Port() Port { return d.port }

// Unplugged reports whether split devices follow a pad that has gone.
func (d *Devices) Unplugged() bool { return d.port != Desk && len(d.pads) == 0 }

// Handle takes in one event, whose position must have been turned into CSS pixels, and returns what it means.
func (d *Devices) Handle(e Event) Intent {
	for _, part := range d.parts {
		if part.port == e.Port() || e.Kind == FocusLost {
			part.handle(e)
		}
	}
	in := d.handle(e)
	if in != (Intent{}) {
		in.Port = e.Port()
	}
	if in.Control != "" || in.Pointer.Phase == Landed {
		d.port = in.Port
	}
	return in
}

// settleParts is also when the parts learn of new bindings, since those change only on another screen.
func (d *Devices) settleParts() {
	for _, part := range d.parts {
		part.Bindings, part.PadLayouts = d.Bindings, d.PadLayouts
		part.Settle()
	}
}

// IsPadButton reports whether the control is one of a pad's buttons, and not a stick or another axis.
func (c Control) IsPadButton() bool {
	return slices.Contains(padButtons[:], c) || strings.HasPrefix(string(c), "PadButton")
}
