package prop

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

// powerUp hangs a relic in the air in its power's light, where it bobs. Each has an outline of its own.
func powerUp(p content.Power, relic func(f frame, light *material)) design {
	hue := model.Hex(p.Color())
	light := &material{Color: hue, Core: 0xffffff, Glow: true}
	return design{frames: 6, tilt: waist, moving: func(f frame, phase float64) {
		air := f.At(0, 32+1.6*model.Wave(phase), 0)
		relic(air.Yaw(18*model.Wave(phase+0.25)), light)
		air.Light(v(0, 0, 12), 30, hue, 0.7)
		air.Halo(v(0, 0, -6), 24, hue, 0.45)
		f.Ring(v(0, 0.6, 0), 11, 0.6, light)
		f.Shadow(v(0, 0, 0), 10, 10)
	}}
}

// wingedFlask is full of quicksilver.
func wingedFlask(f frame, light *material) {
	f.Ball(v(0, -3, 0), 6.4, light)
	f.Ring(v(0, -3, 0), 6.4, 0.7, steel)
	f.Lathe(steel, xy{3.4, 2}, xy{1.8, 4.5}, xy{1.8, 9}, xy{3, 10}, xy{1.4, 12})
	for _, side := range f.Sides() {
		for feather := range 4 {
			lift, long := 42-19*float64(feather), 7.5-float64(feather)
			side.At(5, -1, -1).Roll(lift).Egg(v(long, 0, 0), v(long, 1.6, 0.7), enamel)
		}
	}
}

// hornedSkull burns from within.
func hornedSkull(f frame, light *material) {
	head := f.At(0, -9, 0).Scale(1.7)
	skull(head)
	for _, side := range head.Sides() {
		side.Ball(v(1.8, 5, 4.4), 1.05, light)
		side.Curve(v(3, 7.6, 0), v(9.5, 7.5, 0), v(7, 14.5, 1), 1.7, 0.2, redPaint)
	}
}

// mirrorShield has a sun on its boss.
func mirrorShield(f frame, light *material) {
	outline := []xy{{-9, 10}, {-9, -1}, {-5.5, -8.5}, {0, -13}, {5.5, -8.5}, {9, -1}, {9, 10}, {0, 12}}
	f.Plate(1, 0.8, gold, outline...)
	f.At(0, 0, 1).Scale(0.8).Plate(0.8, 0.6, steel, outline...)
	f.Ball(v(0, 1, 1.4), 3, light)
	for ray := range 8 {
		f.At(0, 1, 2).Roll(45*float64(ray)).Cone(v(0, 3, 0), v(0, 6.6, 0), 1, 0.1, light)
	}
}

// emptyCowl has nothing in it but eyes.
func emptyCowl(f frame, light *material) {
	cloth := &material{Color: 0x584888, Gloss: 0.2, Pattern: model.Folds(11, 0.7), Blend: 0.01}
	f.Lathe(cloth, xy{10.5, -13}, xy{9, -5}, xy{5.5, -1})
	f.Egg(v(0, 4, 0), v(7, 8, 6.6), cloth)
	f.Limb(v(0, 7, -1), v(2, 15, -5), 4.4, 0.5, cloth) // its peak
	f.Egg(v(0, 3.4, 4), v(4.8, 5.6, 3.2), hollow)
	f.Ball(v(0, -4, 7.6), 1.5, steel) // the clasp
	for _, side := range f.Sides() {
		side.At(2.1, 4, 6.8).Roll(18).Egg(v(0, 0, 0), v(1.5, 0.7, 0.7), light)
	}
}
