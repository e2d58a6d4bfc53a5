package assets

import (
	"image"
	"io/fs"
	"strings"
	"testing"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
)

func TestEveryFileHasItsOwnPlainPath(t *testing.T) {
	seen := map[string]bool{}
	for _, file := range Files() {
		if seen[file.Path] || !fs.ValidPath(file.Path) || strings.ContainsAny(file.Path, ` :\`) {
			t.Errorf("%q is repeated, or is no good as a path", file.Path)
		}
		seen[file.Path] = true
	}
}

func TestWAVIsClippedSixteenBitStereo(t *testing.T) {
	got, err := encodeWAV([]float32{0, 1, -1, 3})
	const want = "RIFF\x2c\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x02\x00\x80\xbb\x00\x00\x00\xee\x02\x00\x04\x00\x10\x00" +
		"data\x08\x00\x00\x00" + "\x00\x00\xff\x7f\x01\x80\xff\x7f"
	if string(got) != want || err != nil {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

func TestPicturesFitTheSheetAndDoNotOverlap(t *testing.T) {
	var s sheet
	for i := range 40 {
		s.add("label", picture.New(1+i*i*2%(2*sheetWidth), 1+i*37%200))
		if i%7 == 0 {
			s.endRow()
		}
	}
	canvas := gfx.New()
	canvas.Begin(picture.New(1, 1), 1)
	corners, size := s.arrange(canvas)
	var boxes []image.Rectangle
	for i, c := range s.cells {
		box := image.Rect(0, 0, c.image.W, labelHeight+c.image.H).Add(corners[i])
		if !box.In(image.Rectangle{Max: size}) {
			t.Errorf("picture %d at %v is off the sheet of %v", i, box, size)
		}
		for j, other := range boxes {
			if box.Overlaps(other) {
				t.Errorf("pictures %d and %d overlap", j, i)
			}
		}
		boxes = append(boxes, box)
	}
}
