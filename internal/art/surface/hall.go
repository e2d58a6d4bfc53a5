package surface

func marbleWall(c *canvas) {
	c.fill(paleMarble)
	panel := box(20, 20, 88, 62)
	c.hollow(panel, paleMarble, -1.5, 2)
	c.bulge(panel.grow(1).rim(2.4), gold, 0, 1.2)
	c.slab(band(92, 40), darkMarble, 2, 0)
	c.bulge(box(20, 99, 88, 15).rim(1.6), gold, 2, 0.8)
	c.bulge(band(88, 5), paleMarble, 2, 2.5)
	c.slab(band(-2, 13), darkMarble, 2, 1)
	for x := float32(4); x < Size; x += 8 {
		c.slab(diamond(x, 5, 2.6, 3.2), gold, 3.5, 2)
	}
	c.bulge(band(10, 3), gold, 2, 1.5)
	c.slab(box(-10, 12, 20, 100), paleMarble, 4.5, 1.5)
	for x := float32(-5); x < 6; x += 5 {
		c.hollow(stroke(1.6, x, 26, x, 100), paleMarble, 3, 1.6)
	}
	c.slab(polygon(-14, 12, 14, 12, 10, 21, -10, 21), gold, 7, 2)
	c.bulge(rounded(-13, 106, 26, 5, 2), gold, 5, 2.5)
	c.slab(box(-13, 111, 26, 20), darkMarble, 7, 1.5)
	c.slab(band(120, 12), darkMarble, 7.5, 2)
	c.grime(0x4a463c, 0.25)
}

// device is the Regent's badge, a crown over an open eye, within r of the middle of the wall at height y.
func (c *canvas) device(y, r, level float32) {
	const x = Size / 2
	crown := []float32{-.55, -.15, -.75, -.72, -.32, -.48, 0, -.98, .32, -.48, .75, -.72, .55, -.15}
	for i := 0; i < len(crown); i += 2 {
		crown[i], crown[i+1] = x+crown[i]*r, y+crown[i+1]*r
	}
	c.slab(polygon(crown...), gold, level+1.5, 1.5)
	y += r * 0.38
	eye := disc(x, y+r*0.7, r*1.12).within(disc(x, y-r*0.7, r*1.12))
	c.slab(eye, gold, level+1.5, 1.5)
	c.slab(eye.grow(-r*0.12), darkness, level+1, 0)
	c.bulge(disc(x, y, r*0.27).minus(oval(x, y, r*0.08, r*0.2)), gold, level+1, 1)
}

func medallion(c *canvas) {
	c.slab(disc(64, 51, 25), darkMarble, 1, 1.5)
	c.bulge(disc(64, 51, 26).rim(3), gold, 1, 1.5)
	c.device(51, 21, 1.5)
}

func urnNiche(c *canvas) {
	niche := arch(64, 24, 20, 80, 0)
	c.hollow(niche, darkMarble, -7, 6)
	c.bulge(niche.grow(2).rim(3), paleMarble, 0, 1.5)
	for _, handle := range oval(53, 53, 5, 7).rim(2).pair() {
		c.bulge(handle, gold, -3, 1)
	}
	c.bulge(polygon(57, 78, 62, 70, 66, 70, 71, 78), gold, -3, 3)
	c.bulge(polygon(57, 42, 71, 42, 67, 52, 61, 52), gold, -3, 3)
	c.bulge(oval(64, 60, 10, 12), gold, -5, 9)
	c.slab(box(40, 78, 48, 5), paleMarble, 4, 1.5)
}

// fielded sinks a panel with a raised middle into joinery.
func (c *canvas) fielded(s shape) {
	c.hollow(s, walnut, -1, 2)
	c.slab(s.grow(-3.5), oak, 1.8, 3)
}

// joinery is the skirting and the crown that panelling and bookcases share.
func (c *canvas) joinery() {
	c.slab(band(117, 14), oakRail, 5, 2)
	c.slab(band(-2, 12), oakRail, 3, 1)
	for x := float32(2); x < Size; x += 8 {
		c.slab(box(x, 3, 4, 5), oak, 5, 1)
	}
	c.bulge(band(-2, 6), oakRail, 4, 2.5)
	c.grime(0x1c1008, 0.35)
}

func oakWall(c *canvas) {
	c.slab(whole(), oak, 2, 0)
	c.slab(band(74, 16), oakRail, 2, 0)
	for x := float32(0); x < Size; x += 32 {
		c.fielded(arch(x+16, 15, 12, 73, 8))
		c.fielded(box(x+4, 89, 24, 24))
		c.slab(diamond(x+16, 101, 4.5, 4.5), walnut, 4, 3)
		c.bulge(disc(x, 17, 1.8), gold, 2, 1.8)
	}
	c.bulge(band(78, 6), oakRail, 3, 3)
	c.joinery()
}

func trophyOfArms(c *canvas) {
	blade := stuff{dark: 0x98a0ac, light: 0xd0d6dc, gloss: 1}
	for _, part := range []struct {
		shape
		of stuff
	}{
		{polygon(41, 25, 100, 83, 102, 90, 95, 88, 37, 29), blade},
		{stroke(2.2, 30, 18, 38, 26), crimson},
		{stroke(1.8, 32, 34, 46, 20).and(disc(29, 17, 3.2)), gold},
	} {
		for _, s := range part.pair() {
			c.slab(s, part.of, 8, 2.5)
		}
	}
	shield := box(45, 32, 38, 52).within(disc(86, 45, 41)).within(disc(42, 45, 41))
	c.bulge(shield, crimson, 7, 4)
	c.bulge(shield.rim(3), blade, 9, 1.5)
	c.device(52, 13, 11)
}

func portrait(c *canvas) {
	frame := box(36, 14, 56, 66)
	oil := stuff{dark: 0x1c2a28, light: 0x3d4a38, speck: 0.05}
	c.slab(frame, oil, 4, 0)
	c.bulge(oval(64, 78, 21, 24).within(frame), crimson, 2, 6)
	c.slab(polygon(50, 57, 64, 54, 78, 57, 64, 74), bone, 8, 3)
	c.bulge(oval(64, 46, 11, 14), darkness, 4, 1)
	c.skull(64, 44, 8, 4)
	c.slab(polygon(55, 38, 53, 26, 59, 32, 64, 23, 69, 32, 75, 26, 73, 38), gold, 10, 1.5)
	c.bulge(frame.rim(6), gold, 6, 3)
	c.carve(frame.grow(-2.5).rim(1), 1)
	for _, corner := range append(disc(39, 17, 4.5).pair(), disc(39, 77, 4.5).pair()...) {
		c.bulge(corner, gold, 7, 4)
	}
}

const shelfPitch = 27

func bookcase(c *canvas) {
	c.slab(whole(), walnut.dyed(0x301e12), -6, 0)
	for shelf := range upTo(4) {
		y := 34 + shelf*shelfPitch
		c.books(8, 120, y)
		c.slab(band(y, 4), oakRail, 3, 1)
	}
	c.slab(post(-7, 14), oak, 4, 1.5)
	for _, x := range []float32{-2.5, 2.5} {
		c.carve(stroke(1, x, 18, x, 108), 1.2)
	}
	c.joinery()
}

// books stands a row of them on the shelf at y.
func (c *canvas) books(x, end, y float32) {
	leather := stuff{grain: lumpy, speck: 0.05, vary: 0.15, gloss: 0.15}
	for x < end-3 {
		cover := leather.dyed(pick[tint](&c.dice, 0x9c2c2c, 0x3c6844, 0x385080, 0x8c5c30, 0xb89c68, 0x683050, 0x5c4030))
		w, h := float32(4+c.dice.roll(3)), float32(15+c.dice.roll(7))
		if c.dice.roll(7) == 0 && x < end-14 {
			c.bulge(polygon(x+6, y, x, y-h+2, x+4, y-h, x+10, y-1), cover, -1, 1.5)
			x += 11
			continue
		}
		for set := 1 + c.dice.roll(3); set > 0 && x+w <= end+1; set-- {
			c.bulge(box(x, y-h, w, h+2), cover, c.dice.between(-1.5, 0), 2)
			c.paint(box(x+0.5, y-h+2, w-1, 1), 0xe0b858, 0.8)
			c.paint(box(x+0.5, y-3, w-1, 1), 0xe0b858, 0.7)
			c.paint(box(x+1, y-h+5, w-2, 3), 0xe0d0a0, float32(int(h)%2)*0.6)
			x += w
		}
		x += float32(c.dice.roll(2))
	}
}

func curios(c *canvas) {
	const upper, lower = 34 + shelfPitch, 34 + 2*shelfPitch
	back := walnut.dyed(0x301e12)
	c.slab(box(24, upper-23, 44, 23), back, -6, 0)
	c.skull(38, upper-9, 7, -3)
	c.bulge(box(55, upper-11, 5, 12), bone, -2, 2.5)
	c.lamp(oval(57.5, upper-15, 1.8, 3.6), ramp{0xff9020, 0xfff0b0}, 1.5)
	c.spill(disc(57.5, upper-15, 2), 0x804010, 12)
	c.slab(box(66, lower-23, 38, 23), back, -6, 0)
	for i, potion := range []tint{0x40b060, 0x4070d0, 0xc04050} {
		x, glass := 73+float32(i)*12, gold.dyed(potion)
		c.bulge(box(x-1.5, lower-17, 3, 9), glass, -3, 1.5)
		c.bulge(disc(x, lower-5, 5), glass, -4, 5)
		c.slab(box(x-2, lower-19, 4, 3), oak, -1, 1)
	}
}

func bannerWall(c *canvas) {
	stoneWall(c)
	c.banner(116, 52, func() {
		for x := float32(52); x < 80; x += 12 {
			c.paint(diamond(x, 88-abs(x-64)*0.3, 3, 5), 0xe0b048, 0.95)
		}
	})
}

// banner hangs the Regent's colours from a pole down to a hem, with his badge at a height.
func (c *canvas) banner(hem, badge float32, embroider func()) {
	cloth := polygon(34, 16, 94, 16, 94, hem, 64, hem-16, 34, hem)
	c.slab(cloth, crimson, 9, 0)
	c.paint(cloth.grow(-3).rim(2.5), 0xe0b048, 0.95)
	c.device(badge, 23, 8.5)
	embroider()
	c.each(cloth, func(t *texel, x, y int, _ float32) {
		hang := float32(y) / c.bottom()
		t.height += wave(float32(x-64)/(15+hang*6)+c.noise[runny].at(x/4, y)*0.1) * (0.5 + hang*1.3)
	})
	c.bulge(stroke(2, 26, 16, 102, 16), walnut, 9, 2)
	for x := float32(36); x < 92; x += 12.5 {
		c.bulge(box(x, 13, 6, 8), crimson, 10, 2)
	}
	for _, finial := range diamond(25, 16, 6, 3.5).pair() {
		c.slab(finial, gold, 12, 3)
	}
}

func stainedGlassWall(c *canvas) {
	stoneWall(c)
	opening := arch(64, 14, 30, 98, 16)
	c.slab(opening.grow(8), limestone, 6.5, 2)
	for y := float32(30); y < 100; y += 14 {
		c.carve(band(y, 1).within(opening.grow(8)), 1.5)
	}
	c.hollow(opening.grow(3), limestone, 0, 4)
	c.tracery(96)
	c.slab(box(24, 98, 80, 6), limestone, 9, 1.5)
	c.spill(opening, 0x181830, 8)
}

// tracery is a rose over two lancets of stained glass, which end at a sill.
func (c *canvas) tracery(sill float32) {
	rose := disc(64, 40, 16)
	c.glaze(rose, func(x, y float32) tint {
		return ramp{0xfff0b0, 0xffb830, 0xe03038, 0x8838b8, 0x3858e0}[min(int(length(x-64, y-40)/3.4), 4)]
	})
	for i := range upTo(8) {
		ax, ay := around(64, 40, 5, i/8)
		bx, by := around(64, 40, 16, i/8)
		c.shine(stroke(0.6, ax, ay, bx, by), 0x181420)
	}
	c.shine(disc(64, 40, 6).rim(1.2), 0x181420)
	for _, lancet := range arch(49, 54, 12.5, sill, 8).pair() {
		c.glaze(lancet, quarryColor)
	}
	for _, spandrel := range oval(42.5, 48, 3, 4.5).pair() {
		c.glaze(spandrel, func(_, _ float32) tint { return 0x40b878 })
	}
}

// quarryColor is the lancets' pattern: blue diamonds in lead, round a chain of red and gold ones.
func quarryColor(x, y float32) tint {
	x = abs(x-64) - 15
	u, v := x/9+y/13, y/13-x/9
	a, b := int(floor(u)), int(floor(v))
	switch {
	case fraction(u) < 0.15 || fraction(v) < 0.15:
		return 0x141428
	case a == b:
		return [...]tint{0xe83840, 0xffc040}[a&1]
	}
	return [...]tint{0x3058d8, 0x48a0e8, 0x2840a8, 0x5070e8}[hash(a, b)%4]
}

// glaze fills an opening with moonlit glass, inside a moulding.
func (c *canvas) glaze(s shape, color func(x, y float32) tint) {
	c.bulge(s.grow(2.5), limestone, 1, 2)
	c.radiate(s, func(x, y int, depth float32) rgb {
		ripple := 0.95 + 0.2*c.noise[lumpy].at(x, y)
		return color(float32(x)+0.5, float32(y)+0.5).rgb().scale(ripple * rise(depth, -0.2, 2))
	})
}
