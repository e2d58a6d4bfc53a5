//go:build slow

package e2e

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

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

// An outcome is how the last stand ends.
type outcome struct {
	state
	hash string
}

func (p *tab) outcome() outcome {
	return outcome{p.awaitScreen("dead"), evaluate[string](p, "gloomcast.hash()")}
}

func standInChromium(t *testing.T, path string) outcome {
	p := newBrowser(t)
	p.visit(fileURL(addScript(t, path, lastStand)))
	p.awaitTrue("'gloomcast' in window")
	defer p.visit("about:blank")
	return p.outcome()
}

func standInLockedFrame(t *testing.T, path string) outcome {
	p := newBrowser(t)
	defer p.excuseLockedFrame()
	return p.openLocked(addScript(t, path, lastStand)).outcome()
}

func standInWebKit(t *testing.T, path string) outcome {
	end := openWebKit(t, addScript(t, path, lastStand)).await("the end", func(r report) bool { return r.Screen == "dead" })
	return outcome{end.state, end.Hash}
}

// exportWithNewestGo is export, compiled by the latest release of Go, which the go command fetches.
func exportWithNewestGo(t *testing.T, args ...string) string {
	t.Helper()
	version, err := exec.Command("go", "list", "-m", "-f", "go{{.Version}}", "go@latest").Output()
	if err != nil {
		lack(t, fmt.Sprintf("a network, to find the newest Go (%v)", err))
	}
	path, toolchain := filepath.Join(t.TempDir(), "game.html"), strings.TrimSpace(string(version))
	cmd := gloomcast(t, append([]string{"export", "-o", path}, args...)...)
	cmd.Env = append(cmd.Environ(), "GOTOOLCHAIN="+toolchain)
	printed, err := cmd.CombinedOutput()
	t.Logf("with %s: %s", toolchain, printed)
	if err != nil && strings.Contains(string(printed), "too new for the translator") {
		t.Skip("there is no page, and it said why")
	}
	check(t, err)
	return path
}

func TestSeedGivesOneHashInEveryBrowserAndBuild(t *testing.T) {
	want := standInChromium(t, export(t, trial))
	if len(want.hash) < 8 {
		t.Fatalf("Chromium gives the hash %q", want.hash)
	}
	for name, stand := range map[string]func(*testing.T) outcome{
		"WebKit":    func(t *testing.T) outcome { return standInWebKit(t, export(t, trial)) },
		"no-wasm":   func(t *testing.T) outcome { return standInLockedFrame(t, export(t, "--no-wasm", trial)) },
		"newest Go": func(t *testing.T) outcome { return standInChromium(t, exportWithNewestGo(t, trial)) },
		"newest Go no-wasm": func(t *testing.T) outcome {
			return standInLockedFrame(t, exportWithNewestGo(t, "--no-wasm", trial))
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := stand(t); got != want {
				t.Errorf("the fight ends as %+v, and in Chromium as %+v", got, want)
			}
		})
	}
}
