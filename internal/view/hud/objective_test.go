package hud

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

func TestCompassStaysWhileABossIsAwake(t *testing.T) {
	r := newRig(t, `
		#########
		#P+....MX
		#########`, Tactical, 640, 360)
	r.world.Player(0).Angle = fixed.East
	if r.play(sim.Cmd{Fire: true}, sim.Second); r.world.Boss() == nil {
		t.Fatal("the boss sleeps through being shot")
	}
	with := r.picture()
	if r.options.Objective = nil; slices.Equal(with, r.picture()) {
		t.Error("the objective is not shown")
	}
}

func TestWhatAPushWallDoesOutOfSightIsTold(t *testing.T) {
	for want, e := range map[string]sim.Event{
		"The wall slides back: it would shut you in": {Kind: sim.Refused, Refusal: sim.WallWouldTrap},
		"An enemy is walled in, and dies":            {Kind: sim.EnemyDied, Harm: sim.ByWallingIn, Thing: content.Guard},
	} {
		r := newRig(t, corridor, Classic, 320, 200)
		if r.Observe([]sim.Event{e}); r.News() != want {
			t.Errorf("the HUD does not say %q", want)
		}
	}
}
