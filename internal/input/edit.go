package input

import "image"

// An Edit is what a host's own text input does to the open field. Each kind names the fields that it uses.
// Places in a text are counted in bytes.
type Edit struct {
	Kind EditKind
	Code string
	Held Modifiers
	Text string

	Anchor, Caret int // the ends of the selection
	Composing     int // how much of the text before the caret an input method has yet to settle
}

// An EditKind says what an [Edit] does.
type EditKind uint8

// The kinds of edit.
const (
	// Stroke presses or repeats the key Code with the modifiers Held. A shortcut's Code is that of its letter.
	Stroke EditKind = iota
	// Compose gives the Text that an input method has yet to settle, in the place of what it gave before.
	Compose
	// Rewrite gives the whole Text, Anchor, Caret and Composing of a host's own copy of the field.
	Rewrite
)

// Modifiers is a set of the keys that change what another does.
type Modifiers uint8

// The modifiers.
const (
	Shift Modifiers = 1 << iota
	Ctrl
	Alt
	Meta
)

// A Field is the open text field, as a host's own text input needs to know it. The zero Field is none.
type Field struct {
	Title, Text   string
	Anchor, Caret int
	ReadOnly      bool
	Box, CaretBox image.Rectangle
}
