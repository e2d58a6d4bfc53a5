package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/campaign"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

func TestSecondEpisodeStartsAtOnceAndKeepsItsOwnProgressAndMedals(t *testing.T) {
	store := save.Memory{}
	p := launch(t, Config{Store: store})
	p.press("Escape")
	p.choose("Campaign", "Episode 2: The High Bells", "12. The Scree Gate", "Begin")
	p.expect("playing")
	p.end(sim.Won)

	later, sequel := launch(t, Config{Store: store}), campaign.Sequel()
	best := later.progress.Records.Best(save.CourseOf(run.Sequel, 1, "normal"))
	if !later.progress.Unlocked(sequel, 2) || later.progress.Unlocked(campaign.Episode(), 2) || best.Medals != run.UnderPar {
		t.Errorf("the records are %+v", later.progress.Records)
	}
	later.press("Enter")
	if name := later.stages.Current.World.Level.Name; !strings.Contains(name, "Rope Walk") {
		t.Errorf("Continue leads to %s", name)
	}
}

func TestAFirstReleasesSaveGoesOnInItsOwnLevelAndThenIntoTheNewCampaign(t *testing.T) {
	p := launch(t, Config{Store: firstRelease(t, "auto-3.toml", "records.toml")})
	p.press("Enter")
	p.until("playing")
	old := p.stages.Current.World
	if old.Level.Name != "The Smelter" || old.Level.OldestFormat() != 1 {
		t.Fatalf("it goes on in %s, of format %d", old.Level.Name, old.Level.OldestFormat())
	}
	p.hold("KeyW", time.Second/5) // it waits, since it was saved in a fight
	p.end(sim.Won)
	if next := p.stages.Coming.World.Level; next.Name != "The Shield Works" || next.OldestFormat() != 2 {
		t.Errorf("next is %s, of format %d", next.Name, next.OldestFormat())
	}
	records, earlier := &p.progress.Records, save.Course{Mode: run.Campaign, Number: 1, Difficulty: "hard"}
	if records.Best(earlier).Ticks != 5400 || records.Best(save.CourseOf(run.Campaign, 1, "hard")).Ticks != 0 ||
		records.Best(save.CourseOf(run.Campaign, 5, old.Options.Difficulty.String())).Ticks != 0 || !p.progress.Unlocked(campaign.Episode(), 6) {
		t.Errorf("the records are %+v", records)
	}
}

// firstRelease returns a store of some files that the first release wrote.
func firstRelease(t *testing.T, names ...string) save.Memory {
	t.Helper()
	store := save.Memory{}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join("../save/testdata/first-release", name))
		if err != nil {
			t.Fatal(err)
		}
		store[name] = data
	}
	return store
}
