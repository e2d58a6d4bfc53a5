package prop

import "gloomcast/internal/art/model"

var (
	granite = &material{Color: 0x8c8478, Grain: 0.35, Bump: 0.4, GrainSize: 2.4}
	snow    = &material{Color: 0xe8f0fc, Bump: 0.2, GrainSize: 3}
)

// boulder lies on the floor, with its corners knocked off.
func boulder(f frame, size float64, seed int, m *material) {
	f.Yaw(spread(seed, 0, 180)).Roll(spread(seed+1, -12, 12)).Box(v(0, size*0.5, 0), v(size, size*0.6, size*0.8), size*0.3, m).
		Cut(v(size*0.6, size*0.8, 0), v(1, 1, 0.4)).Cut(v(-size*0.7, size*0.7, 0), v(-1, 0.8, -0.5))
}

func stalagmites(f frame) {
	flowstone := &material{Color: 0xa8947c, Gloss: 0.45, Grain: 0.25, Bump: 0.2, GrainSize: 2.5, Blend: 0.025}
	for _, s := range []struct{ x, z, tall, foot float64 }{{-2, -4, 92, 13}, {15, 3, 56, 10}, {-17, 5, 42, 9}, {3, 14, 22, 7}, {27, 8, 16, 5}} {
		spike := f.At(s.x, 0, s.z)
		spike.Lathe(flowstone, xy{s.foot * 1.3, 0}, xy{s.foot * 0.85, s.tall * 0.1}, xy{1.2, s.tall})
		for up := 0.12; up < 1; up += 9 / s.tall { // each wet age has left a swelling
			girth := s.foot*(1-up) + 1
			spike.Egg(v(spread(int(up*99), -1, 1), up*s.tall, 0), v(girth*0.92, 6, girth*0.92), flowstone)
		}
	}
	f.Shadow(v(0, 0, 0), 38, 28)
}

func crystals(f frame) {
	for i, lean := range []float64{4, -26, 30, -52, 55, -10, 18} {
		long := [...]float64{66, 48, 44, 28, 27, 28, 20}[i]
		prism(f.At(-lean/5, 5, float64(i)*2-4).Roll(lean).Pitch(float64(i)*4), long, 3+long/14)
	}
	round(f, 7, func(f frame, i int) { boulder(f.At(0, 0, 16), spread(i, 5, 8), i, slate) })
	f.Light(v(0, 26, 20), 46, 0xa070ff, 1.4)
	f.Halo(v(0, 34, 0), 32, 0x8050f0, 0.25)
	f.Shadow(v(0, 0, 0), 30, 26)
}

// prism is a pointed crystal along Y. Each face has its own brightness, and the light gathers at the tip.
func prism(f frame, long, radius float64) {
	gem := &material{Glow: true, Pattern: func(s *model.Spot) {
		bright := [...]float64{0.4, 0.75, 0.3, 0.08}[min(max(int(s.Around()*6+2.2), 0), 3)] + s.At.Y/long*0.3
		if s.At.Y > long*0.8 {
			bright += 0.2
		}
		s.Color = model.Hex(0x381888).Linear().Mix(model.Hex(0xe0c0ff).Linear(), bright*bright*0.75)
	}}
	f.Lathe(gem, xy{radius * 0.7, 0}, xy{radius, long * 0.8}, xy{0.1, long})
}

// pineTree has boughs that droop in whorls, each under its load of snow.
func pineTree(f frame) {
	const whorls = 8
	needles := &material{Color: 0x2c5838, Grain: 0.6, Bump: 0.8, GrainSize: 0.9}
	f.Cone(v(0, 0, 0), v(0, 80, 0), 3.2, 1, bark)
	f.Cone(v(0, 22, 0), v(0, 98, 0), 12, 0.3, needles)
	for whorl := range whorls {
		up := float64(whorl) / whorls
		round(f.At(0, 27+up*72, 0).Yaw(up*300), 9-whorl/2, func(f frame, i int) {
			long := (28 - up*25) * spread(whorl*9+i, 0.8, 1.1)
			branch := f.Pitch(30).Stretch(1, 0.55, 1)
			branch.Limb(v(0, 0, long*0.45), v(0, 0, long), long*0.24, 0.5, needles)
			branch.Limb(v(0, long*0.17, long*0.4), v(0, long*0.08, long*0.74), long*0.15, long*0.07, snow)
		})
	}
	f.Shadow(v(0, 0, 0), 26, 26)
}

func mineCart(f frame) {
	tub := &material{Color: 0x8c5438, Gloss: 0.3, Grain: 0.35, GrainSize: 2.5, Stain: 0x403838, Pattern: model.Rivets(8, 0.9)}
	f.Shadow(v(0, 0, 0), 40, 26)
	f = f.Yaw(-24)
	f.Box(v(0, 24, 0), v(25, 12, 14), 1.5, tub).Cut(v(25, 36, 0), v(1, -0.25, 0)).Cut(v(-25, 36, 0), v(-1, -0.25, 0))
	f.Box(v(0, 36, 0), v(26.5, 1.4, 15.5), 0.8, oldIron)
	for _, side := range f.Sides() {
		side.Box(v(16, 0.8, 0), v(3.5, 0.8, 19), 0.3, oakPost) // a sleeper
		for _, z := range []float64{-15, 15} {
			side.Box(v(18, 2.4, z), v(18, 1, 1), 0.3, steel) // a rail
			cartWheel(side.At(13, 10.5, z).Pitch(90))
		}
	}
	for i := range 14 {
		ore := [...]*material{granite, slate, gold, granite}[i%4]
		boulder(f.At(spread(i, -19, 19), 35+spread(i+20, 0, 4), spread(i+40, -9, 9)), spread(i+60, 3.5, 6.5), i, ore)
	}
}

// cartWheel lies flat.
func cartWheel(f frame) {
	f.Ring(v(0, 0, 0), 6.2, 1.3, iron)
	f.Ball(v(0, 0, 0), 2, steel)
	round(f, 6, func(f frame, _ int) { f.Rod(v(0, 0, 0), v(0, 0, 6), 0.7, iron) })
}

// cairn marks a path, with a pole of rags that the wind pulls at.
func cairn(f frame) {
	for tier := range 6 {
		round(f.At(0, float64(tier)*7.5, 0).Yaw(float64(tier)*40), 7-tier, func(f frame, i int) {
			boulder(f.At(0, 0, 14-float64(tier)*2.8), spread(tier*7+i, 6, 8.5), tier*7+i, [...]*material{granite, stone, mossy}[(tier+i)%3])
		})
	}
	f.Limb(v(0, 38, 0), v(-3, 88, 0), 1.2, 0.9, oakPost)
	for i, color := range []model.Hex{0xd03028, 0xe8c040, 0x4078c8} {
		rag := &material{Color: color, Pattern: model.Ribs(v(1, 0.3, 0), 6, 0.5)}
		f.At(-2.4, 85-float64(i)*10, 0).Roll(-8*float64(i)).Plate(0.3, 0, rag, xy{0, 0}, xy{12, 1}, xy{25, -5}, xy{11, -6}, xy{0, -8})
	}
	f.Shadow(v(0, 0, 0), 28, 26)
}

func fungus(f frame) {
	stalk := &material{Color: 0xb0d0c0, Pattern: model.Flutes(9, 0.4)}
	hood := &material{Color: 0x108078, Core: 0x38d0b0, Glow: true, Pattern: func(s *model.Spot) {
		s.Paint(0xd0fff0, model.Ease(0.68, 0.74, model.Noise(s.At.Scale(0.55))))
	}}
	for _, top := range []model.Vec{v(-3, 40, -3), v(14, 26, 2), v(-17, 21, 4), v(4, 13, 10), v(23, 9, 7), v(-9, 7, 12)} {
		r := 2.5 + top.Y*0.27
		f.Curve(v(top.X*0.6, 0, top.Z), v(top.X*0.5, top.Y*0.6, top.Z), top, r*0.28, r*0.18, stalk)
		f.Move(top).Roll(-top.X*0.8).Egg(v(0, 0, 0), v(r, r*0.62, r), hood).Cut(v(0, 0, 0), v(0, -1, 0))
	}
	f.Light(v(0, 22, 14), 36, 0x50ffd0, 1)
	f.Halo(v(0, 30, 0), 24, 0x20c0a0, 0.2)
	f.Shadow(v(0, 0, 2), 24, 18)
}

func campfire(f frame, phase float64) {
	round(f, 10, func(f frame, i int) { boulder(f.At(0, 0, 19), spread(i, 4, 5.5), i, granite) })
	round(f.Yaw(20), 5, func(f frame, _ int) { f.Limb(v(0, 2, 14), v(0, 13, 1), 2.4, 1.8, coal) })
	fire(f.At(0, 8, 0), 11, 34, phase)
	f.Shadow(v(0, 0, 0), 30, 28)
}

// lantern is a miner's, on a cord.
func lantern(f frame) {
	pane := &material{Color: 0xf09030, Core: 0xfff4c8, Glow: true}
	f.Rod(v(0, 92, 0), v(0, ceiling, 0), 0.8, &material{Color: 0x786040})
	f.At(0, 90.5, 0).Pitch(90).Ring(v(0, 0, 0), 2.2, 0.5, iron)
	f.Lathe(copper, xy{8, 83}, xy{3, 87}, xy{2.4, 88.5})
	f.Lathe(pane, xy{4.4, 72}, xy{6.2, 77}, xy{5, 83})
	f.Lathe(copper, xy{5.6, 70.8}, xy{5.6, 72}, xy{4, 72.6})
	round(f.Yaw(45), 4, func(f frame, _ int) { f.Curve(v(0, 83, 5.6), v(0, 77, 8.4), v(0, 72, 5), 0.5, 0.5, iron) })
	f.Halo(v(0, 78, 0), 12, 0xffb050, 0.3)
}
