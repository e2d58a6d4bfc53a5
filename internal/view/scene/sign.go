package scene

import (
	"gloomcast/internal/art/surface"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
)

// paintSign letters a board, as large as its words allow. They glow, to be read in any light.
// A maker's text must not reach package surface, which is built without bounds checks.
func paintSign(wall surface.Piece, text string) *picture.Image {
	img, board := wall.Signboard()
	letters, c := picture.New(img.W, img.H), gfx.New()
	c.Begin(letters, 2)
	c.Label(board, text, gfx.Style{Color: picture.Hex(0xe8d8a8), Align: gfx.Center, Flat: true})
	for i, ink := range letters.Pix {
		if ink != 0 {
			img.Pix[i] = ink.WithAlpha(picture.Glow)
		}
	}
	return img
}
