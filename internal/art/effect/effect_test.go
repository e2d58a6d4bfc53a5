package effect

import (
	"slices"
	"testing"

	"gloomcast/internal/picture"
)

func TestEveryFrameShowsSomethingNewAndIsNotClipped(t *testing.T) {
	for e := Halo; e < NumEffects; e++ {
		var last []picture.Color
		for frame := range Frames(e) {
			s := Bake(e, frame, nil)
			if slices.Max(s.Pix) == 0 || slices.Equal(s.Pix, last) {
				t.Errorf("%v, frame %d, is empty or repeats the one before", e, frame)
			}
			for i := range s.W {
				for _, edge := range []picture.Color{s.At(i, 0), s.At(i, s.H-1), s.At(0, i), s.At(s.W-1, i)} {
					if edge.Alpha() >= picture.Glow {
						t.Fatalf("%v, frame %d, is opaque at its edge", e, frame)
					}
				}
			}
			last = s.Pix
		}
	}
}
