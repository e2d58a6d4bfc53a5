package hud

import (
	"image"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/livery"
)

// compactHeight is that of the gauges in a share of the screen, where the face and the slots would hide the fight.
const compactHeight = 20

// drawCompact draws a slim panel in each bottom corner, edged in the seat's colour.
func (h *HUD) drawCompact(c *gfx.Canvas, o *Options) {
	s := c.Scale
	area := o.Safe.Inset(panelMargin * s)
	box := gfx.Box(area.Min.X, area.Max.Y-compactHeight*s, max(min(104*s, area.Dx()/2-s), 1), compactHeight*s)
	r := h.readings(o, s)
	r.face, r.seat, r.name = nil, h.seat, h.name(h.seat)
	h.panels[0].draw(c, box, r, paintCompactBody)
	r.healthTrail, r.armourTrail = 0, 0
	h.panels[1].draw(c, box.Add(image.Pt(area.Dx()-box.Dx(), 0)), r, paintCompactWeapon)
}

// paintSlip draws a slim panel's ground, and returns the room inside it.
func paintSlip(c *gfx.Canvas, seat sim.Seat) image.Rectangle {
	r, s := c.Bounds(), c.Scale
	c.Gradient(r, gfx.Fade(gfx.Ink, 150), gfx.Fade(gfx.Ink, 220))
	c.Fill(gfx.Box(0, r.Max.Y-s, r.Dx(), s), livery.Color(seat))
	return image.Rect(3*s, 2*s, r.Max.X-3*s, r.Max.Y-3*s)
}

func paintCompactBody(c *gfx.Canvas, r *readings) {
	area, s := paintSlip(c, r.seat), c.Scale
	color := warn(r.Health, lowHealth, gfx.Bone)
	numerals := gfx.Style{Color: color, Face: gfx.Display, Align: gfx.Right, Height: 12 * s}
	area.Min.X += c.Width("100", numerals)
	c.Text(area.Min.X, area.Min.Y+2*s, c.Int(int(max(r.Health, 0))), numerals)
	area.Min.X += 4 * s
	livery.Draw(c, r.seat, gfx.At(area.Min.Add(image.Pt(3*s, 3*s))), 2.8*float64(s))
	c.Label(gfx.Box(area.Min.X+8*s, area.Min.Y, area.Dx()-8*s, 7*s), r.name, nameStyle(r.seat))
	drawGauge(c, gfx.Box(area.Min.X, area.Min.Y+8*s, area.Dx(), 4*s), r.Health, r.healthTrail, sim.MaxHealth, warn(r.Health, lowHealth, gfx.Green))
	drawGauge(c, gfx.Box(area.Min.X, area.Min.Y+13*s, area.Dx(), 2*s), r.Armour, r.armourTrail, sim.MaxArmour, gfx.Azure)
}

func paintCompactWeapon(c *gfx.Canvas, r *readings) {
	area, s := paintSlip(c, r.seat), c.Scale
	numerals := gfx.Style{Color: warn(r.Rounds(), lowRounds, gfx.Gold), Face: gfx.Display, Align: gfx.Right, Height: 12 * s}
	if r.ammo() != content.NoAmmo {
		c.Text(area.Max.X, area.Min.Y+2*s, c.Int(int(r.Rounds())), numerals)
	}
	area.Max.X -= c.Width("200", numerals) + 3*s
	c.Label(gfx.Box(area.Min.X, area.Min.Y, area.Dx(), 7*s), r.Weapon.Title, small(gfx.Bone, gfx.Left))
	r.drawKeys(c, area.Min.Add(image.Pt(4*s, 11*s)), image.Pt(10*s, 0))
}
