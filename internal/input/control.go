package input

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Control is one thing that can be pressed: a key by its W3C code, one of the constants below, or any other input of
// a pad by its number ("PadButton17", "PadAxis4Plus"). Its text is what settings store.
type Control string

// The controls that are not keys. Each direction of a stick is a control of its own.
const (
	MouseLeft    Control = "MouseLeft"
	MouseMiddle  Control = "MouseMiddle"
	MouseRight   Control = "MouseRight"
	MouseBack    Control = "MouseBack"
	MouseForward Control = "MouseForward"
	WheelUp      Control = "MouseWheelUp"
	WheelDown    Control = "MouseWheelDown"

	PadA      Control = "PadA"
	PadB      Control = "PadB"
	PadX      Control = "PadX"
	PadY      Control = "PadY"
	PadLB     Control = "PadLB"
	PadRB     Control = "PadRB"
	PadLT     Control = "PadLT"
	PadRT     Control = "PadRT"
	PadSelect Control = "PadSelect"
	PadStart  Control = "PadStart"
	PadL3     Control = "PadL3"
	PadR3     Control = "PadR3"
	PadUp     Control = "PadUp"
	PadDown   Control = "PadDown"
	PadLeft   Control = "PadLeft"
	PadRight  Control = "PadRight"

	LeftStickLeft   Control = "PadLeftStickLeft"
	LeftStickRight  Control = "PadLeftStickRight"
	LeftStickUp     Control = "PadLeftStickUp"
	LeftStickDown   Control = "PadLeftStickDown"
	RightStickLeft  Control = "PadRightStickLeft"
	RightStickRight Control = "PadRightStickRight"
	RightStickUp    Control = "PadRightStickUp"
	RightStickDown  Control = "PadRightStickDown"
)

// A Device is a sort of thing that the player holds. The keyboard and the mouse are used together, so they are one.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Pad
	Touch
)

// Device returns the device that the control is on.
func (c Control) Device() Device {
	if strings.HasPrefix(string(c), "Pad") {
		return Pad
	}
	return Keyboard
}

// IsKey reports whether the control is on the keyboard itself.
func (c Control) IsKey() bool {
	return c.Device() == Keyboard && !strings.HasPrefix(string(c), "Mouse")
}

// Bindable reports whether an action may be given the control. Ctrl and Meta are refused, because with a movement key
// they make shortcuts that close the tab or the window.
func (c Control) Bindable() bool {
	const longest = 24
	unusual := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return c != "" && c != "Unidentified" && len(c) <= longest && !strings.ContainsFunc(string(c), unusual) &&
		!strings.HasPrefix(string(c), "Control") && !strings.HasPrefix(string(c), "Meta")
}

// Label returns what the player sees on the control, in their own keyboard layout once that is known.
func (d *Devices) Label(c Control) string {
	if label, ok := d.labels[c]; ok {
		return label
	}
	return c.usualLabel()
}

// learnLabel remembers what a layout prints on a key. Digits keep their numbers, which every layout prints as well,
// and scripts other than Latin keep the Latin letters that such keyboards also carry.
func (d *Devices) learnLabel(c Control, text string) {
	r, size := utf8.DecodeRuneInString(text)
	const lastLatin = 0xff
	if size == len(text) && r > ' ' && r <= lastLatin && !strings.HasPrefix(string(c), "Digit") &&
		!strings.HasPrefix(string(c), "Numpad") {
		if upper := unicode.ToUpper(r); upper <= lastLatin {
			r = upper
		}
		if known, _ := utf8.DecodeRuneInString(d.labels[c]); known != r {
			d.labels[c] = string(r)
		}
	}
}

// usualLabel returns the control's label on a US keyboard or a standard pad.
func (c Control) usualLabel() string {
	if label, ok := labels[c]; ok {
		return label
	}
	for _, sort := range [...]string{"Button", "Axis", "Hat"} {
		if rest, ok := strings.CutPrefix(string(c), "Pad"+sort); ok {
			number := strings.TrimRightFunc(rest, unicode.IsLetter)
			return strings.TrimSpace(sort + " " + number + " " + strings.ToLower(rest[len(number):]))
		}
	}
	for _, prefix := range [...]string{"Key", "Digit", "Pad"} {
		if rest, ok := strings.CutPrefix(string(c), prefix); ok {
			return rest
		}
	}
	return string(c)
}

var labels = map[Control]string{
	"Escape": "Esc", "ShiftLeft": "Shift", "ShiftRight": "Right Shift", "AltLeft": "Alt", "AltRight": "Right Alt",
	"ArrowUp": "↑", "ArrowDown": "↓", "ArrowLeft": "←", "ArrowRight": "→",
	"CapsLock": "Caps Lock", "PageUp": "Page Up", "PageDown": "Page Down",
	"NumpadEnter": "Num Enter", "NumpadAdd": "Num +", "NumpadSubtract": "Num -",
	"Equal": "=", "Minus": "-", "Comma": ",", "Period": ".", "Slash": "/", "Backslash": `\`, "Semicolon": ";",
	"Quote": "'", "Backquote": "`", "BracketLeft": "[", "BracketRight": "]",

	MouseLeft: "Click", MouseMiddle: "Middle click", MouseRight: "Right click", MouseBack: "Mouse 4",
	MouseForward: "Mouse 5", WheelUp: "Wheel up", WheelDown: "Wheel down",

	PadUp: "D-pad up", PadDown: "D-pad down", PadLeft: "D-pad left", PadRight: "D-pad right",
	LeftStickLeft: "L stick left", LeftStickRight: "L stick right", LeftStickUp: "L stick up",
	LeftStickDown: "L stick down", RightStickLeft: "R stick left", RightStickRight: "R stick right",
	RightStickUp: "R stick up", RightStickDown: "R stick down",
}
