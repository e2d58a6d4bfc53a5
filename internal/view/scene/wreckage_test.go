package scene

import (
	"slices"
	"testing"

	"gloomcast/internal/art/prop"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

func TestLampThatIsShotLeavesTheLightAsIfItHadNeverShone(t *testing.T) {
	s := newSet(t, `
		#########
		#.....i.#
		#P..t...#
		#.......#
		#########`)
	lit := brightness(s.picture(calm), whole)
	s.play(sim.Cmd{Fire: true}, 1)
	s.Reset(0)
	shot := s.picture(calm)
	if dark := brightness(shot, whole); dark >= lit*9/10 {
		t.Errorf("the brightness went from %d to %d", lit, dark)
	}
	loaded := New(sharedArt(), s.world, 0)
	loaded.BakeAll()
	if !slices.Equal(shot.Pix, set{loaded, t}.picture(calm).Pix) {
		t.Error("the room is lit differently when it is loaded with the lamp out")
	}
}

func TestWithoutGoreNothingBleeds(t *testing.T) {
	l, err := level.Parse("set.txt", []byte("######\n#Pg..#\n######"))
	if err != nil {
		t.Fatal(err)
	}
	red := func(bloodless bool) (pixels int) {
		armed := sim.PistolStart()
		armed.Weapons, armed.Weapon, armed.Ammo[content.Shells] = armed.Weapons.With(content.Shotgun), content.Shotgun, 1
		s, view := set{New(sharedArt(), sim.New(l, sim.Options{Loadouts: []sim.Loadout{armed}}), 0), t}, calm
		s.BakeAll()
		view.Bloodless = bloodless
		s.picture(view)
		s.play(sim.Cmd{Fire: true}, 6)
		for _, c := range s.picture(view).Pix {
			if r, g, b := c.RGB(); r > 100 && r/4 > g && r/4 > b {
				pixels++
			}
		}
		return pixels
	}
	if with, without := red(false), red(true); with < 500 || without > with/10 {
		t.Errorf("%d pixels are blood red with gore, and %d without", with, without)
	}
}

func TestTheRulesKnowWhichLampsHang(t *testing.T) {
	for _, thing := range content.Standard.Things {
		if hangs := prop.ReachOf(thing).Hangs; thing.Snuffs() && thing.Hangs != hangs {
			t.Errorf("%v: its row says that it hangs: %v; its model: %v", thing, thing.Hangs, hangs)
		}
	}
}
