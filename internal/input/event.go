// Package input turns keys, the mouse, touches and pads into actions, and actions into the commands of the rules.
package input

// An Event is one raw happening on a device, as a host reports it. Each kind names the fields that it uses.
//
// Positions are in device pixels from the top left of the window.
type Event struct {
	Kind EventKind
	ID   int
	Code string
	Text string
	X, Y float64
}

// An EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	// KeyDown and KeyUp give the key's W3C code ("KeyW", "ShiftLeft") as Code. Text is what the user's layout prints
	// on the key, where the host knows it. A repeated KeyDown is ignored: the game makes its own repeats.
	KeyDown EventKind = iota
	KeyUp
	// KeyLabel tells that the layout prints Text on the key Code, for hosts that know before it is pressed.
	KeyLabel
	// Typed gives Text that was typed or pasted.
	Typed

	// MouseDown and MouseUp give the position, and the button as ID: 0 left, 1 middle, 2 right, 3 back, 4 forward.
	MouseDown
	MouseUp
	// MouseMove gives the position of a pointer that is not locked.
	MouseMove
	// MouseTurn gives the movement of a locked pointer as X and Y, in CSS pixels.
	MouseTurn
	// Wheel gives the amount Y, positive towards the user, in units that make a notch 1 on most systems.
	Wheel

	// TouchStart, TouchMove, TouchEnd and TouchCancel give the position of the finger ID.
	TouchStart
	TouchMove
	TouchEnd
	TouchCancel

	// PadButton gives the value X, from 0 to 1, of the button Y of the pad ID, numbered as in the W3C standard layout.
	// A host may report every value in every frame, or only changes.
	PadButton
	// PadAxis gives the value X, from -1 to 1, of the axis Y of the pad ID: 0 and 1 are the left stick, 2 and 3 the right.
	PadAxis
	// PadRaw tells, before any value, that the pad ID numbers its buttons and axes in a way of its own. Text is its model.
	PadRaw
	// PadGone tells that the pad ID was unplugged.
	PadGone

	// LockGained, LockLost and LockRefused tell what became of the pointer lock.
	LockGained
	LockLost
	LockRefused
	// FocusLost tells that keys now go elsewhere.
	FocusLost
)
