package save

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

func TestAWorldIsStoredWholeInMidChargeRaisingAndWave(t *testing.T) {
	l, err := level.Parse("yard.toml", []byte(`
		format = 2
		facing = "east"
		height = 4
		legend.e = { is = "ram", facing = "west", trait = "swift" }
		legend.n = { is = "sexton", facing = "west" }
		legend.k = { is = "castellan", facing = "west" }
		map = '''
		##############
		#.........e..#
		#P..g......n.X
		#.........k..#
		##############'''`))
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l, sim.Options{Difficulty: content.Normal, Seed: 1, Invulnerable: true})
	var rushing, raising, risen, wave bool
	for range 25 * sim.Second {
		if w.Step(sim.Cmd{Fire: w.Tick < sim.Second}); w.Tick%23 != 0 {
			continue
		}
		for i := range w.Enemies {
			e := &w.Enemies[i]
			rushing, raising, risen = rushing || e.State == sim.Rushing, raising || e.Subject.IsEnemy(), risen || e.Raised
		}
		wave = wave || len(w.Waves) > 0
		data, err := (&Game{World: w}).Export()
		if err != nil {
			t.Fatal(err)
		}
		if g, err := Import(data); err != nil || g.World.Hash() != w.Hash() {
			t.Fatalf("at tick %d the world came back as another, or not at all: %v", w.Tick, err)
		}
	}
	if !rushing || !raising || !risen || !wave {
		t.Errorf("it was saved in a rush: %v, a raising: %v, with one risen: %v, and in a wave: %v", rushing, raising, risen, wave)
	}
}
