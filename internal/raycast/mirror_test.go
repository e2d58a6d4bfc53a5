package raycast

import (
	"math/rand/v2"
	"testing"

	"gloomcast/internal/picture"
)

func TestMirroredSpansDrawTheSamePictureAsSingleOnes(t *testing.T) {
	s, rng := newStage(arena), rand.New(rand.NewPCG(21, 22))
	for range 60 {
		w, h := 100+rng.IntN(500), 50+rng.IntN(300)
		s.Map.light.tall = false
		s.scatter(rng, w, h)
		s.Lights, s.Camera.Shift = nil, s.Camera.Shift*rng.IntN(4)
		if v := newView(s.Camera, s.Map, w, h); !v.mirrors(s.Map) {
			t.Fatalf("the view from %+v is not mirrored", s.Camera)
		}
		mirrored := s.draw(w, h)
		s.Map.light.tall = true // the layers stay the same memory, so the fixed light does not change
		// Spans that are cut in other places round their light differently, and may move a texel's edge.
		single, wrong := s.draw(w, h), 0
		for i, c := range mirrored.Pix {
			if apart(c, single.Pix[i]) > 2 {
				wrong++
			}
		}
		if wrong > 2 {
			t.Errorf("%dx%d from %+v: %d pixels differ", w, h, s.Camera, wrong)
		}
	}
}

// There the top and the foot both round downwards, so the ceiling has one row more than the floor.
func TestNoCrackShowsWhereAWallEndsOnTheCentreOfARow(t *testing.T) {
	s := newHall(1)
	s.reshape(14, 15, func(c *Cell) { c.Shape = Solid })
	s.Camera.Focal = 84 // so that half a tile, four tiles away, is 10.5 rows
	for i, c := range s.draw(64, 64).Pix {
		if c.Alpha() != picture.Solid {
			t.Fatalf("row %d is not drawn", i/64)
		}
	}
}
