package face

import (
	"math"
	"slices"

	"gloomcast/internal/art/model"
	"gloomcast/internal/picture"
)

// injuries are bruises, and cuts with the length of the blood that runs from them, by the degree that first shows them.
var injuries = [...]struct {
	degree int
	oval
	run float64
}{
	{1, oval{15, 22, 7, 1.5}, 6}, {1, oval{-17, -4, 9, 6}, 0},
	{2, oval{-3.5, -12, 3, 2}, 13}, {2, oval{20, -7, 6, 2.2}, 12},
	{3, oval{12, 4, 12, 9}, 0}, {3, oval{-13, 26, 9, 3.5}, 24}, {3, oval{8, -26, 4, 2}, 15},
	{4, oval{5, 27, 14, 5}, 26}, {4, oval{-20, -9, 8, 4}, 26}, {4, oval{21, 10, 5, 5}, 40},
}

// injure returns a baked face with wounds painted over it, which is far quicker than baking it for each degree.
func (h *head) injure(clean *picture.Image, wounds int) *picture.Image {
	const radius, flatness = 30, 0.8 // of the skull
	m := &picture.Image{W: clean.W, H: clean.H, Pix: slices.Clone(clean.Pix)}
	unit := 100 / float64(m.W)
	sin, cos := math.Sincos(h.tilt * math.Pi / 180)
	turn := math.Sin(h.turn * math.Pi / 180)
	for i, c := range m.Pix {
		right, up := (float64(i%m.W-m.W/2)+0.5)*unit, (float64(m.H/2-i/m.W)-0.5)*unit
		x, y := right*cos+up*sin, up*cos-right*sin
		if r, _, b := c.RGB(); math.Abs(x) < radius && y > -40 && (h.dead && r > 0 || r-r/4 > b) { // not an eye or a tooth
			m.Pix[i] = h.stain(c, x-turn*flatness*math.Sqrt(radius*radius-x*x), y, unit, wounds)
		}
	}
	return m
}

// stain returns the colour of the skin at a place on the face. Edges are soft over the width of a pixel.
func (h *head) stain(skin picture.Color, x, y, pixel float64, wounds int) picture.Color {
	light, _, _ := skin.RGB()
	lay := func(c uint32, amount float64) {
		skin = skin.Mix(picture.Hex(c).Scaled(uint32(light)), uint32(256*amount))
	}
	for _, hurt := range injuries {
		switch across := hurt.cover(x, hurt.y); {
		case hurt.degree > wounds && !h.dead:
			return skin
		case across == 0:
		case hurt.run == 0:
			lay(0x603458, min(1.1*hurt.cover(x, y), 0.8))
		default:
			run := hurt.run * across * model.Ease(0.25, 0.8, model.Noise(model.V(x*0.42, hurt.y, 0)))
			depth := hurt.ry * math.Sqrt(across)
			lay(0x880a08, 0.95*model.Ease(-pixel/2, pixel/2, min(hurt.y+depth-y, y-hurt.y+max(run, depth))))
		}
	}
	return skin
}
