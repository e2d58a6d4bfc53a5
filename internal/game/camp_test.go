package game

import (
	"errors"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/camp"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sim"
)

// clearSector wins the sector being played with some gold, and goes on from its tally.
func (p *player) clearSector(gold int32) {
	p.t.Helper()
	if p.State().Screen == "story" {
		p.press("Enter")
	}
	p.until("playing")
	p.stages.Current.World.Player(0).Purse = gold
	p.end(sim.Won)
	p.press("Enter")
	p.wait(camp.DealTime)
}

// pick chooses whatever has the focus at a camp, and waits for the next cards.
func (p *player) pick() {
	p.press("Enter")
	p.wait(camp.DealTime)
}

func (p *player) camp() run.Camp { return p.stack.Top().(*camp.Screen).Camp }

func dailyCamp(t testing.TB, store save.Store, gold int32) *player {
	p := launch(t, Config{Store: store})
	p.press("Escape")
	p.choose("Endless and more", "Daily 2026-05-01")
	p.clearSector(gold)
	p.expect("upgrades")
	return p
}

// tapOn touches the place where some words are drawn.
func (p *player) tapOn(words string) {
	p.t.Helper()
	for _, line := range p.transcribe().Lines {
		if strings.Contains(line.Text, words) {
			p.tap(float64(line.Box.Min.X*p.display.Scale), float64(line.Box.Min.Y*p.display.Scale))
			p.wait(camp.DealTime)
			return
		}
	}
	p.t.Fatalf("the %s screen does not show %q", p.State().Screen, words)
}

func TestReloadingAfterAnyChoiceLosesNothing(t *testing.T) {
	store := save.Memory{}
	p := dailyCamp(t, store, 400)
	for _, act := range []func(){
		func() { p.choose("Reroll") },
		func() { p.pick() },
		func() { p.press("ArrowRight", "Enter") }, // from munitions to another upgrade
		func() { p.pick() },
	} {
		before := p.camp()
		act()
		want, screen := p.camp(), p.State().Screen
		p = launch(t, Config{Store: store})
		p.pick()
		if p.expect(screen); p.camp() != want || want == before {
			t.Fatalf("the camp went from\n%+v to\n%+v, and reloads as\n%+v", before, want, p.camp())
		}
	}
	build := p.camp().Loadouts[0].Build
	p.choose("Move on")
	p.wait(camp.DealTime)
	p.press("ArrowRight", "Enter")
	p = launch(t, Config{Store: store})
	p.press("Enter")
	p.expect("story")
	if st, you := p.stages.Current, p.stages.Current.World.Player(0); st.Run.Way != run.Perilous || you.Build != build || you.Purse != 230 {
		t.Errorf("%s begins with %+v", st.Run.Place(), you.Loadout)
	}
}

func TestASecondPressTakesNoCardUnread(t *testing.T) {
	p := dailyCamp(t, nil, 0)
	p.press("Enter", "Enter")
	p.expect("ways")
	p = dailyCamp(t, nil, 100)
	p.press("Enter", "Enter")
	if p.expect("trader"); p.camp().Loadouts[0].Purse != 100 {
		t.Error("it has bought something")
	}
}

func TestCampWorksByTouchAndByPad(t *testing.T) {
	p := dailyCamp(t, nil, 0)
	p.Resize(Window{W: 800, H: 450})
	third := p.camp().Offers(0)[2]
	p.tapOn(third.Row().Title)
	p.tapOn("Trader")
	p.tapOn("Munitions")
	p.expectNotice("not enough gold")
	p.padPress(padDown)
	p.padPress(padA)
	p.wait(camp.DealTime)
	p.padPress(padA)
	if p.expect("story"); p.stages.Current.World.Player(0).Build != sim.Build(0).With(third) {
		t.Errorf("the build is %v, want %v", p.stages.Current.World.Player(0).Build.Upgrades(), third)
	}
}

func TestAStillCampAllocatesNothing(t *testing.T) {
	p := dailyCamp(t, nil, 0)
	p.wait(time.Second)
	if n := alloctest.Count(func() func() { return func() { p.paint() } }); n > 0 {
		t.Errorf("%d allocations in a frame", n)
	}
}

func TestDeathGivesALineToCopyThatCountsRetriesAndANewRun(t *testing.T) {
	p := launch(t, Config{})
	p.press("Escape")
	p.choose("Endless and more", "Daily 2026-05-01", "Begin")
	first := p.stages.Current.Run
	p.end(sim.Died)
	p.press("Enter")
	p.choose("Try again")
	p.end(sim.Died)
	p.press("Enter", "Enter")
	p.expect("results")
	p.choose("Copy result")
	asked := p.requests(request.CopyResult)
	if len(asked) != 1 || !strings.HasPrefix(string(asked[0].Data), "Gloomcast Daily 2026-05-01 · normal · Fell in sector 1") ||
		!strings.HasSuffix(string(asked[0].Data), "1 retry") {
		t.Errorf("the host is asked to copy %q", asked)
	}
	p.choose("New run")
	if r := p.stages.Current.Run; r.ID == first.ID || r.Seed != first.Seed || r.Retries != 0 {
		t.Errorf("the new run is %+v", r)
	}
}

func TestGoingOnFromASaveAfterADeathCountsOneRetry(t *testing.T) {
	store := save.Memory{}
	p := launch(t, Config{Store: store})
	retries := func(after string, want int32) {
		t.Helper()
		if p.until("playing"); p.stages.Current.Run.Retries != want {
			t.Fatalf("after %s there are %d retries, want %d", after, p.stages.Current.Run.Retries, want)
		}
	}
	reload := func() {
		p = launch(t, Config{Store: store})
		if p.press("Enter"); p.State().Screen == "story" {
			p.press("Enter")
		}
	}
	p.press("Escape")
	p.choose("Endless and more", "Daily 2026-05-01", "Begin")
	p.end(sim.Died)
	reload()
	retries("a death and a reload", 1)
	p.hold("KeyW", time.Second/5)
	p.press("F6")
	reload()
	retries("a reload with no death", 1)
	p.hold("KeyW", time.Second/5)
	p.end(sim.Died)
	p.press("Enter")
	p.choose("Try again")
	retries("a death and another try", 2)
	p.press("F9")
	retries("loading a save from before that", 2)
}

func TestTheTraderOpensOnWhatIsOfUse(t *testing.T) {
	for _, c := range []struct {
		gold, health int32
		want         string
	}{{100, 50, "Field Dressing"}, {200, sim.MaxHealth, "Another Upgrade"}, {100, sim.MaxHealth, "Move on"}} {
		p := dailyCamp(t, nil, c.gold)
		you := &p.stack.Top().(*camp.Screen).Camp.Loadouts[0]
		you.Health, you.Ammo[content.Bullets] = c.health, content.Bullets.Max()
		p.pick()
		p.expect("trader")
		if said, _ := p.Speech(); !strings.Contains(said, c.want+",") {
			t.Errorf("with %+v it says %q", c, said)
		}
		if _, err := p.camp().Choose(0, run.Choice{Deed: run.Buy, Index: uint8(run.Munitions)}); !errors.Is(err, run.ErrNoNeed) {
			t.Errorf("buying munitions for a full pistol gives %v", err)
		}
	}
}

func TestAFirstReleasesRunComesToACampWithAnEmptyBuildAndKeepsItsRecords(t *testing.T) {
	p := launch(t, Config{Store: firstRelease(t, "quick-1.toml", "records.toml")})
	p.press("Enter")
	p.until("playing")
	p.hold("KeyW", time.Second/5) // it waits, since it was saved in a fight
	p.clearSector(0)
	c := p.camp()
	if c.Run.Seed != 4711 || c.Run.Number != 3 || c.Loadouts[0].Build != 0 || c.Loadouts[0].Score < 750 || len(c.Offers(0)) != run.Hand {
		t.Errorf("the camp is %+v", c)
	}
	p.pick()
	p.pick()
	if p.expect("story"); p.lobby.Best(run.Endless, 0) != "6 cleared · 21,000 pts" {
		t.Errorf("the record is %q", p.lobby.Best(run.Endless, 0))
	}
}

// endless goes from the last boss of a run, through its victory and its camp, to a death.
func (p tourist) endless() {
	p.director.Begin(run.FromSeed("16/12b", time.Time{}))
	p.see("sector-story")
	p.choose("Begin")
	p.until("playing")
	p.press("Escape")
	p.choose("Build")
	p.see("build-empty", "No")
	p.back(2)
	for i, u := range content.All[content.Upgrade]() {
		if you := p.stages.Current.World.Player(0); i%3 == 0 {
			you.Build = you.Build.With(u)
		}
	}
	p.clearSector(200)
	p.see("victory", "Victory", "Copy")
	p.choose("Go deeper")
	for range 5 {
		p.wait(camp.DealTime)
		if p.State().Screen != "upgrades" {
			break
		}
		p.see("upgrades", p.camp().Offers(0)[0].Row().Title, "Reroll")
		p.press("Enter")
	}
	p.see("trader", "Munitions")
	p.choose("Move on")
	p.wait(camp.DealTime)
	p.see("ways", "Trader")
	p.press("Enter")
	p.choose("Begin")
	p.until("playing")
	you := p.stages.Current.World.Player(0)
	you.Build = you.Build.With(content.All[content.Upgrade]()...)
	p.press("Escape")
	p.see("paused-in-a-run")
	p.visit("Build")
	p.back(2)
	p.end(sim.Died)
	p.wait(2 * time.Second)
	p.see("dead-in-a-run", "Results")
	p.press("Enter")
	p.see("results", "Copy")
}
