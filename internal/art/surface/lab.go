package surface

const labGrime = 0x2c3830

// trunking is the cable tray and the skirting that the laboratory's walls share.
func (c *canvas) trunking() {
	c.slab(band(-2, 13), slate, 6, 2)
	c.slab(band(115, 16), slate, 6, 2.5)
	for x := float32(4); x < Size; x += 8 {
		c.hollow(box(x-2, 3, 4, 3), darkness, 4.5, 0)
	}
	c.paint(band(121, 2), 0x48a8a0, 0.7)
}

// lightStrip sinks a green tube into the wall.
func (c *canvas) lightStrip(s shape) {
	c.hollow(s.grow(2), slate, 0, 1.5)
	c.spill(s, 0x084820, 9)
	c.lamp(s, greenLed, 2.2)
}

func panelWall(c *canvas) {
	c.fill(slate)
	c.slab(chamfered(11, 13, 106, 66, 8), enamel, 3, 2)
	c.carve(stroke(0.5, 12, 32, 38, 32, 46, 24, 82, 24, 90, 32, 116, 32), 1.2)
	c.paint(band(66, 6).within(box(13, 0, 102, Size)), 0x2c8888, 0.9)
	c.rivets(20, 21, 108, 21, 2, chrome)
	c.rivets(18, 59, 110, 59, 2, chrome)
	for _, half := range chamfered(11, 81, 52, 32, 4).pair() {
		c.slab(half, enamel.dyed(0x849c9c), 3, 2)
		c.louvres(box(half.left+10, 89, 32, 17), slate, 4, 3)
	}
	c.slab(post(-9, 18), slate, 5, 2)
	c.lightStrip(rounded(-2.5, 20, 5, 54, 2.5))
	c.lightStrip(rounded(-2.5, 86, 5, 20, 2.5))
	c.trunking()
	c.grime(labGrime, 0.4)
}

func accessHatch(c *canvas) {
	c.hollow(chamfered(42, 31, 44, 31, 4), darkness, -3, 1.5)
	for i, wire := range []tint{0xc03828, 0xd8b030, 0x3878c8, 0xc8c8c0} {
		x := 49 + float32(i)*5
		c.bulge(stroke(1.2, x, 33, x+1, 46, x+6-float32(i*i), 54, x+4, 60), rubber.dyed(wire), -1, 1.2)
	}
	c.slab(box(71, 35, 11, 23), teal, 0, 1)
	for i, light := range []ramp{greenLed, amberLed, redLed} {
		c.lamp(box(74, 38+float32(i)*7, 5, 3), light, 2)
	}
}

func readout(c *canvas) { c.screen(box(42, 33, 44, 26), pulse) }

// tiles covers a band with glazed squares.
func (c *canvas) tiles(of stuff, top float32, rows int, w, h float32) {
	for row := range upTo(rows) {
		for x := float32(0); x < Size; x += w {
			c.bulge(rounded(x+0.5, top+row*h+0.5, w-1, h-1, 1), of, 0, 1.4)
		}
	}
}

func tileWall(c *canvas) {
	c.fill(grout)
	c.tiles(whiteTile, 8, 4, 16, 16)
	c.tiles(slate, 72, 1, 8, 6)
	c.tiles(teal, 78, 3, 16, 13)
	c.trunking()
	c.mottle(0x787858, 0.2)
	c.grime(labGrime, 0.5)
}

func fallenTiles(c *canvas) {
	adhesive := stuff{dark: 0x6c6a60, light: 0x8c887c, grain: across, bump: 0.8, speck: 0.08}
	c.hollow(box(48, 24, 32, 16).and(box(64, 39, 32, 17)).and(polygon(32, 40, 49, 24, 49, 40)), adhesive, -1.5, 0)
	c.hollow(box(32, 91, 16, 13), adhesive, -1.5, 0)
	c.crack(78, 56, -1, 5, 6)
	c.dribble(52, 54, 44, 40, 0x605830, 0.4)
}

// handprint was left by somebody who slid down the wall.
func handprint(c *canvas) {
	const gore = 0x701414
	c.dribble(51, 52, 24, 60, gore, 0.8)
	c.paint(oval(63, 52, 8.5, 9).ragged(lumpy, 0.6), gore, 0.9)
	for _, turn := range []float32{-0.2, -0.065, -0.005, 0.055, 0.115} {
		rootX, rootY := around(63, 52, 10, turn)
		tipX, tipY := around(63, 52, 22-abs(turn)*26, turn)
		c.paint(stroke(2.2, rootX, rootY, tipX, tipY).ragged(lumpy, 0.4), gore, 0.85)
	}
}

func airBrick(c *canvas) {
	c.dribble(46, 52, 36, 40, 0x485030, 0.55)
	c.plate(box(40, 24, 48, 32), chrome, 3.5)
	c.louvres(box(49, 28, 30, 24), chrome, 4, 3.5)
}

// A display returns how bright a screen is at x, y, measured from its middle, at a phase of its loop.
type display func(x, y, phase float32) float32

func pulse(x, y, phase float32) float32 {
	const sweep = 48
	beat := func(x float32) float32 {
		if x -= phase * sweep; x < -sweep/2 {
			x += sweep
		}
		return wave(x/9) * 9 * unit(1-abs(x-2)/9)
	}
	if a, b := beat(x-0.5), beat(x+0.5); y > lesser(a, b)-0.8 && y < greater(a, b)+0.8 {
		return 0.8
	}
	if fraction(x/6) < 0.17 || fraction(y/6) < 0.17 {
		return 0.12
	}
	return 0
}

func listing(x, y, phase float32) float32 {
	line := int(floor(y/3) + floor(phase*4))
	if fraction(y/3) < 0.5 && x > -16 && x < chance(line, 3)*30-12 && chance(int(x+40)/2, line) > 0.22 {
		return 0.62
	}
	return 0
}

func radar(x, y, phase float32) float32 {
	r, sin, cos := length(x, y), wave(phase), wave(phase+0.25)
	u, v := x*cos+y*sin, y*cos-x*sin // turning with the beam
	switch {
	case r > 12.5:
		return 0
	case length(x+5, y-4) < 1.3 || length(x-4, y+6) < 1.3:
		return 0.9
	case fraction(r/6+0.08) < 0.16:
		return 0.4
	case u > 0 && v < 0:
		return 0.08 + 0.5*u/(u-v)
	}
	return 0.08
}

func histogram(x, y, phase float32) float32 {
	level := chance(int(x+40)/4, 9)
	level += (wave(phase+level*7) - wave(level*7)) * 0.14
	if abs(x) < 17 && y < 10 && fraction(x/4) < 0.7 && y > 7-level*18 {
		return 0.5 - y*0.02
	}
	return 0
}

// screen sets a cathode-ray tube in a bezel.
func (c *canvas) screen(at shape, show display) {
	glass := rounded(at.left, at.top, at.right-at.left, at.bottom-at.top, 4)
	c.slab(glass.grow(4), slate, 5, 1.5)
	c.hollow(glass.grow(1.5), rubber, 2, 1.5)
	c.spill(glass, 0x043018, 7)
	midX, midY := (at.left+at.right)/2, (at.top+at.bottom)/2
	c.radiate(glass, func(x, y int, depth float32) rgb {
		bright := show(float32(x)+0.5-midX, float32(y)+0.5-midY, c.phase) * rise(depth, 0.5, 2)
		return phosphor.at(0.04 + 0.13*rise(depth, 0, 9) + bright - float32(y&1)*0.03)
	})
}

// buttons sets a row of keys, some of them lit.
func (c *canvas) buttons(x, y float32, count int, level float32) {
	for i := range upTo(count) {
		key := box(x+i*6, y, 4, 3)
		c.slab(key, enamel, level, 0.8)
		if c.dice.roll(5) < 2 {
			c.blink(key, pick(&c.dice, greenLed, greenLed, amberLed, redLed)[1])
		}
	}
}

func monitorWall(c *canvas) {
	c.fill(slate)
	c.slab(box(2, 12, 124, 78), enamel.dyed(0x8ca0a0), 2, 1.5)
	shows := []display{pulse, listing, histogram, radar}
	for i := range 4 {
		c.screen(box(15+float32(i%2)*55, 19+float32(i/2)*36, 43, 27), shows[(i+c.variant*3)%4])
	}
	c.slab(box(2, 90, 124, 18), slate, 7, 2.5)
	c.buttons(12, 94, 12, 8.5)
	c.buttons(12, 100, 12, 8.5)
	c.bulge(disc(94, 99, 4), chrome, 7, 3)
	c.bulge(disc(108, 99, 4), chrome, 7, 3)
	c.trunking()
	c.grime(labGrime, 0.3)
}

var vatGlass = rounded(30, 20, 68, 86, 6)

func vatWall(c *canvas) {
	c.fill(slate)
	for _, feed := range post(9, 7).pair() {
		c.bulge(feed, chrome, 0, 3.5)
		for y := float32(30); y < 110; y += 32 {
			c.slab(box(feed.left-2, y, 11, 5), teal, 5, 1.2)
		}
	}
	c.bulge(vatGlass.grow(4), darkSteel, 1, 3)
	c.spill(vatGlass, 0x0c6028, 18)
	c.brine(vatGlass)
	c.bubbles(box(40, 32, 48, 64))
	c.trunking()
	for _, y := range []float32{12, 100} {
		c.bulge(rounded(23, y, 82, 15, 3), chrome.dyed(0x98a4a8), 5, 4)
		c.rivets(31, y+8, 97, y+8, 6, darkSteel)
	}
}

// brine fills a round tank, in the middle of the wall, with what glows in the vats.
func (c *canvas) brine(glass shape) {
	c.radiate(glass, func(x, y int, _ float32) rgb {
		across := (float32(x) - 63.5) / (glass.right - 64)
		murk := c.noise[cloudy].at(x, y)*0.06 + rise(float32(y), glass.top, glass.bottom)*0.1892
		glint := rise(abs(across+0.62), 0.09, 0.04)*0.25 + rise(abs(across-0.78), 0.05, 0.02)*0.12
		return phosphor.at(0.52 - across*across*0.34 + murk + glint)
	})
}

// bubbles rise through a region, from its bottom to its top in one loop.
func (c *canvas) bubbles(in shape) {
	for range 16 {
		x, y := c.dice.between(in.left, in.right), c.dice.between(in.top, in.bottom)-c.phase*(in.bottom-in.top)
		if y < in.top {
			y += in.bottom - in.top
		}
		c.shine(disc(x, y, c.dice.between(1, 2.6)).rim(0.9), 0xa8ffc0)
	}
}

// occupant is what was grown in the vat, seen as a shadow in the murk.
func occupant(c *canvas) {
	body := oval(63, 44, 8, 9).and(stroke(7.5, 65, 58, 66, 66)).and(stroke(4.5, 66, 66, 64, 77))
	for _, limb := range []shape{
		stroke(2.2, 57, 55, 49, 66, 52, 78), stroke(2.2, 73, 55, 81, 64, 79, 77),
		stroke(2.8, 62, 77, 55, 86, 60, 96), stroke(2.8, 67, 77, 73, 87, 69, 96),
		stroke(1.3, 57, 39, 52, 35, 52, 30), stroke(1.3, 69, 38, 74, 35, 75, 30),
	} {
		body = body.and(limb)
	}
	c.lamp(body, ramp{0x188844, 0x0c4828, 0x082c1c}, 4)
	for y := float32(57); y < 69; y += 3.5 {
		c.shine(stroke(0.5, 60, y, 65, y+1, 71, y), 0x14683a)
	}
	c.shine(oval(59.5, 45, 1.8, 1).and(oval(66.5, 45, 1.8, 1)), 0xf0ff90)
}

func serverWall(c *canvas) {
	c.fill(darkness)
	for _, x := range []float32{0, 64} {
		c.slab(box(x+0.5, 9, 63, 110), slate, 4, 1.5)
		c.hollow(box(x+6, 15, 52, 96), darkness, 0, 0)
		for y := float32(16); y < 110; y += 12 {
			c.rackUnit(x+7, y)
		}
	}
	c.trunking()
}

func (c *canvas) rackUnit(x, y float32) {
	c.slab(box(x, y, 50, 11), pick(&c.dice, darkSteel, darkSteel, slate, steel), 3, 1)
	switch c.dice.roll(3) {
	case 0:
		c.buttons(x+5, y+4, 7, 4)
	case 1:
		for i := range upTo(10) {
			c.hollow(box(x+4+i*3, y+2, 1, 7), darkness, 2, 0)
		}
		c.lamp(box(x+39, y+4, 7, 3), pick(&c.dice, greenLed, amberLed), 2)
	default:
		c.hollow(box(x+3, y+3, 44, 5), darkness, 2, 0)
		for i := range upTo(5 + c.dice.roll(9)) {
			c.blink(box(x+5+i*3, y+4, 2, 3), [...]tint{0x40e078, 0x40e078, 0xffb028, 0xff4030}[int(i)/4])
		}
	}
}

func tapeDrive(c *canvas) {
	c.slab(box(12, 27, 104, 49), enamel, 6, 1.5)
	c.hollow(rounded(17, 31, 94, 41, 4), rubber, 3, 1.5)
	c.paint(stroke(0.6, 38, 66, 64, 69, 90, 63), 0xa06838, 1)
	for i, x := range []float32{40, 88} {
		c.slab(disc(x, 51, 17), chrome, 6, 1.5)
		for hole := range upTo(3) {
			hx, hy := around(x, 51, 10, (hole+c.phase)/3+float32(i)*0.13)
			c.hollow(disc(hx, hy, 4.5), walnut, 4.5, 0)
		}
		c.bulge(disc(x, 51, 3.5), darkSteel, 6, 2)
	}
	c.indicator(64, 40, 2, redLed)
}

func rockWall(c *canvas) {
	c.crag()
	c.grime(0x1e2422, 0.55)
}

// crag covers the tile with bare rock.
func (c *canvas) crag() {
	c.fill(bedrock.dyed(0x484442))
	c.pavedWith(boulders(), bedrock, profile{level: 7, edge: 9, drop: 7}, 0, 0.28)
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		facet := pebbles()[index(x+31, y+13)]
		t.height += facet.dx*(chance(facet.id, 7)-0.5)*0.45 + facet.dy*(chance(facet.id, 8)-0.5)*0.45
	})
	c.stain(whole(), 0x9c7c58, func(x, y int, _ float32) float32 { return c.noise[across].at(x, y/2) * 0.3 })
}

func rockBolts(c *canvas) {
	for _, at := range [][2]float32{{34, 34}, {84, 50}} {
		c.dribble(at[0], at[1]+12, 14, 40, rustStain, 0.7)
		c.slab(box(at[0], at[1], 14, 14), darkSteel, 10, 1.5)
		c.bulge(chamfered(at[0]+3, at[1]+3, 8, 8, 2), steel, 10, 2)
	}
}

// crystals glow in pockets of the rock.
func crystals(c *canvas) {
	for _, pocket := range [][3]float32{{46, 82, 15}, {82, 52, 11}, {84, 96, 8}} {
		c.geode(pocket[0], pocket[1], pocket[2])
	}
}

func (c *canvas) geode(x, y, r float32) {
	c.hollow(oval(x, y, r*1.3, r).ragged(lumpy, 1), bedrock.dyed(0x203030), -2, 3)
	c.spill(disc(x, y, r/2), 0x083024, r*1.6)
	for i := range upTo(int(r * 0.6)) {
		gemX, gemY := around(x, y, sqrt(i)*r*0.27, i*0.382)
		w, h := c.dice.between(2.5, 4), c.dice.between(4, 8)
		gem := diamond(gemX, gemY, w, h)
		c.shine(gem, 0x188878)
		c.shine(gem.within(box(gemX-w, gemY-h, w, 2*h)), 0x70e8c8)
	}
}
