// Package surface paints the walls, floors, ceilings, doors and skies, the fixtures on them, and the marks of a fight.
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
	kind.Stone:        made(stoneWall, nil, crackedStone, shackles, skullNiche),
	kind.Moss:         made(mossWall, ivy, sewerMouth),
	kind.Brick:        made(brickWall, patchedBricks, cellWindow),
	kind.Marble:       made(marbleWall, medallion, urnNiche),
	kind.Wood:         made(oakWall, nil, trophyOfArms, portrait),
	kind.Books:        made(bookcase, nil, curios),
	kind.Banner:       made(bannerWall),
	kind.StainedGlass: made(stainedGlassWall),
	kind.Steel:        made(steelWall, louvredPanel, fuseBox, bayNumber),
	kind.Rust:         made(rustWall, patchPlate, tornSheet),
	kind.Firebrick:    made(firebrickWall, anchorPlate, stokeHole),
	kind.Furnace:      made(furnaceWall),
	kind.Pipes:        made(pipeWall, valveWheel, gauges),
	kind.Vent:         made(ventWall, extractorFan),
	kind.Concrete:     made(concreteWall, seepage, conduit, spalling),
	kind.Hazard:       made(hazardWall, warningSign),
	kind.Panel:        made(panelWall, accessHatch, readout),
	kind.Tile:         made(tileWall, fallenTiles, airBrick, handprint),
	kind.Monitors:     made(monitorWall, nil),
	kind.Vats:         made(vatWall, occupant),
	kind.Servers:      made(serverWall, nil, tapeDrive),
	kind.Rock:         made(rockWall, rockBolts, crystals),

	kind.Grate:  made(grate),
	kind.Window: made(window),

	kind.OakDoor:    made(oakDoor),
	kind.HazardDoor: made(hazardDoor),
	kind.LabDoor:    made(labDoor),

	kind.Flagstones: made(flagstones, nil, crackedFlag, floorDrain),
	kind.Cobbles:    made(cobbles, weedyCobbles, puddle),
	kind.Planks:     made(planks, nil, spiltWine),
	kind.Carpet:     made(carpet, spiltWine),
	kind.Grass:      made(grass, daisies, toadstools),
	kind.Plate:      made(treadPlate, scuffs, oilStain, rustPatch, manhole),
	kind.Mesh:       made(meshFloor, rustPatch),
	kind.Slab:       made(slabFloor, scuffs, crackedFlag, oilStain, floorDrain),
	kind.Checker:    made(checkerFloor, nil, crackedFlag, bloodSmear),
	kind.Dirt:       made(dirt, looseStones, puddle),
	kind.Lava:       made(lava, lavaVent),
	kind.Acid:       made(acid, acidBubbles),

	kind.Beams:        made(beams, nil),
	kind.Vault:        made(vault, nil),
	kind.Girders:      made(girders, waterMark, roofVent),
	kind.CeilingTiles: made(ceilingTiles, nil, waterMark, roofVent),
	kind.LightPanels:  made(lightPanels),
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
	r.base(c)
	if variant > 0 && r.features[variant-1] != nil {
		r.features[variant-1](c)
	}
	return c
}
