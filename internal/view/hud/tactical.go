package hud

import (
	"image"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

const (
	phosphor picture.Color = 0xff90ff58
	glass    picture.Color = 0xff0c1804
)

// drawTactical draws a panel in each bottom corner.
func (h *HUD) drawTactical(c *gfx.Canvas, o *Options) {
	s := barScale(c.Scale, o.Safe)
	area := o.Safe.Inset(panelMargin * s)
	box := gfx.Box(area.Min.X, area.Max.Y-panelHeight*s, max(min(146*s, area.Dx()/2-s), 1), panelHeight*s)
	r := h.readings(o, s)
	h.panels[0].draw(c, box, r, paintBody)
	r.face, r.healthTrail, r.armourTrail = nil, 0, 0 // which change often, and are not on the other panel
	h.panels[1].draw(c, box.Add(image.Pt(area.Dx()-box.Dx(), 0)), r, paintWeapon)
}

// paintGlass draws a panel's ground, and returns the room inside it.
func paintGlass(c *gfx.Canvas) image.Rectangle {
	r, s := c.Bounds(), c.Scale
	c.Gradient(r, gfx.Fade(glass, 185), gfx.Fade(glass, 230))
	c.Outline(r, max(s/2, 1), gfx.Fade(phosphor, 80))
	c.Corners(r, 5*s, s, phosphor)
	return r.Inset(3 * s)
}

func small(color picture.Color, align gfx.Align) gfx.Style {
	return gfx.Style{Color: color, Face: gfx.Small, Align: align}
}

func paintBody(c *gfx.Canvas, r *readings) {
	area, s := paintGlass(c), c.Scale
	portrait := gfx.Box(area.Min.X-s, area.Min.Y-s, area.Dy()+2*s, area.Dy()+2*s)
	c.Gradient(portrait, gfx.Fade(phosphor, 10), gfx.Fade(warn(r.Health, lowHealth, phosphor), 90))
	c.Fit(r.face, portrait)
	area.Min.X = portrait.Max.X + 3*s
	r.drawKeys(c, image.Pt(area.Max.X-4*s, area.Min.Y+5*s), image.Pt(0, 9*s))
	area.Max.X -= 11 * s

	color := warn(r.Health, lowHealth, phosphor)
	numerals := gfx.Style{Color: color, Face: gfx.Display, Align: gfx.Right}
	bars := area.Min.X + c.Width("100", numerals) + 3*s
	c.Text(bars-3*s, area.Min.Y+s, c.Int(int(r.Health)), numerals)
	c.Text(bars-3*s, area.Min.Y+20*s, c.Int(int(r.Armour)), gfx.Style{Color: gfx.Azure, Align: gfx.Right})
	c.Text(bars, area.Min.Y+s, r.healthLabel(), small(color, gfx.Left))
	c.Text(bars, area.Min.Y+18*s, "Armour", small(gfx.Azure, gfx.Left))
	drawSegments(c, gfx.Box(bars, area.Min.Y+8*s, area.Max.X-bars, 7*s), r.Health, r.healthTrail, sim.MaxHealth, color)
	drawSegments(c, gfx.Box(bars, area.Min.Y+24*s, area.Max.X-bars, 3*s), r.Armour, r.armourTrail, sim.MaxArmour, gfx.Azure)
}

// drawSegments draws a gauge that is cut into tenths.
func drawSegments(c *gfx.Canvas, r image.Rectangle, value, trail, full int32, color picture.Color) {
	drawGauge(c, r, value, trail, full, color)
	for i := 1; i < 10; i++ {
		c.Fill(gfx.Box(r.Min.X+r.Dx()*i/10, r.Min.Y, max(c.Scale/2, 1), r.Dy()), glass)
	}
	c.Outline(r, 1, gfx.Fade(color, 90))
}

func paintWeapon(c *gfx.Canvas, r *readings) {
	area, s := paintGlass(c), c.Scale
	slots := gfx.Box(area.Max.X-55*s, area.Min.Y, 56*s, 7*s)
	r.drawSlots(c, slots, phosphor)
	c.Label(gfx.Box(area.Min.X+s, slots.Min.Y, slots.Min.X-area.Min.X, 7*s), r.Weapon.Title, small(phosphor, gfx.Left))
	area.Min.Y += 11 * s
	trick := image.Rect(area.Min.X+s, area.Max.Y-6*s, area.Max.X, area.Max.Y+s)
	if r.ammo() == content.NoAmmo {
		area.Max.Y = trick.Min.Y
		c.Label(area, "No ammo needed", small(gfx.Fade(phosphor, 150), gfx.Center))
		r.drawTrick(c, trick, phosphor)
		return
	}
	numerals := gfx.Style{Color: warn(r.Rounds(), lowRounds, phosphor), Face: gfx.Display, Align: gfx.Right}
	c.Text(area.Max.X, area.Min.Y+s, c.Int(int(r.Rounds())), numerals)
	area.Min.X, area.Max.X = area.Min.X+s, area.Max.X-c.Width("200", numerals)-3*s
	area.Min.Y, area.Max.Y, trick.Max.X = area.Min.Y-3*s, trick.Min.Y, area.Max.X
	r.drawTrick(c, trick, phosphor)
	if most := r.ammo().Max(); most > fewRounds {
		drawRounds(c, area, int(r.Rounds()), int(most), numerals.Color)
	} else {
		drawRack(c, area, r.ammo(), r.Rounds(), numerals.Color)
	}
}

// fewRounds is as many as there is room to draw in their own shape.
const fewRounds = 20

// drawRounds draws a block for each round that can be carried, as large as fits, and lights those that are.
func drawRounds(c *gfx.Canvas, area image.Rectangle, rounds, most int, color picture.Color) {
	rows, columns := 1, most
	for area.Dy()/rows > 2 && area.Dx()/columns < area.Dy()/rows/2 { // until a block is half as wide as it is tall
		rows++
		columns = (most + rows - 1) / rows
	}
	w, h, gap := max(area.Dx()/columns, 1), area.Dy()/rows, max(c.Scale/2, 1)
	for i := range most {
		shade := color
		if i >= rounds {
			shade = gfx.Fade(color, 36)
		}
		c.Fill(gfx.Box(area.Min.X+i/rows*w, area.Min.Y+(rows-1-i%rows)*h, max(w-gap, 1), h-gap), shade)
	}
}
