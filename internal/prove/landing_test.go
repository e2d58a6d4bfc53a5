package prove_test

import (
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// vault returns a level whose push-wall lies beyond a drop, and hides a room with a drop of its own.
func vault(t *testing.T) *level.Level {
	t.Helper()
	l, problems, err := prove.Read("a.toml", []byte(`format = 2
		height = 3
		map = '''
		##########
		#0P0.....X
		####.#####
		   #.?...#
		   ###...#
		     #.12#
		     #####'''
		[legend]
		0 = { elevation = 1 }
		1 = { elevation = 0.25 }
		2 = { elevation = 0.5 }`))
	if err != nil || problems.Err() != nil {
		t.Fatal(err, problems)
	}
	return l
}

func TestAPushWallBeyondADropIsNoTrap(t *testing.T) {
	l := vault(t)
	if lost := newModel(l, soundRules).search().lost; lost != nil {
		t.Errorf("it is lost from %+v", *lost)
	}
	for seed := range uint64(30) {
		if err := rompAndFinish(l, seed); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestAPushWallDoesNotSlideBackOnALandingThatItHides(t *testing.T) {
	k := &walker{World: sim.New(vault(t), sim.Options{})}
	wall := &k.PushWalls[0]
	k.runTo(sim.PushedFrom(k.Level, wall.At))
	k.use(wall.At)
	k.hold(sim.Cmd{}, sim.Second)
	if err := k.Place(0, fixed.Centre(8, 4), 0); err != nil || wall.Motion != sim.Sliding {
		t.Fatal(err, wall.Motion)
	}
	wall.Motion = sim.Retreating
	if k.hold(sim.Cmd{}, 5*sim.Second); wall.Motion != sim.Settled {
		t.Errorf("the wall is %+v, and has shut the player in", *wall)
	}
}
