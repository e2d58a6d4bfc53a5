package surface

import (
	"image"

	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

var blueLed = ramp{0x1060c0, 0x48c8ff, 0xe0f8ff}

// Target returns a storey or a foot with a switch to be shot: a bullseye that is red until it is hit, and then green.
func (p Piece) Target(hit bool) *picture.Image {
	housing, light := disc(64, 64, 36), redLed
	if hit {
		light = greenLed
	}
	c := p.beginUnder(housing)
	c.bulge(box(61, -4, 6, 36), rubber, 7, 3)
	c.slab(housing, steel, 8, 2)
	c.stripes(housing.grow(-1), 1)
	c.hollow(housing.grow(-6), darkSteel, 6, 1.5)
	for _, r := range []float32{27, 17} {
		c.lamp(disc(64, 64, r).rim(4.5), light, 3)
	}
	c.indicator(64, 64, 6, light)
	return c.develop()
}

// Teleporter returns a floor with a teleporter's pad on it, whose rings are dull until it works.
func Teleporter(floor content.Material, works bool) *picture.Image {
	pad := disc(64, 64, 60)
	c := Piece{Material: floor}.beginUnder(pad)
	c.slab(pad, steel, 6, 2)
	c.hollow(pad.grow(-8), darkSteel, 4, 1.5)
	for _, ring := range []shape{disc(64, 64, 48).rim(7), disc(64, 64, 32).rim(7), diamond(64, 64, 16, 16)} {
		if works {
			c.spill(ring, blueLed[0], 5)
			c.lamp(ring, blueLed, 4)
		} else {
			c.slab(ring, steel.dyed(0x405868), 5, 1)
		}
	}
	return c.develop()
}

// Signboard returns a storey or a foot with a blank board on it, and the part of the board that words may take.
func (p Piece) Signboard() (*picture.Image, image.Rectangle) {
	board := rounded(3, 24, 122, 78, 3)
	c := p.beginUnder(board)
	c.slab(board, gold, 8, 1.5)
	c.hollow(board.grow(-3), rubber, 7, 1)
	return c.develop(), image.Rect(8, 29, 120, 97)
}
