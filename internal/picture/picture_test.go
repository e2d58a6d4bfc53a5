package picture

import (
	"image/color"
	"testing"
)

func TestOverBlendsAndNeverWraps(t *testing.T) {
	under := RGB(200, 100, 50)
	for name, tc := range map[string]struct{ over, want Color }{
		"clear":  {0, under},
		"solid":  {RGB(1, 2, 3), RGB(1, 2, 3)},
		"shadow": {RGBA(0, 0, 0, 128), RGB(100, 50, 25)},
		"light":  {RGBA(100, 200, 10, 0), RGB(255, 255, 60)},
	} {
		if got := tc.over.Over(under); got != tc.want {
			t.Errorf("%s gives %08x, want %08x", name, got, tc.want)
		}
	}
}

func TestMixGoesPartOfTheWay(t *testing.T) {
	if got, want := Hex(0x00ff40).Mix(Hex(0xff0080), 64), Hex(0x3fbf50); got != want {
		t.Errorf("got %08x, want %08x", got, want)
	}
}

func TestBytesAreInACanvasOrder(t *testing.T) {
	img := New(2, 2)
	img.Set(1, 1, RGBA(1, 2, 3, 4))
	if got := img.RGBA().RGBAAt(1, 1); got != (color.RGBA{R: 1, G: 2, B: 3, A: 4}) {
		t.Errorf("the standard library sees %v", got)
	}
}
