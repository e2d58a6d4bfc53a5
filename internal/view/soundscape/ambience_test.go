package soundscape

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
	"gloomcast/internal/sound/music"
	"gloomcast/internal/sound/synth"
)

func TestOnlyAPlaceWithAmbienceSoundsWhenNothingHappens(t *testing.T) {
	m, samples := sound.NewMixer(8000), make([]float32, 2*8000)
	for _, place := range []struct {
		header string
		heard  bool
	}{{`theme = "keep"`, false}, {`theme = "crags"`, true}, {`theme = "city"`, true}, {`sky = "storm"`, true}} {
		l, err := level.Parse("yard.toml", []byte("format = 2\ntune = 'none'\n"+place.header+"\nmap = '''\n#####\n#,P,X\n#####\n'''"))
		if err != nil {
			t.Fatal(err)
		}
		w := sim.New(l, sim.Options{})
		Prepare(m, w)
		for done, total := 0, 1; done < total; {
			done, total = m.Bake()
		}
		s, peak := New(m, w, 0), float32(0)
		m.Mix(samples) // the echo of the last place
		for range 15 {
			s.wait(sim.Second)
			m.Mix(samples)
			peak = max(peak, synth.Peak(samples))
		}
		if heard := peak > 0.01; heard != place.heard {
			t.Errorf("with %s it peaks at %v", place.header, peak)
		}
	}
}

func TestALevelGetsTheTuneThatItNames(t *testing.T) {
	for _, asked := range content.All[level.Tune]() {
		if want, _ := content.Parse[music.Tune](asked.String()); tunes[asked] != want {
			t.Errorf("%v plays %q", asked, tunes[asked])
		}
	}
}
