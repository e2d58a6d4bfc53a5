package web

import (
	"gloomcast/internal/game"
	"gloomcast/internal/input"
)

// eventKinds are the names that script/input.js gives to events.
var eventKinds = map[string]input.EventKind{
	"keyDown":     input.KeyDown,
	"keyUp":       input.KeyUp,
	"keyLabel":    input.KeyLabel,
	"typed":       input.Typed,
	"mouseDown":   input.MouseDown,
	"mouseUp":     input.MouseUp,
	"mouseMove":   input.MouseMove,
	"mouseTurn":   input.MouseTurn,
	"wheel":       input.Wheel,
	"touchStart":  input.TouchStart,
	"touchMove":   input.TouchMove,
	"touchEnd":    input.TouchEnd,
	"touchCancel": input.TouchCancel,
	"padButton":   input.PadButton,
	"padAxis":     input.PadAxis,
	"padRaw":      input.PadRaw,
	"padGone":     input.PadGone,
	"lockGained":  input.LockGained,
	"lockLost":    input.LockLost,
	"lockRefused": input.LockRefused,
	"focusLost":   input.FocusLost,
}

// requestNames are the keys of the table of requests in script/main.js. A page cannot quit.
var requestNames = map[game.RequestKind]string{
	game.LockPointer:      "lockPointer",
	game.UnlockPointer:    "unlockPointer",
	game.ToggleFullscreen: "toggleFullscreen",
	game.SaveFile:         "saveFile",
	game.SavePhoto:        "savePhoto",
	game.OpenFile:         "openFile",
	game.ShowKeyboard:     "showKeyboard",
	game.CopyCode:         "copyCode",
	game.CopyLink:         "copyLink",
	game.ReadClipboard:    "readClipboard",
	game.CopyText:         "copyText",
}
