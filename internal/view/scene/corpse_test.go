package scene

import (
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

func TestAllOfACorpseShowsBesideAWall(t *testing.T) {
	s := newSet(t, duel)
	guard := &s.world.Enemies[0]
	guard.State = sim.Dead
	// covered returns how many pixels the corpse changes, seen from two tiles west of where it lies.
	covered := func(y fixed.Length) (n int) {
		eye := sim.Body{Pos: fixed.Vec{X: 2 * fixed.One, Y: y}}
		eye.Last = eye.Pos
		view := View{Eye: &eye, Between: 1, HideWeapon: true}
		guard.Pos = fixed.Vec{X: fixed.One * 3 / 2, Y: y}
		without := s.picture(view)
		guard.Pos.X = 4 * fixed.One
		for i, c := range s.picture(view).Pix {
			if c != without.Pix[i] {
				n++
			}
		}
		return n
	}
	whole := covered(fixed.One * 5 / 2)
	for _, y := range []fixed.Length{fixed.One + sim.PlayerRadius, 4*fixed.One - sim.PlayerRadius} {
		if got := covered(y); got < whole*97/100 || whole < 500 {
			t.Errorf("at %v the corpse covers %d pixels, and %d in the open", y.Float(), got, whole)
		}
	}
}
