package assets

import (
	"fmt"
	"slices"

	"gloomcast/internal/art/prop"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

// drawWalls shows a stretch of each wall four tiles high, and beside it a low wall, two steps and the roof.
func drawWalls(s *sheet) {
	const tiles, size = 4, surface.Size
	for _, m := range content.All[content.Material]() {
		if m.Use() != content.ForWall {
			continue
		}
		part := func(p surface.Part) *picture.Image { return surface.Piece{Material: m, Part: p}.Paint() }
		crest, top, middle, trim := part(surface.Crest), part(surface.Top), part(surface.Middle), part(surface.Trim)
		wall := picture.New(4*size, crest.H+tiles*size)
		// put stands a picture in a cell, with its top some tiles above the floor.
		put := func(m *picture.Image, cell int, z float64) {
			for y := range m.H {
				if row := wall.H - int(z*size) + y; row < wall.H {
					copy(wall.Row(row)[cell*size:], m.Row(y))
				}
			}
		}
		for cell := range 3 {
			for z := 2.0; z <= tiles; z++ {
				put(middle, cell, z)
			}
			if variant, ok := surface.Bay(m, cell); ok {
				upper := surface.Piece{Material: m, Part: surface.Upper, Variant: variant, Tiles: surface.UpperTiles(tiles)}
				put(upper.Paint(), cell, float64(1+upper.Tiles))
			}
			put(surface.Piece{Material: surface.Under(m), Part: surface.Foot}.Paint(), cell, 1)
			put(top, cell, tiles)
			put(crest, cell, tiles+float64(crest.H)/size)
		}
		put(part(surface.Roof), 3, tiles)
		if variant, ok := surface.Bay(m, 0); ok {
			put(surface.Piece{Material: m, Part: surface.Upper, Variant: variant, Tiles: 1}.Paint(), 3, 2.5)
		}
		for _, z := range []float64{1, 0.5, 0.25} {
			put(middle, 3, z)
			put(trim, 3, z)
		}
		s.add(m.String(), wall)
	}
}

// drawMotion shows every frame of the surfaces that move.
func drawMotion(s *sheet) {
	for _, m := range content.All[content.Material]() {
		p := surface.Piece{Material: m, Variant: surface.Variants(m) - 1}
		if p.Frames() == 1 {
			continue
		}
		for p.Frame = range p.Frames() {
			s.add(fmt.Sprint(m, " ", p.Frame), p.Paint())
		}
		s.endRow()
	}
}

// lengthened returns a prop's picture with its band repeated for about a tile.
func lengthened(sprite *picture.Sprite, reach prop.Reach) *picture.Image {
	at := func(height float64) int {
		return int(float64(sprite.Anchor.Y)-height*float64(sprite.PerTile)) * sprite.W
	}
	band := slices.Repeat(sprite.Pix[at(reach.To):at(reach.From)], int(1/(reach.To-reach.From)))
	pix := slices.Concat(sprite.Pix[:at(reach.To)], band, sprite.Pix[at(reach.To):])
	return &picture.Image{W: sprite.W, H: len(pix) / sprite.W, Pix: pix}
}
