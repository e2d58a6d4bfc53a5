package scene

import (
	"math"
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

func TestCorrectionIsGlidedOverAndTeleportIsNot(t *testing.T) {
	var s slip
	var b sim.Body
	p := &shot{view: View{Between: 1}}
	putAt := func(x fixed.Length) { b.Pos.X, b.Last.X = x, x }
	expect := func(when string, want, within float64) {
		t.Helper()
		if x, _ := s.place(p, &b); math.Abs(x-want) > within {
			t.Errorf("%s it is drawn at %.2f, want %.2f", when, x, want)
		}
	}
	putAt(5 * fixed.One)
	s.follow(&b)
	expect("after a teleport", 5, 0)
	putAt(5*fixed.One + fixed.One/2)
	expect("as it is put right", 5, 0)
	s.follow(&b)
	expect("a tick later", 5.1, 0.05)
	for range sim.Second / 3 {
		s.follow(&b)
	}
	expect("in the end", 5.5, 0.02)
}
