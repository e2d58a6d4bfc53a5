package soundscape

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/sound/music"
)

func TestAnyAttackOnAnyBodyIsHeardAndCaptioned(t *testing.T) {
	s, book := scape(t), effect.Recipes()
	for _, body := range content.Standard.Things {
		if body.Class != content.Enemy {
			continue
		}
		for _, a := range content.Standard.Attacks() {
			things := content.Varied([]content.Variation{{Name: "own", Like: body, Attacks: []string{a.Name}}}).Things
			for _, k := range []sim.EventKind{sim.EnemyWarned, sim.EnemyAttacked} {
				c := s.cueOf(&sim.Event{Kind: k, Thing: things[len(things)-1], Strike: a.Strike, Missile: a.Missile})
				if book[c.effect].Name == "" || c.caption == "" {
					t.Errorf("event %d of a %s's %s gives %+v", k, body.Name, a.Name, c)
				}
			}
		}
	}
}

func TestALinksTuneOutranksABosssAndABosssTheLevels(t *testing.T) {
	s := scape(t)
	l := s.world.Level
	l.Tune, l.Answers = level.LabTune, []level.Answer{{Link: 1, Tune: level.NoTune}}
	got := []music.Tune{s.tune(false), s.tune(true)}
	s.world.Links[1] = 1
	if got, want := append(got, s.tune(true)), []music.Tune{music.Lab, music.Boss, music.Silence}; !slices.Equal(got, want) {
		t.Errorf("the tunes are %v, want %v", got, want)
	}
}

func TestAnAnswerIsCaptioned(t *testing.T) {
	s := scape(t)
	s.Observe([]sim.Event{{Kind: sim.Answered}})
	if !s.captioned("The lights fail") || !s.captioned("Music changes") {
		t.Errorf("the captions are %v", s.Captions())
	}
}

func TestACountdownIsHeardAfterALoadAndAtItsEnd(t *testing.T) {
	s := scape(t)
	s.world.Level.Answers = []level.Answer{{Link: 1, Countdown: 15}}
	s.world.Links[1], s.world.Tick = 1, 100
	if s.Reset(0); !s.captioned("Klaxon sounds") {
		t.Errorf("after a load the captions are %v", s.Captions())
	}
	s.world.Tick = 10 * sim.Second
	if s.wait(1); !s.captioned("Countdown beeps") {
		t.Errorf("near the end the captions are %v", s.Captions())
	}
}
