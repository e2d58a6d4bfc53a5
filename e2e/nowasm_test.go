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

// lastStand takes over the page's clocks and keys, so that every run is the same: the player sidesteps into the
// trial's ambush, turning and firing, and time stops when that ends.
const lastStand = `
	Date.prototype.getTime = () => 1e12; // from which the seed comes
	const press = (code, ...types) => types.forEach((type) => dispatchEvent(new KeyboardEvent(type, { code })));
	const request = requestAnimationFrame;
	let now = 1e7;
	requestAnimationFrame = (frame) => request(() => {
		const { screen, tick } = gloomcast.state();
		if (screen === 'dead') return;
		if (screen === 'title') press('Enter', 'keydown', 'keyup');
		if (tick === 12) ['KeyD', 'Space'].forEach((code) => press(code, 'keydown'));
		if (tick === 120) press('ArrowRight', 'keydown');
		frame(now += 100); // a whole number of ticks
	});`

func TestNoWasmPageGivesTheSameHash(t *testing.T) {
	outcome := func(open func(*tab, string) *tab, path string) (state, string) {
		p := newBrowser(t)
		defer p.excuseLockedFrame()
		return open(p, addScript(t, path, lastStand)).awaitScreen("dead"), evaluate[string](p, "gloomcast.hash()")
	}
	visit := func(p *tab, path string) *tab {
		p.visit(fileURL(path))
		p.awaitTrue("'gloomcast' in window")
		return p
	}
	want, wantHash := outcome(visit, export(t, trial))
	got, gotHash := outcome((*tab).openLocked, export(t, "--no-wasm", trial))
	if got != want || gotHash != wantHash || len(gotHash) < 8 {
		t.Errorf("without WebAssembly the fight ends as %+v with the hash %s, want %+v and %s", got, gotHash, want, wantHash)
	}
}
