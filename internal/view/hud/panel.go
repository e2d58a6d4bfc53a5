package hud

import (
	"image"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// readings are all that a panel shows. It is painted again only when they change.
type readings struct {
	sim.Loadout
	set                      *content.Set
	keys                     sim.KeyRing
	kills, enemies           int32
	healthTrail, armourTrail int32
	face                     *picture.Image
	exit                     note

	seat   sim.Seat
	name   string
	roster roster
	rivals bool

	style Style
	scale int
	inset [2]int // of the safe area, from the panel's left and right
}

func (h *HUD) readings(o *Options, scale int) readings {
	w := h.world
	return readings{
		Loadout: h.you().Loadout, keys: w.Keys, kills: w.Tally.Kills, enemies: w.Tally.Enemies,
		healthTrail: h.health.trail, armourTrail: h.armour.trail, face: h.faces.of(h.mood.at(w, h.you()), h.you().Health),
		set: w.Level.Content, style: o.Style, scale: scale,
	}
}

// A panel is a part of the HUD that is kept as a picture.
type panel struct {
	shown  readings
	image  *picture.Image
	canvas *gfx.Canvas
}

// draw lays the panel over a box of the frame.
func (p *panel) draw(c *gfx.Canvas, box image.Rectangle, r readings, paint func(*gfx.Canvas, *readings)) {
	c.Image(p.update(c, box, r, paint), box.Min)
}

// update returns the panel for a box of the frame, painting it if it shows other readings.
func (p *panel) update(on *gfx.Canvas, box image.Rectangle, r readings, paint func(*gfx.Canvas, *readings)) *picture.Image {
	if p.canvas == nil {
		p.canvas = gfx.New()
	}
	resized := p.image == nil || p.image.W != box.Dx() || p.image.H != box.Dy()
	if resized {
		p.image = picture.New(box.Dx(), box.Dy())
	}
	if resized || r != p.shown || on.Transcribing() || p.canvas.Transcribing() {
		p.shown = r
		clear(p.image.Pix)
		p.canvas.BeginLayer(p.image, r.scale, on, box.Min)
		p.canvas.Width("0123456789%", gfx.Style{Face: gfx.Display}) // cuts the numerals now, and not in a fight
		paint(p.canvas, &p.shown)
	}
	return p.image
}

// Below these, a figure is shown as a warning.
const (
	lowHealth = 25
	lowRounds = 5
)

func (r *readings) ammo() content.Ammo { return r.Weapon.Ammo }

// warn returns a figure's colour, which is red when it is low.
func warn(value, low int32, usual picture.Color) picture.Color {
	if value <= low {
		return gfx.Blood
	}
	return usual
}

// healthLabel says in words what the colour of a low figure says.
func (r *readings) healthLabel() string {
	if r.Health <= lowHealth {
		return "Health !"
	}
	return "Health"
}

// drawSlots draws the weapons' numbers across r. The one in hand is filled, and those not carried are dashes.
func (r *readings) drawSlots(c *gfx.Canvas, area image.Rectangle, color picture.Color) {
	width := area.Dx() / len(r.set.Weapons)
	for i, w := range r.set.Weapons {
		box := gfx.Box(area.Min.X+i*width, area.Min.Y, width-c.Scale, area.Dy())
		st, label := gfx.Style{Color: color, Face: gfx.Small, Align: gfx.Center, Flat: true}, c.Int(int(w.Slot))
		if area.Dy() >= 11*c.Scale {
			st.Face = gfx.Body
		}
		switch {
		case w == r.Weapon:
			c.Gloss(box, color)
			st.Color = gfx.Ink
		case !r.Weapons.Has(w):
			st.Color, label = gfx.Fade(color, 70), "-"
		case r.CanFire(w):
			c.Outline(box, max(c.Scale/2, 1), gfx.Fade(color, 140))
		default:
			st.Color = gfx.Fade(color, 130)
		}
		c.Label(box, label, st)
	}
}

// drawKeys draws the three keys from a point, a step apart. One that is not carried is a speck.
func (r *readings) drawKeys(c *gfx.Canvas, at, step image.Point) {
	for key := content.RedKey; key < content.NumKeys; key++ {
		if r.keys[key] {
			c.Key(key, gfx.At(at), 3.6*float64(c.Scale))
		} else {
			c.Fill(gfx.Around(at, 2*c.Scale, 2*c.Scale), gfx.Fade(gfx.Iron, 200))
		}
		at = at.Add(step)
	}
}
