package prop

import "gloomcast/internal/art/model"

func cask(f frame) {
	staves := &material{Color: 0xa87440, Gloss: 0.2, Pattern: model.Layers(woodGrain(v(1, 0.08, 1)), model.Flutes(20, 0.6))}
	f.Lathe(staves, xy{14, 0}, xy{16.6, 8}, xy{18, 17}, xy{18, 25}, xy{16.6, 34}, xy{14, 42})
	lid := &material{Color: 0x80582e, Pattern: model.Ribs(v(1, 0, 0.4), 5, 0.4)}
	f.Rod(v(0, 41, 0), v(0, 42.1, 0), 12.6, lid)
	f.Ring(v(0, 42, 0), 13.4, 1, oak)
	for _, hoop := range []struct{ y, lower, upper float64 }{{2, 15.1, 16}, {11, 17.5, 18}, {28, 18, 17.5}, {37, 16, 15.1}} {
		f.Cone(v(0, hoop.y, 0), v(0, hoop.y+3, 0), hoop.lower, hoop.upper, oldIron)
	}
	spigot(f.Yaw(-25))
	f.Shadow(v(0, 0, 0), 23, 22)
}

// spigot is a pipe, the plug that turns in it, and the plug's handle.
func spigot(f frame) {
	f.Rod(v(0, 19, 17), v(0, 19, 23), 1.5, brass)
	f.Limb(v(0, 22.5, 22), v(0, 15.5, 22.5), 0.9, 1.1, brass)
	f.Limb(v(-2.4, 23, 22), v(2.4, 23, 22), 0.7, 0.7, brass)
}

func pillar(f frame) {
	shaft := &material{Color: 0x949490, Grain: 0.2, Bump: 0.12, GrainSize: 1.4, Pattern: func(s *model.Spot) {
		model.Flutes(16, 0.65)(s)
		if model.Fract(s.At.Y/23) < 0.03 {
			s.Darken(0.6)
		}
	}}
	pillarBase(f)
	f.Lathe(shaft, xy{13, 7}, xy{12.8, 40}, xy{11.6, 82})
	capital(f)
	f.Shadow(v(0, 0, 0), 28, 30)
}

func pillarBase(f frame) {
	f.Lathe(mossy, xy{19.5, 0}, xy{19.5, 5.5}, xy{18, 7})
	f.Ring(v(0, 9.5, 0), 15, 3, mossy)
	f.Ring(v(0, 14, 0), 13.4, 1.7, stone)
}

// capital is a bell ringed with leaves, under a slab that meets the ceiling.
func capital(f frame) {
	f.Ring(v(0, 81, 0), 12, 1.5, stone)
	f.Lathe(stone, xy{11.6, 82}, xy{13, 88}, xy{17, 94})
	round(f, 10, func(f frame, _ int) {
		f.At(0, 87, 12.6).Pitch(22).Egg(v(0, 0, 0), v(3.2, 5.6, 1.7), stone)
		f.Ball(v(0, 91.6, 16), 2, stone)
	})
	f.Lathe(stone, xy{17.5, 94}, xy{19, 96}, xy{19, ceiling})
}

func table(f frame) {
	const top = 28
	f = f.Yaw(-14)
	for i := range 4 {
		f.Box(v(0, top-1.5, float64(i)*8-12), v(29, 1.5, 3.9), 0.6, oak)
	}
	f.Box(v(0, top-5, 0), v(25, 2, 12.5), 0.4, oak) // the apron
	f.Box(v(0, 7, 0), v(23, 1.2, 1.2), 0.4, oak)    // the stretcher
	for _, side := range f.Sides() {
		trestle(side)
	}
	runner := &material{Color: 0xa82030, Pattern: model.Stripes(v(1, 0, 0), 6.5, 0.14, 0xe0b048)}
	f.Box(v(0, top-4.6, 0), v(7.5, 5, 16.4), 0.5, runner)
	f = f.At(0, top, 0)
	supper(f)
	f.Shadow(v(0, 0, 0), 36, 22)
}

// trestle is two turned legs and the rail between them.
func trestle(side frame) {
	side.Box(v(23, 7, 0), v(1.2, 1.2, 11), 0.4, oak)
	for _, z := range []float64{-11, 11} {
		side.At(23, 0, z).Lathe(oakPost,
			xy{2.4, 0}, xy{1.7, 4}, xy{2.2, 8}, xy{1.6, 11}, xy{3.2, 17}, xy{1.8, 20}, xy{2.4, 24})
	}
}

// supper is a loaf on a dish, a bottle, a tankard and an apple.
func supper(f frame) {
	pewter := &material{Color: 0xa8acb4, Gloss: 0.6, Metal: 0.5}
	crust := &material{Color: 0xd09848, Pattern: model.Ribs(v(1, 0.5, 0), 3, 0.5)}
	dish, bottle, tankard, handle := f.At(-1, 0.4, 4), f.At(-17, 0, -4), f.At(17, 0, 3), f.At(20.6, 4, 3).Pitch(90)
	dish.Lathe(pewter, xy{5, 0}, xy{8, 1.2})
	f.Egg(v(-1, 3.4, 4), v(5.6, 3, 3.6), crust)
	bottle.Lathe(&material{Color: 0x30804c, Gloss: 0.9}, xy{3.2, 0}, xy{3.4, 8}, xy{1.2, 11}, xy{1.1, 15.5})
	tankard.Lathe(pewter, xy{3.4, 0}, xy{2.8, 7.5})
	handle.Ring(v(0, 0, 0), 2.2, 0.6, pewter)
	f.Ball(v(-21, 2.2, 8), 2.2, redPaint)
}

// statue is Death as an angel, resting on a sword.
func statue(f frame) {
	carved := &material{Color: 0x909894, Grain: 0.2, Bump: 0.1, GrainSize: 1.6, Blend: 0.015}
	robe := *carved
	robe.Pattern = model.Folds(13, 0.8)
	f.Shadow(v(0, 0, 0), 26, 26)
	f = f.Yaw(-10)
	plinth(f)
	f.Stretch(1, 1, 0.75).Lathe(&robe, xy{13, 18}, xy{10.4, 34}, xy{8, 54}, xy{10, 68}, xy{5, 75})
	f.Egg(v(0, 80, 0.5), v(6.4, 7.8, 7), carved) // the hood
	f.Egg(v(0, 79, 5), v(4.4, 5.6, 2.6), hollow)
	skull(f.At(0, 75, 5).Scale(0.8))
	feather := &material{Color: 0x808884, Grain: 0.2, GrainSize: 1.6, Pattern: model.Ribs(v(0, 1, 0), 9, 0.35)}
	for _, side := range f.Sides() {
		statueArm(side, carved)
		wing(side, feather)
	}
	sword(f.At(0, 0, 11.4))
}

// statueArm reaches to the sword's grip, in a sleeve that hangs.
func statueArm(side frame, carved *material) {
	shoulder, elbow, wrist, fist := v(9, 69, 0), v(12, 57, 3), v(4, 57.5, 9), v(1.6, 58.5, 10.6)
	side.Limb(shoulder, elbow, 4, 3.8, carved)
	side.Limb(elbow, wrist, 3.8, 2.6, carved)
	side.Limb(v(10, 56, 5), v(9.5, 44, 5), 3.6, 1, carved)
	side.Ball(fist, 2.3, carved)
}

// wing is folded: an arch, with long feathers hanging from it.
func wing(side frame, feather *material) {
	side.Curve(v(5, 68, -6), v(13, 96, -7), v(21, 82, -7), 3, 2.2, feather)
	for i := range 5 {
		n := float64(i)
		root, tip := v(10+n*2.7, 80+n*(4-n)*1.2, -13), v(11+n*3, 62-n*6.5, -13)
		side.Stretch(1, 1, 0.5).Limb(root, tip, 2.8, 1.1, feather)
	}
}

// sword stands on its point: a blade, a crossguard and a pommel.
func sword(f frame) {
	f.Plate(0.7, 2, steel, xy{0, 19}, xy{2.2, 24}, xy{2.4, 53}, xy{-2.4, 53}, xy{-2.2, 24})
	f.Limb(v(-7, 53.6, 0), v(7, 53.6, 0), 1.1, 1.1, brass)
	f.Ball(v(0, 63, 0), 1.8, brass)
}

func plinth(f frame) {
	plaque := &material{Color: 0xb08c48, Metal: 0.4, Pattern: model.Ribs(v(0, 1, 0), 1.9, 0.6)}
	f.Box(v(0, 2.5, 0), v(17, 2.5, 15), 0.8, mossy)
	f.Box(v(0, 10, 0), v(14, 6, 12), 0.5, mossy)
	f.Box(v(0, 17, 0), v(16, 1.8, 14), 0.8, stone)
	f.Box(v(0, 10, 12), v(7, 2.8, 0.5), 0.3, plaque)
}

func well(f frame) {
	wellWall(f)
	wellRoof(f)
	windlass(f)
	bucket(f)
	f.Shadow(v(0, 0, 0), 34, 33)
}

// wellWall is a ring of masonry round dark water, topped with coping stones.
func wellWall(f frame) {
	wall, water := *mossy, &material{Color: 0x101c28}
	wall.Pattern = model.Layers(moss, masonry(11, 7))
	f.Lathe(&wall, xy{26, 0}, xy{25, 21})
	f.Rod(v(0, 20, 0), v(0, 21.4, 0), 21, water)
	round(f, 12, func(f frame, _ int) { f.Box(v(0, 23, 23.4), v(6.4, 2.2, 3.6), 1.2, stone) })
}

// wellRoof is two slopes and a ridge pole, on braced posts.
func wellRoof(f frame) {
	shingles := &material{Color: 0x74483c, Grain: 0.3, GrainSize: 2, Pattern: model.Layers(
		moss, model.Ribs(v(0, 0, 1), 5, 0.7), model.Ribs(v(1, 0, 0), 6, 0.3),
	)}
	for _, side := range f.Sides() {
		side.Box(v(23, 46, 0), v(2, 23, 2), 0.5, oakPost)
		side.Limb(v(22, 56, 0), v(13, 67, 0), 1.3, 1.3, oakPost)
	}
	for _, turn := range []float64{0, 180} {
		slope := f.Yaw(turn).At(0, 80, 0).Pitch(40)
		slope.Box(v(0, 0, 10), v(30, 1, 11), 0.4, shingles)
	}
	f.Rod(v(-31, 80.6, 0), v(31, 80.6, 0), 1.6, oakPost)
}

// windlass is an axle with a crank, and the rope that is wound on it.
func windlass(f frame) {
	const axle = 50
	end, crank, handle := v(29, axle, 0), v(29, 43, 2), v(34, 43, 2)
	f.Rod(v(-23, axle, 0), end, 2, oakPost)
	f.Rod(v(-8, axle, 0), v(7, axle, 0), 3.4, rope)
	f.Limb(end, crank, 0.9, 0.9, iron)
	f.Limb(crank, handle, 1.1, 1.1, iron)
	f.Rod(v(0, 39, 3), v(0, axle, 3), 0.6, rope)
}

func bucket(f frame) {
	pail, bail := f.At(0, 29, 3), f.At(0, 36, 3).Pitch(90)
	pail.Lathe(&material{Color: 0xa87440, Pattern: girdle(0x484850, 4.5, 6)}, xy{3.8, 0}, xy{5, 8})
	bail.Ring(v(0, 0, 0), 4.4, 0.4, iron)
}
