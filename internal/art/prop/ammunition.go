package prop

import (
	"math"

	"gloomcast/internal/art/model"
)

// cartridge stands a rifle round on the origin.
func cartridge(f frame) {
	f.Lathe(brass, xy{1.5, 0}, xy{1.4, 6.5}, xy{0.95, 7.6})
	f.Limb(v(0, 8, 0), v(0, 10.6, 0), 1, 0.3, copper)
}

func clip(f frame) {
	magazine := f.At(-3, 0, 0).Yaw(-20).Roll(8)
	pressed := &material{Color: 0x8c96a4, Gloss: 0.6, Metal: 0.4, Pattern: model.Ribs(v(1, 0, 0), 3, 0.5)}
	magazine.Box(v(0, 8, 0), v(4.5, 8, 2), 0.7, pressed)
	magazine.Box(v(0, 0.9, 0), v(5.2, 0.9, 2.5), 0.5, gunmetal)                  // its floor plate
	magazine.Box(v(0, 11, 0), v(4.7, 1.4, 2.2), 0.3, &material{Color: 0xf0c030}) // a band of tape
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
	f.Box(v(0, 13.4, 0), v(14.5, 0.9, 6.5), 0.5, gunmetal) // the rim
	lid := f.At(0, 14, -6).Pitch(-16)
	lid.Box(v(0, 6, 0), v(14.4, 6, 0.7), 0.7, &material{Color: 0x4c5830, Gloss: 0.4})
	f.Box(v(14.4, 9, 0), v(0.7, 3, 2.4), 0.5, steel) // the catch
	for i := range 8 {
		cartridge(f.At(float64(i)*3.3-11.5, 11.5, 2.5))
	}
	f.Shadow(v(0, 0, 0), 21, 12)
}

// shell stands a shotgun shell on the origin.
func shell(f frame) {
	f.Lathe(brass, xy{2.6, 0}, xy{2.6, 0.6}, xy{2.3, 0.7}, xy{2.3, 3.6})
	f.Lathe(redPaint, xy{2.2, 3.6}, xy{2.2, 11.4}, xy{1.6, 12})
	f.Rod(v(0, 11, 0), v(0, 12.1, 0), 0.9, &material{Color: 0x601410}) // the crimp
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
		flap := side.At(14, 12, 0).Roll(35)
		flap.Box(v(2.6, 0, 0), v(2.8, 0.3, 6.3), 0.2, &material{Color: 0xc8a878})
	}
	for i := range 10 {
		shell(f.At(float64(i%5)*5.3-10.6, 19+float64(i/5), 3-float64(i/5)*5.6).Roll(180))
	}
	f.Shadow(v(0, 0, 0), 21, 12)
}

const plasmaGreen = 0x40ff60

// charge is the glow of plasma, in bands that travel along Y as phase goes round.
func charge(phase float64) *material {
	return &material{Color: 0x10a838, Core: 0xa0ffa8, Glow: true, Pattern: func(s *model.Spot) {
		s.Paint(0xf0fff0, 0.7*model.Ease(0.4, 1, model.Wave(s.At.Y/7-phase)))
	}}
}

func powerCell(f frame, phase float64) {
	f.Lathe(slate, xy{7, 0}, xy{7.6, 1}, xy{7.6, 4}, xy{6, 5}) // the base
	f.Rod(v(0, 5, 0), v(0, 17, 0), 5.2, charge(phase))
	f.Lathe(enamel, xy{6, 17}, xy{7.6, 18}, xy{7.6, 20}, xy{5, 21.6}) // the cap
	bar := func(f frame, _ int) { f.Box(v(0, 11, 6.4), v(1, 7.5, 0.9), 0.5, gunmetal) }
	round(f.Yaw(45), 4, bar)
	for _, side := range f.Sides() {
		side.Rod(v(2.8, 21, 0), v(2.8, 24, 0), 1.3, copper) // a terminal
	}
	f.Halo(v(0, 11, 4), 15, plasmaGreen, 0.22)
	f.Shadow(v(0, 0, 0), 12, 11)
}
