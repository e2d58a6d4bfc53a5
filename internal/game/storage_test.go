package game

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"time"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/input"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/scene"
)

func TestClosingInMidLevelAndContinuing(t *testing.T) {
	store := save.Memory{}
	p := playing(t, ambush, store)
	p.hold("KeyW", 500*time.Millisecond)
	p.Suspend()
	p.expect("paused")

	next := launch(t, Config{Store: store})
	next.press("Enter")
	next.expect("playing")
	if next.stages.Current.World.Hash() != p.stages.Current.World.Hash() || !slices.Equal(next.stages.Current.Chart.Seen, p.stages.Current.Chart.Seen) ||
		!slices.Contains(next.stages.Current.Chart.Seen, true) {
		t.Errorf("continued at %+v, want %+v with the same map", next.State(), p.State())
	}
}

func TestNoSingleKeyLosesARun(t *testing.T) {
	for lost, lose := range map[string]func(*player){
		"Before loading":    func(p *player) { p.press("F9"); p.wait(time.Second); p.press("F9") },
		"Before restarting": func(p *player) { p.hold("KeyR", 1200*time.Millisecond); p.hold("KeyR", 1200*time.Millisecond) },
	} {
		p := playing(t, corridor, nil)
		p.press("F6")
		p.hold("KeyW", time.Second)
		p.wait(3 * time.Second)
		reached := p.State().X
		if lose(p); p.State().X != 1.5 {
			t.Fatalf("%s: the level did not go back", lost)
		}
		p.press("Escape")
		if p.choose("Load", lost, "Load"); p.State().X != reached {
			t.Errorf("%s is at %v, want %v", lost, p.State().X, reached)
		}
	}
}

func TestNamedSaveIsExportedAndImportedElsewhere(t *testing.T) {
	p := playing(t, ambush, nil)
	p.hold("Space", time.Second)
	p.press("Escape")
	p.choose("Save", "New save")
	p.send(input.Event{Kind: input.Typed, Text: `../"Fen" <b>`})
	p.press("KeyF", "Enter")
	p.choose("Load", `../"Fen" <b>`, "Export to a file")
	file := p.requests(request.SaveFile)[0]

	other := launch(t, Config{Desktop: true})
	other.Open("renamed.txt", file.Data)
	other.expect("playing")
	if other.stages.Current.World.Hash() != p.stages.Current.World.Hash() || file.Name != "gloomcast-2026-05-01-120001.gloomsave" {
		t.Errorf("%s opened at %+v, want %+v", file.Name, other.State(), p.State())
	}

	for part, data := range map[string][]byte{
		"cut short":     file.Data[:len(file.Data)/2],
		"newer release": bytes.Replace(file.Data, []byte("format = 1"), []byte("format = 7"), 1),
	} {
		other.Open(file.Name, data)
		other.expectNotice(part)
		other.expect("playing")
	}
}

func TestDroppedLevelIsProvedAndPlayed(t *testing.T) {
	p := launch(t, Config{})
	p.Open("locked.txt", []byte("#####\n#PR.X\n#####"))
	p.expectNotice("locked.txt:2:")
	p.expect("title")
	p.Open("good.txt", []byte(corridor))
	p.expect("playing")
}

type blocked struct{}

func (blocked) Read(string) ([]byte, error) { return nil, errors.New("denied") }
func (blocked) Write(string, []byte) error  { return errors.New("denied") }

func (blocked) Remove(string) error      { return errors.New("denied") }
func (blocked) Names() ([]string, error) { return nil, errors.New("denied") }

type full struct{ save.Memory }

func (full) Write(string, []byte) error { return errors.New("no room") }

func TestPlayGoesOnWhenStorageFails(t *testing.T) {
	for cause, store := range map[string]save.Store{"denied": blocked{}, "no room": full{}} {
		p := playing(t, corridor, store)
		p.press("F6")
		p.expectNotice(cause)
		p.hold("KeyW", time.Second)
		if p.press("F9"); p.State().X != 1.5 {
			t.Errorf("%s: the quick save did not last while the game is open", cause)
		}
	}
}

func TestDamagedFilesAreReportedAndANewGameStarts(t *testing.T) {
	for _, name := range []string{"auto-1.toml", "settings.toml", "records.toml"} {
		store := save.Memory{name: []byte("checksum = \"12")}
		p := launch(t, Config{Store: store})
		p.expectNotice(name)
		p.press("Enter", "Enter", "KeyM")
		p.expect("playing")
		p.end(sim.Won)
		if p.Suspend(); len(store[name]) != 14 {
			t.Errorf("%s was changed", name)
		}
	}
}

func TestCampaignCarriesOverUnlocksAndEnds(t *testing.T) {
	store := save.Memory{}
	p := launch(t, Config{Store: store})
	p.press("Enter")
	levels := 0
	for ; p.State().Screen != "ending"; levels++ {
		if p.State().Screen == "story" {
			p.press("Enter")
		}
		p.expect("playing")
		you := p.stages.Current.World.Player(0)
		if you.Weapons.Has(content.Plasma) != (levels > 0) {
			t.Fatalf("level %d began with %+v", p.stages.Current.Run.Number, you.Loadout)
		}
		you.Weapons = you.Weapons.With(content.Plasma)
		baked := p.stages.Current.Scene
		p.end(sim.Won)
		if p.stages.Coming != nil {
			// Baking the whole campaign would take too long, and nothing of it is looked at.
			p.stages.Coming.Scene, p.stages.Coming.Baked = baked, stage.Baking{}
		}
		p.press("Enter")
	}
	e := campaign.Episode()
	if levels != int(e.Last()) {
		t.Errorf("the ending came after %d levels of %d", levels, e.Last())
	}
	later := launch(t, Config{Store: store})
	if !later.progress.Unlocked(e, e.Last()) || later.lobby.Best(run.Campaign, 1) == "" || later.lobby.Best(run.Campaign, run.WholeRun) == "" {
		t.Errorf("the records are %+v", later.progress.Records)
	}
}

func TestSecretExitLeadsToTheSecretLevelAndDeathKeepsTheLoadout(t *testing.T) {
	const entrance, secret = 3, 11
	p := atLevel(t, entrance, nil)
	p.stages.Current.World.Player(0).Weapons |= sim.Arsenal(0).With(content.Rifle)
	p.end(sim.WonSecret)
	p.press("Enter", "Enter")
	p.stages.Current.World.Player(0).Weapons |= sim.Arsenal(0).With(content.Plasma)
	p.end(sim.Died)
	p.press("Enter")
	p.expect("playing")
	if has := p.stages.Current.World.Player(0).Weapons; p.stages.Current.Run.Number != secret || !has.Has(content.Rifle) || has.Has(content.Plasma) {
		t.Errorf("trying again began level %d with %v", p.stages.Current.Run.Number, has)
	}
	if !p.progress.Unlocked(campaign.Episode(), secret) || p.progress.Unlocked(campaign.Episode(), entrance+1) {
		t.Errorf("the unlocked levels are %v", p.progress.Records.Unlocked)
	}
}

func TestSettingsAndBindingsApplyAtOnceAndAreKept(t *testing.T) {
	store := save.Memory{}
	p := playing(t, corridor, store)
	p.press("Escape")
	p.choose("Settings", "Picture")
	p.seek("Field of view")
	before := p.look()[:320]
	if p.press("ArrowRight", "ArrowRight"); slices.Equal(p.look()[:320], before) {
		t.Error("the world behind the menu did not change")
	}
	p.press("Escape", "Escape")
	p.choose("Controls", "Keys and buttons", "Forward", "Add a control")
	p.press("KeyF")
	p.expectNotice("F is also bound to Fullscreen")
	p.choose("Add a control")
	p.send(input.Event{Kind: input.MouseDown, ID: 1})
	p.choose("W")
	p.wait(time.Second)

	later := playing(t, corridor, store)
	later.hold("KeyW", 200*time.Millisecond)
	stood := later.State().X
	later.send(input.Event{Kind: input.MouseDown, ID: 1})
	later.wait(200 * time.Millisecond)
	if x, fov := later.State().X, later.settings.FOV; stood != 1.5 || x == stood || fov != scene.DefaultFOV+4 {
		t.Errorf("W led to %v and the middle button to %v, with a field of view of %d", stood, x, fov)
	}
}

func TestRebindingIgnoresARestingPadAndTimesOut(t *testing.T) {
	p := launch(t, Config{})
	p.press("Escape")
	p.choose("Controls", "Keys and buttons", "Fire", "Add a control")
	p.send(input.Event{Kind: input.PadAxis, Y: 0, X: 0.1})
	p.send(input.Event{Kind: input.PadAxis, Y: 2, X: -1})
	p.expect("rebind")
	if p.until("action"); len(p.settings.Controls) != 0 {
		t.Errorf("the bindings changed: %v", p.settings.Controls)
	}
}

func TestReducedMotionSetsOnlyTheDefaults(t *testing.T) {
	store := save.Memory{}
	p := launch(t, Config{Store: store, ReducedMotion: true})
	p.press("Escape")
	p.choose("Settings", "Accessibility")
	p.seek("Bob")
	p.press("ArrowRight")
	p.Suspend()
	if s := launch(t, Config{Store: store, ReducedMotion: true}).settings.Settings; s.Flashes != 0 || s.Shake != 0 || s.Bob != 10 {
		t.Errorf("got %+v", s)
	}
}

func TestFightThatIsLoadedWaitsForThePlayer(t *testing.T) {
	p := playing(t, ambush, save.Memory{})
	for p.State().Health == 100 {
		p.frameAfter(longestFrame)
	}
	p.press("F6", "F9")
	loaded := p.State()
	if p.wait(3 * time.Second); p.State() != loaded {
		t.Errorf("before any key, %+v became %+v", loaded, p.State())
	}
	if p.hold("KeyW", 200*time.Millisecond); p.State().Tick == loaded.Tick {
		t.Error("the world still waits after a step")
	}
}
