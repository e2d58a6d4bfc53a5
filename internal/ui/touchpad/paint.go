package touchpad

import (
	"math"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
)

// Draw draws the controls. The use button lights up while there is something to use.
func (p *Pad) Draw(c *gfx.Canvas, usable bool) {
	p.drawStick(c)
	c.Control(p.stickBox())
	held := p.Thumbs().Held
	for _, b := range p.Buttons() {
		face, ink := gfx.Fade(gfx.Ink, 110), gfx.Fade(gfx.Bone, 190)
		switch {
		case held.Has(b.Action):
			face, ink, b.Radius = gfx.Fade(gfx.Ember, 170), gfx.White, b.Radius*0.92
		case b.Action == input.Use && usable:
			face, ink = gfx.Fade(gfx.Brass, 150), gfx.Gold
		}
		c.Disc(b.Centre, b.Radius, face)
		c.Ring(b.Centre, b.Radius, 1.5*p.layout.Unit, gfx.Fade(ink, 170))
		b.drawSign(c, 2.5*p.layout.Unit, ink)
		c.Control(square(b.Centre, b.Radius))
	}
}

func (p *Pad) drawStick(c *gfx.Canvas) {
	unit := p.layout.Unit
	base, knob, ink := p.home, p.home, gfx.Fade(gfx.Bone, 110)
	if f := p.stick(); f != nil {
		base, knob, ink = f.from, f.at, gfx.Fade(gfx.Gold, 190)
	}
	c.Disc(base, stickTravel*unit, gfx.Fade(gfx.Ink, 70))
	c.Ring(base, stickTravel*unit, 1.5*unit, ink)
	for quarter := range 4 {
		angle := float64(quarter) * math.Pi / 2
		drawArrow(c, base.Toward(angle, 0.76*stickTravel*unit), angle, 6*unit, ink)
	}
	c.Disc(knob, 22*unit, gfx.Fade(ink, 130))
	c.Ring(knob, 22*unit, 1.5*unit, ink)
}

func drawArrow(c *gfx.Canvas, at gfx.Vec, angle, size float64, ink picture.Color) {
	const third = 2 * math.Pi / 3
	c.Polygon(ink, at.Toward(angle, size), at.Toward(angle+third, size), at.Toward(angle-third, size))
}

// drawSign draws what the button does, with lines of the given width.
func (b Button) drawSign(c *gfx.Canvas, width float64, ink picture.Color) {
	at := func(x, y float64) gfx.Vec { return gfx.Vec{X: b.Centre.X + x*b.Radius, Y: b.Centre.Y + y*b.Radius} }
	word := func(text string, height float64) {
		st := gfx.Style{Color: ink, Align: gfx.Center, Flat: true, Height: int(height * b.Radius)}
		c.Text(int(b.Centre.X), int(b.Centre.Y)-c.CapHeight(st)/2, text, st)
	}
	switch b.Action {
	case input.Fire:
		word("FIRE", 0.34)
	case input.SecondFire:
		word("ALT", 0.5)
	case input.Kick:
		word("KICK", 0.46)
	case input.Mark:
		c.Ring(b.Centre, 0.42*b.Radius, width, ink)
		c.Disc(b.Centre, 0.14*b.Radius, ink)
	case input.Use:
		word("USE", 0.45)
	case input.NextWeapon:
		for _, way := range [...]float64{-1, 1} {
			c.Line(at(-0.4*way, -0.22*way), at(0.16*way, -0.22*way), width, ink)
			drawArrow(c, at(0.3*way, -0.22*way), (1-way)*math.Pi/2, 0.24*b.Radius, ink)
		}
	case input.Pause:
		c.Line(at(-0.2, -0.32), at(-0.2, 0.32), 1.6*width, ink)
		c.Line(at(0.2, -0.32), at(0.2, 0.32), 1.6*width, ink)
	default: // a folded map
		for fold, lift := range [...]float64{0.07, -0.07, 0.07} {
			left := -0.48 + 0.33*float64(fold)
			right := left + 0.28
			c.Polygon(ink, at(left, lift-0.34), at(right, -lift-0.34), at(right, 0.34-lift), at(left, 0.34+lift))
		}
	}
}
