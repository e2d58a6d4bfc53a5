package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

var (
	breastDown    = &material{Color: 0x98a4b4, Stain: 0x606c84, GrainSize: 1.6, Bump: 0.3, Blend: 0.04}
	covert        = &material{Color: 0x5878a8, Stain: 0x405078, GrainSize: 3, Gloss: 0.3}
	pinion        = &material{Color: 0x90a4c0, Gloss: 0.3, Pattern: barred}
	burningPinion = &material{Color: 0x90a4c0, Gloss: 0.3, Pattern: model.Layers(barred, kindled)}
	beakHorn      = &material{Color: 0xb8a478, Stain: 0x806848, GrainSize: 2, Gloss: 0.55, Blend: 0.01}
	crestPlume    = &material{Color: 0x405078, Gloss: 0.3}
)

// barred bleaches a feather, dips its tip in blood, and shades the edge that lies under the next.
func barred(s *model.Spot) {
	s.Paint(0xd8dce0, model.Ease(0.4, 0.65, s.At.Y))
	s.Paint(0xa82018, model.Ease(0.72, 0.86, s.At.Y))
	s.Darken(0.6 * model.Ease(0.6, 2.6, s.At.X))
}

// kindled sets the end of a feather alight.
func kindled(s *model.Spot) {
	if s.At.Y > 0.55 {
		s.Color, s.Glow = model.Hex(0xff3018).Linear(), true
		s.Paint(0xffc050, model.Ease(0.75, 1, s.At.Y))
	}
}

// A flight is how a bird holds itself.
type flight struct {
	height      float64
	pitch, bank float64 // a pitch of 0 is upright, and 90 is level
	lift, droop float64 // of a wing at the shoulder, and then at the wrist
	sweep       float64 // how far back the wings are folded
	gape, reach float64 // of the beak and the talons
}

// shrike is a skull-headed bird of prey, as wide as two men. Its wings catch fire as it stoops.
func shrike(f frame, m moment) {
	p, plumage := shrikeFlight(m), pinion
	if m.fighting() {
		plumage = burningPinion
	}
	body := f.At(0, p.height, 0).Yaw(30 * m.dying()).Roll(p.bank).Pitch(p.pitch)
	body.Limb(v(0, -12, 0), v(0, 4, 1), 4.6, 9, breastDown)
	body.Egg(v(0, 1, -3), v(8.5, 13, 7), covert)
	body.Limb(v(0, 6, 0), v(0, 16, 1), 7, 4.6, breastDown)
	for i := range 5 {
		feather(body.At(0, -12, -2).Pitch(20).Roll(180+15*float64(i-2)), 20+4*math.Abs(float64(i-2)), plumage)
	}
	for _, side := range body.Sides() {
		shrikeWing(side.At(6, 7, -3), p, plumage)
		talons(side.At(4.5, -9, 3).Pitch(-p.pitch*0.6 - p.reach).Roll(12))
	}
	shrikeHead(body.At(0, 18, 2).Pitch(8-p.pitch*(1-m.dying())).Yaw(70*m.dying()).Scale(1.35), p.gape, m)
	if m.hurt() {
		moult(f, m)
	}
	bleed(f.At(0, p.height, 10), m, blood)
	pool(f.At(0, 0, 6), m, 17, bloodPool)
	if !m.alive() {
		f.Shadow(vec{}, 34, 24)
	}
}

func shrikeFlight(m moment) flight {
	switch t := m.during(m.pose); m.pose {
	case content.Aim:
		return flight{height: 42 + 3*t, pitch: 12 - 16*t, lift: 22 + 16*t, droop: 4, gape: 20 + 24*t, reach: 60 * t}
	case content.Attacking:
		return flight{height: 42, pitch: 62, bank: 20*t - 15, lift: 34 + 8*t, droop: 30, sweep: 32, gape: 36, reach: 80}
	case content.Pain:
		return flight{height: 46, pitch: 5, bank: 18, lift: 5, droop: 55, gape: 40, reach: 40}
	case content.Die, content.Dead:
		t = m.dying()
		fall, thrash := model.Ease(0.15, 0.85, t), math.Sin(math.Pi*min(1, t*1.15))
		return flight{
			height: 48 - 41*fall, pitch: -90 * fall, bank: 36 * thrash * (1 - fall) * model.Wave(t*1.6), gape: 34, reach: 50 * t,
			lift: 30 * thrash * model.Wave(t*3.5), droop: 20 + 26*thrash,
		}
	default:
		sin, cos := math.Sincos(2 * math.Pi * m.cycle())
		return flight{height: 46 - 4*cos, pitch: 36, lift: 8 + 36*cos, droop: 12 - 26*sin, sweep: 8, gape: 5}
	}
}

// feather lies along Y.
func feather(f frame, length float64, of *material) {
	f.Stretch(1, length, 1).Plate(0.3, 0, of, xy{-1.6, 0}, xy{-3, 0.72}, xy{0, 1}, xy{2.8, 0.78}, xy{1.6, 0})
}

// shrikeWing has an arm and a hand, from which the feathers hang and then fan outwards.
func shrikeWing(shoulder frame, p flight, plumage *material) {
	arm := shoulder.Pitch(-max(p.pitch, 0) * 0.45).Yaw(p.sweep).Roll(p.lift)
	hand := arm.At(22, 0, 0).Yaw(p.sweep * 0.5).Roll(-p.droop)
	arm.Limb(vec{}, v(22, 0, 0), 4, 2.6, covert)
	hand.Limb(vec{}, v(15, 0, 0), 2.6, 1.2, covert)
	hand.Limb(vec{}, v(2, 7, 2), 1.4, 0.1, beakHorn)
	for i := range 6 {
		n := float64(i)
		inner, outer := arm.At(1+4*n, 0, 0.2*n-1).Roll(176+3*n), hand.At(2.8*n, 0, -0.2*n).Roll(196+14*n)
		feather(inner, 20+0.6*n, plumage)
		feather(outer, 25+1.4*n, plumage)
		for _, face := range [2]float64{-1.2, 1.2} {
			feather(inner.At(0, 0, face), 10, covert)
			feather(outer.At(0, 0, face), 11, covert)
		}
	}
}

func talons(f frame) {
	f.Limb(vec{}, v(0, -7, 0), 3.6, 2, breastDown)
	f.Limb(v(0, -7, 0), v(0, -15, 0), 1.2, 1.1, beakHorn)
	for i := range 3 {
		toe := f.At(0, -15, 0).Yaw(120 * float64(i))
		toe.Limb(vec{}, v(0, -3, 4), 1.1, 0.9, beakHorn)
		toe.Limb(v(0, -3, 4), v(0, -8, 3.4), 0.9, 0.1, blackHide)
	}
}

func shrikeHead(f frame, gape float64, m moment) {
	f.Egg(vec{}, v(4.8, 4.6, 5.4), oldBone)
	f.Pitch(-gape*0.4).Curve(v(0, 0, 3.5), v(0, 1.5, 16), v(0, -7, 14), 2.7, 0.2, beakHorn)
	f.At(0, -2, 2).Pitch(gape).Limb(vec{}, v(0, -0.6, 8), 2, 0.4, beakHorn)
	f.Egg(v(0, -2, 3.6), v(1.8, 1.6, 2), gums)
	for i := range 9 { // a ruff, which rises as it screams
		f.Roll(32*float64(i-4)).Limb(v(0, 3, -2), v(0, 8.5+2*float64(i%2)+gape/14, -7), 2, 0.2, crestPlume)
	}
	for _, cheek := range f.Sides() {
		eye := cheek.At(2.9, 1, 3.2).Yaw(44).Roll(20)
		eye.Egg(v(0.5, 0, 0), v(3, 2.1, 1.1), hollow)
		eye.Egg(v(0, 0, 0.7), v(1.3, 0.9, 0.7), m.lit(flame))
		if m.fighting() {
			eye.Star(v(0, 0, 3), 6+5*m.during(content.Aim), 0xff5020, 2.2, 4, 0)
			eye.Ball(v(0, 0, 0.8), 1.4, whiteHeat)
		}
	}
}

// moult scatters loose feathers, which drift down after the bird.
func moult(f frame, m moment) {
	t := m.dying()
	for i := range 9 {
		at := scatter(i + 20)
		loose := f.At(at.X*(34+16*t), 1+(56+24*at.Y)*(1-t*t*t), -12+(24+at.Z*22)*t)
		feather(loose.Yaw(140*at.Y).Pitch(90*t).Roll(200*at.Z+160*t).Stretch(0.6, 1, 1), 10, pinion)
	}
}
