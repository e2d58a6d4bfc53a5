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
	packet := f.At(-4, 7, -2).Yaw(12).Pitch(-14)
	packet.Box(v(0, 0, 0), v(7, 7, 2), 1.5, &material{Color: 0xf4f0e4, Pattern: firstAid(5.4)})
	roll := f.At(8, 4.4, 2).Yaw(-55)
	roll.Rod(v(0, 0, -4), v(0, 0, 4), 4.4, gauze)
	roll.Rod(v(0, 0, -1.4), v(0, 0, 1.4), 4.6, &material{Color: 0x18a850})    // its band
	roll.Box(v(-5, -4.1, 0), v(6, 0.3, 3.8), 0.2, &material{Color: 0xf4eee0}) // its loose end
	f.Shadow(v(1, 0, 0), 16, 10)
}

func medkit(f frame) {
	f = f.Yaw(-18)
	f.Box(v(0, 10, 0), v(15, 10, 5.5), 2.2, &material{Color: 0xd8d8d0, Gloss: 0.5, Pattern: firstAid(7.4)})
	f.Box(v(0, 10, 0), v(15.3, 10.3, 0.6), 0.6, gunmetal) // the seam
	for _, side := range f.Sides() {
		side.Box(v(10, 19, 3), v(1.6, 1.8, 2.8), 0.5, steel)     // a clasp
		side.Box(v(13.4, 1.8, 0), v(2, 2, 5.9), 1, gunmetal)     // a corner guard
		side.Limb(v(5.5, 20, 0), v(4.5, 24, 0), 0.8, 0.8, steel) // a stay
	}
	f.Limb(v(-4, 24, 0), v(4, 24, 0), 1.3, 1.3, rubber) // the handle
	f.Shadow(v(0, 0, 0), 21, 11)
}

func vest(f frame) {
	quilt := &material{Color: 0x6c9450, Grain: 0.15, GrainSize: 1.2, Blend: 0.01, Pattern: model.Ribs(v(0, 1, 0), 4, 0.5)}
	pouch := &material{Color: 0xb8a468, Grain: 0.15, GrainSize: 1.2}
	f.Shadow(v(0, 0, 0), 18, 11)
	f = f.Yaw(-12)
	f.Box(v(0, 14, -3), v(9, 13, 2), 2, &material{Color: 0x2c4024}) // the back
	for _, side := range f.Sides() {
		side.At(0, 0, 3).Yaw(14).Plate(2.4, 2, quilt,
			xy{0.3, 0}, xy{12, 1}, xy{13, 15}, xy{10, 19}, xy{10.5, 28}, xy{5.5, 29}, xy{4, 23}, xy{0.3, 19})
		side.Limb(v(7.6, 28, 2), v(7.6, 27, -4), 2.4, 2.4, pouch) // a shoulder strap
		pocket(side, pouch)
	}
	for _, y := range []float64{4, 10, 16} {
		f.Box(v(0, y, 5.4), v(1.7, 1, 0.6), 0.4, steel) // a buckle
	}
}

// pocket has a leather flap with a stud.
func pocket(side frame, canvas *material) {
	side.Box(v(6.4, 7, 5), v(3.4, 3.8, 1.8), 1, canvas)
	side.Box(v(6.4, 9.6, 5.6), v(3.7, 1.6, 1.7), 0.7, leather)
	side.Ball(v(6.4, 9, 7.3), 0.8, brass)
}

func cuirass(f frame) {
	plate := &material{Color: 0x6484b8, Gloss: 0.85, Metal: 0.85, Blend: 0.008}
	f.Shadow(v(0, 0, 0), 20, 12)
	body := f.Yaw(-12).Stretch(1, 1, 0.7)
	fauld(body, plate)
	body.Ring(v(0, 9.6, 0), 9, 1.2, gold) // the belt
	body.Lathe(plate, xy{8.6, 9}, xy{11.4, 15}, xy{13, 21}, xy{12, 27}, xy{6, 31})
	body.Ring(v(0, 31, 0), 5.6, 1.3, gold) // the collar
	body.Rod(v(0, 30, 0), v(0, 31.4, 0), 5, hollow)
	crest(body)
	for _, side := range f.Yaw(-12).Sides() {
		pauldron(side, plate)
	}
}

// fauld is the hoops of plate that cover the hips.
func fauld(body frame, plate *material) {
	for i := range 3 {
		y := float64(i) * 3
		body.Cone(v(0, y, 0), v(0, y+3.4, 0), 13-y*0.4, 11-y*0.4, plate)
	}
}

// crest is a golden device on the breast, set with a ruby.
func crest(body frame) {
	body.At(0, 21, 13).Plate(0.8, 1.4, gold,
		xy{0, -6}, xy{4.5, 1}, xy{4.5, 5}, xy{2, 3}, xy{0, 6}, xy{-2, 3}, xy{-4.5, 5}, xy{-4.5, 1})
	body.Ball(v(0, 21, 14), 1.6, ruby)
}

// pauldron covers a shoulder with gilt-edged plates that overlap.
func pauldron(side frame, plate *material) {
	for i := range 3 {
		lame := side.At(13+float64(i)*1.4, 26-float64(i)*2.8, 0).Roll(-28 - float64(i)*10)
		lame.Egg(v(0, 0, 0), v(6-float64(i)*0.7, 4.6, 6), plate).Cut(v(0, 0, 0), v(0, -1, 0))
		lame.Ring(v(0, 0, 0), 5.7-float64(i)*0.6, 0.6, gold)
	}
}
