package workbench

import (
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
)

const undoKey, redoKey, playKey input.Control = "KeyZ", "KeyY", "KeyP"

// A keyboard works the workbench by keys, and by a pad's buttons.
type keyboard struct {
	owner       *Owner
	pen         *pen
	toolbox     *toolbox
	cursor      *cursor
	pointer     *pointer
	layout      *layout
	viewport    *viewport
	preview     *preview
	nextProblem func()
}

// handle does what the button with that key does, or else works the cursor.
func (k *keyboard) handle(in input.Intent) {
	switch in.Control {
	case "Undo", input.PadX:
		in.Control = undoKey
	case "Again":
		in.Control = redoKey
	case input.PadStart:
		in.Control = playKey
	}
	if in.Pressed.Has(input.Back) && (k.pen.drawing() || k.pen.patrol != nil || k.pen.wire != nil) {
		k.pen.cancel()
		k.pen.lift()
		return
	}
	if in.Control != "" || in.Pressed != 0 {
		k.pointer.at, k.pen.refusal = gfx.Middle(k.viewport.box(k.cursor.at)), ""
		k.cursor.point(k.cursor.at) // a key means this cell, however lately the mouse came to it
	}
	for i := range k.layout.buttons {
		if b := &k.layout.buttons[i]; b.key != "" && b.key == in.Control {
			b.do()
			return
		}
	}
	if !k.handleShortcut(in.Control) {
		k.handleAction(in.Pressed)
	}
}

// handleShortcut takes the keys that have no button.
func (k *keyboard) handleShortcut(key input.Control) (used bool) {
	switch key {
	case "Tab", input.PadSelect:
		by := 1
		if in := k.owner.Input; in.Down("ShiftLeft") || in.Down("ShiftRight") {
			by = -1
		}
		k.pen.reload().turnTo(k.toolbox.page + by)
	case "KeyQ", input.PadLT:
		k.pen.reload().stepSwatch(-1)
	case "KeyE", input.PadRT:
		k.pen.reload().stepSwatch(1)
	case input.PadY:
		k.pen.lift()
		k.toolbox.choose((k.toolbox.tool + 1) % numTools)
	case "KeyR":
		k.preview.turn(45)
	case "KeyN":
		k.nextProblem()
	case "KeyI":
		k.owner.Properties()
	case "Digit0":
		k.viewport.fit(k.pen.doc.Level())
	case "Delete":
		k.pen.erase()
	default:
		return false
	}
	return true
}

func (k *keyboard) handleAction(pressed input.Actions) {
	for i, a := range [...]input.Action{input.Right, input.Down, input.Left, input.Up} {
		if pressed.Has(a) {
			if k.cursor.goTo(k.cursor.at.Add(level.Sides()[i])); k.pen.gesture == keying {
				k.pen.extend(k.cursor.at)
			}
		}
	}
	switch {
	case pressed.Has(input.Confirm) && k.pen.gesture == keying:
		k.pen.release()
	case pressed.Has(input.Confirm) && k.pen.gesture == idle:
		k.pen.begin(k.cursor.at, keying)
	case pressed.Has(input.ZoomIn):
		k.pointer.zoom(1)
	case pressed.Has(input.ZoomOut):
		k.pointer.zoom(-1)
	case pressed.Has(input.Back):
		k.owner.Menu()
	}
}

// followHeld ends a stroke whose key has come up, of which no intent tells.
func (k *keyboard) followHeld() {
	if k.pen.gesture == keying && !k.toolbox.tool.spans() && !k.owner.Input.Held(input.Confirm) {
		k.pen.release()
	}
}
