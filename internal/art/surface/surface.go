// Package surface paints the walls, floors, ceilings, doors and skies, the fixtures on them, and the marks of a fight.
//
// A recipe builds a height field and a colour from shapes, weathers it, and has it lit from the upper left. Every image
// is a pure function of its arguments, and is painted as it looks under full white light.
package surface

import (
	"gloomcast/internal/content"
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

var recipes = [content.NumMaterials]recipe{
	content.Stone:        made(stoneWall, nil, crackedStone, shackles, skullNiche),
	content.Moss:         made(mossWall, ivy, sewerMouth),
	content.Brick:        made(brickWall, patchedBricks, cellWindow),
	content.Marble:       made(marbleWall, medallion, urnNiche),
	content.Wood:         made(oakWall, nil, trophyOfArms, portrait),
	content.Books:        made(bookcase, nil, curios),
	content.Banner:       made(bannerWall),
	content.StainedGlass: made(stainedGlassWall),
	content.Steel:        made(steelWall, louvredPanel, fuseBox, bayNumber),
	content.Rust:         made(rustWall, patchPlate, tornSheet),
	content.Firebrick:    made(firebrickWall, anchorPlate, stokeHole),
	content.Furnace:      made(furnaceWall),
	content.Pipes:        made(pipeWall, valveWheel, gauges),
	content.Vent:         made(ventWall, extractorFan),
	content.Concrete:     made(concreteWall, seepage, conduit, spalling),
	content.Hazard:       made(hazardWall, warningSign),
	content.Panel:        made(panelWall, accessHatch, readout),
	content.Tile:         made(tileWall, fallenTiles, airBrick, handprint),
	content.Monitors:     made(monitorWall, nil),
	content.Vats:         made(vatWall, occupant),
	content.Servers:      made(serverWall, nil, tapeDrive),
	content.Rock:         made(rockWall, rockBolts, crystals),
	content.Waterfall:    made(waterfallWall),

	content.Cliff:       made(cliffWall, cliffScrub, ammonite),
	content.Cavern:      made(cavernWall, caveFungus, ochreHunt),
	content.CrystalSeam: made(crystalWall, smallDruses, greatDruse),
	content.Shoring:     made(shoredWall, pickaxe, minersLamp),
	content.Hermitage:   made(hermitageWall, carvedHermit, votives),
	content.Ice:         made(iceWall, crackedIce, frozenClimber),
	content.Timbered:    made(timberedWall, parlourWindow, bills),
	content.Stucco:      made(stuccoWall, streetWindow, fallenStucco, wallLantern),
	content.Arcade:      made(arcadeWall, arcadeGate, arcadeLantern),
	content.Clock:       made(clockWall),
	content.Belfry:      made(belfryWall),
	content.Shop:        made(shopWall, nil, nil),
	content.Copper:      made(copperWall, porthole),
	content.Clockwork:   made(clockworkWall),

	content.Grate:  made(grate),
	content.Window: made(window),

	content.OakDoor:    made(oakDoor),
	content.HazardDoor: made(hazardDoor),
	content.LabDoor:    made(labDoor),
	content.MineDoor:   made(mineDoor),
	content.TownDoor:   made(townDoor),

	content.Flagstones: made(flagstones, nil, crackedFlag, floorDrain),
	content.Cobbles:    made(cobbles, weedyCobbles, puddle),
	content.Planks:     made(planks, nil, spiltWine),
	content.Carpet:     made(carpet, spiltWine),
	content.Grass:      made(grass, daisies, toadstools),
	content.Plate:      made(treadPlate, scuffs, oilStain, rustPatch, manhole),
	content.Mesh:       made(meshFloor, rustPatch),
	content.Slab:       made(slabFloor, scuffs, crackedFlag, oilStain, floorDrain),
	content.Checker:    made(checkerFloor, nil, crackedFlag, bloodSmear),
	content.Dirt:       made(dirt, looseStones, puddle),
	content.Lava:       made(lava, lavaVent),
	content.Acid:       made(acid, acidBubbles),
	content.Water:      made(water, sunkenStones, drips),
	content.Scree:      made(scree, looseStones),
	content.Snow:       made(snowfield, pawPrints),
	content.Boardwalk:  made(boardwalk, lichen),
	content.CaveFloor:  made(caveFloor, looseStones, puddle),
	content.Setts:      made(setts, fallenLeaves, puddle, floorDrain),
	content.Slates:     made(slates, lichen, skylight),
	content.Pantiles:   made(pantiles, lichen),
	content.Parquet:    made(parquet, scuffs, spiltWine),
	content.Canal:      made(canal, fallenLeaves),

	content.Beams:        made(beams, nil),
	content.Vault:        made(vault, nil),
	content.Girders:      made(girders, waterMark, roofVent),
	content.CeilingTiles: made(ceilingTiles, nil, waterMark, roofVent),
	content.LightPanels:  made(lightPanels),
	content.CaveRoof:     made(caveRoof, glowWorms),
	content.MineRoof:     made(mineRoof),
	content.Rafters:      made(rafters),
	content.Coffers:      made(coffers),
}

// Variants returns how many textures a material has: at least one, except for [content.Sky], which [Sky] paints.
func Variants(m content.Material) int {
	if m == content.NoMaterial || m == content.Sky {
		return 0
	}
	return 1 + len(recipes[m].features)
}

// Paint returns one of a material's textures. Variant 0 is the plain one, and higher ones should be rarer. The variants
// of a wall join side by side, and those of a floor or ceiling on every side. Texels are [picture.Solid] or
// [picture.Glow]; a screen's may also be clear or translucent.
func Paint(m content.Material, variant int) *picture.Image {
	return Piece{Material: m, Variant: variant}.Paint()
}

// follow draws a recipe's base, and the feature of the canvas's variant.
func (c *canvas) follow(r recipe) {
	r.base(c)
	if c.variant > 0 && r.features[c.variant-1] != nil {
		r.features[c.variant-1](c)
	}
}
