package surface

const (
	soot      = 0x1c1816
	rustStain = 0x84441e
)

// steelwork is the stanchion, header and kick plate that the foundry's walls share.
func (c *canvas) steelwork() {
	c.slab(post(-8, 16), darkSteel, 5, 1.5)
	c.hollow(post(-4, 8), darkSteel, 3.5, 1)
	c.rivets(0, 20, 0, 104, 7, steel)
	c.slab(band(-2, 14), darkSteel, 6.5, 1.5)
	c.rivets(8, 6, 120, 6, 8, steel)
	c.slab(band(112, 18), darkSteel, 6.5, 2)
	c.rivets(8, 121, 120, 121, 8, steel)
}

func steelWall(c *canvas) {
	c.fill(darkness)
	for _, x := range []float32{8, 64} {
		c.slab(box(x+0.5, 12, 55, 68), steel, 2, 1.5)
		c.rivets(x+6, 19, x+6, 74, 5, steel)
		c.rivets(x+50, 19, x+50, 74, 5, steel)
		c.slab(box(x+0.5, 81, 55, 32), steel.dyed(0x94583c), 2.5, 1.5)
		for rib := range upTo(3) {
			c.bulge(stroke(2, x+10, 90+rib*7, x+46, 90+rib*7), steel.dyed(0x94583c), 2.5, 2)
		}
		c.dribble(x+3, 20, 6, 50, rustStain, 0.5)
		c.dribble(x+47, 48, 6, 34, rustStain, 0.5)
	}
	c.bulge(band(78, 5), yellow, 2, 1.5)
	c.scratch(box(20, 30, 88, 76), 14)
	c.steelwork()
	c.corrode(band(-8, 144), lowDown(0.12, 0.55))
	c.grime(soot, 0.5)
}

func louvredPanel(c *canvas) {
	c.dribble(40, 58, 48, 50, rustStain, 0.75)
	c.plate(box(34, 24, 60, 38), steel, 5)
	c.louvres(box(43, 29, 42, 28), steel, 5, 5)
}

func fuseBox(c *canvas) {
	for _, x := range []float32{54, 62} {
		c.bulge(box(x-2, 12, 4, 22), rubber, 3, 2)
	}
	c.bulge(stroke(2, 72, 66, 72, 92, 78, 100, 78, 110), rubber, 4, 2)
	c.slab(rounded(44, 30, 40, 42, 3), steel.dyed(0x64785c), 8, 2.5)
	c.carve(rounded(48, 34, 32, 34, 2).rim(1), 1)
	c.paint(polygon(64, 45, 75, 64, 53, 64), 0xe8b828, 1)
	c.paint(stroke(0.8, 65, 51, 62, 57, 66, 57, 63, 62), soot, 1)
	c.indicator(55, 40, 2, amberLed)
	c.indicator(73, 40, 2, redLed)
}

func bayNumber(c *canvas) { c.stencil("B4", 64, 30, 5.5, 0xe8dcb8) }

func (c *canvas) corrugated() {
	c.fill(steel.dyed(0x7c8c84))
	c.each(whole(), func(t *texel, x, _ int, _ float32) { t.height += clamp(wave(float32(x)/16)*2.6, -1.7, 1.7) })
}

func rustWall(c *canvas) {
	c.corrugated()
	c.carve(band(0, 62), -1.2)
	c.rivets(4, 57, 116, 57, 8, steel)
	for x := float32(0); x < Size; x += 16 {
		c.dribble(x, 58, 8, 44, rustStain, 0.8)
	}
	c.steelwork()
	c.dribble(0, 12, Size, 44, rustStain, 0.7)
	c.corrode(band(-8, 144), lowDown(0.58, 0.98))
	c.grime(soot, 0.45)
}

func patchPlate(c *canvas) {
	c.plate(box(34, 34, 42, 36), steel, 5)
	c.plate(box(60, 58, 34, 30), redLead, 6.5)
	c.corrode(box(28, 28, 72, 66), evenly(0.55))
}

func tornSheet(c *canvas) {
	hole := oval(64, 76, 32, 26).ragged(cloudy, 4).ragged(lumpy, 2)
	c.slab(hole.grow(2), steel.dyed(0xa05c2c), 3, 1)
	c.hollow(hole, darkness, -8, 1)
	c.bulge(band(66, 9).within(hole), copper, -8, 4.5)
	c.bulge(band(82, 5).within(hole), darkSteel, -7, 2.5)
}

func firebrickWall(c *canvas) {
	c.fill(mortar.dyed(0x3c3430))
	c.bricks(clinker, 11, 112, 32, 11.3)
	c.pit(band(12, 100), 50)
	c.slab(band(76, 7), iron, 4.5, 1.2)
	c.rivets(16, 79, 112, 79, 7, iron)
	c.steelwork()
	c.mottle(soot, 0.35)
	c.dribble(0, 12, Size, 50, soot, 0.6)
	c.grime(soot, 0.45)
}

func anchorPlate(c *canvas) {
	c.dribble(54, 46, 20, 50, rustStain, 0.7)
	c.slab(stroke(3.5, 51, 31, 77, 57).and(stroke(3.5, 77, 31, 51, 57)), iron, 6, 2)
	c.bulge(disc(64, 44, 6), darkSteel, 6, 4)
	c.crack(80, 56, 4, 2, 5)
}

// blaze fills an opening with fire that is hottest low down in the middle.
func (c *canvas) blaze(in shape) {
	c.radiate(in, func(x, y int, depth float32) rgb {
		low := rise(float32(y), in.top, in.bottom)
		tongue := c.rising(lumpy, x, y/3, 12)*0.2 + c.rising(runny, x, y, 64)*0.16
		tongue += c.swell(c.noise[runny].at(x, 0)+float32(y)/48) * 0.07
		return fire.at((0.2 + low*0.85 + tongue) * (0.55 + 0.45*rise(depth, 0, 9)))
	})
}

func stokeHole(c *canvas) {
	c.blot(oval(64, 30, 30, 22), soot, 0.6)
	c.plate(chamfered(38, 34, 52, 36, 3), iron, 6)
	for i := range upTo(5) {
		slot := rounded(46+i*7.6, 41, 5, 22, 2.5)
		c.spill(slot, 0x601c04, 5)
		c.blaze(slot)
	}
}

func furnaceWall(c *canvas) {
	firebrickWall(c)
	c.voussoirs(buffBrick, 64, 34, 11, 106)
	c.blot(oval(64, 22, 40, 20), soot, 0.65)
	mouth := arch(64, 30, 34, 104, 0)
	c.slab(mouth, iron, 5, 1)
	mouth = mouth.grow(-4)
	c.spill(mouth, 0xa03808, 16)
	c.blaze(mouth)
	for range 34 {
		x, y := c.dice.between(38, 90), c.dice.between(91, 99)
		c.lamp(oval(x, y, c.dice.between(3, 5), 3).ragged(lumpy, 0.4), ramp{0xff9020, 0xb02808, 0x401008}, 2.5)
	}
	glowing := ramp{0xe05010, 0x401410, 0x241414}
	for x := float32(42); x < 90; x += 10 {
		c.lamp(stroke(2, x+2, 72, x+2, 100).and(diamond(x+2, 70, 3.2, 6)), glowing, 1.6)
	}
	c.lamp(band(82, 4).within(mouth), glowing, 1.6)
	c.slab(box(16, 102, 96, 10), iron, 9, 2)
	c.rivets(22, 107, 106, 107, 7, steel)
}

func pipeWall(c *canvas) {
	c.fill(darkSteel)
	for x := float32(22); x < Size-16; x += 21 {
		c.bulge(post(x-3, 6), darkSteel, 0, 3)
	}
	c.steelwork()
	c.pipe(copper, 22, 4, 6, 100)
	c.pipe(copper, 33, 4, 6, 30)
	c.pipe(steel, 57, 12, 3, 0)
	c.stain(box(84, 45, 10, 24), 0xe0b028, func(_, _ int, _ float32) float32 { return 0.85 })
	c.pipe(redLead, 84, 7, 5, 24, 104)
	c.pipe(steel.dyed(0x5c8468), 102, 4.5, 6, 64)
	c.corrode(band(-8, 144), evenly(0.36))
	c.grime(soot, 0.4)
}

func valveWheel(c *canvas) {
	c.bulge(rounded(48, 41, 32, 32, 5), darkSteel, 10, 6)
	c.wheel(57, 19, 19, redLead)
}

func gauges(c *canvas) {
	for i, x := range []float32{48, 76} {
		c.bulge(box(x-2, 44, 4, 14), gold, 14, 2)
		c.dial(x, 38, 9, float32(i)*0.37-0.2, 15)
	}
}

func ventWall(c *canvas) {
	c.slab(whole(), steel, 2, 0)
	c.dribble(14, 96, 100, 24, rustStain, 0.8)
	c.plate(box(13, 17, 102, 86), steel, 4.5)
	c.louvres(box(22, 26, 40, 68), steel, 7, 4.5)
	c.louvres(box(66, 26, 40, 68), steel, 7, 4.5)
	c.steelwork()
	c.corrode(band(-8, 144), lowDown(0.2, 0.6))
	c.grime(soot, 0.5)
}

func extractorFan(c *canvas) {
	const x, y, r, blades = 64, 60, 35, 6
	c.slab(box(21, 25, 86, 70), steel, 4.5, 0)
	c.hollow(disc(x, y, r), darkness, -6, 2)
	c.lamp(disc(x, y, r-2), fire[:3], 22)
	for i := range upTo(blades) {
		i += c.phase
		ax, ay := around(x, y, r, i/blades)
		bx, by := around(x, y, r+1, (i+0.3)/blades)
		cx, cy := around(x, y, r, (i+0.6)/blades)
		dx, dy := around(x, y, 9, (i+1)/blades)
		c.slab(polygon(x, y, ax, ay, bx, by, cx, cy, dx, dy), darkSteel, 1, 3)
	}
	c.bulge(disc(x, y, r+3).rim(5), yellow, 4, 2.5)
	c.bulge(stroke(1.3, x-r, y, x+r, y), steel, 5, 1.3)
	c.bulge(stroke(1.3, x, y-r, x, y+r), steel, 5, 1.3)
	c.bulge(disc(x, y, 8), steel, 3, 6)
}

func concreteWall(c *canvas) {
	c.fill(concrete.dyed(0x64625e))
	for _, x := range []float32{0, 64} {
		c.slab(box(x, 13, 64, 69).ragged(lumpy, 0.3), concrete, 2, 1.5)
		c.slab(box(x, 82, 64, 40).ragged(lumpy, 0.3), concrete, 2, 1.5)
		for i := range 4 {
			tieX, tieY := x+12+float32(i%2)*40, 26+float32(i/2)*42
			c.dribble(tieX-3, tieY, 6, 22, 0x5c4c3c, 0.5)
			c.hollow(disc(tieX, tieY, 2.8), concrete.dyed(0x5c5a58), -1, 2.5)
		}
	}
	c.stain(band(84, 32), 0x486860, func(x, y int, _ float32) float32 {
		return 0.8 * rise(c.noise[flaky].at(x, y)+c.noise[lumpy].at(x, y)*0.3, 0.8, 0.7)
	})
	c.slab(band(-3, 16).ragged(lumpy, 0.3), concrete, 5, 2)
	c.slab(band(115, 18).ragged(lumpy, 0.3), concrete.dyed(0x807e78), 5, 2.5)
	c.pit(band(4, 120), 60)
	c.grime(0x34322c, 0.55)
}

func seepage(c *canvas) {
	c.crack(44, 16, 2, 6, 12)
	c.dribble(30, 13, 56, 90, 0x30382c, 0.6)
}

func conduit(c *canvas) {
	c.bulge(box(38, 13, 5, 102), steel, 2, 2.5)
	c.bulge(stroke(1.8, 42, 50, 78, 50, 84, 44, 84, 15), steel, 2, 1.8)
	for _, y := range []float32{24, 76, 102} {
		c.slab(box(35, y, 11, 4), darkSteel, 5.5, 1)
	}
	c.plate(rounded(29, 39, 23, 23, 3), steel, 7)
	c.stencil("7", 88, 58, 3, 0xb03020)
}

func spalling(c *canvas) {
	scar := oval(70, 52, 34, 28).ragged(cloudy, 5).ragged(lumpy, 1)
	c.dribble(48, 62, 44, 44, rustStain, 0.55)
	c.hollow(scar, mortar.dyed(0x7c7870), -2.5, 3)
	for i := range upTo(4) {
		c.bulge(post(49+i*13, 2.6).within(scar), iron.dyed(0x84482c), -1.5, 1.3)
		c.bulge(band(36+i*12, 2.6).within(scar), iron.dyed(0x84482c), -0.5, 1.3)
	}
}

func hazardWall(c *canvas) {
	c.fill(darkSteel)
	c.slab(box(8, 32, 112, 60), steel, 2, 1.5)
	for x := float32(14); x < 110; x += 26 {
		c.hollow(chamfered(x, 40, 22, 44, 4), steel, -0.5, 2.5)
	}
	c.steelwork()
	for _, y := range []float32{13, 91} {
		c.slab(band(y, 20), steel, 7, 1.5)
		c.stripes(band(y+1, 18), 1)
	}
	c.scratch(box(20, 40, 88, 68), 14)
	c.corrode(band(-8, 144), lowDown(0.15, 0.45))
	c.grime(soot, 0.45)
}

func warningSign(c *canvas) {
	sign := polygon(64, 42, 86, 81, 42, 81).grow(4)
	c.slab(sign, yellow, 6, 1.2)
	c.paint(sign.grow(-2).rim(2.5), soot, 0.95)
	c.paint(polygon(61, 55, 67, 55, 65.5, 70, 62.5, 70).and(disc(64, 75, 2.5)), soot, 0.95)
}
