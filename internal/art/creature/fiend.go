package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

const fiendRed = 0xc04424

var (
	fiendPhysique = physique{
		hip: 41, ankle: 13, thigh: 17.5, shin: 17, spine: 25, upperArm: 16, forearm: 17,
		hipWidth: 5, armsApart: 13.5, feetApart: 8.5, head: v(0, 8.5, 6),
	}
	fiendFlesh = &material{
		Color: fiendRed, Stain: 0x8c281c, Gloss: 0.45, Bump: 0.14, GrainSize: 1.8, Grain: 0.12, Blend: 0.04,
	}
	fiendShin  = &material{Color: fiendRed, Gloss: 0.45, Bump: 0.16, GrainSize: 2, Pattern: charred}
	fiendBelly = &material{Color: 0x5c241c, Gloss: 0.4, Pattern: model.Ribs(v(0, 1, 0), 3.4, 0.8)}
	fieryBelly = &material{Color: 0x5c241c, Gloss: 0.4, Pattern: model.Layers(fiendBelly.Pattern, fireBetweenRibs)}
	cinder     = &material{Color: 0x4c241e, Gloss: 0.35, Bump: 0.2, GrainSize: 1.5, Blend: 0.015}
	membrane   = &material{Color: 0xb8885c, Stain: 0x8c5038, Gloss: 0.3, Bump: 0.25, GrainSize: 4}

	prowl = gait{reach: 13, lift: 7, bob: 2, sway: 1.6, swing: 11, lean: 6}
)

// charred blackens a limb towards its far end.
func charred(s *model.Spot) { s.Paint(0x34201e, model.Ease(13, 1, s.At.Y)) }

func fireBetweenRibs(s *model.Spot) {
	if model.Fract(s.At.Y/3.4+0.15) < 0.3 {
		s.Color, s.Glow = model.Hex(0xffc040).Linear(), true
		s.Paint(0xd02808, math.Abs(s.At.X)/3)
	}
}

// fiend is a horned demon with ragged wings, that throws fire with its right hand.
func fiend(f frame, m moment) {
	k := fiendPhysique.pose(f, fiendStance(m))
	fiendTrunk(k, m)
	fiendHead(k.skull.Scale(1.32), m)
	spread := 0.3 + 0.1*model.Wave(m.cycle())
	if m.pose > content.Walk {
		spread = 0.7 + 0.3*m.during(content.Aim)
	}
	for side, chest := range k.chest.Sides() {
		fiendLeg(k.legs[side])
		fiendArm(k.arms[side])
		wing(chest.At(5, 0, -7), spread, m.dying())
	}
	palm := f.Move(f.Find(k.arms[right].lower, v(0, -7, 2)))
	switch {
	case m.pose == content.Aim:
		blaze(palm, 1.5+5*m.during(content.Aim), m.frame)
	case m.striking():
		blaze(palm.At(0, 0, 4), 5.5, 3)
	case m.pose == content.Attacking:
		spray(palm, 0.6, 12, 8, whiteHeat)
	case m.pose == content.Die && m.frame < 4:
		blaze(f.Move(f.Find(k.chest, v(0, -7, 9))), 6-float64(m.frame), m.frame+4)
	}
	k.castShadow(18)
	bleed(k.chest.At(0, -6, 9), m, blood)
	pool(f.At(-8, 0, 4), m, 26, bloodPool)
}

func fiendStance(m moment) stance {
	var s stance
	switch {
	case m.hurt():
		return fiendPhysique.reel(m)
	case m.pose == content.Aim:
		t := m.during(content.Aim)
		s = braced(left, 2, -26*t)
		s.lean, s.tip, s.hands = 14-8*t, -6*t, [2]vec{v(4, 16, 16), v(9, 20+19*t, 12-10*t)}
	case m.striking():
		s = braced(right, 4, 30)
		s.lean, s.hands = 22, [2]vec{v(9, 10, -8), v(10, 38, 26)}
	case m.pose == content.Attacking:
		s = braced(right, 5, 36)
		s.lean, s.hands = 28, [2]vec{v(10, 14, -12), v(-3, 22, 28)}
	default:
		s = prowl.stance(m)
		s.lean += 16
		for side := range s.hands {
			s.hands[side] = s.hands[side].Add(v(4, 5, 10))
		}
	}
	s.nod = 4 - s.lean
	return s
}

func fiendTrunk(k *skeleton, m moment) {
	belly := fieryBelly
	if m.dying() > 0.7 {
		belly = fiendBelly
	}
	k.chest.Egg(v(0, -5, -0.5), v(11.5, 10.5, 8), fiendFlesh)
	k.chest.Limb(v(0, -24, 0), v(0, -12, 0), 5, 7, fiendFlesh)
	k.chest.Limb(v(0, -24, 2.6), v(0, -11, 4), 3.2, 4.6, belly)
	k.chest.Limb(v(0, 1, -2), k.head, 5.6, 3.8, fiendFlesh)
	k.pelvis.Egg(vec{}, v(7.4, 5, 5.4), cinder)
	for _, side := range k.chest.Sides() {
		side.At(5.4, -4, 5).Roll(14).Egg(vec{}, v(6.4, 4.4, 3.5), fiendFlesh)
		side.Limb(v(2, 4, -2.5), v(11, 1.5, -1), 3.8, 3, fiendFlesh)
	}
	for i := range 5 {
		n := float64(i)
		root := v(0, 3-5*n, -7.4+0.16*n*n)
		k.chest.Limb(root, root.Add(v(0, 3, n*0.7-6.5)), 1.6, 0.15, horn)
	}
	lash, droop := 9*model.Wave(m.cycle()+0.2), 1-m.dying()
	tip := v(8+lash, -14, -30*droop)
	k.pelvis.Curve(v(0, 0, -4*droop), v(20*m.dying()-lash, -22, -14*droop), tip, 3, 0.8, fiendFlesh)
	k.pelvis.Limb(tip, tip.Add(v(2, 4, -5)), 1.8, 0.1, cinder)
}

// fiendLeg stands on its toes, so that the ankle is a hock high off the floor.
func fiendLeg(leg chain) {
	leg.upper.Limb(vec{}, v(0, 15, 0), 3.4, 5.2, fiendFlesh)
	leg.upper.Egg(v(0.6, 8.5, 1.4), v(4.5, 8, 4.8), fiendFlesh)
	leg.upper.Limb(v(0, 0, 2), v(0, 4, 6), 1.6, 0.15, horn)
	leg.lower.Limb(vec{}, v(0, 15, -0.6), 2.1, 3.8, fiendShin)
	foot := leg.end
	foot.Limb(vec{}, v(0, -10.5, 4), 2.4, 2.7, cinder)
	foot.Limb(v(0, 0, -1), v(0, 2, -5), 1.2, 0.1, horn)
	for _, x := range [3]float64{-1, 0, 1} {
		foot.Limb(v(x, -10.8, 4), v(3*x, -11.3, 8), 1.8, 1.4, cinder)
		foot.Limb(v(3.2*x, -11.2, 8.8), v(4*x, -12.8, 12), 1, 0.15, ivory)
	}
}

func fiendArm(arm chain) {
	arm.upper.Egg(v(0.5, 14.5, 0), v(5, 5.8, 5.2), fiendFlesh)
	arm.upper.Limb(vec{}, v(0, 9, 0.6), 2.7, 3.9, fiendFlesh)
	arm.upper.Limb(v(2, 17, 0), v(6, 24, -1), 1.8, 0.15, horn)
	arm.lower.Limb(vec{}, v(0, 12.5, 0), 2, 3.7, fiendShin)
	arm.lower.Limb(v(0, 15, -2), v(1, 21, -6), 1.5, 0.15, horn)
	arm.lower.Egg(v(0, -2.4, 0), v(3.1, 3.2, 2), cinder)
	for i := range 4 {
		finger := arm.lower.At(0, -2, 0).Roll(27*float64(i) - 45)
		finger.Limb(v(0, -2, 0), v(0, -5.8, -0.6), 1.05, 0.85, cinder)
		finger.Limb(v(0, -6, -0.4), v(0, -9.6, 2.2), 0.8, 0.12, ivory)
	}
}

// wing fans three fingers from a wrist above the shoulder, and lies flat behind a corpse.
func wing(root frame, spread, dying float64) {
	f := root.Yaw(model.Mix(48-34*spread, -4, dying)).Roll(model.Mix(4-12*spread, -24, dying))
	f = f.Stretch(0.8+0.25*spread, 1, 1)
	wrist, tips := v(17, 18, 0), [3]vec{v(38, 2, 0), v(32, -15, 0), v(19, -24, 0)}
	f.Plate(0.25, 0, membrane, xy{0, 0}, xy{17, 18}, xy{29, 12}, xy{38, 2}, xy{31, 0}, xy{29.5, -6}, xy{32, -15},
		xy{25, -11}, xy{21, -15}, xy{19, -24}, xy{14, -14}, xy{8, -12}, xy{0, -16})
	f.Limb(vec{}, wrist, 2.2, 1.4, fiendFlesh)
	f.Limb(wrist, v(15, 23, 1), 1.3, 0.1, horn)
	f.Limb(wrist, v(29, 12, 0), 1.2, 0.9, cinder)
	f.Limb(v(29, 12, 0), tips[0], 0.9, 0.4, cinder)
	for _, tip := range tips[1:] {
		f.Limb(wrist, tip, 1, 0.45, cinder)
	}
}

func fiendHead(f frame, m moment) {
	gape := 14.0
	if m.pose > content.Walk {
		gape = 36
	}
	f.Egg(v(0, 1, 0), v(4.7, 4.8, 5.2), fiendFlesh)
	f.Limb(v(0, 0.4, 3), v(0, -1.2, 5.2), 1.8, 1.9, fiendFlesh)
	f.Egg(v(0, -3.6, 2.8), v(3, 2.6, 2.6), hollow)
	f.Egg(v(0, -4.2, 4.4), v(1.2, 1, 1), m.lit(flame))
	jaw := f.At(0, -3, -0.5).Pitch(gape)
	jaw.Stretch(1.25, 0.6, 1).Limb(v(0, -2, 0), v(0, -2, 5.2), 3, 1.9, fiendFlesh)
	jaw.Limb(v(0, -2, 5), v(0, -5.5, 7), 1.2, 0.1, cinder)
	for side, cheek := range f.Sides() {
		cheek.Limb(v(0.6, 1.9, 5), v(4, 3.8, 3.4), 0.8, 1.1, fiendFlesh)
		eye := cheek.At(2.3, 0.9, 4.4).Yaw(24).Roll(24)
		eye.Egg(vec{}, v(2.2, 1.3, 0.7), hollow)
		eye.Egg(v(0, 0, 0.4), v(1.4, 0.7, 0.7), m.lit(whiteHeat))
		cheek.Limb(v(2.2, -1.4, 4), v(4.4, 0, 1.6), 1.1, 1.3, fiendFlesh)
		cheek.Limb(v(4, 0.6, -0.5), v(8.6, 2, -3), 1.2, 0.1, fiendFlesh)
		cheek.Curve(v(3, 4, 0.6), v(13, 5, -1), v(8.5, 12.5, 3), 2.4, 0.2, horn)
		cheek.Limb(v(1.8, -2.4, 5.4), v(1.8, -5.2, 5.8), 0.65, 0.1, ivory)
		jaw.Sides()[side].Limb(v(2.4, -0.6, 4.6), v(3, 2.2, 5.6), 0.65, 0.1, ivory)
	}
}
