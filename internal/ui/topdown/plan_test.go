package topdown

import (
	"image"
	"math"
	"testing"

	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
)

func TestGloomierFloorIsDrawnDarker(t *testing.T) {
	l, err := level.Parse("hall.txt", []byte("#####\n#P..X\n#####"))
	if err != nil {
		t.Fatal(err)
	}
	const side = 16
	// The frame shows only the cell 3,1.
	plan, frame, canvas := Plan{Level: l, Cell: side, Origin: image.Pt(-3*side, -side)}, picture.New(side, side), gfx.New()
	last := math.MaxInt
	for gloom := uint8(0); gloom <= level.MaxGloom; gloom += 10 {
		l.Cells[l.Index(level.Point{X: 3, Y: 1})].Gloom = gloom
		canvas.Begin(frame, 1)
		plan.Draw(canvas)
		green := 0
		for _, pixel := range frame.Pix {
			green += int(pixel >> 8 & 0xff)
		}
		if green >= last {
			t.Errorf("a gloom of %d has a brightness of %d, and less gloom had %d", gloom, green, last)
		}
		last = green
	}
}
