package prop

import (
	"slices"
	"testing"

	"gloomcast/internal/picture"
)

func TestWhatMeetsTheCeilingHasABandThatRepeats(t *testing.T) {
	for _, thing := range things() {
		s, reach := Bake(thing, 0, nil), ReachOf(thing)
		bottom, top := span(s, opaque)
		if hangs := bottom >= 0.3; reach.Hangs != hangs || hangs && reach.To == 0 || reach.To > 0 && top != 1 {
			t.Errorf("%v spans heights %.2f to %.2f, but its reach is %+v", thing, bottom, top, reach)
		}
		if reach.To == 0 {
			continue
		}
		row := func(height float64) []picture.Color {
			return s.Row(int(float64(s.Anchor.Y) - height*float64(s.PerTile)))
		}
		upper, lower, strays := row(reach.To), row(reach.From), 0
		for x := range upper {
			if opaque(upper[x].Alpha()) != opaque(lower[x].Alpha()) {
				strays++
			}
		}
		if strays > 4 || !slices.ContainsFunc(upper, func(c picture.Color) bool { return c.Alpha() > 128 }) {
			t.Errorf("%v: its band is empty, or its ends differ in outline by %d pixels", thing, strays)
		}
	}
}
