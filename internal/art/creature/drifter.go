package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

const drifterViolet, bileGreen = 0x7c4888, 0x90f030

var (
	tendril  = &material{Color: 0x94587c, Gloss: 0.6, Blend: 0.02, Pattern: model.Ribs(v(0, 1, 0), 2, 0.35)}
	eyelid   = &material{Color: 0x70346c, Gloss: 0.55, Bump: 0.15, GrainSize: 2}
	eyeball  = &material{Color: 0xd0c498, Gloss: 0.9, Pattern: bloodshotEye}
	bile     = &material{Color: 0x58c818, Core: 0xe8ff90, Glow: true, Blend: 0.03}
	bilePool = &material{Color: 0x3c6818, Gloss: 0.35, Grain: 0.3, GrainSize: 5, Blend: 0.05}
)

// sac returns the drifter's skin, whose veins glow wider as the pressure in it rises from 0 to 1.
func sac(pressure float64) *material {
	return &material{Color: drifterViolet, Stain: 0x4c2c5c, Gloss: 0.7, Bump: 0.24, GrainSize: 2.4, Blend: 0.05,
		Pattern: func(s *model.Spot) {
			vein := veins(s, 4.6, 0.09+0.1*pressure)
			s.Paint(0xc08c88, model.Ease(0, -18, s.At.Y)*0.6)
			s.Paint(0x30142c, vein)
			if vein > 1-0.6*pressure {
				s.Color, s.Glow = model.Hex(0x50b010).Linear().Mix(model.Hex(0xe0ff80).Linear(), vein*vein*vein), true
			}
		}}
}

// bloodshotEye paints a glowing iris with a slit pupil, looking along Z, on a ball of radius 1.
func bloodshotEye(s *model.Spot) {
	x, y := s.At.X, s.At.Y
	switch out := math.Sqrt(x*x + y*y); {
	case s.At.Z < 0 || out > 0.62:
		s.Paint(0xb02020, veins(s, 0.25, 0.12)*0.8+model.Ease(0.7, 1, out)*0.4)
	case out > 0.55 || math.Abs(x)*3+y*y*2 < 0.5:
		s.Paint(0x100808, 1)
	default:
		s.Paint(0xffe840, 1)
		s.Paint(0xe05808, model.Ease(0.2, 0.6, out)+0.2*model.Wave(4*x/out))
		s.Glow = true
	}
}

// drifter is a floating sac of gas with one eye, that swells until it bursts.
func drifter(f frame, m moment) {
	if !m.alive() {
		burst(f, m)
		return
	}
	pressure := m.during(content.Aim) * 0.8
	if m.pose == content.Attacking {
		pressure = 0.8 + 0.2*m.during(content.Attacking)
	}
	pulse := model.Wave(m.cycle())
	body := f.At(0, 57+2*pulse, 0)
	if m.pose == content.Pain {
		body, pulse = body.Roll(14).Pitch(-16), 3
	}
	swell := 1 + 0.36*pressure
	gasBag(body.Stretch(swell+0.04*pulse, swell-0.05*pulse, swell+0.04*pulse), pressure, m)
	for i := range 9 {
		trail(body.Yaw(40*float64(i)+12).At(0, -12*swell, 4+3*float64(i%2)), i, m.cycle(), pressure)
	}
	if pressure > 0 {
		body.Halo(vec{}, 39, bileGreen, 1.6*pressure)
	}
	f.Shadow(vec{}, 18*swell, 24*swell)
	bleed(body.At(0, 0, 12), m, bile)
}

func gasBag(f frame, pressure float64, m moment) {
	skin := sac(pressure)
	f.Egg(v(0, 1, 0), v(16, 17, 16), skin)
	f.Egg(v(0, 10, -7), v(12, 12, 12), skin)
	for side, half := range f.Sides() {
		n := float64(side)
		half.Egg(v(11, 6-3*n, -3), v(8.5, 9+n, 9), skin)
		half.Curve(v(8, -10, 8), v(12, -20, 14), v(4, -23, 15), 2.2, 0.2, horn)
	}
	for i := range 12 {
		out := scatter(i + 60).Add(v(0, 0.4, -0.45)).Unit()
		if i%2 == 0 {
			f.Limb(out.Scale(16), out.Scale(25), 2, 0.15, horn)
		} else {
			size := 1.8 + 1.2*model.Random(i)
			f.Ball(out.Scale(15), size+2.2, eyelid)
			f.Ball(out.Scale(18), size, bile)
		}
	}
	f.Egg(v(0, -13, 0), v(10, 6, 10), skin)
	f.Egg(v(0, -12.5, 7), v(7, 3.5+2*pressure, 5), hollow)
	for i := range 7 {
		f.Yaw(13*float64(i-3)).Limb(v(0, -9.5, 12.6), v(0, -13.5-2*float64(i%2), 12.8), 0.9, 0.1, ivory)
	}

	open := 0.2 + 0.4*pressure
	if m.pose == content.Pain {
		open = 0.1
	}
	eye := f.At(0, 1, 10.5).Scale(8.6)
	eye.Ball(vec{}, 1, eyeball)
	for _, side := range eye.Sides() {
		side.Ball(vec{}, 1.1, eyelid).Cut(v(0, open, 1), v(0.42, -1, 0.1)).Cut(vec{}, v(-1, 0, 0))
	}
	eye.Ball(vec{}, 1.08, eyelid).Cut(v(0, -open-0.3, 1), v(0, 1, 0.2))
}

// trail hangs the nth tendril, which ripples as the drifter swims and flares out under pressure.
func trail(f frame, n int, cycle, pressure float64) {
	const joints = 7
	length := 4.2 + 1.6*model.Random(n)
	f = f.Pitch(-10 - 34*pressure)
	for i := range joints {
		t := float64(i) / joints
		f.Limb(vec{}, v(0, -length, 0), 2.1-1.7*t, 1.86-1.7*t, tendril)
		ripple := cycle - t + model.Random(n+20)
		f = f.At(0, -length, 0).Pitch(17*model.Wave(ripple) + 3 - 13*pressure).Roll(9 * model.Wave(ripple+0.3))
	}
	f.Limb(vec{}, v(0, -3, 0), 0.9, 0.2, bile)
}

// burst flings the drifter's skin outwards in rags, which fall with its eye into a puddle.
func burst(f frame, m moment) {
	t := m.dying()
	out, fall := 1-(1-t)*(1-t)*(1-t), min(1, 1.25*t*t)
	centre := f.At(0, model.Mix(56, 2, fall), 0)
	skin := sac(max(0, 0.8-t))
	for i := range 14 {
		at := scatter(i + 30).Unit().Scale(14 + 22*out)
		at.Y *= 1 - fall
		rag := centre.Move(at).Yaw(360 * model.Random(i)).Pitch((1 - fall) * (360*model.Random(i+9) + 300*t))
		size := (5 + 5*model.Random(i+3)) * (1.1 - 0.35*t)
		if i%3 == 0 {
			rag.Curve(v(-8, 0, 0), v(0, 5, 10), v(10, 0, -3), 2, 0.5, tendril)
			continue
		}
		rag.Pitch(80).Stretch(size/8, size/8, 1).Plate(0.8, 2, skin,
			xy{-9, -2}, xy{-3, -3}, xy{1, -9}, xy{4, -3}, xy{10, 0}, xy{4, 3}, xy{3, 8}, xy{-4, 5})
	}
	centre.At(0, 1, -4).Egg(vec{}, v(15, 8, 12).Scale(0.4+0.6*fall), skin)
	centre.At(6*t, 4, 14).Roll(110*t).Pitch(-25*t).Scale(6.5).Ball(vec{}, 1, eyeball)
	if t < 0.5 {
		for i := range 9 {
			centre.Ball(scatter(i).Unit().Scale(8+36*t), 13-24*t, bile)
		}
		centre.Star(v(0, 0, 20), 42, bileGreen, 2.6-4*t, 9, 40*t)
	}
	if fall < 1 {
		spray(centre.Stretch(1, 1-fall, 1), 0.5+0.5*t, 34, 26, bile)
	}
	f.Shadow(vec{}, 34, 32)
	pool(f, m, 30, bilePool)
}
