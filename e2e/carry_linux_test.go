//go:build slow

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"gloomcast/internal/save"
)

// awaitRest waits until the player has stopped moving.
func (w *window) awaitRest() state {
	w.t.Helper()
	var last state
	return w.await("the player to stand still", func(s state) bool {
		still := s.Tick > last.Tick && s.X == last.X && s.Y == last.Y
		last = s
		return still
	})
}

func TestSaveIsCarriedFromTheBrowserToTheDesktopAndBack(t *testing.T) {
	folder := t.TempDir()
	p := newBrowser(t).open(export(t, trial))
	p.downloadTo(folder)
	p.play()
	p.tap("Space")
	p.hold("KeyW", "the door", atDoor)
	sent := p.awaitTicks(30)
	p.tap("F6")
	p.tap("KeyP")
	p.choose("Load")
	p.choose("Quick save")
	p.choose("Export to a file")
	file := awaitFile(t, filepath.Join(folder, "*.gloomsave"))
	p.visit("about:blank")

	w := openWindowOf(t, gloomcast(t, file)) // as when the file is dropped on the program
	arrived := w.await("the game", func(s state) bool { return s.Screen == "playing" })
	if arrived.X != sent.X || arrived.Y != sent.Y || arrived.Tick < sent.Tick {
		t.Errorf("the desktop goes on from %+v, want %+v", arrived, sent)
	}
	w.hold("s", "a step back", func(s state) bool { return s.X < sent.X-0.5 })
	left := w.awaitRest()
	w.close()
	exported, err := w.newest(save.Quick).Export()
	check(t, err)
	check(t, os.WriteFile(file, exported, 0o666))

	p.open(export(t)).drop(file) // a page that does not have the level
	if back := p.awaitScreen("playing"); back.X != left.X || back.Tick < left.Tick || back.Ammo != sent.Ammo {
		t.Errorf("the browser goes on from %+v, want %+v with %d rounds", back, left, sent.Ammo)
	}
}
