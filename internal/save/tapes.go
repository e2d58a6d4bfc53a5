package save

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// TapeBudget is the most bytes that the tapes of all records take together.
const TapeBudget = 1 << 20

const tapePrefix = "tape-"

// A Tape is how a record was set. Each part has its own checksum, and either may be empty.
type Tape struct {
	Ghost  string // a challenge code
	Replay string // a replay's file
}

// tapeFile sorts by age. The columns that one run has won share it.
func (f Feat) tapeFile() string {
	sum := crc32.ChecksumIEEE(fmt.Append(nil, f.Of, f.Difficulty, f.Ticks))
	return fmt.Sprintf("%s%012d-%08x.txt", tapePrefix, max(f.Set, 0), sum)
}

// Tape returns a record's tape, which is empty if it has made way for something else.
func (v *Vault) Tape(f Feat) Tape {
	data, _ := v.store.Read(f.tapeFile()) // a store that cannot be read is reported where its saves are listed
	ghost, replay, _ := strings.Cut(string(data), "\n")
	return Tape{Ghost: ghost, Replay: replay}
}

// KeepTape stores the tape of a feat that is among some records, which must be up to date with the store's. The tapes of
// beaten records go, and then the oldest while the budget or the store has no room. Nothing else makes way for a tape.
func (v *Vault) KeepTape(r *Records, f Feat, t Tape) {
	if len(t.Replay) > TapeBudget/2 { // one long run must not cost all the others
		t.Replay = ""
	}
	v.keepTape(r, f.tapeFile(), t.Ghost+"\n"+t.Replay)
}

func (v *Vault) keepTape(r *Records, file, text string) {
	held := map[string]bool{}
	for _, f := range r.Feats {
		held[f.tapeFile()] = true
	}
	if !held[file] || len(text) > TapeBudget {
		return
	}
	room := TapeBudget - len(text)
	for _, other := range slices.Backward(tapeFiles(v.store)) {
		if held[other] && other != file {
			data, _ := v.store.Read(other)
			if room -= len(data); room >= 0 {
				continue
			}
		}
		_ = v.store.Remove(other) // it is tried again with the next tape
	}
	_ = writeOverTapes(v.store, file, []byte(text)) // the record stands without it
}

// tapeFiles lists the tapes, from the oldest.
func tapeFiles(store Store) []string {
	files, _ := store.Names()
	files = slices.DeleteFunc(files, func(name string) bool { return !strings.HasPrefix(name, tapePrefix) })
	slices.Sort(files)
	return files
}

// writeOverTapes writes a file. While the store refuses it, the tapes make way, from the oldest.
func writeOverTapes(store Store, file string, data []byte) error {
	err := store.Write(file, data)
	if err == nil {
		return nil
	}
	for _, tape := range append(tapeFiles(store), rivalFile) {
		if store.Remove(tape) == nil {
			if err = store.Write(file, data); err == nil {
				break
			}
		}
	}
	return err
}

// A storedTape is a tape in a backup.
type storedTape struct {
	File string `toml:"file"`
	Text string `toml:"text"`
}

func (v *Vault) tapes() (all []storedTape) {
	for _, file := range tapeFiles(v.store) {
		if data, err := v.store.Read(file); err == nil {
			all = append(all, storedTape{File: file, Text: strings.ToValidUTF8(string(data), "")})
		}
	}
	return all
}

// rivalFile holds the challenge that was last taken up, so that a save of that race still has its ghost.
const rivalFile, maxRival = "rival.txt", 64 << 10

// KeepRival stores the challenge of a run, if there is room to spare.
func (v *Vault) KeepRival(run int64, code string) {
	if len(code) <= maxRival {
		_ = v.store.Write(rivalFile, fmt.Append(nil, run, " ", code))
	}
}

// Rival returns the challenge of a run, or "".
func (v *Vault) Rival(run int64) string {
	data, _ := v.store.Read(rivalFile)
	if code, found := strings.CutPrefix(string(data), fmt.Sprint(run, " ")); found {
		return code
	}
	return ""
}
