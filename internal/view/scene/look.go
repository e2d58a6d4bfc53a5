package scene

import (
	"math/bits"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// A look names one texture.
type look struct {
	material content.Material
	part     surface.Part
	fitting  fitting
	variant  uint8 // of a bare surface; the state of a switch, an exit or a teleporter
	lock     content.Key
	banks    surface.Banks // of a pool
	tiles    uint8         // of an upper
	theme    content.Theme // of a lift
	text     string        // of a sign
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
	target
	sign
	teleporter
	exitLever
	exitPad
	tell  // of a push-wall
	crack // of a wall that breaks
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

func (l look) paint(at *pace.Pace) *picture.Image {
	piece := l.piece()
	piece.Pace = at
	switch l.fitting {
	case leaf, remoteLeaf:
		return surface.Door(l.material, l.lock, l.fitting == remoteLeaf)
	case jamb:
		return surface.Jamb(l.material)
	case lever:
		return piece.Switch(l.variant != 0)
	case target:
		return piece.Target(l.variant != 0)
	case sign:
		return paintSign(piece, l.text)
	case teleporter:
		return surface.Teleporter(l.material, l.variant != 0)
	case exitLever:
		return piece.Exit(surface.ExitState(l.variant))
	case exitPad:
		return surface.ExitPad(l.material, surface.ExitState(l.variant))
	case tell:
		return piece.Secret()
	case crack:
		return piece.Cracked()
	case shore:
		return piece.Shore(l.banks)
	case liftFloor:
		return surface.LiftFloor(l.theme)
	case liftSide:
		if l.part == surface.Trim {
			return surface.LiftTrim(l.theme)
		}
		return surface.LiftSide(l.theme)
	default:
		return piece.Paint()
	}
}

// paintShaded paints a flat, or a part of a wall, with the shade that it has in its place.
func (l look) paintShaded(flat bool, at *pace.Pace) *picture.Image {
	img := l.paint(at)
	switch {
	case flat && l.material.Use() == content.ForCeiling:
		shade(img, ceilingShade)
	case flat:
	case l.part == surface.Storey:
		shade(img, wallShade)
	case l.part == surface.Foot:
		shade(img, footShade)
	}
	at.Spend(2 * len(img.Pix)) // on that, and on the smaller sizes that are made next
	return img
}

// family names the looks that can stand in for one another.
func (l look) family() look {
	family := look{material: l.material}
	if l.fitting == jamb || l.fitting == liftFloor || l.fitting == liftSide {
		family.fitting = l.fitting
	}
	if l.part == surface.Roof {
		family.part = l.part
	}
	return family
}

// fillsTile reports whether a look is a whole square, which no surface can do without.
func (l look) fillsTile() bool { return l.part <= surface.Middle || l.part == surface.Roof }

// oddness says how much a look would be noticed if it were everywhere. Of a wall's parts that is least for the
// middle, since the plinth of the others would stripe a tall face.
func (l look) oddness() int {
	return int(l.fitting)<<8 + (int(l.variant)+int(l.lock))<<2 - int(l.part)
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

// faceLook returns what the filled part of a cell wears, in one of its [states].
func faceLook(l *level.Level, p level.Point, state uint8) look {
	switch c := l.At(p); c.Shape {
	case level.Wall, level.Screen:
		return wallLook(l, p)
	case level.Switch:
		if c.Shot {
			return look{material: c.Material, fitting: target, variant: state}
		}
		return look{material: c.Material, fitting: lever, variant: state}
	case level.ExitSwitch:
		return look{material: c.Material, fitting: exitLever, variant: state}
	case level.PushWall:
		return look{material: c.Material, fitting: tell}
	case level.Door:
		if c.Cracked() {
			return look{material: faceMaterial(l, p), fitting: crack}
		}
		if c.Hidden {
			return look{material: faceMaterial(l, p)}
		}
		if c.Link != 0 && c.Shuts == 0 || state != 0 {
			return look{material: c.Material, fitting: remoteLeaf}
		}
		return look{material: c.Material, fitting: leaf, lock: c.Lock}
	default:
		return look{}
	}
}

// wallLook returns what a plain wall wears: its sign, the variant that it asks for, or any.
func wallLook(l *level.Level, p level.Point) look {
	switch c, text := l.At(p), l.SignAt(p); {
	case text != "":
		return look{material: c.Material, fitting: sign, text: text}
	case c.Variant != 0:
		return look{material: c.Material, variant: (c.Variant - 1) % uint8(surface.Variants(c.Material))}
	default:
		return bareLook(c.Material, p)
	}
}

// faceMaterial returns what the filled part of a cell looks to be made of.
func faceMaterial(l *level.Level, p level.Point) content.Material {
	if l.At(p).Hidden {
		return l.WallAround(p)
	}
	return l.At(p).Material
}

// flatsLook returns what a cell's floor and ceiling wear.
func flatsLook(l *level.Level, p level.Point, state uint8) [2]look {
	c := l.At(p)
	both := [2]look{bareLook(c.Floor, p), bareLook(c.Ceiling, p)}
	switch {
	case c.Shape == level.ExitPad:
		both[0] = look{material: c.Floor, fitting: exitPad, variant: state}
	case c.Teleports:
		both[0] = look{material: c.Floor, fitting: teleporter, variant: state}
	case c.MovesOnce():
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
