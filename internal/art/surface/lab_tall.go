package surface

// The middles and bays of the laboratory's walls.

var daylight = ramp{0x305c64, 0x68b0b0, 0xb8ece4, 0xf0fff8}

func cladding(c *canvas) {
	c.fill(slate)
	for _, y := range []float32{1, 65} {
		c.slab(chamfered(11, y, 106, 62, 5), enamel, 3, 2)
		c.rivets(19, y+8, 109, y+8, 2, chrome)
		c.rivets(19, y+54, 109, y+54, 2, chrome)
	}
	c.slab(post(-9, 18), slate, 5, 2)
	c.hollow(post(-2, 4), teal, 3.5, 1)
	c.streak(labGrime, 0.14)
}

// observationWindow shows a bright room behind blinds.
func observationWindow(c *canvas) {
	for y := float32(0); y < c.bottom(); y += Size {
		glass := chamfered(22, y+24, 84, 76, 9)
		c.slab(glass.grow(6), slate, 6, 2)
		c.spill(glass, 0x183830, 10)
		blind := 40 + chance(int(y), 2)*44
		c.radiate(glass, func(_, py int, depth float32) rgb {
			down := float32(py) - y
			bright := 0.22 + rise(depth, 0, 14)*0.25 + rise(down, 100, 30)*0.35
			if down < blind && py%5 < 2 {
				bright -= 0.35
			}
			return daylight.at(bright)
		})
		c.mullion(box(49, y+24, 3, 76), slate)
	}
}

// watcher stands at the lowest window, with a hand against the glass.
func watcher(c *canvas) {
	observationWindow(c)
	y := c.bottom() - Size
	head, arms := oval(76, y+63, 4.5, 6), stroke(3, 60, y+64, 61, y+79, 70, y+75, 86, y+75, 90, y+98)
	body := stroke(2.5, 77, y+66, 78, y+74).and(polygon(69, y+74, 87, y+74, 85, y+110, 71, y+110))
	c.shine(head.and(arms).and(body).within(box(0, y, Size, 100)), daylight[0])
}

func airHandler(c *canvas) {
	c.plate(chamfered(30, 16, 68, c.bottom()-40, 5), enamel.dyed(0x849c9c), 7)
	c.louvres(box(39, 25, 50, c.bottom()-70), slate, 7, 7)
	c.indicator(64, c.bottom()-35, 2.5, greenLed)
}

func tiling(c *canvas) {
	c.fill(grout)
	c.tiles(whiteTile, 0, 8, 16, 16)
	c.mottle(0x787858, 0.2)
	c.streak(labGrime, 0.18)
}

func glassBlocks(c *canvas) {
	opening := box(32, 16, 64, c.bottom()-48)
	c.slab(opening.grow(6), teal, 3, 1.5)
	c.hollow(opening.grow(1), slate, 1, 0)
	c.spill(opening, 0x183830, 12)
	for y := opening.top; y < opening.bottom; y += 16 {
		for x := opening.left; x < opening.right; x += 16 {
			bright := 0.3 + chance(int(x), int(y))*0.25
			c.radiate(rounded(x+1, y+1, 14, 14, 2), func(_, _ int, depth float32) rgb {
				return daylight.at(bright + depth*0.06 + wave(depth/3.5)*0.07)
			})
		}
	}
}

// magnified shows a display at twice its size.
func magnified(show display) display {
	return func(x, y, phase float32) float32 { return show(x/2, y/2, phase) }
}

func wallScreens(c *canvas) {
	const pitch = 72
	shows := []display{radar, histogram, pulse, listing, radar}
	count := floor((c.bottom() - 24) / pitch)
	for i := range upTo(int(count)) {
		c.screen(box(21, (c.bottom()-count*pitch)/2+i*pitch+6, 86, 58), magnified(shows[int(i)]))
	}
}

func feedLines(c *canvas) {
	c.fill(slate)
	c.slab(post(26, 76), enamel.dyed(0x849c9c), 1, 2)
	for _, x := range []float32{12.5, 115.5} {
		c.riser(chrome, x, 3.5, 0, 60)
	}
	c.riser(teal, 50, 7, 1, 24)
	c.riser(chrome, 76, 9, 0, 88)
	c.streak(labGrime, 0.2)
}

func headerTank(c *canvas) {
	glass := box(38, 22, 52, c.bottom()-52)
	c.bulge(glass.grow(3), darkSteel, 8, 3)
	c.spill(glass, 0x0c6028, 16)
	c.brine(glass)
	for y := glass.top + 8; y < glass.bottom-32; y += 64 {
		c.dice = 0 // the same bubbles in each reach, so that they rise from one into the next
		c.bubbles(box(46, y, 36, 64))
	}
	for _, y := range []float32{glass.top - 10, glass.bottom - 2} {
		c.bulge(rounded(31, y, 66, 13, 3), chrome.dyed(0x98a4a8), 10, 4)
		c.rivets(39, y+7, 89, y+7, 5, darkSteel)
	}
}

func cabling(c *canvas) {
	c.fill(slate)
	for _, x := range []float32{0, 64} {
		c.slab(post(x+0.5, 63), slate, 4, 1.5)
		c.hollow(post(x+14, 36), darkness, 0, 0)
		for i, wire := range []tint{0x306890, 0x606870, 0x983830, 0x606870, 0x306890, 0xa08830} {
			c.bulge(post(x+16+float32(i)*5.5, 4.5), rubber.dyed(wire), 0, 2.2)
		}
		for _, y := range []float32{30, 94} {
			c.slab(box(x+10, y, 44, 5), steel, 5, 1)
		}
	}
}

func upperRacks(c *canvas) {
	const pitch = 12
	tall := floor((c.bottom()-32)/pitch) * pitch
	for _, x := range []float32{0, 64} {
		c.slab(box(x+3, 11, 58, tall+9), slate, 5, 1.5)
		c.hollow(box(x+6, 15, 52, tall), darkness, 0, 0)
		for y := float32(16); y < 15+tall; y += pitch {
			c.rackUnit(x+7, y)
		}
	}
}
