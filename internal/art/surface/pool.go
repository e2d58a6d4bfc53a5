package surface

import (
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

func lava(c *canvas) {
	rafts, chips := boulders(), pebbles()
	c.radiate(whole(), func(x, y int, _ float32) rgb {
		swirl, fleck := c.noise[cloudy].at(x, y), c.noise[lumpy].at(x, y)
		raft, swell := rafts[index(x+int(swirl*6+8), y+int(fleck*2+8))], c.heave(x, y, 1, 2)
		molten := rise(raft.edge+fleck+swell*0.8, 7+swirl*5, -1.5)
		crazing := rise(chips[index(x, y)].edge+fleck, 2, -1) * 0.24
		return fire.at(greater(molten*(0.86+swirl*0.14), 0.07+crazing) + fleck*0.05)
	})
}

// lavaVent is where the crust is thin, and glows through.
func lavaVent(c *canvas) {
	c.each(disc(64, 64, 58).ragged(cloudy, 8), func(t *texel, x, y int, depth float32) {
		heat := 0.58 + wave(c.noise[cloudy].at(x, y)*2+c.phase)*0.12
		t.color = t.color.mix(fire.at(heat), rise(depth, 0, 30)*0.75)
	})
}

func acid(c *canvas) {
	slime, ripples := ramp{0x0c2c10, 0x286c14, 0x68bc24, 0xd8f870}, pebbles()
	c.radiate(whole(), func(x, y int, _ float32) rgb {
		swirl := c.noise[cloudy].at(x, y)
		eddy := c.noise[cloudy].at(y, x)
		ripple := ripples[index(x+int(swirl*9+16+c.heave(x, y, 1, 2)*1.3), y+int(eddy*9+16+c.heave(x, y, -2, 1)*1.3))]
		return slime.at(0.3 + swirl*0.26 + rise(ripple.edge, 3, -1)*(0.34+swirl*0.2))
	})
}

func acidBubbles(c *canvas) {
	c.strew(7, func(x, y float32) {
		r := c.dice.between(4, 9)
		if r += c.phase * 9; r > 9 {
			r -= 9 // it has burst, and another swells
		}
		c.lamp(disc(x, y, r), ramp{0xc8f060, 0x4c9c20, 0x68b828}, r*0.8)
		c.shine(disc(x-r*0.3, y-r*0.3, r*0.22), 0xf0ffc0)
	})
}

// Banks are the sides of a tile on which a pool ends.
type Banks struct{ North, South, West, East bool }

// Shore returns a tile of a pool that ends in a ragged crust, with a bright line where the liquid laps it.
func Shore(liquid content.Material, b Banks) *picture.Image { return Piece{Material: liquid}.Shore(b) }

// shores hold what each liquid's bank is made of, and the colour of its foam.
var shores = [content.NumMaterials]struct{ crust, foam tint }{
	content.Lava: {0x40342e, 0xffa828}, content.Acid: {0x565c48, 0xc0ec68}, content.Water: {0x6c706c, 0x8cb4b8},
	content.Canal: {0x787060, 0x709088},
}

// Shore returns one frame of a pool's edge.
func (p Piece) Shore(b Banks) *picture.Image {
	const width, corner = 3, 34
	inset := func(bank bool) float32 {
		if bank {
			return width
		}
		return -2 * corner
	}
	left, top := inset(b.West), inset(b.North)
	pool := rounded(left, top, Size-left-inset(b.East), Size-top-inset(b.South), corner).ragged(cloudy, 8)
	crust, foam := basalt.dyed(shores[p.Material].crust), shores[p.Material].foam
	c := p.begin()
	bank := whole().minus(pool)
	c.each(bank.grow(5).within(whole()), func(t *texel, _, _ int, depth float32) { t.color = t.color.mix(foam.rgb(), 0.8*rise(depth, 0, 5)) })
	c.form(bank, crust, profile{level: 5, edge: 6, drop: 5, round: true})
	c.stain(bank, foam, func(_, _ int, depth float32) float32 { return 0.4 * rise(depth, 7, 0) })
	return c.develop()
}
