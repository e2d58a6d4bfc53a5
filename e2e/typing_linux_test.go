//go:build slow

package e2e

import (
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/host/desktop"
	"gloomcast/internal/save"
)

func TestWindowEditsANameWithCaretAndClipboard(t *testing.T) {
	need(t, "xclip")
	w := openWindow(t, trial)
	w.xdotool("key", "Return")
	w.await("the level", func(s state) bool { return s.X > 0 })
	// Pause, Save, New save; "ab cd", whose second word is then cut and pasted before the first.
	for key := range strings.FieldsSeq(`Escape Down Down Return Return
		a b space c d x BackSpace ctrl+shift+Left ctrl+x Home ctrl+v q ctrl+z Return`) {
		w.xdotool("key", key, "sleep", "0.3")
	}
	await(t, "a save called cdab", func() (names []string) {
		slots, err := save.NewVault(desktop.Home(w.home)).Slots()
		check(t, err)
		for _, s := range slots {
			names = append(names, s.Name)
		}
		return names
	}, func(names []string) bool { return slices.Contains(names, "cdab") })
}
