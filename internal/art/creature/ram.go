package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

var (
	fleece    = &material{Color: 0xb8ac90, Stain: 0x806848, GrainSize: 4, Blend: 0.02, Pattern: model.Folds(9, 0.7)}
	ramHide   = &material{Color: 0x4c3a34, Gloss: 0.35, Bump: 0.15, GrainSize: 1.2, Blend: 0.03}
	ramHorn   = &material{Color: 0x94682c, Gloss: 0.5, Pattern: model.Ribs(v(0, 1, 0), 1.5, 0.55)}
	heatedOre = &material{Color: 0xd82808, Core: 0xffa030, Glow: true, Pattern: model.Ribs(v(0, 1, 0), 1.5, 0.6)}
	barding   = battered(0x982418, 0x581810, model.Rivets(4, 0.6))
)

// ram is a fleeced beast as broad as a door, with an iron brow and horns that glow before it charges.
func ram(f frame, m moment) {
	f = f.Scale(1.52)
	c := ramCrouch(m)
	ground := f.Yaw(c.spin)
	ground.Shadow(c.withers, 19, 24)
	ground.Shadow(c.haunch, 15, 20)
	body := ground.At(0, model.Mix(26, 10, -c.keel/80), 0).Roll(c.keel).At(0, -26, 0)

	ramTrunk(body, c)
	for side, flank := range body.Sides() {
		ramLeg(flank, c.withers.Add(v(8.5, -4, 1)), c.fore[side], 5.6, -1)
		ramLeg(flank, c.haunch.Add(v(6, -1, 0)), c.hind[side], 5.2, 1)
	}
	ramHead(body.Move(c.withers.Add(c.head)).At(0, 0, 3).Yaw(c.look).Pitch(c.nod).Roll(c.loll), c.gape, m)
	switch m.pose {
	case content.Signal:
		for i := range 4 { // it sees stars
			orbit := f.At(0, 51, 18).Pitch(14).Yaw(90 * (float64(i) + float64(m.frame)/float64(m.frames)))
			orbit.Star(v(0, 0, 17), 7, 0xffb020, 2.4, 4, 30*float64(i))
			orbit.Ball(v(0, 0, 17), 1, whiteHeat)
		}
	case content.Aim, content.Attacking:
		for _, side := range f.Sides() {
			puffs(side.At(13, 2, -6-3*float64(m.frame)).Roll(-50), 3, 2.2)
		}
	}
	bleed(f.At(0, 34, 22), m, blood)
	pool(f.At(4, 0, 8), m, 24, bloodPool)
}

func ramCrouch(m moment) crouch {
	c := crouch{
		withers: v(0, 30, 6), haunch: v(0, 25, -17), head: v(0, 2, 16), nod: 14,
		fore: [2]vec{v(2, 0, 3), v(2, 0, -1)}, hind: [2]vec{v(2, 0, -4), v(2, 0, 1)},
	}
	switch t := m.during(m.pose); m.pose {
	case content.Walk:
		c.fore = [2]vec{hoofbeat(m.cycle(), 7), hoofbeat(m.cycle()+0.5, 7)}
		c.hind = [2]vec{hoofbeat(m.cycle()+0.6, 6), hoofbeat(m.cycle()+0.1, 6)}
		c.loll, c.look = 5*model.Wave(m.cycle()), 6*model.Wave(m.cycle())
	case content.Aim:
		c.withers, c.haunch, c.head, c.nod = v(0, 28-3*t, 4), v(0, 27, -18), v(0, -2-5*t, 16), 26+18*t
		c.fore = [2]vec{v(6, 0, 5), v(5, 9-6*t, 16-26*t)} // one hoof paws the ground
	case content.Attacking:
		bound := model.Wave(t)
		c.withers, c.haunch, c.head, c.nod = v(0, 28-2*bound, 8), v(0, 26+2*bound, -16), v(0, -5, 17), 40+5*bound
		c.fore = [2]vec{hoofbeat(t+0.06, 13), hoofbeat(t-0.06, 13)}
		c.hind = [2]vec{hoofbeat(t+0.56, 12), hoofbeat(t+0.44, 12)}
	case content.Signal:
		c.withers, c.haunch, c.head = v(2*model.Wave(t), 25, 4), v(0, 13, -15), v(3*model.Wave(t), -3, 15)
		c.nod, c.gape, c.loll = 4, 26, 12+16*model.Wave(t)
		c.fore, c.hind = [2]vec{v(10, 0, 6), v(10, 0, 4)}, [2]vec{v(9, 0, 10), v(9, 0, 10)}
	case content.Pain:
		c.head, c.nod, c.look, c.gape, c.fore[left] = v(2, 7, 13), -22, 24, 28, v(3, 8, 6)
	case content.Die, content.Dead:
		c.founder(m.dying())
	}
	return c
}

// hoofbeat returns where a hoof is at a phase of its stride.
func hoofbeat(phase, reach float64) vec {
	sin, cos := math.Sincos(2 * math.Pi * phase)
	return v(1, 0.7*reach*max(0, -sin), reach*cos)
}

// founder rears the ram up, drops it on its chin with its rump in the air, and rolls it over.
func (c *crouch) founder(t float64) {
	rear, down, over := math.Sin(math.Pi*min(1, t*2.2)), model.Ease(0.3, 0.6, t), model.Ease(0.55, 0.95, t)
	kneel := down - over
	c.spin, c.keel = 72*model.Ease(0.1, 0.8, t), -80*over
	c.withers, c.haunch = v(0, 30+7*rear-14*kneel, 6-4*rear), v(0, 25-3*rear+3*kneel, -17)
	c.head, c.nod, c.gape, c.loll = v(0, 2+7*rear-6*down, 16), 14-44*rear-10*down, 30, 62*over
	c.look = -30 * over
	c.fore = [2]vec{v(-3*over, 16*rear+3*over, 9-18*kneel), v(3, 12*rear, 3-14*kneel)}
	c.hind = [2]vec{v(-3*over, 2*over, -9), v(2, 0, 2)}
}

func ramTrunk(f frame, c crouch) {
	f.Limb(c.withers, c.haunch, 11, 8, ramHide)
	f.Limb(c.withers, c.withers.Add(c.head), 9, 6, ramHide)
	f.Egg(c.withers.Add(v(0, 5, 0)), v(13.5, 14, 12), fleece)
	for i := range 33 { // matted locks, in three rows
		row := float64(i % 3)
		sin, cos := math.Sincos(0.145*float64(i) - 2.3)
		out := v(sin, cos, 0)
		root := c.withers.Add(v(0, 4, 6-6*row)).Along(out, 9.5+1.5*min(row, 1))
		f.Limb(root, root.Add(v(0, -5*math.Abs(sin), -6)).Along(out, 6+3*model.Random(i)), 3.8, 0.4, fleece)
	}
	back := f.Bone(c.haunch, c.withers)
	back.Cone(v(0, -2, 0), v(0, 11, 0), 9.2, 11.4, barding).Cut(v(0, 0, 4), v(0, 0, 1))
	for i := range 3 {
		f.Cone(c.withers.Add(v(0, 17-2*float64(i), 3-6*float64(i))), c.withers.Add(v(0, 27-4*float64(i), 1-8*float64(i))), 2, 0.2, steel)
	}
	f.Limb(c.haunch.Add(v(0, 4, -7)), c.haunch.Add(v(0, -3, -12)), 2, 2.8, fleece)
}

// ramLeg bends backwards or forwards, by the sign of knee.
func ramLeg(f frame, root, hoof vec, girth, knee float64) {
	leg := link(f, root, v(root.X+hoof.X, hoof.Y+4, root.Z+hoof.Z), 11, 11.5, v(0.3, 0, knee))
	leg.upper.Limb(vec{}, v(0, 10, 0), 3.4, girth, ramHide)
	leg.lower.Limb(v(0, 2, 0), v(0, 11, 0), 2.4, 3.3, ramHide)
	leg.lower.Cone(v(0, -1, 0), v(0, 5, 0), 4.4, 2.6, fleece)
	for _, toe := range leg.lower.Sides() {
		toe.Cone(v(1.7, -4, 0.6), v(1.2, 0, 0), 2.4, 1.9, blackHide)
	}
}

func ramHead(f frame, gape float64, m moment) {
	f.Egg(vec{}, v(6.4, 6.4, 7), ramHide)
	f.Limb(v(0, 0, 3), v(0, -3.4, 10.5), 4.8, 3.4, ramHide)
	jaw := f.At(0, -4, 1).Pitch(14 + gape)
	jaw.Limb(vec{}, v(0, -1, 9), 3, 2, ramHide)
	jaw.Egg(v(0, 0.8, 6), v(1.8, 0.8, 4), gums)
	jaw.Limb(v(0, -2, 6), v(0, -8, 5), 2.2, 0.4, fleece)
	f.At(0, 2.6, 7.4).Pitch(-42).Plate(1, 1.6, steel, xy{-2, -7}, xy{2, -7}, xy{2.4, 0}, xy{5, 5}, xy{0, 7}, xy{-5, 5}, xy{-2.4, 0})
	f.At(0, -6, 13).Pitch(80).Ring(vec{}, 2.2, 0.5, brass)
	horns, eyes := ramHorn, m.lit(flame)
	if m.fighting() {
		horns = heatedOre
	}
	for _, cheek := range f.Sides() {
		cheek.At(4, 1.2, 5.6).Yaw(40).Roll(22).Egg(vec{}, v(2.3, 1.3, 1.4), eyes)
		cheek.Ball(v(1.6, -3, 13), 0.9, hollow)
		curl(cheek, horns)
		if m.fighting() {
			cheek.Halo(v(13, 2, 2), 13, 0xff4810, 0.7)
		}
	}
}

// curl winds a horn up, back and round, until it points forwards.
func curl(f frame, tip *material) {
	const sections = 12
	at := func(t float64) vec {
		sin, cos := math.Sincos(0.9 + 7*t)
		reach := 10.5 - 4*t
		return v(3.8+25*t-9*t*t+3*cos*t, reach*sin-1.5, reach*cos-3+5*t*t*t)
	}
	for i := range sections {
		from, to := float64(i)/sections, float64(i+1)/sections
		of := ramHorn
		if i >= sections/4 {
			of = tip
		}
		f.Limb(at(from), at(to), 4.2-3.8*from*from, 4.2-3.8*to*to, of)
	}
}
