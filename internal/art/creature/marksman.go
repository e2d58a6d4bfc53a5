package creature

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

const marksmanRust = 0xa85424

var (
	oilskin = &material{Color: marksmanRust, Stain: 0x743820, GrainSize: 2.5, Gloss: 0.3, Blend: 0.015}
	mantle  = &material{Color: marksmanRust, Stain: 0x743820, GrainSize: 2.5, Gloss: 0.3, Pattern: coatSkirt(0x40241c, 0x70381c)}
	ashCord = &material{Color: 0x6c7078, Grain: 0.12, GrainSize: 1.6, Blend: 0.02}
	puttees = &material{Color: 0xb0a488, Pattern: model.Ribs(v(0.35, 1, 0), 2.2, 0.6)}

	stalk = gait{reach: 14, lift: 6, bob: 3, sway: 0.8, swing: 8, lean: 13}
)

// marksman is a lean, hooded man with one red lens, and a rifle as long as he is.
func marksman(f frame, m moment) {
	k := manPhysique.pose(f.Stretch(0.88, 1, 0.94), marksmanStance(m))
	longRifle(levelLongRifle(f, k, m), m)
	k.chest.Stretch(1.25, 1, 1).Limb(v(0, -18, 0), v(0, -5, 0), 4.6, 6.2, ashCord)
	k.pelvis.Egg(v(0, 1, 0), v(7, 5.4, 5.2), ashCord)
	k.pelvis.Stretch(1.25, 1, 1).Rod(v(0, 3.6, 0), v(0, 6.2, 0), 5.5, webbing)
	for i := range 5 {
		k.pelvis.Stretch(1.25, 1, 1).Yaw(22*float64(i)-44).Limb(v(0, 2.5, 5.8), v(0, 7, 5.8), 0.8, 0.5, brass)
	}
	for side, leg := range k.legs {
		leg.upper.Limb(vec{}, v(0, 18, 0), 2.7, 3.9, ashCord)
		leg.upper.Ball(v(0, 0, 1), 3, webbing)
		leg.lower.Limb(v(0, 1, 0), v(0, 14, 0), 2.1, 3, puttees)
		leg.end.Limb(v(0, -1.4, -0.8), v(0, -2.6, 7), 2.6, 1.6, blackHide)
		arm := k.arms[side]
		arm.upper.Limb(vec{}, v(0, 13, 0), 2.4, 3.2, oilskin)
		arm.lower.Limb(v(0, 1, 0), v(0, 12, 0), 1.8, 2.5, puttees)
		arm.lower.Egg(v(0, -1.2, 0), v(2, 2.8, 2.2), blackHide)
	}
	marksmanCloak(k, m)
	marksmanHead(k.skull, m)
	k.castShadow(14)
	bleed(k.chest.At(2, -6, 7), m, blood)
	pool(f.At(-10, 0, 2), m, 22, bloodPool)
}

func marksmanStance(m moment) stance {
	switch {
	case m.hurt():
		return manPhysique.reel(m)
	case m.fighting(): // on one knee
		s := stance{
			hips: v(0, -19, -3), swivel: -6, turn: -30, look: 34, lean: 12, nod: -6, tip: 5,
			feet: [2]vec{v(5, 0, 15), v(4, 3, -19)}, toes: [2]float64{0, 70},
		}
		if m.striking() {
			s.lean, s.hips.Z = -2, -5
		}
		return s
	default:
		return stalk.stance(m)
	}
}

// levelLongRifle returns where the rifle is, and puts the hands on it.
func levelLongRifle(f frame, k *skeleton, m moment) frame {
	gun := f.Move(f.Find(k.chest, v(-5, -20, 9))).Roll(52).Yaw(84)
	switch {
	case !m.alive():
		return dropped(f, m, v(-6, 40, 10), v(28, 2, 30))
	case m.pose == content.Pain:
		return k.arms[right].lower.At(0, -2, 0).Pitch(10).Yaw(40)
	case m.striking():
		gun = f.At(-3, 45, 5).Pitch(-8)
	case m.fighting():
		gun = f.At(-3, 44, 10)
	}
	k.reach(right, gun, v(-1, -2, -2))
	k.reach(left, gun, v(1.2, -2.4, 12))
	return gun
}

// longRifle has its grip at the origin and points along Z. Its lens glints red as it tracks, and white once it has locked.
func longRifle(f frame, m moment) {
	f.Stretch(0.55, 1, 1).Limb(v(0, -1.8, -11), v(0, 0, -1), 3.2, 1.6, walnut)
	f.Limb(vec{}, v(0, 0.4, 24), 1.7, 1.3, walnut)
	f.Rod(v(0, 1.6, 0), v(0, 1.6, 54), 0.95, steel)
	f.Box(v(0, 1.6, 54), v(1.9, 1.3, 2.6), 0.5, gunmetal)
	f.Cone(v(0, 5.4, 1), v(0, 5.4, 17), 1.4, 2.4, brass)
	f.Box(v(0, 3, 8), v(0.6, 1.6, 3), 0.3, gunmetal)
	f.Egg(v(0, 5.4, 17), v(2, 2, 0.7), m.lit(visorLight))
	for _, side := range f.Sides() {
		side.Rod(v(0, 0.6, 38), v(2.4, -3.5, 27), 0.45, gunmetal) // the folded bipod
	}
	switch lens := v(0, 5.4, 19); {
	case m.pose != content.Aim:
		gunfire(f.At(0, 1.6, 56), m, 1.15)
	case m.frame == 0:
		f.Star(lens, 24, 0xff2818, 3.2, 4, 0)
		f.Ball(lens, 1.6, flame)
	default:
		f.Star(lens, 27, 0xffb0a0, 3, 4, 45)
		f.Ball(lens, 2.2, whiteHeat)
	}
}

func marksmanCloak(k *skeleton, m moment) {
	k.chest.At(0, -9, -0.5).Stretch(1.5, 1, 1).Lathe(mantle, xy{9.4, 0}, xy{7.8, 9}, xy{3.6, 14}).
		Cut(v(0, 6, 8), v(0, -0.8, 1))
	if m.dying() > 0.5 {
		return // he lies on the rest
	}
	for i := range 5 {
		billow := 6.0
		if m.pose == content.Walk || m.fighting() {
			billow = 14 + 7*model.Wave(m.cycle()+0.3*float64(i))
		}
		strip := k.chest.At(0, -3, 0).Stretch(1.5, 1, 1).Yaw(30*float64(i)-60).At(0, 0, -6.5).Pitch(billow)
		strip.Plate(0.4, 1.5, oilskin, xy{-2.6, 0}, xy{-3.6, -24}, xy{0, -33 - 7*model.Random(i)}, xy{3.6, -24}, xy{2.6, 0})
	}
}

func marksmanHead(f frame, m moment) {
	f.Egg(v(0, 0.6, -0.6), v(5.8, 6.4, 6), oilskin)
	f.Curve(v(0, 3, -1), v(0, 7, -8), v(0, -3, -13), 4.8, 0.4, oilskin) // the hood's point
	f.At(0, 4.6, 3).Pitch(-4).Egg(vec{}, v(4.8, 1.2, 4), oilskin)       // and its peak
	f.Egg(v(0, 0, 3), v(4.4, 4.6, 3.2), hollow)
	f.Limb(v(0, -2.6, 2.6), v(0, -5, 3.4), 3.4, 2.2, puttees)
	f.Rod(v(-1.7, 1, 4), v(-1.7, 1, 7), 2.1, brass)
	f.Egg(v(-1.7, 1, 7), v(1.6, 1.6, 0.6), m.lit(visorLight))
	f.Egg(v(2, 0.9, 5.5), v(0.9, 0.4, 0.4), m.lit(flame))
}
