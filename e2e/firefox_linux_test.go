//go:build slow

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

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

func openFirefox(t *testing.T, path string) browserWindow {
	t.Helper()
	program, profile := need(t, "firefox-esr", "firefox"), t.TempDir()
	// The window's name is all that another program can read.
	addScript(t, path, reporter+"setInterval(() => (document.title = `Gloomcast|${report()}|`), 30);")
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(quietProfile), 0o666))
	browser := exec.CommandContext(t.Context(), program, "--offline", "--kiosk", "--profile", profile, fileURL(path))
	browser.Env = append(os.Environ(), "HOME="+profile, "MOZ_ENABLE_WAYLAND=0")
	w := showWindow(t, inGroup(browser))
	w.fillScreen()
	return browserWindow{w, func() string {
		_, rest, _ := strings.Cut(w.xdotool("getwindowname", w.id), "|")
		text, _, _ := strings.Cut(rest, "|")
		return text
	}}
}
