package menu

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"gloomcast/internal/input"
	"gloomcast/internal/ui/draw"
)

// A Keypad asks for a line of text. It can be typed, or picked from keys on the screen by a pad or a pointer.
type Keypad struct {
	Title string
	Text  string

	limit int
	keys  Bar
	field image.Rectangle
	fresh bool // the text is still the suggestion, which the first letter replaces
	close bool
}

const (
	keypadLetters = "1234567890QWERTYUIOPASDFGHJKL'ZXCVBNM-.!"
	keypadColumns = 10
	keypadRows    = len(keypadLetters)/keypadColumns + 1 // the last holds the commands
	keypadDone    = len(keypadLetters) + 3
)

// NewKeypad returns a keypad that starts with a suggestion, and gives accept up to limit characters.
func NewKeypad(title, suggestion string, limit int, accept func(text string)) *Keypad {
	k := &Keypad{Title: title, limit: limit}
	k.add(suggestion)
	k.fresh = true
	for _, r := range keypadLetters {
		k.keys.items = append(k.keys.items, Button(string(r), func() { k.add(string(r)) }))
	}
	k.keys.items = append(k.keys.items,
		Button("Cancel", func() { k.close = true }),
		Button("Space", func() { k.add(" ") }),
		Button("Erase", k.erase),
		Button("Done", func() { accept(strings.TrimSpace(k.Text)) }))
	k.keys.focus = keypadDone
	k.update()
	return k
}

func (k *Keypad) add(text string) {
	if text == " " && (k.fresh || k.Text == "") {
		return // it may be the Space that opened the keypad
	}
	if k.fresh {
		k.Text, k.fresh = "", false
	}
	for _, r := range text {
		if unicode.IsPrint(r) && utf8.RuneCountInString(k.Text) < k.limit {
			k.Text += string(r)
		}
	}
}

func (k *Keypad) erase() {
	_, size := utf8.DecodeLastRuneInString(k.Text)
	k.Text, k.fresh = k.Text[:len(k.Text)-size], false
}

func (k *Keypad) update() { k.keys.items[keypadDone].Disabled = strings.TrimSpace(k.Text) == "" }

// OnField reports whether a point is on the text, where a tap asks for a phone's own keyboard.
func (k *Keypad) OnField(p image.Point) bool { return p.In(k.field) }

// Handle acts on an intent.
func (k *Keypad) Handle(in input.Intent) Result {
	defer k.update()
	switch {
	case in.Text != "":
		k.add(in.Text)
		return Moved
	case in.Control == "Backspace":
		k.erase()
		return Moved
	case in.Control == "Enter" || in.Control == "NumpadEnter":
		return k.keys.items[keypadDone].activate()
	case in.Control == "Escape":
		return Closed
	case in.Control.IsKey() && in.Control != "" || in.Pressed != 0 && in.Control == "":
		return Nothing // a key types its letter, whatever it is bound to
	case in.Pressed.Has(input.Back):
		return Closed
	case in.Pressed.Has(input.Up):
		return k.changeRow(-1)
	case in.Pressed.Has(input.Down):
		return k.changeRow(1)
	}
	result := k.keys.Handle(in)
	if k.close {
		return Closed
	}
	return result
}

// changeRow moves the focus to the key above or below, going round at the ends.
func (k *Keypad) changeRow(by int) Result {
	const commands = keypadDone + 1 - len(keypadLetters)
	row, column := k.keys.focus/keypadColumns, k.keys.focus%keypadColumns
	if row == keypadRows-1 {
		column = (2*column + 1) * keypadColumns / (2 * commands)
	}
	if row = (row + by + keypadRows) % keypadRows; row == keypadRows-1 {
		column = column * commands / keypadColumns
	}
	k.keys.focus = row*keypadColumns + column
	return Moved
}

// Draw draws the keypad in the middle of its room.
func (k *Keypad) Draw(c *draw.Canvas, room Room) {
	const fieldHeight = 19
	s := c.Scale
	area, head := room.Area.Inset(3*s), (titleHeight+fieldHeight+3)*s
	pitch := min(max(19*s, room.Target), (area.Dy()-head-padding*s)/keypadRows)
	panel := draw.Around(draw.Middle(area), min(area.Dx(), max(wideWidth*s, keypadColumns*room.Target)),
		head+keypadRows*pitch+padding*s)
	inner := panel.Inset(padding * s)
	c.Panel(panel)
	title := draw.Box(inner.Min.X, panel.Min.Y+s, inner.Dx(), titleHeight*s)
	c.Label(title, k.Title, c.Shrink(k.Title, inner.Dx(), titleStyle))
	k.field = draw.Box(inner.Min.X, panel.Min.Y+titleHeight*s, inner.Dx(), fieldHeight*s)
	k.drawField(c)

	for i := range k.keys.items {
		row, column, columns := i/keypadColumns, i%keypadColumns, keypadColumns
		if row == keypadRows-1 {
			columns = len(k.keys.items) - len(keypadLetters)
		}
		it, y := &k.keys.items[i], panel.Min.Y+head+row*pitch
		left, right := inner.Dx()*column/columns, inner.Dx()*(column+1)/columns
		it.box = image.Rect(inner.Min.X+left, y, inner.Min.X+right, y+pitch).Inset(s)
		drawKey(c, it, i == k.keys.focus, i == k.keys.focus && k.keys.pressed)
	}
}

func (k *Keypad) drawField(c *draw.Canvas) {
	s := c.Scale
	c.Sunken(k.field, draw.Slate)
	line := k.field.Inset(4 * s)
	text := draw.Part(line, float64(c.Width(k.Text, draw.Style{})+s)/float64(max(1, line.Dx())))
	if k.fresh {
		c.Fill(text.Inset(-s), draw.Fade(draw.Ember, 90))
	}
	c.Label(line, k.Text, draw.Style{})
	c.Fill(draw.Box(text.Max.X+s, line.Min.Y, s, line.Dy()), draw.Gold)
}

// Speech returns the question, the text and the chosen key, for a screen reader.
func (k *Keypad) Speech() string { return k.Title + ": " + k.Text + ". " + k.keys.Speech() }
