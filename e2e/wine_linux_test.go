//go:build slow

package e2e

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gloomcast/internal/save"
)

// A wine is a new installation of Wine on a display of its own, with the Windows build in it.
type wine struct {
	*window
	program string
	env     []string
}

func installWine(t *testing.T) wine {
	t.Helper()
	need(t, "wine")
	compiler, prefix := need(t, "x86_64-w64-mingw32-gcc"), t.TempDir()
	w := wine{window: newDisplay(t), program: filepath.Join(prefix, "gloomcast.exe")}
	// Left alone, it would offer to download .NET and a browser, and add itself to the user's menus.
	w.env = append(os.Environ(), w.display, "WINEPREFIX="+prefix, "WINEDEBUG=-all",
		"WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")

	build := exec.CommandContext(t.Context(), "go", "build", "-trimpath", "-o", w.program, "../cmd/gloomcast")
	build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
	run(t, build)

	t.Cleanup(func() {
		w.control("wineserver", "--kill")
		w.control("wineserver", "--wait")
	})
	w.control("wineserver", "--persistent")
	w.control("wine", "wineboot", "--init")
	library := filepath.Join(prefix, "drive_c", "windows", "system32", "bcryptprimitives.dll")
	run(t, exec.Command(compiler, "-shared", "-o", library, "testdata/bcryptprimitives.c", "-ladvapi32"))
	return w
}

// control runs one of Wine's own commands. It reads no output, which the services that it leaves would hold open.
func (w wine) control(name string, args ...string) {
	w.t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Env = w.env
	if err := cmd.Run(); err != nil {
		w.t.Errorf("%s: %v", cmd, err)
	}
}

func (w wine) gloomcast(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(w.t.Context(), "wine", append([]string{w.program}, args...)...)
	cmd.Env = w.env
	return cmd
}

func (w wine) open(args ...string) {
	w.t.Helper()
	w.start(w.gloomcast(args...))
	w.awaitShown()
	w.awaitPicture()
}

// A result is all that a command leaves behind.
type result struct {
	status        int
	printed, file string
}

// resultOf runs a command line, in which OUT stands for a file to write.
func resultOf(t *testing.T, command func(...string) *exec.Cmd, line string) result {
	t.Helper()
	out := filepath.Join(t.TempDir(), "é and ж")
	args := strings.Fields(line)
	for i := range args {
		args[i] = strings.Replace(args[i], "OUT", out, 1)
	}
	var printed, complaints bytes.Buffer
	cmd := command(args...)
	cmd.Stdout, cmd.Stderr, cmd.Env = &printed, &complaints, append(cmd.Environ(), "LC_ALL=C.UTF-8")
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		check(t, err)
	}
	file, _ := os.ReadFile(out) // most commands write none
	if printed.Len()+complaints.Len()+len(file) == 0 {
		t.Errorf("%s did nothing", cmd)
	}
	return result{cmd.ProcessState.ExitCode(), printed.String(), string(file)}
}

func (w wine) commandsAgreeWithLinux() {
	t := w.t
	linux := func(args ...string) *exec.Cmd { return gloomcast(t, args...) }
	for _, line := range []string{
		"bot 1 --json", "gen --seed 7", "share " + trial, "check --json " + trial, "check testdata/bcryptprimitives.c",
		"map " + trial + " -o OUT", "shot " + trial + " --size 320x180 -o OUT", "chek",
	} {
		if got, want := resultOf(t, w.gloomcast, line), resultOf(t, linux, line); got != want {
			t.Errorf("gloomcast %s: status %d, %q and a file of %d bytes; on Linux %d, %q and %d bytes",
				line, got.status, got.printed, len(got.file), want.status, want.printed, len(want.file))
		}
	}
}

func (w wine) saveSurvivesARestart() {
	w.open(trial) // as when the file is dropped on the program
	w.screenshot("title")
	w.xdotool("key", "Return")
	w.await("the level", atStart)
	w.hold("w", "the door", atDoor)
	left := w.awaitRest()
	check(w.t, w.game.Process.Kill())
	await(w.t, "the window to go", w.find, func(id string) bool { return id == "" })

	w.open()
	w.xdotool("key", "Return")
	before := w.saved(save.Quick)
	w.await("play to go on at the door", func(s state) bool { return s.Tick > before.Tick && s.X == left.X })
	w.xdotool("key", "e")
	w.hold("w", "the far side of the door", pastDoor)
	w.screenshot("guard")
}

func TestWindowsBuildUnderWine(t *testing.T) {
	w := installWine(t)
	w.commandsAgreeWithLinux()
	w.saveSurvivesARestart()
}
