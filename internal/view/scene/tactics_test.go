package scene

import (
	"image"
	"slices"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// facing returns a set in which a guard with some more fields faces the player, and makes one attack.
func facing(t *testing.T, attack, more string) set {
	t.Helper()
	l, err := level.Parse("set.toml", []byte(`
		format = 2
		facing = "east"
		height = 3
		enemy = [{ name = "foe", like = "guard", attacks = ["`+attack+`"] }]
		legend.e = { is = "foe", facing = "west"`+more+` }
		map = '''
		#########
		#.......#
		#P....e.X
		#.......#
		#########'''`))
	if err != nil {
		t.Fatal(err)
	}
	return setIn(t, l)
}

// count returns how many pixels of a picture are nearly a colour.
func count(img *picture.Image, color uint32) (n int) {
	r, g, b := picture.Hex(color).RGB()
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 40 }
	for _, c := range img.Pix {
		if cr, cg, cb := c.RGB(); near(cr, r) && near(cg, g) && near(cb, b) {
			n++
		}
	}
	return n
}

func TestEachAimedAttackShowsItsSignWithoutAllocating(t *testing.T) {
	for attack, color := range map[string]uint32{"long shot": trackingColor, "charge": dangerColor, "leap": dangerColor, "shock": waveColor} {
		s := facing(t, attack, "")
		before := count(s.picture(calm), color)
		for e := &s.world.Enemies[0]; (e.State != sim.Warning || e.Elapsed < 20) && s.world.Tick < 5*sim.Second; {
			s.play(sim.Cmd{}, 1)
		}
		img := s.picture(calm)
		if got := count(img, color); got < before+15 {
			t.Errorf("the warning of a %s takes its colour from %d pixels to %d", attack, before, got)
		}
		if n := alloctest.Count(func() func() { return func() { s.Draw(img, calm) } }); n != 0 {
			t.Errorf("drawing a %s allocates %v times", attack, n)
		}
	}
}

func TestEachTraitHasABadgeOfItsOwnShapeThatIsSeen(t *testing.T) {
	plain := facing(t, "bite", "").picture(calm)
	for _, trait := range content.All[content.Trait]() {
		b := badges[trait]
		if first := slices.IndexFunc(badges[:], func(other badge) bool { return other.rows == b.rows }); first != int(trait) {
			t.Errorf("%v has the shape of %q", trait, content.Trait(first))
		}
		elite := facing(t, "bite", `, trait = "`+trait.String()+`"`).picture(calm)
		overhead := image.Rect(viewW/2-4, 66, viewW/2+4, 74)
		if got, before := brightness(elite, overhead), brightness(plain, overhead); got < before+40 {
			t.Errorf("%v takes the brightness over its bearer's head from %d to %d", trait, before, got)
		}
	}
}
