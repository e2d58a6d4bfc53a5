package automap_test

import (
	"testing"

	"gloomcast/internal/level"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/automap"
)

func TestTheChartHoldsWhatCanBeSeenFromTheEyesHeight(t *testing.T) {
	const legend = `
[legend]
P = { is = "start", facing = "east", elevation = 0 }
Q = { is = "start", facing = "east", elevation = 3 }
p = { is = "wall", height = 0.375 }
c = { is = "wall", height = 0.75 }
T = { elevation = 1 }
U = { elevation = -2 }
`
	// Under each row, x marks the floor that is charted.
	for name, c := range map[string]struct{ row, want string }{
		"over a parapet":          {"P.p.....", "xx xxxxx"},
		"not behind cover":        {"P.c.....", "xx      "},
		"over cover from above":   {"Q.c.....", "x  xxxxx"},
		"the front of a gallery":  {"P...TTTT", "xxxxxxxx"},
		"the far side of a pit":   {"P.UUUUUU", "xx    xx"},
		"not the back of a ledge": {"PTTTTTTT", "xx      "},
	} {
		l, err := level.Parse("a.toml", []byte("format = 2\nheight = 5\nmap = '''\n##########\n#"+c.row+"X\n##########'''"+legend))
		if err != nil {
			t.Fatal(err)
		}
		w := sim.New(l, sim.Options{})
		chart, got := automap.New(w), []byte("        ")
		play(w, chart, sim.Cmd{}, 4*sim.Second)
		for x := range got {
			if p := (level.Point{X: int32(x) + 1, Y: 1}); chart.Seen[l.Index(p)] && l.At(p).Shape.Open() {
				got[x] = 'x'
			}
		}
		if string(got) != c.want {
			t.Errorf("%s: %s is charted as %q, want %q", name, c.row, got, c.want)
		}
	}
}
