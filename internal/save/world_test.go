package save

import (
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// brawl starts two players among every sort of thing that a world stores.
func brawl(t *testing.T) *sim.World {
	t.Helper()
	l, err := level.Parse("brawl.toml", []byte(`
		format = 2
		facing = "east"
		prompt = [{ from = [2, 1], text = "Hello" }]
		legend.0 = { is = "guard", patrol = [[6, 3]] }
		legend.e = { is = "lift", to = 1 }
		legend.p = { elevation = -0.75, height = 3 }
		map = '''
		###/#########
		#Pr?..#.f.o.#
		#Ze#..D.O.w.#
		#FpD..0p..M.L
		#####X#######'''`))
	if err != nil {
		t.Fatal(err)
	}
	return sim.New(l, sim.Options{Difficulty: content.Hard, Seed: 3, Invulnerable: true, Loadouts: make([]sim.Loadout, 2)})
}

// The hash takes in every field of a world, so this fails when one is not stored.
func TestAWorldIsStoredWhole(t *testing.T) {
	w := brawl(t)
	for tick := range 30 * sim.Second {
		sweep := fixed.Turn(tick/sim.Second%5-2) * fixed.Degree
		w.Step(
			sim.Cmd{Move: fixed.One, Turn: sweep, Pitch: fixed.Length(tick), Use: tick%7 == 0, Fire: tick%90 > 60},
			sim.Cmd{Move: fixed.One, Strafe: fixed.One, Turn: -sweep, Use: tick%11 < 3, Fire: tick%50 > 10, Run: true},
		)
		if tick%19 != 0 {
			continue
		}
		data, err := (&Game{World: w}).Export()
		if err != nil {
			t.Fatal(err)
		}
		if g, err := Import(data); err != nil || g.World.Hash() != w.Hash() {
			t.Fatalf("at tick %d the world came back as another, or not at all: %v", tick, err)
		}
	}
}

func TestEveryWeaponsShotsAndAKickAreStoredWhole(t *testing.T) {
	carried := sim.Loadout{Health: sim.MaxHealth, Weapon: content.Knife, Weapons: sim.Arsenal(0).With(content.Standard.Weapons...)}
	for ammo := range carried.Ammo {
		carried.Ammo[ammo] = content.Ammo(ammo).Max()
	}
	w := sim.New(brawl(t).Level, sim.Options{Invulnerable: true, Loadouts: []sim.Loadout{carried}})
	if err := w.Place(0, fixed.Centre(7, 2), fixed.East); err != nil {
		t.Fatal(err)
	}
	for tick := range 21 * sim.Second {
		w.Step(sim.Cmd{Slot: uint8(7 - tick/(3*sim.Second)), Kick: true, Fire: tick%180 > 20 && tick%180 < 80, Alt: tick%180 > 100})
		if tick%5 != 0 {
			continue
		}
		text := writeWorld(w)
		if again, err := readWorld(w.Level, &text); err != nil || again.Hash() != w.Hash() {
			t.Fatalf("at tick %d the world came back as another, or not at all: %v", tick, err)
		}
	}
}

func TestAnUnknownNameInAWorldIsNamed(t *testing.T) {
	w := brawl(t)
	text := writeWorld(w)
	text.Enemies[0].Kind = "gorgon"
	if _, err := readWorld(w.Level, &text); err == nil || !strings.Contains(err.Error(), `"gorgon"`) {
		t.Errorf("the error is %v", err)
	}
}
