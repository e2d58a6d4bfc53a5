package profiler_test

import (
	"testing"
	"time"

	"gloomcast/internal/ui/profiler"
)

func TestMeanIsOfTheLatestFrames(t *testing.T) {
	var p profiler.Profiler
	p.Add(profiler.Frame{profiler.Bake: time.Second})
	if mean := p.Mean(); mean.Total() != time.Second {
		t.Errorf("the mean of one frame is %v", mean)
	}
	steady := profiler.Frame{profiler.World: 3 * time.Millisecond, profiler.Host: 13 * time.Millisecond}
	for range 100 {
		p.Add(steady)
	}
	if mean := p.Mean(); mean != steady {
		t.Errorf("got %v, want %v", mean, steady)
	}
}
