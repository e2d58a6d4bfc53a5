package surface

// A ceiling fills a third of the picture and is close to its lamps, so it is painted dark, to leave the eye on the walls.

func beams(c *canvas) {
	c.boards(oak.dyed(0x645444), 16)
	for _, y := range []float32{23, 87} {
		c.slab(band(y, 18).ragged(across, 0.4), oakRail.dyed(0x584030), 6, 3)
		c.slab(box(59, y-1, 10, 20), iron.dyed(0x38383c), 7, 1.5)
	}
	c.slab(post(-11, 22).ragged(upright, 0.4), oak.dyed(0x50382a), 9, 3.5)
	c.mottle(soot, 0.35)
}

func vault(c *canvas) {
	c.fill(mortar.dyed(0x4c4a46))
	// The webs are laid in courses round the boss, and rise towards it.
	for ring := range upTo(5) {
		inset := ring * 12
		course := box(inset, inset, Size-2*inset, Size-2*inset).rim(12)
		c.form(course.ragged(lumpy, 0.3), basalt, profile{level: 1.5, edge: 2, drop: 1.5})
		for at := inset + 14 + float32(int(ring)%2)*3; at < Size-inset-10; at += 23 {
			for _, side := range []float32{inset, Size - inset - 12} {
				c.carve(box(at, side, 2, 12), 1)
				c.carve(box(side, at, 12, 2), 1)
			}
		}
	}
	c.stain(whole(), 0x282c34, func(x, y int, _ float32) float32 {
		return 0.45 * rise(greater(abs(float32(x)-63.5), abs(float32(y)-63.5)), 64, 10)
	})
	for _, rib := range append(stroke(5, 0, 0, Size, Size).within(whole()).pair(), band(-5, 10), post(-5, 10)) {
		c.bulge(rib, limestone.dyed(0x7c7c7c), 2, 5)
	}
	c.slab(diamond(0, 0, 16, 16), basalt, 9, 4)
	c.slab(chamfered(49, 49, 30, 30, 9), basalt, 9, 3)
	c.hollow(disc(64, 64, 10), basalt, 7, 2)
	c.slab(diamond(64, 64, 8, 8), limestone, 11, 6)
}

func girders(c *canvas) {
	c.fill(concrete.dyed(0x505258))
	c.each(whole(), func(t *texel, _, y int, _ float32) { t.height += wave(float32(y)/16) * 0.8 })
	c.pipe(darkSteel, 30, 4.5, 1, 40)
	primer := redLead.dyed(0x60402f)
	c.slab(band(-7, 14), primer, 6, 2)
	c.slab(post(-11, 22), primer, 8, 2)
	c.rivets(-6, 24, -6, 104, 6, primer)
	c.rivets(6, 24, 6, 104, 6, primer)
	c.plate(chamfered(-16, -16, 32, 32, 4), darkSteel, 10)
	c.mottle(soot, 0.4)
}

func roofVent(c *canvas) {
	c.slab(box(42, 50, 44, 44), darkSteel, 4, 2)
	c.louvres(box(47, 55, 34, 34), darkSteel, 8, 4)
}

func ceilingTiles(c *canvas) {
	c.fill(slate.dyed(0x3c4c54))
	board := stuff{dark: 0x68787c, light: 0x748488, grain: lumpy, bump: 0.2, speck: 0.04, vary: 0.04}
	for i := range 4 {
		panel := box(float32(i%2)*64+4, float32(i/2)*64+4, 56, 56)
		c.hollow(panel, board, -1.5, 1.5)
		c.carve(panel.grow(-9).rim(3), 0.6)
	}
	c.mottle(0x3c4840, 0.3)
}

func waterMark(c *canvas) {
	c.blot(oval(84, 42, 30, 28), 0x484028, 0.3)
	c.blot(oval(86, 40, 18, 17), 0x382c18, 0.3)
}

func lightPanels(c *canvas) {
	ceilingTiles(c)
	c.slab(rounded(26, 26, 76, 76, 4), chrome, 3, 2.5)
	for _, diffuser := range rounded(32, 32, 30, 64, 3).pair() {
		c.spill(diffuser, 0x283830, 20)
		c.lamp(diffuser, ramp{0x88c8b8, 0xd0f8e8, 0xf8fff8}, 11)
	}
}
