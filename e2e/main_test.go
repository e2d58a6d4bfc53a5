package e2e

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

// patience bounds every wait. It is long because it is only ever used up by a failing test.
const patience = 5 * time.Minute

func TestMain(m *testing.M) {
	m.Run()
	if err := os.RemoveAll(scratch); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}

var scratch = filepath.Join(os.TempDir(), fmt.Sprint("gloomcast-e2e-", os.Getpid()))

var buildCommand = sync.OnceValues(func() (string, error) {
	// Looking at the source tells "go test" that a cached result depends on it.
	for _, dir := range []string{"../cmd", "../internal"} {
		if err := filepath.Walk(dir, func(_ string, _ fs.FileInfo, err error) error { return err }); err != nil {
			return "", err
		}
	}
	path := filepath.Join(scratch, "gloomcast.exe") // Windows needs the extension, and the others do not mind it
	if output, err := exec.Command("go", "build", "-o", path, "../cmd/gloomcast").CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return path, nil
})

// gloomcast returns a command line of the built program.
func gloomcast(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	path, err := buildCommand()
	check(t, err)
	return exec.CommandContext(t.Context(), path, args...)
}

// export writes the page for a level, or for the campaign, and returns its path.
func export(t testing.TB, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.html")
	run(t, gloomcast(t, append([]string{"export", "-o", path}, args...)...))
	return path
}

func run(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return strings.TrimSpace(string(output))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// need returns the path of the first of the programs that is installed.
func need(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lack(t, fmt.Sprintf("%s, which is not on PATH on this %s machine", names[0], runtime.GOOS))
	return ""
}

// lack skips a test that cannot have what it needs. CI must have everything, so there it fails.
func lack(t testing.TB, what string) {
	t.Helper()
	reason := "this test needs " + what
	if os.Getenv("CI") == "true" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// await polls until what it sees is wanted, and returns that.
func await[T any](t testing.TB, what string, look func() T, wanted func(T) bool) T {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		seen := look()
		if wanted(seen) {
			return seen
		}
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s; last saw %+v", what, seen)
		}
	}
}

// awaitFile waits for a file that matches the pattern, and returns its path.
func awaitFile(t testing.TB, pattern string) string {
	t.Helper()
	look := func() []string {
		paths, err := filepath.Glob(pattern)
		check(t, err)
		return paths
	}
	return await(t, pattern, look, func(paths []string) bool { return len(paths) > 0 })[0]
}

// keepScreenshot saves a PNG for a person to look at, if one has asked.
func keepScreenshot(t testing.TB, name string, png func() []byte) {
	t.Helper()
	if dir := os.Getenv("GLOOMCAST_SCREENSHOTS"); dir != "" {
		name = strings.ReplaceAll(t.Name(), "/", "-") + "-" + name + ".png"
		check(t, os.MkdirAll(dir, 0o777))
		check(t, os.WriteFile(filepath.Join(dir, name), png(), 0o666))
	}
}

// manyColors is fewer than any view of the world has, and more than a blank or a message has.
const manyColors = 300

func countColors(m image.Image) int {
	colors := map[color.Color]bool{}
	for y := range m.Bounds().Dy() {
		for x := range m.Bounds().Dx() {
			colors[m.At(x, y)] = true
		}
	}
	return len(colors)
}

// wantPNG checks that a file is a picture of the game, and not a blank.
func wantPNG(t testing.TB, path string) {
	t.Helper()
	file, err := os.Open(path)
	check(t, err)
	defer file.Close()
	m, err := png.Decode(file)
	check(t, err)
	if n := countColors(m); n < manyColors {
		t.Errorf("%s has only %d colours", path, n)
	}
}
