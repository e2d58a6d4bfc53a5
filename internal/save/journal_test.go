package save_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"gloomcast/internal/campaign"
	"gloomcast/internal/input"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

var noon = time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)

// journal returns a window whose clock stands still, and whose saves must all succeed.
func journal(t testing.TB, store save.Store) *save.Journal {
	return save.NewJournal(save.NewVault(store), func() time.Time { return noon }, func(_ save.Reason, err error) {
		if err != nil {
			t.Error(err)
		}
	})
}

// keep stores a game from a window of its own, at the game's time and for its reason.
func keep(store save.Store, g *save.Game) (err error) {
	tell := func(_ save.Reason, fault error) { err = fault }
	save.NewJournal(save.NewVault(store), func() time.Time { return g.Saved }, tell).Record(g, g.Reason)
	return err
}

// at returns a game of a run, so many seconds into its level.
func at(run int64, seconds sim.Ticks) *save.Game {
	g := game(run, "", 0)
	g.World.Tick, g.World.Tally.Time = seconds*sim.Second, seconds*sim.Second
	return g
}

func listing(j *save.Journal) (all []string) {
	for _, s := range must(j.Slots()) {
		all = append(all, fmt.Sprintf("%s %d", s.Reason, s.Ticks/sim.Second))
	}
	return all
}

func TestPlayIsSavedEverySoOften(t *testing.T) {
	j, g := journal(t, save.Memory{}), at(1, 0)
	g.World.Options.Invulnerable = true
	j.Begin(g)
	for range 3*save.Interval - 1 {
		g.World.Step(sim.Cmd{})
		j.Update()
	}
	if diff := cmp.Diff([]string{"left 40", "level-start 0"}, listing(j)); diff != "" {
		t.Error(diff)
	}
}

// slowDisk does a job only when the test lets it.
type slowDisk struct {
	save.Memory
	jobs chan func()
}

func (d slowDisk) Go(job func()) { d.jobs <- job }

func TestQuickSaveDoesNotWaitForTheDiskAndHoldsItsOwnMoment(t *testing.T) {
	disk, g := slowDisk{save.Memory{}, make(chan func(), 1)}, at(1, 0)
	var told []save.Reason
	j := save.NewJournal(save.NewVault(disk), time.Now, func(r save.Reason, _ error) { told = append(told, r) })
	go func() { (<-disk.jobs)() }()
	j.Begin(g)
	want := g.World.Hash()
	j.QuickSave()
	wander(g.World, 60)
	if j.Update(); slices.Contains(told, save.Quick) {
		t.Error("the save was announced before it was stored")
	}
	(<-disk.jobs)()
	j.Update()
	if s, _ := j.LastQuick(g.Run); !slices.Contains(told, save.Quick) || must(j.Load(s)).World.Hash() != want {
		t.Errorf("the quick save is not of its moment, or is not among %v", told)
	}
}

func TestWhereARunWasLeftOutlastsALoadEvenWhenItIsNotTheFurthest(t *testing.T) {
	store := save.Memory{}
	for _, seconds := range []sim.Ticks{600, 0, 300, 10, 11, 10} {
		journal(t, store).Resume(at(1, seconds))
	}
	if diff := cmp.Diff([]string{"left 10", "before-load 300", "before-load 600"}, listing(journal(t, store))); diff != "" {
		t.Error(diff)
	}
}

func TestSecretLevelIsNotFurtherThanThoseAfterIt(t *testing.T) {
	j := journal(t, save.Memory{})
	for _, number := range []int32{campaign.Episode().Len(), 4, 1} {
		g := at(1, 0)
		g.Mode, g.Number = run.Campaign, number
		j.Begin(g)
	}
	if slots := must(j.Slots()); len(slots) != 2 || slots[1].Number != 4 || !slots[1].Overtaken {
		t.Errorf("the saves are %+v, want levels 1 and 4", slots)
	}
}

// Neither window sees what the other writes until both are done, as with two processes of one browser.
func TestTwoWindowsThatCloseAtOnceLeaveTwoSaves(t *testing.T) {
	before, after := stored(firstRelease), save.Memory{}
	for run := range int64(2) {
		view := maps.Clone(before)
		journal(t, view).Resume(at(100+run, 5))
		maps.Copy(after, view)
	}
	if got := listing(journal(t, after)); len(got) != 8 || got[0] != "left 5" || got[1] != "left 5" {
		t.Errorf("got %q, want both games and the six earlier ones", got)
	}
}

func TestManyShortRunsDoNotPushOutALongOne(t *testing.T) {
	j := journal(t, save.Memory{})
	j.Resume(at(1, 600))
	for run := range int64(save.MaxRuns + 5) {
		j.Resume(at(2+run, 5))
	}
	if got := listing(j); len(got) != save.MaxRuns || !slices.Contains(got, "left 600") {
		t.Errorf("got %q", got)
	}
}

func TestSaveThatWasEditedWronglyIsKept(t *testing.T) {
	store := save.Memory{}
	j := journal(t, store)
	j.Resume(at(1, 5))
	j.QuickSave()
	names := must(store.Names())
	name := names[slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, "quick") })]
	_, unchecked, _ := bytes.Cut(store[name], []byte("\n"))
	misspelt := bytes.Replace(unchecked, []byte(`kind="guard"`), []byte(`kind="guarb"`), 1)
	store[name] = misspelt
	j.QuickSave()
	j.QuickSave()
	slots := must(j.Slots())
	fault := slots[len(slots)-1].Fault
	if !bytes.Equal(store[name], misspelt) || fault == nil || !strings.Contains(fault.Error(), "guarb") {
		t.Errorf("the file was changed, or is listed with the fault %v", fault)
	}
}

type readOnly struct{ save.Memory }

func (readOnly) Write(string, []byte) error { return errors.New("no room") }

func TestReplacingASaveThatCannotBeWrittenKeepsTheOldOne(t *testing.T) {
	store := stored(firstRelease)
	var told error
	j := save.NewJournal(save.NewVault(readOnly{store}), time.Now, func(_ save.Reason, err error) { told = err })
	named := must(j.Slots())[1]
	j.Resume(at(100, 5))
	check(t, j.Replace(named))
	if told == nil || !maps.EqualFunc(store, stored(firstRelease), bytes.Equal) || listing(j)[0] != "named 5" {
		t.Errorf("after %v the saves are %q", told, listing(j))
	}
}

func TestDeletedSaveOfTheFirstReleaseStaysDeleted(t *testing.T) {
	store := stored(firstRelease)
	store["slot-1.previous.toml"] = store["slot-2.toml"]
	j := journal(t, store)
	for _, s := range must(j.Slots()) {
		check(t, j.Delete(s))
	}
	if _, kept := store["slot-1.previous.toml"]; kept || listing(j) != nil {
		t.Errorf("%q is left", must(store.Names()))
	}
}

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	v, was := save.NewVault(save.Memory{}), save.DefaultSettings(false)
	was.Controls = map[string][]input.Control{"run": {"KeyB"}}
	check(t, v.KeepSettings(was))
	a, b, want := was, was, was
	a.FOV, a.Controls = 100, map[string][]input.Control{"use": {"KeyG"}}
	b.Music, b.Controls = 0, map[string][]input.Control{"run": {"KeyB"}, "fire": {"KeyJ"}}
	a.Pads = map[string]input.PadLayout{"declined": {}}
	want.Pads = a.Pads
	check(t, errors.Join(v.ChangeSettings(was, a), v.ChangeSettings(was, b)))
	want.FOV, want.Music, want.Controls = 100, 0, map[string][]input.Control{"use": {"KeyG"}, "fire": {"KeyJ"}}
	if diff := cmp.Diff(want, must(v.Settings(save.DefaultSettings(false)))); diff != "" {
		t.Error(diff)
	}
}

func TestBackupCarriesEverythingAndLosesNothingThatWasThere(t *testing.T) {
	from, to, defaults := stored(firstRelease), save.Memory{}, save.DefaultSettings(false)
	settings := must(save.NewVault(from).Settings(defaults))
	file := must(journal(t, from).Backup(settings, save.Records{}))
	j, v := journal(t, to), save.NewVault(to)
	j.Resume(at(100, 5))
	check(t, v.KeepRecords(&save.Records{Unlocked: []int32{7}}))
	for range 2 {
		check(t, j.Restore(must(save.ReadBackup(file, defaults))))
	}

	slots, fights := must(j.Slots()), map[run.Mode][]string{}
	for _, s := range slots[1:] {
		fights[s.Mode] = describe(must(j.Load(s)))
	}
	var r save.Records
	check(t, v.MergeRecords(&r))
	if diff := cmp.Diff(firstReleaseFights, fights) + cmp.Diff(settings, must(v.Settings(defaults))); diff != "" {
		t.Error(diff)
	}
	if drafts := must(v.Drafts()); len(slots) != 7 || len(drafts) != 1 || len(r.Unlocked) != 6 || len(r.Bests) != 4 {
		t.Errorf("there are %d saves, %d drafts and the records %+v", len(slots), len(drafts), r)
	}
	if _, err := save.ReadBackup(file[:len(file)-40], defaults); !errors.Is(err, save.ErrDamaged) {
		t.Errorf("a backup that is cut short gave %v", err)
	}
}
