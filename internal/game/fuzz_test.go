package game

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"gloomcast/internal/save"
)

// storedSave returns the example save without its checksum, so that changes to it are read.
func storedSave(t testing.TB) []byte {
	stored, err := os.ReadFile("../save/testdata/format-1/quick-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	_, unchecked, _ := bytes.Cut(stored, []byte("\n"))
	return unchecked
}

func FuzzOpenedSave(f *testing.F) {
	for line := range uint16(12) {
		f.Add(storedSave(f), line*37, (int64(line%3)-1)<<(line*3))
	}
	for i := range setPieces {
		_, _, file := playInto(f, i)
		_, unchecked, _ := bytes.Cut(file, []byte("\n"))
		f.Add(unchecked, uint16(2), int64(i)) // the run's ID, so that the seed opens
	}
	f.Fuzz(func(t *testing.T, data []byte, which uint16, number int64) {
		playOpened(t, withNumber(data, int(which), number))
	})
}

// playOpened checks that a file, if it loads, can be played, drawn and saved again.
func playOpened(t *testing.T, data []byte) {
	saved, err := save.Import(data)
	if err != nil {
		return
	}
	p := launch(t, Config{})
	p.Resize(Window{W: 96, H: 64})
	p.settings.Trail, p.settings.Captions = true, true
	p.director.Resume(saved)
	p.down("KeyW")
	p.hold("Space", time.Second)
	for _, key := range []string{"F6", "Tab", "Tab", "KeyE", "F9"} {
		p.press(key)
		p.frame()
	}
	if p.notice.Fault {
		t.Errorf("it could not be saved and loaded again: %s", p.notice.Text)
	}
}

// withNumber replaces one of a file's numbers, which random bytes seldom do without spoiling the syntax.
func withNumber(data []byte, which int, number int64) []byte {
	found := storedNumber.FindAllIndex(data, -1)
	if found == nil {
		return data
	}
	at := found[which%len(found)]
	return slices.Concat(data[:at[0]], []byte("= "), strconv.AppendInt(nil, number, 10), data[at[1]:])
}

var storedNumber = regexp.MustCompile(`= -?\d+`)
