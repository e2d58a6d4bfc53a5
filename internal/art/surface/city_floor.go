package surface

// lapped covers the tile with rows of roofing. Each piece rises towards its tail, which lies on the row below.
func (c *canvas) lapped(of stuff, w, h int, stagger bool, section func(across, down float32) float32) {
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		along := x
		if stagger {
			along = (x + y/h%2*w/2) % Size
		}
		dark, light := of.shades(along/w + y/h*16)
		across, down := (float32(along%w)+0.5)/float32(w), (float32(y%h)+0.5)/float32(h)
		pattern := c.noise[of.grain].at(x+y/h*29, y)
		t.height, t.gloss = down*2.4+section(across, down)+pattern*of.bump, of.gloss
		t.color = dark.mix(light, unit(0.5+pattern/2)).scale(0.8 + 0.2*rise(down, 0, 0.4) + of.speck*c.noise[gritty].at(x, y))
	})
}

func slates(c *canvas) {
	c.lapped(roofSlate, 32, 32, true, func(across, down float32) float32 {
		return -2 * rise(length(abs(across-0.5)*2, greater(down*2-1, 0)), 0.86, 1.04) // a rounded tail
	})
}

func pantiles(c *canvas) {
	c.lapped(terracotta, 16, 32, false, func(across, _ float32) float32 { return wave(across/2) * 2.2 })
	c.mottle(0x584838, 0.35)
}

func lichen(c *canvas) {
	c.strew(9, func(x, y float32) { c.paint(disc(x, y, c.dice.between(4, 9)).ragged(lumpy, 2), 0xa8a860, 0.5) })
}

func skylight(c *canvas) {
	c.slab(box(34, 30, 60, 64), verdigris, 6, 2)
	for _, pane := range box(40, 36, 22, 52).pair() {
		c.hollow(pane, teal.dyed(0x405878), 4, 1)
	}
}

// setts are laid in fans.
func setts(c *canvas) {
	const span, pitch, ring = 64, 32, 32.0 / 3
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		var dx, dy, out float32
		for row := y / pitch; ; row++ { // the first fan that reaches here lies on top
			dx, dy = float32((x+row%2*span/2)%span)-span/2+0.5, float32((row+1)*pitch-y)-0.5
			if out = length(dx, dy); out < pitch || row > y/pitch {
				break
			}
		}
		course := floor(out / ring)
		along := dx / (abs(dx) + dy + 0.01) * (course + 0.5) * 1.4
		edge := lesser((0.5-abs(fraction(out/ring)-0.5))*ring, (0.5-abs(fraction(along)-0.5))*ring)
		own := chance(int(along+9)+int(course)*20, x/span+y/pitch*2)
		t.height, t.gloss = ease(rise(edge, 0, 3.5))*1.5+c.noise[lumpy].at(x, y)*0.25, 0.2
		t.color = ramp{0x706c74, 0x88807c, 0x988474}.at(own).scale(0.72 + 0.28*rise(edge, 0, 2) + c.noise[gritty].at(x, y)*0.04)
	})
}

// canal is too murky to show its bed. It mirrors the sky in ripples.
func canal(c *canvas) {
	murk := ramp{0x142c30, 0x28504c, 0x50807c, 0xb0c8b8}
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		swirl := c.noise[cloudy].at(x, y)
		ripple := wave(float32(x+4*y)/Size+swirl*0.9+c.phase)*0.6 + wave(float32(3*x-2*y)/Size+c.noise[cloudy].at(y, x)-c.phase)*0.4
		*t = texel{color: murk.at(0.32 + swirl*0.08 + ripple*0.12 + rise(ripple, 0.65, 1)*0.3)}
	})
}

func fallenLeaves(c *canvas) {
	c.strew(7, func(x, y float32) { c.paint(diamond(x+c.swell(x), y, 5, 3), 0xb87830, 0.85) })
}

func parquet(c *canvas) {
	c.fill(walnut)
	for i := range upTo(16) {
		x, y, strip := float32(int(i)%2)*64, float32(int(i)/2%2)*64, floor(i/4)*16
		if x == y {
			c.slab(box(x+strip, y, 16, 64), oak.dyed(0x886448), 1, 1.2)
		} else {
			c.slab(box(x, y+strip, 64, 16), oakRail.dyed(0x785840), 1, 1.2)
		}
	}
	c.mottle(0x50381f, 0.25)
}

func rafters(c *canvas) {
	c.lapped(terracotta.dyed(0x5c4034), 16, 32, false, func(across, _ float32) float32 { return -wave(across / 2) })
	for y := float32(12); y < Size; y += 32 {
		c.slab(band(y, 7), pineRail.dyed(0x685038), 5, 1.5)
	}
	for _, x := range []float32{-9, 55} {
		c.slab(post(x, 18).ragged(upright, 0.4), blackOak, 10, 3)
	}
	c.mottle(citySoot, 0.35)
}

func coffers(c *canvas) {
	c.slab(whole(), walnut, 5, 0)
	panel := chamfered(12, 12, 104, 104, 14)
	c.hollow(panel, shutter.dyed(0x283868), -2, 6)
	c.bulge(panel.grow(2).rim(4), brass.dyed(0x907038), 4, 2)
	c.slab(diamond(64, 64, 26, 8).and(diamond(64, 64, 8, 26)), brass, 2, 4)
}
