package crt_test

import (
	"testing"

	"gloomcast/internal/gfx/crt"
	"gloomcast/internal/picture"
)

func TestScanLinesAndCornersAreDarker(t *testing.T) {
	var f crt.Filter
	for _, width := range []int{320, 200} {
		m := picture.New(width, 200)
		for i := range m.Pix {
			m.Pix[i] = picture.Hex(0xc8c8c8)
		}
		f.Apply(m)
		line, gap, corner := m.At(width/2, 100), m.At(width/2, 101), m.At(width-1, 0)
		if line != picture.Hex(0xc8c8c8) || gap >= line || corner >= gap || corner.Alpha() != picture.Solid {
			t.Errorf("at width %d a line is %x, a gap %x and a corner %x", width, line, gap, corner)
		}
	}
}
