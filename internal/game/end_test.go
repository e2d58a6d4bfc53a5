package game

import (
	"strings"
	"testing"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/screen/play"
)

func TestDeathScreenOutlastsAHammeredTrigger(t *testing.T) {
	p := playing(t, ambush, nil)
	p.until("dead")
	for range 10 {
		p.press("Space")
		p.wait(200 * time.Millisecond)
		p.expect("dead")
	}
	p.wait(play.LetGoTime)
	p.press("Space")
	p.expect("playing")
}

func TestDeathNamesTheKillerAndOffersAnEasierTry(t *testing.T) {
	p := playing(t, ambush, nil)
	p.until("dead")
	if said, _ := p.Speech(); !strings.Contains(said, "Shot by a guard") {
		t.Errorf("the screen says %q", said)
	}
	p.wait(play.DeafTime)
	p.press("ArrowRight", "ArrowRight", "Enter")
	if p.expect("playing"); p.stages.Current.World.Options.Difficulty != content.Easy {
		t.Errorf("the new try is on %v", p.stages.Current.World.Options.Difficulty)
	}
}
