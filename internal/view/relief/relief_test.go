package relief

import (
	"slices"
	"testing"

	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
)

const side = 28

func drawn(draw func(*gfx.Canvas)) []picture.Color {
	c := gfx.New()
	c.Begin(picture.New(side, side), 1)
	c.Fill(c.Bounds(), gfx.Iron)
	draw(c)
	return c.Target().Pix
}

func TestHigherIsLighter(t *testing.T) {
	last := -1
	for h := level.MinElevation; h <= level.MaxElevation; h += level.Tile {
		_, green, _ := drawn(func(c *gfx.Canvas) { Tint(c, c.Bounds(), h) })[0].RGB()
		if int(green) <= last {
			t.Errorf("a floor at %v is no lighter than the one below", h)
		}
		last = int(green)
	}
}

func TestEachSignStandsWhereItShouldAndFlatCellsHaveNone(t *testing.T) {
	l, err := level.Parse("a.toml", []byte(`format = 2
map = '''
##############
#P.eeeT.@T.pt#
##############'''
[legend]
e = "stairs"
T = { elevation = 1 }
"@" = { is = "lift", to = 1 }
p = { is = "wall", height = 0.375 }
t = { is = "wall", height = 4 }`))
	if err != nil {
		t.Fatal(err)
	}
	bare := drawn(func(*gfx.Canvas) {})
	for x, want := range map[int32]Sign{0: None, 1: None, 4: Stairs, 6: Ledge, 8: Lift, 11: LowWall, 12: Tower} {
		p := level.Point{X: x, Y: 1}
		marked := !slices.Equal(bare, drawn(func(c *gfx.Canvas) {
			Draw(c, c.Bounds(), l, p)
			DrawFigures(c, c.Bounds(), l, p)
		}))
		if got := SignAt(l, p); got != want || marked != (want != None) {
			t.Errorf("cell %d has the sign %q, want %q; marked: %v", x, got, want, marked)
		}
	}
}
