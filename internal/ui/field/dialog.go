// Package field owns the one text field, in which every name, story, seed and code is written.
//
// A [Dialog] holds the text, the selection and the history, whatever the host. Letters reach it as typed text, from its
// own keypad, or as the [input.Edit]s of a host's text input, which follows [Dialog.Field].
package field

import (
	"math"
	"slices"
	"strings"
	"time"

	"gloomcast/internal/art/font"
	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

// A Question is a text to be written, or to be copied from.
type Question struct {
	Title    string
	Note     string // says what to do
	Text     string // to begin with; typing replaces it, unless it may have several lines
	Limit    int    // characters
	Lines    bool   // it may have line breaks, and may be left empty
	Optional bool   // it may be left empty, even with one line
	ReadOnly bool

	// Accept, if set, is given the answer.
	Accept func(text string)
	// Keep, if set, is given an unfinished answer that would be lost with the program, and Text if that is then cancelled.
	Keep func(text string)
}

// A Host is what a dialog asks of the platform.
type Host struct {
	Copy         func(text string)
	Paste        func() // is answered with typed text
	ShowKeyboard func()
}

// A Dialog asks a question. Its methods return [menu.Done] when it is answered, and [menu.Closed] to cancel it.
type Dialog struct {
	Question
	host   Host
	box    box
	keys   keypad
	device input.Device

	onKeys  bool // the arrows and Enter work the keypad
	letters bool // the keypad has its letters; a keyboard needs none
	shift   bool // the keypad gives capitals, and its arrows select
	page    int
}

// New returns a dialog that suits a device.
func New(q Question, host Host, device input.Device) *Dialog {
	d := &Dialog{Question: q, host: host}
	d.box = box{text: text{limit: q.Limit, lines: q.Lines, readOnly: q.ReadOnly}, face: font.Body(), width: math.MaxInt32, scale: 1}
	d.box.value = q.Text
	switch {
	case q.ReadOnly:
		d.box.selectSpan(len(q.Text), 0)
	case q.Lines:
		d.box.moveTo(len(q.Text), false)
	default:
		d.box.value = firstChars(q.Text, q.Limit)
		d.box.selectSpan(0, len(q.Text))
	}
	d.device, d.letters = device, device != input.Keyboard
	d.setKeys()
	return d
}

// Use suits the dialog to a device that the player has taken up.
func (d *Dialog) Use(device input.Device) {
	if d.device = device; device == input.Pad && !d.letters {
		d.letters = true
		d.setKeys()
	}
}

// Answer returns the text. White space is taken from its ends only if it has been changed.
func (d *Dialog) Answer() string {
	if d.box.value == d.Text {
		return d.Text
	}
	return strings.TrimSpace(d.box.value)
}

// Field returns what a host's text input needs, with its places in frame pixels.
func (d *Dialog) Field() input.Field {
	b := &d.box
	return input.Field{
		Title: d.Title, Text: b.value, Anchor: b.anchor, Caret: b.caret, ReadOnly: d.ReadOnly,
		Box: b.frame(), CaretBox: b.caretBox(),
	}
}

// Update lets time pass, for the caret's blinking and for double clicks.
func (d *Dialog) Update(dt time.Duration) {
	d.box.still += dt
	d.box.grip.age += dt
}

// Handle acts on an intent. A key does what it does in any text, whatever it is bound to.
func (d *Dialog) Handle(in input.Intent, held input.Modifiers) menu.Result {
	switch {
	case in.Text != "":
		d.onKeys = false
		return refusedUnless(d.box.insert(in.Text))
	case in.Pointer.Phase != input.Absent:
		return d.point(in.Pointer, held)
	case in.Scroll != 0:
		d.box.scrollTo(d.box.top + int(math.Copysign(math.Ceil(math.Abs(2*in.Scroll)), in.Scroll)))
	case in.Control != "" && in.Control.IsKey():
		return d.stroke(string(in.Control), held)
	case d.device == input.Pad:
		return d.pad(in)
	}
	return menu.Nothing
}

func (d *Dialog) point(p input.Pointer, held input.Modifiers) menu.Result {
	b := &d.box
	if !b.grip.held && (p.Phase != input.Landed || !p.At().In(b.frame())) {
		if d.keys.point(p) {
			return d.press()
		}
		return menu.Nothing
	}
	d.onKeys = false
	if b.point(p, held&input.Shift != 0); p.Phase == input.Lifted && !b.grip.scrolling {
		d.host.ShowKeyboard()
		if p.Finger { // the phone's own keyboard will cover them
			d.letters = false
			d.setKeys()
		}
	}
	return menu.Nothing
}

// padKeys names the keys of the keypad that a pad also has a button for.
var padKeys = map[input.Control]string{
	input.PadX: "Erase", input.PadY: "Space", input.PadLB: "Left", input.PadRB: "Right", input.PadLT: "Shift",
	input.PadStart: "Done",
}

func (d *Dialog) pad(in input.Intent) menu.Result {
	switch pressed := in.Pressed; {
	case pressed.Has(input.Confirm):
		return d.press()
	case pressed.Has(input.Back):
		return menu.Closed
	case pressed.Has(input.Left):
		return d.keys.move(direction{x: -1})
	case pressed.Has(input.Right):
		return d.keys.move(direction{x: 1})
	case pressed.Has(input.Up):
		return d.keys.move(direction{y: -1})
	case pressed.Has(input.Down):
		return d.keys.move(direction{y: 1})
	}
	if i := slices.IndexFunc(d.keys.keys, func(b key) bool { return b.name == padKeys[in.Control] }); i >= 0 {
		return d.keys.keys[i].do()
	}
	return menu.Nothing
}

func (d *Dialog) press() menu.Result { return d.keys.keys[d.keys.focus].do() }

func (d *Dialog) finish() menu.Result {
	if !d.Lines && !d.Optional && d.Answer() == "" {
		return menu.Refused
	}
	return menu.Done
}

// copy puts the selection on the clipboard, or else the whole text.
func (d *Dialog) copy() {
	if d.box.anchor == d.box.caret {
		d.host.Copy(d.box.value)
	} else {
		d.host.Copy(d.box.selected())
	}
}

// Speech returns the question, the text and the chosen key, for a screen reader.
func (d *Dialog) Speech() string {
	const longest = 2000 // a file is not for reading aloud
	return menu.Sentences(d.Title+": "+firstChars(d.box.value, longest), d.Note, d.keys.keys[d.keys.focus].name)
}
