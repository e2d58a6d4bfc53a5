package surface

// The bays and dressings of the crags' walls.

var (
	cliffwork = dressing{cliffBrow, cliffTops, cliffLip, scree}
	cavework  = dressing{stalactites, pinnacles, rockLip, caveFloor}
	shalework = dressing{stalactites, pinnacles, rockLip, darkShale}
	minework  = dressing{capBeam, palisade, oakNosing, boardwalk}
	hewnwork  = dressing{paintedFrieze, steppedGables, cliffLip, coping}
	icework   = dressing{icicles, seracs, snowLip, snowfield}
)

// ledge juts from a cliff, with its top at y.
func (c *canvas) ledge(y float32) {
	c.slab(polygon(20, y, 106, y-2, 94, y+11, 60, y+17, 32, y+10).ragged(lumpy, 1), sandstone.dyed(0xb09878), 13, 4)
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

// fissure splits a rock face for most of its height.
func fissure(c *canvas) {
	const step = 16
	x := float32(60)
	for y := float32(14); y < c.bottom()-2*step; y += step {
		next := 64 + c.dice.between(-9, 9)
		c.hollow(stroke(1+4*wave(y/c.bottom()/2), x, y, next, y+step), shale.dyed(0x302420), -5, 0)
		x = next
	}
}

// grotto is where a stalactite has nearly met its stalagmite.
func grotto(c *canvas) {
	middle := c.bottom() / 2
	c.hollow(oval(64, middle, 44, middle-10).ragged(cloudy, 4), shale.dyed(0x28242c), -6, 8)
	for i, x := range []float32{48, 80, 64} {
		long := (middle - 24) * (0.6 + 0.2*float32(i))
		c.dripstone(flowstone, x, 24, long, 8, -3)
		c.dripstone(flowstone, x, c.bottom()-24, -long*0.9, 10, -3)
	}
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
	c.lantern(64, top+36, 0)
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
			c.dripstone(blueIce, 30+i*11, y, c.dice.between(30, 80)*(1-abs(i-3)/7), 5, 6)
		}
		c.bulge(oval(64, y, 46, 11).ragged(lumpy, 1), snow, 8, 6)
	}
}

func cliffBrow(c *canvas) {
	strata(c)
	c.paint(whole(), caveGrime, 0.3)
	c.slab(band(-12, 36).ragged(cloudy, 4), sandstone.dyed(0xb09878), 12, 4)
	c.undercut(1)
}

// peaks are a crest of broken rock or ice, and what lies on them.
func (c *canvas) peaks(of stuff) {
	c.slab(band(38, 20), of, 3, 2)
	for _, peak := range [][3]float32{{20, 14, 34}, {100, 22, 36}, {62, 3, 30}, {122, 30, 22}} {
		x, top, half := peak[0], peak[1], peak[2]
		c.slab(polygon(x-half/3, top+3, x+half/4, top, x+half/2, top+16, x+half, 64, x-half, 64), of, 9, 8)
	}
	for x := range Size {
		deep := int(6 + c.noise[lumpy].at(x, 0)*4)
		for y := 0; y < c.rows() && deep > 0; y++ {
			if t := &c.row(y)[x]; t.sheer == 0 {
				t.color, deep = snow.light.rgb(), deep-1
			}
		}
	}
}

func cliffTops(c *canvas) { c.peaks(sandstone.dyed(0xa88c6c)) }
func seracs(c *canvas)    { c.peaks(blueIce) }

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
