package hud

import (
	"image"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// A bay is one hollow of the status bar.
type bay struct {
	width int // in interface pixels
	from  int // the width of bar that has room for it
	paint func(r *readings, c *gfx.Canvas, area image.Rectangle)
}

// The bays balance about the face, so that it sits under the crosshair.
var bays = [...]bay{
	{width: 62, from: 446, paint: (*readings).paintScore},
	{width: 42, from: 320, paint: (*readings).paintKills},
	{width: 48, from: 240, paint: (*readings).paintArmour},
	{width: 48, paint: (*readings).paintHealth},
	{width: 36, paint: (*readings).paintFace},
	{width: 48, paint: (*readings).paintAmmo},
	{width: 72, from: 274, paint: (*readings).paintArms},
	{width: 18, paint: (*readings).paintKeys},
	{width: 62, from: 446, paint: (*readings).paintPouch},
}

// barScale returns the scale of the panels, which is less than the canvas's where they would lose too much.
func barScale(scale int, safe image.Rectangle) int { return max(min(scale, safe.Dx()/274), 1) }

func (h *HUD) drawClassic(c *gfx.Canvas, o *Options) {
	frame, top := c.Target(), WorldLines(c, o)
	r := h.readings(o, barScale(c.Scale, o.Safe))
	r.inset = [2]int{o.Safe.Min.X, frame.W - o.Safe.Max.X}
	copy(frame.Pix[top*frame.W:], h.panels[0].update(c, gfx.Box(0, top, frame.W, frame.H-top), r, paintBar).Pix)
}

func paintBar(c *gfx.Canvas, r *readings) {
	s, whole := c.Scale, c.Bounds()
	paintIron(c, whole)
	room, used := (whole.Dx()-r.inset[0]-r.inset[1])/s, 0
	for _, b := range bays {
		if room >= b.from {
			used += b.width * s
		}
	}
	x := r.inset[0] + (room*s-used)/2
	for _, end := range [...]int{x - 7*s, x + used + 7*s} {
		paintRivet(c, end, 10*s)
		paintRivet(c, end, 26*s)
	}
	for _, b := range bays {
		if room >= b.from {
			area := gfx.Box(x+s, 4*s, (b.width-2)*s, (panelHeight-6)*s)
			c.Sunken(area, picture.Hex(0x14161c))
			b.paint(r, c, area.Inset(s))
			x += b.width * s
		}
	}
}

// paintIron fills a rectangle with brushed iron under a brass edge.
func paintIron(c *gfx.Canvas, r image.Rectangle) {
	s := c.Scale
	c.Gradient(r, picture.Hex(0x4a4c58), picture.Hex(0x22232a))
	for i := range uint32(r.Dx() / (2 * s)) {
		n := (i + 1) * 0x9e3779b1
		n = (n ^ n>>15) * 0x85ebca6b
		scratch := gfx.Box(int(n>>8)%r.Dx()-20*s, int(n>>3)%r.Dy()/s*s, (8+int(n>>26))*s, s)
		c.Fill(scratch, gfx.Fade([...]picture.Color{gfx.White, gfx.Black}[i%2], uint8(8+14*(i%2))))
	}
	c.Gloss(gfx.Box(0, 0, r.Dx(), 2*s), gfx.Brass)
	c.Fill(gfx.Box(0, 2*s, r.Dx(), s), gfx.Fade(gfx.Black, 150))
}

func paintRivet(c *gfx.Canvas, x, y int) {
	s := float64(c.Scale)
	at := gfx.At(image.Pt(x, y))
	c.Disc(gfx.Vec{X: at.X + s/2, Y: at.Y + s/2}, 2.4*s, gfx.Fade(gfx.Black, 170))
	c.Disc(at, 2*s, gfx.Brass)
	c.Disc(gfx.Vec{X: at.X - s/2, Y: at.Y - s/2}, 0.8*s, gfx.Gold)
}

// heading writes a bay's label, and returns the room that is left under it.
func heading(c *gfx.Canvas, area image.Rectangle, label string) image.Rectangle {
	c.Text(gfx.Middle(area).X, area.Min.Y+c.Scale, label, gfx.Style{Color: gfx.Ash, Face: gfx.Small, Align: gfx.Center})
	area.Min.Y += 7 * c.Scale
	return area
}

// figure writes a big number, with a thin bar under it.
func figure(c *gfx.Canvas, area image.Rectangle, value, trail, full int32, color picture.Color) {
	s := c.Scale
	c.Text(gfx.Middle(area).X, area.Min.Y+s, c.Int(int(value)), gfx.Style{Color: color, Face: gfx.Display, Align: gfx.Center})
	drawGauge(c, gfx.Box(area.Min.X+2*s, area.Max.Y-2*s, area.Dx()-4*s, 3*s/2), value, trail, full, color)
}

func (r *readings) paintScore(c *gfx.Canvas, area image.Rectangle) {
	c.Label(heading(c, area, "Score"), c.Thousands(int(r.Score)), gfx.Style{Color: gfx.Gold, Align: gfx.Center})
}

func (r *readings) paintKills(c *gfx.Canvas, area image.Rectangle) {
	c.Label(heading(c, area, "Kills"), c.Join(c.Int(int(r.kills)), "/", c.Int(int(r.enemies))), gfx.Style{Align: gfx.Center})
}

func (r *readings) paintArmour(c *gfx.Canvas, area image.Rectangle) {
	color := gfx.Azure
	if r.Armour == 0 {
		color = gfx.Iron
	}
	figure(c, heading(c, area, "Armour"), r.Armour, r.armourTrail, sim.MaxArmour, color)
}

func (r *readings) paintHealth(c *gfx.Canvas, area image.Rectangle) {
	figure(c, heading(c, area, r.healthLabel()), r.Health, r.healthTrail, sim.MaxHealth, warn(r.Health, lowHealth, gfx.Bone))
}

func (r *readings) paintFace(c *gfx.Canvas, area image.Rectangle) {
	area = gfx.Around(gfx.Middle(area).Sub(image.Pt(0, c.Scale)), area.Dx()+2*c.Scale, panelHeight*c.Scale)
	c.Gradient(area, picture.Hex(0x10121a), warn(r.Health, lowHealth, gfx.Iron).Mix(gfx.Black, 100))
	c.Fit(r.face, area.Inset(c.Scale))
	c.Bevel(area, c.Scale, gfx.Shade(gfx.Brass, 60), gfx.Shade(gfx.Brass, -90))
}

func (r *readings) paintAmmo(c *gfx.Canvas, area image.Rectangle) {
	if r.ammo() == content.NoAmmo {
		c.Label(heading(c, area, "Ammo"), "-", gfx.Style{Color: gfx.Iron, Face: gfx.Display, Align: gfx.Center})
		return
	}
	rounds := r.Rounds()
	figure(c, heading(c, area, r.ammo().String()), rounds, rounds, r.ammo().Max(), warn(rounds, lowRounds, gfx.Gold))
}

func (r *readings) paintArms(c *gfx.Canvas, area image.Rectangle) {
	area = heading(c, area, r.Weapon.Title).Inset(2 * c.Scale)
	r.drawSlots(c, area.Add(image.Pt(c.Scale, 0)), gfx.Gold)
}

func (r *readings) paintKeys(c *gfx.Canvas, area image.Rectangle) {
	step := image.Pt(0, area.Dy()/3)
	r.drawKeys(c, gfx.Middle(area).Sub(step), step)
}
