package surface

// rivet sets a round head on whatever is at x, y.
func (c *canvas) rivet(x, y float32, of stuff) { c.bulge(disc(x, y, 2), of, c.heightAt(x, y), 2) }

// rivets sets a line of them, from one point to another.
func (c *canvas) rivets(x0, y0, x1, y1 float32, count int, of stuff) {
	for i := range upTo(count) {
		t := i / float32(count-1)
		c.rivet(floor(x0+(x1-x0)*t+0.5), floor(y0+(y1-y0)*t+0.5), of)
	}
}

// plate fixes a sheet to the surface by its corners.
func (c *canvas) plate(s shape, of stuff, level float32) {
	const inset = 5
	c.slab(s, of, level, 1.5)
	c.rivets(s.left+inset, s.top+inset, s.right-inset, s.top+inset, 2, of)
	c.rivets(s.left+inset, s.bottom-inset, s.right-inset, s.bottom-inset, 2, of)
}

// louvres fills an opening with slats.
func (c *canvas) louvres(in shape, of stuff, pitch, level float32) {
	c.hollow(in, darkness, level-4, 1)
	for y := in.top + 2; y < in.bottom-2; y += pitch {
		c.slab(band(y, pitch-2).within(in), of, level-0.5, 1.5)
	}
}

// stripes paints worn warning stripes, which lean by slant.
func (c *canvas) stripes(in shape, slant float32) {
	const pitch = 32
	warning, black := tint(0xe4b020).rgb(), tint(0x26242a).rgb()
	c.each(in, func(t *texel, x, y int, depth float32) {
		phase := abs(fraction((float32(x)+float32(y)*slant)/pitch) - 0.5)
		coat := black.mix(warning, rise(phase, 0.235, 0.265)).scale(0.92 + 0.12*c.noise[cloudy].at(x, y))
		chip := c.noise[lumpy].at(x+5, y*2) + c.noise[gritty].at(x, y)*0.2
		t.color = t.color.mix(coat, unit(depth+0.5)*rise(chip, 0.85, 0.7))
	})
}

// stencil sprays a word centred on x.
func (c *canvas) stencil(word string, x, y, pitch float32, color tint) {
	for _, s := range lettering(word, x, y, pitch, pitch*0.6) {
		c.stain(s, color, func(x, y int, depth float32) float32 {
			return unit(depth+0.5) * rise(c.noise[lumpy].at(x*2, y), 0.9, 0.3) * 0.9
		})
	}
}

// half returns the colour at half its brightness: the light that a lamp sheds beside it.
func (t tint) half() tint { return t >> 1 & 0x7f7f7f }

// indicator sets a round lamp in a collar.
func (c *canvas) indicator(x, y, r float32, light ramp) {
	c.bulge(disc(x, y, r+1.5), darkSteel, c.heightAt(x, y), 1.5)
	c.lamp(disc(x, y, r), light, r)
}

// dial is a pressure gauge, whose needle points the given fraction of a turn from straight up.
func (c *canvas) dial(x, y, r, needle, level float32) {
	c.bulge(disc(x, y, r+2.5), gold, level, 2)
	c.slab(disc(x, y, r), enamel.dyed(0xf0e8d0), level+1.5, 0)
	c.paint(disc(x, y, r-0.5).rim(2.5).within(box(x+r*0.3, y-r, r, r)), 0xd03020, 0.9)
	for tick := range upTo(7) {
		tx, ty := around(x, y, r-2, (tick-3)/9)
		c.paint(disc(tx, ty, 0.6), 0x202020, 0.9)
	}
	nx, ny := around(x, y, r-2, needle)
	c.paint(stroke(0.6, x, y, nx, ny).and(disc(x, y, 1.4)), 0x181818, 1)
}

// pipe runs the whole way across, with a flanged joint at each x.
func (c *canvas) pipe(of stuff, y, r, level float32, joints ...float32) {
	c.bulge(band(y-r, 2*r), of, level, r)
	for _, x := range joints {
		for _, side := range []float32{-3.5, 0.5} {
			flange := band(y-r-2, 2*r+4)
			flange.left, flange.right = floor(x+side), floor(x+side)+3
			c.bulge(flange, darkSteel, level, r+2)
		}
	}
}

// wheel is a spoked handwheel in the middle.
func (c *canvas) wheel(y, r, level float32, of stuff) {
	const x float32 = 64
	const spokes = 5
	for i := range upTo(spokes) {
		sx, sy := around(x, y, r-2, i/spokes)
		c.bulge(stroke(1.5, x, y, sx, sy), of, level-1, 1.5)
	}
	c.bulge(disc(x, y, r).rim(4), of, level, 2)
	c.bulge(disc(x, y, 3.5), gold, level, 3)
}
