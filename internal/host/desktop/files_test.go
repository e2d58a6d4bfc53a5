package desktop

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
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

func TestWindowsThatCloseAtOnceEachLeaveTheirSave(t *testing.T) {
	const windows = 4
	home, now := Home(filepath.Join(t.TempDir(), "new")), time.Now()
	l, err := level.Parse("cell.txt", []byte("####\n#P.X\n####"))
	if err != nil {
		t.Fatal(err)
	}
	var closing sync.WaitGroup
	for run := range int64(windows) {
		closing.Go(func() {
			j := save.NewJournal(save.NewVault(home), func() time.Time { return now }, func(_ save.Reason, err error) {
				if err != nil {
					t.Error(err)
				}
			})
			g := &save.Game{Summary: save.Summary{Run: save.Run{ID: run}}, World: sim.New(l, sim.Options{})}
			j.Resume(g)
			g.World.Step(sim.Cmd{})
			j.Leave()
		})
	}
	closing.Wait()
	slots, err := save.NewVault(home).Slots()
	if left := slices.DeleteFunc(slots, func(s save.Slot) bool { return s.Ticks != 1 }); len(left) != windows || err != nil {
		t.Errorf("the windows left %+v, %v", left, err)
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
