package surface

// A top ends in a dark line, because the middle is cut wherever it happens to meet it. A trim is pale above and dark
// below, so that it shows against any floor.

// undercut darkens the lowest rows, as the shadow of what projects above them.
func (c *canvas) undercut(rows float32) {
	c.stain(band(c.bottom()-rows, rows+1), 0x101014, func(_, _ int, _ float32) float32 { return 0.62 })
}

func corbelTable(c *canvas) {
	c.fill(basalt.dyed(0x5c5e64))
	c.course(limestone, -20, 8, 17, 5, 32, 32, 32, 32)
	for x := float32(12); x < Size; x += 32 {
		c.hollow(arch(x+16, 14, 11, 40, 2), basalt.dyed(0x54565c), -1, 1)
		c.slab(rounded(x-6, 21, 12, 9, 3), limestone, 7, 2)
	}
	c.course(limestone, -34, -2, 11, 8, 42, 44, 42)
	c.dribble(0, 8, Size, 20, keepGrime, 0.3)
	c.undercut(1)
}

func battlements(c *canvas) {
	c.slab(band(34, 20), mortar, 0, 0)
	c.course(granite, -14, 35, 14, 3, 42, 44, 42)
	for _, x := range []float32{12, 76} {
		c.slab(box(x, 3, 40, 32), mortar, 0, 0)
		c.course(granite, x, 7, 14, 3, 25, 15.6)
		c.course(granite, x, 21, 14, 3, 15, 25.6)
		c.slab(box(x, 1, 40, 7), limestone, 6, 2)
		c.slab(box(x+40, 31, 24, 5), limestone, 6, 1.5)
	}
}

func stoneNosing(c *canvas) {
	c.fill(basalt.dyed(0x686460))
	c.course(limestone.dyed(0xd4ceba), -20, -1, 11.5, 6, 44, 40, 44)
	c.undercut(1)
}

func coping(c *canvas) {
	c.fill(mortar.dyed(0x68645c))
	for i := range 4 {
		stone := rounded(float32(i%2)*64, float32(i/2)*64, 64, 64, 4).ragged(lumpy, 0.6)
		c.form(stone, limestone, profile{level: 2, edge: 3.5, drop: 2, round: true})
	}
	c.pit(whole(), 24)
	c.overgrow(whole(), evenly(0.12))
}

func entablature(c *canvas) {
	c.fill(darkMarble)
	for x := float32(0); x < Size; x += 32 {
		c.bulge(disc(x, 20, 5).rim(2), gold, 0, 1)
		c.slab(diamond(x+16, 20, 7, 3.5), gold, 2, 2)
	}
	for x := float32(2); x < Size; x += 8 {
		c.slab(box(x, 5, 5, 7), paleMarble, 4, 1)
	}
	c.slab(band(-2, 9), paleMarble, 6, 2)
	c.bulge(band(27, 4), gold, 1, 2)
	c.undercut(1)
}

func acroteria(c *canvas) {
	c.slab(band(32, 20), paleMarble, 2, 2)
	c.bulge(band(39, 3), gold, 2, 1.5)
	c.slab(box(-11, 22, 22, 30), paleMarble, 5, 2)
	c.slab(polygon(0, 1, 8, 23, -8, 23), gold, 6, 4)
	c.slab(arch(64, 18, 14, 34, 0), paleMarble, 3, 2)
	c.bulge(disc(64, 28, 4), gold, 3, 3)
}

func marbleNosing(c *canvas) {
	c.fill(darkMarble)
	c.bulge(band(-1, 8), paleMarble, 1, 3)
	c.bulge(band(14, 2), gold, 0, 1)
}

func marbleCoping(c *canvas) {
	c.fill(darkMarble)
	c.slab(box(3, 3, 122, 122), paleMarble.dyed(0xc0bcb4), 1, 2)
	c.slab(diamond(64, 64, 30, 30), darkMarble, 1, 0)
}

func bracketedBeam(c *canvas) {
	c.fill(walnut)
	c.slab(band(8, 23), oakRail, 2, 1.5)
	for x := float32(0); x < Size; x += 32 {
		c.hollow(diamond(x+16, 20, 8, 6), walnut, 0, 2)
		c.slab(rounded(x-5, 4, 10, 25, 4), oak, 7, 2.5)
	}
	c.bulge(band(-1, 10), oakRail, 5, 4)
	c.undercut(2)
}

func palisade(c *canvas) {
	for x := float32(0); x < Size; x += 16 {
		tip := 1 + chance(int(x), 4)*9
		c.bulge(polygon(x+8, tip, x+16, tip+16, x+16, 60, x, 60, x, tip+16), oak, 0, 5)
	}
	c.slab(band(34, 6), iron, 6, 1)
	c.rivets(8, 37, 120, 37, 8, iron)
}

func oakNosing(c *canvas) {
	c.fill(oakRail.dyed(0x54341c))
	c.bulge(band(-1, 10), oakRail.dyed(0xd09c60), 2, 3)
	c.undercut(1)
}

func latticeGirder(c *canvas) {
	c.fill(darkness)
	for x := float32(0); x < Size; x += 32 {
		c.slab(stroke(2.4, x, 6, x+16, 26, x+32, 6), redLead.dyed(0x94583c), 3, 1)
	}
	for _, y := range []float32{-1, 24} {
		c.slab(band(y, 8), darkSteel, 5, 1.5)
		c.rivets(0, y+4, 112, y+4, 8, steel)
	}
	c.corrode(band(-8, 48), evenly(0.3))
	c.undercut(1)
}

func spikedParapet(c *canvas) {
	for x := float32(8); x < Size; x += 16 {
		c.slab(polygon(x, 10, x+4, 30, x-4, 30), steel, 1, 2)
	}
	c.slab(band(28, 24), darkSteel, 2, 1.5)
	c.stripes(band(31, 8), 1)
	c.rivets(16, 44, 112, 44, 7, steel)
	c.slab(chamfered(-7, 6, 14, 50, 4), darkSteel, 5, 1.5)
	c.indicator(0, 15, 2.5, redLed)
}

func warningEdge(c *canvas) {
	c.fill(darkSteel)
	c.slab(band(0, 12), steel, 4, 1)
	c.stripes(band(1, 10), 1)
	c.undercut(1)
}

func ribbedRoof(c *canvas) {
	c.fill(darkSteel.dyed(0x70747a))
	for x := float32(12); x < Size; x += 32 {
		c.slab(post(x, 9), darkSteel, 2, 3)
	}
	c.corrode(whole(), evenly(0.4))
}

func ringBeam(c *canvas) {
	c.fill(concrete.dyed(0x5c5a58))
	for x := float32(0); x < Size; x += 32 {
		c.slab(box(x-7, 10, 14, 20).ragged(lumpy, 0.3), concrete, 5, 2)
	}
	c.slab(band(-3, 21).ragged(lumpy, 0.3), concrete, 7, 2)
	c.dribble(0, 0, Size, 26, 0x34322c, 0.4)
	c.undercut(2)
}

func blastParapet(c *canvas) {
	c.slab(band(32, 20), concrete, 1, 2)
	c.slab(polygon(22, 12, 106, 12, 116, 52, 12, 52).ragged(lumpy, 0.3), concrete, 4, 2.5)
	c.dribble(44, 28, 40, 20, 0x34322c, 0.5)
	c.hollow(box(44, 25, 40, 5), darkness, 1, 1)
}

func cableTray(c *canvas) {
	c.fill(darkness)
	for i, wire := range []tint{0x983830, 0x606870, 0x306890} {
		c.bulge(band(9+float32(i)*4, 4), rubber.dyed(wire), 0, 2)
	}
	for x := float32(16); x < Size; x += 32 {
		c.slab(box(x-3, 4, 6, 20), steel, 4, 1)
	}
	c.slab(band(-2, 10), slate, 6, 2)
	c.slab(band(21, 11), slate, 6, 2)
	c.lamp(band(25, 3), ramp{0x288078, 0x78e0d0}, 1.5)
	c.undercut(1)
}

func aerials(c *canvas) {
	c.bulge(box(30, 4, 3, 34), chrome, 0, 1.5)
	c.lamp(box(30, 1, 3, 4), redLed, 1.5)
	c.slab(chamfered(66, 16, 40, 30, 4), enamel.dyed(0x849c9c), 1, 2)
	c.louvres(box(72, 20, 28, 13), slate, 4, 1)
	c.slab(band(34, 20), slate, 4, 2)
	c.paint(band(40, 2), 0x48a8a0, 0.7)
}

func litEdge(c *canvas) {
	c.fill(slate)
	c.slab(band(0, 7), enamel.dyed(0xd8e4e0), 3, 1)
	for x := float32(4); x < Size; x += 32 {
		c.lamp(box(x, 10, 24, 3), ramp{0x288078, 0x78e0d0}, 1.5)
	}
	c.undercut(1)
}

func deckRoof(c *canvas) {
	c.fill(slate)
	c.plate(chamfered(4, 4, 120, 120, 10), enamel.dyed(0x849c9c), 1.5)
	c.carve(chamfered(32, 32, 64, 64, 8).rim(3), 0.8)
	c.mottle(labGrime, 0.3)
}

func rockBrow(c *canvas) {
	c.crag()
	c.paint(whole(), 0x101014, 0.25)
	c.overhang(20)
}

func pinnacles(c *canvas) {
	for _, peak := range [][3]float32{{14, 20, 40}, {96, 26, 44}, {54, 4, 34}, {76, 30, 26}, {120, 34, 30}} {
		x, top, half := peak[0], peak[1], peak[2]
		c.slab(polygon(x-4, top, x+7, top+3, x+half, 64, x-half, 64), bedrock, 9, 10)
	}
}

func rockLip(c *canvas) {
	c.fill(bedrock.dyed(0x4c4846))
	c.slab(band(-6, 19).ragged(lumpy, 1.6), bedrock.dyed(0xbcb0a0), 5, 2)
}

// outfall is the dark slot from which a waterfall pours.
func outfall(c *canvas) {
	c.fill(darkness)
	c.overhang(24)
}

// weir is where water curls over an edge.
func weir(c *canvas) {
	c.fill(bedrock)
	c.cascade(whole())
	c.each(whole(), func(t *texel, x, y int, _ float32) { t.foam(rise(float32(y)+c.rising(lumpy, x, y, 8)*4, 13, 2)) })
	c.undercut(4)
}
