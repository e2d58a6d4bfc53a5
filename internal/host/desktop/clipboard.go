package desktop

import (
	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"gloomcast/internal/input"
)

// pollShortcuts pastes, undoes and redoes by the usual keys, as a browser does.
func (w *window) pollShortcuts() {
	if !ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyMeta) {
		return
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		switch letter := shortcutLetter(key, ebiten.KeyName(key)); {
		case letter == "v":
			w.readClipboard(func(text string) { w.game.Handle(input.Event{Kind: input.Typed, Text: text}) })
		case letter == "z" && !ebiten.IsKeyPressed(ebiten.KeyShift):
			w.tap("Undo")
		case letter == "z" || letter == "y":
			w.tap("Again")
		}
	}
}

func (w *window) tap(code string) {
	w.game.Handle(input.Event{Kind: input.KeyDown, Code: code})
	w.game.Handle(input.Event{Kind: input.KeyUp, Code: code})
}

func (w *window) readClipboard(use func(string)) {
	text, err := clipboard.ReadAll()
	if err != nil {
		w.game.Notify("Cannot paste: " + err.Error())
		return
	}
	use(text)
}

func (w *window) copy(what, text string) {
	if err := clipboard.WriteAll(text); err != nil {
		w.game.Notify("Cannot copy: " + err.Error())
		return
	}
	w.game.Notify("The " + what + " is on the clipboard")
}
