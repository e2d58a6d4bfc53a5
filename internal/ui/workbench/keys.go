package workbench

import (
	"math"

	"gloomcast/internal/editor"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/draw"
)

const undoKey, redoKey, playKey input.Control = "KeyZ", "KeyY", "KeyP"

// handleKey does what the button with that key does, or else works the cursor.
func (w *Workbench) handleKey(in input.Intent) {
	switch in.Control {
	case "Undo", input.PadX:
		in.Control = undoKey
	case "Again":
		in.Control = redoKey
	case input.PadStart:
		in.Control = playKey
	}
	if in.Pressed.Has(input.Back) && (w.gesture.drawing() || w.patrol != nil) {
		w.cancelGesture()
		w.patrol = nil
		return
	}
	if in.Control != "" || in.Pressed != 0 {
		w.gesture.hover, w.refusal = w.Place(w.Cursor), ""
		w.point(w.Cursor) // a key means this cell, however lately the mouse came to it
	}
	for i := range w.layout.buttons {
		if b := &w.layout.buttons[i]; b.key != "" && b.key == in.Control {
			b.do()
			return
		}
	}
	if !w.handleShortcut(in.Control) {
		w.handleAction(in.Pressed)
	}
}

// handleShortcut takes the keys that have no button.
func (w *Workbench) handleShortcut(key input.Control) (used bool) {
	switch key {
	case "Tab", input.PadSelect:
		if in := w.owner.Input; in.Down("ShiftLeft") || in.Down("ShiftRight") {
			w.turnPage(w.group - 1)
		} else {
			w.turnPage(w.group + 1)
		}
	case "KeyQ", input.PadLT:
		w.stepSwatch(-1)
	case "KeyE", input.PadRT:
		w.stepSwatch(1)
	case input.PadY:
		w.choose((w.tool + 1) % numTools)
	case "KeyR":
		w.preview.turn(45)
	case "KeyN":
		w.nextProblem()
	case "KeyI":
		w.owner.Properties()
	case "Digit0":
		w.viewport.fit(w.Doc.Level())
	case "Delete":
		w.finishStroke()
		w.note(w.Doc.Do(editor.Stroke{Tool: editor.Erase, Path: []level.Point{w.Cursor}}.Apply))
	default:
		return false
	}
	return true
}

func (w *Workbench) handleAction(pressed input.Actions) {
	g := &w.gesture
	for i, a := range [...]input.Action{input.Right, input.Down, input.Left, input.Up} {
		if pressed.Has(a) {
			if w.GoTo(w.Cursor.Add(level.Sides()[i])); g.sort == keying {
				w.extendStroke(w.Cursor)
			}
		}
	}
	switch {
	case pressed.Has(input.Confirm) && g.sort == keying:
		w.releaseStroke()
	case pressed.Has(input.Confirm) && g.sort == idle:
		w.beginStroke(w.Cursor, keying)
	case pressed.Has(input.ZoomIn):
		w.zoom(1)
	case pressed.Has(input.ZoomOut):
		w.zoom(-1)
	case pressed.Has(input.Back):
		w.owner.Menu()
	}
}

func (w *Workbench) zoom(steps float64) {
	about := w.gesture.hover
	if !about.In(w.viewport.area) {
		about = draw.Middle(w.viewport.area)
	}
	w.viewport.magnify(math.Pow(zoomStep, steps), about)
}
