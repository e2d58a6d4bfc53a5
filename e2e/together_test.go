//go:build slow

package e2e

import (
	"fmt"
	"testing"
)

func TestFourPadsPlaySplitScreen(t *testing.T) {
	p := newBrowser(t)
	p.prepare(`
		const pads = [0, 1, 2, 3].map((index) => ({
			index, mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
		}));
		const plugged = [...pads];
		navigator.getGamepads = () => plugged;`)
	p.open(export(t))
	const a, start, turn = "buttons[0].value", "buttons[9].value", "axes[2]"
	set := func(pad int, control string, value int) {
		evaluate[float64](p, fmt.Sprintf("pads[%d].%s = %d", pad, control, value))
		p.awaitFrames()
	}
	press := func(pad int, control string) {
		set(pad, control, 1)
		set(pad, control, 0)
	}
	p.tap("Escape")
	p.find("Play together")
	for pad := range 4 {
		press(pad, a)
	}
	press(0, a)
	p.awaitScreen("story")
	press(3, a)
	before := p.await("four players", func(s state) bool { return s.Screen == "playing" && s.Players == 4 })

	for pad := 1; pad < 4; pad++ {
		set(pad, turn, 1)
		p.awaitTicks(5 * pad)
		set(pad, turn, 0)
	}
	if s := p.state(); s.Angle != before.Angle {
		t.Errorf("the other pads turned the first player from %v to %v", before.Angle, s.Angle)
	}
	set(0, turn, 1)
	p.await("the first player's turn", func(s state) bool { return s.Angle != before.Angle })
	set(0, turn, 0)
	p.screenshot("four views")

	evaluate[bool](p, `plugged[2] = null, dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: pads[2] }))`)
	p.awaitScreen("paused")
	press(1, start)
	p.await("three players", func(s state) bool { return s.Screen == "playing" && s.Players == 3 })
	evaluate[bool](p, "!!(plugged[2] = pads[2])")
	p.await("the pad's return", func(s state) bool { return s.Players == 4 })
}
