// Package surface paints the walls, floors, ceilings, doors and skies.
//
// A recipe builds a height field and a colour from shapes, weathers it, and has it lit from the upper left. Every image
// is a pure function of its arguments, and is painted as it looks under full white light.
package surface

import (
	"gloomcast/internal/kind"
	"gloomcast/internal/picture"
)

// Size is the width and height of a texture, which covers one tile.
const Size = 128

// A recipe is how one material is made. Its features, one to a variant, keep clear of the edges so that variants join.
type recipe struct {
	base     func(*canvas)
	features []func(*canvas) // nil adds nothing: the variant differs only in the grain of its inner pieces
}

func made(base func(*canvas), features ...func(*canvas)) recipe { return recipe{base, features} }

var recipes = [kind.NumMaterials]recipe{
	kind.Stone:        made(stoneWall, crackedStone, mooringRing, skullNiche),
	kind.Moss:         made(mossWall, ivy, sewerMouth),
	kind.Brick:        made(brickWall, oldPlaster, blindArch),
	kind.Marble:       made(marbleWall, medallion, urnNiche),
	kind.Wood:         made(oakWall, nil, trophyOfArms, portrait),
	kind.Books:        made(bookcase, nil, curios),
	kind.Banner:       made(bannerWall),
	kind.StainedGlass: made(stainedGlassWall),
//MORE
}

// Variants returns how many textures a material has: at least one, except for [kind.Sky], which [Sky] paints.
func Variants(m kind.Material) int {
	if m == kind.NoMaterial || m == kind.Sky {
		return 0
	}
	return 1 + len(recipes[m].features)
}

// Paint returns one of a material's textures. Variant 0 is the plain one, and higher ones should be rarer. The variants
// of a wall join side by side, and those of a floor or ceiling on every side. Texels are [picture.Solid] or
// [picture.Glow]; a screen's may also be clear or translucent.
func Paint(m kind.Material, variant int) *picture.Image { return begin(m, variant).develop() }

// begin returns a canvas with a material on it, not yet lit.
func begin(m kind.Material, variant int) *canvas {
	c := newCanvas(m, variant)
	r := recipes[m]
	if r.base == nil { //TEMP
		r = made(stoneWall) //TEMP
	} //TEMP
	r.base(c)
	if variant > 0 && r.features[variant-1] != nil {
		r.features[variant-1](c)
	}
	return c
}
