package creature

import (
	"cmp"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

// A sidearm is a weapon as it is seen in another's hands: a few bold shapes, with the grip at the origin and the muzzle
// along Z.
type sidearm struct {
	build   func(frame)
	support vec     // where the left wrist is
	held    float64 // how far out from the body
	muzzle  float64
	flash   float64 // its size, if it has one
}

var sidearms = map[*content.Weapon]sidearm{
	content.Knife:      {build: heldKnife, held: 8},
	content.Pistol:     {build: func(f frame) { pistol(f.Scale(1.15), moment{}) }, support: v(1.6, -2, -1), held: 11, muzzle: 15, flash: 0.7},
	content.Shotgun:    {build: heldShotgun, support: v(1, -2, 11), muzzle: 30, flash: 1.1},
	content.Rifle:      {build: heldRifle, support: v(1, -2, 11), muzzle: 29, flash: 0.85},
	content.Plasma:     {build: heldPlasma, support: v(1, -3, 10), muzzle: 26},
	content.Mortar:     {build: heldMortar, support: v(1, -3.5, 10), muzzle: 23, flash: 1.2},
	content.HarpoonGun: {build: heldHarpoon, support: v(1, -2, 11), muzzle: 30},
}

var (
	drab       = &material{Color: 0x806e4e, Gloss: 0.4}
	plasmaCore = &material{Color: 0x20c848, Core: 0xb0ffb8, Glow: true}
)

// carry adds a player's weapon, and puts the hands on it. Until it is fired it lies across the body, where its shape
// can be seen from the front.
func carry(f frame, k *skeleton, w *content.Weapon, a Act, m moment) {
	arm, known := sidearms[w]
	if !known {
		return
	}
	shoulders := f.Move(f.Find(k.chest, vec{}))
	firing := a == Firing || a == RunningFire
	gun := shoulders.At(-6, -13, 10+arm.held/2).Yaw(48).Pitch(10 - 4*arm.held)
	switch {
	case a == Fallen:
		arm.build(dropped(f, moment{pose: content.Dead}, vec{}, v(10, 2, 29)))
		return
	case !m.alive():
		arm.build(dropped(f, m, v(-20, 56, 10), v(10, 2, 29)))
		return
	case a == Flinching:
		arm.build(k.arms[right].lower.At(0, -2, 0).Pitch(20).Yaw(30))
		return
	case firing:
		gun = shoulders.At(-3.5, -4, 10+arm.held*1.3).Pitch(-3)
	}
	k.reach(right, gun, v(-0.6, -1.5, -1.5))
	if w.Melee() {
		k.reach(left, shoulders, v(11, -8, 13))
	} else {
		k.reach(left, gun, arm.support)
	}
	arm.build(gun)
	if muzzle := gun.At(0, 2, arm.muzzle); firing && arm.flash > 0 {
		gunfire(muzzle, moment{pose: content.Attacking}, arm.flash)
	} else if firing {
		muzzle.Star(v(0, 0, 6), 5+arm.muzzle/3, model.Hex(cmp.Or(w.Flash.Color, 0xc0d0e0)), 2, 4, 20)
	}
}

func heldKnife(f frame) {
	f.Rod(v(0, 0, -3), v(0, 0, 3), 1.1, walnut)
	f.Box(v(0, 0, 3.4), v(0.8, 2.6, 0.5), 0.3, brass)
	f.Yaw(-90).Plate(0.35, 1.2, steel, xy{3.6, -1.5}, xy{13, -1.5}, xy{18, 1.4}, xy{3.6, 1.4})
}

func heldShotgun(f frame) {
	f.Stretch(0.55, 1, 1).Limb(v(0, -1.6, -10), v(0, 0.5, -1), 3.2, 1.8, walnut)
	f.Box(v(0, 1.4, 3.5), v(1.3, 2, 5), 0.6, steel)
	f.Rod(v(0, 2.4, 8), v(0, 2.4, 30), 1.3, gunmetal)
	f.Rod(v(0, 0, 8), v(0, 0, 27), 1.1, gunmetal)
	f.Rod(v(0, -0.2, 11), v(0, -0.2, 21), 2.1, walnut)
}

func heldRifle(f frame) {
	f.Box(v(0, 0.6, -6), v(1, 2.4, 4.5), 0.7, drab)
	f.Box(v(0, 1.6, 4), v(1.3, 1.9, 7), 0.5, gunmetal)
	f.Box(v(0, 1.6, 15), v(1.6, 1.8, 5), 0.9, drab)
	f.Stretch(0.5, 1, 1).Curve(v(0, 0, 6), v(0, -6, 6), v(0, -9, 9.5), 2, 2, gunmetal)
	f.Rod(v(0, 2, 20), v(0, 2, 29), 0.9, gunmetal)
	f.Rod(v(0, 5, 1), v(0, 5, 7), 1.5, blackHide)
}

func heldPlasma(f frame) {
	f.Box(v(0, 1.5, 0), v(2.4, 3.4, 8), 1.6, enamel)
	f.Rod(v(0, 2, 8), v(0, 2, 21), 2.6, plasmaCore)
	for i := range 3 {
		f.At(0, 2, 10.5+4*float64(i)).Pitch(90).Ring(vec{}, 3, 0.8, coil)
	}
	f.Cone(v(0, 2, 21), v(0, 2, 26), 3.6, 2.2, gunmetal)
}

func heldMortar(f frame) {
	f.Stretch(0.6, 1, 1).Limb(v(0, -1.6, -9), v(0, 0.5, 0), 3.2, 2, walnut)
	f.At(0, 2, 0).Pitch(90).Lathe(brass, xy{3.4, 8}, xy{3.2, 18}, xy{5.2, 23})
	f.Rod(v(0, 0.5, 2), v(0, 0.5, 10), 5.2, barrelTube) // the drum
	f.Rod(v(0, 2, 14), v(0, 2, 16), 3.8, gunmetal)
	f.Egg(v(0, 2, 23), v(4, 4, 0.4), hollow)
}

func heldHarpoon(f frame) {
	f.Stretch(0.6, 1, 1).Limb(v(0, -1.6, -10), v(0, 0.5, 18), 3, 1.8, walnut)
	f.Rod(v(0, 2.4, 0), v(0, 2.4, 22), 1.5, gunmetal)
	f.Limb(v(0, -2.6, 13), v(0, -2.6, 21), 2.2, 2.2, bluePlate) // the air flask
	f.Rod(v(-2.2, -3, 6), v(2.2, -3, 6), 3.6, horn)             // the reel
	f.Rod(v(0, 2.4, 22), v(0, 2.4, 33), 0.6, steel)
	f.At(0, 2.4, 0).Yaw(-90).Plate(0.5, 1, steel, xy{31, 0}, xy{27, -3.6}, xy{39, 0}, xy{27, 3.6})
}
