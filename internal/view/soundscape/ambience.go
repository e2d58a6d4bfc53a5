package soundscape

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
	"gloomcast/internal/sound/effect"
)

// An ambience is the sounds that a place makes by itself. One is drawn every few seconds, so None is a silence.
type ambience struct{ indoors, outdoors [6]effect.Effect }

var ambiences = [content.NumThemes]ambience{
	content.Crags: {
		indoors:  [...]effect.Effect{effect.Drip, effect.Drip, effect.Drip, effect.Drip, effect.Rockfall, effect.None},
		outdoors: [...]effect.Effect{effect.Wind, effect.Wind, effect.Wind, effect.Wind, effect.Rockfall, effect.Caw},
	},
	content.City: {
		indoors:  [6]effect.Effect{effect.Toll},
		outdoors: [6]effect.Effect{effect.Toll, effect.Caw, effect.Wind, effect.Wind},
	},
}

func ambienceOf(l *level.Level) ambience {
	a := ambiences[l.Theme]
	if l.Skyline() == content.StormSky {
		a.indoors[5], a.outdoors[5], a.outdoors[4], a.outdoors[3] = effect.Thunder, effect.Thunder, effect.Thunder, effect.Wind
	}
	return a
}

// hearAmbience plays a sound of the place from somewhere near by. These have no captions: they tell of nothing in the
// level, and would crowd out those that do.
func (s *Scape) hearAmbience() {
	const every, away = 5 * sim.Second / 2, 4 // tiles
	if s.ticks%every != 0 {
		return
	}
	a, place := ambienceOf(s.world.Level), sound.Place{X: s.listener.X, Y: s.listener.Y}
	sounds := &a.outdoors
	if !s.listener.Outdoors {
		if sounds = &a.indoors; s.world.Level.Theme != content.Crags {
			place.Muffle = 0.6 // it comes from outside
		}
	}
	place.X, place.Y = place.X+away*s.dice.Signed(), place.Y+away*s.dice.Signed()
	if e := sounds[int((s.dice.Signed()+1)*3)%len(sounds)]; e != effect.None {
		s.mixer.PlayAt(e, place)
	}
}
