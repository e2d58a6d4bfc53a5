package menu

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// An Item is one row of a [List] or one button of a [Bar]. It holds its value as it was when the item was made, so a
// screen makes its items again after a change.
type Item struct {
	Label    string
	Value    string // shown at the right
	Detail   string // a quieter second line
	Help     string // shown below the list while the item is chosen
	Disabled bool
	Warning  bool // something is wrong with it, which its Help explains

	role  role
	level float64 // a slider's position, or a toggle's state, from 0 to 1
	do    func()
	step  func(by int)
	slide func(level float64)
	names []string // that a choice goes round
	shape          // as it was last drawn
}

type role uint8

const (
	button role = iota
	toggle
	choice
	slider
	fact
	heading
	note
)

// Button returns an item that does something.
func Button(label string, do func()) Item { return Item{Label: label, do: do} }

// Press does what a button does.
func (it Item) Press() { it.do() }

// Fact returns an item that only shows a value. It can be chosen, so that keys scroll to it and a screen reader says it.
func Fact(label, value string) Item { return Item{role: fact, Label: label, Value: value} }

// Heading returns the title of a group of items.
func Heading(label string) Item { return Item{role: heading, Label: label} }

// Note returns a paragraph.
func Note(text string) Item { return Item{role: note, Label: text} }

// Toggle returns an item that turns something on and off.
func Toggle(label string, on *bool) Item {
	it := Item{role: toggle, Label: label, Value: "Off", step: func(int) { *on = !*on }}
	if *on {
		it.Value, it.level = "On", 1
	}
	return it
}

// Choice returns an item that goes round a list of names.
func Choice(label string, value *string, names []string) Item {
	return Item{role: choice, Label: label, Value: Capital(*value), names: names, step: func(by int) {
		*value = names[(slices.Index(names, *value)+by+len(names))%len(names)]
	}}
}

// A Span is the values that a slider offers.
type Span struct{ Min, Max, Step int }

// Slider returns an item that sets a number, which it shows followed by a unit.
func Slider(label string, value *int, s Span, unit string) Item {
	set := func(to int) { *value = max(s.Min, min(s.Max, to)) }
	steps := float64(s.Max-s.Min) / float64(s.Step)
	return Item{
		role: slider, Label: label, Value: strconv.Itoa(*value) + unit,
		level: float64(*value-s.Min) / float64(s.Max-s.Min),
		step:  func(by int) { set(*value + by*s.Step) },
		slide: func(level float64) { set(s.Min + int(math.Round(level*steps))*s.Step) },
	}
}

// WithHelp returns the item with a sentence that explains it.
func (it Item) WithHelp(help string) Item {
	it.Help = help
	return it
}

// WithValue returns the item with text at its right.
func (it Item) WithValue(value string) Item {
	it.Value = value
	return it
}

// Capital returns a name or a message with its first letter in upper case.
func Capital(text string) string {
	_, first := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:first]) + text[first:]
}

// Sentences joins what a screen reader is to say, with one full stop after each part but the last.
func Sentences(parts ...string) (said string) {
	for _, part := range parts {
		if said != "" && part != "" {
			said = strings.TrimSuffix(said, ".") + ". "
		}
		said += part
	}
	return said
}

// keepBoxes puts new items where the old ones were drawn, so that a pointer finds them before the next drawing.
func keepBoxes(items, old []Item) {
	for i := range min(len(items), len(old)) {
		items[i].shape = old[i].shape
	}
}

func (it *Item) choosable() bool { return it.role != heading && it.role != note }

// activate does what Confirm or a tap does.
func (it *Item) activate() Result {
	switch {
	case it.Disabled:
		return Refused
	case it.do != nil:
		it.do()
		return Done
	case it.role == toggle || it.role == choice:
		return it.adjust(1)
	}
	return Nothing
}

// adjust does what Left and Right do.
func (it *Item) adjust(by int) Result {
	switch {
	case it.step == nil:
		return Nothing
	case it.role == slider && (by < 0 && it.level <= 0 || by > 0 && it.level >= 1):
		return Refused
	}
	it.step(by)
	return Changed
}

// speech returns the item as a screen reader should say it, as one of count.
func (it *Item) speech(place, count int) string {
	parts := []string{it.Label, it.Value, it.Detail, "", strconv.Itoa(place) + " of " + strconv.Itoa(count), it.Help}
	if it.Disabled {
		parts[3] = "unavailable"
	}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), ", ")
}
