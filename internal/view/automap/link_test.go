package automap_test

import (
	"slices"
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/automap"
)

func TestTheMapShowsATrapOnlyOnceItIsSprung(t *testing.T) {
	const legend = `
[legend]
P = { is = "start", facing = "east" }
H = { is = "door", link = 1, hidden = true }
a = { is = "guard", appears = 1 }
m = { is = "medkit", appears = 1 }
k = { is = "medkit", fires = 1 }
T = { is = "teleporter", to = [1, 1] }
`
	plotted := func(rows string, cmd sim.Cmd) []picture.Color {
		l, err := level.Parse("a.toml", []byte("format = 2\nmap = '''\n#########\n"+rows+"\n####X####'''"+legend))
		if err != nil {
			t.Fatal(err)
		}
		w := sim.New(l, sim.Options{})
		chart := automap.New(w)
		play(w, chart, cmd, sim.Second)
		return plot(chart)
	}
	const plain, trap = "#P.k..#.#\n#.....#.#", "#P.k..H.#\n#...am#.#"
	if !slices.Equal(plotted(plain, sim.Cmd{}), plotted(trap, sim.Cmd{})) {
		t.Error("the map gives the trap away")
	}
	if walk := (sim.Cmd{Move: fixed.One}); slices.Equal(plotted(plain, walk), plotted("#P.k..H.#\n#.....#.#", walk)) {
		t.Error("the open door is still a wall")
	}
	if slices.Equal(plotted(plain, sim.Cmd{}), plotted("#P.k..#.#\n#...T.#.#", sim.Cmd{})) {
		t.Error("a teleporter has no sign")
	}
}
