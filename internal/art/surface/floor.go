package surface

// Floors are seen at a glancing angle, so their joints are wide and soft: thin dark lines would break up far away.

func flagstones(c *canvas) {
	c.fill(mortar.dyed(0x545450))
	worn := stuff{dark: 0x70737a, light: 0x92949a, grain: flaky, bump: 0.8, speck: 0.05, vary: 0.13}
	for _, flag := range [][4]float32{
		{-14, -12, 54, 44}, {40, -20, 42, 38}, {82, -12, 32, 44}, {40, 18, 42, 46}, {-4, 32, 44, 40},
		{82, 32, 42, 32}, {-14, 72, 54, 44}, {40, 64, 42, 44}, {82, 64, 32, 52}, {114, 64, 10, 8},
	} {
		stone := rounded(flag[0], flag[1], flag[2], flag[3], 5).ragged(lumpy, 0.6)
		c.form(stone, worn, profile{level: 2, edge: 3.5, drop: 2, round: true})
	}
	c.pit(whole(), 30)
	c.overgrow(whole(), evenly(0.1))
}

// crackedFlag is where something heavy fell: the surface has broken into shards, which have settled unevenly.
func crackedFlag(c *canvas) {
	shards := pebbles()
	c.each(disc(64, 62, 50).ragged(cloudy, 6), func(t *texel, x, y int, depth float32) {
		shard, broken := shards[index(x+c.variant*23, y)], rise(depth, 0, 16)
		gap := rise(shard.edge+c.noise[lumpy].at(x, y)*0.5, 1.2, 0) * broken
		t.height += shard.dx*(chance(shard.id, 4)-0.5)*0.25*broken - gap*0.8
		t.color = t.color.scale(1 - 0.36*gap - 0.12*broken*chance(shard.id, 2))
	})
}

func floorDrain(c *canvas) {
	c.blot(disc(62, 64, 44), 0x3c3c30, 0.4)
	c.slab(disc(62, 64, 19), darkSteel, 2.5, 2)
	for i := range upTo(4) {
		c.hollow(post(49.5+i*7, 4).within(disc(62, 64, 14)), rubber, 0, 1)
	}
}

func cobbles(c *canvas) {
	c.fill(mortar.dyed(0x5c5448))
	sett := stuff{dark: 0x686a70, light: 0x888888, grain: lumpy, bump: 0.3, speck: 0.04, vary: 0.18, gloss: 0.2}
	c.pavedWith(pebbles(), sett, profile{level: 3, edge: 6, drop: 3, round: true}, 0.3, 0.04)
	c.overgrow(whole(), evenly(0.22))
}

func weedyCobbles(c *canvas) { c.overgrow(disc(64, 64, 58), evenly(0.62)) }

func puddle(c *canvas) {
	pool := oval(64, 62, 48, 40).ragged(cloudy, 6)
	c.stain(pool, 0x282828, func(_, _ int, depth float32) float32 { return 0.4 * rise(depth, 0, 6) })
	water := tint(0x485664).rgb()
	c.each(pool, func(t *texel, _, _ int, depth float32) {
		if level := lesser(depth*0.3-1, 2.8); t.height < level {
			t.color, t.height, t.gloss = t.color.mix(water, 0.3+0.4*rise(depth, 4, 24)), level*0.3+t.height*0.3, 1
		}
	})
}

// boards covers the tile with planks that run north and south.
func (c *canvas) boards(of stuff, width float32) {
	c.fill(walnut)
	of.vary = 0.2
	for i := range upTo(int(Size / width)) {
		x, butt := i*width, floor(fraction(i*0.382)*Size)
		c.form(box(x+0.6, butt, width-1.2, Size-1), of, profile{level: 1.6, edge: 2, drop: 1.4})
		for _, y := range []float32{butt + 5, butt - 5} {
			c.paint(disc(x+4, y, 1.2).and(disc(x+width-4, y, 1.2)), 0x2c2420, 0.7)
		}
	}
}

func planks(c *canvas) {
	c.boards(oak.dyed(0x9c7650), 16)
	c.mottle(0x50381f, 0.3)
	for range 3 {
		x, y := 24+float32(c.dice.roll(6))*16, c.dice.between(20, 108)
		c.paint(oval(x, y, 4.5, 9).rim(1.5), 0x583418, 0.35)
		c.paint(oval(x, y, 2.2, 4), 0x4c2c14, 0.7)
	}
}

func spiltWine(c *canvas) { c.blot(oval(58, 70, 32, 26), 0x301014, 0.4) }

func carpet(c *canvas) {
	const thread, shade = 0xb08c50, 0x48141e
	c.fill(stuff{dark: 0x74202a, light: 0x8a2830, speck: 0.07})
	for _, at := range []float32{0, 64} {
		c.paint(diamond(at, at, 60, 60).rim(5), shade, 0.7)
		c.paint(diamond(at, at, 49, 49).rim(3), thread, 0.4)
		c.paint(diamond(at, at, 34, 34), [2]tint{0x283050, shade}[int(at)/64], 0.75)
		for petal := range upTo(4) {
			x, y := around(at, at, 12, petal/4)
			c.paint(disc(x, y, 7).rim(3), thread, 0.6)
		}
		c.paint(diamond(at, at, 5, 5), thread, 0.8)
	}
	c.mottle(0x40181c, 0.25)
}

func grass(c *canvas) {
	c.fill(stuff{dark: 0x404c30, light: 0x54643c, speck: 0.1})
	greens, blades := ramp{0x3c5434, 0x587444, 0x889860}, dice(1)
	for range 2600 {
		x, y, lean, tone := blades.roll(Size), blades.roll(Size), blades.between(-0.7, 0.7), blades.between(0, 0.4)
		tone += c.noise[cloudy].at(x, y) * 0.25
		for i := range upTo(5) {
			t := &c.texels[index(x+int(lean*i), y-int(i))]
			t.color, t.height = greens.at(tone+i*0.1), i*0.14
		}
	}
}

// strew puts something at random places that are clear of the edges.
func (c *canvas) strew(count int, put func(x, y float32)) {
	for range count {
		put(c.dice.between(20, Size-20), c.dice.between(20, Size-20))
	}
}

func daisies(c *canvas) {
	c.strew(9, func(x, y float32) {
		c.paint(disc(x, y, 2.4), 0xc8d0d8, 0.9)
		c.paint(disc(x, y, 1), 0xe0b838, 1)
	})
}

func toadstools(c *canvas) {
	c.blot(disc(64, 64, 40), 0x5c4c34, 0.6)
	c.strew(6, func(x, y float32) { c.bulge(disc(x, y, c.dice.between(2.5, 4)), bone.dyed(0x98784c), 1, 3) })
}

func treadPlate(c *canvas) {
	c.fill(darkSteel)
	sheet := steel.dyed(0x787e88)
	sheet.gloss = 0.15
	c.form(box(8, 8, Size, Size), sheet, profile{level: 1.8, edge: 4, drop: 1.3})
	for row := range upTo(7) {
		for column := range upTo(7) {
			x, y, lean := 24+column*16, 24+row*16, float32(int(row+column)%2*2-1)*3.5
			c.form(stroke(2.4, x-3.5, y-lean, x+3.5, y+lean), sheet, profile{level: 3, edge: 2.4, drop: 1.2})
		}
	}
	c.rivets(15, 15, 129, 15, 2, steel)
	c.rivets(15, 129, 129, 129, 2, steel)
	c.mottle(0x443830, 0.45)
	c.corrode(whole(), evenly(0.18))
}

func scuffs(c *canvas) {
	c.blot(oval(64, 64, 56, 48), 0x403c38, 0.12)
	c.scratch(box(16, 16, 96, 96), 20)
}

func oilStain(c *canvas) {
	c.blot(oval(60, 66, 38, 30), 0x201c20, 0.55)
	c.blot(disc(94, 36, 14), 0x201c20, 0.5)
}

func manhole(c *canvas) {
	c.slab(disc(64, 64, 44), steel, 3, 2)
	c.stripes(disc(64, 64, 43).rim(8), 1)
	c.hollow(disc(64, 64, 35), rubber, 1, 0)
	c.slab(disc(64, 64, 33), darkSteel.dyed(0x747474), 3, 2)
	for _, r := range []float32{26, 16} {
		c.carve(disc(64, 64, r).rim(3), 1)
	}
	c.bulge(stroke(2.5, 57, 64, 71, 64), steel, 3, 2.5)
}

func meshFloor(c *canvas) {
	c.fill(steel.dyed(0x787878))
	pit := stuff{dark: 0x3a302c, light: 0x5c4030}
	for row := range upTo(8) {
		for column := range upTo(8) {
			x, y := 6+column*14+floor(column/4)*8, 6+row*14+floor(row/4)*8
			c.hollow(rounded(x, y, 10, 10, 2), pit, -2, 1.5)
		}
	}
	for _, at := range []float32{-1, 63} {
		c.carve(band(at, 2), 0.8)
		c.carve(post(at, 2), 0.8)
	}
	c.mottle(0x604028, 0.4)
}

func rustPatch(c *canvas) { c.corrode(disc(64, 64, 56), evenly(0.55)) }

func slabFloor(c *canvas) {
	c.fill(concrete.dyed(0x505254))
	c.form(box(0, 0, Size, Size).ragged(lumpy, 0.4), concrete.dyed(0x909294), profile{level: 1.6, edge: 3, drop: 1.6})
	c.stain(whole(), 0x5c5e60, func(x, y int, _ float32) float32 { return c.noise[flaky].at(x, y) * 0.5 })
	for _, corner := range [][2]float32{{12, 12}, {116, 12}, {12, 116}, {116, 116}} {
		c.hollow(disc(corner[0], corner[1], 3.5), concrete.dyed(0x686a6c), 0, 3)
	}
	c.pit(whole(), 18)
}

func checkerFloor(c *canvas) {
	c.fill(grout)
	for i := range 16 {
		of := [2]stuff{whiteTile.dyed(0xa8b4ac), teal.dyed(0x487478)}[(i+i/4)%2]
		of.vary, of.speck, of.gloss = 0.05, 0.03, 0.15
		c.slab(box(float32(i%4)*32, float32(i/4)*32, 32, 32), of, 1, 1.6)
	}
	c.mottle(0x585c48, 0.25)
	c.scratch(box(14, 14, 100, 100), 8)
}

func bloodSmear(c *canvas) {
	c.blot(oval(58, 60, 32, 24).ragged(lumpy, 3), 0x541010, 0.8)
	c.strew(12, func(x, y float32) { c.paint(disc(x, y, c.dice.between(1.5, 4)).ragged(lumpy, 0.5), 0x541010, 0.7) })
}

func dirt(c *canvas) {
	c.fill(stuff{dark: 0x6c5840, light: 0x8c7658, grain: flaky, bump: 1, speck: 0.1})
	c.mottle(0x4c4034, 0.4)
	gravel := dice(5)
	for range 70 {
		r := gravel.between(1.2, 3)
		c.bulge(oval(gravel.between(0, Size), gravel.between(0, Size), r*1.3, r), bedrock, 0, r*0.7)
	}
}

func looseStones(c *canvas) {
	c.strew(6, func(x, y float32) {
		c.slab(oval(x, y, c.dice.between(6, 10), c.dice.between(5, 8)).ragged(lumpy, 1), bedrock, 3.5, 4)
	})
}
