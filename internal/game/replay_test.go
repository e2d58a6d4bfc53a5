package game

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/replay"
	"gloomcast/internal/run"
	"gloomcast/internal/screen/play"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sim"
)

const gallery = `
	######################################################
	#P.......D.......g...................................#
	#........#.......g...................................X
	######################################################`

const twoCorridors = `format = 2
title = "Two corridors"
levels = ["a.txt", "b.txt"]

[[file]]
path = "a.txt"
text = "######\n#P..E#\n######"

[[file]]
path = "b.txt"
text = "#######\n#P...E#\n#######"
`

// botReplay returns the file of bots' play, a part for each level, and the world that the last came to.
func botReplay(t testing.TB, seats int, levels ...*level.Level) (file []byte, end *sim.World) {
	t.Helper()
	var r replay.Replay
	for i, l := range levels {
		tape := replay.Recorder{Label: replay.Label{Number: int32(i), Names: [sim.MaxSeats]string{"Wren", "Wilhelmina"}}}
		end = sim.New(l, sim.Options{Difficulty: content.Normal, Seed: 1, Loadouts: make([]sim.Loadout, seats)})
		match.PlayBot(end, bot.Options{Style: bot.Thorough}, 90*sim.Second, tape.Record)
		r.Extend(tape.Replay())
	}
	file, err := r.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return file, end
}

func watching(t testing.TB, seats int) (*player, *sim.World) {
	file, end := botReplay(t, seats, parse(t, gallery))
	p := launch(t, Config{})
	p.Open("any name", file)
	p.until("replay")
	return p, end
}

func (p *player) watched() *sim.World { return p.stages.Seen().World }

// savedReplay returns what the game has just handed to its host.
func (p *player) savedReplay() *replay.Replay {
	p.t.Helper()
	files := p.requests(request.SaveFile)
	if len(files) != 1 || !strings.HasSuffix(files[0].Name, replay.Suffix) {
		p.t.Fatalf("%d files were saved, want one replay", len(files))
	}
	r, err := replay.Decode(files[0].Data)
	if err != nil {
		p.t.Fatal(err)
	}
	return r
}

func TestAReplayIsTheSameGameWhateverThePausesSavesSpeedsAndSettings(t *testing.T) {
	p := playing(t, corridor, nil)
	p.hold("Space", 300*time.Millisecond)
	p.press("F6", "Escape")
	p.wait(time.Second)
	p.settings.GameSpeed = 50
	p.press("Escape")
	p.hold("KeyW", 500*time.Millisecond)
	p.settings.GameSpeed = 100
	p.down("KeyW")
	p.until("won")
	p.up("KeyW")
	want := p.Hash()
	p.wait(2 * play.DeafTime)
	p.choose("Watch or save", "Save this attempt")
	file, _ := p.savedReplay().Encode()

	other := launch(t, Config{})
	other.settings.GameSpeed, other.settings.Difficulty, other.settings.AlwaysRun = 70, "dire", !p.settings.AlwaysRun
	other.Open("mine"+replay.Suffix, file)
	other.until("replay")
	p.choose("Watch this attempt")
	p.until("replay")
	for _, watcher := range []*player{p, other, other} {
		if watcher.wait(8 * time.Second); watcher.Hash() != want {
			t.Errorf("the replay comes to %x, want %x", watcher.Hash(), want)
		}
		watcher.press("Space")
		if watcher.frame(); watcher.State().Tick > 2 {
			t.Errorf("playing again starts at tick %d", watcher.State().Tick)
		}
	}
	p.press("Escape")
	p.choose("Stop watching")
	p.press("Escape")
	if p.expect("won"); p.Hash() != want {
		t.Error("watching has changed the game beneath")
	}
}

func TestAnAttemptFromALoadedGameVerifies(t *testing.T) {
	p := playing(t, ambush, nil)
	p.wait(time.Second)
	p.press("F6", "F9")
	p.until("playing")
	p.press("KeyE")
	p.until("dead")
	p.wait(2 * play.DeafTime)
	p.choose("Watch or save", "Save this attempt")
	part := p.savedReplay().Parts[0]
	if w, err := replay.Verify(part); err != nil || w.Hash() != p.Hash() || part.Start.Tick == 0 {
		t.Errorf("from tick %d it comes to %x (%v), want %x", part.Start.Tick, w.Hash(), err, p.Hash())
	}
}

func TestTheEndingSavesTheWholeRun(t *testing.T) {
	w, err := episode.Open("two.toml", []byte(twoCorridors), nil)
	if err != nil {
		t.Fatal(err)
	}
	p := launch(t, Config{Level: w.Level, Episode: w.Episode})
	p.press("Enter")
	for range 2 {
		p.until("playing")
		p.down("KeyW")
		p.until("won")
		p.up("KeyW")
		p.wait(2 * play.DeafTime)
		p.press("Enter")
	}
	p.until("ending")
	p.press("Enter")
	p.choose("Watch or save", "Save the run")
	if parts := p.savedReplay().Parts; len(parts) != 2 || parts[1].Number != 2 || parts[0].End.Outcome != sim.Won {
		t.Fatalf("the run has %d parts", len(parts))
	}
	p.choose("Watch the run")
	p.until("replay")
	first := p.watched()
	if p.wait(6 * time.Second); p.watched() == first {
		t.Error("the second level does not follow the first")
	}
}

func TestTheViewerStepsSeeksAndChangesSpeed(t *testing.T) {
	p, end := watching(t, 1)
	moves := func(what string, want sim.Ticks, do func()) {
		t.Helper()
		from := p.watched().Tick
		do()
		if p.frameAfter(0); p.watched().Tick-from != want {
			t.Errorf("%s moves %d ticks, want %d", what, p.watched().Tick-from, want)
		}
	}
	fifth := func() { p.frameAfter(longestFrame) }
	moves("a fifth of a second", 12, fifth)
	p.press("Minus", "Minus", "Minus")
	moves("the slowest speed", 3, fifth)
	p.press("Equal", "Equal", "Equal", "Equal", "Equal", "Equal")
	moves("the fastest", 96, fifth)
	p.padPress(padA)
	moves("a pause", 0, fifth)
	before := p.Hash()
	moves("a step", 1, func() { p.press("Period") })
	moves("a step back", -1, func() { p.padPress(padDown) })
	if p.Hash() != before {
		t.Error("a step each way comes to another world")
	}
	moves("a skip", 5*sim.Second, func() { p.press("ArrowRight") })
	moves("a skip back", -5*sim.Second, func() { p.press("ArrowLeft") })

	p.send(input.Event{Kind: input.TouchStart, X: 160, Y: 20})
	p.send(input.Event{Kind: input.TouchCancel, X: 160, Y: 20})
	p.frame()
	line := p.transcribe().Controls[7] // after the buttons
	x, y := float64(line.Min.X+line.Dx()/2), float64(line.Min.Y+line.Dy()/2)
	p.tap(x, y)
	if p.wait(time.Second); max(p.watched().Tick-end.Tick/2, end.Tick/2-p.watched().Tick) > end.Tick/50 {
		t.Errorf("the middle of the timeline is tick %d of %d", p.watched().Tick, end.Tick)
	}
	p.send(input.Event{Kind: input.TouchStart, X: x, Y: y})
	p.send(input.Event{Kind: input.TouchMove, X: 1000, Y: 0})
	if p.wait(time.Second); p.Hash() != end.Hash() {
		t.Errorf("a drag off the end comes to tick %d of %d", p.watched().Tick, end.Tick)
	}
}

func TestTheViewGoesRoundThePlayersAndAFreeCamera(t *testing.T) {
	p, _ := watching(t, 2)
	p.press("Space")
	before := p.Hash()
	for _, want := range []string{"Wilhelmina", "Free camera"} {
		p.press("Tab")
		if said, _ := p.Speech(); !strings.Contains(said, want) {
			t.Errorf("it says %q, want %s", said, want)
		}
	}
	eye := p.stages.Seen().Eye
	p.hold("PageUp", time.Second)
	p.hold("KeyW", 15*time.Second)
	if x := eye.Pos.X.Floor(); x != 52 && x != 8 || eye.Z <= 0 || eye.Z >= sim.EyeHeight || p.Hash() != before {
		t.Errorf("the camera stops at %v and %v up, want at a wall under the ceiling, with the world as it was", eye.Pos, eye.Z)
	}
	p.press("F2")
	p.expect("photo")
	p.press("Escape", "Tab")
	if st := p.stages.Seen(); st.Eye != nil || st.Seat != 0 {
		t.Error("the view does not come back to the first player")
	}
}

func TestTakingOverPlaysOnAndSetsNoRecord(t *testing.T) {
	for seats := 1; seats <= 2; seats++ {
		p, _ := watching(t, seats)
		p.wait(time.Second)
		p.press("Escape")
		was := *p.watched().Player(0)
		p.choose("Take over from here")
		p.until("playing")
		if st := p.stages.Seen(); st.Run.Mode != run.TakenOver || st.World.Player(0).Last != was.Pos && st.World.Player(0).Pos != was.Pos {
			t.Errorf("it goes on as %q at %v, want at %v", st.Run.Mode, st.World.Player(0).Pos, was.Pos)
		}
		p.press("KeyE")
		p.end(sim.Won)
		if _, counts := p.stages.Current.Run.Record(p.watched()); counts || p.State().Players != seats {
			t.Errorf("with %d players of %d, counts is %v", p.State().Players, seats, counts)
		}
		p.expect("won")
	}
}

func TestAReplayThatHasEndedIsTakenOverBeforeItsEnd(t *testing.T) {
	p, end := watching(t, 1)
	for i := 0; i < 100 && p.watched().Outcome == sim.Playing; i++ {
		p.press("ArrowRight")
		p.frame()
	}
	p.press("Escape")
	p.choose("Take over before the end")
	p.until("playing")
	if w := p.stages.Current.World; w.Outcome != sim.Playing || w.Tick != end.Tick-5*sim.Second {
		t.Errorf("it goes on at tick %d of %d, with the outcome %v", w.Tick, end.Tick, w.Outcome)
	}
}

func TestALevelThatIsDroppedOnTheViewerTakesItsPlace(t *testing.T) {
	p, _ := watching(t, 1)
	p.Open("ambush.txt", []byte(ambush))
	if p.until("playing"); p.viewer.Stage() != nil || !p.stages.Current.Ready() {
		t.Error("the replay is still shown, or the level is not baked")
	}
}

func TestTheDesktopOpensAReplayThatItSavedAndACodeFromLoad(t *testing.T) {
	file, _ := botReplay(t, 1, parse(t, corridor))
	exports := fstest.MapFS{"run" + replay.Suffix: {Data: file}}
	p := launch(t, Config{Desktop: true, Folders: []Folder{{Title: "Saved by the game", Files: exports}}})
	p.press("Escape")
	p.choose("Load", "Paste a level code")
	if len(p.requests(request.ReadClipboard)) != 1 {
		t.Error("the clipboard is not asked for")
	}
	p.choose("Import a file", "run"+replay.Suffix)
	p.until("replay")
}

func TestABadReplayLeavesTheGameAlone(t *testing.T) {
	file, _ := botReplay(t, 1, parse(t, gallery))
	p := playing(t, corridor, nil)
	p.Open("half"+replay.Suffix, file[:len(file)/2])
	p.expectNotice("cut short")
	p.expect("playing")
}

func TestAFaultLeavesTheReplayThatLedToIt(t *testing.T) {
	p := playing(t, ambush, nil)
	p.wait(time.Second)
	p.stages.Current.Match.Watch(func([]sim.Event) { panic("a fault") })
	var data []byte
	func() {
		defer func() {
			if recover() != nil {
				_, data = p.Rescue()
			}
		}()
		p.wait(time.Second)
	}()
	r, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if w, err := replay.Verify(r.Parts[0]); err != nil || w.Hash() != p.Hash() {
		t.Errorf("it comes to tick %d (%v), want %d", w.Tick, err, p.watched().Tick)
	}
}

func TestASteadyFrameOfAReplayAllocatesNothing(t *testing.T) {
	allocations := alloctest.Count(func() func() {
		p, _ := watching(t, 1)
		p.wait(time.Second)
		return func() {
			for range 30 {
				p.now += frameTime
				p.Frame(p.now)
			}
		}
	})
	if allocations > 0 {
		t.Errorf("30 frames allocate %d times", allocations)
	}
}

// replays goes through the viewer, and the menu that leads to it.
func (p tourist) replays() {
	first, err := campaign.Load(1)
	if err != nil {
		p.t.Fatal(err)
	}
	file, _ := botReplay(p.t, 2, first, parse(p.t, ambush))
	p.Open("run", file)
	p.until("replay")
	p.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Equal")
	p.wait(time.Second)
	p.look()
	p.press("Tab", "Tab", "Space")
	p.frame()
	p.see("replay-roaming")
	p.peek("Escape")
	p.press("Escape")
	p.glance("Levels")
	p.choose("Take over from here")
	p.director.Restart()
	p.until("playing")
	p.end(sim.Won)
	p.wait(5 * time.Second)
	p.visit("Watch or save")
}
