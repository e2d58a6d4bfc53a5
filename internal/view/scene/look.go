package scene

import (
	"math/bits"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
)

// A look names one texture.
type look struct {
	material content.Material
	part     surface.Part
	fitting  fitting
	variant  uint8 // of a bare surface; the state of a switch or an exit
	lock     content.Key
	banks    surface.Banks // of a pool
	tiles    uint8         // of an upper
	theme    content.Theme // of a lift
	frame    uint8
}

// A fitting is what a surface has on it.
type fitting uint8

const (
	bare fitting = iota
	leaf
	remoteLeaf
	jamb
	lever
	exitLever
	exitPad
	tell  // of a push-wall
	shore // of a pool
	liftFloor
	liftSide
)

func (l look) piece() surface.Piece {
	p := surface.Piece{Material: l.material, Part: l.part, Tiles: int(l.tiles), Frame: int(l.frame)}
	if l.fitting == bare {
		p.Variant = int(l.variant)
	}
	return p
}

// frames returns the length of the look's loop: 1 if it is still.
func (l look) frames() int {
	if l.fitting != bare && l.fitting != shore {
		return 1
	}
	return l.piece().Frames()
}

func (l look) paint() *picture.Image {
	switch l.fitting {
	case leaf, remoteLeaf:
		return surface.Door(l.material, l.lock, l.fitting == remoteLeaf)
	case jamb:
		return surface.Jamb(l.material)
	case lever:
		return l.piece().Switch(l.variant != 0)
	case exitLever:
		return l.piece().Exit(surface.ExitState(l.variant))
	case exitPad:
		return surface.ExitPad(l.material, surface.ExitState(l.variant))
	case tell:
		return l.piece().Secret()
	case shore:
		return l.piece().Shore(l.banks)
	case liftFloor:
		return surface.LiftFloor(l.theme)
	case liftSide:
		if l.part == surface.Trim {
			return surface.LiftTrim(l.theme)
		}
		return surface.LiftSide(l.theme)
	default:
		return l.piece().Paint()
	}
}

// scatter returns a number that depends on a cell, and looks random from one to the next.
func scatter(p level.Point) uint32 {
	h := uint32(p.X)*0x9e3779b1 ^ uint32(p.Y)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	return h ^ h>>13
}

// bareLook returns the variant of a material that a cell wears. Each is half as common as the one before.
func bareLook(m content.Material, p level.Point) look {
	variant := bits.TrailingZeros32(scatter(p))
	if variant >= surface.Variants(m) {
		variant = 0
	}
	return look{material: m, variant: uint8(variant)}
}

// faceLook returns what the filled part of a cell wears, in a state that only switches and exits have.
func faceLook(c level.Cell, p level.Point, state uint8) look {
	switch c.Shape {
	case level.Wall, level.Screen:
		return bareLook(c.Material, p)
	case level.Switch:
		return look{material: c.Material, fitting: lever, variant: state}
	case level.ExitSwitch:
		return look{material: c.Material, fitting: exitLever, variant: state}
	case level.PushWall:
		return look{material: c.Material, fitting: tell}
	case level.Door:
		if c.Link != 0 {
			return look{material: c.Material, fitting: remoteLeaf}
		}
		return look{material: c.Material, fitting: leaf, lock: c.Lock}
	default:
		return look{}
	}
}

// flatsLook returns what a cell's floor and ceiling wear.
func flatsLook(l *level.Level, p level.Point, state uint8) [2]look {
	c := l.At(p)
	both := [2]look{bareLook(c.Floor, p), bareLook(c.Ceiling, p)}
	switch {
	case c.Shape == level.ExitPad:
		both[0] = look{material: c.Floor, fitting: exitPad, variant: state}
	case c.Lift():
		both[0] = look{fitting: liftFloor, theme: l.Theme}
	case liquid(c.Floor):
		if banks := banksOf(l, p); banks != (surface.Banks{}) {
			both[0] = look{material: c.Floor, fitting: shore, banks: banks}
		}
	}
	return both
}

// In one storey, the renderer's light is the same from floor to ceiling, so how it falls off is painted into the textures.
// These give the darkness, from 0 to 1, of a row that lies v of the way down one.

func wallShade(v float64) float64 {
	top := clamp(1 - v/0.3)
	return 0.4*top*top + footShade(v)
}

func footShade(v float64) float64 {
	foot := clamp(1 - (1-v)/0.12)
	return 0.25 * foot * foot
}

func ceilingShade(float64) float64 { return 0.3 }

// shade darkens the texels of a texture that take light.
func shade(img *picture.Image, darkness func(v float64) float64) {
	for y := range img.H {
		amount, row := uint32(256*darkness(float64(y)/float64(img.H))), img.Row(y)
		for x := 0; amount > 0 && x < len(row); x++ {
			if row[x].Alpha() == picture.Solid {
				row[x] = row[x].Mix(0, amount)
			}
		}
	}
}
