package raycast

import (
	"testing"

	"gloomcast/internal/picture"
)

func TestABandCanShowADifferentStripOfPaneInEveryColumn(t *testing.T) {
	layer, w := new(paneLayer), worker{frame: &frame{dst: picture.New(1, 1)}}
	w.line = make([]picture.Color, 1)
	const last = len(layer.rack) - 1
	layer.rack[last], layer.columns[0] = blue, paneColumn{rowRange: rowRange{0, 1}, at: uint32(last) << 16}
	if w.drawPane(&panePiece{layer: layer, to: 1}, 0, 1); w.dst.Pix[0] != blue {
		t.Errorf("the rack's last texel is drawn as %x", w.dst.Pix[0])
	}
}
