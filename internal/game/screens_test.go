package game

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/input"
	"gloomcast/internal/screen/play"
	"gloomcast/internal/screen/request"
)

func TestPadAloneWorksTheMenus(t *testing.T) {
	p := launch(t, Config{Level: parse(t, corridor)})
	for _, step := range []struct {
		button float64
		screen string
	}{
		{padA, "playing"}, {padStart, "paused"}, {padDown, "paused"}, {padDown, "paused"}, {padA, "save"}, {padA, "text"},
		{padA, "paused"}, {padB, "playing"},
	} {
		p.padPress(step.button)
		p.expect(step.screen)
	}
	if p.expectNotice("Saved"); p.ui.Prompt("use") != "A" || p.ui.Prompt("move") != "L stick" {
		t.Errorf("the prompts are %q and %q", p.ui.Prompt("use"), p.ui.Prompt("move"))
	}
	if got := p.ui.Prompt("weapon-1"); got != "RB" {
		t.Errorf("the prompt for the knife is %q", got)
	}
}

func TestLevelIsWonByTouchAlone(t *testing.T) {
	p := launch(t, Config{Level: parse(t, corridor)})
	p.Resize(Window{W: 844, H: 390})
	p.tap(400, 100)
	p.send(input.Event{Kind: input.TouchStart, ID: 1, X: 120, Y: 300})
	p.send(input.Event{Kind: input.TouchMove, ID: 1, X: 120, Y: 200})
	ammo, fire := p.State().Ammo, p.stack.Top().(*play.Screen).Pad.Buttons()[0].Centre
	p.tap(fire.X, fire.Y)
	if p.until("won"); p.State().Ammo != ammo-1 || p.State().Tick > 100 {
		t.Errorf("got %+v, want one shot and a run", p.State())
	}
}

// TestRandomInputNeverCrashes wanders through the game as a child at the keyboard might.
func TestRandomInputNeverCrashes(t *testing.T) {
	keys := strings.Fields("Enter Enter Escape ArrowDown ArrowDown ArrowUp ArrowRight Tab F2 F6 F9 KeyR")
	random, seen := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	p := launch(t, Config{Level: parse(t, ambush)})
	p.Resize(Window{W: 160, H: 100})
	for i := range 4000 {
		if i%200 == 0 {
			p.director.Leave()
		}
		if random.IntN(2) == 0 {
			p.press(keys[random.IntN(len(keys))])
		} else {
			p.send(input.Event{
				Kind: input.EventKind(random.IntN(int(input.FocusLost) + 1)), ID: random.IntN(2), Text: "é",
				X: float64(random.IntN(170) - 5), Y: float64(random.IntN(110) - 5),
			})
		}
		seen[p.State().Screen] = true
		if p.Speech(); random.IntN(4) == 0 {
			p.frameAfter(100 * time.Millisecond)
		}
	}
	if len(seen) < 10 {
		t.Errorf("it reached only %v", seen)
	}
}

func TestFirstStoryLetsThePlayerChooseADifficulty(t *testing.T) {
	p := launch(t, Config{})
	p.press("Enter")
	p.choose("Difficulty", "Begin")
	if p.until("playing"); p.stages.Current.World.Options.Difficulty != content.Hard {
		t.Errorf("the level is on %v, want the one after normal", p.stages.Current.World.Options.Difficulty)
	}
}

func TestTouchTakesThePointerBackWithoutPausing(t *testing.T) {
	p := playing(t, corridor, nil)
	p.send(input.Event{Kind: input.LockGained})
	p.requests(request.UnlockPointer)
	if p.tap(50, 150); len(p.requests(request.UnlockPointer)) != 1 {
		t.Error("the pointer stays locked, so touches have no position")
	}
	p.send(input.Event{Kind: input.LockLost})
	p.expect("playing")
}
