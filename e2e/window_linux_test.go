package e2e

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"gloomcast/internal/host/desktop"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// A window is the game on an X server of its own, with no sound device.
type window struct {
	t       *testing.T
	game    *exec.Cmd
	id      string
	display string
	screen  string // the file in which the server keeps its pixels
	home    string
}

const screenW, screenH = 640, 400

// showWindow runs a program on a new X server, and waits for its window.
func showWindow(t *testing.T, program *exec.Cmd) *window {
	t.Helper()
	w := newDisplay(t)
	w.start(program)
	w.awaitShown()
	return w
}

// newDisplay starts an X server, on which nothing is shown yet.
func newDisplay(t *testing.T) *window {
	t.Helper()
	need(t, "xdotool")
	dir := t.TempDir()
	w := &window{t: t, screen: filepath.Join(dir, "Xvfb_screen0"), home: filepath.Join(dir, "home")}

	// With -r a held key does not repeat, so a slow program cannot fall behind its input.
	server := exec.Command(need(t, "Xvfb"), "-r", "-displayfd", "1", "-screen", "0", "640x400x24", "-fbdir", dir, "-noreset")
	stdout, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM) // so that it removes its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)
	w.display = "DISPLAY=:" + strings.TrimSpace(number)
	return w
}

// start runs a program on the display, until the test ends.
func (w *window) start(program *exec.Cmd) {
	w.t.Helper()
	var output bytes.Buffer
	program.Env = append(program.Environ(), w.display, "GLOOMCAST_HOME="+w.home,
		"PULSE_SERVER=unix:"+filepath.Join(w.home, "no-server"), "ALSA_CONFIG_PATH="+os.DevNull)
	program.Stdout, program.Stderr = &output, &output
	program.WaitDelay = time.Second // what it started may outlive it, and hold its output open
	check(w.t, program.Start())
	w.game = program
	w.t.Cleanup(func() {
		_ = program.Wait()
		if w.t.Failed() {
			w.t.Logf("%s printed:\n%s", program, &output)
		}
	})
}

func (w *window) awaitShown() {
	w.t.Helper()
	w.id = await(w.t, "the window", w.find, func(id string) bool { return id != "" })
}

func openWindow(t *testing.T, args ...string) *window {
	t.Helper()
	return openWindowOf(t, gloomcast(t, append([]string{"play"}, args...)...))
}

// openWindowOf runs a command line that opens the game, and waits until it fills the screen.
func openWindowOf(t *testing.T, game *exec.Cmd) *window {
	t.Helper()
	w := showWindow(t, game)
	w.awaitPicture()
	return w
}

// awaitPicture waits until the game has drawn, and makes it fill the screen.
func (w *window) awaitPicture() {
	t := w.t
	t.Helper()
	await(t, "a picture", func() int { return countColors(w.pixels()) }, func(n int) bool { return n > manyColors })
	w.fillScreen()
	edge := func() color.Color { return w.pixels().At(screenW-1, screenH/2) }
	await(t, "the picture to fill the larger window", edge, func(c color.Color) bool { return c != color.RGBA{A: 255} })
}

// fillScreen does what a window manager would.
func (w *window) fillScreen() {
	w.xdotool("windowmove", w.id, "0", "0", "windowsize", w.id, "640", "400", "windowfocus", w.id)
}

func (w *window) find() string {
	search := exec.Command("xdotool", "search", "--onlyvisible", "--name", `^Gloomcast|^\[Automation\]`) // the second is WebKit's
	search.Env = append(os.Environ(), w.display)
	id, _ := search.Output() // it fails until there is one
	return strings.TrimSpace(string(id))
}

func (w *window) xdotool(args ...string) string {
	w.t.Helper()
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), w.display)
	return run(w.t, cmd)
}

// pixels reads the screen, which is the end of a file in the XWD format.
func (w *window) pixels() image.Image {
	file, err := os.ReadFile(w.screen)
	check(w.t, err)
	m := picture.New(screenW, screenH)
	for i, pixels := 0, file[len(file)-4*len(m.Pix):]; i < len(m.Pix); i++ {
		m.Pix[i] = picture.Hex(binary.LittleEndian.Uint32(pixels[4*i:]))
	}
	return m.RGBA()
}

func (w *window) screenshot(name string) {
	keepScreenshot(w.t, name, func() []byte {
		var encoded bytes.Buffer
		check(w.t, png.Encode(&encoded, w.pixels()))
		return encoded.Bytes()
	})
}

// newest returns the last save that was made for a reason, or nil.
func (w *window) newest(reason save.Reason) (newest *save.Game) {
	vault := save.NewVault(desktop.Home(w.home))
	slots, err := vault.Slots()
	check(w.t, err)
	for _, slot := range slots {
		if slot.Reason == reason && (newest == nil || slot.Saved.After(newest.Saved)) {
			if newest, err = vault.Load(slot); errors.Is(err, save.ErrSlotChanged) { // the window has saved again meanwhile
				return w.newest(reason)
			}
			check(w.t, err)
		}
	}
	return newest
}

// saved returns the state in the newest such save, or else the zero state.
func (w *window) saved(reason save.Reason) state {
	newest := w.newest(reason)
	if newest == nil {
		return state{}
	}
	return stateOf(newest.World)
}

func stateOf(world *sim.World) state {
	player := world.Player(0)
	return state{
		Screen: "playing", Tick: int(world.Tick), X: player.Pos.X.Float(), Y: player.Pos.Y.Float(),
		Angle: player.Angle.Degrees(), Kills: int(world.Tally.Kills),
	}
}

// await watches the game through its quick saves, which are all that a window shows to another program.
func (w *window) await(what string, wanted func(state) bool) state {
	w.t.Helper()
	return await(w.t, what, func() state {
		w.xdotool("key", "F6", "sleep", "0.1")
		return w.saved(save.Quick)
	}, wanted)
}

func (w *window) hold(key, until string, wanted func(state) bool) {
	w.t.Helper()
	w.xdotool("keydown", key)
	defer w.xdotool("keyup", key)
	w.await(until, wanted)
}

func (w *window) close() {
	w.t.Helper()
	check(w.t, w.game.Process.Signal(os.Interrupt))
	check(w.t, w.game.Wait())
}

func TestWindowPlaysWithNoSoundDevice(t *testing.T) {
	w := openWindow(t, trial)
	w.screenshot("title")
	w.xdotool("key", "Return")
	w.await("the level", atStart)

	w.hold("Right", "a turn by key", turnedRight)
	w.hold("r", "a restart", atStart)
	w.await("a turn by mouse", func(s state) bool {
		w.xdotool("mousemove_relative", "15", "0")
		return turnedRight(s)
	})
	w.hold("r", "a restart", atStart)

	w.hold("w", "the door", atDoor)
	w.xdotool("key", "e")
	w.hold("w", "the far side of the door", pastDoor)
	w.screenshot("guard")
	w.xdotool("mousedown", "1")
	last := w.await("a kill", hasKill)
	w.xdotool("mouseup", "1")

	w.xdotool("key", "F12", "sleep", "0.1", "key", "Return")
	wantPNG(t, awaitFile(t, filepath.Join(w.home, "photos", "*.png")))
	w.screenshot("photo")

	w.close()
	if left := w.saved(save.Left); left.Tick < last.Tick || !hasKill(left) {
		t.Errorf("closing the window saved %+v, want %+v or later", left, last)
	}
}
