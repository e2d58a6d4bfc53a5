package soundscape

import (
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
)

func TestPushWallGrindsAllTheWayAndMufflesWhereItRests(t *testing.T) {
	l, err := level.Parse("wall.toml", []byte(`format = 1
		facing = "east"
		legend."?" = { is = "push-wall", slides = "east", distance = 4 }
		map = '''
		#########
		#P?.....#
		#########
		'''`))
	if err != nil {
		t.Fatal(err)
	}
	const rate = 6000
	w, mixer := sim.New(l, sim.Options{}), sound.NewMixer(rate)
	for done, total := mixer.Bake(); done < total; {
		done, total = mixer.Bake()
	}
	mixer.SetVolumes(sound.Volumes{Master: 1, Effects: 1})
	s, samples := New(mixer, w, 0), make([]float32, 2*rate/sim.Second)
	for w.PushWalls[0].Motion != sim.Settled {
		s.Observe(w.Step(sim.Cmd{Use: true}))
		mixer.Mix(samples)
		var peak float32
		for _, sample := range samples {
			peak = max(peak, sample, -sample)
		}
		if w.Tick > sim.Second/10 && peak < 0.003 {
			t.Fatalf("the sliding wall is silent at tick %d", w.Tick)
		}
	}
	if before, behind := s.muffle(fixed.Centre(5, 1)), s.muffle(fixed.Centre(7, 1)); before != 0 || behind == 0 {
		t.Errorf("sound is muffled by %v before the block and %v behind it", before, behind)
	}
}
