package creature

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

const (
	sextonOchre = 0x94784c
	graveGreen  = 0x50ffb0
)

var (
	sextonPhysique = physique{
		hip: 38, ankle: 3, thigh: 18, shin: 18, spine: 27, upperArm: 15, forearm: 15,
		hipWidth: 4, armsApart: 10, feetApart: 5, head: v(0, 5, 7),
	}
	cassock    = &material{Color: sextonOchre, Stain: 0x6c5438, GrainSize: 3, Pattern: model.Layers(graveDirt, model.Folds(12, 0.8))}
	sacking    = &material{Color: sextonOchre, Stain: 0x6c5438, GrainSize: 3, Blend: 0.03}
	winding    = &material{Color: 0xa8a898, Stain: 0x787c6c, GrainSize: 2.5, Pattern: model.Folds(13, 0.6)}
	moleskin   = &material{Color: 0x504860, Stain: 0x342c38, GrainSize: 2, Gloss: 0.25}
	corpseFire = &material{Color: 0x18c880, Core: 0xe0fff0, Glow: true, Blend: 0.03}
	spadeIron  = battered(0x909498, 0x70482c, nil)

	shuffle = gait{reach: 9, lift: 3, bob: 2.4, sway: 2.4, lean: 3}
)

func graveDirt(s *model.Spot) {
	s.Paint(0x483420, model.Ease(11, 0, s.At.Y+4*model.Wave(5*s.Around())))
}

// sexton is a stooped grave-keeper in a broad hat, with a lantern and a spade. There are only bones in its robe.
func sexton(f frame, m moment) {
	heap := model.Ease(0.3, 0.95, m.dying())
	k := sextonPhysique.pose(f, sextonStance(m, heap))
	spade(f, k, m)
	hand := f.Move(f.Find(k.arms[left].lower, v(0, -3, 0)))
	if m.dying() > 0.3 {
		hand = dropped(f, m, v(24, 70, 12), v(26, 6, 8))
	}
	lantern(hand.Roll(12*model.Wave(m.cycle())), m)
	sextonRobe(f, k, m, heap)

	skull, hat := k.skull, k.skull.At(0, 5, -0.5).Pitch(-10).Roll(6)
	if m.dying() > 0.5 {
		skull = f.Move(f.Find(k.skull, vec{}).Mix(v(-8, 6, 22), heap)).Roll(35 * heap).Pitch(-20)
		hat = f.Move(f.Find(k.chest, v(0, 4, 0))).At(0, 9+50*(1-heap), 0).Roll(-14)
	}
	skullFace(skull.At(0, 0, 1).Scale(0.85), 1+2*m.during(content.Signal)+2*m.dying(), oldBone, m.lit(corpseFire))
	skull.Egg(v(0, 1, -2), v(5.4, 5.4, 5), oldBone)
	hat.Lathe(moleskin, xy{17, -1}, xy{6, 1.2}, xy{4.6, 10})
	hat.Rod(v(0, 1.4, 0), v(0, 3.6, 0), 6.1, winding)

	switch m.pose {
	case content.Signal:
		wraiths(f, 27, 8+26*m.during(content.Signal), m.frame)
	case content.Die:
		wraiths(f, 6+20*m.dying(), 30+45*m.dying(), m.frame)
	}
	bleed(k.chest.At(0, -6, 9), m, oldBone)
	f.Shadow(vec{}, 22+8*heap, 26)
}

func sextonStance(m moment, heap float64) stance {
	s := shuffle.stance(m)
	s.lean, s.nod, s.hands = s.lean+30, -28, [2]vec{v(9, 24, 21), v(8, 16, 14)}
	switch t := m.during(m.pose); m.pose {
	case content.Aim:
		s.lean, s.nod, s.turn, s.hands[left] = 20, -18, 16*t, v(12, 28+14*t, 16)
	case content.Attacking:
		s.lean, s.nod, s.turn, s.hands[left] = 40-4*t, -36, -24, v(6, 46-10*t, 26)
	case content.Signal:
		s.lean, s.nod, s.hips.Y, s.hands[left] = 16-20*t, -18, -3, v(15, 36+16*t, 8)
	case content.Pain:
		s.lean, s.nod, s.tip, s.look, s.hands[left] = 4, -22, 9, 22, v(16, 30, 8)
	case content.Die, content.Dead:
		s.hips.Y, s.lean, s.nod, s.tip = -2-41*heap, -8+56*heap, -30, 8*model.Wave(3*m.dying())
		s.hands = [2]vec{v(17-14*heap, 44-24*heap, 8+4*heap), v(17-6*heap, 40-30*heap, 8+8*heap)}
	}
	return s
}

// sextonRobe hangs to the floor, and sinks into a heap as what was in it leaves.
func sextonRobe(f frame, k *skeleton, m moment, heap float64) {
	sway := model.Wave(m.cycle())
	f.Yaw(9*sway).Roll(-2*sway).At(0, 2-2*heap, 0).Stretch(1.1+0.5*heap, 1-0.82*heap, 1+0.2*heap).
		Lathe(cassock, xy{15, 0}, xy{10.5, 26}, xy{7.6, 43})
	k.chest.Stretch(1.25, 1, 1).Limb(v(0, -19, 0), v(0, -5, -1), 7, 8.4, sacking)
	k.chest.Egg(v(0, -3, -5), v(10, 10, 8), winding) // the hump
	for i := range 11 {
		tatter := k.chest.At(0, 2, -1).Stretch(1.2, 1, 1).Yaw(29*float64(i)+35).At(0, 0, 6).Pitch(-27)
		tatter.Plate(0.5, 1.5, winding, xy{-3, 2}, xy{-4, -10}, xy{0, -15 - 6*model.Random(i)}, xy{4, -10}, xy{3, 2})
	}
	for side, arm := range k.arms {
		arm.upper.Limb(vec{}, v(0, 14, 0), 3.6, 4.2, sacking)
		arm.lower.Cone(v(0, 4, -1), v(0, 15, 0), 5.2, 3.4, sacking)
		arm.lower.Limb(vec{}, v(0, 6, 0), 1.1, 1.2, oldBone)
		for i := range 4 {
			arm.lower.Roll(20*float64(i)-30).Limb(v(0, -1, 0), v(0, -5.5, 1), 0.9, 0.5, oldBone)
		}
		if heap == 0 {
			k.legs[side].end.Limb(v(0, -1, 2), v(0, -1.6, 11), 2.4, 1.5, moleskin)
		}
	}
	if heap == 0 {
		k.pelvis.At(0, 5, 0.5).Stretch(1.15, 1, 1).Ring(vec{}, 8.2, 1, horn)
		k.pelvis.Curve(v(3, 5, 9), v(5, -4, 12), v(4, -16, 13), 0.9, 0.9, horn)
	}
}

// lantern hangs from the origin. It burns violet before a cast, and green while the dead are called.
func lantern(f frame, m moment) {
	fire, tint, reach := m.lit(corpseFire), model.Hex(graveGreen), 13.0
	if m.fighting() {
		fire, tint = psyche, psychicViolet
	}
	f.Pitch(90).Ring(v(0, 0, 1), 2, 0.5, brass)
	f = f.At(0, -11, 0)
	f.Cone(v(0, 4.5, 0), v(0, 8.5, 0), 5.4, 1, brass)
	f.Rod(v(0, -6, 0), v(0, -4.6, 0), 4.6, brass)
	f.Egg(vec{}, v(4, 5.6, 4), fire)
	for i := range 4 {
		f.Yaw(90*float64(i)+45).Rod(v(0, -5, 4), v(0, 5, 4.5), 0.5, gunmetal)
	}
	if m.dying() > 0.6 {
		return
	}
	if flare := m.during(content.Aim) + m.during(content.Signal); flare > 0 || m.striking() {
		f.Star(v(0, 0, 5), 22-4*flare, tint, 1.2+flare, 6, 25*float64(m.frame))
	}
	f.Halo(vec{}, reach, tint, 0.5)
	f.Light(v(0, 0, 6), 42, tint, 0.45)
}

// spade is leant on as a staff, blade up, and topples when it is let go.
func spade(f frame, k *skeleton, m moment) {
	haft := f.At(-19, 0, 17+4*model.Wave(m.cycle()+0.25)).Roll(4)
	switch {
	case !m.alive():
		haft = f.At(-19+55*m.dying(), 2, 17+16*m.dying()).Roll(4 + 86*model.Ease(0.1, 0.9, m.dying())).Yaw(50 * m.dying())
	case m.pose == content.Signal:
		haft = f.At(-17, 6*m.during(content.Signal), 10).Roll(10)
	}
	if m.alive() {
		k.reach(right, haft, v(0, 50, -3))
	}
	haft.Rod(vec{}, v(0, 66, 0), 1.2, walnut)
	haft.Rod(v(-3.5, 1, 0), v(3.5, 1, 0), 1.2, walnut)
	haft.Cone(v(0, 60, 0), v(0, 74, 0.6), 1.7, 1, gunmetal)
	haft.At(0, 67, 0).Yaw(20).Plate(0.5, 2, spadeIron, xy{-7, 0}, xy{7, 0}, xy{7, 12}, xy{4, 17}, xy{0, 20}, xy{-4, 17}, xy{-7, 12})
}

// wraiths adds a ring of wisps that wind up to a height.
func wraiths(f frame, radius, height float64, seed int) {
	const count = 7
	for i := range count {
		wisp, top := f.Yaw(360.0*float64(i)/count+22*float64(seed)), height*(0.6+0.5*model.Random(i))
		head := v(0, top, radius)
		wisp.Curve(v(-8, max(0, top-24), radius*0.8), v(4, top-10, radius), head, 0.2, 2.2, corpseFire)
		wisp.Halo(head, 8, graveGreen, 0.6)
	}
}
