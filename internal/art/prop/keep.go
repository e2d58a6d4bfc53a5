package prop

import "gloomcast/internal/art/model"

func cask(f frame) {
	staves := &material{Color: 0xa87440, Gloss: 0.2, Pattern: model.Layers(woodGrain(v(1, 0.08, 1)), model.Flutes(20, 0.6))}
	f.Lathe(staves, xy{14, 0}, xy{16.6, 8}, xy{18, 17}, xy{18, 25}, xy{16.6, 34}, xy{14, 42})
	f.Rod(v(0, 41, 0), v(0, 42.1, 0), 12.6, &material{Color: 0x80582e, Pattern: model.Ribs(v(1, 0, 0.4), 5, 0.4)})
	f.Ring(v(0, 42, 0), 13.4, 1, oak)
	for _, hoop := range [][3]float64{{2, 15.1, 16}, {11, 17.5, 18}, {28, 18, 17.5}, {37, 16, 15.1}} {
		f.Cone(v(0, hoop[0], 0), v(0, hoop[0]+3, 0), hoop[1], hoop[2], oldIron)
	}
	tap := f.Yaw(-25)
	tap.Rod(v(0, 19, 17), v(0, 19, 23), 1.5, brass)
	tap.Limb(v(0, 22.5, 22), v(0, 15.5, 22.5), 0.9, 1.1, brass)
	tap.Limb(v(-2.4, 23, 22), v(2.4, 23, 22), 0.7, 0.7, brass)
	f.Shadow(v(0, 0, 0), 23, 22)
}

func pillar(f frame) {
	shaft := &material{Color: 0x949490, Grain: 0.2, Bump: 0.12, GrainSize: 1.4, Pattern: func(s *model.Spot) {
		model.Flutes(16, 0.65)(s)
		if model.Fract(s.At.Y/23) < 0.03 {
			s.Darken(0.6)
		}
	}}
	f.Lathe(mossy, xy{19.5, 0}, xy{19.5, 5.5}, xy{18, 7})
	f.Ring(v(0, 9.5, 0), 15, 3, mossy)
	f.Ring(v(0, 14, 0), 13.4, 1.7, stone)
	f.Lathe(shaft, xy{13, 7}, xy{12.8, 40}, xy{11.6, 82})
	f.Ring(v(0, 81, 0), 12, 1.5, stone)
	f.Lathe(stone, xy{11.6, 82}, xy{13, 88}, xy{17, 94})
	round(f, 10, func(f frame, _ int) {
		f.At(0, 87, 12.6).Pitch(22).Egg(v(0, 0, 0), v(3.2, 5.6, 1.7), stone)
		f.Ball(v(0, 91.6, 16), 2, stone)
	})
	f.Lathe(stone, xy{17.5, 94}, xy{19, 96}, xy{19, ceiling})
	f.Shadow(v(0, 0, 0), 28, 30)
}

func table(f frame) {
	const top = 28
	pewter := &material{Color: 0xa8acb4, Gloss: 0.6, Metal: 0.5}
	f = f.Yaw(-14)
	for i := range 4 {
		f.Box(v(0, top-1.5, float64(i)*8-12), v(29, 1.5, 3.9), 0.6, oak)
	}
	f.Box(v(0, top-5, 0), v(25, 2, 12.5), 0.4, oak)
	f.Box(v(0, 7, 0), v(23, 1.2, 1.2), 0.4, oak)
	for _, side := range f.Sides() {
		side.Box(v(23, 7, 0), v(1.2, 1.2, 11), 0.4, oak)
		for _, z := range []float64{-11, 11} {
			side.At(23, 0, z).Lathe(oakPost,
				xy{2.4, 0}, xy{1.7, 4}, xy{2.2, 8}, xy{1.6, 11}, xy{3.2, 17}, xy{1.8, 20}, xy{2.4, 24})
		}
	}
	runner := &material{Color: 0xa82030, Pattern: model.Stripes(v(1, 0, 0), 6.5, 0.14, 0xe0b048)}
	f.Box(v(0, top-4.6, 0), v(7.5, 5, 16.4), 0.5, runner)
	f = f.At(0, top, 0)
	f.At(-1, 0.4, 4).Lathe(pewter, xy{5, 0}, xy{8, 1.2})
	f.Egg(v(-1, 3.4, 4), v(5.6, 3, 3.6), &material{Color: 0xd09848, Pattern: model.Ribs(v(1, 0.5, 0), 3, 0.5)})
	f.At(-17, 0, -4).Lathe(&material{Color: 0x30804c, Gloss: 0.9}, xy{3.2, 0}, xy{3.4, 8}, xy{1.2, 11}, xy{1.1, 15.5})
	f.At(17, 0, 3).Lathe(pewter, xy{3.4, 0}, xy{2.8, 7.5})
	f.At(20.6, 4, 3).Pitch(90).Ring(v(0, 0, 0), 2.2, 0.6, pewter)
	f.Ball(v(-21, 2.2, 8), 2.2, redPaint)
	f.Shadow(v(0, 0, 0), 36, 22)
}

// statue is Death as an angel, resting on a sword.
func statue(f frame) {
	carved := &material{Color: 0x909894, Grain: 0.2, Bump: 0.1, GrainSize: 1.6, Blend: 0.015}
	robe := *carved
	robe.Pattern = model.Folds(13, 0.8)
	f.Shadow(v(0, 0, 0), 26, 26)
	f = f.Yaw(-10)
	f.Box(v(0, 2.5, 0), v(17, 2.5, 15), 0.8, mossy)
	f.Box(v(0, 10, 0), v(14, 6, 12), 0.5, mossy)
	f.Box(v(0, 17, 0), v(16, 1.8, 14), 0.8, stone)
	plaque := &material{Color: 0xb08c48, Metal: 0.4, Pattern: model.Ribs(v(0, 1, 0), 1.9, 0.6)}
	f.Box(v(0, 10, 12), v(7, 2.8, 0.5), 0.3, plaque)
	f.Stretch(1, 1, 0.75).Lathe(&robe, xy{13, 18}, xy{10.4, 34}, xy{8, 54}, xy{10, 68}, xy{5, 75})
	f.Egg(v(0, 80, 0.5), v(6.4, 7.8, 7), carved)
	f.Egg(v(0, 79, 5), v(4.4, 5.6, 2.6), hollow)
	skull(f.At(0, 75, 5).Scale(0.8))
	feather := &material{Color: 0x808884, Grain: 0.2, GrainSize: 1.6, Pattern: model.Ribs(v(0, 1, 0), 9, 0.35)}
	for _, side := range f.Sides() {
		side.Limb(v(9, 69, 0), v(12, 57, 3), 4, 3.8, carved)
		side.Limb(v(12, 57, 3), v(4, 57.5, 9), 3.8, 2.6, carved)
		side.Limb(v(10, 56, 5), v(9.5, 44, 5), 3.6, 1, carved)
		side.Ball(v(1.6, 58.5, 10.6), 2.3, carved)
		side.Curve(v(5, 68, -6), v(13, 96, -7), v(21, 82, -7), 3, 2.2, feather)
		for i := range 5 {
			n := float64(i)
			side.Stretch(1, 1, 0.5).Limb(v(10+n*2.7, 80+n*(4-n)*1.2, -13), v(11+n*3, 62-n*6.5, -13), 2.8, 1.1, feather)
		}
	}
	sword := f.At(0, 0, 11.4)
	sword.Plate(0.7, 2, steel, xy{0, 19}, xy{2.2, 24}, xy{2.4, 53}, xy{-2.4, 53}, xy{-2.2, 24})
	sword.Limb(v(-7, 53.6, 0), v(7, 53.6, 0), 1.1, 1.1, brass)
	sword.Ball(v(0, 63, 0), 1.8, brass)
}

func well(f frame) {
	wall := *mossy
	wall.Pattern = model.Layers(moss, masonry(11, 7))
	shingles := &material{Color: 0x74483c, Grain: 0.3, GrainSize: 2, Pattern: model.Layers(
		moss, model.Ribs(v(0, 0, 1), 5, 0.7), model.Ribs(v(1, 0, 0), 6, 0.3),
	)}
	f.Lathe(&wall, xy{26, 0}, xy{25, 21})
	f.Rod(v(0, 20, 0), v(0, 21.4, 0), 21, &material{Color: 0x101c28})
	round(f, 12, func(f frame, _ int) { f.Box(v(0, 23, 23.4), v(6.4, 2.2, 3.6), 1.2, stone) })
	for _, side := range f.Sides() {
		side.Box(v(23, 46, 0), v(2, 23, 2), 0.5, oakPost)
		side.Limb(v(22, 56, 0), v(13, 67, 0), 1.3, 1.3, oakPost)
	}
	for _, turn := range []float64{0, 180} {
		f.Yaw(turn).At(0, 80, 0).Pitch(40).Box(v(0, 0, 10), v(30, 1, 11), 0.4, shingles)
	}
	f.Rod(v(-31, 80.6, 0), v(31, 80.6, 0), 1.6, oakPost)
	f.Rod(v(-23, 50, 0), v(29, 50, 0), 2, oakPost)
	f.Rod(v(-8, 50, 0), v(7, 50, 0), 3.4, rope)
	f.Limb(v(29, 50, 0), v(29, 43, 2), 0.9, 0.9, iron)
	f.Limb(v(29, 43, 2), v(34, 43, 2), 1.1, 1.1, iron)
	f.Rod(v(0, 39, 3), v(0, 50, 3), 0.6, rope)
	f.At(0, 29, 3).Lathe(&material{Color: 0xa87440, Pattern: girdle(0x484850, 4.5, 6)}, xy{3.8, 0}, xy{5, 8})
	f.At(0, 36, 3).Pitch(90).Ring(v(0, 0, 0), 4.4, 0.4, iron)
	f.Shadow(v(0, 0, 0), 34, 33)
}

var bark = &material{Color: 0x62503e, Bump: 0.4, GrainSize: 2.5, Blend: 0.02, Pattern: woodGrain(v(0.9, 0.12, 0.9))}

// tree is gnarled, and has kept a few of its leaves.
func tree(f frame) {
	f.Curve(v(0, 4, 0), v(-8, 22, 0), v(1, 42, 0), 7.5, 5, bark)
	round(f.Yaw(20), 6, func(f frame, i int) {
		f.Curve(v(0, 11, 2), v(0, 2, 7), v(0, 0.6, spread(i, 15, 21)), 4, 0.9, bark)
	})
	f.Egg(v(-3.4, 25, 4.6), v(2.2, 4, 2), hollow)
	for i, lean := range []float64{38, 4, -36} {
		bough(f.At(1, 40, 0).Yaw(float64(i)*15).Roll(lean), 21, 3.8, 3, i+1)
	}
	f.Shadow(v(0, 0, 0), 30, 26)
}

// bough grows along Y, and forks a number of times.
func bough(f frame, long, thick float64, forks, seed int) {
	f.Curve(v(0, 0, 0), v(spread(seed, -0.3, 0.3)*long, long/2, 0), v(0, long, 0), thick, thick*0.6, bark)
	tip := f.At(0, long, 0)
	if forks == 0 {
		foliage := &material{Color: [3]model.Hex{0x983c20, 0xb86c28, 0x70281c}[seed%3]}
		for i := range 9 {
			at := tip.At(spread(seed*4+i, -6, 6), spread(seed*5+i, -13, 2), spread(seed*6+i, -3, 3))
			at.Roll(spread(seed*7+i, 0, 180)).Egg(v(0, 0, 0), v(1.5, 2.8, 0.9), foliage)
		}
		return
	}
	for i, side := range []float64{-1, 1} {
		next := seed*2 + i + 5
		bough(tip.Roll(side*spread(next, 14, 42)).Yaw(spread(next+1, -40, 40)), long*0.66, thick*0.6, forks-1, next)
	}
}

// skull faces along Z, with its jaw on the origin.
func skull(f frame) {
	f.Egg(v(0, 5.6, 0), v(4.4, 4.2, 5), bone)
	f.Box(v(0, 2, 2.6), v(2.6, 2, 2), 1, bone)
	f.Box(v(0, 1, 4.2), v(2, 0.8, 0.6), 0.2, &material{Color: 0xf0e8d0, Pattern: model.Ribs(v(1, 0, 0), 1.2, 1)})
	f.Egg(v(0, 3.2, 4.5), v(0.6, 0.9, 0.5), hollow)
	for _, side := range f.Sides() {
		side.Ball(v(1.8, 5, 3.7), 1.4, hollow)
	}
}

func longBone(f frame, long float64) {
	f.Limb(v(-long/2, 1.2, 0), v(long/2, 1.2, 0), 0.9, 0.9, bone)
	for _, end := range f.Sides() {
		end.Ball(v(long/2, 1.9, -0.7), 1.4, bone)
		end.Ball(v(long/2, 1.2, 1), 1.4, bone)
	}
}

func bones(f frame) {
	chest := f.At(2, 0, -3).Yaw(-25)
	chest.Limb(v(-7, 1, 0), v(15, 1, 0), 1.3, 1.3, &material{Color: bone.Color, Pattern: model.Ribs(v(0, 1, 0), 2, 0.9)})
	for i := range 5 {
		x, high := float64(i)*3-4, 10-float64((i-1)*(i-1))*0.45
		for _, z := range []float64{-1, 1} {
			chest.Curve(v(x, 1, 0), v(x, 3, z*12), v(x+1.5, high, z*1.6), 0.8, 0.55, bone)
		}
	}
	skull(f.At(-13, 0, 4).Yaw(20).Pitch(-14).Roll(8).Scale(1.2))
	longBone(f.At(6, 0, 12).Yaw(15), 16)
	longBone(f.At(18, 0, 6).Yaw(-55), 13)
	longBone(f.At(-17, 0, -6).Yaw(40), 12)
	f.Shadow(v(0, 0, 2), 26, 16)
}

func rubble(f frame) {
	grit := &material{Color: 0x78746c, Grain: 0.5, Bump: 0.9, GrainSize: 1.4}
	f.Egg(v(0, 0, 0), v(19, 4, 12), grit).Cut(v(0, 0, 0), v(0, -1, 0))
	for i := range 16 {
		size := 6.5 - float64(i)*0.33
		at := f.Yaw(float64(i)*137).At(0, 0, 2+float64(i)*1.3).At(0, size*0.6+max(0, 3-float64(i)), 0)
		block := at.Pitch(spread(i, -30, 30)).Roll(spread(i+30, -30, 30))
		block.Box(v(0, 0, 0), v(size, size*0.6, size*0.7), 0.5, [3]*material{stone, mossy, stone}[i%3]).
			Cut(v(size*0.6, size*0.3, 0), v(1, 1, 0.6))
	}
	f.Shadow(v(0, 0, 0), 27, 22)
}

func weeds(f frame) {
	greens := [3]*material{{Color: 0x5c9038}, {Color: 0x88a848}, {Color: 0x407034}}
	for i := range 34 {
		x, z, high, lean := spread(i, -10, 10), spread(i+50, -5, 5), spread(i+100, 9, 22), spread(i+150, -5, 5)
		f.Curve(v(x, 0, z), v(x*1.1, high*0.8, z), v(x*1.7+lean, high, z), 0.85, 0.2, greens[i%3])
	}
	for i, head := range []model.Vec{v(-7, 24, 2), v(2, 29, 0), v(10, 21, 3)} {
		f.Curve(v(head.X/2, 0, 0), v(head.X/2, 16, 0), head, 0.55, 0.45, greens[i])
		f.Ball(head, 1.6, greens[i])
		f.Cone(head, head.Add(v(0, 3.2, 0)), 0.9, 2.2, &material{Color: 0xb868d8, Pattern: model.Flutes(9, 0.6)})
	}
	f.Shadow(v(0, 0, 0), 17, 11)
}
