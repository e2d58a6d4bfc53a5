package automap_test

import (
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/automap"
)

func start(t *testing.T, grid string) (*sim.World, *automap.Chart) {
	t.Helper()
	l, err := level.Parse("test.txt", []byte(grid))
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l, sim.Options{})
	return w, automap.New(w)
}

func play(w *sim.World, c *automap.Chart, cmd sim.Cmd, ticks sim.Ticks) {
	for range ticks {
		w.Step(cmd)
		c.Look()
	}
}

func plot(c *automap.Chart) []picture.Color {
	canvas := gfx.New()
	canvas.Begin(picture.New(200, 120), 1)
	c.Draw(canvas, automap.View{Area: canvas.Bounds(), Centre: gfx.Vec{X: 5, Y: 2}, Zoom: 12})
	return canvas.Target().Pix
}

func TestRoomIsChartedOnlyOnceItsDoorOpens(t *testing.T) {
	w, c := start(t, `
		#########
		#...#...#
		#..PD...X
		#...#...#
		#########`)
	if err := w.Place(0, w.Player(0).Pos, fixed.East); err != nil {
		t.Fatal(err)
	}
	exit := w.Level.Index(level.Point{X: 8, Y: 2})
	play(w, c, sim.Cmd{}, 2*sim.Second)
	if low, high := c.Bounds(); c.Seen[exit] || low != (level.Point{}) || high != (level.Point{X: 5, Y: 5}) {
		t.Errorf("with the door shut the chart spans %v to %v, want just the first room", low, high)
	}
	if play(w, c, sim.Cmd{Use: true}, 2*sim.Second); !c.Seen[exit] {
		t.Error("the exit is in sight and not on the chart")
	}
}

func TestMapGivesNothingAway(t *testing.T) {
	const plain = `
		#########
		#P..#...#
		#...#...#
		##X######`
	look := func(grid string) []picture.Color {
		w, c := start(t, grid)
		play(w, c, sim.Cmd{Turn: 3 * fixed.Degree}, 2*sim.Second)
		return plot(c)
	}
	for what, row := range map[string]string{"a secret wall": "#...?...#", "an enemy and a key": "#...#.gr#"} {
		if !slices.Equal(look(strings.Replace(plain, "#...#...#", row, 1)), look(plain)) {
			t.Errorf("the map shows %s", what)
		}
	}
}

func TestSignsDifferInShape(t *testing.T) {
	shapes := map[string]rune{}
	for _, thing := range ".g+rby" {
		_, c := start(t, "######\n#P."+string(thing)+".X\n######")
		_, bare := start(t, "######\n#P...X\n######")
		shape, floor := []byte{}, plot(bare)
		for i, pixel := range plot(c) {
			if r, g, b := pixel.RGB(); pixel != floor[i] && max(r, g, b) > 160 {
				shape = append(shape, byte(i), byte(i>>8))
			}
		}
		if other, same := shapes[string(shape)]; same {
			t.Errorf("%c and %c differ only in colour", thing, other)
		}
		shapes[string(shape)] = thing
	}
}
