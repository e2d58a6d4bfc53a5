package prop

import "gloomcast/internal/art/model"

var bark = &material{Color: 0x62503e, Bump: 0.4, GrainSize: 2.5, Blend: 0.02, Pattern: woodGrain(v(0.9, 0.12, 0.9))}

// tree is gnarled, and has kept a few of its leaves.
func tree(f frame) {
	f.Curve(v(0, 4, 0), v(-8, 22, 0), v(1, 42, 0), 7.5, 5, bark) // the trunk
	roots(f)
	f.Egg(v(-3.4, 25, 4.6), v(2.2, 4, 2), hollow) // a knot-hole
	for i, lean := range []float64{38, 4, -36} {
		bough(f.At(1, 40, 0).Yaw(float64(i)*15).Roll(lean), 21, 3.8, 3, i+1)
	}
	f.Shadow(v(0, 0, 0), 30, 26)
}

func roots(f frame) {
	round(f.Yaw(20), 6, func(f frame, i int) {
		f.Curve(v(0, 11, 2), v(0, 2, 7), v(0, 0.6, spread(i, 15, 21)), 4, 0.9, bark)
	})
}

// bough grows along Y, and forks a number of times.
func bough(f frame, long, thick float64, forks, seed int) {
	f.Curve(v(0, 0, 0), v(spread(seed, -0.3, 0.3)*long, long/2, 0), v(0, long, 0), thick, thick*0.6, bark)
	tip := f.At(0, long, 0)
	if forks == 0 {
		leaves(tip, seed)
		return
	}
	for i, side := range []float64{-1, 1} {
		next := seed*2 + i + 5
		bough(tip.Roll(side*spread(next, 14, 42)).Yaw(spread(next+1, -40, 40)), long*0.66, thick*0.6, forks-1, next)
	}
}

func leaves(tip frame, seed int) {
	foliage := &material{Color: [3]model.Hex{0x983c20, 0xb86c28, 0x70281c}[seed%3]}
	for i := range 9 {
		at := tip.At(spread(seed*4+i, -6, 6), spread(seed*5+i, -13, 2), spread(seed*6+i, -3, 3))
		at.Roll(spread(seed*7+i, 0, 180)).Egg(v(0, 0, 0), v(1.5, 2.8, 0.9), foliage)
	}
}

// skull faces along Z, with its jaw on the origin.
func skull(f frame) {
	teeth := &material{Color: 0xf0e8d0, Pattern: model.Ribs(v(1, 0, 0), 1.2, 1)}
	f.Egg(v(0, 5.6, 0), v(4.4, 4.2, 5), bone)
	f.Box(v(0, 2, 2.6), v(2.6, 2, 2), 1, bone) // the jaw
	f.Box(v(0, 1, 4.2), v(2, 0.8, 0.6), 0.2, teeth)
	f.Egg(v(0, 3.2, 4.5), v(0.6, 0.9, 0.5), hollow) // the nose
	for _, side := range f.Sides() {
		side.Ball(v(1.8, 5, 3.7), 1.4, hollow) // an eye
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
	ribcage(f.At(2, 0, -3).Yaw(-25))
	skull(f.At(-13, 0, 4).Yaw(20).Pitch(-14).Roll(8).Scale(1.2))
	longBone(f.At(6, 0, 12).Yaw(15), 16)
	longBone(f.At(18, 0, 6).Yaw(-55), 13)
	longBone(f.At(-17, 0, -6).Yaw(40), 12)
	f.Shadow(v(0, 0, 2), 26, 16)
}

// ribcage lies on its spine, along X.
func ribcage(chest frame) {
	spine := &material{Color: bone.Color, Pattern: model.Ribs(v(0, 1, 0), 2, 0.9)}
	chest.Limb(v(-7, 1, 0), v(15, 1, 0), 1.3, 1.3, spine)
	for i := range 5 {
		x, high := float64(i)*3-4, 10-float64((i-1)*(i-1))*0.45
		for _, z := range []float64{-1, 1} {
			chest.Curve(v(x, 1, 0), v(x, 3, z*12), v(x+1.5, high, z*1.6), 0.8, 0.55, bone)
		}
	}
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
		thistle(f, head, greens[i])
	}
	f.Shadow(v(0, 0, 0), 17, 11)
}

func thistle(f frame, head model.Vec, green *material) {
	f.Curve(v(head.X/2, 0, 0), v(head.X/2, 16, 0), head, 0.55, 0.45, green)
	f.Ball(head, 1.6, green)
	f.Cone(head, head.Add(v(0, 3.2, 0)), 0.9, 2.2, &material{Color: 0xb868d8, Pattern: model.Flutes(9, 0.6)})
}
