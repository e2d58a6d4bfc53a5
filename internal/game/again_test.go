package game

import (
	"testing"
	"time"

	"gloomcast/internal/save"
)

func TestTitleOfALevelOffersToContinueOnlyThatLevel(t *testing.T) {
	store := save.Memory{}
	p := playing(t, corridor, store)
	p.hold("KeyW", time.Second/2)
	p.press("Escape")
	left := p.State()

	other := parse(t, ambush)
	other.Name = "Another"
	p = launch(t, Config{Level: other, Store: store})
	p.press("ArrowRight", "Enter")
	p.expect("menu")

	p = launch(t, Config{Level: parse(t, corridor), Store: store})
	p.press("ArrowRight", "Enter")
	p.expect("playing")
	if got := p.State(); got.X != left.X || got.Tick != left.Tick {
		t.Errorf("it goes on from %+v, want %+v", got, left)
	}
}

func TestQuickSaveAndLoadInATrialSayWhyTheyDoNothing(t *testing.T) {
	for _, key := range []string{"F6", "F9"} {
		p := inEditor(t, Config{}, Window{W: 320, H: 200})
		p.press("KeyP")
		p.until("playing")
		p.press(key)
		p.expectNotice("never saved")
	}
}
