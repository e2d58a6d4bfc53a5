package surface

import (
	"slices"

	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

// An ExitState is how an exit looks.
type ExitState uint8

// The states of an exit.
const (
	Sealed ExitState = iota // barred and red
	Open                    // glowing green
	Thrown                  // used
	NumExitStates
)

var exitLights = [NumExitStates]ramp{Sealed: redLed, Open: greenLed, Thrown: amberLed}

// beginUnder returns a canvas with the piece on it that is pressed flat enough for a fixture to stand proud of it.
func (p Piece) beginUnder(fixture shape) *canvas {
	c := p.begin()
	c.each(fixture.grow(3), func(t *texel, _, _ int, _ float32) { t.height = lesser(t.height, 5) })
	return c
}

// lever is a knife switch, pivoted at x, y, that points up until it is thrown.
func (c *canvas) lever(x, y, reach float32, thrown bool) {
	tip := y - reach
	if thrown {
		tip = y + reach
	}
	for _, side := range []float32{-6, 6} {
		c.hollow(stroke(2.5, x+side, y-reach, x+side, y+reach), darkness, 5, 1)
		c.bulge(stroke(1.8, x+side, y, x+side, tip), chrome, 11, 1.8)
	}
	c.bulge(stroke(3, x-9, y, x+9, y), gold, 9, 3)
	c.bulge(stroke(3.6, x-10, tip, x+10, tip), redLead.dyed(0xe04030), 13, 3.6)
}

// unwired are the walls whose switches pull a chain, from a case of oak and brass.
var unwired = []content.Material{
	content.Cliff, content.Cavern, content.CrystalSeam, content.Shoring, content.Hermitage, content.Ice, content.Timbered,
	content.Stucco, content.Arcade, content.Clock, content.Belfry, content.Shop, content.Copper, content.Clockwork,
}

// Switch returns a wall with a lever on it: up under a red lamp when off, down under a green one when on.
func Switch(wall content.Material, on bool) *picture.Image { return Piece{Material: wall}.Switch(on) }

// Switch returns a storey or a foot with a lever on it.
func (p Piece) Switch(on bool) *picture.Image {
	housing := chamfered(40, 28, 48, 68, 3)
	c := p.beginUnder(housing)
	if slices.Contains(unwired, p.Material) {
		c.chain(64, 0, 4, 7)
		c.slab(housing.grow(4), gold, 8, 2)
		c.plate(housing.grow(-1), blackOak, 9)
	} else {
		c.bulge(box(61, -4, 6, 36), rubber, 7, 3)
		c.slab(housing.grow(3), steel, 7, 1)
		c.stripes(housing.grow(3), 1)
		c.plate(housing.grow(-1), darkSteel, 9)
	}
	c.lever(64, 70, 15, on)
	light := redLed
	if on {
		light = greenLed
	}
	c.spill(disc(64, 40, 6), light[0], 12)
	c.indicator(64, 40, 6, light)
	return c.develop()
}

// Exit returns a wall with the exit switch on it.
func Exit(wall content.Material, state ExitState) *picture.Image {
	return Piece{Material: wall}.Exit(state)
}

// Exit returns a storey or a foot with the exit switch on it.
func (p Piece) Exit(state ExitState) *picture.Image {
	light := exitLights[state]
	sign, housing := rounded(17, 12, 94, 36, 4), chamfered(30, 46, 68, 64, 5)
	c := p.beginUnder(sign.and(housing))
	c.plate(housing, darkSteel, 9)
	c.bulge(sign, steel, 9, 3)
	c.spill(sign, light[0].half(), 11)
	c.lamp(sign.grow(-3), ramp{light[0], light[0].half().half()}, 3)
	c.exitLettering(20.5, light)
	for _, strip := range rounded(36, 58, 6, 40, 3).pair() {
		c.spill(strip, light[0], 6)
		c.lamp(strip, light, 3)
	}
	c.lever(64, 79, 19, state == Thrown)
	if state == Sealed {
		for _, bar := range stroke(4, 31, 56, 97, 103).pair() {
			c.slab(bar, steel, 18, 1.5)
			c.paint(bar.grow(-1), 0xd83020, 0.9)
		}
		c.indicator(64, 80, 5, light)
	}
	return c.develop()
}

func (c *canvas) exitLettering(top float32, light ramp) {
	strokes := lettering("EXIT", 64, top, 3.2, 2.3)
	for _, s := range strokes {
		c.shine(s, light[1])
	}
	for _, s := range strokes {
		c.shine(s.grow(-1.3), light[2])
	}
}

// ExitPad returns a floor with the exit pad on it. It reads from the south.
func ExitPad(floor content.Material, state ExitState) *picture.Image {
	light, pad := exitLights[state], chamfered(5, 5, 118, 118, 22)
	c := Piece{Material: floor}.beginUnder(pad)
	c.slab(pad, steel, 6, 2)
	c.stripes(pad.grow(-2), 1)
	c.hollow(pad.grow(-10), darkSteel, 4, 1.5)
	c.lamp(disc(64, 64, 47), ramp{light[0], light[0].half().half()}, 14)
	c.lamp(disc(64, 64, 48).rim(6), light, 3.5)
	c.exitLettering(54.5, light)
	for _, toward := range []float32{-1, 1} {
		y := 64 - toward*27
		if state == Sealed {
			c.lamp(stroke(3.5, 48, y, 80, y), light, 4)
		} else {
			c.lamp(stroke(3, 52, y-toward*4, 64, y+toward*5, 76, y-toward*4), light, 4)
		}
	}
	return c.develop()
}

// Secret returns a wall with the tell of a push-wall, which is the same on every material: a hairline gap round it,
// scrapes at its foot, and a small mason's mark of three notches at eye level.
func Secret(wall content.Material) *picture.Image { return Piece{Material: wall}.Secret() }

// Cracked returns a storey or a foot that is split from a hole in its middle.
func (p Piece) Cracked() *picture.Image {
	const cracks, x, y = 7, 62, 70
	c := p.begin()
	hole := polygon(x-9, y-3, x-2, y-11, x+8, y-7, x+11, y+4, x+1, y+10, x-6, y+7)
	c.carve(hole.grow(4), 3)
	c.paint(hole.grow(4), 0xc8c0b0, 0.35)
	c.paint(hole, 0x08080c, 0.95)
	for i := range upTo(cracks) {
		sin, cos := math.Sincos(2 * math.Pi * float64(i+c.dice.between(0, 0.6)) / cracks)
		fromX, fromY := float32(x), float32(y)
		for width := float32(2.2); width > 0.5; width -= 0.35 {
			toX, toY := fromX+11*float32(cos)+c.dice.between(-5, 5), fromY+11*float32(sin)+c.dice.between(-5, 5)
			c.paint(stroke(width*0.7, fromX+1.2, fromY+1.4, toX+1.2, toY+1.4), 0xd8d0c0, 0.4)
			c.paint(stroke(width, fromX, fromY, toX, toY), 0x08080c, 0.9)
			c.carve(stroke(width, fromX, fromY, toX, toY), 3)
			fromX, fromY = toX, toY
		}
	}
	return c.develop()
}

// Secret returns a storey or a foot with the tell of a push-wall.
func (p Piece) Secret() *picture.Image {
	c := p.begin()
	gap := box(3, 3, Size-6, Size+8).rim(1.6)
	c.carve(gap, 3)
	c.paint(gap, 0x0c0c10, 0.6)
	for range 12 {
		x, y := c.dice.between(12, 100), c.dice.between(116, 127)
		c.paint(stroke(0.5, x, y, x+c.dice.between(6, 18), y), 0xd0c8b8, 0.4)
	}
	for i := range upTo(3) {
		x := 57 + i*6
		c.paint(stroke(1, x+3, 55, x, 66), 0xe8e0c8, 0.55)
		c.paint(stroke(0.9, x+2, 54, x-1, 65), 0x141210, 0.75)
		c.carve(stroke(0.9, x+2, 54, x-1, 65), 1.5)
	}
	return c.develop()
}
