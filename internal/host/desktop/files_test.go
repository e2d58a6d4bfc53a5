package desktop

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"gloomcast/internal/save"
)

func TestHomeIsMadeWhenFirstWritten(t *testing.T) {
	t.Setenv("GLOOMCAST_HOME", filepath.Join(t.TempDir(), "new", "home"))
	home, err := FindHome()
	if err != nil || string(home) != os.Getenv("GLOOMCAST_HOME") {
		t.Fatalf("home is %q, %v; want GLOOMCAST_HOME", home, err)
	}
	if _, err := home.Read("slot.toml"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading from an empty home gave %v, want fs.ErrNotExist", err)
	}
	for _, text := range []string{"the first, and longer", "second"} {
		if err := home.Write("slot.toml", []byte(text)); err != nil {
			t.Fatal(err)
		}
		if got, err := home.Read("slot.toml"); string(got) != text {
			t.Errorf("read back %q, %v; want %q", got, err, text)
		}
	}
	if entries, _ := os.ReadDir(string(home)); len(entries) != 1 {
		t.Errorf("home holds %v, want the one file", entries)
	}
}

func TestKeptFilesNeverReplaceEachOtherOrLeaveTheirFolder(t *testing.T) {
	home := Home(t.TempDir())
	for _, want := range []string{"run.toml", "run-2.toml", "run-3.toml"} {
		path, err := home.keep(exportsFolder, "../../run.toml", nil)
		if err != nil || path != filepath.Join(string(home), exportsFolder, want) {
			t.Errorf("kept as %s, %v; want %s", path, err, want)
		}
	}
}

func TestHugeFileIsReadOnlyFarEnoughToRefuseIt(t *testing.T) {
	home := Home(t.TempDir())
	if err := home.Write("huge", nil); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(filepath.Join(string(home), "huge"), 16*save.MaxSize); err != nil {
		t.Fatal(err)
	}
	if data, err := home.Read("huge"); len(data) != save.MaxSize+1 {
		t.Errorf("read %d bytes, %v; want one more than the limit", len(data), err)
	}
}
