package save_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
)

func room(name string) *level.Level {
	l := must(level.Parse("room", []byte("#####\n#P.E#\n#####")))
	l.Name = name
	return l
}

func series(title string) episode.Work {
	return episode.Work{Episode: must(episode.Plan{Title: title, Levels: []*level.Level{room("A"), room("B")}}.Episode())}
}

// within returns a game of a run through an episode.
func within(w episode.Work, id int64) *save.Game {
	g := game(id, save.Left, 0)
	g.Mode, g.Episode, g.Number = run.Mode(w.ID()), w.Episode, 1
	return g
}

// ticking returns a journal whose clock moves on whenever it is read.
func ticking(t *testing.T, store save.Store) *save.Journal {
	now := time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)
	clock := func() time.Time {
		now = now.Add(time.Minute)
		return now
	}
	return save.NewJournal(save.NewVault(store), clock, func(_ save.Reason, err error) { check(t, err) })
}

func titles(j *save.Journal) (all []string) {
	for _, o := range j.Opened() {
		all = append(all, o.Title)
	}
	return all
}

func copies(store save.Memory, part string) (n int) {
	for _, data := range store {
		n += strings.Count(string(data), part)
	}
	return n
}

func TestEpisodeIsStoredOnceForAsLongAsAnythingNeedsIt(t *testing.T) {
	store, w := save.Memory{}, series("Cellars")
	j := ticking(t, store)
	check(t, j.Remember(w))
	j.Record(within(w, 1), save.Left)
	j.Record(within(w, 2), save.Quick)
	check(t, j.Forget(j.Opened()[0]))
	later := ticking(t, store)
	for _, s := range must(later.Slots()) {
		if n := copies(store, level.Code(room("B"))); n != 1 || titles(later) != nil {
			t.Fatalf("the episode is stored %d times, and the list is %q", n, titles(later))
		}
		if g := must(later.Load(s)); g.Episode == nil || g.Episode.ID != w.ID() || must(g.Episode.Level(2)).Name != "B" {
			t.Fatalf("a save has the episode %v", g.Episode)
		}
		check(t, later.Delete(s))
	}
	if len(store) > 0 {
		t.Errorf("%q are left", must(store.Names()))
	}
}

func TestSaveWhoseEpisodeIsLostGoesOnAsASingleLevel(t *testing.T) {
	store, w := save.Memory{}, series("Cellars")
	ticking(t, store).Record(within(w, 1), save.Left)
	store[w.ID()+".toml"] = []byte("checksum = ")
	j := ticking(t, store)
	if g := must(j.Load(must(j.Slots())[0])); g.Mode != run.Single || g.Episode != nil {
		t.Errorf("the save goes on as %s", g.Mode)
	}
	check(t, j.Remember(w))
	if j = ticking(t, store); must(j.Slots())[0].Episode == nil {
		t.Error("opening the episode again does not mend the save")
	}
}

func TestListHoldsTheLatestWorksOnceEach(t *testing.T) {
	j := ticking(t, save.Memory{})
	for i := range save.MaxOpened + 2 {
		check(t, j.Remember(episode.Work{Level: room(fmt.Sprint(i))}))
	}
	check(t, j.Remember(episode.Work{Level: room("9")}))
	if got := titles(j); len(got) != save.MaxOpened || got[0] != "9" || got[1] != "31" || got[len(got)-1] != "2" {
		t.Errorf("the list is %q", got)
	}
}

// A cramped store has room for so many files.
type cramped struct {
	save.Memory
	files int
}

func (c cramped) Write(name string, data []byte) error {
	if _, there := c.Memory[name]; !there && len(c.Memory) >= c.files {
		return errors.New("no room")
	}
	return c.Memory.Write(name, data)
}

func TestOpenedWorksMakeWayForSavesAndDrafts(t *testing.T) {
	store, played := cramped{save.Memory{}, 4}, series("Played")
	j := ticking(t, store)
	for _, w := range []episode.Work{played, series("Old"), {Level: room("Newer")}, series("Newest")} {
		check(t, j.Remember(w))
	}
	j.Record(within(played, 1), save.Left)
	must(save.NewVault(store).KeepDraft(save.Draft{}, save.NewDraft(room("Draft"), time.Unix(1, 0))))
	if got := titles(j); !slices.Equal(got, []string{"Newest", "Played"}) {
		t.Errorf("the list is %q", got)
	}
}

func TestBackupHoldsEpisodesTheirRecordsAndTheArrangement(t *testing.T) {
	store, played := save.Memory{}, series("Played")
	j, v := ticking(t, store), save.NewVault(store)
	check(t, j.Remember(series("Listed")))
	j.Record(within(played, 1), save.Left)
	first := must(v.KeepDraft(save.Draft{}, save.NewDraft(room("Draft"), time.Unix(1, 0))))
	check(t, v.KeepArrangement(save.Arrangement{Levels: []save.Arranged{{Draft: first.Key()}}}))
	must(v.KeepDraft(first, save.NewDraft(room("Changed"), time.Unix(2, 0))))
	var records save.Records
	records.Unlock(run.Mode(played.ID()), 2)
	backup := must(j.Backup(save.Settings{}, records))

	store, records = save.Memory{}, save.Records{}
	check(t, ticking(t, store).Restore(must(save.ReadBackup(backup, save.Settings{}))))
	j, v = ticking(t, store), save.NewVault(store)
	check(t, v.MergeRecords(&records))
	plan := must(must(v.Arrangement()).Plan(must(v.Drafts())))
	got := fmt.Sprint(titles(j), must(j.Slots())[0].Episode.Title, records.Reached(run.Mode(played.ID())), plan.Levels[0].Name)
	if want := "[Listed]Played[2]Changed"; got != want {
		t.Errorf("restored %s, want %s", got, want)
	}
}
