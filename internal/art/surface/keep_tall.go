package surface

// The middles and bays of the keep's walls.

var (
	plaster = stuff{dark: 0xa89878, light: 0xc8b894, bump: 0.4, speck: 0.04}

	candlelit = ramp{0x883c10, 0xe08828, 0xffc868, 0xfff0b8}
	moonlit   = ramp{0x1c2c60, 0x4068b8, 0x88b0e8, 0xd8e8ff}
)

func ashlar(c *canvas) {
	c.fill(mortar)
	c.course(granite, -14, 0, 22, 3, 46, 38, 44)
	c.course(granite, -30, 22, 18, 3, 34, 36, 24, 34)
	c.course(granite, -8, 40, 25, 3, 50, 40, 38)
	c.course(granite, -24, 65, 19, 3, 42, 30, 28, 28)
	c.course(granite, -6, 84, 23, 3, 40, 42, 46)
	c.course(granite, -28, 107, 21, 3, 38, 48, 42)
	c.pit(whole(), 46)
	c.streak(keepGrime, 0.22)
}

func rubble(c *canvas) {
	c.fieldstones()
	c.overgrow(whole(), evenly(0.55))
}

func brickwork(c *canvas) {
	const courses = 14
	c.fill(mortar.dyed(0x8c8070))
	c.bricks(redBrick, 0, Size-1, brickWidth, Size/float32(courses))
	c.pit(whole(), 40)
	c.mottle(0x3a2620, 0.4)
}

// leaded fills an opening with small diamond panes, lit from low down.
func (c *canvas) leaded(opening shape, light ramp) {
	c.radiate(opening, func(x, y int, depth float32) rgb {
		across := (float32(x) - 63.5) / 11
		u, v := float32(y)/16+across, float32(y)/16-across
		bright := 0.3 + rise(float32(y), opening.top, opening.bottom)*0.45 + chance(int(u+16), int(v+16))*0.25
		if fraction(u) < 0.13 || fraction(v) < 0.13 {
			bright -= 0.55
		}
		return light.at(bright).scale(0.3 + 0.7*rise(depth, -0.5, 2.5))
	})
}

// surround sets dressed stones round an opening, with a sill under it.
func (c *canvas) surround(opening shape, of stuff) {
	outer := opening.grow(9)
	c.dribble(outer.left, outer.bottom-4, outer.right-outer.left, c.bottom()-outer.bottom, keepGrime, 0.5)
	c.slab(outer.within(box(0, 0, Size, opening.bottom+4)), of, 6.5, 2)
	for y := opening.bottom - 14; y > opening.top; y -= 16 {
		c.carve(band(y, 1).within(outer), 1.5)
	}
	c.hollow(opening.grow(3), of, 0, 4)
	c.slab(box(outer.left-3, opening.bottom+1, outer.right-outer.left+6, 7), of, 9, 1.5)
}

func lancetWindow(c *canvas) {
	sill := c.bottom() - 20
	opening := arch(64, 16, 24, sill, 20)
	c.surround(opening, limestone)
	c.slab(opening, basalt, 0, 0)
	for _, light := range arch(51.5, 46, 10, sill-1, 8).pair() {
		c.leaded(light, candlelit)
	}
	for i := range upTo(4) { // a quatrefoil
		x, y := around(64, 37, 5, i/4)
		c.lamp(disc(x, y, 4.2), candlelit, 5)
	}
	for y := sill - 64; y > 70; y -= 64 {
		c.mullion(band(y, 4).within(opening), limestone)
	}
}

// mullion sets a bar across glass.
func (c *canvas) mullion(s shape, of stuff) { c.slab(s, of, 3, 1.2) }

// balusters stand on y, between two sides, under a rail.
func (c *canvas) balusters(of stuff, left, right, y, level float32) {
	const tall, pitch = 28, 32.0 / 3
	for x := left + pitch/2; x < right; x += pitch {
		c.bulge(box(x-1.6, y-tall, 3.2, tall).and(oval(x, y-9, 3.6, 6)).and(disc(x, y-21, 2.6)), of, level, 3)
	}
	c.slab(band(y-tall-4, 5).within(box(left-4, 0, right-left+8, y)), of, level+4, 1.5)
}

// galleryArch opens on a dark passage in the thickness of the wall.
func galleryArch(c *canvas) {
	sill := c.bottom() - 20
	opening := arch(64, greater(16, sill-150), 32, sill, 8)
	c.surround(opening, limestone)
	c.hollow(opening, basalt.dyed(0x34343e), -8, 3)
	c.hollow(arch(64, opening.top+16, 21, sill, 6), darkness, -12, 2)
	c.balusters(limestone, 32, 96, sill+1, 1)
}

func arrowLoop(c *canvas) {
	middle := c.bottom() / 2
	reach := lesser(middle-26, 60)
	loop := stroke(3.5, 64, middle-reach, 64, middle+reach).and(stroke(3, 50, middle-reach/3, 78, middle-reach/3))
	c.slab(loop.grow(11).ragged(lumpy, 0.6), granite, 6, 2)
	c.hollow(loop.grow(5), basalt.dyed(0x484c58), -1, 5)
	c.overgrow(loop.grow(20), evenly(0.6))
	c.lamp(loop, moonlit, 6)
}

// hangingIvy has rooted on a stone that juts from the wall.
func hangingIvy(c *canvas) {
	c.slab(rounded(28, 22, 72, 12, 4).ragged(lumpy, 0.8), basalt, 7, 3)
	for i, share := range []float32{0.4, 0.7, 0.9, 0.55, 0.8, 0.5, 0.35} {
		c.vine(28+float32(i)*12, 10+abs(float32(i)-2.6)*5, c.bottom()*share)
	}
}

func blindArch(c *canvas) {
	sill := c.bottom() - 18
	c.voussoirs(buffBrick, 52, 34, 9, sill)
	recess := arch(64, 18, 34, sill, 0)
	c.form(recess, mortar.dyed(0x6c6054), profile{level: -4})
	for y, shift := float32(18), float32(0); y < sill; y, shift = y+9, brickWidth/2-shift {
		for x := 20 - shift; x < 98; x += brickWidth {
			c.slab(box(x, y, brickWidth-0.8, 8.4).within(recess), redBrick, -2, 1.2)
		}
	}
	c.paint(recess, 0x201410, 0.3)
	c.slab(box(18, sill, 92, 6), limestone, 8, 1.5)
}

func roundWindow(c *canvas) {
	blindArch(c)
	opening := arch(64, 28, 24, c.bottom()-22, 0)
	c.slab(opening.grow(3), limestone, 1, 1.5)
	c.leaded(opening, candlelit)
	c.mullion(box(62, 28, 4, opening.bottom-28), iron)
	for y := float32(52); y < opening.bottom-20; y += 46 {
		c.mullion(band(y, 3).within(opening), iron)
	}
}

func marbleAshlar(c *canvas) {
	c.fill(paleMarble.dyed(0x8c8a88))
	for row := range upTo(4) {
		for _, x := range []float32{0, 64} {
			c.slab(box(x+float32(int(row)%2)*32, row*32, 63.5, 31.5), paleMarble, 1, 1)
		}
	}
	c.slab(post(-10, 20), paleMarble, 4.5, 1.5)
	for x := float32(-5); x < 6; x += 5 {
		c.hollow(post(x-1.6, 3.2), paleMarble, 3, 1.6)
	}
}

func palaceWindow(c *canvas) {
	opening := arch(64, 18, 28, c.bottom()-18, 0)
	c.slab(opening.grow(9), darkMarble, 3, 1.5)
	c.bulge(opening.grow(3), gold, 3, 2)
	c.radiate(opening, func(x, y int, _ float32) rgb {
		return moonlit.at(0.85 - rise(float32(y), opening.bottom, opening.top)*0.5 + c.noise[cloudy].at(x, y*2)*0.14)
	})
	for _, x := range []float32{53.5, 72.5} {
		c.mullion(box(x, 46, 2, opening.bottom-46), gold)
	}
	for y := float32(45); y < opening.bottom-8; y += 22 {
		c.mullion(band(y, 2).within(opening), gold)
	}
	for _, turn := range []float32{-0.125, 0, 0.125} {
		x, y := around(64, 46, 28, turn)
		c.mullion(stroke(1, 64, 46, x, y), gold)
	}
	c.slab(polygon(57, 6, 71, 6, 68, 20, 60, 20), gold, 7, 2)
}

func giltPanel(c *canvas) {
	panel, middle := chamfered(26, 12, 76, c.bottom()-24, 8), c.bottom()/2
	c.hollow(panel, darkMarble, -1, 2)
	c.bulge(panel.grow(1).rim(3), gold, 1, 1.5)
	c.device(middle, 26, 0)
	for y := float32(52); y < middle-30; y += 22 {
		c.slab(diamond(64, middle-y, 5, 8), gold, 2, 3)
		c.slab(diamond(64, middle+y, 5, 8), gold, 2, 3)
	}
}

func halfTimber(c *canvas) {
	c.fill(plaster)
	c.streak(0x584428, 0.3)
	c.slab(post(59, 10).ragged(upright, 0.3), oak, 3, 1.5)
	c.slab(band(58, 12).ragged(across, 0.3), oakRail, 3.5, 1.5)
	c.slab(post(-9, 18).ragged(upright, 0.3), oak, 4.5, 2)
	c.rivets(-4, 64, 4, 64, 2, walnut)
}

func braces(c *canvas) {
	for y := float32(64); y < c.bottom(); y += Size {
		for _, brace := range stroke(4, 13, y-9, 56, y-52).and(stroke(4, 13, y+9, 56, y+50)).pair() {
			c.slab(brace, oak, 3, 1.5)
		}
	}
}

func casement(c *canvas) {
	frame := box(24, 14, 80, c.bottom()-34)
	c.slab(frame, walnut, 6, 2)
	for x := float32(41); x < 90; x += 23 {
		c.leaded(arch(x, 21, 9.5, frame.bottom-6, 6), candlelit)
	}
	for y := float32(62); y < frame.bottom-30; y += 64 {
		c.mullion(box(28, y, 72, 5), walnut)
	}
	c.slab(box(19, frame.bottom-2, 90, 7), oakRail, 9, 2)
}

func stacks(c *canvas) {
	c.slab(whole(), walnut.dyed(0x301e12), -6, 0)
	for y := float32(1); y < 6; y++ {
		shelf := floor(y*Size/5) - 4
		c.books(8, 120, shelf)
		c.slab(band(shelf, 4), oakRail, 3, 1)
	}
	c.slab(post(-7, 14), oak, 4, 1.5)
	for _, x := range []float32{-3.5, 1.5} {
		c.carve(post(x, 2), 1.2)
	}
}

func balustrade(c *canvas) {
	deck := c.bottom() - 26
	c.paint(band(deck-32, 32), 0x100804, 0.7)
	c.balusters(oak, 0, Size, deck, 5)
	c.slab(band(deck, 10), oakRail, 10, 2)
}

func libraryLadder(c *canvas) {
	for y := float32(18); y < c.bottom()-30; y += 13 {
		c.bulge(box(52, y, 26, 3), oakRail, 4, 1.5)
	}
	for _, rail := range box(49, 8, 4, c.bottom()-36).pair() {
		c.slab(rail, oak.dyed(0xc08c50), 6, 1)
	}
	balustrade(c)
}

func readingGallery(c *canvas) {
	y := c.bottom() - 88
	niche := arch(64, y-26, 20, y+26, 0)
	c.bulge(niche.grow(4), oak, 2, 3)
	c.hollow(niche, walnut, -3, 2)
	c.spill(disc(64, y, 9), 0xa05818, 26)
	c.bulge(box(63, y-25, 2, 14), gold, 0, 1)
	c.slab(chamfered(53, y-14, 22, 32, 6), gold, 3, 1.5)
	c.lamp(chamfered(56, y-9, 16, 22, 3), candlelit, 7)
	balustrade(c)
}

func longBanner(c *canvas) {
	hem := c.bottom() - 14
	badge := lesser(hem*0.42, 78)
	c.banner(hem, badge, func() {
		for y := badge + 44; y < hem-40; y += 26 {
			c.paint(stroke(2, 48, y, 64, y+10, 80, y), 0xe0b048, 0.95)
		}
	})
}

func greatWindow(c *canvas) {
	sill := c.bottom() - 18
	c.surround(arch(64, 14, 30, sill, 16), limestone)
	c.tracery(sill - 2)
	for y := sill - 62; y > 90; y -= 60 {
		c.mullion(box(34, y, 60, 3), limestone)
		for _, roundel := range disc(49, y+30, 10).pair() {
			c.shine(roundel, 0x141428)
			c.lamp(roundel.grow(-1.5).rim(4), ramp{0x901828, 0xe83840}, 2)
			c.lamp(roundel.grow(-6.5), ramp{0xffb830, 0xfff0b0}, 3)
		}
	}
}

// crystalSeam wanders up the rock.
func crystalSeam(c *canvas) {
	for y := float32(34); y < c.bottom()-30; y += 30 {
		c.geode(64+wave(y/170)*22, y, c.dice.between(8, 14))
	}
}
