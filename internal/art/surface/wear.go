package surface

// grime darkens a wall where dirt gathers: up from the floor, and in dribbles down from the ceiling.
func (c *canvas) grime(color tint, strength float32) {
	c.stain(band(84, 44), color, func(x, y int, _ float32) float32 {
		return strength * rise(float32(y)+c.noise[cloudy].at(x, y)*10, 96, 140)
	})
	if c.foot {
		return
	}
	c.stain(band(0, 56), color, func(x, y int, _ float32) float32 {
		return strength * 0.7 * rise(float32(y)-c.noise[runny].at(x, y)*24, 26, -12)
	})
}

// streak stains the whole height of a wall, where the rain runs down it.
func (c *canvas) streak(color tint, strength float32) {
	c.stain(whole(), color, func(x, y int, _ float32) float32 { return strength * (0.3 + c.noise[runny].at(x, y)) })
}

// dribble runs streaks down from a fixture of width w.
//
//go:noinline
func (c *canvas) dribble(x, y, w, run float32, color tint, strength float32) {
	c.stain(box(x, y, w, run), color, func(px, py int, _ float32) float32 {
		side := rise(w/2-abs(float32(px)+0.5-x-w/2), 0, 2)
		reach := 0.65 + 0.35*clamp(c.noise[runny].at(px*2, py), -1, 1)
		return strength * side * unit(1-(float32(py)-y)/(run*reach))
	})
}

// blot soaks a patch with a wandering edge.
//
//go:noinline
func (c *canvas) blot(s shape, color tint, strength float32) {
	c.stain(s.ragged(cloudy, 5), color, func(x, y int, depth float32) float32 {
		return strength * rise(depth, 0, 3) * (0.85 + 0.2*c.noise[lumpy].at(x, y))
	})
}

// mottle lays broad, soft patches over the tile.
//
//go:noinline
func (c *canvas) mottle(color tint, strength float32) {
	c.stain(whole(), color, func(x, y int, _ float32) float32 { return strength * c.noise[cloudy].at(x+40, y+70) })
}

// crack splits the surface from x, y, heading along dx, dy for some steps, with a branch now and then.
func (c *canvas) crack(x, y, dx, dy float32, steps int) {
	for ; steps > 0; steps-- {
		nx, ny := x+dx+c.dice.between(-3, 3), y+dy+c.dice.between(-3, 3)
		split := stroke(0.3+float32(steps)*0.06, x, y, nx, ny)
		c.carve(split, 1.8)
		c.paint(split, 0x1a1816, 0.5)
		if x, y = nx, ny; steps%4 == 0 {
			c.crack(x, y, (dx+dy)*0.6, (dy-dx)*0.6, 2)
		}
	}
}

// pit knocks small holes in a region.
func (c *canvas) pit(in shape, count int) {
	d := dice(count)
	for range count {
		x, y := d.between(in.left, in.right), d.between(in.top, in.bottom)
		c.carve(oval(x, y, d.between(0.7, 1.9), d.between(0.6, 1.2)), 1.1)
	}
}

// scratch scores bright lines in metal.
func (c *canvas) scratch(in shape, count int) {
	for range count {
		x, y := c.dice.between(in.left, in.right), c.dice.between(in.top, in.bottom)
		c.paint(stroke(0.35, x, y, x+c.dice.between(-7, 7), y+c.dice.between(-3, 3)), 0xd8dce0, 0.28)
	}
}

// overgrow puts moss on a region. It takes the joints first, and spreads over the faces as damp nears 1.
func (c *canvas) overgrow(in shape, damp func(y float32) float32) {
	greens := ramp{0x2c3a22, 0x4a6030, 0x788a48}
	c.each(in, func(t *texel, x, y int, depth float32) {
		tuft := c.noise[lumpy].at(x*2, y*2)*0.6 + c.noise[gritty].at(x, y)*0.4
		patch := c.noise[cloudy].at(x+17, y+90)
		growth := damp(float32(y)) - 0.5 + patch*0.55 + tuft*0.16 - t.height*0.1 - rise(depth, 8, 0)
		t.color = t.color.mix(greens.at(0.5), 0.3*rise(growth, -0.4, 0))
		if cover := rise(growth, 0, 0.1); cover > 0 {
			t.color = t.color.mix(greens.at(0.42+tuft*0.4+patch*0.2), cover)
			t.height += cover * (0.9 + tuft*0.5)
			t.gloss = 0
		}
	})
}

// corrode eats through paint to the rust below, most of all along edges and seams. Decay runs from 0 to 1.
func (c *canvas) corrode(in shape, decay func(y float32) float32) {
	rusts := ramp{0x402a20, 0x74462c, 0xa06a40}
	c.each(in, func(t *texel, x, y int, depth float32) {
		scale := c.noise[lumpy].at(x+9, y+31)
		eaten := decay(float32(y)) - 0.75 + c.noise[cloudy].at(x+60, y+11)*0.5 + scale*0.25 - rise(depth, 8, 0)
		if t.glow || t.sheer > 0 || eaten < -0.3 {
			return
		}
		t.color = t.color.mix(rusts.at(0.7), 0.35*rise(eaten, -0.3, 0))
		if eaten > 0 {
			t.color = rusts.at(0.62 - eaten*0.45 + scale*0.2 + c.noise[gritty].at(x, y)*0.16)
			t.height -= 0.45
			t.gloss = 0
		}
	})
}

// evenly is an amount of wear that is the same at every height.
func evenly(amount float32) func(float32) float32 { return func(float32) float32 { return amount } }

// lowDown is an amount of wear that goes from top at the ceiling to bottom at the floor.
func lowDown(top, bottom float32) func(float32) float32 {
	return func(y float32) float32 { return top + (bottom-top)*y*y/(Size*Size) }
}
