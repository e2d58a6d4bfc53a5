//go:build slow

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

func TestPageTellsOfHeightsAndTimesAWholeLevelFile(t *testing.T) {
	const text = "format = 2\nelevation = 0.5\nheight = 2\nmap = '''\n#####\n#P..X\n#####'''"
	path := filepath.Join(t.TempDir(), "loft.toml")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	p := newBrowser(t).open(export(t, path))
	p.play()
	if got := evaluate[[]float64](p, "[gloomcast.state().z, gloomcast.state().players]"); got[0] != 0.5 || got[1] != 1 {
		t.Errorf("z and players are %v, want 0.5 and 1", got)
	}
	job, err := json.Marshal(map[string]any{"level": text, "width": 160, "height": 100})
	check(t, err)
	if ms := evaluate[float64](p, "gloomcast.bench("+string(job)+").then(({ ms }) => ms)"); ms <= 0 {
		t.Errorf("a view took %v ms", ms)
	}
}
