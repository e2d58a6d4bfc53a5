package e2e

import (
	"math"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// The trial level, and the places in it that the tests wait for.
const (
	trial        = "testdata/trial.toml"
	startX       = 1.5
	beforeDoorX  = 3.4
	pastDoorX    = 4.6
	ambushRowY   = 5.2
	trialEnemies = 10
)

func atDoor(s state) bool   { return s.X > beforeDoorX }
func pastDoor(s state) bool { return s.X > pastDoorX }
func hasKill(s state) bool  { return s.Kills > 0 }
func hasWon(s state) bool   { return s.Screen == "won" }

func atStart(s state) bool {
	return s.Screen == "playing" && s.X == startX && s.Angle == 0 && s.Kills == 0
}

// turnedRight reports whether the player faces a little or a lot clockwise of east.
func turnedRight(s state) bool {
	angle := math.Mod(s.Angle+360, 360)
	return angle > 2 && angle < 300
}

func (p *tab) awaitLock() { p.awaitTrue("document.pointerLockElement") }

func TestKeyboardWinsRestartsAndDies(t *testing.T) {
	p := newBrowser(t).open(export(t, trial))
	p.screenshot("title")
	first := p.play()
	if !atStart(first) || first.Health != 100 || first.Enemies != trialEnemies {
		t.Fatalf("the level starts as %+v", first)
	}
	p.hold("ArrowRight", "a turn", turnedRight)
	p.hold("KeyR", "a restart", atStart)

	p.hold("KeyW", "the door", atDoor)
	p.tap("KeyE")
	p.hold("KeyW", "the far side of the door", pastDoor)
	p.screenshot("guard")
	if s := p.hold("Space", "a kill", hasKill); s.Ammo >= first.Ammo {
		t.Errorf("%d rounds are left of %d after a kill", s.Ammo, first.Ammo)
	}
	p.hold("KeyW", "the exit", hasWon)
	p.screenshot("won")

	p.repeat(func() { p.tap("KeyR") }, "loading", "playing")
	if s := p.await("a restart", atStart); s.Health != first.Health || s.Ammo != first.Ammo {
		t.Errorf("the level restarts as %+v, want %+v", s, first)
	}
	p.hold("KeyD", "the ambush", func(s state) bool { return s.Y > ambushRowY || s.Screen == "dead" })
	if s := p.awaitScreen("dead"); s.Health > 0 {
		t.Errorf("the player died with %d health", s.Health)
	}
	p.screenshot("dead")
}

func TestMouseStartsTurnsFiresAndPauses(t *testing.T) {
	p := newBrowser(t).open(export(t, trial))
	p.click(400, 225)
	first := p.awaitScreen("playing")
	p.awaitLock()
	if s := p.awaitTicks(10); s.Ammo != first.Ammo {
		t.Error("the click that started the game also fired")
	}
	p.sweep(input.MouseButtonNone, 400, 225)
	p.await("a turn", turnedRight)
	p.click(510, 225)
	p.await("a shot", func(s state) bool { return s.Ammo < first.Ammo })

	// This is what Esc does, in the browser itself: no key reaches the page.
	evaluate[bool](p, "document.exitPointerLock(), true")
	p.awaitScreen("paused")
	p.screenshot("paused")
}

func TestDraggingTurnsWhereThePointerCannotBeLocked(t *testing.T) {
	p := newBrowser(t)
	p.prepare("Element.prototype.requestPointerLock = () => Promise.reject(new DOMException('', 'SecurityError'))")
	p.open(export(t, trial)).play()
	p.mouse(input.DispatchMouseEventTypeMousePressed, input.MouseButtonLeft, 400, 225)
	p.sweep(input.MouseButtonLeft, 400, 225)
	p.await("a turn", turnedRight)
}

func TestLosingFocusPausesAndReleasesKeys(t *testing.T) {
	p := newBrowser(t).open(export(t, trial))
	p.play()
	p.key(input.DispatchKeyEventTypeKeyDown, "ArrowRight")
	p.await("a turn", turnedRight)
	evaluate[bool](p, "dispatchEvent(new Event('blur'))")
	p.awaitScreen("paused")
	p.play()
	if before, after := p.awaitTicks(5), p.awaitTicks(10); before.Angle != after.Angle {
		t.Errorf("the view still turns, from %v to %v", before.Angle, after.Angle)
	}
}

func TestSoundStartsAtTheFirstGestureAndHasNoOverlaps(t *testing.T) {
	p := newBrowser(t)
	p.prepare(`{
		const start = AudioBufferSourceNode.prototype.start;
		window.heard = { peak: 0, until: 0, overlaps: 0 };
		AudioBufferSourceNode.prototype.start = function (when) {
			heard.peak = this.buffer.getChannelData(0).reduce((peak, v) => Math.max(peak, Math.abs(v)), heard.peak);
			heard.overlaps += when < heard.until - 1e-6;
			heard.until = when + this.buffer.duration;
			start.call(this, when);
		};
	}`)
	p.open(export(t, trial)).play()
	p.tap("Space")
	p.awaitTrue("heard.peak > 0.05 && heard.until > 1")
	if !evaluate[bool](p, "heard.overlaps === 0 && heard.peak <= 1") {
		t.Errorf("the page played %s", evaluate[string](p, "JSON.stringify(heard)"))
	}
}

func TestPadAloneWins(t *testing.T) {
	p := newBrowser(t)
	p.prepare(`
		const pad = {
			index: 1, mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
		};
		navigator.getGamepads = () => [null, pad];`)
	p.open(export(t, trial))
	const a, trigger, move, turn = "buttons[0].value", "buttons[7].value", "axes[1]", "axes[2]"
	set := func(control, value string) {
		evaluate[float64](p, "pad."+control+" = "+value)
		p.awaitFrames()
	}
	hold := func(control, value, until string, wanted func(state) bool) {
		set(control, value)
		p.await(until, wanted)
		set(control, "0")
	}
	p.awaitFrames()
	hold(a, "1", "the start", func(s state) bool { return s.Screen == "playing" })

	set(move, "0.1")
	set(turn, "0.1")
	if s := p.awaitTicks(20); !atStart(s) {
		t.Errorf("sticks at rest moved the player: %+v", s)
	}
	hold(turn, "1", "a turn", turnedRight)
	hold("buttons[3].value", "1", "a restart", atStart)

	hold(move, "-1", "the door", atDoor)
	set(a, "1")
	set(a, "0")
	hold(move, "-1", "the far side of the door", pastDoor)
	hold(trigger, "1", "a kill", hasKill)
	p.screenshot("fight")
	hold(move, "-1", "the exit", hasWon)
}
