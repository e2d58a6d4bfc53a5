package save_test

import (
	"bytes"
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

const arena = `
###########
#P.r.D..g.#
#.O..#.f..#
##?###..h.#
##.###R####
##.##+..g.X
###########`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// game returns a game of a run that was saved at a minute past noon.
func game(id int64, reason save.Reason, minute int) *save.Game {
	l := must(level.Parse("arena.txt", []byte(arena)))
	g := &save.Game{World: sim.New(l, sim.Options{Difficulty: content.Hard, Seed: id}), Explored: make([]bool, len(l.Cells))}
	g.Summary = save.Summary{
		Reason: reason, Run: save.Run{ID: id, Mode: run.Endless, Number: 3},
		Saved: time.Date(2026, 5, 1, 12, minute, 0, 0, time.UTC),
	}
	g.Explored[l.Index(l.Start)] = true
	return g
}

// wander plays a world with commands that depend only on the tick.
func wander(w *sim.World, ticks int) {
	for range ticks {
		r := rand.New(rand.NewPCG(uint64(w.Options.Seed), uint64(w.Tick/20)))
		w.Step(sim.Cmd{
			Move: fixed.One, Strafe: fixed.Length(r.IntN(3)-1) * fixed.One, Turn: fixed.Turn(r.IntN(801) - 400),
			Fire: r.IntN(3) == 0, Use: w.Tick%8 < 4,
		})
	}
}

// minutes returns when each game in a store was saved.
func minutes(store save.Store) (all []int) {
	for _, s := range must(save.NewVault(store).Slots()) {
		if s.Loadable() {
			all = append(all, s.Saved.Minute())
		}
	}
	return all
}

func TestSavingAtAnyTickChangesNothing(t *testing.T) {
	for seed := range int64(25) {
		g := game(seed, save.Quick, 0)
		wander(g.World, int(seed*37))
		loaded := must(save.Import(must(g.Export())))
		wander(g.World, 400)
		wander(loaded.World, 400)
		if loaded.World.Hash() != g.World.Hash() || loaded.Run != g.Run || !slices.Equal(loaded.Explored, g.Explored) {
			t.Errorf("the game saved at tick %d went differently", seed*37)
		}
	}
}

// tearing is a store that is not atomic, and that fails once it has written so many bytes.
type tearing struct {
	save.Memory
	room int
}

func (s *tearing) Write(name string, data []byte) error {
	written := min(s.room, len(data))
	s.Memory[name], s.room = data[:written], s.room-written
	if written < len(bytes.TrimSpace(data)) { // a file that lacks only its last line end is whole
		return errors.New("no space left")
	}
	return nil
}

func TestWriteThatFailsAtAnyByteLeavesTheEarlierCopy(t *testing.T) {
	before := save.Memory{}
	check(t, save.NewVault(before).KeepRecords(&save.Records{Unlocked: []int32{2}}))
	for room := 0; ; room++ {
		v := save.NewVault(&tearing{maps.Clone(before), room})
		if v.KeepRecords(&save.Records{Unlocked: []int32{3}}) == nil {
			break
		}
		var r save.Records
		if _ = v.MergeRecords(&r); !slices.Equal(r.Unlocked, []int32{2}) {
			t.Fatalf("after a failure at byte %d the records hold %v", room, r.Unlocked)
		}
	}

	before = save.Memory{}
	check(t, keep(before, game(1, save.Quick, 1)))
	for room := 0; ; room += 97 {
		store := &tearing{maps.Clone(before), room}
		if keep(store, game(1, save.Quick, 2)) == nil {
			break
		}
		if !maps.EqualFunc(store.Memory, before, bytes.Equal) {
			t.Fatalf("after a failure at byte %d the store holds %q", room, must(store.Names()))
		}
	}
}

func TestUnreadableSaveIsReportedAndLeftUntouched(t *testing.T) {
	good := must(game(1, save.Quick, 1).Export())
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"cut short": {good[:len(good)*2/3], save.ErrDamaged},
		"altered":   {bytes.Replace(good, []byte("health = 100"), []byte("health = 900"), 1), save.ErrDamaged},
		"not text":  {[]byte{0, 1, 2, 0xff}, save.ErrDamaged},
		"newer":     {bytes.Replace(good, []byte("format = 1"), []byte("format = 2"), 1), save.ErrNewer},
	} {
		store := save.Memory{"quick-1.toml": c.data}
		v := save.NewVault(store)
		slot := must(v.Slots())[0]
		if _, err := v.Load(slot); slot.Loadable() || !errors.Is(err, c.want) || !strings.Contains(err.Error(), "quick-1") {
			t.Errorf("%s: got %v, want the file's name and %v", name, err, c.want)
		}
		for run := range 8 {
			check(t, keep(store, game(1, save.Quick, run)))
		}
		if got := minutes(store); !bytes.Equal(store["quick-1.toml"], c.data) || !slices.Equal(got, []int{7}) {
			t.Errorf("%s: after more saves the file has changed, or they are lost: %v", name, got)
		}
	}
}

func TestDamagedSettingsFallBackAndAreStillKept(t *testing.T) {
	store, s := save.Memory{}, save.DefaultSettings(false)
	v := save.NewVault(store)
	for _, s.FOV = range []int{90, 100} {
		check(t, v.KeepSettings(s))
	}
	store["settings.toml"] = []byte("checksum = \"0")
	if got, err := v.Settings(save.DefaultSettings(false)); got.FOV != 90 || !errors.Is(err, save.ErrDamaged) {
		t.Errorf("got a field of view of %d and %v, want the previous copy's 90 and a report", got.FOV, err)
	}
	s.FOV = 110
	check(t, v.KeepSettings(s))
	if got := must(v.Settings(save.DefaultSettings(false))); got.FOV != 110 || len(store["settings.toml"]) != 13 {
		t.Errorf("got a field of view of %d, and the damaged file is now %q", got.FOV, store["settings.toml"])
	}
}

func TestEditedSettingsAreBroughtWithinLimits(t *testing.T) {
	text := "\ufeffgloomcast = \"settings\"\r\nformat = 1\r\nfield-of-view = 5000\r\ngame-speed = 0\r\npicture = \"vast\"\r\n"
	got := must(save.NewVault(save.Memory{"settings.toml": []byte(text)}).Settings(save.DefaultSettings(true)))
	want := save.DefaultSettings(true)
	want.FOV, want.GameSpeed = 120, 50
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFileThatAnEditorSavedAgainIsTheSame(t *testing.T) {
	store, want := save.Memory{}, save.DefaultSettings(false)
	want.FOV, want.Controls = 95, map[string][]input.Control{"use": {"KeyG"}}
	check(t, save.NewVault(store).KeepSettings(want))
	text := string(store["settings.toml"])
	for name, saved := range map[string]string{
		"no last line end": strings.TrimSpace(text),
		"blank lines":      strings.ReplaceAll(text, "\n", "\n \n"),
		"CRLF":             strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(text, "\n", "\r"),
		"trailing spaces":  strings.ReplaceAll(text, "\n", " \t\r\n"),
		"UTF-16":           must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
	} {
		got, err := save.NewVault(save.Memory{"settings.toml": []byte(saved)}).Settings(save.DefaultSettings(false))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("with %s: %v\n%s", name, err, diff)
		}
	}
}

func TestSaveWithWindowsLineEndsLoads(t *testing.T) {
	g := game(1, save.Quick, 1)
	data := bytes.ReplaceAll(must(g.Export()), []byte("\n"), []byte("\r\n"))
	v := save.NewVault(save.Memory{"quick-1.toml": data})
	got, err := v.Load(must(v.Slots())[0])
	if err != nil || got.World.Hash() != g.World.Hash() || !save.Recognise(data) {
		t.Errorf("the save is not the same: %v", err)
	}
}

func TestLevelWhoseCommentNamesTheGameIsNotTakenForASave(t *testing.T) {
	if save.Recognise([]byte("# Made for gloomcast = \"1.0\"\nformat = 1\n")) {
		t.Error("a comment was taken for a header")
	}
}

func TestEveryNumberInTheSettingsHasARange(t *testing.T) {
	s := save.DefaultSettings(false)
	for field, value := range reflect.ValueOf(&s).Elem().Fields() {
		if number, ok := value.Addr().Interface().(*int); ok {
			if r := s.Ranges()[number]; r.Step == 0 || *number < r.Min || *number > r.Max || (*number-r.Min)%r.Step != 0 {
				t.Errorf("%s starts at %d, which its range %v cannot reach", field.Name, *number, r)
			}
		}
	}
}

func TestTwoTabsKeepEachOthersSavesAndRecords(t *testing.T) {
	store := save.Memory{}
	a, b := journal(t, store), journal(t, store)
	a.Resume(at(1, 5))
	b.Resume(at(2, 5))
	check(t, errors.Join(a.SaveAs("a"), b.SaveAs("b")))
	a.QuickSave()
	b.QuickSave()
	if got := listing(a); len(got) != 6 {
		t.Errorf("six saves left %q", got)
	}

	check(t, b.Replace(must(b.Slots())[3]))
	listed := must(a.Slots())[0]
	check(t, b.Replace(must(b.Slots())[0]))
	if !errors.Is(a.Replace(listed), save.ErrSlotChanged) || !errors.Is(a.Delete(listed), save.ErrSlotChanged) {
		t.Error("a tab destroyed a save that it had not seen")
	}

	course := save.Course{Mode: run.Campaign, Number: 1, Difficulty: "easy"}
	check(t, save.NewVault(store).KeepRecords(&save.Records{Unlocked: []int32{2}, Bests: []save.Best{{Course: course, Ticks: 600, Score: 10}}}))
	got := save.Records{Unlocked: []int32{11}, Bests: []save.Best{{Course: course, Ticks: 900, Score: 50}}}
	check(t, save.NewVault(store).KeepRecords(&got))
	want := save.Records{Unlocked: []int32{2, 11}, Bests: []save.Best{{Course: course, Ticks: 600, Score: 50}}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestNamedSlotsFillUpAndAreFreed(t *testing.T) {
	j := journal(t, save.Memory{})
	j.Resume(at(1, 5))
	for range save.MaxNamed {
		check(t, j.SaveAs("mine"))
	}
	if err := j.SaveAs("one more"); !errors.Is(err, save.ErrNoSlot) {
		t.Fatalf("an eleventh save gave %v", err)
	}
	check(t, j.Delete(must(j.Slots())[4]))
	if check(t, j.SaveAs("one more")); !j.Full() {
		t.Errorf("got %q", listing(j))
	}
}

func TestOnlyRecentDailiesAreKept(t *testing.T) {
	r := save.Records{Bests: []save.Best{{Course: save.Course{Mode: run.Campaign}}, {Course: save.Course{Mode: run.Maze}}}}
	for day := range int32(100) {
		r.Merge(save.Records{Bests: []save.Best{{Course: save.Course{Mode: run.Daily, Number: day}, Depth: 1}}})
	}
	if len(r.Bests) != 62 || r.Bests[1].Number != 40 {
		t.Errorf("kept %d records, with dailies from day %d", len(r.Bests), r.Bests[1].Number)
	}
}

func TestImportRefusesWhatIsNotASave(t *testing.T) {
	for want, data := range map[string][]byte{
		"not a Gloomcast save": must(os.ReadFile("testdata/format-1/settings.toml")),
		"larger than 16 MiB":   make([]byte, save.MaxSize+1),
	} {
		if _, err := save.Import(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFormatOneStillOpens(t *testing.T) {
	v := save.NewVault(stored("format-1"))

	s := must(v.Settings(save.DefaultSettings(false)))
	if s.FOV != 95 || s.Picture != save.PictureRetro || !s.Captions ||
		!slices.Equal(s.Controls["use"], []input.Control{"KeyG", input.PadX}) {
		t.Errorf("the settings are %+v", s)
	}
	var r save.Records
	check(t, v.MergeRecords(&r))
	best := r.Best(save.Course{Mode: run.Campaign, Number: 1, Difficulty: "hard"})
	if best.Ticks != 5400 || len(r.Unlocked) != 2 {
		t.Errorf("the records are %+v", r)
	}
	slot := must(v.Slots())[0]
	g := must(v.Load(slot))
	w := g.World
	if g.Mode != run.Endless || g.Number != 3 || w.Options.Difficulty != content.Hard || w.Player(0).Health != slot.Health ||
		w.Tally.Time != slot.Ticks || !w.Keys[content.RedKey] || len(w.Enemies) != 4 ||
		!g.Explored[w.Level.Index(w.Level.Start)] {
		t.Errorf("the game is %+v, with the player %+v", g.Summary, w.Players)
	}
	wander(w, 600)
}
