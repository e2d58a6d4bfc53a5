package soundscape

import (
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

func TestSoundIsHeardOnceAsTheNearestPlayerHearsIt(t *testing.T) {
	s := scape(t)
	s.world.Widen(2)
	s.world.Player(1).Body = sim.Body{Pos: fixed.Centre(10, 1), Angle: fixed.West}
	s.ListenFor(0, 1)
	blast := fixed.Centre(10, 3)
	s.Observe([]sim.Event{{Kind: sim.Exploded, At: blast}})
	if far := s.CaptionsFor(0); len(far) != 0 {
		t.Errorf("the far player has the captions %v", far)
	}
	if near := s.CaptionsFor(1); len(near) != 1 || near[0].Direction != Left {
		t.Errorf("the near player has the captions %v, want one from the left", near)
	}
	if at := s.placeFor(blast); at.Y > -1.9 || max(at.X, -at.X) > 0.1 {
		t.Errorf("the mixer has it at %+v, want two tiles to the left of its listener", at)
	}
}
