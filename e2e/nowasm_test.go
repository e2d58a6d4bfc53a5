//go:build slow

package e2e

import (
	"strings"
	"testing"
)

// excuseLockedFrame forgets the browser's own notes of what a locked frame forbids.
func (p *tab) excuseLockedFrame() {
	for _, complaint := range p.takeComplaints() {
		if !strings.Contains(complaint, "allow-pointer-lock") && !strings.Contains(complaint, "data:image/svg") {
			p.t.Error(complaint)
		}
	}
}

func TestNoWasmPageWinsInALockedFrame(t *testing.T) {
	p := newBrowser(t).openLocked(export(t, "--no-wasm", trial))
	defer p.excuseLockedFrame()
	p.click(320, 200)
	p.awaitScreen("playing")
	p.hold("KeyW", "the door", atDoor)
	p.tap("KeyE")
	p.hold("KeyW", "the far side of the door", pastDoor)
	p.screenshot("guard")
	p.hold("Space", "a kill", hasKill)
	p.hold("KeyW", "the exit", hasWon)
}
