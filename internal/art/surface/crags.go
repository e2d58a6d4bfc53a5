package surface

// What the crags are made of: ochre beds, wet flowstone, weathered pine, blue ice and amethyst.
var (
	sandstone = stuff{dark: 0xc09c74, light: 0xe0c498, bump: 0.6, speck: 0.06, vary: 0.06}
	flowstone = stuff{dark: 0x74645c, light: 0xb09c84, bump: 0.6, speck: 0.04, vary: 0.08, gloss: 0.35}
	shale     = stuff{dark: 0x48445c, light: 0x706a88, grain: flaky, bump: 1.4, speck: 0.06, vary: 0.14}
	pine      = stuff{dark: 0x705838, light: 0xb09060, grain: upright, bump: 0.5, speck: 0.04, vary: 0.14}
	pineRail  = stuff{dark: 0x685034, light: 0xa88858, grain: across, bump: 0.5, speck: 0.04, vary: 0.18}
	hemp      = stuff{dark: 0x988050, light: 0xd0b880, grain: gritty, bump: 0.3}
	blueIce   = stuff{dark: 0x6098c8, light: 0xc0e4f4, grain: runny, bump: 0.3, vary: 0.07, gloss: 1}
	snow      = stuff{dark: 0xb8c4dc, light: 0xe0e8f4, bump: 0.45, speck: 0.015}

	amethyst = ramp{0x301868, 0x6838c0, 0xa878f8, 0xf0d8ff}
)

const caveGrime = 0x1c1820

// beds are the layers of a cliff, from the top of a tile down. The hard ones stand proud.
var beds = [...]struct {
	thick, proud float32
	color        tint
}{
	{52, 5, 0xc8b090}, {5, 2, 0x887060}, {22, 3, 0xb07c5c}, {14, 4.5, 0xc0a484}, {7, 3, 0xa07458}, {28, 4, 0xb09c88},
}

// strata dip and swell, and great fractures cut across them, so that they do not pass for courses of masonry.
func strata(c *canvas) {
	buttresses, chips := boulders(), pebbles()
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		swell, flake, grit := c.noise[cloudy].at(x, y), c.noise[flaky].at(x, y), c.noise[gritty].at(x, y)
		face := buttresses[index(x+int(flake*3+8), int(40+wave(float32(y)/Size)*17+swell*5))]
		down, i := fraction((float32(y)+wave(float32(x)/Size)*5+swell*7+chance(face.id, 1)*6)/Size)*Size, 0
		for ; i < len(beds)-1 && down >= beds[i].thick; i++ {
			down -= beds[i].thick
		}
		chip := chips[index(x+i*37, y)]
		t.height = beds[i].proud + lesser(face.edge, 12)*0.16 + chip.dx*(chance(chip.id, i)-0.5)*0.3 + flake*1.1 + grit*0.1
		t.color = beds[i].color.rgb().scale(0.86 + rise(face.edge, 0, 10)*0.04 + 0.06 + c.noise[across].at(x, y)*0.06 + grit*0.05)
	})
	c.streak(0x484040, 0.15)
}

func cliffWall(c *canvas) {
	strata(c)
	c.talus(bedrock.dyed(0xa89078))
	c.grime(caveGrime, 0.35)
}

// talus is the fallen stone along the foot of a rock face.
func (c *canvas) talus(of stuff) {
	for i := range 9 {
		r := 6 + chance(i, 3)*8
		c.slab(chamfered(float32(i*43%Size)-r, Size-r*1.3, r*2.4, r*2, r*0.6).ragged(lumpy, 0.9), of, 10+r/3, 5)
	}
}

// scrub has rooted in a crack at x, y.
func (c *canvas) scrub(x, y, reach float32) {
	for i := range upTo(17) {
		tipX, tipY := around(x, y, reach*c.dice.between(0.55, 1), (i-8)/34)
		c.slab(stroke(1.3, x+(i-8)*0.6, y, tipX, tipY), leaf.dyed(0x68803c), c.dice.between(11, 14), 1)
	}
}

func cliffScrub(c *canvas) {
	c.scrub(50, 74, 20)
	c.scrub(84, 40, 13)
}

// ammonite is a fossil, coiled in the thickest bed.
func ammonite(c *canvas) {
	c.hollow(disc(64, 58, 25).ragged(lumpy, 1), sandstone.dyed(0x887058), 4, 3)
	for i := range upTo(40) {
		r := 1.5 + i*i/105
		x, y := around(63, 57, r, i/15)
		c.bulge(disc(x, y, 1.2+r*0.34), bone.dyed(0xd0bc98), 4, 1.2+r*0.25)
	}
}

// flowing is stone that has run like wax, in lobes that hang over one another.
func flowing(c *canvas) {
	colors, lobes := ramp{0x504848, 0x807068, 0xb09c84}, boulders()
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		swell, fold := c.noise[cloudy].at(x, y), c.noise[runny].at(x, y)
		lobe := lobes[index(x+int(swell*6+8), y+int(fold*6+32))]
		full := ease(rise(lobe.edge, -1, 12))
		t.height, t.gloss = full*(4+lobe.dy*0.12)+fold*0.6+swell*1.2, 0.3
		t.color = colors.at(0.3 + full*0.22 + lobe.dy*0.008 + chance(lobe.id, 1)*0.14).scale(1 + c.noise[gritty].at(x, y)*0.04)
	})
	c.mottle(0x405858, 0.3)
}

// dripstone tapers from its root at x, y: downwards, or upwards if its length is negative.
func (c *canvas) dripstone(of stuff, x, y, long, half, level float32) {
	cone := polygon(x-half, y, x+half, y, x+half*0.45, y+long*0.4, x+0.5, y+long, x-half*0.5, y+long*0.45)
	c.bulge(cone.grow(0.8), of, level, half*0.8)
}

// fringe is a row of dripstones right across the tile, of up to a length.
func (c *canvas) fringe(of stuff, y, long, level float32) {
	for i := range 11 {
		share := 0.35 + 0.65*chance(i, int(long))
		c.dripstone(of, float32(i*47%Size), y, long*share, 3+share*4, level)
	}
}

func cavernWall(c *canvas) {
	flowing(c)
	c.fringe(flowstone, Size+2, -34, 9)
	if !c.foot {
		c.fringe(flowstone, -2, 30, 9)
	}
	c.grime(caveGrime, 0.4)
}

// brackets is a shelf fungus that glows, in tiers about x, y.
func (c *canvas) brackets(x, y float32) {
	c.spill(disc(x, y, 6), 0x0c4038, 22)
	for i := range upTo(4) {
		r := 12 - i*2
		px, py := around(x, y, i*5, i*0.38)
		c.lamp(oval(px, py+1, r-1, r*0.35), ramp{0x188878, 0x90ffd8}, 2)
		c.bulge(oval(px, py, r, r*0.6).within(band(py-r, r)), bone.dyed(0x589088), 11, 3)
	}
}

func caveFungus(c *canvas) { c.brackets(62, 60) }

// ochreHunt is a horned beast, daubed long ago.
func ochreHunt(c *canvas) {
	const ochre = 0xa03018
	c.each(oval(64, 60, 50, 38), func(t *texel, _, _ int, depth float32) { // rubbed smooth and pale
		rubbed := rise(depth, 0, 18)
		t.height, t.color = t.height+(3-t.height)*rubbed, t.color.mix(flowstone.light.rgb(), rubbed*0.8)
	})
	beast := oval(62, 56, 17, 8).and(stroke(3.5, 76, 53, 86, 57)).and(stroke(1, 76, 40, 82, 50, 90, 42)).
		and(stroke(1.5, 46, 74, 50, 58, 56, 73)).and(stroke(1.5, 68, 73, 72, 58, 78, 73))
	c.paint(beast.ragged(lumpy, 0.3), ochre, 0.85)
}

func darkShale(c *canvas) {
	c.fill(shale.dyed(0x282434))
	c.pavedWith(boulders(), shale, profile{level: 6, edge: 7, drop: 6}, 0, 0.35)
}

// druse is a fan of crystals that grows from x, y. Each has a lit face and a shaded one.
func (c *canvas) druse(x, y, reach float32) {
	c.hollow(oval(x, y-reach*0.15, reach*0.6, reach*0.36).ragged(lumpy, 1), darkness, -1, 3)
	c.spill(disc(x, y-reach/3, reach/3), 0x381870, reach*0.6)
	for _, lean := range []float32{-0.19, 0.2, -0.1, 0.11, 0.01} {
		turn, long := lean+c.dice.between(-0.02, 0.02), reach*(1-abs(lean)*2)*c.dice.between(0.8, 1)
		tipX, tipY := around(x, y, long, turn)
		for side, bright := range []float32{0.55, 0.15} {
			out := float32(side*2 - 1)
			shoulderX, shoulderY := around(x, y, long*0.8, turn+out*0.032)
			footX, footY := around(x, y, long*0.1, turn+out*0.25)
			c.radiate(polygon(x, y, footX, footY, shoulderX, shoulderY, tipX, tipY).grow(0.3), func(px, py int, depth float32) rgb {
				return amethyst.at(bright + length(float32(px)-x, float32(py)-y)/long*0.35 + rise(depth, 1, 0)*0.12)
			})
		}
	}
}

// seam is a thread of crystal that runs on from tile to tile.
func seam(c *canvas) {
	darkShale(c)
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		if vein := -c.noise[veined].at(x, y) + c.noise[lumpy].at(x, y)*0.3; vein > 0.45 {
			t.color, t.glow = amethyst.at(vein-0.4+c.noise[gritty].at(x/2, y/2)*0.2), true
		}
	})
}

func crystalWall(c *canvas) {
	seam(c)
	c.talus(shale)
}

func greatDruse(c *canvas) { c.druse(64, 96, 58) }

func smallDruses(c *canvas) {
	c.druse(46, 58, 30)
	c.druse(80, 100, 36)
}

// shoring holds back a face of rock with planks, between pit props.
func shoring(c *canvas) {
	c.crag()
	c.paint(whole(), 0x302418, 0.35)
	for _, y := range []float32{22, 38, 88} {
		c.slab(band(y, 13).ragged(across, 0.7), pineRail, 9, 1.5)
		c.rivets(16, y+6, 112, y+6, 2, iron)
	}
	c.bulge(post(-11, 22).ragged(upright, 0.5), pine, 8, 8)
	c.slab(box(-11, 62, 22, 6), iron, 16.5, 1)
}

func shoredWall(c *canvas) {
	shoring(c)
	for _, brace := range stroke(4.5, 8, 40, 36, 8).pair() {
		c.slab(brace, pine, 13, 2)
	}
	c.bulge(band(-3, 19).ragged(across, 0.5), pineRail, 11, 6)
	c.talus(bedrock)
	c.grime(caveGrime, 0.45)
}

func pickaxe(c *canvas) {
	c.bulge(stroke(2.2, 76, 36, 54, 98), oak.dyed(0xd0a060), 12, 2.2)
	c.slab(oval(74, 50, 28, 17).minus(oval(71, 57, 30, 17)), steel, 16, 2)
}

// lantern hangs in the middle, with its flame at y.
func (c *canvas) lantern(y, level float32) {
	const x float32 = 64
	c.spill(disc(x, y, 8), 0x804010, 24)
	c.bulge(disc(x, y-21, 4).rim(2), iron, level, 1)
	c.slab(polygon(x, y-19, x+12, y-10, x+8, y+14, x-8, y+14, x-12, y-10), iron, level, 2)
	c.lamp(polygon(x-9, y-9, x+9, y-9, x+6, y+11, x-6, y+11), candlelit, 7)
}

func minersLamp(c *canvas) { c.lantern(62, 14) }

// hewn is living rock, dressed flat with a chisel.
func hewn(c *canvas) {
	c.fill(sandstone)
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		cut := pebbles()[index(x*2, y*2)]
		t.height += cut.dx*(chance(cut.id, 1)-0.5)*0.12 + c.noise[flaky].at(x, y)*0.7
	})
	c.stain(whole(), 0xb07850, func(x, y int, _ float32) float32 {
		return wave(float32(y)/64+c.noise[cloudy].at(x, y)*0.5) * 0.3
	})
	c.bulge(post(-10, 20).ragged(lumpy, 0.4), sandstone, 0, 8)
	c.slab(chamfered(-13, 58, 26, 9, 2), sandstone, 9, 2)
	c.streak(0x483830, 0.15)
}

// frieze is a band of painted teeth.
func (c *canvas) frieze(y float32) {
	c.slab(band(y, 17), sandstone, 7, 2)
	for x := float32(0); x < Size; x += 16 {
		c.hollow(polygon(x-6, y+13, x, y+3, x+6, y+13), sandstone.dyed(0x9c3828), 5.5, 1)
		c.hollow(disc(x+8, y+6, 2.4), sandstone.dyed(0x386878), 5.5, 1)
	}
}

func hermitageWall(c *canvas) {
	hewn(c)
	c.frieze(1)
	c.slab(band(106, 30).ragged(lumpy, 0.6), sandstone.dyed(0x98785c), 7, 3)
	c.carve(band(113, 2), 1.5)
	c.grime(caveGrime, 0.4)
}

// niche is cut in the rock, inside a painted border.
func (c *canvas) niche(opening shape) {
	c.slab(opening.grow(7), sandstone, 4, 2)
	c.paint(opening.grow(5).rim(2.5), 0x9c3828, 0.8)
	c.hollow(opening, sandstone.dyed(0x584030), -7, 4)
}

func votives(c *canvas) {
	c.niche(arch(64, 36, 24, 92, 10))
	c.spill(disc(64, 72, 8), 0x904810, 24)
	for i, tall := range []float32{10, 19, 13, 22, 8} {
		x := 48 + float32(i)*8
		c.bulge(box(x-2.5, 90-tall, 5, tall), bone, -3, 2.5)
		c.lamp(oval(x, 86-tall, 2, 4), candlelit[1:], 1.5)
	}
}

// hermit is a hooded figure that fills a niche between two heights.
func (c *canvas) hermit(top, bottom, half float32) {
	c.niche(arch(64, top, half, bottom, 8))
	head, r := top+half*0.85, half*0.42
	robe := polygon(64-r, head+r*0.6, 64+r, head+r*0.6, 64+r*1.8, head+r*2, 64+r*1.6, bottom, 64-r*1.6, bottom, 64-r*1.8, head+r*2)
	c.bulge(robe, sandstone, -4, r)
	c.each(robe, func(t *texel, x, _ int, _ float32) { t.height += wave(float32(x)/r*1.6) * 0.7 })
	c.bulge(arch(64, head-r*1.3, r*1.1, head+r*1.2, 4), sandstone, r*0.3, r*0.6)
	c.hollow(arch(64, head-r*0.7, r*0.65, head+r*0.9, 3), darkness, r*0.5, 1)
	for _, sleeve := range stroke(r*0.42, 64-r*1.4, head+r*2, 64-r*1.2, head+r*3.3, 62, head+r*2.5).pair() {
		c.bulge(sleeve, sandstone, r-3, r*0.42)
	}
}

func carvedHermit(c *canvas) { c.hermit(28, 102, 22) }

// glacier has split in flat planes, and its flaws show white.
func glacier(c *canvas) {
	blues, planes := ramp{0x3868a0, 0x68a4d0, 0xa8d4ec, 0xf0fcff}, boulders()
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		run, deep := c.noise[runny].at(x, y), c.noise[cloudy].at(x, y)
		plane, behind := planes[index(x+y, x)], planes[index(x+50, y-x)]
		sheen := (chance(plane.id, 1)-0.5)*0.2 - plane.dx*0.005
		t.height, t.gloss = run*0.3+plane.dy*(chance(plane.id, 2)-0.5)*0.12, 0.8
		t.color = blues.at(0.52 + sheen + run*0.06 + deep*0.1 + rise(plane.edge, 1.2, 0)*(0.2+deep*0.3) - rise(behind.edge, 4, 0)*0.08)
	})
}

func iceWall(c *canvas) {
	glacier(c)
	c.bulge(band(102, 60).ragged(cloudy, 7), snow, 3, 9)
	if !c.foot {
		c.fringe(blueIce, -2, 34, 6)
	}
}

func crackedIce(c *canvas) { c.crack(52, 34, 3, 6, 9) }

// frozenClimber is still reaching for the top.
func frozenClimber(c *canvas) {
	body := stroke(8, 62, 56, 60, 78).and(stroke(3.5, 42, 66, 56, 54, 72, 52, 82, 28)).and(stroke(4, 50, 98, 60, 78, 74, 94))
	c.stain(body.grow(3), 0x14284c, func(_, _ int, depth float32) float32 { return 0.7 * rise(depth, 0, 5) })
	c.skull(61, 40, 8, 0)
	c.paint(disc(61, 42, 12), 0x6098c8, 0.45)
}

func mineDoor(c *canvas) {
	c.fill(darkness)
	for x := float32(0); x < Size; x += Size / 6.0 {
		c.slab(box(x, -4, 21, 136).ragged(upright, 0.5), pine.dyed(0xd8b070), 2.5, 1.5)
	}
	for _, brace := range stroke(6, 16, 24, 112, 104).pair() {
		c.slab(brace, pine.dyed(0x805838), 5, 1.5)
	}
	for _, y := range []float32{12, 100} {
		c.slab(band(y, 16), pineRail.dyed(0x805838), 6.5, 1.5)
		c.rivets(16, y+8, 112, y+8, 6, steel)
	}
	c.slab(box(0, 0, Size, Size).rim(6), iron, 8, 1.5)
	c.plate(chamfered(48, 48, 32, 32, 6), iron, 8)
	c.bulge(disc(64, 67, 10).rim(3.4), steel, 9, 1.7)
	c.grime(caveGrime, 0.45)
}
