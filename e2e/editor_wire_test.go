//go:build slow

package e2e

import "testing"

func TestAKeyTrapIsWiredAndPlayed(t *testing.T) {
	p := newBrowser(t).open(export(t)).openEditor()
	p.drag(20, 11, 24, 13)
	p.take(1, 0, "stone")
	p.drag(19, 12, 19, 12) // over the blank room's exit
	p.take(2, 0, "guard")
	p.drag(21, 11, 21, 11)
	p.take(1, 0, "red key")
	p.drag(16, 12, 16, 12)
	p.take(1, 2, "exit pad")
	p.drag(23, 12, 23, 12)
	p.awaitText("screen", "cannot be won")

	p.take(5, 0, "wire")
	p.drag(16, 12, 16, 12)
	p.awaitText("screen", "choose what answers")
	p.drag(19, 12, 19, 12)
	p.awaitText("screen", "19,12: hidden door")
	p.drag(16, 12, 21, 11)
	p.awaitText("screen", "can be won in")
	p.screenshot("key-trap")
	p.tap("KeyP")
	p.awaitScreen("playing")
	p.walkEast()
}
