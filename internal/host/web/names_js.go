package web

import (
	"gloomcast/internal/input"
	"gloomcast/internal/screen/request"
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
var requestNames = map[request.Kind]string{
	request.LockPointer:      "lockPointer",
	request.UnlockPointer:    "unlockPointer",
	request.ToggleFullscreen: "toggleFullscreen",
	request.SaveFile:         "saveFile",
	request.SavePhoto:        "savePhoto",
	request.OpenFile:         "openFile",
	request.ShowKeyboard:     "showKeyboard",
	request.CopyCode:         "copyCode",
	request.CopyResult:       "copyResult",
	request.CopyLink:         "copyLink",
	request.CopyInvitation:   "copyInvitation",
	request.SetFragment:      "setFragment",
	request.ReadClipboard:    "readClipboard",
	request.CopyText:         "copyText",
}
