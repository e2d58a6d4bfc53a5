package prop

import "gloomcast/internal/art/model"

var (
	velvet = &material{Color: 0xa81828, Gloss: 0.15, Grain: 0.1, GrainSize: 3}
	marble = &material{Color: 0xc8c4b8, Gloss: 0.4, Grain: 0.15, GrainSize: 3, Blend: 0.01}
)

// pew is nearly a tile long, so that a row of them reads as one bench.
func pew(f frame) {
	panelled := &material{Color: 0x7c5028, Gloss: 0.3, Pattern: model.Layers(woodGrain(v(0.08, 1, 1)), model.Ribs(v(1, 0, 0), 13, 0.5))}
	f.Shadow(v(0, 0, 0), 47, 20)
	f = f.Yaw(-12)
	f.Box(v(0, 16, 0), v(39, 1.4, 9), 0.8, oak)
	f.Box(v(0, 26, -9), v(39, 10, 1.1), 0.4, panelled)
	f.Rod(v(-39, 36.5, -9), v(39, 36.5, -9), 1.8, oak)
	f.Box(v(0, 3, 10), v(36, 1.8, 3), 1.4, velvet)                            // the kneeler
	f.At(14, 18.6, 1).Yaw(20).Box(v(0, 0, 0), v(4.4, 1.2, 3.2), 0.4, leather) // a psalter
	for _, side := range f.Sides() {
		side.At(40, 0, 0).Yaw(-90).Plate(1.8, 1, oakPost, xy{-11, 0}, xy{11, 0}, xy{11, 22}, xy{2, 26}, xy{-4, 38}, xy{-11, 40})
		side.Egg(v(40, 43, -8), v(2.6, 4, 3), oak) // a poppyhead
	}
}

func altar(f frame, phase float64) {
	const top = 30
	frontal := &material{Color: 0x603088, Pattern: model.Layers(girdle(0xe0b048, -9, -7), label(0xe0b048, func(x, y float64) bool {
		return max(x, -x)+max(y-2, 2-y) < 6
	}))}
	f.Box(v(0, 2, 0), v(38, 2, 18), 0.8, stone)
	f.Box(v(0, 16, 0), v(30, 12, 11), 0.5, marble)
	f.Box(v(0, top-1.5, 0), v(36, 1.8, 15), 0.8, marble)
	f.Box(v(0, top-9.5, 0), v(12, 10.2, 15.4), 0.4, frontal)
	for _, side := range f.Sides() {
		side.At(30, 4, 12).Lathe(marble, xy{3.4, 0}, xy{2.2, 3}, xy{2.2, 20}, xy{3.6, 23})
		for i, x := range []float64{19, 29} {
			stick := side.At(x, top, 0)
			stick.Lathe(brass, xy{3.6, 0}, xy{1, 2.4}, xy{1.8, 6}, xy{1, 9}, xy{3, 11})
			candle(stick.At(0, 11, 0), 13-float64(i)*5, phase+float64(i)*0.4)
		}
	}
	f.At(0, top, -4).Lathe(gold, xy{6, 0}, xy{1.4, 4}, xy{1.2, 20})
	sunburst(f.At(0, top+28, -4), 15)
	f.Light(v(0, 52, 14), 44, fireLight, 0.9)
	f.Shadow(v(0, 0, 0), 45, 26)
}

// sunburst is the Regent's open eye, in a ring of rays.
func sunburst(f frame, reach float64) {
	round(f.Pitch(90), 12, func(f frame, i int) {
		f.Limb(v(0, 0, reach*0.4), v(0, 0, reach*(1-float64(i%2)*0.25)), reach/9, 0.2, gold)
	})
	f.Egg(v(0, 0, 0), v(reach/2, reach/2, 2), gold)
	f.Egg(v(0, 0, 1.6), v(reach*0.3, reach*0.18, 1.4), ruby)
}

func throne(f frame) {
	ebony := &material{Color: 0x38303c, Gloss: 0.7}
	buttoned := &material{Color: velvet.Color, Pattern: model.Rivets(6, 0.8)}
	f.Box(v(0, 2, 0), v(32, 2, 24), 0.8, marble)
	f.Box(v(0, 6, -2), v(26, 2, 19), 0.8, marble)
	f.Box(v(0, 4, 2), v(11, 4.3, 22.4), 0.5, velvet) // the carpet, up the steps
	f.Box(v(0, 15, -3), v(17, 7, 12), 0.6, ebony)
	f.Box(v(0, 23.5, -2), v(14, 2.6, 12), 2.4, velvet)
	back := f.At(0, 22, -14)
	back.Plate(2, 2, gold, xy{-17, 0}, xy{17, 0}, xy{17, 42}, xy{0, 60}, xy{-17, 42})
	back.At(0, 0, 2).Plate(1.4, 3, buttoned, xy{-13, 0}, xy{13, 0}, xy{13, 39}, xy{0, 52}, xy{-13, 39})
	sunburst(back.At(0, 63, 1), 12)
	for _, side := range f.Sides() {
		side.At(20, 8, -13).Lathe(ebony, xy{3.4, 0}, xy{2.8, 58}, xy{4, 60})
		side.At(20, 68, -13).Lathe(gold, xy{4.2, 0}, xy{2.4, 3}, xy{0.2, 18})
		side.Box(v(19, 32, -2), v(3, 1.8, 12), 1.2, gold) // an arm
		side.At(19, 8, 8).Lathe(gold, xy{4, 0}, xy{2.2, 4}, xy{3.2, 14}, xy{2, 23})
		skull(side.At(19, 33, 8).Scale(0.9))
	}
	f.Shadow(v(0, 0, 0), 40, 32)
}

// cage has its last prisoner in it still.
func cage(f frame) {
	const radius, shoulder = 21, 60
	f.Lathe(oldIron, xy{radius + 2, 0}, xy{radius + 2, 3})
	round(f.Yaw(13), 14, func(f frame, _ int) {
		f.Rod(v(0, 3, radius), v(0, shoulder, radius), 0.8, oldIron)
		f.Curve(v(0, shoulder, radius), v(0, 78, radius), v(0, 80, 0), 0.8, 0.8, oldIron)
	})
	for _, y := range []float64{31, shoulder} {
		f.Ring(v(0, y, 0), radius, 1.3, oldIron)
	}
	f.At(0, 85, 0).Pitch(90).Ring(v(0, 0, 0), 4, 1.1, iron)
	f.Box(v(6, 30, radius+1), v(3, 3.6, 1.2), 0.8, brass) // the padlock
	ribcage(f.At(-2, 28, -10).Pitch(90).Yaw(90).Scale(1.1))
	skull(f.At(-4, 35, -3).Roll(22).Pitch(14).Scale(1.2))
	for _, side := range f.Sides() {
		knee := v(9, 21, 8)
		side.Limb(v(3, 6, -6), knee, 1.4, 1.4, bone)
		side.Limb(knee, v(7, 4, 15), 1.3, 1, bone)
		side.Limb(v(8, 32, -6), v(13, 14, -2), 1.1, 1, bone)
	}
	f.Shadow(v(0, 0, 0), 29, 29)
}

// sarcophagus has a knight on its lid, with his hands on his sword.
func sarcophagus(f frame) {
	arcaded := &material{Color: 0x94948c, Grain: 0.2, GrainSize: 1.6, Pattern: model.Layers(func(s *model.Spot) {
		if out := model.Fract((s.At.X+s.At.Z)/12) - 0.5; s.At.Y > -7 && s.At.Y < 7-out*out*40 && out*out < 0.11 {
			s.Darken(0.65)
		}
	}, moss)}
	f.Shadow(v(0, 0, 0), 46, 28)
	f = f.Yaw(-22)
	f.Box(v(0, 2, 0), v(38, 2, 16), 1, mossy)
	f.Box(v(0, 14, 0), v(34, 10, 12), 0.5, arcaded)
	f.Box(v(0, 26, 0), v(37, 2.2, 15), 1.4, stone)
	f = f.At(0, 28, 0)
	f.Box(v(-27, 1.6, 0), v(6, 2, 9), 1.8, marble) // the pillow
	f.Ball(v(-26, 7.5, 0), 5, marble)
	f.At(-29, 7.5, 0).Roll(90).Ring(v(0, 0, 0), 4.6, 1.1, gold)
	f.Egg(v(-9, 3.5, 0), v(14, 6.5, 9), marble)
	for _, z := range []float64{-1, 1} {
		f.Limb(v(0, 3.5, z*4), v(27, 2.6, z*3.4), 4.2, 2.6, marble)
		f.Limb(v(28, 3, z*3.4), v(31, 10, z*3.8), 2.6, 1.2, marble)
		f.Curve(v(-18, 5, z*8), v(-4, 4, z*13), v(-9, 11.5, z), 3, 2, marble)
	}
	f.Limb(v(-12, 11.5, 0), v(24, 6.5, 0), 1.3, 0.8, brass)
}

// generator is a dynamo with a flywheel, and a spark that crawls between its two coils.
func generator(f frame, phase float64) {
	const gap = 74
	casing := &material{Color: 0x487068, Gloss: 0.5, Pattern: model.Layers(chipped, model.Ribs(v(0, 1, 0), 4, 0.6))}
	winding := &material{Color: copper.Color, Gloss: 0.7, Metal: 0.5, Pattern: model.Ribs(v(0, 1, 0), 1.8, 0.8)}
	spark := &material{Color: 0x58b0ff, Core: 0xffffff, Glow: true}
	f.Lathe(&material{Color: 0x585a62, Pattern: warningBand(1.5, 6.5)}, xy{31, 0}, xy{31, 7}, xy{28, 8})
	f.Rod(v(-24, 25, 0), v(24, 25, 0), 16, casing)
	f.Rod(v(0, 25, 10), v(0, 25, 18), 10, gunmetal)
	f.Egg(v(0, 25, 18), v(7.5, 7.5, 2), spark)
	round(f.At(0, 25, 20).Pitch(90).Yaw(phase*60), 6, func(f frame, _ int) { f.Rod(v(0, 0, 0), v(0, 0, 9), 1, iron) })
	for _, side := range f.Sides() {
		side.Rod(v(23, 25, 0), v(28, 25, 0), 18, oldIron)
		side.At(16, 38, 0).Lathe(winding, xy{6, 0}, xy{6, 22})
		side.At(16, 60, 0).Lathe(enamel, xy{7, 0}, xy{2, 3}, xy{5.4, 4}, xy{2, 7}, xy{2, 10})
		side.Ball(v(16, gap, 0), 5, steel)
	}
	from := v(-12, gap, 0)
	for i := range 6 {
		to := v(float64(i)*4-8, gap+spread(i+int(phase*60), -5, 9)*float64(min(5-i, 1)), 0)
		f.Limb(from, to, 0.8, 0.8, spark)
		from = to
	}
	f.Light(v(0, gap, 10), 44, 0x70b8ff, 1.3)
	f.Halo(v(0, gap, 0), 18, 0x4088ff, 0.35)
	f.Shadow(v(0, 0, 0), 38, 36)
}

func telescope(f frame) {
	const pivot = 50
	f.Lathe(stone, xy{20, 0}, xy{20, 4}, xy{15, 5}, xy{15, 8})
	f.Lathe(iron, xy{11, 8}, xy{6, 14}, xy{4.4, 40}, xy{7, 43})
	f.At(0, pivot, 7).Pitch(90).Ring(v(0, 0, 0), 10, 1.2, brass) // the setting circle
	round(f.At(0, pivot, 7).Pitch(90), 6, func(f frame, _ int) { f.Rod(v(0, 0, 0), v(0, 0, 10), 0.6, brass) })
	f.Rod(v(0, pivot, 0), v(17, 33, 0), 1.2, steel)
	f.Ball(v(17, 33, 0), 5, iron) // the counterweight
	tube := f.At(0, pivot+3, 0).Roll(-50).Pitch(10)
	tube.Cone(v(0, -24, 0), v(0, 40, 0), 5, 7, &material{Color: 0x284078, Gloss: 0.7})
	tube.Lathe(brass, xy{2.4, -41}, xy{1.6, -39}, xy{1.6, -33}, xy{3, -33}, xy{3, -26}, xy{5.6, -24}, xy{5.6, -21})
	tube.Lathe(brass, xy{7.4, 36}, xy{8.2, 37}, xy{8.2, 47})
	for _, y := range []float64{-6, 10} {
		tube.Ring(v(0, y, 0), 6, 1, brass)
	}
	tube.Rod(v(-9, -18, 0), v(-9, 4, 0), 1.7, brass) // the finder
	f.Shadow(v(0, 0, 0), 28, 26)
}
