package e2e

import (
	"encoding/json"
	"os"
	"testing"
)

func TestPageTellsOfHeightsAndTimesAWholeLevelFile(t *testing.T) {
	const chapel = "../examples/heights.toml"
	text, err := os.ReadFile(chapel)
	check(t, err)
	p := newBrowser(t).open(export(t, chapel))
	p.play()
	p.screenshot("heights")
	if got := evaluate[[]float64](p, "[gloomcast.state().z, gloomcast.state().players]"); got[0] != 0.5 || got[1] != 1 {
		t.Errorf("in the porch, z and players are %v, want 0.5 and 1", got)
	}
	job, err := json.Marshal(map[string]any{"level": string(text), "width": 160, "height": 100})
	check(t, err)
	if ms := evaluate[float64](p, "gloomcast.bench("+string(job)+").then(({ ms }) => ms)"); ms <= 0 {
		t.Errorf("a view took %v ms", ms)
	}
}
