package soundscape

import (
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

func TestEverySignalledAttackIsHeardAndCaptionedInAnyBody(t *testing.T) {
	s, book := scape(t), effect.Recipes()
	for _, body := range content.Standard.OfClass(content.Enemy) {
		for _, a := range content.Standard.Attacks() {
			things := content.Varied([]content.Variation{{Name: "own", Title: "Warden", Like: body, Attacks: []string{a.Name}}}).Things
			kind := things[len(things)-1]
			s.world.Enemies[0].Kind = kind
			s.phrases = phrasesOf(s.world)
			c := s.cueOf(&sim.Event{Kind: sim.EnemyWarned, Thing: kind, Attack: &a, Strike: a.Strike})
			if book[c.effect].Name == "" || a.Sign != "" && c.caption != "Warden "+a.Sign {
				t.Errorf("a %v's %s gives %+v", body, a.Name, c)
			}
		}
	}
}

func TestAStunARaisingAndEachTraitAreCaptioned(t *testing.T) {
	s := scape(t)
	for kind, want := range map[sim.EventKind]string{sim.EnemyStunned: "Guard is stunned", sim.EnemyRaised: "Guard rises"} {
		if got := s.cueOf(&sim.Event{Kind: kind, Thing: content.Guard}).caption; got != want {
			t.Errorf("the caption is %q, want %q", got, want)
		}
	}
	for _, trait := range content.All[content.Trait]() {
		if c := s.cueOf(&sim.Event{Kind: sim.EliteRoused, Thing: content.Guard, Trait: trait}); !strings.HasPrefix(c.caption, trait.Title()) {
			t.Errorf("%v is announced as %q", trait, c.caption)
		}
	}
}
