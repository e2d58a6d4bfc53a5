package hud

import (
	"image"
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
)

// outlines holds the right half of each kind of round, from its tip to its foot, in tenths of its height.
var outlines = [content.NumAmmo][]gfx.Vec{
	content.Bullets:  {{X: 0.2}, {X: 1.6, Y: 3}, {X: 1.6, Y: 10}},
	content.Shells:   {{X: 2.2, Y: 0.5}, {X: 2.2, Y: 8.5}, {X: 3, Y: 8.5}, {X: 3, Y: 10}},
	content.Charge:   {{X: 1.2}, {X: 1.2, Y: 1.6}, {X: 3.4, Y: 1.6}, {X: 3.4, Y: 10}},
	content.Bombs:    {{X: 0.8}, {X: 2.6, Y: 1.6}, {X: 3, Y: 4}, {X: 0.9, Y: 7}, {X: 2.8, Y: 8.6}, {X: 2.8, Y: 10}},
	content.Harpoons: {{X: 0.2}, {X: 3, Y: 4.5}, {X: 0.8, Y: 4.5}, {X: 0.8, Y: 10}},
}

// drawRound draws one round standing in the middle of a box, as tall as the box and narrowed if need be.
func drawRound(c *gfx.Canvas, box image.Rectangle, ammo content.Ammo, color picture.Color) {
	half, middle := outlines[ammo], float64(box.Min.X+box.Max.X)/2
	tall := float64(box.Dy()) / 10
	wide := min(tall*1.2, float64(box.Dx())/7)
	at := func(v gfx.Vec, side float64) gfx.Vec {
		return gfx.Vec{X: middle + side*v.X*wide, Y: float64(box.Min.Y) + math.Round(v.Y*tall)}
	}
	for i, low := range half[1:] { // a slice at a time, since a polygon must be convex
		if high := half[i]; at(low, 0).Y > at(high, 0).Y {
			c.Polygon(color, at(high, -1), at(high, 1), at(low, 1), at(low, -1))
		}
	}
}

// drawRack draws each round that can be carried in its own shape, and lights those that are.
func drawRack(c *gfx.Canvas, area image.Rectangle, ammo content.Ammo, rounds int32, color picture.Color) {
	most := int(ammo.Max())
	w := area.Dx() / most
	for i := range most {
		if i == int(rounds) {
			color = gfx.Fade(color, 36)
		}
		drawRound(c, gfx.Box(area.Min.X+i*w, area.Min.Y+c.Scale, w, area.Dy()-2*c.Scale), ammo, color)
	}
}

// paintPouch shows all that is carried, by the shapes of the rounds.
func (r *readings) paintPouch(c *gfx.Canvas, area image.Rectangle) {
	const rows = 3
	s, width := c.Scale, area.Dx()/2
	for ammo := content.Bullets; ammo < content.NumAmmo; ammo++ {
		i, st := int(ammo-content.Bullets), gfx.Style{Color: gfx.Ash, Face: gfx.Small, Align: gfx.Right}
		x, y := area.Min.X+i/rows*width, area.Min.Y+(3+8*(i%rows))*s
		if ammo == r.ammo() {
			st.Color = gfx.Gold
		}
		drawRound(c, gfx.Box(x+2*s, y-s, 6*s, 7*s), ammo, st.Color)
		c.Text(x+width-4*s, y, c.Int(int(r.Ammo[ammo])), st)
	}
}

// drawTrick names what the second trigger does, dimly if there are too few rounds for it.
func (r *readings) drawTrick(c *gfx.Canvas, area image.Rectangle, color picture.Color) {
	shade := uint8(190)
	if r.Rounds() < r.Weapon.Second.Rounds {
		shade = 80
	}
	c.Label(area, c.Join("Second: ", r.Weapon.Trick), small(gfx.Fade(color, shade), gfx.Left))
}
