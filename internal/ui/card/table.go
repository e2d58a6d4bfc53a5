// Package card owns cards that are chosen from, and the emblems on them. It works by keyboard, mouse, touch and pad.
package card

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"gloomcast/internal/input"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// A Card is one thing that can be chosen, or only read.
type Card struct {
	Title, Text string
	Foot        string // its price, its reward or its kind
	Emblem      Emblem
	Dim         bool // it cannot be had now
	// Do is called when it is chosen, and says how that went. It is nil for a card that is only read.
	Do func() menu.Result

	box image.Rectangle // as it was last drawn
}

// A Table is some cards under a heading, with a bar of buttons below them.
type Table struct {
	Title, Subtitle string
	Track           Track
	Held            sim.Build // shown under the cards, where there is room
	// Tiles shows only the cards' emblems, and the words of the one that has the focus. It is for any number of cards.
	Tiles bool
	Empty string // is said in place of tiles, when there are none

	cards   []Card
	bar     menu.Bar
	focus   int
	onBar   bool
	pressed bool // a pointer has landed on the card that has the focus
	columns int  // as it was last drawn
}

// A Track shows how far a run has come: a pip for each step, and a larger one for every so many.
type Track struct{ Done, Steps, Every int }

// Deal replaces the cards and the buttons, keeping the place.
func (t *Table) Deal(cards []Card, buttons ...menu.Item) {
	for i := range min(len(cards), len(t.cards)) {
		cards[i].box = t.cards[i].box
	}
	t.cards, t.focus = cards, max(0, min(t.focus, len(cards)-1))
	t.bar.SetItems(buttons...)
	t.FocusButtons(t.onBar)
}

// Focus moves the focus to a card.
func (t *Table) Focus(card int) {
	t.focus = max(0, min(card, len(t.cards)-1))
	t.FocusButtons(false)
}

// FocusButtons moves the focus to the buttons, or back to the cards if there are any.
func (t *Table) FocusButtons(on bool) {
	t.onBar = on || len(t.cards) == 0
	t.bar.Loose = !t.onBar
}

// Handle acts on an intent.
func (t *Table) Handle(in input.Intent) menu.Result {
	n, columns := len(t.cards), max(t.columns, 1)
	switch pressed := in.Pressed; {
	case pressed.Has(input.Back):
		return menu.Closed
	case in.Pointer.Phase != input.Absent:
		return t.point(in)
	case t.onBar && pressed.Has(input.Up) && n > 0:
		t.FocusButtons(false)
	case t.onBar:
		return t.bar.Handle(in)
	case pressed.Has(input.Confirm):
		return t.choose()
	case pressed.Has(input.Left):
		t.focus = (t.focus + n - 1) % n
	case pressed.Has(input.Right):
		t.focus = (t.focus + 1) % n
	case pressed.Has(input.Up) && t.focus >= columns:
		t.focus -= columns
	case pressed.Has(input.Down) && t.focus/columns < (n-1)/columns:
		t.focus = min(t.focus+columns, n-1)
	case pressed.Has(input.Down):
		t.FocusButtons(true)
	default:
		return menu.Nothing
	}
	return menu.Moved
}

func (t *Table) choose() menu.Result {
	if do := t.cards[t.focus].Do; do != nil {
		return do()
	}
	return menu.Nothing
}

func (t *Table) point(in input.Intent) menu.Result {
	p := in.Pointer
	i := slices.IndexFunc(t.cards, func(c Card) bool { return p.At().In(c.box) })
	switch {
	case p.Phase == input.Lifted || p.Phase == input.Cancelled:
		tapped := t.pressed && i == t.focus && p.Phase == input.Lifted
		if t.pressed = false; tapped {
			return t.choose()
		}
	case t.pressed:
	case i >= 0 && (p.Phase == input.Landed || !p.Finger):
		moved := t.onBar || i != t.focus
		t.focus, t.pressed = i, p.Phase == input.Landed
		if t.FocusButtons(false); moved {
			return menu.Moved
		}
	case t.bar.Covers(p.At()):
		t.FocusButtons(true)
	}
	return t.bar.Handle(in)
}

// Speech returns the heading and whatever has the focus, for a screen reader.
func (t *Table) Speech() string {
	heading := t.Title + ". " + strings.ReplaceAll(t.Subtitle, "\n", ". ") + ". "
	if t.onBar {
		return heading + t.bar.Speech()
	}
	c := &t.cards[t.focus]
	said := fmt.Sprintf("%s%s, %s %s, %d of %d", heading, c.Title, c.Text, c.Foot, t.focus+1, len(t.cards))
	if c.Dim {
		said += ", unavailable"
	}
	return said
}
