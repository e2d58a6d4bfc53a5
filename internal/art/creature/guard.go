package creature

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

// serge returns the cloth of a guard's coat.
func serge(cut model.Pattern) *material {
	return &material{Color: 0x7c8c50, Stain: 0x707c48, Grain: 0.12, GrainSize: 1.5, Blend: 0.02, Pattern: cut}
}

var (
	guardUniform = &uniform{
		body:     serge(doubleBreasted),
		sleeve:   serge(model.Creases(4, 0.4)),
		skirt:    serge(coatSkirt(0x2c3428, 0x5a4830)),
		trim:     &material{Color: 0x8a2c20, Grain: 0.15, GrainSize: 1.5},
		trousers: &material{Color: 0x78705c, Blend: 0.02, Pattern: model.Creases(4, 0.4)},
		boots:    &material{Color: 0x3e3229, Gloss: 0.55, Grain: 0.2, GrainSize: 2.5, Blend: 0.02},
		gloves:   webbing, belt: webbing, hem: 29, flare: 10.6,
	}
	helmetSteel = battered(0x747e84, 0x54585a, nil)
	maskCanvas  = &material{Color: 0x988c70, Gloss: 0.25, Blend: 0.02}
	goggleGlass = &material{Color: 0xff3808, Core: 0xff9830, Glow: true}
	blanket     = &material{
		Color: 0x94826a, Grain: 0.2, GrainSize: 1.5, Pattern: model.Stripes(v(0, 1, 0), 5.5, 0.2, 0x3c2818),
	}

	march = gait{reach: 12, lift: 6, bob: 2.2, sway: 1, lean: 7}
)

// guard is a rifleman in a greatcoat and a gas mask.
func guard(f frame, m moment) {
	k := manPhysique.pose(f, guardStance(m))
	rifle(shoulderRifle(f, k, m), m)
	guardUniform.dress(k, m)
	guardKit(k)
	gasMask(k, m)
	helmet(k.skull)
	bleed(k.chest.At(2, -6, 7), m, blood)
	pool(f.At(-12, 0, 2), m, 24, bloodPool)
}

func guardStance(m moment) stance {
	switch {
	case m.hurt():
		return manPhysique.reel(m)
	case m.fighting():
		s := braced(left, 4, -32)
		s.nod, s.tip = 2, 4
		if m.striking() {
			s.lean, s.hips.Z = 0, -1.5
		}
		return s
	default:
		return march.stance(m)
	}
}

// shoulderRifle returns where the rifle is, and puts the hands on it.
func shoulderRifle(f frame, k *skeleton, m moment) frame {
	gun := k.chest.At(-5.5, -14, 9).Roll(28).Yaw(72)
	switch {
	case !m.alive():
		return dropped(f, m, v(-20, 56, 10), v(10, 1.5, 29))
	case m.pose == content.Pain:
		return k.arms[right].lower.At(0, -2, 0).Pitch(20).Yaw(30)
	case m.pose == content.Aim && m.frame == 0:
		gun = f.At(-4.5, 56, 10).Yaw(16).Pitch(8)
	case m.striking():
		gun = f.At(-3.5, 63, 7).Pitch(-4)
	case m.fighting():
		gun = f.At(-3.5, 63, 10.5)
	}
	k.reach(right, gun, v(-1, -2, -2))
	k.reach(left, gun, v(1.2, -2.4, 11))
	return gun
}

// rifle has its grip at the origin and points along Z.
func rifle(f frame, m moment) {
	f.Stretch(0.55, 1, 1).Limb(v(0, -1.6, -10), v(0, 0, -1), 3, 1.6, walnut)
	f.Limb(v(0, 0, 0), v(0, 0.4, 20), 1.6, 1.3, walnut)
	f.Box(v(0, 1.5, 4), v(1.2, 1.2, 5), 0.5, gunmetal)
	f.Box(v(0, -3, 6), v(0.8, 2.6, 1.7), 0.3, gunmetal)
	f.Rod(v(0, 1.6, 8), v(0, 1.6, 27), 0.85, gunmetal)
	f.Rod(v(0, 0.8, 17), v(0, 0.8, 18.2), 1.9, brass)
	f.Rod(v(0, 1.6, 25), v(0, 1.6, 28), 1.25, gunmetal)
	f.Stretch(0.4, 1, 1).Limb(v(0, -0.4, 24), v(0, -0.2, 36), 1.1, 0.3, steel)
	gunfire(f.At(0, 1.6, 28), m, 1)
}

func guardKit(k *skeleton) {
	for side, chest := range k.chest.Sides() {
		chest.At(0, -6.5, 0.2).Roll(90-9).At(0, -4.6, 0).Stretch(1.45, 1, 1).Rod(v(0, -0.8, 0), v(0, 0.8, 0), 6.9, webbing)
		k.pelvis.Sides()[side].At(0, 4, 0).Yaw(42).Box(v(0, 0, 8.2), v(2.2, 2.4, 1.3), 0.7, webbing)
		shoulder := k.arms[side].upper.At(0, 12.5, 0)
		shoulder.Egg(v(0.3, 0, 0), v(4.7, 4.8, 4.9), helmetSteel).Cut(v(0, -1, 0), v(0, -1, 0))
		shoulder.Cone(v(0.3, -4, 0), v(0.3, -0.5, 0), 4.5, 4.1, helmetSteel)
	}
	k.chest.Box(v(0, -7, -8.6), v(5.8, 6, 2.8), 1.6, webbing)
	k.chest.Box(v(0, -4.5, -9.2), v(6, 3, 2.7), 1, guardUniform.boots)
	k.chest.Rod(v(-8, 1, -8.4), v(8, 1, -8.4), 2.7, blanket)
	k.pelvis.Rod(v(4, -3, -8.8), v(4, 5, -8), 2.4, helmetSteel)
}

func gasMask(k *skeleton, m moment) {
	head := k.skull
	head.Limb(v(0, -7, -1), v(0, -1, -0.5), 3, 4.4, blackHide)
	head.Egg(v(0, -0.8, 1.2), v(4.5, 5.2, 4.4), maskCanvas)
	head.Limb(v(0, -2, 3), v(0, -4.2, 5.6), 2.7, 2, maskCanvas)
	head.Rod(v(0, -4.4, 6), v(0, -5.8, 8.4), 2.3, gunmetal)
	head.Rod(v(0, -5.8, 8.4), v(0, -5.9, 8.6), 1.4, hollow)
	for _, side := range head.Sides() {
		eye := side.At(2.3, 0.3, 4.3).Yaw(26).Roll(14)
		eye.Rod(v(0, 0, -1), v(0, 0, 0.9), 2.15, blackHide)
		eye.Egg(v(0, 0, 0.9), v(1.6, 1.4, 0.7), m.lit(goggleGlass)).Cut(v(0, 0.5, 0), v(-0.3, 1, 0))
	}
	k.chest.Curve(k.chest.Find(head, v(1, -5.5, 6)), v(4, -4, 12), v(7.5, -9, 5), 1.15, 1.15, hose)
}

func helmet(head frame) {
	f := head.At(0, 2.4, 0).Pitch(-2)
	f.Egg(vec{}, v(5.6, 5.6, 6.2), helmetSteel).Cut(vec{}, v(0, -1, 0))
	f.Stretch(1, 1, 1.1).Cone(v(0, -0.5, 0.3), v(0, 1.2, 0), 7.6, 5.4, helmetSteel)
	f.Cone(v(0, -4.4, -1), v(0, 0, -0.4), 6.9, 5.6, helmetSteel).Cut(v(0, 0, 1.5), v(0, -0.6, 1))
	f.Egg(v(0, 1.4, 0), v(0.8, 5, 6), steel).Cut(v(0, 1.5, 0), v(0, -1, 0))
}
