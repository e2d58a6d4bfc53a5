package game

import (
	"flag"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/kind"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

var pictures = flag.String("pictures", "", "write every screen at every size to PNG files in this `folder`")

// tour visits every screen, and calls see at each.
func tour(p *player, see func(name string)) {
	visit := func(labels ...string) {
		for _, label := range labels {
			p.choose(label)
			see(p.State().Screen)
		}
	}
	back := func(screens int) { p.press(slices.Repeat([]string{"Escape"}, screens)...) }

	see("title-first")
	p.wait(2 * time.Second)
	see("title")
	back(1)
	see("menu")
	for _, page := range []string{"Campaign", "Records"} {
		visit(page)
		back(1)
	}
	visit("Level editor")
	p.press("KeyI")
	see("properties")
	back(2)
	p.choose("Main menu")
	visit("Endless and more", "Type a seed")
	back(2)
	visit("Settings")
	for _, page := range []string{"Picture", "Sound", "Accessibility", "Restore defaults"} {
		visit(page)
		back(1)
	}
	back(1)
	visit("Controls", "Keys and buttons", "Fire", "Add a control")
	p.press("KeyE")
	see("conflict")
	p.choose("! E")
	back(4)
	p.notice.left = 0

	p.press("Enter")
	p.frame()
	see("story")
	p.press("Enter")
	p.show(&loadingScreen{plain: plain{p.Game}})
	see("loading")
	p.until("playing")
	p.hold("KeyW", time.Second)
	p.press("KeyE", "KeyT", "F3")
	p.hold("KeyW", 3*time.Second)
	see("playing")
	p.press("F3")
	for _, key := range []string{"Tab", "F2"} {
		p.press(key)
		see(p.State().Screen)
		back(1)
	}
	p.press("F6", "Escape")
	see("paused")
	p.notice.left = 0
	visit("Save")
	back(1)
	visit("Load", "Quick save")
	for _, outcome := range []sim.Outcome{sim.Died, sim.Won} {
		p.restart()
		p.end(outcome)
		p.wait(5 * time.Second)
		see(p.State().Screen)
	}
	p.showEnding(p.stage.game())
	p.wait(daybreak)
	see("dawn")
	p.press("Enter")
	see("ending")
	p.press("Enter")
	p.expect("menu")
}

func TestEveryScreenFillsEveryWindowAndSpeaks(t *testing.T) {
	type setup struct {
		window   Window
		device   input.Device
		textSize int
	}
	setups := map[string]setup{
		"dot":   {Window{W: 1, H: 1}, input.Touch, 200},
		"strip": {Window{W: 30, H: 400, Left: 40}, input.Pad, 100},
		"small": {Window{W: 320, H: 200}, input.Keyboard, 100},
	}
	if *pictures != "" {
		setups["phone"] = setup{Window{W: 2532, H: 1170, Ratio: 3, Left: 141, Right: 141, Bottom: 63}, input.Touch, 100}
		setups["upright"] = setup{Window{W: 1170, H: 2532, Ratio: 3, Top: 141, Bottom: 102}, input.Touch, 100}
		setups["laptop"] = setup{Window{W: 1366, H: 768}, input.Keyboard, 100}
		setups["4k"] = setup{Window{W: 3840, H: 2160}, input.Pad, 100}
		setups["large-text"] = setup{Window{W: 1920, H: 1080}, input.Keyboard, 200}
	}
	p := launch(t, Config{Desktop: true})
	tour(p, func(screen string) {
		if said, _ := p.Speech(); said == "" {
			t.Errorf("%s says nothing", screen)
		}
		for name, s := range setups {
			p.Resize(s.window)
			p.input.Last, p.settings.TextSize = s.device, s.textSize
			p.top().refresh()
			frame := p.display.frame
			p.paint()
			if slices.ContainsFunc(frame.Pix, func(c picture.Color) bool { return c.Alpha() != picture.Solid }) {
				t.Errorf("%s leaves pixels of the %s window clear", screen, name)
			}
			if *pictures != "" {
				writePicture(t, name+"-"+screen, frame)
			}
		}
		p.Resize(Window{W: 320, H: 200})
	})
}

func writePicture(t *testing.T, name string, m *picture.Image) {
	file, err := os.Create(filepath.Join(*pictures, name+".png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, m.RGBA()); err != nil {
		t.Fatal(err)
	}
}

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
	if p.expectNotice("Saved"); p.prompt("use") != "A" || p.prompt("move") != "L stick" {
		t.Errorf("the prompts are %q and %q", p.prompt("use"), p.prompt("move"))
	}
	if got := p.prompt("weapon-1"); got != "RB" {
		t.Errorf("the prompt for the knife is %q", got)
	}
}

func TestLevelIsWonByTouchAlone(t *testing.T) {
	p := launch(t, Config{Level: parse(t, corridor)})
	p.Resize(Window{W: 844, H: 390})
	p.tap(400, 100)
	p.send(input.Event{Kind: input.TouchStart, ID: 1, X: 120, Y: 300})
	p.send(input.Event{Kind: input.TouchMove, ID: 1, X: 120, Y: 200})
	ammo, fire := p.State().Ammo, p.top().(*playScreen).pad.Buttons()[0].Centre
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
			p.leave()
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
	if p.until("playing"); p.stage.world.Options.Difficulty != kind.Hard {
		t.Errorf("the level is on %v, want the one after normal", p.stage.world.Options.Difficulty)
	}
}

func TestTouchTakesThePointerBackWithoutPausing(t *testing.T) {
	p := playing(t, corridor, nil)
	p.send(input.Event{Kind: input.LockGained})
	p.requests(UnlockPointer)
	if p.tap(50, 150); len(p.requests(UnlockPointer)) != 1 {
		t.Error("the pointer stays locked, so touches have no position")
	}
	p.send(input.Event{Kind: input.LockLost})
	p.expect("playing")
}
