package surface

// The middles and bays of the foundry's walls.

var sooty = ramp{0x40140c, 0xa83c14, 0xf08428, 0xffd078}

// stanchion carries the steelwork of the foot on upwards.
func (c *canvas) stanchion() {
	c.slab(post(-8, 16), darkSteel, 5, 1.5)
	c.hollow(post(-4, 8), darkSteel, 3.5, 1)
	c.rivets(0, 8, 0, 120, 8, steel)
}

func plating(c *canvas) {
	c.fill(darkness)
	for i := range 4 {
		x, y := 8+float32(i%2)*56, float32(i/2)*64
		c.slab(box(x+0.5, y+0.5, 55, 63), steel, 2, 1.5)
		c.rivets(x+6, y+8, x+6, y+56, 4, steel)
		c.rivets(x+50, y+8, x+50, y+56, 4, steel)
	}
	c.stanchion()
	c.streak(soot, 0.25)
	c.corrode(whole(), evenly(0.1))
}

func sheeting(c *canvas) {
	c.corrugated()
	c.each(whole(), func(t *texel, _, y int, _ float32) { t.height += fraction(float32(y-62)/Size) * 1.2 }) // the sheets lap
	c.rivets(4, 57, 116, 57, 8, steel)
	c.streak(rustStain, 0.6)
	c.stanchion()
	c.corrode(whole(), evenly(0.55))
}

func lining(c *canvas) {
	const courses = 12
	c.fill(mortar.dyed(0x3c3430))
	c.bricks(clinker, 0, Size-1, 32, Size/float32(courses))
	c.pit(whole(), 50)
	c.stanchion()
	c.mottle(soot, 0.35)
	c.streak(soot, 0.3)
}

// riser is a pipe that runs the whole way up, with a collar at y.
func (c *canvas) riser(of stuff, x, r, level, y float32) {
	c.bulge(post(x-r, 2*r), of, level, r)
	c.bulge(post(x-r-2, 2*r+4).within(band(y, 6)), darkSteel, level+r-1, 3)
}

func flue(c *canvas) {
	lining(c)
	c.form(post(34, 60), darkSteel.dyed(0x70645c), profile{level: 16, edge: 28, drop: 13, round: true})
	for _, y := range []float32{12, 108} {
		c.form(box(31, y, 66, 8), iron, profile{level: 17.5, edge: 3, drop: 2})
		c.rivets(38, y+4, 90, y+4, 6, steel)
	}
	c.streak(soot, 0.3)
}

func sightGlass(c *canvas) {
	for y := float32(64); y < c.bottom(); y += Size {
		c.plate(chamfered(43, y-32, 42, 64, 4), iron, 18)
		for x := float32(50); x < 76; x += 10 {
			slot := rounded(x+0.5, y-23, 7, 46, 3.5)
			c.spill(slot, 0x601c04, 7)
			c.blaze(slot)
		}
	}
}

func risers(c *canvas) {
	c.fill(darkSteel)
	c.stanchion()
	c.riser(copper, 20, 4, 1, 30)
	c.riser(copper, 31, 4, 1, 94)
	c.riser(steel, 57, 12, -3, 60)
	c.riser(redLead, 86, 7, 0, 20)
	c.riser(steel.dyed(0x5c8468), 106, 4.5, 1, 100)
	c.corrode(whole(), evenly(0.3))
	c.paint(whole(), soot, 0.35) // to stand back from the pipes that cross
}

func pipeRun(c *canvas) {
	for y := c.bottom() - 84; y > 30; y -= 200 {
		c.pipe(steel, y, 15, 6, 0)
		c.paint(box(84, y-15, 12, 30), 0xe0b028, 0.85)
		c.pipe(redLead, y+28, 7, 9, 40)
		c.pipe(copper, y+43, 4, 9, 96)
		c.corrode(band(y-22, 76), evenly(0.3))
	}
}

// floodlight is a lamp in a cage, on the middle of the wall.
func (c *canvas) floodlight(y, level float32) {
	lens := rounded(46, y-9, 36, 18, 8)
	c.slab(lens.grow(4), darkSteel, level, 2)
	c.spill(lens, 0x805020, 20)
	c.lamp(lens, candlelit[1:], 7)
	for x := float32(54); x < 76; x += 9 {
		c.bulge(box(x, y-11, 2, 22), iron, level+1, 1)
	}
}

func lampOnPipes(c *canvas) {
	pipeRun(c)
	c.floodlight(c.bottom()-84, 23)
}

func ductwork(c *canvas) {
	plating(c)
	c.slab(post(30, 68), steel.dyed(0xa4acb0), 8, 3)
	for _, y := range []float32{0, 64} {
		c.carve(stroke(0.6, 36, y+8, 92, y+56).and(stroke(0.6, 92, y+8, 36, y+56)), 0.35)
		c.slab(box(27, y-2, 74, 5), steel, 10, 1.2)
	}
	c.streak(rustStain, 0.2)
}

func tallLouvres(c *canvas) {
	c.plate(box(16, 12, 96, c.bottom()-36), steel, 12)
	for _, half := range box(25, 21, 37, c.bottom()-54).pair() {
		c.louvres(half, steel, 9, 12)
	}
	c.corrode(box(12, 8, 104, c.bottom()-24), evenly(0.3))
}

// gantry is a walkway on brackets, with a handrail, that runs on from cell to cell.
func gantry(c *canvas) {
	deck := c.bottom() - 40
	c.stain(band(deck, 36), soot, func(_, y int, _ float32) float32 { return 0.75 * rise(float32(y), deck+36, deck+10) })
	for _, bracket := range stroke(2.5, 4, deck+27, 28, deck+6).pair() {
		c.slab(bracket, darkSteel, 7, 1)
	}
	for x := float32(16); x < Size; x += 32 {
		c.bulge(box(x-1.5, deck-34, 3, 36), yellow, 7, 1.5)
	}
	c.bulge(band(deck-19, 2.5), yellow, 7, 1.2)
	c.bulge(band(deck-36, 4), yellow, 8, 2)
	c.slab(band(deck, 11), darkSteel, 12, 1.5)
	for x := float32(8); x < Size; x += 16 {
		c.hollow(rounded(x-5, deck+3.5, 10, 4, 2), darkness, 10, 0)
	}
}

func gantryLadder(c *canvas) {
	for y := float32(16); y < c.bottom()-40; y += 11 {
		c.bulge(box(52, y, 24, 2.5), redLead, 4, 1.2)
	}
	for _, rail := range box(49, 8, 3.5, c.bottom()-46).pair() {
		c.bulge(rail, redLead, 5, 1.7)
	}
	gantry(c)
}

func gantryWindow(c *canvas) {
	c.glazing(box(24, 14, 80, greater(c.bottom()-104, 58)))
	gantry(c)
}

func floodlitGantry(c *canvas) {
	c.floodlight(greater(c.bottom()-130, 30), 8)
	gantry(c)
}

// glazing fills an opening with sooty panes, some of them out, with the glare of the works behind.
func (c *canvas) glazing(opening shape) {
	const wide = 20
	tall := (opening.bottom - opening.top) / floor((opening.bottom-opening.top)/19)
	c.spill(opening, 0x501c08, 18)
	c.slab(opening.grow(4), iron, 5, 1.5)
	c.plate(box(opening.left-7, opening.bottom+2, opening.right-opening.left+14, 10), darkSteel, 7)
	for y := opening.top; y < opening.bottom-1; y += tall {
		for x := opening.left; x < opening.right; x += wide {
			pane, clean := box(x, y, wide, tall).grow(-1.3), chance(int(x), int(y))
			c.radiate(pane, func(px, py int, depth float32) rgb {
				if clean < 0.06 {
					return sooty.at(0).scale(0.6)
				}
				low := rise(float32(py), opening.top, opening.bottom)
				return sooty.at(0.1 + low*0.35 + clean*0.3 + rise(depth, 0, 5)*0.2 + c.noise[runny].at(px, py)*0.1)
			})
		}
	}
}

func worksWindow(c *canvas) { c.glazing(box(24, 18, 80, c.bottom()-44)) }

func crossBracing(c *canvas) {
	for y := float32(64); y < c.bottom(); y += Size {
		for _, tie := range stroke(3.5, 14, y-48, 114, y+46).pair() {
			c.slab(tie, darkSteel, 6, 1.5)
		}
		c.plate(chamfered(50, y-15, 28, 28, 4), darkSteel, 8)
	}
}

func fireSlits(c *canvas) {
	sill := c.bottom() - 24
	c.blot(oval(64, 34, 46, 28), soot, 0.6)
	for x := float32(38); x < 100; x += 26 {
		slit := arch(x, 22+abs(x-64)/2, 6, sill, 0)
		c.slab(slit.grow(5), buffBrick, 4, 1.5)
		c.spill(slit, 0x802808, 10)
		c.blaze(slit)
	}
	for y := sill; y > 60; y -= 52 {
		c.slab(box(22, y, 84, 6), iron, 7, 1.5)
	}
}

func shuttering(c *canvas) {
	c.fill(concrete.dyed(0x64625e))
	for i := range 4 {
		x, y := float32(i%2)*64, float32(i/2)*64
		c.slab(box(x, y, 64, 64).ragged(lumpy, 0.3), concrete, 2, 1.5)
		for _, tie := range []float32{x + 12, x + 52} {
			c.dribble(tie-3, y+20, 6, 22, 0x5c4c3c, 0.4)
			c.hollow(disc(tie, y+20, 2.8), concrete.dyed(0x5c5a58), -1, 2.5)
		}
	}
	c.pit(whole(), 50)
	c.streak(0x34322c, 0.25)
}

func slotWindows(c *canvas) {
	for _, slot := range box(34, 18, 18, c.bottom()-46).pair() {
		c.dribble(slot.left-4, slot.bottom, 26, 24, 0x34322c, 0.6)
		c.hollow(slot.grow(6), concrete, -4, 6)
		c.spill(slot, 0x284040, 10)
		c.lamp(slot, daylight, 11)
		for y := slot.bottom - 28; y > 30; y -= 28 {
			c.mullion(band(y, 2).within(slot), darkSteel)
		}
	}
}

func downpipe(c *canvas) {
	end := c.bottom() - 34
	c.dribble(66, end, 24, 30, rustStain, 0.7)
	c.bulge(stroke(5, 56, 26, 56, end-16, 76, end), steel, 2, 5)
	c.hollow(disc(77, end+1, 3.5), darkness, 5, 0)
	c.slab(polygon(42, 12, 70, 12, 63, 32, 49, 32), darkSteel, 9, 2)
	for y := float32(52); y < end-20; y += 48 {
		c.slab(box(47, y, 18, 4), darkSteel, 8, 1)
	}
}
