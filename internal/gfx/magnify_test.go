package gfx

import (
	"image"
	"testing"

	"gloomcast/internal/picture"
)

func TestMagnifyMakesASquareOfEachCoarsePixel(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {1, 9}, {9, 1}, {12, 12}, {13, 7}, {41, 5}} {
		for factor := 1; factor <= 5; factor++ {
			m := picture.New(size.X, size.Y)
			coarse := Coarse(m, factor)
			for i := range coarse.Pix {
				coarse.Pix[i] = picture.Color(i + 1)
			}
			Magnify(m, factor)
			for i, got := range m.Pix {
				if want := picture.Color(i/m.W/factor*coarse.W + i%m.W/factor + 1); got != want {
					t.Fatalf("at %v by %d, pixel %d is %d, want %d", size, factor, i, got, want)
				}
			}
		}
	}
}

func BenchmarkMagnify(b *testing.B) {
	m := picture.New(960, 540)
	for b.Loop() {
		Magnify(m, 2)
	}
}
