package surface

import (
	"gloomcast/internal/content"
	"gloomcast/internal/pace"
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
	trimRows  = 16
)

// A Piece names one texture of a material.
type Piece struct {
	Material content.Material
	Part     Part
	Variant  int // of a storey or a foot, less than [Variants]; of an upper, from [Bay]
	Tiles    int // the height of an upper, from [UpperTiles]
	Frame    int
	Pace     *pace.Pace // at which it is painted; it has no draft
}

// Paint returns the piece's texture.
func (p Piece) Paint() *picture.Image { return p.begin().develop() }

// begin returns a canvas with the piece on it, not yet lit.
func (p Piece) begin() *canvas {
	c := newCanvas(p.rows())
	c.pace, c.frame, c.phase = p.Pace, p.Frame, float32(p.Frame)/float32(p.Frames())
	switch e := elevations[p.Material]; p.Part {
	case Storey, Foot:
		use := p.Material.Use()
		c.flat, c.foot = use == content.ForFloor || use == content.ForCeiling, p.Part == Foot
		c.variant, c.dice = p.Variant, dice(p.Variant*10007)
		c.follow(recipes[p.Material])
	case Middle:
		c.flat = true
		e.middle(c)
	case Upper:
		c.flat = true
		e.middle(c)
		c.stack(p.Tiles)
		e.bays[p.Variant].draw(c)
	case Top:
		e.top(c)
		c.stain(whole(), 0x08080c, func(_, y int, _ float32) float32 { return 0.35 * rise(float32(y), 10, -2) })
	case Crest:
		c.pierce(whole())
		e.crest(c)
	case Trim:
		e.trim(c)
	case Roof:
		c.flat = true
		e.roof(c)
	}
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
