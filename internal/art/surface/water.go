package surface

var (
	depths = ramp{0x142848, 0x244c74, 0x3c749c, 0x88b8d8, 0xe0f0fc}
	spate  = ramp{0x1c3858, 0x386c9c, 0x6cacd8, 0xb8e0f8, 0xf4fcff}
)

// water is shallow: a net of light wavers over the stones on its bed.
func water(c *canvas) {
	bed, net := pebbles(), boulders()
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		swirl, eddy := c.noise[cloudy].at(x, y), c.noise[cloudy].at(y+50, x)
		dx, dy := int(swirl*8+16+c.heave(x, y, 1, 3)*1.5), int(eddy*8+16+c.heave(x, y, -3, 1)*1.5)
		stone := bed[index(x+dx/2, y+dy/2)]
		light := rise(net[index(x+dx, y+dy)].edge, 4, -1)*0.6 + rise(bed[index(y+dy+40, x+dx)].edge, 2.5, -1)*0.4
		shallow := rise(stone.edge, 0, 4) * (0.05 + chance(stone.id, 1)*0.12)
		*t = texel{color: depths.at(0.17 + swirl*0.08 + shallow + light*light*(0.55+wave(c.phase+swirl)*0.12))}
	})
}

func sunkenStones(c *canvas) {
	c.strew(4, func(x, y float32) {
		stone := oval(x, y, c.dice.between(9, 14), c.dice.between(7, 11)).ragged(lumpy, 1)
		c.stain(stone, 0x54707c, func(_, _ int, depth float32) float32 { return 0.45 * rise(depth, 0, 4) })
	})
}

// drips spread in rings.
func drips(c *canvas) {
	for i, at := range [][2]float32{{46, 50}, {88, 86}} {
		age := fraction(c.phase + float32(i)*0.44)
		c.stain(disc(at[0], at[1], 6+age*24), depths[3], func(_, _ int, depth float32) float32 {
			return wave(depth/7) * rise(depth, 14, 0) * (1 - age) * 0.55
		})
	}
}

// cascade pours water down a region. It falls one tile in a loop, in ropes with wet rock between them.
func (c *canvas) cascade(in shape) {
	c.each(in, func(t *texel, x, y int, depth float32) {
		fallen := y - int(c.phase*Size)
		rope := c.noise[runny].at(x, 0)
		sheet := c.noise[upright].at(x, fallen)
		gout := fraction(float32(fallen)/64 + chance(x/3, 1) + abs(float32(x%3-1))*0.04)
		froth := 0.42 + rope*0.16 + sheet*0.26 + gout*gout*gout*chance(x/3, 2)*0.4
		color := spate.at(froth + c.noise[gritty].at(x, fallen/2&63)*0.04)
		cover := clamp(0.9+rope*0.55+sheet*0.3, 0.3, 1) * unit(depth+0.5)
		t.color, t.height = t.color.scale(0.6).mix(color, cover), t.height*(1-cover)*0.5
		if froth > 0.62 { // white water catches what light there is, so that a fall shows from across a dark hall
			t.color, t.glow = color.scale(0.42+froth*0.3), true
		}
	})
}

// foam whitens falling water by an amount from 0 to 1.
func (t *texel) foam(amount float32) {
	t.color, t.glow = t.color.mix(rgb{176, 200, 216}, unit(amount)), t.glow || amount > 0.6
}

func fallingWater(c *canvas) {
	c.crag()
	c.cascade(whole())
}

func waterfallWall(c *canvas) {
	fallingWater(c)
	c.each(band(80, 48), func(t *texel, x, y int, _ float32) {
		boil := c.rising(lumpy, x, y, 16)*9 + c.rising(gritty, x, y, 16)*3 + c.noise[runny].at(x, 0)*8
		t.foam(rise(float32(y)+boil, 98, 124) * (0.8 + c.rising(lumpy, x*2, y*2, 32)*0.25))
	})
	if !c.foot {
		c.overhang(12)
	}
}

// overhang is a lip of rock along the top, with darkness under it.
func (c *canvas) overhang(h float32) {
	c.each(band(0, h+12), func(t *texel, _, y int, _ float32) { t.color = t.color.scale(1 - 0.8*rise(float32(y), h+12, h-4)) })
	for i, x := range []float32{-20, 14, 52, 82} {
		c.slab(rounded(x, -14, 40, h+18-float32(i%2)*3, 9).ragged(lumpy, 1.5), bedrock, 8+float32(i%2)*2, 5)
	}
}
