//go:build slow

package e2e

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// A verdict is what the bot and replay commands both print.
type verdict struct {
	Won   bool
	Kills int
	Hash  string
}

func verdictOf(t *testing.T, cmd *exec.Cmd) (v verdict) {
	t.Helper()
	check(t, json.Unmarshal([]byte(run(t, cmd)), &v))
	v.Hash = strings.TrimLeft(v.Hash, "0") // as the page has it
	return v
}

func TestReplaysCrossBetweenThePageAndOtherMachines(t *testing.T) {
	qemu, folder := need(t, "qemu-aarch64"), t.TempDir()
	native := filepath.Join(t.TempDir(), "bot.gloomreplay")
	byBot := verdictOf(t, gloomcast(t, "bot", "1", "--json", "--record", native))

	p := newBrowser(t).open(export(t, trial))
	p.downloadTo(folder)
	p.play()
	p.hold("KeyD", "the ambush", func(s state) bool { return s.Y > ambushRowY || s.Screen == "dead" })
	p.sweep(input.MouseButtonNone, 400, 225)
	p.tap("Space")
	dead := p.awaitScreen("dead")
	want := verdict{Kills: dead.Kills, Hash: evaluate[string](p, "gloomcast.hash()")}
	p.awaitTrue("new Promise((done) => setTimeout(done, 3000, true))") // the screen is deaf to keys at first
	p.choose("Watch or save")
	p.choose("Save this attempt")
	recorded := awaitFile(t, filepath.Join(folder, "*.gloomreplay"))
	if got := verdictOf(t, gloomcast(t, "replay", recorded, "--json")); got != want {
		t.Errorf("natively it comes to %+v, want %+v", got, want)
	}

	fastToTheEnd := func() {
		p.awaitScreen("replay")
		for range 3 {
			p.tap("Equal")
		}
		await(t, "the replay's end", func() string {
			p.tap("BracketRight")
			return evaluate[string](p, "gloomcast.hash()")
		}, func(hash string) bool { return hash == byBot.Hash })
	}
	p.drop(native)
	fastToTheEnd()
	p.screenshot("dropped")
	p.visit(fileURL(export(t, native)))
	p.awaitTrue("window.gloomcast")
	fastToTheEnd()

	arm := filepath.Join(t.TempDir(), "gloomcast")
	build := exec.CommandContext(t.Context(), "go", "build", "-o", arm, "../cmd/gloomcast")
	build.Env = append(build.Environ(), "GOARCH=arm64")
	run(t, build)
	if got := verdictOf(t, exec.CommandContext(t.Context(), qemu, "-L", "/usr/aarch64-linux-gnu", arm, "replay", recorded, "--json")); got != want {
		t.Errorf("on arm64 it comes to %+v, want %+v", got, want)
	}
}

// garbleEvents cuts a letter off the kind of each input event, once window.garbled is set. The game stops on that.
const garbleEvents = `{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args), { exports } = made.instance;
    const handle = (kind, length, ...rest) => exports.handle(kind, window.garbled ? length - 1 : length, ...rest);
    Object.defineProperty(made.instance, 'exports', { value: { ...exports, handle } });
    return made;
  };
}`

func TestAPageThatStopsOnAFaultOffersTheReplay(t *testing.T) {
	p, folder := newBrowser(t), t.TempDir()
	p.prepare(garbleEvents)
	p.open(export(t, trial)).downloadTo(folder)
	p.play()
	p.hold("KeyW", "the door", atDoor)
	evaluate[bool](p, "window.garbled = true")
	p.tap("KeyE")
	p.awaitText("reason", "fault")
	p.awaitTrue("!document.getElementById('rescue').hidden")
	evaluate[bool](p, "document.getElementById('replay').click(), true")
	run(t, gloomcast(t, "replay", awaitFile(t, filepath.Join(folder, "*-fault.gloomreplay"))))
}
