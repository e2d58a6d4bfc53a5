package surface

import "gloomcast/internal/content"

// An elevation is how a wall material is built when it is more than one tile high.
type elevation struct {
	middle func(*canvas)
	dressing
	bays []bay // repeat along the wall, one to a cell
}

// A dressing is how a family of walls is finished at its edges.
type dressing struct{ top, crest, trim, roof func(*canvas) }

// A bay is what one cell's upper storeys show. It is drawn over the middle, to suit the canvas's height, and keeps clear
// of the top and bottom. The zero bay is bare.
type bay struct {
	draw  func(*canvas)
	light tint
}

// The light of bays.
const (
	candlelight = 0xffb860
	moonlight   = 0x90b0ff
	glasslight  = 0xb090ff
	firelight   = 0xff7828
	tubelight   = 0xb8f0e8
	screenlight = 0x50ff90
	fungusLight = 0x50e0c0
)

var (
	stonework  = dressing{corbelTable, battlements, stoneNosing, coping}
	marblework = dressing{entablature, acroteria, marbleNosing, marbleCoping}
	woodwork   = dressing{bracketedBeam, palisade, oakNosing, planks}
	ironwork   = dressing{latticeGirder, spikedParapet, warningEdge, ribbedRoof}
	castwork   = dressing{ringBeam, blastParapet, warningEdge, slabFloor}
	labwork    = dressing{cableTray, aerials, litEdge, deckRoof}
	rockwork   = dressing{rockBrow, pinnacles, rockLip, (*canvas).crag}
	spillway   = dressing{outfall, pinnacles, weir, (*canvas).crag}
)

var laboratoryBays = []bay{
	{observationWindow, tubelight}, {}, {draw: airHandler}, {}, {observationWindow, tubelight}, {}, {}, {},
	{watcher, tubelight}, {}, {draw: airHandler}, {},
}

var elevations = [content.NumMaterials]elevation{
	content.Stone:        {ashlar, stonework, []bay{{lancetWindow, candlelight}, {}, {draw: galleryArch}, {}}},
	content.Moss:         {rubble, stonework, []bay{{draw: hangingIvy}, {}, {arrowLoop, moonlight}}},
	content.Brick:        {brickwork, stonework, []bay{{roundWindow, candlelight}, {draw: blindArch}, {draw: blindArch}}},
	content.Marble:       {marbleAshlar, marblework, []bay{{palaceWindow, moonlight}, {draw: giltPanel}}},
	content.Wood:         {halfTimber, woodwork, []bay{{casement, candlelight}, {draw: braces}, {draw: braces}}},
	content.Books:        {stacks, woodwork, []bay{{readingGallery, candlelight}, {draw: balustrade}, {draw: libraryLadder}}},
	content.Banner:       {ashlar, stonework, []bay{{draw: longBanner}}},
	content.StainedGlass: {ashlar, stonework, []bay{{greatWindow, glasslight}}},
	content.Steel:        {plating, ironwork, []bay{{gantryWindow, firelight}, {draw: gantry}, {draw: gantryLadder}}},
	content.Rust:         {sheeting, ironwork, []bay{{worksWindow, firelight}, {}, {draw: crossBracing}}},
	content.Firebrick:    {lining, ironwork, []bay{{fireSlits, firelight}, {}, {draw: crossBracing}, {}}},
	content.Furnace:      {flue, ironwork, []bay{{sightGlass, firelight}}},
	content.Pipes:        {risers, ironwork, []bay{{draw: pipeRun}, {lampOnPipes, candlelight}, {draw: pipeRun}}},
	content.Vent:         {ductwork, ironwork, []bay{{draw: tallLouvres}, {}}},
	content.Concrete:     {shuttering, castwork, []bay{{slotWindows, tubelight}, {}, {draw: downpipe}, {}}},
	content.Hazard:       {plating, ironwork, []bay{{floodlitGantry, candlelight}, {draw: gantry}, {draw: gantry}}},
	content.Panel:        {cladding, labwork, laboratoryBays},
	content.Tile:         {tiling, labwork, []bay{{glassBlocks, tubelight}, {}, {}}},
	content.Monitors:     {cladding, labwork, []bay{{wallScreens, screenlight}, {}}},
	content.Vats:         {feedLines, labwork, []bay{{headerTank, screenlight}}},
	content.Servers:      {cabling, labwork, []bay{{draw: upperRacks}}},
	content.Rock:         {(*canvas).crag, rockwork, []bay{{}, {crystalSeam, 0x50e0c0}, {}, {}, {}}},
	content.Waterfall:    {fallingWater, spillway, []bay{{}}},

	content.Cliff:       {strata, cliffwork, cliffBays},
	content.Cavern:      {flowing, cavework, []bay{{draw: draperies}, {}, {draw: outcrop(30)}, {fungusShelves, fungusLight}, {}}},
	content.CrystalSeam: {seam, shalework, []bay{{druses, glasslight}, {}, {}}},
	content.Shoring:     {shoring, minework, []bay{{adit, candlelight}, {}, {draw: mineLadder}, {}}},
	content.Hermitage:   {hewn, hewnwork, []bay{{hermitCells, candlelight}, {draw: colossus}, {}}},
	content.Ice:         {glacier, icework, []bay{{draw: icefall}, {draw: outcrop(10)}, {}, {draw: outcrop(50)}, {}}},
	content.Timbered:    {framing, gablework, houseBays},
	content.Stucco:      {render, atticwork, []bay{{balconies, candlelight}, {draw: lodgings}, {draw: washing}, {draw: lodgings}}},
	content.Arcade:      {dressedStone, civicwork, []bay{{loggia, candlelight}, {draw: pilasters}}},
	content.Clock:       {dressedStone, civicwork, []bay{{towerClock, candlelight}}},
	content.Belfry:      {dressedStone, civicwork, []bay{{draw: bellChamber}}},
	content.Shop:        {framing, gablework, houseBays},
	content.Copper:      {copperSheets, copperwork, []bay{{oculi, candlelight}, {}, {draw: organPipes}, {}}},
	content.Clockwork:   {movement, copperwork, []bay{{draw: goingTrain}}},
}

// UpperTiles returns the height of the upper that best fills a wall of some height, both in tiles, or 0 if none fits.
func UpperTiles(wall float64) int {
	room := int(wall - 1 - float64(topRows)/Size)
	if room == 4 {
		return 2 // twice
	}
	return min(max(room, 0), 3)
}

// Bay returns the variant of the upper at a place along a wall, such as a cell's x + y, or false if the wall is bare there.
func Bay(wall content.Material, along int) (variant int, ok bool) {
	bays := elevations[wall].bays
	variant = along % len(bays)
	return variant, bays[variant].draw != nil
}

// UpperLight returns the colour, as 0xRRGGBB, of the light that an upper gives, or 0 if it gives none.
func UpperLight(wall content.Material, variant int) uint32 {
	return uint32(elevations[wall].bays[variant].light)
}

// Under returns the material of the foot below a wall's upper. A banner, a window or a clock is not shown twice.
func Under(wall content.Material) content.Material {
	switch wall {
	case content.Banner, content.StainedGlass:
		return content.Stone
	case content.Clock, content.Belfry:
		return content.Arcade
	}
	return wall
}
