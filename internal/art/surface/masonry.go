package surface

const (
	keepGrime  = 0x23261f
	brickWidth = Size / 6.0
)

// course lays a row of blocks from x. Widths that add up to the tile's make it run on without a break.
func (c *canvas) course(of stuff, x, y, h, level float32, widths ...float32) {
	for _, w := range widths {
		proud := chance(int(x), int(y)) * 1.2
		block := rounded(x, y, w-0.6, h-0.6, 2.5).ragged(lumpy, 0.55)
		c.form(block, of, profile{level: level + proud, edge: 3, drop: 2.6, round: true})
		x += w
	}
}

// plinth is the heavy footing that the keep's walls share.
func (c *canvas) plinth() {
	c.course(basalt, -20, 110, 22, 5.5, 44, 40, 44)
	c.bulge(band(105, 6).ragged(lumpy, 0.25), limestone, 4, 3)
	for _, x := range []float32{40, 103} {
		c.carve(box(x, 105, 1, 6), 2)
	}
}

// cornice is the band that the keep's ceilings rest on, with corbels under it.
func (c *canvas) cornice() {
	if c.foot { // a plain string course, where the wall goes on
		c.course(limestone, -34, 0, 10, 5, 42, 44, 42)
		return
	}
	c.slab(band(-3, 13), basalt, 3.5, 1)
	for x := float32(3); x < Size; x += 16 {
		c.slab(rounded(x, 0, 10, 11, 2.5), limestone, 6, 2)
	}
	c.slab(band(-3, 7), limestone, 7.5, 1.5)
}

func stoneWall(c *canvas) {
	c.fill(mortar)
	c.course(granite, -14, 10, 20, 3, 38, 46, 44)
	c.course(granite, -26, 30, 17, 3, 36, 32, 24, 36)
	c.course(granite, -10, 47, 22, 3, 40, 50, 38)
	c.course(granite, -22, 69, 16, 3, 34, 36, 26, 32)
	c.course(granite, -12, 85, 21, 3, 44, 46, 38)
	c.plinth()
	c.cornice()
	c.pit(band(12, 110), 46)
	c.overgrow(band(64, 80), lowDown(-0.1, 0.85))
	c.grime(keepGrime, 0.5)
}

func crackedStone(c *canvas) {
	c.hollow(rounded(49, 69, 25, 15, 2).ragged(lumpy, 0.8), mortar.dyed(0x38383a), -4, 2)
	c.crack(66, 68, 1.5, -6, 9)
	c.crack(56, 84, -3, 5, 4)
	c.dribble(48, 84, 28, 24, keepGrime, 0.45)
}

// chain hangs links straight down.
func (c *canvas) chain(x, y float32, links int, level float32) {
	for i := range links {
		c.bulge(oval(x, y+float32(i)*8, 3.2, 4).rim(2), iron, level, 1)
	}
	for i := range links - 1 {
		c.bulge(stroke(1.1, x, y+float32(i)*8+2, x, y+float32(i)*8+6), iron, level+1, 1.1)
	}
}

func shackles(c *canvas) {
	for i, x := range []float32{42, 86} {
		links := 4 + i
		end := 40 + float32(links)*8
		c.dribble(x-6, 40, 12, 62, 0x6a3a1e, 0.6)
		c.slab(diamond(x, 35, 9, 9), iron, 6, 1.5)
		c.chain(x, 39, links, 6)
		c.bulge(disc(x, 35, 2.6), iron, 7, 2.6)
		c.bulge(disc(x, end+2, 7).rim(3), iron, 6, 1.5)
	}
}

// voussoirs rings the head of a round arch, which springs from y, with wedge-shaped stones, and runs them down its sides.
func (c *canvas) voussoirs(of stuff, y, r, thick, bottom float32) {
	const x, stones = Size / 2, 7
	c.slab(arch(x, y-r-thick, r+thick, bottom, 0), mortar, 2, 0)
	for i := range upTo(stones) {
		from, to := i/stones/2-0.25, (i+1)/stones/2-0.25
		ax, ay := around(x, y, r*2, from)
		bx, by := around(x, y, r*2, to)
		wedge := disc(x, y, r+thick).rim(thick).within(polygon(x, y, ax, ay, bx, by))
		c.slab(wedge.grow(-0.4), of, 6, 1.6)
	}
	step := (bottom - y) / floor((bottom-y)/12)
	for top := y; top < bottom-1; top += step {
		c.slab(box(x-r-thick, top, thick, step).grow(-0.4), of, 6, 1.6)
		c.slab(box(x+r, top, thick, step).grow(-0.4), of, 6, 1.6)
	}
}

// skull is centred on x, y, and r from its middle to its crown.
func (c *canvas) skull(x, y, r, level float32) {
	c.bulge(rounded(x-r*0.58, y, r*1.16, r*1.25, r*0.3), bone, level, r*0.4)
	c.bulge(oval(x, y-r*0.1, r, r*0.9), bone, level, r*0.7)
	for _, side := range []float32{-1, 1} {
		c.hollow(oval(x+side*r*0.42, y+r*0.15, r*0.29, r*0.27), darkness, level+r*0.4, 0)
	}
	c.paint(diamond(x, y+r*0.62, r*0.16, r*0.24), 0x14120e, 1)
	for tooth := range upTo(3) {
		c.paint(box(floor(x+(tooth-1)*r*0.3), y+r*0.9, 1, r*0.35), 0x30281c, 0.8)
	}
}

func skullNiche(c *canvas) {
	c.voussoirs(limestone, 54, 19, 9, 82)
	c.hollow(arch(64, 35, 19, 82, 0), basalt.dyed(0x44444e), -6, 5)
	c.skull(55, 73, 7, -4)
	c.skull(73, 73, 7, -4)
	c.skull(64, 61, 7.5, -3)
	c.slab(box(33, 81, 62, 6), limestone, 8, 1.5)
	c.dribble(36, 87, 56, 18, keepGrime, 0.5)
}

// pavedWith covers a region with stones. Each leans its own way, by up to tilt.
func (c *canvas) pavedWith(p *paving, of stuff, cushion profile, gap, tilt float32) {
	type stone struct {
		dark, light  rgb
		leanX, leanY float32
	}
	var stones [64]stone
	for id := range stones {
		s := &stones[id]
		s.dark, s.light = of.shades(id)
		s.leanX, s.leanY = (chance(id, 5)*2-1)*tilt, (chance(id, 6)*2-1)*tilt
	}
	c.each(whole(), func(t *texel, x, y int, _ float32) {
		at := p[index(x, y)]
		depth := at.edge - gap + c.noise[lumpy].at(x, y)*0.6
		if depth < 0 {
			return
		}
		s, pattern, grit := &stones[at.id], c.noise[of.grain].at(x+at.id*37, y+at.id*11), c.noise[gritty].at(x, y)
		color := s.dark.mix(s.light, unit(0.5+pattern/2)).scale(1 + grit*of.speck)
		t.color, t.gloss = t.color.mix(color, unit(depth+0.4)), of.gloss
		lean := (at.dx*s.leanX + at.dy*s.leanY) * unit(depth/cushion.edge)
		t.height = cushion.height(depth) + pattern*of.bump + grit*of.speck + lean
	})
}

func (c *canvas) fieldstones() {
	c.fill(mortar)
	fieldstone := granite
	fieldstone.dark, fieldstone.light, fieldstone.vary = 0x6f766f, 0x9da297, 0.2
	c.pavedWith(pebbles(), fieldstone, profile{level: 4, edge: 4, drop: 3.5, round: true}, 0.5, 0.12)
}

func mossWall(c *canvas) {
	c.fieldstones()
	c.plinth()
	c.course(basalt, -18, -4, 15, 5.5, 36, 30, 32, 30)
	c.overgrow(whole(), lowDown(0.62, 1.1))
	c.grime(0x16200f, 0.5)
}

// vine hangs a leafy stem between two heights.
func (c *canvas) vine(x, top, bottom float32) {
	sway := c.dice.between(0, 1)
	for y := top; y < bottom; y += 4 {
		at := func(y float32) float32 { return x + wave(sway+y/50)*3.5 }
		c.bulge(stroke(0.8, at(y), y, at(y+4), y+4), walnut, 6, 0.8)
		size := c.dice.between(2.8, 4.6) * (1.15 - 0.5*y/bottom)
		lx, ly := at(y)+c.dice.between(-6, 6)*(1.1-y/bottom), y+c.dice.between(-1, 1)
		c.slab(diamond(lx, ly+1, size, size*1.3).and(oval(lx, ly-1, size, size*0.6)), leaf, c.dice.between(8, 10), 2.5)
	}
}

func ivy(c *canvas) {
	for i, bottom := range []float32{34, 66, 96, 58, 84, 48, 26} {
		c.vine(25+float32(i)*12.5, 0, bottom)
	}
}

// bars sets upright rods in an opening.
func (c *canvas) bars(in shape, pitch, level float32) {
	for x := in.left + pitch - 2; x < in.right-3; x += pitch {
		c.bulge(box(x, in.top-8, 3.4, in.bottom+16).within(in), iron, level, 1.7)
	}
}

func sewerMouth(c *canvas) {
	c.voussoirs(granite, 82, 20, 10, 106)
	mouth := arch(64, 62, 20, 106, 0)
	c.hollow(mouth, darkness, -6, 4)
	c.bars(mouth, 7, 1)
	c.slab(band(84, 4).within(mouth), iron, 3.5, 1)
	c.dribble(46, 104, 36, 40, 0x2c4418, 0.95)
	c.vine(30, 0, 52)
}

// bricks lays courses in stretcher bond between two heights. Width divides the tile's.
func (c *canvas) bricks(of stuff, top, bottom, w, h float32) {
	for y, shift := top, w/4; y < bottom; y, shift = y+h, w-shift {
		for x := -shift; x < Size-shift-1; x += w {
			proud := chance(int(x), int(y))
			c.slab(box(x, y, w-0.8, h-0.6).ragged(lumpy, 0.35), of, 1.7+proud*0.9, 1.2)
		}
	}
}

func brickWall(c *canvas) {
	c.fill(mortar.dyed(0x8c8070))
	c.bricks(redBrick, 17, 106, brickWidth, 9)
	for x := float32(-4); x < Size-4; x += 8 {
		c.slab(box(x, 3, 7.4, 13.5).ragged(lumpy, 0.3), redBrick, 4, 1.2)
	}
	c.slab(band(-3, 7), limestone, 6, 1.5)
	c.plinth()
	c.pit(band(12, 110), 40)
	c.mottle(0x3a2620, 0.4)
	c.grime(keepGrime, 0.55)
}

// patchedBricks is a repair in another clay, where the wall once cracked.
func patchedBricks(c *canvas) {
	for row, span := range [][2]float32{{2, 4}, {2, 5}, {1, 4}, {3, 5}} {
		y, shift := 44+float32(row)*9, [2]float32{0.75, 0.25}[row%2]
		for i := span[0]; i < span[1]; i++ {
			c.slab(box((i-shift)*brickWidth, y, brickWidth-0.8, 8.4), buffBrick, 2.6, 1.2)
		}
	}
	c.crack(58, 44, -2, -4, 5)
	c.crack(70, 80, 3, 4, 5)
	c.dribble(30, 20, 60, 60, keepGrime, 0.4)
}

func cellWindow(c *canvas) {
	c.voussoirs(limestone, 56, 22, 9, 82)
	opening := arch(64, 34, 22, 82, 0)
	c.hollow(opening, darkness, -5, 3)
	c.bars(opening, 9, 1)
	c.slab(band(58, 4).within(opening), iron, 3.5, 1)
	c.slab(box(30, 81, 68, 6), limestone, 8, 1.5)
	c.dribble(38, 87, 52, 20, 0x2a1c14, 0.6)
}
