package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

var (
	bellMetal = &material{
		Color: 0xa07030, Stain: 0x486450, GrainSize: 0.12, Gloss: 0.75, Metal: 0.8, Pattern: bellBands(false),
	}
	ringingMetal = &material{Color: 0xb88040, Gloss: 0.75, Metal: 0.6, Pattern: bellBands(true)}
	verdigris    = &material{
		Color: 0x38806c, Stain: 0x28484c, GrainSize: 2.5, Gloss: 0.4, Pattern: model.Flutes(12, 0.7),
	}
	belfryStone = &material{Color: 0x686470, Stain: 0x44404c, GrainSize: 2, Bump: 0.12}
	clockFace   = &material{Color: 0xffc870, Glow: true, Pattern: hourMarks}
	angryFace   = &material{Color: 0xff5030, Glow: true, Pattern: hourMarks}
	stoppedFace = &material{Color: 0x8c8470, Gloss: 0.6, Pattern: hourMarks}
	rotorBlur   = &material{Color: 0xc0d0d0, Glass: 0.04}
)

// bellBands casts a band of lettering round a bell's shoulder and its lip, which shines while it rings.
func bellBands(ringing bool) model.Pattern {
	return func(s *model.Spot) {
		if y := -s.At.Y; y > 0.3 && y < 0.42 || y > 0.8 && y < 0.87 {
			if s.Darken(0.6); ringing {
				s.Color, s.Glow = model.Hex(0xc070ff).Linear(), true
			} else if model.Fract(s.Around()*22) < 0.4 {
				s.Darken(0.6)
			}
		}
	}
}

func hourMarks(s *model.Spot) {
	out := math.Hypot(s.At.X, s.At.Z)
	if out > 6.6 && out < 9 && model.Fract(s.Around()*12+0.15) < 0.3 || math.Abs(out-5.6) < 0.25 {
		s.Paint(0x301810, 1)
	}
}

// carillon is a belfry that flies on two rotors, with a clock for an eye and a yoke of bells for wings.
func carillon(f frame, m moment) {
	t := m.dying()
	drop, shudder := model.Ease(0.3, 0.9, t), model.Wave(t*4.5+0.25)*math.Sin(math.Pi*t)
	body := f.At(0, 51+1.5*model.Wave(m.cycle())-3*min(1, 9*t)-38*drop, -6*drop).Roll(9*shudder + 6*drop).Pitch(-62 * drop)
	swing := 7 * model.Wave(m.cycle())
	switch m.pose {
	case content.Aim:
		body = body.Pitch(18 * m.during(content.Aim))
	case content.Attacking:
		body, swing = body.Pitch(26).Roll(6*float64(m.frame)-3), 12-24*float64(m.frame)
	case content.Signal:
		swing = 34 - 68*float64(m.frame%2)
	case content.Pain:
		body, swing = body.At(0, -1, 0).Pitch(-10).Roll(6), -20
	case content.Die:
		swing = 40 * shudder
	}
	belfry(body, m)
	spire(body.At(0, 24, 0).Roll(-60 * drop).Pitch(40 * drop))
	great := body.At(0, -3, 0).Roll(swing * 0.7)
	if m.fighting() { // it turns its mouth on the target
		great = great.Pitch(-40 - 40*m.during(content.Aim) - 45*min(1, 2*m.during(content.Attacking)))
	}
	churchBell(great.Scale(36-8*drop), m)
	for side, half := range body.Sides() {
		yoke := half.At(14, 8, 0).Roll(6 - 30*drop).Yaw(-12)
		bellYoke(yoke, m)
		for i := range 3 {
			n, sign := float64(i), float64(1-2*((side+i)%2))
			hook := yoke.At(13+14.5*n-n*n, -2, 0).Roll(swing*sign - 6)
			if shed := model.Ease(0.1*n, 0.1*n+0.6, t); shed > 0 { // one after another, they break loose
				rest := v(float64(1-2*side)*(20+19*n), 8, 30-9*n)
				hook = f.Move(f.Find(hook, vec{}).Mix(rest, shed*shed)).Yaw(50 * n).Roll(100 * sign * shed)
			}
			churchBell(hook.Scale(20-3.5*n), m)
		}
	}
	if m.pose == content.Signal {
		body.At(0, -24, 0).Pitch(12).Ring(vec{}, 36+20*m.during(content.Signal), 1.3, psyche)
	}
	bleed(body.At(0, 8, 16), m, whiteHeat)
	if m.pose == content.Die {
		spray(body, t, 36, 18, brass)
		blaze(f.Move(f.Find(body, scatter(m.frame+12).Scale(14))).At(0, 0, 22), 11-math.Abs(float64(m.frame)-3)*1.5, m.frame)
	}
	if !m.alive() {
		f.Shadow(vec{}, 56, 40)
	}
}

// churchBell hangs from the origin, and is 1 long.
func churchBell(f frame, m moment) {
	metal := bellMetal
	if m.pose == content.Signal {
		metal = ringingMetal
	}
	f.Lathe(metal, xy{0.5, -1}, xy{0.47, -0.93}, xy{0.35, -0.74}, xy{0.29, -0.5}, xy{0.27, -0.25}, xy{0.2, -0.14}, xy{0.06, -0.1})
	f.Rod(v(0, -0.12, 0), vec{}, 0.07, gunmetal)
	f.Egg(v(0, -1, 0), v(0.44, 0.012, 0.44), hollow)
	for i := range 10 { // its lip is toothed
		f.Yaw(36*float64(i)).Cone(v(0, -0.98, 0.44), v(0, -1.15, 0.42), 0.06, 0.005, steel)
	}
	f.Ball(v(0, -1.04, 0), 0.12+0.1*m.during(content.Aim), m.lit(psyche))
	if m.pose == content.Aim || m.striking() {
		f.Star(v(0, -1.2, 0), 0.55, psychicViolet, 1.8, 6, 20*float64(m.frame))
	}
}

func belfry(f frame, m moment) {
	f.Box(v(0, 11, 0), v(14, 13, 12), 1, belfryStone)
	for _, y := range [2]float64{-2, 23.5} {
		f.Box(v(0, y, 0), v(16.5, 1.5, 14.5), 0.8, brass)
	}
	for _, side := range f.Sides() {
		for _, z := range [2]float64{-12, 12} {
			side.Rod(v(14, -6, z), v(14, 26, z), 2.4, belfryStone)
			side.Cone(v(14, 25, z), v(15, 36, z), 3, 0.2, verdigris)
			side.Cone(v(14, -6, z), v(15, -16, z), 2.4, 0.2, gunmetal)
		}
		cog := side.At(6, 8+3*float64(m.frame%2), -13).Pitch(90).Yaw(60 * m.cycle())
		cog.Rod(v(0, -1.5, 0), v(0, 1, 0), 7, goldFringe)
		cog.Ball(v(0, -1.5, 0), 2.4, m.lit(psyche))
	}
	face := clockFace
	switch {
	case m.dying() > 0.6:
		face = stoppedFace
	case m.pose > content.Walk:
		face = angryFace
	}
	dial := f.At(0, 11, 12.5)
	dial.Pitch(90).Egg(vec{}, v(10, 1.4, 10), face)
	dial.Pitch(90).Ring(vec{}, 10.4, 1.4, gold)
	skullFace(f.At(0, 29, 10).Scale(0.8), 1+2*m.during(content.Signal), oldBone, m.lit(psyche))
	dial.Egg(v(0, 0, 1.4), v(1.7, 4, 1), hollow)
	for _, side := range dial.Sides() { // the hands stand at ten to two, as a scowl
		side.Roll(-58+10*model.Wave(m.cycle())-90*m.dying()).Limb(v(0, 1, 2), v(0, 11, 2), 1.1, 0.4, hollow)
	}
}

func spire(f frame) {
	f.Lathe(verdigris, xy{15, 0}, xy{8, 5}, xy{3.5, 12}, xy{0.6, 19})
	f.Ball(v(0, 18.5, 0), 1.8, gold)
}

// bellYoke is a beam that runs along X, with a rotor over it.
func bellYoke(f frame, m moment) {
	f.Box(v(21, 0, 0), v(22, 2.2, 2.4), 0.8, verdigris)
	if m.dying() < 0.5 {
		f.Curve(v(40, -1, -3), v(26, -44, -6), v(0, -12, -8), 0.9, 0.9, horn) // a bell rope
	}
	f.Curve(v(0, 13, 0), v(10, 3, 0), v(24, 2, 0), 1.4, 1, gold)
	f.Curve(v(42, 0, 0), v(50, 0, 0), v(50, 10, 0), 2.2, 0.2, gold)
	f.At(29, 2, 0).Lathe(bolted, xy{4.4, 0}, xy{4, 6}, xy{1, 9}, xy{1, 15})
	rotor := f.At(29, 16, 0).Pitch(14).Yaw(120*m.cycle() + 35*float64(m.frame%2))
	rotor.Ball(vec{}, 2, m.lit(psyche))
	for i := range 3 {
		rotor.Yaw(120*float64(i)).Pitch(25).Egg(v(9.5, 0, 0), v(9, 0.5, 2.8), gunmetal)
	}
	if m.alive() {
		rotor.Egg(vec{}, v(18, 0.4, 18), rotorBlur)
	}
}
