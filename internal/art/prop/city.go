package prop

import "gloomcast/internal/art/model"

var (
	freestone = &material{Color: 0xb8a888, Grain: 0.2, Bump: 0.15, GrainSize: 1.6}
	verdigris = &material{Color: 0x58a088, Gloss: 0.4, Grain: 0.4, GrainSize: 3, Stain: 0x906038}
	gaslight  = &material{Color: 0xffc060, Core: 0xfffce8, Glow: true}
)

func chimney(f frame) {
	bricks := &material{Color: 0xa85c40, Grain: 0.25, GrainSize: 2, Pattern: masonry(9, 5)}
	pot := &material{Color: 0xc87c50, Gloss: 0.2, Pattern: func(s *model.Spot) { s.Paint(0x282020, model.Ease(8, 24, s.At.Y)*0.8) }}
	f.Shadow(v(0, 0, 0), 30, 24)
	f = f.Yaw(-28)
	f.Box(v(0, 4, 0), v(19, 4, 13), 1, slate) // the flashing
	f.Box(v(0, 34, 0), v(17, 30, 11), 0.5, bricks)
	f.Box(v(0, 56, 0), v(18.5, 1.6, 12.5), 0.5, freestone)
	f.Box(v(0, 66, 0), v(20, 2.6, 14), 1, freestone)
	for i, tall := range []float64{22, 16, 26} {
		f.At(float64(i-1)*12, 68, 0).Lathe(pot, xy{5.2, 0}, xy{4, tall - 4}, xy{5.2, tall - 3}, xy{4.4, tall})
	}
}

func streetLamp(f frame) {
	const flame = 82
	paint := &material{Color: 0x305048, Gloss: 0.6, Pattern: model.Flutes(10, 0.4)}
	f.Lathe(paint, xy{6, 0}, xy{6, 3}, xy{3.6, 5}, xy{3.2, 16}, xy{4, 18}, xy{1.8, 21}, xy{1.3, 68}, xy{2.4, 70}, xy{1.2, 72}, xy{4, 75})
	f.Limb(v(-8, 66, 0), v(8, 66, 0), 0.8, 0.8, brass) // the lamplighter's ladder rests here
	f.Lathe(gaslight, xy{3.6, 75}, xy{6.6, 88})
	round(f.Yaw(35), 4, func(f frame, _ int) { f.Rod(v(0, 75, 3.8), v(0, 88, 6.9), 0.5, iron) })
	f.Lathe(verdigris, xy{8.4, 88}, xy{3, 93}, xy{1, 94}, xy{1.6, 96}, xy{0.2, 99})
	f.Halo(v(0, flame, 0), 14, 0xffc060, 0.3)
	f.Shadow(v(0, 0, 0), 12, 14)
}

// gargoyle squats on a pier, with its wings half open.
func gargoyle(f frame) {
	hide := &material{Color: 0x808c88, Grain: 0.25, Bump: 0.15, GrainSize: 1.6, Blend: 0.015, Pattern: moss}
	web := &material{Color: 0x68746f, Grain: 0.2, GrainSize: 1.6, Pattern: model.Ribs(v(1, 0.35, 0), 6, 0.7)}
	f.Shadow(v(0, 0, 0), 25, 24)
	f = f.Yaw(-18)
	f.Box(v(0, 11, 0), v(13, 11, 12), 0.6, freestone)
	f.Box(v(0, 24, 0), v(16, 2.4, 15), 1, freestone)
	f = f.At(0, 26, 0)
	f.Limb(v(0, 8, -5), v(0, 22, 2), 7, 8.5, hide) // from the haunches to the chest
	for _, side := range f.Sides() {
		knee, heel, elbow, claw := v(12, 15, 5), v(10, 2, -2), v(8, 13, 9), v(4, 1.5, 13)
		side.Limb(v(4, 6, -5), knee, 5, 3.2, hide)
		side.Limb(knee, heel, 3, 2, hide)
		side.Limb(heel, v(12, 1.5, 9), 2, 2.2, hide)
		side.Limb(v(8, 25, 3), elbow, 3.6, 2.4, hide)
		side.Limb(elbow, claw, 2.4, 2.4, hide)
		side.At(5, 22, -6).Plate(0.8, 1.5, web, xy{0, 0}, xy{8, -6}, xy{12, 1}, xy{20, -8}, xy{21, 4}, xy{28, -2}, xy{24, 18}, xy{14, 30}, xy{8, 12})
		side.Curve(v(5, 26, -5), v(14, 34, -5), v(19, 53, -5), 2, 1, hide)
	}
	leer(f.At(0, 32, 9), hide)
}

// leer is a horned head, whose jaws are a spout.
func leer(f frame, hide *material) {
	f.Egg(v(0, 0, 0), v(6, 5.6, 6), hide)
	f.Limb(v(0, -0.5, 3), v(0, -1, 8), 3.6, 2.6, hide)
	f.Limb(v(0, -4, 2), v(0, -7.5, 7), 3, 2, hide)
	f.Egg(v(0, -4.2, 6.5), v(2.8, 2, 2.6), hollow)
	for _, side := range f.Sides() {
		side.Curve(v(3.4, 4, 0), v(8, 7, -1), v(6, 13, 0), 1.8, 0.3, hide)
		side.Limb(v(5, 1, -1), v(11, 3, -3), 1.8, 0.3, hide) // an ear
		side.Ball(v(2.7, 1.8, 4.8), 1.1, amber)
		side.Limb(v(1.8, -2.6, 8.6), v(1.8, -5.4, 8.8), 0.7, 0.2, bone)
	}
}

// greatBell hangs from a headstock, between two trestles.
func greatBell(f frame) {
	bronze := &material{Color: 0xb08040, Gloss: 0.8, Metal: 0.65, Pattern: model.Layers(
		woodGrain(v(0.25, 0.02, 0.25)), girdle(0x60482c, 28, 29.2), girdle(0x60482c, 60, 61), model.RivetRing(18, 57, 1.2),
	)}
	f.Lathe(bronze, xy{27, 20}, xy{27, 23}, xy{22, 29}, xy{17.5, 42}, xy{16, 60}, xy{13, 68}, xy{5, 72})
	f.Ball(v(2, 17, 0), 4.4, iron) // the clapper
	f.Box(v(0, 78, 0), v(36, 5, 5), 1, oak)
	for _, side := range f.Sides() {
		side.Box(v(6, 76, 0), v(1.6, 8, 5.6), 0.4, iron) // a strap
		for _, z := range []float64{-16, 16} {
			side.Bone(v(38, 2, z), v(32, 84, 0)).Box(v(0, 43, 0), v(3, 44, 3), 0.6, oakPost)
		}
		side.Box(v(38, 2.5, 0), v(4.4, 2.5, 22), 0.6, oakPost)
		side.Ball(v(32, 78, 6), 2.2, iron)
	}
	f.Curve(v(22, 76, 6), v(30, 40, 14), v(29, 8, 18), 0.8, 0.8, rope)
	f.Shadow(v(0, 0, 0), 46, 30)
}

func stall(f frame) {
	canvas := &material{Color: 0xe8dcc0, Pattern: model.Stripes(v(1, 0, 0), 16, 0.5, 0xc03030)}
	boards := &material{Color: 0x98683c, Pattern: model.Layers(woodGrain(v(1, 0.08, 1)), model.Ribs(v(1, 0, 0), 8, 0.5))}
	f.Shadow(v(0, 0, 0), 44, 26)
	f = f.Yaw(-12)
	f.Box(v(0, 14, 0), v(33, 14, 12), 0.5, boards)
	f.Box(v(0, 29, 0), v(36, 1.2, 15), 0.5, oak)
	for _, side := range f.Sides() {
		side.Rod(v(34, 0, 14), v(34, 72, 14), 1.3, oakPost)
		side.Rod(v(34, 0, -13), v(34, 86, -13), 1.3, oakPost)
	}
	f.At(0, 80, 2).Pitch(28).Box(v(0, 0, 0), v(40, 0.6, 20), 0.4, canvas)
	for i := range 10 { // the valance
		f.Egg(v(float64(i)*8-36, 69, 20), v(4, 4.4, 0.6), &material{Color: [2]model.Hex{0xe8dcc0, 0xc03030}[i%2]})
	}
	for i, color := range []model.Hex{0xd03828, 0x88b040, 0xe89828} {
		basket(f.At(float64(i-1)*22, 30, 4), &material{Color: color, Gloss: 0.5})
		f.Limb(v(float64(i)*7+8, 68, 12), v(float64(i)*7+8, 56-float64(i%2)*4, 12), 1.4, 2.2, leather) // a sausage
	}
}

func basket(f frame, fruit *material) {
	f.Lathe(rope, xy{7, 0}, xy{10, 6})
	round(f, 6, func(f frame, _ int) { f.Ball(v(0, 7.5, 5.6), 3, fruit) })
	f.Ball(v(0, 11, 0), 3.2, fruit)
}

// weathervane is a cock on an arrow, over the points of the compass.
func weathervane(f frame) {
	f.Lathe(verdigris, xy{11, 0}, xy{9, 7}, xy{3.4, 17}, xy{1.2, 30}, xy{0.9, 70})
	f.Ball(v(0, 35, 0), 4, gold)
	round(f.At(0, 50, 0).Yaw(25), 4, func(f frame, _ int) {
		f.Rod(v(0, 0, 0), v(0, 0, 16), 0.6, iron)
		f.Ball(v(0, 0, 17), 1.8, gold)
	})
	f = f.At(0, 66, 0)
	f.Plate(0.6, 1, gold, xy{-24, 0}, xy{-16, -4}, xy{-16, -0.8}, xy{14, -0.8}, xy{23, -4}, xy{20, 0}, xy{23, 4}, xy{14, 0.8}, xy{-16, 0.8}, xy{-16, 4})
	f.Plate(0.8, 2, gold, xy{-1, 0}, xy{1.4, 0}, xy{2, 6}, xy{8, 10}, xy{17, 9}, xy{13, 14}, xy{19, 16}, xy{14, 20}, xy{17, 24}, xy{10, 25},
		xy{5, 17}, xy{-2, 16}, xy{-5, 25}, xy{-9, 26}, xy{-14, 22}, xy{-10, 21}, xy{-10, 12}, xy{-2, 6})
	f.Egg(v(-7.5, 27, 0), v(3, 2.2, 0.8), redPaint) // the comb
	f.Shadow(v(0, 0, 0), 16, 16)
}

func fountain(f frame, phase float64) {
	water := &material{Color: 0x4890b0, Gloss: 0.9, Pattern: func(s *model.Spot) {
		s.Paint(0xc8e8f8, model.Ease(0.5, 1, model.Wave(v(s.At.X, 0, s.At.Z).Len()/7-phase))*0.5)
	}}
	jet := &material{Color: 0x88b8d8, Core: 0xe0f0fc, Glow: true}
	basin := *freestone
	basin.Pattern = model.Layers(moss, model.Flutes(16, 0.4))
	f.Lathe(&basin, xy{39, 0}, xy{39, 3}, xy{36, 4}, xy{37, 14})
	f.Ring(v(0, 15, 0), 36.5, 2.6, freestone)
	f.Lathe(water, xy{34, 14}, xy{34, 15})
	f.Lathe(&basin, xy{8, 14}, xy{4, 22}, xy{6, 29}, xy{3.6, 36}, xy{14, 41}, xy{19, 47})
	f.Lathe(water, xy{17, 47}, xy{17, 47.4})
	f.Lathe(verdigris, xy{4, 47}, xy{2, 54}, xy{5, 60}, xy{1.4, 68})
	round(f.Yaw(22), 8, func(f frame, i int) {
		f.Curve(v(0, 47, 18), v(0, 46, 26), v(0, 15, 27), 0.7, 0.4, jet)
		flown := model.Fract(phase + float64(i)*0.37)
		f.Ball(v(0, 68+flown*(44-flown*62), flown*14), 1.1, jet)
		f.Ball(v(0, 16+flown*(1-flown)*16, 27+flown*4), 1.6-flown, jet)
	})
	f.Shadow(v(0, 0, 0), 46, 44)
}

// globeLamp is three gas globes on a brass stem.
func globeLamp(f frame) {
	f.Lathe(brass, xy{0.2, 70}, xy{2.6, 73}, xy{1, 77}, xy{2.2, 86}, xy{0.9, 90})
	f.Lathe(&material{Color: 0x786030, Gloss: 0.3}, xy{0.9, 89}, xy{0.9, 99}, xy{4, 100.5}, xy{4, ceiling})
	round(f.Yaw(20), 3, func(f frame, _ int) {
		f.Curve(v(0, 78, 1), v(0, 67, 13), v(0, 78, 15), 0.9, 0.8, brass)
		f.At(0, 77, 15).Lathe(brass, xy{1, 0}, xy{3.4, 2})
		f.Ball(v(0, 83, 15), 5, gaslight)
		f.Halo(v(0, 83, 15), 10, 0xffc060, 0.22)
	})
}
