//go:build slow

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gloomcast/internal/level"
)

func TestWindowReloadsEditsCopiesAndPastes(t *testing.T) {
	need(t, "xclip")
	path := filepath.Join(t.TempDir(), "hall.txt")
	write := func(row string) { check(t, os.WriteFile(path, []byte("########\n"+row+"\n########\n"), 0o666)) }
	write("#P....E#")
	w := openWindow(t, path, "--watch")
	w.xdotool("key", "Return")
	w.await("the level", func(s state) bool { return s.X == 1.5 })
	write("###P..E#") // with a wall where the player stands
	w.await("the new start", func(s state) bool { return s.X == 3.5 })

	// Pause, Main menu, Edit a copy; a floor to the west, a file, and the code.
	for key := range strings.FieldsSeq(`Escape Up Return Down Return Left space space
		k Down Return Escape k Return`) {
		w.xdotool("key", key, "sleep", "0.3")
	}
	w.screenshot("editor")
	file := awaitFile(t, filepath.Join(w.home, "exports", "untitled.toml"))
	code := await(t, "a code", func() string {
		paste := exec.Command("xclip", "-out", "-selection", "clipboard")
		paste.Env = append(os.Environ(), w.display)
		text, _ := paste.Output() // it fails until there is one
		return string(text)
	}, level.IsCode)
	if shared, _ := gloomcast(t, "share", file).Output(); strings.TrimSpace(string(shared)) != code {
		t.Errorf("the file is %s, and the clipboard holds %s", shared, code)
	}
	for key := range strings.FieldsSeq("Escape Up Return ctrl+v Return") {
		w.xdotool("key", key, "sleep", "0.3")
	}
	w.hold("s", "the pasted level's new floor", func(s state) bool { return s.X < 3 })
}
