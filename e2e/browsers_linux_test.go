//go:build slow

package e2e

import (
	"encoding/json"
	"image"
	"os/exec"
	"syscall"
	"testing"
)

// A browserWindow shows the page, and is driven by the X server's own keyboard and mouse.
type browserWindow struct {
	*window
	read func() string // gives the page's report as JSON, or nothing until it has one
}

// A report is what the page says of itself.
type report struct {
	state
	Locked bool   `json:"locked"`
	Hash   string `json:"hash"`
	Saves  int    `json:"saves"`
	Errors string `json:"errors"`
}

const reporter = `
	let errors = '';
	addEventListener('error', (event) => (errors += event.message));
	addEventListener('unhandledrejection', (event) => (errors += event.reason));
	window.report = () => {
		const stopped = document.getElementById('stage').hidden;
		return JSON.stringify({
			...(stopped ? {} : window.gloomcast?.state()),
			locked: document.pointerLockElement !== null,
			hash: stopped ? '' : window.gloomcast?.hash(),
			saves: localStorage.length,
			errors: errors + (stopped ? document.getElementById('notice').innerText : ''),
		});
	};`

// inGroup makes a browser's other processes end with it, or they would write to its profile while that is being removed.
func inGroup(browser *exec.Cmd) *exec.Cmd {
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	browser.Cancel = func() error { return syscall.Kill(-browser.Process.Pid, syscall.SIGKILL) }
	return browser
}

func (b browserWindow) report() (r report) {
	b.t.Helper()
	if text := b.read(); text != "" {
		if err := json.Unmarshal([]byte(text), &r); err != nil || r.Errors != "" {
			b.t.Fatalf("the page reports %s", text)
		}
	}
	return r
}

func (b browserWindow) await(what string, wanted func(report) bool) report {
	b.t.Helper()
	return await(b.t, what, b.report, wanted)
}

func (b browserWindow) hold(key, until string, wanted func(state) bool) {
	b.t.Helper()
	b.xdotool("keydown", key)
	defer b.xdotool("keyup", key)
	b.await(until, func(r report) bool { return wanted(r.state) })
}

// difference returns the share of the screen's pixels that differ between two pictures of it.
func difference(a, b image.Image) (share float64) {
	for y := range screenH {
		for x := range screenW {
			if a.At(x, y) != b.At(x, y) {
				share += 1.0 / (screenW * screenH)
			}
		}
	}
	return share
}

func TestOtherBrowsersWinByKeyboardAndMouse(t *testing.T) {
	for name, open := range map[string]func(*testing.T, string) browserWindow{"Firefox": openFirefox, "WebKit": openWebKit} {
		t.Run(name, func(t *testing.T) { open(t, export(t, trial)).win() })
	}
}

func (b browserWindow) win() {
	b.await("the title", func(r report) bool { return r.Screen == "title" })
	b.awaitPicture()
	title := b.pixels()
	b.screenshot("title")
	b.xdotool("mousemove", "320", "200", "click", "1")
	b.await("the level, with the pointer locked", func(r report) bool { return r.Screen == "playing" && r.Locked })
	b.await("a turn by mouse", func(r report) bool {
		b.xdotool("mousemove_relative", "15", "0")
		return turnedRight(r.state)
	})
	b.xdotool("key", "Escape")
	b.await("a pause", func(r report) bool { return r.Screen == "paused" && !r.Locked })
	b.xdotool("key", "Return")
	before := b.await("play to go on", func(r report) bool { return r.Screen == "playing" })
	b.xdotool("key", "F6")
	b.await("a quick save", func(r report) bool { return r.Saves > before.Saves })
	b.hold("r", "a restart", atStart)

	b.hold("w", "the door", atDoor)
	changed := func() float64 { return difference(title, b.pixels()) }
	await(b.t, "the level in place of the title", changed, func(share float64) bool { return share > 0.5 })
	b.awaitPicture()
	b.screenshot("door")
	// All at once, because on a busy machine the guard would win while the test was reacting to him.
	b.xdotool("key", "e", "keydown", "w", "keydown", "space")
	if end := b.await("the exit", func(r report) bool { return hasWon(r.state) }); !hasKill(end.state) {
		b.t.Errorf("the level ended as %+v, want the guard in the way dead", end.state)
	}
}
