package surface

func scree(c *canvas) {
	c.fill(stuff{dark: 0x585c64, light: 0x787c84, grain: lumpy, bump: 0.6, speck: 0.1})
	chip, scatter := stuff{dark: 0x6c7078, light: 0x90949c, grain: flaky, bump: 0.4, speck: 0.05, vary: 0.16}, dice(9)
	for i := range upTo(90) {
		x, y, r := scatter.between(0, Size), scatter.between(0, Size), 3+i*i/1100
		c.slab(diamond(x, y, r*scatter.between(1, 1.7), r*1.2).within(chamfered(x-r*1.2, y-r*0.8, r*2.2, r*1.8, 1)), chip, 1+r*0.16, 1.6)
	}
	c.mottle(0x484c54, 0.3)
}

func snowfield(c *canvas) {
	c.fill(snow)
	c.each(whole(), func(t *texel, x, y int, _ float32) { // the wind has rippled it
		t.height += wave(float32(x+3*y)/Size+c.noise[cloudy].at(y, x)*0.6) * 0.9
	})
}

func pawPrints(c *canvas) {
	for i := range upTo(5) {
		c.hollow(oval(30+i*17, 40+i*11+float32(int(i)%2)*13, 6, 4.5), snow.dyed(0xa8b8d8), -2, 3)
	}
}

// boardwalk is split logs, lashed to two ropes.
func boardwalk(c *canvas) {
	c.fill(walnut.dyed(0x302820))
	for y := float32(0); y < Size; y += 16 {
		c.form(band(y+0.5, 15).ragged(across, 0.7), pineRail, profile{level: 2, edge: 3, drop: 1.8, round: true})
	}
	for _, x := range []float32{12, 116} {
		for y := float32(0); y < Size; y += 8 {
			c.bulge(stroke(2.6, x-1.5, y, x+1.5, y+6), hemp, 2, 2)
		}
	}
	c.mottle(0x484840, 0.35)
}

func caveFloor(c *canvas) {
	c.fill(stuff{dark: 0x585860, light: 0x787478, grain: flaky, bump: 0.7, speck: 0.06, gloss: 0.15})
	c.each(whole(), func(t *texel, x, y int, _ float32) { // rimstone, where pools once stood
		rim := rise(boulders()[index(x+int(c.noise[cloudy].at(x, y)*9+16), y+int(c.noise[cloudy].at(y, x)*9+16))].edge, 7, 0)
		t.height, t.color = t.height+rim*rim*1.6, t.color.scale(0.88+rim*0.24)
	})
}

func caveRoof(c *canvas) {
	c.fill(shale.dyed(0x383234))
	c.pavedWith(boulders(), flowstone.dyed(0x685c58), profile{level: 6, edge: 14, drop: 6, round: true}, -1, 0.15)
	c.each(whole(), func(t *texel, x, y int, _ float32) { t.height += c.noise[flaky].at(x, y) * 1.8 })
	c.mottle(caveGrime, 0.4)
}

func glowWorms(c *canvas) {
	c.strew(14, func(x, y float32) { c.lamp(disc(x, y, c.dice.between(1.2, 2.2)), ramp{0x188898, 0x90f8ff}, 1.5) })
}

func mineRoof(c *canvas) {
	caveRoof(c)
	for _, y := range []float32{14, 56, 98} {
		c.slab(band(y, 16).ragged(across, 0.7), pineRail.dyed(0x705838), 8, 2)
	}
	c.bulge(post(-11, 22).ragged(upright, 0.5), pine.dyed(0x685034), 8, 8)
}
