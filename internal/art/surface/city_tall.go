package surface

// The bays and dressings of the city's walls. A house has a storey to each tile.

var (
	gablework  = dressing{eaves, gable, oakNosing, pantiles}
	atticwork  = dressing{dentils, mansard, freestoneNosing, slates}
	civicwork  = dressing{dentils, urns, freestoneNosing, coping}
	copperwork = dressing{brassCornice, finials, brassEdge, copperSheets}
)

var houseBays = []bay{{litStoreys, candlelight}, {draw: bracedStoreys}, {sleepingStoreys, candlelight}, {draw: bracedStoreys}}

func litStoreys(c *canvas) {
	for y := float32(0); y < c.bottom(); y += Size {
		c.shuttered(y+22, blackOak, candlelit)
		c.geraniums(y + 80)
	}
}

// sleepingStoreys are dark, but for the garret.
func sleepingStoreys(c *canvas) {
	c.shuttered(22, blackOak, candlelit)
	for y := float32(Size); y < c.bottom(); y += Size {
		c.shuttered(y+22, blackOak, nil)
	}
}

func bracedStoreys(c *canvas) {
	for y := float32(0); y < c.bottom(); y += Size {
		c.saltire(y+4, y+108)
	}
}

func balconies(c *canvas) {
	for y := float32(0); y < c.bottom(); y += Size {
		opening := arch(64, y+18, 20, y+102, 0)
		c.slab(opening.grow(7), freestone, 4, 1.5)
		c.sash(opening, candlelit)
		for x := float32(28); x < 102; x += 8 {
			c.bulge(stroke(1.1, x, y+76, x, y+102), iron, 8, 1)
		}
		c.bulge(box(25, y+74, 78, 3), iron, 9, 1.5)
		c.slab(box(22, y+102, 84, 7), freestone, 11, 2)
	}
}

func lodgings(c *canvas) {
	for y := float32(0); y < c.bottom(); y += Size {
		c.slab(polygon(36, y+24, 64, y+10, 92, y+24), freestone, 6, 2)
		c.shuttered(y+30, freestone, [...]ramp{nil, candlelit, nil}[int(y)/Size])
	}
}

// washing hangs out on a line.
func washing(c *canvas) {
	y := c.bottom() - 96
	c.bulge(stroke(0.8, 6, y, 40, y+8, 88, y+8, 122, y), hemp, 7, 0.8)
	for i, color := range []tint{0xe8e4d8, 0x5878a8, 0xd8c890} {
		x := 22 + float32(i)*30
		cloth := box(x, y+6, 25, c.dice.between(28, 52)).ragged(runny, 0.8)
		c.slab(cloth, limewash.dyed(color), 8, 1)
		c.each(cloth, func(t *texel, x, _ int, _ float32) { t.height += wave(float32(x)/9) * 0.8 })
	}
}

func loggia(c *canvas) {
	sill := c.bottom() - 20
	opening := arch(64, 18, 36, sill, 0)
	c.surround(opening, freestone)
	c.hollow(opening, freestone.dyed(0x483c34), -8, 3)
	c.bulge(box(63, 20, 2, (sill-20)*0.3), iron, -3, 1)
	c.lantern(30+(sill-20)*0.22, -1)
	c.balusters(freestone, 28, 100, sill+1, 1)
}

func pilasters(c *canvas) {
	for _, shaft := range box(30, 18, 18, c.bottom()-38).pair() {
		c.slab(shaft, freestone, 6, 1.5)
		c.carve(shaft.grow(-6), 1.5)
		for _, y := range []float32{10, c.bottom() - 22} {
			c.slab(box(shaft.left-4, y, 26, 9), freestone, 8, 2)
		}
	}
}

func towerClock(c *canvas) {
	c.clockFace(62, 44)
	if c.bottom() > Size {
		for _, slit := range arch(48, 140, 8, c.bottom()-24, 6).pair() {
			c.slab(slit.grow(5), freestone, 5, 1.5)
			c.louvres(slit, roofSlate, 9, 2)
		}
	}
}

func bellChamber(c *canvas) { c.bellArch(18, lesser(c.bottom()-22, 170)) }

func oculi(c *canvas) {
	for y := float32(62); y < c.bottom(); y += Size {
		c.oculus(y, 30)
	}
}

// organPipes rise to the middle of the bay.
func organPipes(c *canvas) {
	foot := c.bottom() - 22
	for i := range upTo(7) {
		x, top := 22+i*12, 12+abs(i-3)*foot/9
		c.bulge(box(x, top, 11, foot-top), brass, 4, 5.5)
		c.hollow(arch(x+5.5, foot-26, 3, foot-18, 0), darkness, 7, 0)
	}
	c.slab(box(18, foot-4, 92, 8), copper, 10, 2)
}

func goingTrain(c *canvas) {
	for y := float32(0); y < c.bottom(); y += Size {
		way := 1 - float32(int(y)/Size%2)*2
		c.gear(copper, 64+way*26, y+92, 22, 4, -way)
		c.gear(brass, 64-way*10, y+54, 40, 7, way)
	}
}

func eaves(c *canvas) {
	c.fill(blackOak)
	for x := float32(0); x < Size; x += 32 {
		c.slab(rounded(x-4, 8, 8, 21, 3), oak, 5, 2)
	}
	for x := float32(0); x < Size; x += 16 {
		c.bulge(rounded(x, -10, 16, 23, 7), terracotta, 6, 5)
	}
	c.undercut(2)
}

// pitched is the slope of a roof, from its ridge at y down to the eaves.
func (c *canvas) pitched(of stuff, y float32) {
	c.slab(band(y, crestRows), of.dyed(of.dark), 0, 0)
	for row := float32(crestRows - 8); row > y; row -= 7 {
		for x := float32(int(row)%2) * 8; x < Size; x += 16 {
			c.slab(rounded(x, row, 16, 9, 3), of, 1+(crestRows-row)/6, 1.2)
		}
	}
}

func gable(c *canvas) {
	c.pitched(terracotta, 29)
	front := polygon(64, 0, 124, 60, 4, 60)
	c.slab(front, limewash, 6, 0)
	c.slab(front.rim(7), blackOak, 9, 1.5)
	c.slab(disc(64, 32, 10), blackOak, 8, 1.5)
	c.lamp(disc(64, 32, 6.5), candlelit, 8)
}

func mansard(c *canvas) {
	c.slab(box(4, 6, 16, 40), redBrick, 1, 1.5)
	c.slab(box(8, 0, 8, 8), terracotta, 1, 2)
	c.pitched(roofSlate, 18)
	c.slab(arch(64, 8, 17, 52, 0), freestone, 9, 2)
	c.sash(arch(64, 15, 10, 44, 0), candlelit)
}

func dentils(c *canvas) {
	c.fill(freestone.dyed(0x88785c))
	for x := float32(3); x < Size; x += 16 {
		c.slab(box(x, 8, 10, 12), freestone, 5, 1.5)
	}
	c.bulge(band(24, 6), freestone, 1, 3)
	c.slab(band(-3, 13), freestone, 8, 2.5)
	c.dribble(0, 4, Size, 26, citySoot, 0.35)
	c.undercut(2)
}

func urns(c *canvas) {
	c.slab(band(22, 30), freestone.dyed(0x484038), -2, 0)
	c.balusters(freestone, 0, Size, 52, 0)
	c.slab(box(-10, 18, 20, 34), freestone, 6, 2)
	c.slab(polygon(0, 0, 7, 19, -7, 19), freestone, 5, 4)
}

func freestoneNosing(c *canvas) {
	c.fill(freestone.dyed(0x685c4c))
	c.bulge(band(-1, 11), freestone.dyed(0xe4d4b0), 2, 3)
	c.undercut(1)
}

func brassCornice(c *canvas) {
	c.fill(verdigris.dyed(0x386058))
	for x := float32(0); x < Size; x += 16 {
		c.bulge(disc(x, 11, 8), verdigris, 1, 3)
	}
	c.slab(band(-2, 12), brass, 6, 2)
	c.bulge(band(25, 5), brass, 1, 2.5)
	c.undercut(2)
}

func finials(c *canvas) {
	c.bulge(oval(64, 54, 50, 36), verdigris, 0, 16)
	for _, rx := range []float32{14, 34} {
		c.carve(oval(64, 54, rx, 36).rim(2), -1.2)
	}
	c.slab(polygon(64, 0, 68, 22, 60, 22), brass, 8, 3)
	c.slab(band(41, 12), brass, 17, 1.5)
}

func roseDeck(c *canvas) {
	parquet(c)
	c.slab(box(0, 0, Size, Size).rim(9), brass, 3, 2)
	c.slab(disc(64, 64, 38), verdigris.dyed(0x386058), 2.5, 2)
	c.slab(chevrons(25), brass, 4, 2)
}

func rackAndPinion(c *canvas) {
	movement(c)
	c.gear(brass, 64, 64, 42, 6, 1)
	c.slab(disc(64, 64, 24), verdigris.dyed(0x386058), 10, 2)
	c.slab(chevrons(16), brass, 12, 1.5)
}
