package surface

// The bays and dressings of the crags' walls.

var (
	cliffwork = dressing{cliffBrow, cliffTops, cliffLip, scree}
	cavework  = dressing{stalactites, cliffTops, rockLip, caveFloor}
	shalework = dressing{stalactites, cliffTops, rockLip, darkShale}
	minework  = dressing{capBeam, palisade, oakNosing, boardwalk}
	hewnwork  = dressing{paintedFrieze, steppedGables, cliffLip, coping}
	icework   = dressing{icicles, seracs, snowLip, snowfield}
)

var cliffBays = []bay{{draw: outcrop(10)}, {draw: scrubLedge}, {draw: outcrop(50)}, {}, {draw: outcrop(90)}, {draw: caveMouth}, {}}

// ledge juts from a cliff, with its top at y.
func (c *canvas) ledge(y float32) {
	c.slab(polygon(20, y, 106, y-2, 94, y+11, 60, y+17, 32, y+10).ragged(lumpy, 1), bedrock.dyed(0xc0ac94), 15, 4)
}

func scrubLedge(c *canvas) {
	y := c.bottom() * 0.58
	c.scrub(52, y, 30)
	c.scrub(82, y, 19)
	c.ledge(y)
}

func caveMouth(c *canvas) {
	y := c.bottom()*0.3 + 52
	c.hollow(arch(64, y-66, 34, y+6, 14).ragged(cloudy, 5), bedrock.dyed(0x54443c), -4, 7)
	c.hollow(arch(66, y-52, 24, y+6, 10).ragged(cloudy, 4), darkness, -10, 4)
	c.ledge(y)
}

// outcrop returns a bay of great facets that jut from a face. They are larger than a tile, and so hide its repeats.
func outcrop(seed dice) func(*canvas) {
	return func(c *canvas) {
		d := seed
		for top := float32(8); top < c.bottom()-70; top += d.between(60, 100) {
			bottom := lesser(top+d.between(100, 190), c.bottom()-20)
			left, right, ridge := d.between(4, 30), d.between(90, 116), d.between(44, 80)
			shoulder, chin := top+d.between(14, 36), bottom-d.between(12, 28)
			block := polygon(left+8, shoulder, ridge-8, top, right-10, shoulder-8, right, chin, ridge+8, bottom, left, chin-10)
			c.each(block.ragged(lumpy, 1), func(t *texel, x, y int, depth float32) {
				past := float32(x) - ridge - (float32(y)-(top+bottom)/2)/8 + c.noise[flaky].at(x, y)*5
				t.height += lesser(depth*1.3, 13-abs(past)*0.22)
				t.color = t.color.scale(1 + rise(depth, 0, 3)*(0.12-0.28*rise(past, -1, 1)))
			})
		}
	}
}

// draperies hang from a swelling in the rock, down to where a stalagmite has met the longest.
func draperies(c *canvas) {
	foot := c.bottom() - 26
	for i, share := range []float32{0.3, 0.42, 0.5, 0.62, 0.9} {
		c.dripstone(flowstone, 64+[...]float32{-30, 31, 18, -16, 1}[i], 30, (foot-30)*share, 7+share*5, 5)
	}
	c.dripstone(flowstone, 65, foot, -foot*0.45, 14, 6)
	c.bulge(oval(64, 30, 44, 16).ragged(cloudy, 3), flowstone, 6, 10)
	c.bulge(oval(65, foot-2, 26, 11).ragged(cloudy, 2), flowstone, 7, 9)
}

func fungusShelves(c *canvas) {
	for y := float32(44); y < c.bottom()-36; y += 44 {
		c.brackets(64+wave(y/130)*24, y)
	}
}

func druses(c *canvas) {
	for y := float32(92); y < c.bottom(); y += 110 {
		c.druse(64+wave(y/330)*10, lesser(y, c.bottom()-24), 62)
	}
}

func mineLadder(c *canvas) {
	for y := float32(20); y < c.bottom()-18; y += 15 {
		c.bulge(stroke(2, 46, y, 82, y+c.dice.between(-2, 2)), pineRail, 13, 2)
	}
	for _, rail := range box(46, 8, 5, c.bottom()-24).pair() {
		c.bulge(rail, pine.dyed(0xc8a468), 13, 2.5)
	}
}

// adit is the mouth of a higher level of the mine, with a lamp in it.
func adit(c *canvas) {
	sill := c.bottom() - 24
	top := greater(sill-110, 18)
	c.hollow(box(28, top, 72, sill-top), darkness, -6, 2)
	c.lantern(top+36, 0)
	for _, prop := range stroke(5, 32, top+4, 27, sill-4).pair() {
		c.bulge(prop, pine, 10, 5)
	}
	c.bulge(box(20, top-6, 88, 12), pineRail, 12, 4)
	c.slab(box(18, sill-2, 92, 8), pineRail, 15, 2)
}

func hermitCells(c *canvas) {
	for y := float32(24); y < c.bottom()-80; y += 120 {
		for _, cell := range arch(45, y, 11, y+62, 8).pair() {
			c.niche(cell)
			c.radiate(cell.grow(-2), func(_, py int, depth float32) rgb {
				return candlelit.at((float32(py) - y) / 80).scale(0.4 + 0.6*rise(depth, 0, 5))
			})
		}
		c.slab(box(24, y+66, 80, 7), sandstone, 9, 2)
	}
}

func colossus(c *canvas) { c.hermit(16, c.bottom()-18, lesser(c.bottom()/5, 40)) }

func icefall(c *canvas) {
	for y := float32(26); y < c.bottom()-90; y += 116 {
		for i := range upTo(7) {
			c.dripstone(blueIce.dyed(0xe0f4fc), 30+i*11, y, c.dice.between(30, 80)*(1-abs(i-3)/7), 5, 6)
		}
		c.bulge(oval(64, y+4, 46, 20).ragged(cloudy, 4).within(band(y-20, 28)), snow, 8, 5)
	}
}

func cliffBrow(c *canvas) {
	strata(c)
	c.slab(band(-12, 40).ragged(cloudy, 6), bedrock.dyed(0xc4b098), 14, 4)
	c.undercut(1)
}

// brink is the broken top of a face, under a cap of snow. It rolls gently: teeth that repeated would pass for battlements.
func (c *canvas) brink(of stuff) {
	outline := shape{0, 0, Size, crestRows, func(x, y float32) float32 {
		return y - 24 - c.noise[cloudy].at(int(x), 30)*13 - c.noise[flaky].at(int(x), 7)*3
	}}
	c.slab(outline, of, 6, 4)
	c.bulge(outline.rim(11), snow, 6, 3)
}

func cliffTops(c *canvas) { c.brink(bedrock.dyed(0xb4a088)) }
func seracs(c *canvas)    { c.brink(blueIce) }

func cliffLip(c *canvas) {
	c.fill(sandstone.dyed(0x604c3c))
	c.slab(band(-6, 19).ragged(lumpy, 1.4), sandstone.dyed(0xd8c4a0), 5, 2)
}

func snowLip(c *canvas) {
	c.fill(blueIce.dyed(0x386898))
	c.bulge(band(-8, 21).ragged(lumpy, 1.6), snow, 2, 3)
}

func stalactites(c *canvas) {
	c.fill(shale.dyed(0x302c30))
	c.fringe(flowstone.dyed(0x786860), 0, 38, 1)
	c.fringe(flowstone, -2, 31, 5)
}

func icicles(c *canvas) {
	c.fill(blueIce.dyed(0x386898))
	c.fringe(blueIce, 6, 26, 3)
	c.bulge(band(-10, 26).ragged(cloudy, 3), snow, 7, 5)
}

func capBeam(c *canvas) {
	c.fill(darkness)
	c.bulge(band(12, 19).ragged(across, 0.5), pineRail, 2, 6)
	for x := float32(0); x < Size; x += 32 { // the ends of the logs that it carries
		c.slab(disc(x, 7, 9), pine.dyed(0xc8a468), 9, 2)
		c.carve(disc(x, 7, 5).rim(1), 0.8)
	}
	c.undercut(1)
}

func paintedFrieze(c *canvas) {
	c.fill(sandstone.dyed(0x785c44))
	c.frieze(11)
	c.slab(band(-3, 13).ragged(lumpy, 0.4), sandstone, 10, 2)
	c.undercut(2)
}

func steppedGables(c *canvas) {
	for step := range upTo(4) {
		c.slab(band(36-step*11, 13).within(post(step*17-2, Size+4-step*34)), sandstone, 5-step, 1.5)
	}
	c.slab(band(40, 12), sandstone, 6, 1.5)
	c.hollow(diamond(64, 26, 7, 9), sandstone.dyed(0x9c3828), 1, 1.5)
}

func cageDeck(c *canvas) {
	boardwalk(c)
	c.slab(box(0, 0, Size, Size).rim(8), redLead, 5, 2)
	c.slab(disc(64, 64, 36), iron, 4, 2)
	c.paint(chevrons(25), 0xf0e0b0, 0.95)
}

func headframe(c *canvas) {
	c.fill(darkness)
	for _, rope := range post(34, 5).pair() {
		c.bulge(rope, hemp, 0, 2.5)
	}
	c.slab(band(56, 16), pineRail, 5, 1.5)
	c.bulge(post(-12, 24), pine, 3, 8)
	c.slab(disc(64, 64, 24), redLead, 7, 2)
	c.paint(chevrons(16), 0xf0e0b0, 0.95)
}
