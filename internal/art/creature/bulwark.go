package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

const bulwarkBlue, hazardYellow = 0x3c5880, 0xd8a018

var (
	bulwarkPhysique = physique{
		hip: 38, ankle: 5, thigh: 17, shin: 17, spine: 27, upperArm: 14, forearm: 15,
		hipWidth: 7, armsApart: 16, feetApart: 10, head: v(0, 10, 4),
	}
	bluePlate   = battered(bulwarkBlue, 0x2c3444, nil)
	blueLames   = battered(bulwarkBlue, 0x2c3444, model.Ribs(v(0, 1, 0), 3.6, 0.7))
	yellowPaint = &material{Color: hazardYellow, Gloss: 0.5}
	quilting    = &material{Color: 0x4a4238, Pattern: model.Ribs(v(0, 1, 0), 2.6, 0.6)}
	bareBack    = &material{Color: 0xa88470, Stain: 0x7c5450, Gloss: 0.4, GrainSize: 2.5, Bump: 0.14, Blend: 0.025}
	shieldFace  = battered(0x445c7c, 0x303844, shieldPaint)
	shieldRim   = &material{Color: 0x6c727a, Gloss: 0.7, Metal: 0.7, Pattern: model.Ribs(v(0, 1, 0), 6, 0.3)}
	fuel        = &material{Color: 0xff6010, Core: 0xffd860, Glow: true}
	barrelTube  = &material{Color: 0x606670, Gloss: 0.7, Metal: 0.7, Pattern: model.Flutes(6, 1.2)}

	trudge = gait{reach: 9, lift: 5, bob: 2, sway: 2.2, lean: 3}
)

// shieldPaint puts worn warning chevrons and rows of rivets on the front of a shield.
func shieldPaint(s *model.Spot) {
	if s.At.Z < 0 {
		s.Darken(0.5)
		return
	}
	x, y := s.At.X, s.At.Y
	if band := y - 0.75*x; band > -19 && band < 1 && model.Noise(s.At.Scale(0.6)) > 0.24 {
		s.Metal = 0
		s.Paint(0x1c1a18, 1)
		s.Paint(hazardYellow, math.Ceil(model.Fract((band+19)/8)*-2+1))
	}
	s.Paint(0x54402c, 0.8*model.Ease(-18, -34, y))
	s.Stud(v(math.Abs(x-8.5)-5.4, (model.Fract(y/6)-0.5)*6, 0).Scale(1.15))
}

// bulwark is a heavy gunner behind a tower shield. He has no armour behind, where his fuel tanks glow.
func bulwark(f frame, m moment) {
	k := bulwarkPhysique.pose(f, bulwarkStance(m))
	shield, gun := bulwarkArms(f, k, m)
	towerShield(shield)
	rotaryGun(gun, m)
	bulwarkTrunk(k, m)
	greatHelm(k.skull, m)
	for side := range k.legs {
		armouredLeg(k.legs[side], bluePlate, quilting)
		bulwarkArm(k.arms[side])
	}
	k.castShadow(21)
	f.Shadow(f.Find(shield, vec{}), 22, 14)
	bleed(k.chest.At(0, 2, 8), m, whiteHeat)
	if m.pose == content.Die && m.frame < 3 {
		blaze(f.Move(f.Find(k.chest, v(-10, -2, -14))), 9-2*float64(m.frame), m.frame)
	}
	pool(f.At(-12, 0, 4), m, 26, bloodPool)
}

func bulwarkStance(m moment) stance {
	switch {
	case m.hurt():
		s := bulwarkPhysique.reel(m)
		s.hips.Y += 4 * m.dying() // he lies on his tanks
		return s
	case m.fighting():
		return braced(left, 3+2*m.during(content.Aim), -10)
	default:
		s := trudge.stance(m)
		s.lean += 5
		return s
	}
}

// bulwarkArms returns where the shield and the gun are, and puts the hands on them.
func bulwarkArms(f frame, k *skeleton, m moment) (shield, gun frame) {
	if t := model.Ease(0.15, 0.85, m.dying()); !m.alive() {
		shield = f.At(6+4*t, 3, 24).Yaw(-62*t).Pitch(-8-74*t*t).At(0, 32-20*t, 0).Scale(1 - 0.1*t)
		return shield, dropped(f, m, v(-24, 46, 10), v(-30, 4, 22))
	}
	hips := f.Find(k.pelvis, vec{})
	shield = f.At(4+hips.X, hips.Y, 23).Roll(-hips.X).Pitch(-4)
	gun = f.At(hips.X-20, hips.Y+7, 10).Pitch(22).Yaw(-6)
	switch {
	case m.pose == content.Pain:
		shield, gun = shield.At(5, 2, -2).Yaw(24).Roll(-9), gun.Yaw(-24).Pitch(-40)
	case m.fighting():
		shield, gun = f.At(5, 34, 26).Pitch(-7), f.At(-19, 49, 13)
		if m.pose == content.Attacking {
			gun = gun.At(0, 0.6*float64(m.frame), -2)
		}
	}
	k.reach(left, shield, v(3, 10, -5))
	k.reach(right, gun, v(0, 0, -5))
	return shield, gun
}

// towerShield is two leaves that meet in a prow.
func towerShield(f frame) {
	for _, side := range f.Sides() {
		leaf := side.Yaw(20)
		leaf.Plate(1.2, 1.4, shieldFace,
			xy{0, -34}, xy{13, -32}, xy{18, -25}, xy{18, 26}, xy{13, 32}, xy{6, 32}, xy{4, 28}, xy{0, 28})
		leaf.Box(v(17.6, 0.5, 0), v(1.1, 26, 1.9), 0.7, shieldRim)
		leaf.Box(v(8.6, 15, 1.2), v(8.6, 1.3, 0.9), 0.6, shieldRim)
		for _, y := range [3]float64{-20, 2, 22} {
			leaf.Cone(v(17, y, 1), v(23, y+1, 6), 2, 0.2, steel)
		}
	}
	f.Box(v(0, -3, 1), v(1.4, 31, 1.4), 0.9, shieldRim)
	skullFace(f.At(0, 16, 0.5).Stretch(1.05, 1.05, 0.8), 0.6, steel, hollow)
}

func rotaryGun(f frame, m moment) {
	f.Box(v(0, 0, 0), v(4, 4.4, 8), 1.6, gunmetal)
	f.Rod(v(-3, -5, 0), v(3, -5, 0), 4.4, bluePlate)
	barrels := f.Roll(30 * float64(m.frame))
	barrels.Rod(v(0, 0, 8), v(0, 0, 27), 3.2, barrelTube)
	for _, z := range [2]float64{15, 24} {
		f.Rod(v(0, 0, z), v(0, 0, z+2), 4, steel)
	}
	bore := hollow
	if m.fighting() {
		bore = fuel
	}
	for i := range 5 {
		barrels.Roll(72*float64(i)).Ball(v(0, 2.1, 27), 0.95, bore)
	}
	if m.pose == content.Attacking {
		gunfire(f.At(0, 0, 27).Roll(36*float64(m.frame)), moment{pose: content.Attacking}, 1.2-0.45*float64(m.frame))
		return
	}
	gunfire(f.At(0, 0, 28), m, 1.2)
}

func bulwarkTrunk(k *skeleton, m moment) {
	k.chest.Egg(v(0, -7, 1), v(14.5, 14, 11), bluePlate).Cut(v(0, 0, -2), v(0, 0, -1))
	k.chest.Limb(v(0, -22, 0), v(0, -12, -1), 9, 9.4, bareBack)
	k.chest.Cone(v(0, 3, 2), v(0, 8, 3), 9.5, 8, gunmetal)
	hips := k.pelvis.Stretch(1.25, 1, 1)
	hips.Rod(v(0, 2, 0), v(0, 6, 0), 9.8, webbing)
	hips.Cone(v(0, -8, 0), v(0, 2, 0), 11.4, 9.4, blueLames)
	for _, side := range k.chest.Sides() {
		side.Egg(v(6.5, -3.5, -3.5), v(8.4, 9.4, 6.8), bareBack)
		tank := side.At(4.6, -12, -13.2)
		tank.Rod(v(0, -6, 0), v(0, 8, 0), 3.6, m.lit(fuel))
		for _, y := range [2]float64{-7.5, 8} {
			tank.Limb(v(0, y, 0), v(0, y+1.5, 0), 4, 4, brass).Cut(v(0, y+0.7, 0), v(0, -y, 0))
		}
		tank.Rod(v(0, 0.5, 0), v(0, 1.7, 0), 4, gunmetal)
		side.Curve(v(4.6, 0, -13), v(6, 10, -12), v(4, 7, -3), 1.3, 1.3, hose)
	}
	if m.alive() {
		k.chest.Light(v(0, -10, -19), 24, 0xff7020, 0.7)
	}
}

func greatHelm(f frame, m moment) {
	f.Limb(v(0, -3, 0), v(0, 2, 0), 6.4, 6.2, bluePlate)
	f.Egg(v(0, 3.5, -0.5), v(1.1, 5.8, 6.6), yellowPaint)
	for _, side := range f.Sides() {
		cheek := side.At(0, 0, 7.8).Yaw(32)
		cheek.Box(v(3.4, -1.5, -0.8), v(3.6, 4.4, 0.9), 0.6, gunmetal)
		cheek.At(3.3, 1, 0).Roll(12).Box(vec{}, v(2.7, 0.95, 0.4), 0.3, m.lit(visorLight))
		side.Rod(v(5, 0, 0), v(7.4, 0, 0), 2.4, steel)
	}
}

func bulwarkArm(arm chain) {
	arm.upper.Limb(vec{}, v(0, 12, 0), 4, 5.2, bareBack)
	shoulder := arm.upper.At(0.5, 14, 0).Roll(-12)
	shoulder.Egg(vec{}, v(8, 7.4, 8), bluePlate).Cut(v(0, -1, 0), v(0, -1, 0))
	shoulder.Rod(v(0, -2.6, 0), v(0, -0.8, 0), 8.3, shieldRim)
	shoulder.Cone(v(2, 6, 0), v(4.5, 12, 0), 1.9, 0.2, steel)
	arm.lower.Cone(v(0, 1, 0), v(0, 13, 0), 3.6, 5, blueLames)
	arm.lower.Box(v(0, -2, 0), v(3, 3.6, 3.6), 1.6, gunmetal)
}
