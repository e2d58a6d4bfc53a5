package surface

// What the city is made of: limewash and black oak, honey stone, rose stucco, verdigris and brass.
var (
	limewash   = stuff{dark: 0xc0b8a4, light: 0xe4dcc8, bump: 0.5, speck: 0.03}
	blackOak   = stuff{dark: 0x30241e, light: 0x584030, grain: upright, bump: 0.35, speck: 0.04, vary: 0.1}
	roseStucco = stuff{dark: 0xb07060, light: 0xd09478, bump: 0.5, speck: 0.04}
	freestone  = stuff{dark: 0xb09c78, light: 0xd0c09c, grain: flaky, bump: 0.45, speck: 0.04, vary: 0.09}
	verdigris  = stuff{dark: 0x407868, light: 0x78b49c, grain: runny, bump: 0.15, speck: 0.03, vary: 0.1, gloss: 0.3}
	brass      = stuff{dark: 0x987030, light: 0xd0a850, speck: 0.03, vary: 0.08, gloss: 0.9}
	shutter    = stuff{dark: 0x285058, light: 0x3c7478, grain: upright, speck: 0.04, gloss: 0.2}
	roofSlate  = stuff{dark: 0x586074, light: 0x7c849c, grain: flaky, bump: 0.3, speck: 0.04, vary: 0.14, gloss: 0.25}
	terracotta = stuff{dark: 0x985038, light: 0xbc7450, bump: 0.2, speck: 0.06, vary: 0.15}
)

const citySoot = 0x28201c

// sash is a window of small panes with curtains behind them. Its light is nil if nobody is at home.
func (c *canvas) sash(opening shape, light ramp) {
	middle, half := (opening.left+opening.right)/2, (opening.right-opening.left)/2
	if light == nil {
		c.hollow(opening, slate.dyed(0x283850), 0, 1)
		c.paint(stroke(4, opening.left, opening.top+36, opening.right, opening.top+6).within(opening), 0x8098c0, 0.3)
	} else {
		c.radiate(opening, func(x, y int, _ float32) rgb {
			down := rise(float32(y), opening.top, opening.bottom)
			if abs(float32(x)+0.5-middle) > half*(0.15+sqrt(down)*0.7) {
				return light.at(0.16 + wave(float32(x)/4)*0.1)
			}
			return light.at(0.5 + down*0.35)
		})
	}
	c.mullion(box(middle-1.5, opening.top, 3, opening.bottom-opening.top), blackOak)
	for y := opening.bottom - 17; y > opening.top+6; y -= 17 {
		c.mullion(band(y, 2).within(opening), blackOak)
	}
}

// shuttered is a window with its shutters open, and its head at y.
func (c *canvas) shuttered(y float32, frame stuff, light ramp) {
	c.dribble(42, y+60, 44, 22, citySoot, 0.4)
	c.slab(box(41, y-5, 46, 64), frame, 5, 1.5)
	c.sash(box(46, y, 36, 54), light)
	for _, leaf := range box(22, y-2, 19, 58).pair() {
		c.slab(leaf, shutter, 6, 1.2)
		for slat := y + 3; slat < y+52; slat += 5 {
			c.carve(band(slat, 1.5).within(leaf.grow(-3)), 1.4)
		}
	}
	c.slab(box(37, y+56, 54, 6), frame, 9, 1.5)
}

// geraniums spill from a box whose top is at y.
func (c *canvas) geraniums(y float32) {
	c.slab(box(40, y, 48, 10), terracotta, 11, 1.5)
	for i := range upTo(22) {
		of := leaf
		if i > 13 {
			of = crimson.dyed(0xe84048)
		}
		c.bulge(disc(c.dice.between(42, 86), y+c.dice.between(-7, 3), 3.6-i/16), of, 11+i/8, 2)
	}
}

func framing(c *canvas) {
	c.fill(limewash)
	c.streak(0x686048, 0.3)
	c.slab(post(-8, 16).ragged(upright, 0.4), blackOak, 4, 1.5)
	c.slab(band(108, 14).ragged(across, 0.4), blackOak, 5.5, 1.5)
	for x := float32(16); x < Size; x += 32 { // the ends of the joists
		c.slab(rounded(x-4, 111, 8, 8, 2), oak, 7, 1.5)
	}
}

// saltire braces the panel between two heights.
func (c *canvas) saltire(top, bottom float32) {
	for _, brace := range stroke(4, 10, top+4, 118, bottom-4).ragged(lumpy, 0.3).pair() {
		c.slab(brace, blackOak, 3, 1.5)
	}
	c.slab(diamond(64, (top+bottom)/2, 30, (bottom-top)*0.36).rim(6), blackOak, 3.2, 1.5)
}

func timberedWall(c *canvas) {
	framing(c)
	c.slab(band(84, 50), mortar.dyed(0x8c8070), 0, 0)
	c.bricks(redBrick, 88, 106, brickWidth, 9)
	for _, stud := range box(38, 8, 8, 74).pair() {
		c.slab(stud, blackOak, 3, 1.5)
	}
	c.slab(band(78, 10).ragged(across, 0.4), blackOak, 5, 1.5)
	c.slab(band(-2, 14).ragged(across, 0.4), blackOak, 6, 1.5)
	c.plinth()
	c.grime(citySoot, 0.45)
}

func parlourWindow(c *canvas) { c.shuttered(20, blackOak, candlelit) }

// bills are pasted one over another.
func bills(c *canvas) {
	for i, sheet := range []shape{box(28, 30, 30, 40), box(68, 24, 32, 44), box(50, 44, 28, 36)} {
		c.slab(sheet.ragged(lumpy, 0.7), limewash.dyed([...]tint{0xd8c080, 0xc8d0c8, 0xe8dcb8}[i]), 5+float32(i)/2, 0)
		c.paint(box(sheet.left+5, sheet.top+5, 19, 5), 0x902020, 0.85)
		for y := sheet.top + 14; y < sheet.bottom-5; y += 4 {
			c.paint(box(sheet.left+5, y, c.dice.between(12, 21), 1.4), citySoot, 0.7)
		}
	}
}

func render(c *canvas) {
	c.fill(roseStucco)
	c.mottle(0xe0c0a0, 0.45)
	c.streak(0x584038, 0.3)
	c.slab(band(114, 8), freestone, 4, 1.5)
}

func stuccoWall(c *canvas) {
	render(c)
	c.slab(band(88, 50), mortar, 0, 0)
	c.course(freestone, -16, 88, 20, 4, 64, 64)
	c.course(freestone, -48, 108, 22, 5, 64, 64)
	c.slab(band(-2, 10), freestone, 5, 2)
	c.grime(citySoot, 0.5)
}

// fallenStucco bares the brick behind it.
func fallenStucco(c *canvas) {
	hole := oval(62, 50, 38, 30).ragged(cloudy, 6)
	c.slab(hole.grow(2), limewash, 0, 0)
	c.hollow(hole, mortar.dyed(0x8c8070), -3, 1)
	for row := range upTo(7) {
		for x := 14 + float32(int(row)%2)*10; x < 100; x += 20 {
			c.slab(box(x, 20+row*9, 19, 8.2).within(hole), redBrick, -1.5, 1)
		}
	}
}

func streetWindow(c *canvas) {
	c.shuttered(18, freestone, nil)
	c.geraniums(72)
}

func wallLantern(c *canvas) { c.lantern(48, 8) }

func dressedStone(c *canvas) {
	c.fill(mortar.dyed(0x786c58))
	for row := range upTo(6) {
		for _, x := range []float32{0, 64} {
			c.slab(box(x+float32(int(row)%2)*32-16, row*Size/6, 63.4, Size/6.0-0.6), freestone, 2, 1.4)
		}
	}
	c.pit(whole(), 20)
	c.streak(citySoot, 0.25)
}

func footing(c *canvas) {
	dressedStone(c)
	c.course(freestone.dyed(0x988870), -32, 108, 24, 6, 64, 64)
	c.slab(band(-2, 9), freestone, 6, 2)
}

func arcadeWall(c *canvas) {
	footing(c)
	c.voussoirs(freestone, 58, 36, 12, 108)
	c.hollow(arch(64, 22, 36, 108, 0), freestone.dyed(0x88785c), -5, 4)
	for y := float32(42); y < 108; y += Size / 6.0 {
		c.carve(band(y, 1).within(arch(64, 22, 34, 108, 0)), 1.2)
	}
	c.slab(polygon(56, 7, 72, 7, 69, 27, 59, 27), freestone, 9, 2)
	c.grime(citySoot, 0.5)
}

func arcadeGate(c *canvas) {
	opening := arch(64, 29, 30, 108, 0)
	c.hollow(opening, darkness, -9, 2)
	c.bars(opening, 8, -3)
	c.slab(band(58, 4).within(opening), brass, 0, 1)
}

func arcadeLantern(c *canvas) { c.lantern(56, 2) }

// clockFace is lit from within. Its hands have stopped at five to midnight.
func (c *canvas) clockFace(y, r float32) {
	const ink = 0x201814
	c.slab(chamfered(64-r-8, y-r-8, 2*r+16, 2*r+16, 10), shutter.dyed(0x284070), 5, 2)
	c.bulge(disc(64, y, r+5), brass, 5, 4)
	c.lamp(disc(64, y, r), ramp{0xc08838, 0xf8dc98, 0xfff4d0}, r*0.6)
	c.shine(disc(64, y, r*0.64).rim(1.2), ink)
	for hour := range upTo(12) {
		ax, ay := around(64, y, r*0.72, hour/12)
		bx, by := around(64, y, r*0.9, hour/12)
		c.shine(stroke([...]float32{2.2, 1.1, 1.1}[int(hour)%3], ax, ay, bx, by), ink)
	}
	minuteX, minuteY := around(64, y, r*0.82, -1.0/12)
	c.shine(stroke(1.5, 64, y, minuteX, minuteY).and(diamond(64, y-r*0.22, 3.6, r*0.34)).and(disc(64, y, 4)), ink)
}

func clockWall(c *canvas) {
	footing(c)
	c.clockFace(58, 38)
	c.grime(citySoot, 0.4)
}

// bellArch is an opening between two heights, with a bell hung in it.
func (c *canvas) bellArch(top, sill float32) {
	opening := arch(64, top, 38, sill, 8)
	c.surround(opening, freestone)
	c.hollow(opening, darkness, -10, 2)
	y := top + 22 + (sill-top-84)*0.3
	c.slab(band(y-4, 8).within(opening), oakRail, 0, 1.5)
	c.bulge(disc(64, y+53, 5), iron, -6, 4)
	bell := arch(64, y+3, 17, y+44, 0).and(polygon(47, y+26, 81, y+26, 93, y+50, 35, y+50))
	c.slab(bell, brass, 0, 0)
	c.each(bell, func(t *texel, x, _ int, depth float32) {
		out := (float32(x) - 63.5) / 30
		t.height = lesser(depth, 5)*0.6 - out*out*16
	})
	for _, wire := range []float32{16, 40, 45} {
		c.carve(band(y+wire, 1.5).within(bell), -1.2)
	}
}

func belfryWall(c *canvas) {
	footing(c)
	c.bellArch(18, 102)
	c.grime(citySoot, 0.4)
}

func shopWall(c *canvas) {
	c.slab(whole(), shutter.dyed(0x305040), 3, 0)
	for x := float32(12); x < 110; x += 36 {
		c.hollow(box(x, 102, 32, 17), shutter.dyed(0x284434), 1, 2)
	}
	c.radiate(box(12, 34, 104, 60), func(x, y int, depth float32) rgb {
		return candlelit.at(0.1 + rise(depth, 0, 26)*0.45 + c.noise[cloudy].at(x, y)*0.06)
	})
	for _, shelf := range []float32{66, 91} {
		c.wares(shelf)
		c.mullion(box(12, shelf, 104, 3), oakRail)
	}
	for _, bar := range box(45, 34, 3, 60).pair() {
		c.slab(bar, blackOak, 6, 1)
	}
	c.slab(box(8, 94, 112, 5), oakRail, 7, 1.5)
	c.awning()
	c.grime(citySoot, 0.35)
}

// wares stand on a shelf at y. Each variant is another trade: an apothecary, a baker and a clockmaker.
func (c *canvas) wares(y float32) {
	for x := float32(22); x < 110; x += 14 {
		tall := c.dice.between(12, 21)
		switch c.variant {
		case 0:
			glass := gold.dyed(pick[tint](&c.dice, 0x38a060, 0x4070d0, 0xc04050, 0x9050b0))
			c.bulge(rounded(x-5, y-tall*0.65, 10, tall*0.65+2, 3).and(box(x-2, y-tall, 4, tall)), glass, 0, 3)
		case 1:
			c.bulge(oval(x, y-tall/2+1, 6, tall/2), oak.dyed(0xc07830), 0, 4)
			c.paint(stroke(0.8, x-3, y-tall/2+2, x+3, y-tall/2-2), 0xf8e8c0, 0.9)
		default:
			c.slab(arch(x, y-tall, 6, y, 0), walnut, 2, 1.5)
			c.slab(disc(x, y-tall+6, 4), limewash, 3, 0)
			c.paint(stroke(0.5, x, y-tall+3, x, y-tall+6, x+2, y-tall+7), citySoot, 1)
		}
	}
}

// awning is striped in the colour of the shop's trade.
func (c *canvas) awning() {
	c.slab(band(-2, 9), blackOak, 6, 1.5)
	for i := range 8 {
		cloth, x := limewash, 12+float32(i)*13
		if i%2 == 0 {
			cloth = limewash.dyed([...]tint{0xb83030, 0xd09828, 0x3860a8}[c.variant])
		}
		c.slab(rounded(x, 7, 13, 31, 6).and(box(x, 6, 13, 20)), cloth, 9, 0.5)
	}
	c.stain(box(12, 6, 104, 21), citySoot, func(_, y int, _ float32) float32 { return 0.5 * rise(float32(y), 27, 2) })
}

func copperSheets(c *canvas) {
	c.fill(verdigris.dyed(0x305048))
	for i := range upTo(8) {
		strip := floor(i / 2)
		c.slab(box(strip*32, float32(int(i)%2)*64+float32(int(strip)%2)*32-16, 32, 63.4), verdigris, 1.5, 1)
	}
	c.stain(whole(), 0xa86038, func(x, y int, _ float32) float32 {
		return rise(c.noise[cloudy].at(x, y)+c.noise[runny].at(x, y)*0.5, 0.3, 0.9) * 0.75
	})
	for x := float32(0); x < Size; x += 32 {
		c.bulge(post(x-2, 4), verdigris, 2, 2)
	}
}

func copperWall(c *canvas) {
	c.flat = true // the sheets run on past the top and bottom
	copperSheets(c)
	c.flat = false
	for _, y := range []float32{-1, 112} {
		c.slab(band(y, 17), brass, 5, 2)
		c.rivets(8, y+8, 120, y+8, 8, copper)
	}
	c.grime(citySoot, 0.45)
}

// oculus is a round window in a brass frame.
func (c *canvas) oculus(y, r float32) {
	c.bulge(disc(64, y, r+7), brass, 4, 4)
	c.lamp(disc(64, y, r), candlelit, r*1.2)
	c.wheel(y, r+1, 4, iron)
}

func porthole(c *canvas) { c.oculus(58, 24) }

// gear has six spokes, and so looks the same after the sixth of a turn that it makes in a loop. Way is 1 or -1.
func (c *canvas) gear(of stuff, x, y, r, level, way float32) {
	teeth, turn := 6*floor(r/14+0.5), way*c.phase/6
	for i := range upTo(int(teeth)) {
		ax, ay := around(x, y, r-4, turn+i/teeth)
		bx, by := around(x, y, r+1, turn+i/teeth)
		c.slab(stroke(3, ax, ay, bx, by), of, level, 1.2)
	}
	for i := range upTo(6) {
		sx, sy := around(x, y, r-6, turn+i/6)
		c.slab(stroke(2.4, x, y, sx, sy), of, level-1, 1.2)
	}
	c.slab(disc(x, y, r-2).rim(6), of, level, 1.2)
	c.bulge(disc(x, y, 6), steel, level-1, 4)
}

func movement(c *canvas) {
	c.fill(copper.dyed(0x584030))
	for _, y := range []float32{32, 96} { // the wheels that lie deeper in
		c.slab(disc(64, y, 31).rim(6), brass.dyed(0x806030), 1.5, 1)
		c.wheel(y, 26, 1, brass.dyed(0x705428))
	}
	for _, rod := range post(30, 4).pair() {
		c.bulge(rod, darkSteel, 0, 2)
	}
	c.slab(post(-7, 14), brass, 8, 2)
	c.rivets(0, 16, 0, 112, 4, copper)
}

func clockworkWall(c *canvas) {
	movement(c)
	c.gear(copper, 90, 84, 24, 4, -1)
	c.gear(brass, 50, 52, 36, 7, 1)
	for _, y := range []float32{-3, 116} {
		c.slab(band(y, 14), verdigris, 9, 2)
	}
}

func townDoor(c *canvas) {
	paint := shutter.dyed(0x508c70) // no key's colour
	c.slab(whole(), paint, 3, 0)
	c.lamp(arch(64, 9, 44, 40, 0).within(band(9, 31)), candlelit, 22)
	for i := range upTo(5) { // the fanlight's bars
		x, y := around(64, 42, 40, (i-2)/13)
		c.mullion(stroke(1.2, 64, 42, x, y), paint)
	}
	for _, panel := range append(box(16, 50, 38, 28).pair(), box(16, 85, 38, 24).pair()...) {
		c.hollow(panel, paint, 0, 2)
		c.slab(panel.grow(-5), paint, 2.5, 2)
	}
	c.plate(box(8, 112, 112, 14), brass, 4.5)
	c.slab(box(0, 0, Size, Size).rim(7), limewash, 6, 2)
	c.bulge(disc(64, 70, 9).rim(3), brass, 5, 1.5)
	c.bulge(disc(64, 60, 5), brass, 5, 4)
	c.grime(citySoot, 0.35)
}
