package game

import (
	"strings"
	"testing"
	"time"

	"gloomcast/internal/save"
)

func TestTheTitleTeachesSecondFireAndTheKick(t *testing.T) {
	said, _ := launch(t, Config{Level: parse(t, lane)}).Speech()
	for _, lesson := range []string{"C or right click: second fire", "V: kick"} {
		if !strings.Contains(said, lesson) {
			t.Errorf("the title lacks %q: %q", lesson, said)
		}
	}
}

func TestANewWeaponNamesTheControlOfItsSecondFire(t *testing.T) {
	p := playing(t, "#######\n#PG..E#\n#######", save.Memory{})
	p.hold("KeyW", time.Second/2)
	if _, message := p.Speech(); message != "Slug: C or right click" {
		t.Errorf("the finder of a shotgun is told %q", message)
	}
}

func TestASpokenSentenceHasOneFullStop(t *testing.T) {
	p := launch(t, Config{Level: parse(t, lane)})
	p.press("Escape")
	p.choose("Play together", "Invite friends online")
	if said, _ := p.Speech(); !strings.Contains(said, "has none. To join") || strings.Contains(said, "..") {
		t.Errorf("the screen is read as %q", said)
	}
}
