package game

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/input"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/play"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sim"
)

// continued opens the game again and chooses Continue.
func continued(t *testing.T, store save.Store) *player {
	t.Helper()
	p := launch(t, Config{Store: store})
	p.press("Escape")
	p.choose("Continue")
	return p
}

// walked returns a game that has a quick save at the start, and has been played on for some seconds.
func walked(t *testing.T, store save.Store) *player {
	p := playing(t, corridor, store)
	p.press("F6")
	p.hold("KeyW", time.Second)
	p.wait(3 * time.Second)
	return p
}

// atLevel returns a campaign that has come to a level. A corridor stands in for it, which is quicker to bake.
func atLevel(t *testing.T, number int32, store save.Store) *player {
	p := launch(t, Config{Store: store})
	r := run.Run{ID: 1, Mode: run.Campaign, Number: number, First: 1}
	p.director.Start(p.stages.New(r, sim.New(parse(t, corridor), sim.Options{Difficulty: content.Normal})))
	return p
}

func (p *player) expectSpeech(part string) {
	p.t.Helper()
	if said, _ := p.Speech(); !strings.Contains(said, part) {
		p.t.Errorf("the screen says %q, want %q in it", said, part)
	}
}

func TestLoadingAnOlderSaveFromTheMenuKeepsTheFurthestPoint(t *testing.T) {
	p := walked(t, nil)
	reached := p.State().X
	for range 3 {
		p.director.Leave()
		p.press("F9")
		p.wait(3500 * time.Millisecond)
	}
	p.director.Leave()
	if p.choose("Load", "Furthest point", "Load"); p.State().X != reached {
		t.Errorf("the furthest point is at %v, want %v", p.State().X, reached)
	}
}

func TestContinueIsTheGameJustLoaded(t *testing.T) {
	store := save.Memory{}
	p := walked(t, store)
	p.press("F9")
	if got := continued(t, store).Hash(); got != p.Hash() {
		t.Error("Continue opened another game")
	}
}

func TestDeletingASaveLeavesContinueWhereThePlayerStood(t *testing.T) {
	store := save.Memory{}
	p := walked(t, store)
	p.press("F6", "Escape")
	for _, title := range []string{"Quick save", "Where you left off"} {
		p.choose("Load", title, "Delete", "Delete")
		p.press("Escape")
	}
	if p.Suspend(); continued(t, store).Hash() != p.Hash() {
		t.Error("Continue opened another game")
	}
}

func TestEasierTryIsWhatContinues(t *testing.T) {
	store := save.Memory{}
	p := atLevel(t, 1, store)
	p.end(sim.Died)
	p.wait(play.DeafTime)
	p.press("ArrowRight", "ArrowRight", "Enter")
	p.end(sim.Died)
	later := continued(t, store)
	if d := later.stages.Current.World.Options.Difficulty; d != content.Easy {
		t.Errorf("the game went on at %v", d)
	}
	later.director.Leave()
	later.choose("Records")
	later.expectSpeech("Difficulty, Easy")
}

func TestGameThatIsNeverToldToCloseHasBeenSaved(t *testing.T) {
	store := save.Memory{}
	p := walked(t, store)
	if p.press("Escape"); continued(t, store).Hash() != p.Hash() {
		t.Error("pausing did not save")
	}
	paused := p.State().Tick
	p.press("Escape")
	p.wait(21 * time.Second)
	if tick := continued(t, store).State().Tick; tick < paused+int(save.Interval) {
		t.Errorf("the last save is at tick %d of %d", tick, p.State().Tick)
	}
}

func TestLevelThatWasEarnedOutlastsAReplayAndTellsItsStory(t *testing.T) {
	store := save.Memory{}
	p := atLevel(t, 1, store)
	p.end(sim.Won)
	p.press("KeyR")
	p.expect("playing")
	p.hold("KeyW", time.Second)
	p.director.Leave()
	later := continued(t, store)
	if later.expect("story"); later.stages.Current.Run.Number != 2 {
		t.Errorf("Continue opened level %d", later.stages.Current.Run.Number)
	}
}

func TestEndingIsAlwaysSeenAndThenTheCampaignLooksFinished(t *testing.T) {
	store := save.Memory{}
	p := atLevel(t, campaign.Episode().Last(), store)
	p.end(sim.Won)
	p.press("Escape")
	p.expect("ending")

	p = continued(t, store)
	p.expect("ending")
	p.frame()
	p.press("Escape", "Escape")
	p.expect("menu")

	p = launch(t, Config{Store: store})
	p.expectSpeech("Episode 2")
	p.press("Escape")
	p.choose("Campaign")
	p.expectSpeech("Finished on normal")
	p.press("Escape")
	p.choose("Load", "Finished", "Load")
	p.expect("ending")
}

func TestWinningASingleLevelGivesContinueBackToTheGameBefore(t *testing.T) {
	store := save.Memory{}
	atLevel(t, 4, store)
	playing(t, corridor, store).end(sim.Won)
	if r := continued(t, store).stages.Current.Run; r.Mode != run.Campaign {
		t.Errorf("Continue opened %+v", r)
	}
}

func TestLookingAtRecordsChangesNothing(t *testing.T) {
	p := launch(t, Config{})
	p.press("Escape")
	p.choose("Records")
	p.press("ArrowRight")
	if p.expectSpeech("Hard"); p.settings.ChosenDifficulty() != content.Normal {
		t.Errorf("the next game would be on %v", p.settings.ChosenDifficulty())
	}
}

func TestSeedThatIsShownGivesThatLevelInThatMode(t *testing.T) {
	for _, want := range []run.Run{
		{Mode: run.Seeded, Number: 1, Seed: 16}, {Mode: run.Seeded, Number: 12, Seed: -42},
		{Mode: run.Maze, Number: 1, Seed: -1 << 63}, {Mode: run.Maze, Number: run.MaxDepth, Seed: -1 << 63},
		{Mode: run.Daily, Number: 1, Seed: 20260501}, {Mode: run.Daily, Number: 3, Seed: 20261231},
		{Mode: run.Seeded, Number: 2, Seed: 16, Way: run.Safer}, {Mode: run.Daily, Number: 12, Seed: 20261231, Way: run.Perilous},
	} {
		_, shown, _ := strings.Cut(want.Place(), "seed ")
		r := run.FromSeed(strings.ToUpper(shown), time.Time{})
		if got := (run.Run{Mode: r.Mode, Number: r.Number, Seed: r.Seed, Way: r.Way}); got != want || len(shown) > run.LongestSeed {
			t.Errorf("%q gives %+v, want %+v", shown, got, want)
		}
	}

	p := launch(t, Config{})
	p.press("Escape")
	p.choose("Endless and more", "Type a seed")
	p.send(input.Event{Kind: input.Typed, Text: "maze-16/2"})
	p.press("Enter")
	p.expectLevel(levelgen.Recipe{Seed: 16, Depth: 2, Style: levelgen.Maze})
	if _, counts := p.stages.Current.Run.Record(p.stages.Current.World); counts {
		t.Error("a level that the player picked can set a record")
	}
}

func TestDailyKeepsItsDateAcrossMidnightUTC(t *testing.T) {
	now := time.Date(2026, 12, 31, 18, 59, 59, 0, time.FixedZone("west", -5*3600))
	p := launch(t, Config{Clock: func() time.Time { return now }})
	p.press("Escape")
	p.choose("Endless and more")
	p.seek("Daily 2026-12-31")
	now = now.Add(2 * time.Second)
	p.press("Enter")
	p.expectLevel(levelgen.Recipe{Seed: 20261231, Depth: 1}) // the one that was offered
	p.end(sim.Won)
	if p.stages.Coming.Run.Seed != 20261231 || p.lobby.Best(run.Daily, 20261231) == "" || p.lobby.Best(run.Daily, 20270101) != "" {
		t.Errorf("the run goes on as %+v, with the records %+v", p.stages.Coming.Run, p.progress.Records)
	}
	p.director.Leave()
	p.choose("Endless and more")
	p.seek("Daily 2027-01-01")
}

func TestQuickLoadNeverLeavesTheRun(t *testing.T) {
	store := save.Memory{}
	walked(t, store)
	p := atLevel(t, 1, store)
	p.press("F9")
	if p.expectNotice("no quick save"); p.stages.Current.Run.Mode != run.Campaign {
		t.Errorf("it loaded %+v", p.stages.Current.Run)
	}
}

func TestFullSlotsAreToldBeforeANameIsAsked(t *testing.T) {
	p := playing(t, corridor, nil)
	p.press("Escape")
	for range save.MaxNamed {
		p.choose("Save", "New save")
		p.press("Enter")
	}
	p.choose("Save")
	p.expectSpeech("All 10 slots are taken")
	p.press("Enter")
	p.choose("Replace")
	p.expectNotice("Saved")
}

func TestPictureIsRefusedForWhatItIs(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 4, 4))); err != nil {
		t.Fatal(err)
	}
	p := launch(t, Config{})
	p.Open("photo.png", file.Bytes())
	p.expectNotice("photo.png: it is not a level, a save or a backup")
}

type fickle struct{ save.Memory }

func (fickle) Caveat() string { return "This browser forgets." }

func TestStorageThatForgetsIsOwnedUpToAndEverythingCanBeCarriedAway(t *testing.T) {
	p := playing(t, corridor, fickle{save.Memory{}})
	p.expectNotice("forgets")
	p.hold("KeyW", time.Second)
	p.press("F6")
	p.expectNotice("Saved, for now")
	p.press("KeyT", "Escape")
	p.choose("Load")
	p.expectSpeech("forgets")
	p.choose("Export everything")

	store := save.Memory{}
	launch(t, Config{Store: store}).Open("renamed.txt", p.requests(request.SaveFile)[0].Data)
	if later := continued(t, store); later.Hash() != p.Hash() || !later.settings.Trail {
		t.Errorf("the backup gave %+v, with the settings %+v", later.State(), later.settings.Settings)
	}
}
