package desktop

import (
	"strings"

	"golang.org/x/sys/windows"
)

// Alert shows a message in a box if standard error leads nowhere. That is so after a double click or a drop on the
// program, because Ebitengine closes a console that Windows opened only for it. A script never has to answer a box.
func Alert(message string) {
	if _, err := windows.GetFileType(windows.Stderr); err == nil {
		return
	}
	const longest = 1500 // letters; a taller box would have its button off the screen
	if letters := []rune(message); len(letters) > longest {
		message = string(letters[:longest]) + "…"
	}
	text := windows.StringToUTF16Ptr(strings.ReplaceAll(message, "\x00", " "))
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Gloomcast"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
