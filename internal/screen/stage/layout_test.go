package stage

import (
	"image"
	"testing"
)

func TestViewsAreLaidOutToSuitTheWindowAndCoverIt(t *testing.T) {
	for name, c := range map[string]struct {
		frame            image.Rectangle
		two, three, four grid
	}{
		"monitor":       {image.Rect(0, 0, 961, 541), grid{1, 2}, grid{2, 2}, grid{2, 2}},
		"phone":         {image.Rect(0, 0, 1266, 585), grid{2, 1}, grid{2, 2}, grid{2, 2}},
		"upright phone": {image.Rect(0, 0, 585, 1266), grid{1, 2}, grid{1, 3}, grid{1, 4}},
	} {
		for i, want := range []grid{c.two, c.three, c.four} {
			g, covered := gridFor(c.frame, i+2), 0
			for n := range g.columns * g.rows {
				cell := g.cell(c.frame, c.frame.Inset(20), n)
				covered += cell.Dx() * cell.Dy()
			}
			if g != want || covered != c.frame.Dx()*c.frame.Dy() {
				t.Errorf("%d views on a %s take the grid %v and %d pixels, want %v and all", i+2, name, g, covered, want)
			}
		}
	}
}
