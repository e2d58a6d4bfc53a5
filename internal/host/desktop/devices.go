package desktop

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"gloomcast/internal/input"
)

// devices turns Ebitengine's polled state into the events that a browser would send. It has no touches, because
// Ebitengine reports none on a desktop.
type devices struct {
	handle func(input.Event) bool

	keys    [ebiten.KeyMax + 1]held
	buttons [ebiten.MouseButtonMax + 1]held
	x, y    float64 // of the pointer
	focused bool
	locked  bool
	jumped  bool // locking has moved the pointer, which is no movement of the mouse

	letters []rune
	pads    []ebiten.GamepadID
}

// A held says whether the game believes a key or button to be down.
type held bool

// follow reports what has become of the key since the last frame, which may be a whole tap, or a release and a press.
func (h *held) follow(justPressed, pressed bool, report func(down bool)) {
	if justPressed {
		if *h {
			report(false)
		}
		*h = true
		report(true)
	}
	if bool(*h) && !pressed {
		*h = false
		report(false)
	}
}

// poll sends the events of one frame. The ratio is device pixels to a CSS pixel.
func (d *devices) poll(ratio float64) {
	focused := ebiten.IsFocused()
	if d.focused && !focused {
		d.unlock()
		d.handle(input.Event{Kind: input.FocusLost})
	}
	d.focused = focused
	d.pollKeys()
	d.pollMouse(ratio)
	d.pollPads()
}

// keyCode returns the W3C name of a key, or nothing for Ebitengine's stand-ins for "either Shift" and the like.
func keyCode(key ebiten.Key) string {
	switch {
	case key >= ebiten.KeyA && key <= ebiten.KeyZ:
		return "Key" + key.String()
	case key == ebiten.KeyAlt, key == ebiten.KeyControl, key == ebiten.KeyShift, key == ebiten.KeyMeta:
		return ""
	}
	return key.String()
}

// shortcutLetter returns the letter by which a key with the given label makes a shortcut, in lower case. In a script
// other than Latin it goes by position.
func shortcutLetter(key ebiten.Key, label string) string {
	if label == "" || label[0] >= utf8.RuneSelf {
		label = key.String()
	}
	return strings.ToLower(label)
}

// labelKeys tells the game what the user's layout prints on each key.
func (d *devices) labelKeys() {
	for key := range ebiten.KeyMax + 1 {
		if code, label := keyCode(key), ebiten.KeyName(key); code != "" && label != "" {
			d.handle(input.Event{Kind: input.KeyLabel, Code: code, Text: label})
		}
	}
}

func (d *devices) pollKeys() {
	d.letters = ebiten.AppendInputChars(d.letters[:0])
	if len(d.letters) > 0 {
		d.handle(input.Event{Kind: input.Typed, Text: string(d.letters)})
	}
	shortcut := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	for key := range ebiten.KeyMax + 1 {
		d.keys[key].follow(inpututil.IsKeyJustPressed(key) && !shortcut, ebiten.IsKeyPressed(key), func(down bool) {
			switch code := keyCode(key); {
			case code == "":
			case down:
				d.handle(input.Event{Kind: input.KeyDown, Code: code, Text: ebiten.KeyName(key)})
			default:
				d.handle(input.Event{Kind: input.KeyUp, Code: code})
			}
		})
	}
}

func (d *devices) pollMouse(ratio float64) {
	x, y := ebiten.CursorPositionF()
	switch {
	case d.jumped || (x == d.x && y == d.y):
	case d.locked:
		d.handle(input.Event{Kind: input.MouseTurn, X: (x - d.x) / ratio, Y: (y - d.y) / ratio})
	default:
		d.handle(input.Event{Kind: input.MouseMove, X: x, Y: y})
	}
	d.x, d.y, d.jumped = x, y, false

	for b := range ebiten.MouseButtonMax + 1 {
		d.buttons[b].follow(inpututil.IsMouseButtonJustPressed(b), ebiten.IsMouseButtonPressed(b), func(down bool) {
			event := input.Event{Kind: input.MouseUp, ID: int(b), X: x, Y: y}
			if down {
				event.Kind = input.MouseDown
			}
			d.handle(event)
		})
	}
	if _, away := ebiten.Wheel(); away != 0 {
		d.handle(input.Event{Kind: input.Wheel, Y: -away})
	}
}

func (d *devices) lock() {
	if !d.focused {
		d.handle(input.Event{Kind: input.LockRefused})
		return
	}
	ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	d.locked, d.jumped = true, true
	d.handle(input.Event{Kind: input.LockGained})
}

func (d *devices) unlock() {
	if d.locked {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
		d.locked, d.jumped = false, true
		d.handle(input.Event{Kind: input.LockLost})
	}
}

func (d *devices) pollPads() {
	for _, id := range d.pads {
		if inpututil.IsGamepadJustDisconnected(id) {
			d.handle(input.Event{Kind: input.PadGone, ID: int(id)})
		}
	}
	d.pads = inpututil.AppendJustConnectedGamepadIDs(d.pads[:0])
	for _, id := range slices.DeleteFunc(d.pads, ebiten.IsStandardGamepadLayoutAvailable) {
		d.handle(input.Event{Kind: input.PadRaw, ID: int(id), Text: ebiten.GamepadName(id)})
	}
	d.pads = ebiten.AppendGamepadIDs(d.pads[:0])
	for _, id := range d.pads {
		switch {
		case !d.focused: // the pad is another program's
		case ebiten.IsStandardGamepadLayoutAvailable(id):
			d.pollStandardPad(id)
		default:
			d.pollRawPad(id)
		}
	}
}

// pollStandardPad relies on Ebitengine numbering buttons and axes as the W3C does.
func (d *devices) pollStandardPad(id ebiten.GamepadID) {
	for b := range ebiten.StandardGamepadButtonMax + 1 {
		d.sendPad(input.PadButton, id, int(b), ebiten.StandardGamepadButtonValue(id, b))
	}
	for a := range ebiten.StandardGamepadAxisMax + 1 {
		d.sendPad(input.PadAxis, id, int(a), ebiten.StandardGamepadAxisValue(id, a))
	}
}

// pollRawPad passes on the pad's own numbers. Its hats are among its buttons.
func (d *devices) pollRawPad(id ebiten.GamepadID) {
	for b := range ebiten.GamepadButtonCount(id) {
		value := 0.0
		if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b)) {
			value = 1
		}
		d.sendPad(input.PadButton, id, b, value)
	}
	for a := range ebiten.GamepadAxisCount(id) {
		d.sendPad(input.PadAxis, id, a, ebiten.GamepadAxisValue(id, a))
	}
}

func (d *devices) sendPad(kind input.EventKind, id ebiten.GamepadID, number int, value float64) {
	d.handle(input.Event{Kind: kind, ID: int(id), X: value, Y: float64(number)})
}
