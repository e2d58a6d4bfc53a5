package scene

import (
	"testing"

	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

func TestACrushedPropLeavesNeitherLightNorShadow(t *testing.T) {
	// lightBeside returns the light on the floor by a prop's cell, before and after a wall has slid over it.
	lightBeside := func(prop string) (before, after int) {
		l, err := level.Parse("set.toml", []byte("format = 1\ngloom = 80\nfacing = 'east'\nmap = '''"+`
			########
			#P?.`+prop+`..#
			#X##.###
			########'''
			legend."?" = { is = "push-wall", slides = "east", distance = 4 }
			light = [{ at = [4, 2], radius = 3 }]`))
		if err != nil {
			t.Fatal(err)
		}
		s := set{New(sharedArt(), sim.New(l, sim.Options{}), 0), t}
		s.BakeAll()
		measure := func() int {
			s.picture(calm)
			red, _, _ := s.terrain.LightAt(4.5, 1.15, 0.5).RGB()
			return int(red)
		}
		before = measure()
		s.play(sim.Cmd{Use: true}, 10*sim.Second)
		return before, measure()
	}
	_, bare := lightBeside(".")
	if lit, after := lightBeside("J"); lit <= bare || after != bare {
		t.Errorf("the light is %d with the brazier and %d once it is crushed; with none it is %d", lit, after, bare)
	}
	if _, after := lightBeside("I"); after != bare {
		t.Errorf("the light is %d where a pillar was crushed; with none it is %d", after, bare)
	}
}
