package game

import (
	"slices"
	"testing"
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/save"
)

func TestConfirmCannotBeGivenAway(t *testing.T) {
	p := launch(t, Config{})
	p.press("Escape")
	p.choose("Controls", "Keys and buttons", "Profiler", "Add a control")
	p.press("Enter")
	p.expectNotice("Confirm must keep")
	p.press("Escape")
	p.choose("Go back")
	p.padPress(padA)
	p.padPress(padA)
	p.padPress(padA)
	if p.expect("rebind"); len(p.settings.Controls) != 0 {
		t.Errorf("the bindings changed: %v", p.settings.Controls)
	}
}

func TestStoredSettingsCannotLockOutTheMenus(t *testing.T) {
	store, settings := save.Memory{}, save.DefaultSettings(false)
	settings.Controls = map[string][]input.Control{
		"back": {"Escape", "Backspace", input.MouseBack, input.PadB, input.PadA}, "profiler": {"F3", "Enter"},
	}
	if err := save.NewVault(store).KeepSettings(settings); err != nil {
		t.Fatal(err)
	}
	p := playing(t, corridor, store)
	p.padPress(padStart)
	p.padPress(padDown)
	p.padPress(padDown)
	p.padPress(padA)
	p.expect("save")
}

// plugRawPad plugs in a pad with no standard layout, and presses one of its buttons.
func (p *player) plugRawPad(button float64) {
	p.send(input.Event{Kind: input.PadRaw, Text: `Acme "Twin" (Vendor: 0079)`})
	p.padPress(button)
	p.frame()
}

func TestRawPadIsSetUpOnceAndThenTurns(t *testing.T) {
	const confirm, back, start, turning = 2, 1, 20, 6
	store := save.Memory{}
	p := playing(t, corridor, store)
	p.plugRawPad(confirm)
	p.expect("pad-setup")
	for _, button := range []float64{confirm, back, start} {
		p.padPress(button)
	}
	for _, axis := range []float64{1, 0, turning} {
		p.send(input.Event{Kind: input.PadAxis, Y: axis, X: -1})
		p.send(input.Event{Kind: input.PadAxis, Y: axis})
	}
	for i := 0; i < 20 && p.State().Screen == "pad-setup"; i++ {
		p.padPress(confirm)
	}
	p.expectNotice("is set up")
	p.expect("paused")
	p.choose("Settings", "Restore defaults", "Restore")
	p.wait(time.Second)

	later := launch(t, Config{Level: parse(t, corridor), Store: store})
	later.plugRawPad(confirm)
	later.expect("playing")
	later.send(input.Event{Kind: input.PadAxis, Y: turning, X: 1})
	if later.wait(200 * time.Millisecond); later.State().Angle < 10 {
		t.Errorf("the stick turned the view to %v", later.State().Angle)
	}
}

func TestSetUpThatWasDeclinedIsUnderControls(t *testing.T) {
	store := save.Memory{}
	p := launch(t, Config{Store: store})
	p.plugRawPad(padA)
	p.until("title")
	p.wait(time.Second)

	later := launch(t, Config{Store: store})
	later.plugRawPad(padB)
	later.choose("Controls", "Set up the pad")
	later.expect("pad-setup")
	later.press("Escape")
	later.expect("controls")
}

func TestKeysThatFlipASettingSaySo(t *testing.T) {
	p := playing(t, corridor, nil)
	for _, step := range [][2]string{
		{"KeyH", "H shows it"}, {"KeyH", "HUD shown"}, {"KeyT", "Show the way: on"}, {"KeyT", "Show the way: off"},
		{"KeyM", "Minimap: off"},
	} {
		p.press(step[0])
		p.expectNotice(step[1])
	}
}

func TestRestoringDefaultsShowsTheHUDAndHidesTheProfiler(t *testing.T) {
	p := playing(t, corridor, nil)
	usual := p.look()
	p.press("KeyH", "F3", "Escape")
	p.choose("Settings", "Restore defaults", "Restore")
	p.press("Escape")
	p.wait(10 * time.Second)
	if p.press("Escape"); !slices.Equal(p.look(), usual) {
		t.Error("the picture is not what it was")
	}
}

func TestControlsOfTheDeviceInHandComeFirstAndStayThere(t *testing.T) {
	for device, first := range map[input.Device]string{input.Keyboard: "Mouse speed", input.Pad: "Set up the pad", input.Touch: "Swipe speed"} {
		p := launch(t, Config{})
		p.input.Last = device
		p.options.ShowControls()
		p.press("ArrowDown", "Enter", "ArrowDown", "ArrowDown")
		p.expectSpeech(first)
	}
}
