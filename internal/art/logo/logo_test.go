package logo_test

import (
	"testing"

	"gloomcast/internal/art/logo"
	"gloomcast/internal/picture"
)

func TestLogoFitsItsPictureAtEverySize(t *testing.T) {
	for width := 128; width <= 800; width += 96 {
		m, solid := logo.Paint(width), 0
		for i, c := range m.Pix {
			if x, y := i%m.W, i/m.W; c.Alpha() == picture.Solid {
				if solid++; x == 0 || y == 0 || x == m.W-1 || y == m.H-1 {
					t.Fatalf("at width %d the letters reach the edge at %d,%d", width, x, y)
				}
			}
		}
		if solid < len(m.Pix)/5 {
			t.Errorf("at width %d only %d pixels are solid", width, solid)
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	for b.Loop() {
		logo.Paint(800)
	}
}
