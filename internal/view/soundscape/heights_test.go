package soundscape

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
	"gloomcast/internal/sound/effect"
)

func shaft(t *testing.T) *Scape {
	t.Helper()
	l, err := level.Parse("shaft.toml", []byte(`format = 2
		map = '''
		#######
		#P0eeE#
		#[#####
		#.#####
		#######'''
		legend.0 = { is = "lift", elevation = 0, to = 6 }
		legend.e = { is = "floor", elevation = 6 }
		legend."[" = { is = "stone", height = 0.25 }`))
	if err != nil {
		t.Fatal(err)
	}
	return New(sound.NewMixer(8000), sim.New(l, sim.Options{}), 0)
}

func (s *Scape) captioned(text string) bool {
	return slices.ContainsFunc(s.Captions(), func(c Caption) bool { return c.Text == text })
}

func TestLiftIsCaptionedForTheWholeOfALongJourney(t *testing.T) {
	s := shaft(t)
	if err := s.world.Place(0, fixed.Centre(2, 1), fixed.East); err != nil {
		t.Fatal(err)
	}
	lift := &s.world.Lifts[0]
	for i := 0; i < 1000 && lift.Z < 6*fixed.One; i++ {
		if s.Observe(s.world.Step(sim.Cmd{})); lift.Z > 0 && !s.captioned("Lift rattles") {
			t.Fatalf("at %v tiles up, the captions are %v", lift.Z.Float(), s.Captions())
		}
	}
	if !s.captioned("Lift stops") {
		t.Errorf("at the top, the captions are %v", s.Captions())
	}
}

func TestLandingSoundsOfItsFloorAndAnEnemysIsCaptioned(t *testing.T) {
	s := scape(t)
	mine := s.cueOf(&sim.Event{Kind: sim.Landed, Who: s.seat.Actor(), Material: content.Flagstones})
	theirs := s.cueOf(&sim.Event{Kind: sim.Landed, Who: sim.EnemyActor(0), Material: content.Water})
	if mine.effect != effect.Land || mine.caption != "" || theirs.effect != effect.Splash || theirs.caption == "" || !theirs.danger {
		t.Errorf("the player's landing on stone gives %+v, and an enemy's in water %+v", mine, theirs)
	}
}

func TestParapetDoesNotMuffle(t *testing.T) {
	if got := shaft(t).muffle(fixed.Centre(1, 3)); got != 0 {
		t.Errorf("a wall a quarter of a tile high muffles by %v", got)
	}
}
