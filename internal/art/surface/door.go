package surface

import (
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

// Door returns a door's face, with its lock's shape and colour, or the sign that a switch elsewhere opens it. It has no
// lettering, so it may be mirrored.
func Door(m content.Material, lock content.Key, remote bool) *picture.Image {
	c := Piece{Material: m}.begin()
	switch {
	case lock != content.NoKey:
		c.lock(lock)
	case remote:
		c.remoteBolt()
	}
	return c.develop()
}

// locks gives each key its colours, and its shape within r of a point.
var locks = [content.NumKeys]struct {
	light ramp
	shape func(x, y, r float32) shape
}{
	content.RedKey: {ramp{0xb01414, 0xff3c30, 0xffb098}, func(x, y, r float32) shape {
		return polygon(x, y-r*1.1, x+r*1.1, y+r*0.8, x-r*1.1, y+r*0.8)
	}},
	content.BlueKey: {ramp{0x1840c8, 0x3c8cff, 0xb8e0ff}, disc},
	content.YellowKey: {ramp{0xc08c08, 0xffd830, 0xfff8c0}, func(x, y, r float32) shape {
		return box(x-r*0.85, y-r*0.85, r*1.7, r*1.7)
	}},
}

// lock bars the door, and shows the key's shape in light, so that it can be told from across a dark room.
func (c *canvas) lock(key content.Key) {
	light, sign := locks[key].light, locks[key].shape
	c.slab(band(53, 22), iron, 8, 2)
	for _, strip := range rounded(8, 61, 28, 6, 2).pair() {
		c.lamp(strip, light, 4)
	}
	c.slab(sign(64, 64, 20).grow(6), darkSteel, 11, 2.5)
	c.spill(sign(64, 64, 20), light[0].half(), 14)
	c.lamp(sign(64, 64, 20).rim(7), light, 3.8)
	c.hollow(disc(64, 64, 3).and(polygon(64, 63, 66.5, 72, 61.5, 72)), darkness, 8, 0)
}

// remoteBolt has no handle or keyhole: only a picture of the lever that draws it, and the cable to that lever.
func (c *canvas) remoteBolt() {
	for _, y := range []float32{50, 70} {
		c.bulge(band(y, 8), chrome, 6, 4)
	}
	c.bulge(box(61, -4, 6, 50), rubber, 7, 3)
	c.plate(chamfered(41, 40, 46, 48, 3), darkSteel, 12)
	c.hollow(rounded(49, 48, 30, 32, 3), darkness, 10, 1)
	c.lamp(stroke(1.8, 55, 74, 73, 74).and(stroke(1.6, 63, 73, 69, 59)).and(disc(70, 56, 4)), amberLed, 2.5)
}

func oakDoor(c *canvas) {
	c.fill(darkness)
	for x := float32(0); x < Size; x += 16 {
		c.slab(box(x, -4, 16, 136).ragged(upright, 0.3), oak.dyed(0xd8a060), 2.5, 1.5)
	}
	for _, y := range []float32{28, 100} {
		c.dribble(6, y, 116, 26, 0x281810, 0.5)
		c.slab(band(y-4, 8), iron, 4.5, 1.2)
		for _, scroll := range disc(26, y, 12).rim(3.5).minus(box(29, y-14, 14, 28)).pair() {
			c.bulge(scroll, iron, 3.5, 1.7)
		}
		c.slab(diamond(64, y, 13, 10), iron, 6, 2)
		c.rivets(16, y, 112, y, 7, steel)
	}
	c.slab(box(0, 0, Size, Size).rim(7), iron, 5, 1.5)
	c.rivets(3, 10, 3, 118, 7, steel)
	c.rivets(125, 10, 125, 118, 7, steel)
	c.bulge(disc(64, 58, 8), gold.dyed(0xb08c48), 3, 4)
	c.bulge(disc(64, 70, 12).rim(3.6), gold.dyed(0xb08c48), 6, 1.8)
	c.bulge(disc(64, 59, 3.5), iron, 7, 3)
	c.grime(0x1c1008, 0.45)
}

func hazardDoor(c *canvas) {
	c.slab(whole(), steel, 3, 0)
	c.stripes(band(98, 24), 1)
	c.stripes(band(6, 14), 1)
	leaf := steel.dyed(0xb07030)
	c.hollow(chamfered(13, 24, 102, 70, 12), leaf, 0, 2.5)
	for _, brace := range stroke(3.5, 24, 34, 104, 84).pair() {
		c.slab(brace, leaf, 2.5, 2)
	}
	c.slab(disc(64, 60, 20), darkSteel, 4, 2)
	c.wheel(60, 17, 8, chrome)
	c.slab(box(0, 0, Size, Size).rim(7), darkSteel, 5.5, 1.5)
	c.rivets(3, 10, 3, 118, 7, steel)
	c.rivets(125, 10, 125, 118, 7, steel)
	c.scratch(box(16, 30, 96, 80), 18)
	c.corrode(band(-8, 144), lowDown(0.15, 0.4))
	c.grime(soot, 0.4)
}

func labDoor(c *canvas) {
	c.fill(slate)
	c.slab(chamfered(5, 4, 118, 120, 12), enamel.dyed(0xd8e0dc), 3, 2)
	c.paint(box(7, 56, 114, 16), 0xe07828, 0.9)
	c.carve(stroke(0.7, 64, 46, 64, 76, 54, 86, 54, 122), 1.5)
	pane := chamfered(36, 16, 56, 26, 6)
	c.slab(pane.grow(4), slate, 5, 1.5)
	c.hollow(pane, slate.dyed(0x1c4048), 2, 1)
	c.paint(stroke(4, 48, 44, 66, 14).within(pane), 0x88c0c8, 0.35)
	c.paint(stroke(1, 60, 44, 78, 14).within(pane), 0x88c0c8, 0.35)
	for _, grille := range box(17, 92, 26, 22).pair() {
		c.louvres(grille, enamel, 5, 3)
	}
	for _, strip := range rounded(16, 20, 4, 26, 2).pair() {
		c.lamp(strip, ramp{0x3090b0, 0xc0f0ff}, 2)
	}
	c.slab(disc(64, 64, 12), slate, 6, 2)
	c.lamp(disc(64, 64, 7).rim(3), ramp{0x3090b0, 0xc0f0ff}, 1.5)
	c.scratch(box(16, 76, 96, 40), 8)
	c.grime(labGrime, 0.35)
}

// Jamb returns the wall on either side of a door of the given material, with the door's slot down the middle.
func Jamb(door content.Material) *picture.Image {
	c := newCanvas(Size)
	c.fill(mortar)
	switch door {
	case content.OakDoor:
		for row := range upTo(5) {
			long := 30 + float32(int(row)%2)*14
			c.course(limestone, 0, row*21, 21, 3, long, Size-2*long, long)
		}
		c.plinth()
	case content.MineDoor:
		shoring(c)
	case content.TownDoor:
		footing(c)
	case content.HazardDoor:
		for _, side := range box(0, -4, 50, 136).pair() {
			c.slab(side, steel, 3, 2)
			c.rivets(side.left+25, 10, side.left+25, 118, 7, steel)
		}
		c.stripes(post(1, 16), 1)
		c.stripes(post(111, 16), -1)
	default:
		for _, side := range box(0, -4, 50, 136).pair() {
			c.slab(side, enamel, 3, 2)
			c.lightStrip(rounded(side.left+23, 24, 4, 78, 2))
		}
		c.trunking()
	}
	c.slab(post(49, 30), darkSteel, 7, 2)
	c.hollow(post(58, 12), darkness, 0, 1.5)
	c.rivets(54, 8, 54, 120, 8, steel)
	c.rivets(74, 8, 74, 120, 8, steel)
	c.grime(soot, 0.45)
	return c.develop()
}

func grate(c *canvas) {
	c.pierce(whole())
	for x := float32(8); x < Size; x += 16 {
		c.bulge(post(x-2, 4), darkSteel, 0, 2)
		c.slab(diamond(x, 64, 4.5, 8), darkSteel, 3.5, 3)
	}
	for _, rail := range []shape{band(-2, 9), band(26, 6), band(96, 6), band(120, 10)} {
		c.slab(rail, darkSteel, 3.5, 1.5)
		c.rivets(8, (rail.top+rail.bottom)/2, 120, (rail.top+rail.bottom)/2, 8, steel)
	}
	for x := float32(0); x < Size; x += 16 {
		c.bulge(oval(x, 16.5, 7, 10).rim(2), darkSteel, 0, 1)
	}
	c.corrode(band(-8, 144), lowDown(0.35, 0.7))
}

func window(c *canvas) {
	c.slab(whole(), slate, 3, 0)
	c.slab(box(4, 102, 120, 12), enamel, 5, 1.5)
	c.trunking()
	pane := chamfered(7, 15, 114, 82, 8)
	c.bulge(pane.grow(3), chrome, 3, 2)
	c.each(pane.grow(-0.5), func(t *texel, x, y int, depth float32) {
		slant := float32(x) + float32(y)*0.6
		glare := rise(abs(slant-62), 9, 7)*22 + rise(abs(slant-79), 3, 1)*22 + rise(depth, 7, 0)*36
		*t = texel{color: tint(0x90d0d0).rgb(), sheer: uint8(228 - glare)}
	})
}
