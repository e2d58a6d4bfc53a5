package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

const psychicViolet = 0xb060ff

var (
	cortex    = &material{Color: 0xc07880, Gloss: 0.65, Pattern: convolutions(false)}
	racing    = &material{Color: 0xb86890, Gloss: 0.65, Pattern: convolutions(true)}
	jarGlass  = &material{Color: 0x70f0d8, Glass: 0.06, Gloss: 1}
	gold      = &material{Color: 0xd0a038, Stain: 0x84602c, GrainSize: 1.8, Bump: 0.08, Gloss: 0.75, Metal: 0.9}
	enamel    = battered(0x7c8884, 0x38403e, nil)
	royalRobe = &material{
		Color: 0x542078, Stain: 0x38184c, GrainSize: 3, Gloss: 0.15, Pattern: model.Layers(goldHem, model.Folds(15, 0.8)),
	}
	ermine      = &material{Color: 0xa49c90, Bump: 0.35, GrainSize: 1.4, Blend: 0.03, Pattern: ermineTails}
	oldBone     = &material{Color: 0xd8ccac, Stain: 0xa89470, Gloss: 0.4, GrainSize: 2.5, Blend: 0.012}
	coolantTank = &material{Color: 0x087868, Core: 0x60ffd8, Glow: true, Pattern: model.Ribs(v(0, 1, 0), 5, 0.9)}
	psyche      = &material{Color: 0x8828f0, Core: 0xe0a8ff, Glow: true}
	coolant     = &material{Color: 0x20d0b0, Core: 0xc0fff0, Glow: true}
	spill       = &material{Color: 0x185048, Gloss: 0.35, Grain: 0.3, GrainSize: 6, Blend: 0.05}
	coil        = &material{Color: 0xa86034, Gloss: 0.7, Metal: 0.7, Pattern: model.Ribs(v(0, 1, 0), 1.8, 1)}
)

// convolutions folds a surface like a brain's. The furrows of one that is thinking hard glow.
func convolutions(thinking bool) model.Pattern {
	return func(s *model.Spot) {
		const step = 0.5
		furrow := veins(s, 3.3, 0.17)
		above := model.Spot{At: s.At.Add(v(-step, step, 0))}
		s.Normal = s.Normal.Along(v(-1, 1, 0), 0.7*(veins(&above, 3.3, 0.17)-furrow))
		s.Paint(0x601830, furrow*0.9)
		if thinking && furrow > 0.8 {
			s.Color, s.Glow = model.Hex(0xe090ff).Linear(), true
		}
	}
}

func goldHem(s *model.Spot) {
	if y := s.At.Y; y < 2.2 || y > 3.6 && y < 4.4 {
		s.Color, s.Metal = gold.Color.Linear(), 0.4
	}
}

func ermineTails(s *model.Spot) {
	s.Paint(0x181418, 0.8*model.Ease(0.6, 0.85, model.Noise(v(s.At.X, s.At.Y*0.3, s.At.Z))))
}

// regent is a crowned brain over a skull's face, kept in a jar on a robed machine that floats.
func regent(f frame, m moment) {
	t := m.dying()
	drop, shudder := model.Ease(0.35, 0.9, t), model.Wave(t*4.5+0.25)*math.Sin(math.Pi*t)
	body := f.At(0, 50+1.2*model.Wave(m.cycle())-2*min(1, 9*t)-36*drop, 0).Roll(12*shudder + 16*drop).Pitch(-14 * drop)
	if m.pose == content.Pain {
		body = body.At(0, -1, 0).Pitch(-12).Roll(7)
	}
	chassis(body, m)
	robe(body.Stretch(1+0.35*drop, 1-0.72*drop, 1+0.2*drop), m)
	for side, half := range body.Sides() {
		manipulator(half, m, side)
		teslaCoil(half.At(24, 4, -8).Roll(-14-50*drop), m, side)
	}
	head := body.At(-8*drop, 20-9*drop, 8*drop).Roll(30 * drop)
	brain(head, m)
	gape := 1.0
	if m.pose > content.Walk {
		gape = 2.6
	}
	skullFace(head.At(0, -6, 10).Scale(1.4), gape, oldBone, m.lit(coolant))
	if t < 0.3 {
		body.Egg(v(0, 18, 0), v(20, 20, 20), jarGlass).Cut(v(0, 5, 0), v(0, -1, 0))
		crown(body.At(0, 33, 0))
	} else {
		crown(dropped(f, m, v(0, 72, 0), v(34, 5, 26)).Roll(-95 * min(1, t*1.4)).Scale(0.9))
	}
	f.Shadow(vec{}, 30+18*drop, 34+14*drop)
	bleed(head.At(0, 0, 14), m, coolant)
	if m.pose == content.Die {
		spray(head.Stretch(1, 1-0.7*drop, 1), t, 36, 20, steel)
		body.Star(scatter(m.frame).Scale(14).Add(v(0, 4, 24)), 30-18*math.Abs(t-0.4), psychicViolet, 2.4, 7, 50*t)
		lightning(body, v(0, 10, 16), scatter(m.frame+3).Scale(30).Add(v(0, 0, 20)), m.frame, psyche)
	}
	pool(f.At(0, 0, 10), m, 36, spill)
}

func brain(f frame, m moment) {
	matter := cortex
	if m.fighting() || m.pose == content.Signal {
		matter = racing
	}
	for _, side := range f.Sides() {
		side.Egg(v(6.6, 4, 0), v(9, 10, 14.5), matter)
		side.Egg(v(11, -3.5, -1), v(6, 6.5, 10), matter)
	}
	f.Limb(v(0, -4, -4), v(0, -16, -2), 6, 3, matter)
}

func crown(f frame) {
	f.Cone(vec{}, v(0, 3.6, 0), 11.6, 12.2, gold)
	f.Ring(vec{}, 12, 1.1, gold)
	f.Egg(v(0, 3, 0), v(10.4, 4.4, 10.4), crimsonFelt)
	for i := range 8 {
		point := f.Yaw(45*float64(i)).At(0, 3, 11.8).Pitch(16)
		point.Plate(0.5, 1, gold, xy{-4.2, 0}, xy{-1.2, 3}, xy{0, 9 - 2.5*float64(i%2)}, xy{1.2, 3}, xy{4.2, 0})
		point.Ball(v(0, -0.8, 0.5), 1.2, visorLight)
	}
}

// chassis is the machine under the jar, with a fur collar round it.
func chassis(f frame, m moment) {
	f.Lathe(enamel, xy{5, -26}, xy{8, -20}, xy{14, -8}, xy{16, 2})
	f.Rod(v(0, 2, 0), v(0, 5, 0), 16.6, bolted)
	for i := range 11 {
		f.Yaw(27*float64(i)+45).Egg(v(0, 2.5, 18), v(6.4, 4.8, 5), ermine)
	}
	heart := f.At(0, -7, 14).Pitch(108)
	heart.Ring(vec{}, 5.2, 1.4, gold)
	heart.Egg(vec{}, v(4.6, 2.2, 4.6), m.lit(psyche))
	for _, side := range f.Sides() {
		side.Rod(v(7, -6, -21), v(7, 14, -21), 3.4, m.lit(coolantTank))
		side.Curve(v(7, 14, -21), v(7, 28, -24), v(5, 26, -13), 1.8, 1.5, hose)
		for _, y := range [2]float64{-8, 13} {
			side.Rod(v(7, y, -21), v(7, y+3, -21), 4, bolted)
		}
	}
	if m.dying() > 0.5 {
		return
	}
	f.Light(v(0, 8, 20), 22, 0x40ffd0, 0.2)
	f.Limb(v(0, -26, 0), v(0, -40, 0), 4, 0.6, coolant)
	f.Halo(v(0, -34, 4), 15, 0x30e0c0, 0.9)
}

// robe hangs open in front, over the cables that trail from the machine.
func robe(f frame, m moment) {
	for i := range 6 {
		strand, sway := f.Yaw(34*float64(i)-85), 4*model.Wave(m.cycle()+model.Random(i))
		strand.Curve(v(0, -12, 11), v(sway, -28, 19), v(-sway, -40-5*model.Random(i), 10), 1.5, 0.9, hose)
	}
	for side, half := range f.Sides() {
		billow := 2 * model.Wave(m.cycle()+0.3*float64(side))
		half.Pitch(4+billow).Roll(billow).Stretch(1.15, 1, 0.9).At(0, -40, -2).
			Lathe(royalRobe, xy{25, 0}, xy{20, 30}, xy{17, 40}).Cut(v(0, 0, -6), v(-0.75, -0.12, 1))
	}
}

// manipulator is a jointed arm with three claws, between which an orb gathers.
func manipulator(f frame, m moment, side int) {
	hand, orb := v(36, -16+2*model.Wave(m.cycle()+0.5*float64(side)), 16), 0.0
	switch m.pose {
	case content.Aim:
		hand, orb = v(31, -2, 24), 2+4*m.during(content.Aim)
	case content.Attacking:
		hand, orb = v(22, -4, 33), 7-5*float64(m.frame)
	case content.Signal:
		hand, orb = v(45, 4+10*m.during(content.Signal), 8), 4
	case content.Pain, content.Die, content.Dead:
		hand = v(42, 10, 10).Mix(v(44, -16+22*float64(side), 16), m.dying())
	}
	arm := link(f, v(20, -1, 3), hand, 18, 18, v(1, -0.3, -0.6))
	for i := range 3 {
		n := float64(i)
		lame := f.At(20+2.5*n, 3-3*n, 5).Roll(-15 - 14*n)
		lame.Egg(vec{}, v(9-n, 4.4, 9-n), enamel).Cut(vec{}, v(0, -1, 0))
		lame.Rod(v(0, -1, 0), vec{}, 9.3-n, gold)
	}
	arm.upper.Limb(vec{}, v(0, 17, 0), 1.8, 2.6, gunmetal)
	arm.upper.Ball(vec{}, 3.3, gunmetal)
	arm.lower.Cone(v(0, 2, 0), v(0, 15, 0), 3.6, 2.2, enamel)
	arm.lower.Ball(vec{}, 2.8, gold)
	for i := range 3 {
		arm.lower.Yaw(120*float64(i)+30).Curve(v(0, -1, 2), v(0, -6, 9), v(0, -15, 3+orb*0.5), 1.3, 0.15, steel)
	}
	if orb > 0 {
		arm.lower.Ball(v(0, -9, 0), orb, psyche)
		arm.lower.Star(v(0, -10, 0), 6+2.2*orb, psychicViolet, 1.8, 6, 20*float64(m.frame))
		arm.lower.Light(v(0, -9, 0), 34, psychicViolet, orb*0.1)
	}
}

func teslaCoil(f frame, m moment, side int) {
	f.Cone(vec{}, v(0, 20, 0), 3.2, 1.8, coil)
	for i := range 3 {
		f.Ring(v(0, 10+4*float64(i), 0), 4.4-0.7*float64(i), 0.8, enamel)
	}
	f.Ball(v(0, 23, 0), 3.2, m.lit(psyche))
	if m.pose == content.Signal {
		f.Halo(v(0, 23, 0), 13, psychicViolet, 1.8)
		lightning(f, v(0, 23, 0), v(-24, 27, 10), 2*m.frame+side, psyche)
		lightning(f, v(0, 23, 0), v(18, 12, 18), 2*m.frame+side+5, psyche)
	}
}
