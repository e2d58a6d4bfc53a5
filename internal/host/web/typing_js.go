package web

import (
	"strings"

	"gloomcast/internal/input"
)

// mirrorField gives script/typing.js the open text field. Its box is in device pixels.
//
//go:wasmimport host mirrorField
func mirrorField(title, text string, anchor, caret int32, readOnly bool, x, y, w, h int32)

//go:wasmimport host closeField
func closeField()

// passField tells the script of any change to the open text field.
func passField() {
	f, open := page.game.Field()
	if f == page.field {
		return
	}
	if page.field = f; !open {
		closeField()
		return
	}
	mirrorField(f.Title, f.Text, int32(f.Anchor), int32(f.Caret), f.ReadOnly,
		int32(f.Box.Min.X), int32(f.Box.Min.Y), int32(f.Box.Dx()), int32(f.Box.Dy()))
}

// Stroke takes a key that moves the caret or ends the typing.
//
//go:wasmexport stroke
func Stroke(code string, modifiers int32) {
	page.game.Edit(input.Edit{Kind: input.Stroke, Code: code, Held: input.Modifiers(modifiers)})
	passRequests()
}

// Rewrite takes what the page's own copy of the field holds. If the game refuses any of it, the copy is put right.
//
//go:wasmexport rewrite
func Rewrite(text string, anchor, caret, composing int32) {
	e := input.Edit{Kind: input.Rewrite, Text: strings.Clone(text), Anchor: int(anchor), Caret: int(caret), Composing: int(composing)}
	page.field.Text, page.field.Anchor, page.field.Caret = e.Text, e.Anchor, e.Caret
	page.game.Edit(e)
	passRequests()
}

// Offer shows a text that the page could not hand over itself.
//
//go:wasmexport offer
func Offer(title, note, text string) {
	page.game.Offer(strings.Clone(title), strings.Clone(note), strings.Clone(text))
	passRequests()
}

// AskForPaste opens a field to paste into, because the page may not read the clipboard.
//
//go:wasmexport askForPaste
func AskForPaste() {
	page.game.AskForPaste()
	passRequests()
}
