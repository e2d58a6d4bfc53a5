package field

import (
	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

// Edit acts on what the host's text input did.
func (d *Dialog) Edit(e input.Edit) menu.Result {
	switch e.Kind {
	case input.Compose:
		d.box.compose(e.Text)
	case input.Rewrite:
		return refusedUnless(d.box.rewrite(state{e.Text, e.Anchor, e.Caret}, e.Composing))
	case input.Stroke:
		return d.stroke(e.Code, e.Held)
	}
	return menu.Nothing
}

func refusedUnless(done bool) menu.Result {
	if done {
		return menu.Nothing
	}
	return menu.Refused
}

// stroke acts on a key. Tab takes the arrows and Enter from the text to the keys on the screen, and back.
func (d *Dialog) stroke(code string, held input.Modifiers) menu.Result {
	command := held&(input.Ctrl|input.Meta) != 0
	switch code {
	case "Escape":
		return menu.Closed
	case "Tab":
		d.onKeys = !d.onKeys
		return menu.Moved
	case "Enter", "NumpadEnter":
		switch {
		case d.onKeys && !command:
			return d.press()
		case d.Lines && !d.ReadOnly && !command:
			return refusedUnless(d.box.insert("\n"))
		}
		return d.finish()
	}
	if by := arrow(code); d.onKeys && by != (direction{}) {
		return d.keys.move(by)
	}
	if command && d.shortcut(code) {
		return menu.Nothing
	}
	d.box.stroke(code, held)
	return menu.Nothing
}

// shortcut acts on a letter that was pressed with Ctrl or Command, and reports whether it was one that has a use.
func (d *Dialog) shortcut(code string) bool {
	switch code {
	case "KeyA":
		d.box.selectSpan(0, len(d.box.value))
	case "KeyC":
		d.copy()
	case "KeyX":
		d.copy()
		d.box.erase(d.box.caret)
	default:
		return false
	}
	return true
}

// A direction is a step across and down.
type direction struct{ x, y int }

func arrow(code string) direction {
	switch code {
	case "ArrowLeft":
		return direction{x: -1}
	case "ArrowRight":
		return direction{x: 1}
	case "ArrowUp":
		return direction{y: -1}
	case "ArrowDown":
		return direction{y: 1}
	}
	return direction{}
}

// stroke moves the caret or erases, by the keys of every platform at once: Ctrl or Alt goes by words, and Command to
// the end of the line or of the text.
func (b *box) stroke(code string, held input.Modifiers) {
	extend := held&input.Shift != 0
	switch by := arrow(code); {
	case by.x != 0 && held == 0 && b.anchor != b.caret:
		from, to := b.span()
		b.moveTo(max(from, min(b.caret+by.x*len(b.value), to)), false)
	case by.x != 0:
		b.moveTo(b.reach(by.x, held), extend)
	case by.y != 0 && held&input.Meta != 0:
		b.moveTo(by.y*len(b.value), extend)
	case by.y != 0:
		b.climb(by.y, extend)
	}
	switch code {
	case "Home":
		b.moveTo(b.end(-1, held), extend)
	case "End":
		b.moveTo(b.end(1, held), extend)
	case "PageUp":
		b.climb(-b.rows(), extend)
	case "PageDown":
		b.climb(b.rows(), extend)
	case "Backspace":
		b.erase(b.reach(-1, held))
	case "Delete":
		b.erase(b.reach(1, held))
	case "Undo":
		b.undo()
	case "Again":
		b.redo()
	}
}

// reach returns how far along the line a key goes.
func (b *box) reach(by int, held input.Modifiers) int {
	if held&input.Meta != 0 {
		return b.end(by, 0)
	}
	return b.step(by, held&(input.Ctrl|input.Alt) != 0)
}

// end returns an end of the caret's line. With Ctrl, or where lines are only wrapped, it is an end of the text.
func (b *box) end(by int, held input.Modifiers) int {
	start, end := b.line(b.lineOf(b.caret))
	if held&(input.Ctrl|input.Meta) != 0 || !b.lines {
		start, end = 0, len(b.value)
	}
	if by < 0 {
		return start
	}
	return end
}
