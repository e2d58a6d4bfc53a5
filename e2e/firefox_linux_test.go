//go:build slow

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A firefox is a window that shows the page, driven by the X server's own keyboard and mouse.
type firefox struct{ *window }

// A report is what the page says of itself in its title, which is all that another program can read.
type report struct {
	state
	Locked bool   `json:"locked"`
	Saves  int    `json:"saves"`
	Errors string `json:"errors"`
}

const reporter = `
	let errors = '';
	addEventListener('error', (event) => (errors += event.message));
	addEventListener('unhandledrejection', (event) => (errors += event.reason));
	setInterval(() => {
		const stopped = document.getElementById('stage').hidden;
		document.title = 'Gloomcast|' + JSON.stringify({
			...(stopped ? {} : window.gloomcast?.state()),
			locked: document.pointerLockElement !== null,
			saves: localStorage.length,
			errors: errors + (stopped ? document.getElementById('notice').innerText : ''),
		}) + '|';
	}, 30);`

// quietProfile keeps a new profile from greeting its user, and from calling home.
const quietProfile = `
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("network.dns.disabled", true);
user_pref("termsofuse.bypassNotification", true);
`

func openFirefox(t *testing.T, path string) firefox {
	t.Helper()
	program, profile := need(t, "firefox-esr", "firefox"), t.TempDir()
	addScript(t, path, reporter)
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(quietProfile), 0o666))
	browser := exec.CommandContext(t.Context(), program, "--offline", "--kiosk", "--profile", profile, fileURL(path))
	browser.Env = append(os.Environ(), "HOME="+profile, "MOZ_ENABLE_WAYLAND=0")
	// Its other processes must go too, or they write to the profile while that is being removed.
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	browser.Cancel = func() error { return syscall.Kill(-browser.Process.Pid, syscall.SIGKILL) }
	f := firefox{showWindow(t, browser)}
	f.fillScreen()
	return f
}

func (f firefox) report() (r report) {
	f.t.Helper()
	if parts := strings.Split(f.xdotool("getwindowname", f.id), "|"); len(parts) > 2 {
		if err := json.Unmarshal([]byte(parts[1]), &r); err != nil || r.Errors != "" {
			f.t.Fatalf("the page reports %s", parts[1:])
		}
	}
	return r
}

func (f firefox) await(what string, wanted func(report) bool) report {
	f.t.Helper()
	return await(f.t, what, f.report, wanted)
}

func (f firefox) hold(key, until string, wanted func(state) bool) {
	f.t.Helper()
	f.xdotool("keydown", key)
	defer f.xdotool("keyup", key)
	f.await(until, func(r report) bool { return wanted(r.state) })
}

func TestFirefoxWinsByKeyboardAndMouse(t *testing.T) {
	f := openFirefox(t, export(t, trial))
	f.await("the title", func(r report) bool { return r.Screen == "title" })
	f.screenshot("title")
	f.xdotool("mousemove", "320", "200", "click", "1")
	f.await("the level, with the pointer locked", func(r report) bool { return r.Screen == "playing" && r.Locked })
	f.await("a turn by mouse", func(r report) bool {
		f.xdotool("mousemove_relative", "15", "0")
		return turnedRight(r.state)
	})
	f.xdotool("key", "Escape")
	f.await("a pause", func(r report) bool { return r.Screen == "paused" && !r.Locked })
	f.xdotool("key", "Return")
	before := f.await("play to go on", func(r report) bool { return r.Screen == "playing" })
	f.xdotool("key", "F6")
	f.await("a quick save", func(r report) bool { return r.Saves > before.Saves })
	f.hold("r", "a restart", atStart)

	f.hold("w", "the door", atDoor)
	f.xdotool("key", "e")
	f.hold("w", "the far side of the door", pastDoor)
	f.screenshot("guard")
	if colors := countColors(f.pixels()); colors < manyColors {
		t.Errorf("the view has only %d colours", colors)
	}
	f.hold("space", "a kill", hasKill)
	f.hold("w", "the exit", hasWon)
}
