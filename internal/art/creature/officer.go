package creature

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

const officerWhite = 0xacaca6

var (
	officerUniform = &uniform{
		body:     &material{Color: officerWhite, Grain: 0.07, GrainSize: 1.6, Blend: 0.02, Pattern: doubleBreasted},
		sleeve:   &material{Color: officerWhite, Grain: 0.07, GrainSize: 1.6, Blend: 0.02, Pattern: model.Creases(5, 0.22)},
		skirt:    &material{Color: officerWhite, Grain: 0.07, GrainSize: 1.6, Pattern: coatSkirt(crimson, 0x8c8880)},
		trim:     crimsonFelt,
		trousers: &material{Color: 0x40404e, Blend: 0.02},
		boots:    blackHide, gloves: blackHide, belt: blackHide, hem: 33, flare: 10.5,
	}
	capeCloth  = &material{Color: 0x30303e, Gloss: 0.3, Pattern: coatSkirt(crimson, 0x30303e)}
	sallowSkin = &material{Color: 0xa89884, Gloss: 0.3, Blend: 0.012}
	goldFringe = &material{Color: 0xb89038, Gloss: 0.5, Metal: 0.4, Pattern: model.Flutes(12, 0.9)}
	monocle    = &material{Color: 0x30c8ff, Core: 0xe0ffff, Glow: true}

	quickStep = gait{reach: 14, lift: 7, bob: 2.8, sway: 0.7, swing: 10, lean: 9}
)

// officer is a gaunt man in a pale coat and a peaked cap, with a pistol.
func officer(f frame, m moment) {
	f = f.Stretch(0.97, 1.03, 0.97)
	k := manPhysique.pose(f, officerStance(m))
	pistol(drawPistol(f, k, m), m)
	if m.pose == content.Signal {
		blowWhistle(k)
	}
	officerUniform.dress(k, m)
	regalia(k, m)
	officerHead(k.skull.Scale(1.08), m)
	if m.dying() < 0.2 {
		peakedCap(k.skull.Scale(1.08).At(0, 2.7, 0))
	} else {
		peakedCap(dropped(f, m, v(-6, 76, -6), v(-34, 4, 18)).Roll(-70 * m.dying()).Yaw(110))
	}
	bleed(k.chest.At(2, -6, 7), m, blood)
	pool(f.At(-10, 0, 3), m, 24, bloodPool)
}

func officerStance(m moment) stance {
	switch {
	case m.hurt():
		return manPhysique.reel(m)
	case m.pose == content.Signal:
		s := braced(left, 1, -10)
		s.lean, s.nod, s.tip, s.hands[right] = -6, -10, -6, v(13, 40, 2)
		return s
	case m.fighting():
		s := braced(right, 1.5, 44)
		s.lean, s.nod, s.hands[left] = 0, 3, v(-7, 8, -9)
		return s
	case m.pose == content.Stand:
		s := quickStep.stance(m)
		s.lean, s.nod, s.hands = -2, 5, [2]vec{v(-4, 8, 1), v(1, 1, 3)}
		return s
	default:
		return quickStep.stance(m)
	}
}

// drawPistol returns where the pistol is, and puts the hand on it.
func drawPistol(f frame, k *skeleton, m moment) frame {
	var gun frame
	switch {
	case !m.alive():
		return dropped(f, m, v(-26, 58, 10), v(14, 1.5, 24))
	case m.pose == content.Signal:
		return k.arms[right].lower.At(0, -2, 0).Pitch(45)
	case !m.fighting():
		return k.arms[right].lower.At(0, -2, 0).Pitch(70)
	case m.pose == content.Aim && m.frame == 0:
		gun = f.At(-13, 66, 24).Pitch(-40)
	case m.striking():
		gun = f.At(-11, 66.5, 31).Pitch(-10)
	default:
		gun = f.At(-11, 65, 33)
	}
	k.reach(right, gun, v(0, -0.5, -2))
	return gun
}

// pistol has its grip at the origin and points along Z.
func pistol(f frame, m moment) {
	f.Limb(v(0, -2.6, -1), v(0, 2, 0), 1.2, 1.1, walnut)
	f.Box(v(0, 2.8, 2.4), v(1, 1.4, 4), 0.4, steel)
	f.Box(v(0, 0.4, 4.2), v(0.7, 2, 1.2), 0.3, gunmetal)
	f.Rod(v(0, 3.2, 6), v(0, 3.2, 13), 0.8, steel)
	gunfire(f.At(0, 3.2, 13), m, 0.85)
}

func blowWhistle(k *skeleton) {
	k.reach(left, k.skull, v(2.5, -6.5, 8))
	k.skull.Rod(v(0, -3.2, 4), v(0, -3.2, 10), 1, steel)
	k.skull.Star(v(0, -4.5, 11), 8, 0xc0e8ff, 1.8, 4, 0)
}

func regalia(k *skeleton, m moment) {
	for _, side := range k.chest.Sides() {
		epaulette := side.At(10, 3.4, -0.3).Roll(-12)
		epaulette.Egg(v(-1, 0.2, 0), v(4.6, 1.1, 3.2), brass)
		epaulette.Cone(v(0.8, -3, 0), v(0.6, 0, 0), 3.9, 3.3, goldFringe)
	}
	k.chest.At(0, -8, 0.4).Roll(52).Stretch(1.55, 1, 1).Rod(v(0, -1.2, 0), v(0, 1.2, 0), 7.6, crimsonFelt)
	k.chest.Ball(v(5, -4, 6.3), 1.4, brass)
	k.pelvis.At(-9, 0, 1).Box(vec{}, v(1.3, 4, 2.2), 1, blackHide)
	if m.dying() > 0.5 {
		return // he lies on his cape
	}
	billow := 5.0
	if m.pose == content.Walk {
		billow = 14 + 4*model.Wave(2*m.cycle())
	}
	k.chest.At(0, 3, -1.5).Pitch(billow).Stretch(1.5, 1, 0.85).At(0, -38, 0).
		Lathe(capeCloth, xy{11.5, 0}, xy{8.4, 32}, xy{5.5, 38}).Cut(v(0, 0, -1), v(0, 0, 1))
}

func officerHead(f frame, m moment) {
	f.Limb(v(0, -8, -1), v(0, -2, -0.5), 2.4, 2.6, sallowSkin)
	f.Egg(v(0, 0.6, 0), v(4.1, 4.6, 4.6), sallowSkin)
	f.Limb(v(0, -1, 1), v(0, -4.4, 2.6), 3.3, 1.7, sallowSkin)
	f.Limb(v(0, 0.8, 4.2), v(0, -1.3, 5.3), 0.5, 0.75, sallowSkin)
	f.Egg(v(0, 0.8, -1.2), v(4.3, 4, 4), blackHide)
	f.Egg(v(0, -3.2, 4), v(1.6, 0.35+2*min(0.4, m.dying()+m.during(content.Pain)), 0.8), hollow)
	for _, side := range f.Sides() {
		side.Egg(v(1.9, 0.7, 3.7), v(1.4, 1, 0.8), hollow)
		side.Ball(v(2.5, -1, 2.6), 1.3, sallowSkin)
		side.Egg(v(4.1, 0, 0), v(0.6, 1.4, 0.9), sallowSkin)
	}
	f.Egg(v(1.9, 0.6, 4.4), v(1.4, 1.4, 0.6), m.lit(monocle))
	f.Ball(v(-1.9, 0.6, 4.2), 0.55, m.lit(monocle))
}

func peakedCap(f frame) {
	f.Stretch(1, 1, 1.1).Rod(v(0, -0.4, 0), v(0, 2.2, 0), 4.5, crimsonFelt)
	crown := f.At(0, 1.8, 0.2).Pitch(-9).Stretch(1, 1, 1.1)
	crown.Cone(vec{}, v(0, 2.8, 0), 4.4, 6.9, capeCloth)
	crown.Egg(v(0, 2.8, 0), v(7, 1.3, 7), officerUniform.sleeve)
	f.At(0, -0.3, 3.6).Pitch(16).Egg(vec{}, v(4.4, 0.6, 4.2), blackHide)
	f.Egg(v(0, 3, 6), v(1.4, 1.7, 0.8), brass)
}
