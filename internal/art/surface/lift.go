package surface

import (
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

// A lift is known in every theme by its chevrons, which point both ways.
var lifts = [content.NumThemes]struct{ floor, side, trim func(*canvas) }{
	content.Keep:    {hoistDeck, hoistFrame, brassEdge},
	content.Foundry: {ramDeck, ram, warningEdge},
	content.Lab:     {elevatorDeck, elevatorShaft, litEdge},
	content.Crags:   {cageDeck, headframe, oakNosing},
	content.City:    {roseDeck, rackAndPinion, freestoneNosing},
}

// LiftFloor returns the platform of a theme's lifts.
func LiftFloor(theme content.Theme) *picture.Image { return tiled(lifts[theme].floor) }

// LiftSide returns what shows under a raised platform. It repeats downwards.
func LiftSide(theme content.Theme) *picture.Image { return tiled(lifts[theme].side) }

// LiftTrim returns the platform's edge.
func LiftTrim(theme content.Theme) *picture.Image {
	c := newCanvas(trimRows)
	lifts[theme].trim(c)
	return c.develop()
}

func tiled(draw func(*canvas)) *picture.Image {
	c := newCanvas(Size)
	c.flat = true
	draw(c)
	return c.develop()
}

// chevrons point up and down from the middle of the tile.
func chevrons(reach float32) shape {
	weight, wing := reach/7, reach*0.62
	return stroke(weight, 64-wing, 64-reach+wing, 64, 64-reach, 64+wing, 64-reach+wing).
		and(stroke(weight, 64-wing, 64+reach-wing, 64, 64+reach, 64+wing, 64+reach-wing))
}

func hoistDeck(c *canvas) {
	c.boards(oak, 16)
	c.slab(box(0, 0, Size, Size).rim(10), iron.dyed(0x686a72), 3.5, 2)
	for i := range 4 {
		c.plate(box(float32(i%2)*104, float32(i/2)*104, 24, 24), gold, 5)
	}
	c.slab(disc(64, 64, 36), iron, 2.5, 2)
	c.slab(chevrons(25), gold, 4, 2)
}

func hoistFrame(c *canvas) {
	c.fill(darkness)
	for _, x := range []float32{30, 98} {
		c.chain(x, 0, Size/8+1, 0)
	}
	for _, brace := range stroke(5, 10, 10, 118, 118).pair() {
		c.slab(brace, walnut, 4, 1.5)
	}
	c.slab(band(-7, 14), oakRail, 5, 1.5)
	for _, upright := range post(0, 15).pair() {
		c.slab(upright, oak, 7, 2)
	}
	c.slab(disc(64, 64, 24), iron, 7, 2)
	c.slab(chevrons(16), gold, 9, 1.5)
}

func brassEdge(c *canvas) {
	c.fill(iron)
	c.slab(band(0, 11), gold, 3, 1.5)
	c.rivets(8, 5, 120, 5, 8, iron)
	c.undercut(1)
}

func ramDeck(c *canvas) {
	meshFloor(c)
	border := box(0, 0, Size, Size).rim(14)
	c.slab(border, steel, 3, 2)
	c.stripes(border.grow(-1), 1)
	c.slab(disc(64, 64, 36), darkSteel, 2.5, 2)
	c.paint(chevrons(25), 0xe8b828, 0.95)
}

func ram(c *canvas) {
	c.fill(darkness)
	for _, x := range []float32{32, 96} {
		c.bulge(post(x-8, 16), chrome, -4, 8)
	}
	for _, link := range stroke(4.5, 12, 0, 116, Size).pair() {
		c.slab(link, yellow, 6, 1.5)
	}
	for _, rail := range post(0, 12).pair() {
		c.slab(rail, darkSteel, 8, 1.5)
	}
	c.slab(disc(64, 64, 22), darkSteel, 8, 2)
	c.lamp(chevrons(14), amberLed, 2.5)
	c.corrode(whole(), evenly(0.1))
}

func elevatorDeck(c *canvas) {
	c.fill(slate)
	c.plate(chamfered(3, 3, 122, 122, 4), enamel, 2)
	c.slab(disc(64, 64, 50), teal, 2.5, 1.5)
	c.hollow(disc(64, 64, 42), slate, 1.5, 1.5)
	c.paint(chevrons(28), 0xd8f0e8, 0.95)
}

func elevatorShaft(c *canvas) {
	c.fill(slate)
	for y := float32(0); y < Size; y += 16 {
		c.slab(box(22, y+1, 84, 14), enamel.dyed(0x849c9c), 3, 3)
	}
	for _, strip := range post(9, 4).pair() {
		c.lamp(strip, daylight, 2.5)
	}
	c.slab(chamfered(42, 40, 44, 48, 8), slate, 6, 2)
	c.lamp(chevrons(15), daylight[1:], 2.5)
}
