package guide_test

import (
	"testing"

	"gloomcast/internal/guide"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

func TestCompassPointsToTheLiftAndNotThroughTheLedge(t *testing.T) {
	l, err := level.Parse("a.toml", []byte(`format = 2
height = 3
map = '''
#####
#P.@#
XTTT#
#####'''
[legend]
T = { elevation = 1 }
P = { is = "start", elevation = 0 }
"@" = { is = "lift", elevation = 0, to = 1 }`))
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l, sim.Options{})
	if o := guide.New(w).Objective(w, 0); o.Heading != sim.Centre(level.Point{X: 3, Y: 1}) || len(o.Route) != 7 {
		t.Errorf("the compass points to %v, along %v", sim.CellOf(o.Heading), o.Route)
	}
}
