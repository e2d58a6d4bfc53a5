package prop

import (
	"math"

	"gloomcast/internal/art/model"
)

// firstAid is the white cross on green that marks whatever heals.
func firstAid(size float64) model.Pattern {
	return model.Layers(
		label(0x18a850, func(x, y float64) bool { return max(math.Abs(x), math.Abs(y)) < size }),
		label(0xffffff, func(x, y float64) bool {
			x, y = math.Abs(x), math.Abs(y)
			return max(x, y) < size*0.76 && min(x, y) < size*0.26
		}),
	)
}

func bandage(f frame) {
	gauze := &material{Color: 0xf4eee0, Grain: 0.1, GrainSize: 0.8, Pattern: func(s *model.Spot) {
		s.Darken(0.45 * model.Ease(0.6, 0.9, model.Fract(math.Hypot(s.At.X, s.At.Z)/1.4)))
	}}
	f.At(-4, 7, -2).Yaw(12).Pitch(-14).Box(v(0, 0, 0), v(7, 7, 2), 1.5, &material{Color: 0xf4f0e4, Pattern: firstAid(5.4)})
	roll := f.At(8, 4.4, 2).Yaw(-55)
	roll.Rod(v(0, 0, -4), v(0, 0, 4), 4.4, gauze)
	roll.Rod(v(0, 0, -1.4), v(0, 0, 1.4), 4.6, &material{Color: 0x18a850})
	roll.Box(v(-5, -4.1, 0), v(6, 0.3, 3.8), 0.2, &material{Color: 0xf4eee0})
	f.Shadow(v(1, 0, 0), 16, 10)
}

func medkit(f frame) {
	f = f.Yaw(-18)
	f.Box(v(0, 10, 0), v(15, 10, 5.5), 2.2, &material{Color: 0xd8d8d0, Gloss: 0.5, Pattern: firstAid(7.4)})
	f.Box(v(0, 10, 0), v(15.3, 10.3, 0.6), 0.6, gunmetal)
	for _, side := range f.Sides() {
		side.Box(v(10, 19, 3), v(1.6, 1.8, 2.8), 0.5, steel)
		side.Box(v(13.4, 1.8, 0), v(2, 2, 5.9), 1, gunmetal)
		side.Limb(v(5.5, 20, 0), v(4.5, 24, 0), 0.8, 0.8, steel)
	}
	f.Limb(v(-4, 24, 0), v(4, 24, 0), 1.3, 1.3, rubber)
	f.Shadow(v(0, 0, 0), 21, 11)
}

func vest(f frame) {
	quilt := &material{Color: 0x6c9450, Grain: 0.15, GrainSize: 1.2, Blend: 0.01, Pattern: model.Ribs(v(0, 1, 0), 4, 0.5)}
	pouch := &material{Color: 0xb8a468, Grain: 0.15, GrainSize: 1.2}
	f.Shadow(v(0, 0, 0), 18, 11)
	f = f.Yaw(-12)
	f.Box(v(0, 14, -3), v(9, 13, 2), 2, &material{Color: 0x2c4024})
	for _, side := range f.Sides() {
		side.At(0, 0, 3).Yaw(14).Plate(2.4, 2, quilt,
			xy{0.3, 0}, xy{12, 1}, xy{13, 15}, xy{10, 19}, xy{10.5, 28}, xy{5.5, 29}, xy{4, 23}, xy{0.3, 19})
		side.Limb(v(7.6, 28, 2), v(7.6, 27, -4), 2.4, 2.4, pouch)
		side.Box(v(6.4, 7, 5), v(3.4, 3.8, 1.8), 1, pouch)
		side.Box(v(6.4, 9.6, 5.6), v(3.7, 1.6, 1.7), 0.7, leather)
		side.Ball(v(6.4, 9, 7.3), 0.8, brass)
	}
	for _, y := range []float64{4, 10, 16} {
		f.Box(v(0, y, 5.4), v(1.7, 1, 0.6), 0.4, steel)
	}
}

func cuirass(f frame) {
	plate := &material{Color: 0x6484b8, Gloss: 0.85, Metal: 0.85, Blend: 0.008}
	f.Shadow(v(0, 0, 0), 20, 12)
	body := f.Yaw(-12).Stretch(1, 1, 0.7)
	for i := range 3 {
		y := float64(i) * 3
		body.Cone(v(0, y, 0), v(0, y+3.4, 0), 13-y*0.4, 11-y*0.4, plate)
	}
	body.Ring(v(0, 9.6, 0), 9, 1.2, gold)
	body.Lathe(plate, xy{8.6, 9}, xy{11.4, 15}, xy{13, 21}, xy{12, 27}, xy{6, 31})
	body.Ring(v(0, 31, 0), 5.6, 1.3, gold)
	body.Rod(v(0, 30, 0), v(0, 31.4, 0), 5, hollow)
	body.At(0, 21, 13).Plate(0.8, 1.4, gold,
		xy{0, -6}, xy{4.5, 1}, xy{4.5, 5}, xy{2, 3}, xy{0, 6}, xy{-2, 3}, xy{-4.5, 5}, xy{-4.5, 1})
	body.Ball(v(0, 21, 14), 1.6, ruby)
	for _, side := range f.Yaw(-12).Sides() {
		for i := range 3 {
			lame := side.At(13+float64(i)*1.4, 26-float64(i)*2.8, 0).Roll(-28 - float64(i)*10)
			lame.Egg(v(0, 0, 0), v(6-float64(i)*0.7, 4.6, 6), plate).Cut(v(0, 0, 0), v(0, -1, 0))
			lame.Ring(v(0, 0, 0), 5.7-float64(i)*0.6, 0.6, gold)
		}
	}
}

// cartridge stands a rifle round on the origin.
func cartridge(f frame) {
	f.Lathe(brass, xy{1.5, 0}, xy{1.4, 6.5}, xy{0.95, 7.6})
	f.Limb(v(0, 8, 0), v(0, 10.6, 0), 1, 0.3, copper)
}

func clip(f frame) {
	magazine := f.At(-3, 0, 0).Yaw(-20).Roll(8)
	pressed := &material{Color: 0x8c96a4, Gloss: 0.6, Metal: 0.4, Pattern: model.Ribs(v(1, 0, 0), 3, 0.5)}
	magazine.Box(v(0, 8, 0), v(4.5, 8, 2), 0.7, pressed)
	magazine.Box(v(0, 0.9, 0), v(5.2, 0.9, 2.5), 0.5, gunmetal)
	magazine.Box(v(0, 11, 0), v(4.7, 1.4, 2.2), 0.3, &material{Color: 0xf0c030})
	cartridge(magazine.At(-4.5, 17.2, 0).Roll(-88))
	cartridge(f.At(6, 0, 2).Scale(1.15))
	cartridge(f.At(10, 0, -1).Scale(1.15))
	f.Shadow(v(1, 0, 0), 14, 8)
}

func bulletBox(f frame) {
	olive := &material{Color: 0x6c7c40, Gloss: 0.4, Pattern: model.Layers(chipped, label(0xf0c830, func(x, y float64) bool {
		return math.Abs(x) < 8 && y > -4 && math.Abs(model.Fract(x/4)-0.5) < min(0.3, (4-y)*0.1)
	}))}
	f = f.Yaw(-20)
	f.Box(v(0, 7, 0), v(14, 7, 6), 0.9, olive)
	f.Box(v(0, 13.4, 0), v(14.5, 0.9, 6.5), 0.5, gunmetal)
	f.At(0, 14, -6).Pitch(-16).Box(v(0, 6, 0), v(14.4, 6, 0.7), 0.7, &material{Color: 0x4c5830, Gloss: 0.4})
	f.Box(v(14.4, 9, 0), v(0.7, 3, 2.4), 0.5, steel)
	for i := range 8 {
		cartridge(f.At(float64(i)*3.3-11.5, 11.5, 2.5))
	}
	f.Shadow(v(0, 0, 0), 21, 12)
}

// shell stands a shotgun shell on the origin.
func shell(f frame) {
	f.Lathe(brass, xy{2.6, 0}, xy{2.6, 0.6}, xy{2.3, 0.7}, xy{2.3, 3.6})
	f.Lathe(redPaint, xy{2.2, 3.6}, xy{2.2, 11.4}, xy{1.6, 12})
	f.Rod(v(0, 11, 0), v(0, 12.1, 0), 0.9, &material{Color: 0x601410})
}

func shellPack(f frame) {
	for i := range 3 {
		shell(f.At(float64(i)*5.8-8, 0, -float64(i%2)*2).Scale(1.2))
	}
	shell(f.At(12, 2.8, 2).Yaw(30).Roll(90).Scale(1.15))
	f.Shadow(v(0, 0, 0), 16, 9)
}

func shellBox(f frame) {
	card := &material{Color: 0xc83828, Grain: 0.1, GrainSize: 2, Pattern: model.Layers(
		girdle(0xf0e0b0, -3, 3),
		label(0xb02018, func(x, y float64) bool { return math.Abs(x) < 7 && math.Abs(y) < 1.7 }),
		label(0xb88420, func(x, y float64) bool { return x > -8 && x < -3.5 && math.Abs(y) < 2 }),
	)}
	f = f.Yaw(18)
	f.Box(v(0, 6, 0), v(14, 6, 6.5), 0.5, card)
	for _, side := range f.Sides() {
		side.At(14, 12, 0).Roll(35).Box(v(2.6, 0, 0), v(2.8, 0.3, 6.3), 0.2, &material{Color: 0xc8a878})
	}
	for i := range 10 {
		shell(f.At(float64(i%5)*5.3-10.6, 19+float64(i/5), 3-float64(i/5)*5.6).Roll(180))
	}
	f.Shadow(v(0, 0, 0), 21, 12)
}

const plasmaBlue = 0x30b8ff

// charge is the glow of plasma, in bands that travel along Y as phase goes round.
func charge(phase float64) *material {
	return &material{Color: 0x1878f0, Core: 0xa0f0ff, Glow: true, Pattern: func(s *model.Spot) {
		s.Paint(0xf0ffff, 0.7*model.Ease(0.4, 1, model.Wave(s.At.Y/7-phase)))
	}}
}

func powerCell(f frame, phase float64) {
	f.Lathe(slate, xy{7, 0}, xy{7.6, 1}, xy{7.6, 4}, xy{6, 5})
	f.Rod(v(0, 5, 0), v(0, 17, 0), 5.2, charge(phase))
	f.Lathe(enamel, xy{6, 17}, xy{7.6, 18}, xy{7.6, 20}, xy{5, 21.6})
	round(f.Yaw(45), 4, func(f frame, _ int) { f.Box(v(0, 11, 6.4), v(1, 7.5, 0.9), 0.5, gunmetal) })
	for _, side := range f.Sides() {
		side.Rod(v(2.8, 21, 0), v(2.8, 24, 0), 1.3, copper)
	}
	f.Halo(v(0, 11, 4), 15, plasmaBlue, 0.22)
	f.Shadow(v(0, 0, 0), 12, 11)
}

// displayed returns the frame in which a gun hovers side on, muzzle to the right and a little raised.
func displayed(f frame) frame {
	f.Shadow(v(0, 0, 0), 27, 9)
	return f.At(0, 17, 0).Roll(10).Yaw(-10)
}

var gunStock = &material{Color: 0xb06830, Gloss: 0.5, Pattern: woodGrain(v(0.1, 1.2, 1))}

func trigger(f frame) {
	f.Pitch(90).Ring(v(0, 0, 0), 2.3, 0.45, gunmetal)
	f.Limb(v(-0.4, 2, 0), v(0, -0.6, 0), 0.5, 0.4, steel)
}

func shotgun(f frame) {
	f = displayed(f)
	f.Plate(1.6, 1.4, gunStock,
		xy{-29, -7.5}, xy{-17, -3}, xy{-14, -4.4}, xy{-9, -1.6}, xy{-9, 2}, xy{-15, 0.8}, xy{-29, 1})
	f.Box(v(-29, -3.2, 0), v(0.9, 4.5, 1.8), 0.6, rubber)
	f.Box(v(-3, 0.4, 0), v(7, 2.9, 1.7), 0.9, steel)
	f.Box(v(-1.5, 1.2, 1.5), v(2.8, 0.9, 0.4), 0.3, hollow)
	f.Rod(v(3, 1.8, 0), v(30, 1.8, 0), 1.4, gunmetal)
	f.Rod(v(3, -1.1, 0), v(26, -1.1, 0), 1.2, gunmetal)
	pump := &material{Color: 0xb06830, Gloss: 0.5, Pattern: model.Ribs(v(0, 1, 0), 1.7, 0.7)}
	f.Rod(v(8, -1.3, 0), v(20, -1.3, 0), 2.3, pump)
	f.Ball(v(28.6, 3.5, 0), 0.7, brass)
	trigger(f.At(-6, -3.4, 0))
}

func rifle(f frame) {
	jacket := &material{Color: 0x8c94a0, Gloss: 0.6, Metal: 0.5, Pattern: func(s *model.Spot) {
		if math.Hypot((model.Fract(s.At.Y/3)-0.5)*3, (model.Fract(s.Around()*4+0.5)-0.5)*3.2) < 0.95 {
			s.Darken(0.95)
		}
	}}
	f = displayed(f)
	f.Plate(1.5, 1.2, gunStock, xy{-28, -5.6}, xy{-13, -1.6}, xy{-13, 2.4}, xy{-28, 2})
	f.Box(v(-3, 0.8, 0), v(11, 2.7, 1.8), 0.8, gunmetal)
	f.Plate(1.3, 1, gunStock, xy{-13.6, -9}, xy{-10, -9.6}, xy{-7.4, -1}, xy{-11.4, -1})
	f.Plate(1.2, 0.8, gunmetal, xy{0, -1}, xy{0.8, -7}, xy{3.4, -13}, xy{7.6, -11}, xy{5.4, -6}, xy{4.8, -1})
	f.Rod(v(8, 1.2, 0), v(23, 1.2, 0), 2.2, jacket)
	f.Rod(v(23, 1.2, 0), v(29, 1.2, 0), 1.1, gunmetal)
	f.Box(v(23, 4, 0), v(0.6, 1.6, 0.5), 0.3, gunmetal)
	f.Box(v(-9, 4.2, 0), v(1.6, 1, 0.8), 0.3, gunmetal)
	f.Box(v(0, 1.6, 1.6), v(3, 0.7, 0.5), 0.3, brass)
	trigger(f.At(-5, -3, 0))
}

func plasmaGun(f frame, phase float64) {
	f = displayed(f)
	f.Plate(2.8, 1.8, enamel,
		xy{-26, -5}, xy{-18, -2.6}, xy{-2, -4}, xy{0, 0}, xy{-2, 5}, xy{-14, 5}, xy{-18, 2.6}, xy{-26, 2.6})
	f.Plate(1.5, 1, rubber, xy{-14, -11}, xy{-10, -11.6}, xy{-7.4, -3}, xy{-12, -3})
	f.Rod(v(-2, 0.5, 0), v(19, 0.5, 0), 3, charge(phase))
	for i := range 4 {
		f.At(2+float64(i)*4.4, 0.5, 0).Roll(90).Ring(v(0, 0, 0), 3.5, 0.9, copper)
	}
	f.Cone(v(18, 0.5, 0), v(23, 0.5, 0), 4.4, 3, slate)
	for _, y := range []float64{-1, 1} {
		f.Limb(v(20, 0.5+y*3.8, 0), v(28, 0.5+y*2.4, 0), 1.1, 0.5, steel)
	}
	f.Box(v(-9, 1.2, 2.6), v(4, 1, 0.5), 0.3, charge(phase))
	trigger(f.At(-5, -5, 0))
	f.Halo(v(9, 0.5, 3), 13, plasmaBlue, 0.25)
}

// key hovers, turning a little to catch the light but never so far as to hide its shape.
func key(c model.Hex, bow func(frame, *material)) func(frame, float64) {
	return func(f frame, phase float64) {
		// It lights itself, so that its colour is true under any lamp.
		metal := &material{Color: c >> 1 & 0x7f7f7f, Core: c, Glow: true}
		f.Shadow(v(0, 0, 0), 10, 8)
		f = f.At(0, 8+1.2*model.Wave(phase+0.25), 0)
		f.Halo(v(0, 19, -4), 20, c, 0.4)
		f.Star(v(-4, 29, 6), 5+3*model.Wave(phase), 0xffffff, 0.6, 4, 0)
		f = f.Yaw(24 * model.Wave(phase))
		bow(f.At(0, 24, 0), metal)
		f.Limb(v(0, 0, 0), v(0, 17, 0), 1.5, 1.5, metal)
		f.Ring(v(0, 14.4, 0), 1.8, 1.1, metal)
		f.Plate(0.9, 0.6, metal,
			xy{0, 0}, xy{6.5, 0}, xy{6.5, 2.4}, xy{4, 2.4}, xy{4, 4.4}, xy{6.5, 4.4}, xy{6.5, 7}, xy{0, 7})
	}
}

// loop joins corners with a tube, back to the first.
func loop(f frame, radius float64, m *material, corners ...xy) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		f.Limb(v(a[0], a[1], 0), v(b[0], b[1], 0), radius, radius, m)
	}
}

func triangleBow(f frame, m *material) { loop(f, 2, m, xy{-8.5, -6}, xy{8.5, -6}, xy{0, 8.5}) }
func squareBow(f frame, m *material) {
	loop(f, 1.8, m, xy{-8.5, -6.5}, xy{8.5, -6.5}, xy{8.5, 10.5}, xy{-8.5, 10.5})
}
func roundBow(f frame, m *material) { f.At(0, 1, 0).Pitch(90).Ring(v(0, 0, 0), 6.6, 2.1, m) }
