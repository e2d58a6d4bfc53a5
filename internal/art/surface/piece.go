package surface

import (
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

// A Part is a place on a wall.
type Part uint8

// The parts. Every wall material has them all, and any other material has only the first.
const (
	Storey Part = iota // the whole of a wall one tile high, or of a floor or ceiling
	Foot               // the lowest tile of a taller wall
	Middle             // repeats upwards from the foot
	Upper              // a window or the like, in place of some tiles of the middle
	Top                // the cornice
	Crest              // stands on the top, against the sky, and is clear above its outline
	Trim               // edges a step, a ledge or a lintel
	Roof               // the top of the wall, seen from above
)

// The heights of the parts that are less than a tile high.
const (
	topRows   = 32
	crestRows = 48
	trimRows  = 8
)

// A Piece names one texture of a material.
type Piece struct {
	Material content.Material
	Part     Part
	Variant  int // of a storey or a foot, less than [Variants]; of an upper, from [Bay]
	Tiles    int // the height of an upper, from [UpperTiles]
	Frame    int
}

// Paint returns the piece's texture.
func (p Piece) Paint() *picture.Image { return p.begin().develop() }

// begin returns a canvas with the piece on it, not yet lit.
func (p Piece) begin() *canvas {
	c := newCanvas(p.rows())
	c.frame, c.phase = p.Frame, float32(p.Frame)/float32(p.Frames())
	c.variant, c.dice = p.Variant, dice(p.Variant*10007)
	use := p.Material.Use()
	c.flat, c.foot = use == content.ForFloor || use == content.ForCeiling, p.Part == Foot
	c.follow(recipes[p.Material])
	return c
}

func (p Piece) rows() int {
	switch p.Part {
	case Top:
		return topRows
	case Crest:
		return crestRows
	case Trim:
		return trimRows
	}
	return Size
}
