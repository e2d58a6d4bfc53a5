package prop

import "gloomcast/internal/art/model"

// glint twinkles on treasure, once a loop.
func glint(f frame, at model.Vec, phase float64) {
	f.Star(at, 4.5+2.5*model.Wave(phase), 0xfff0c0, 0.9, 4, phase*90)
}

func coins(f frame, phase float64) {
	sacking := &material{Color: 0x8c3048, Grain: 0.15, GrainSize: 1, Pattern: model.Folds(9, 0.5)}
	stacked := &material{Color: gold.Color, Gloss: 0.7, Metal: 0.5, Pattern: model.Ribs(v(0, 1, 0), 1.5, 0.7)}
	purse := f.At(-5, 0, -4)
	purse.Lathe(sacking, xy{5, 0}, xy{8, 3}, xy{8, 8}, xy{5.5, 12}, xy{2.6, 14.5}, xy{5, 18.5})
	purse.Ring(v(0, 14.5, 0), 2.8, 0.8, gold) // its string
	for i, height := range []float64{12, 7.5, 4.5} {
		foot := v(6+float64(i%2)*5-float64(i/2)*5, 0, float64(i)*3.4-1)
		f.Rod(foot, foot.Add(v(0, height, 0)), 3.2, stacked)
	}
	for i := range 7 {
		coin := f.At(spread(i, -13, 12), 1.2, spread(i+20, 6, 11)).Pitch(spread(i+40, 5, 45)).Roll(spread(i+60, -20, 20))
		coin.Rod(v(0, 0, 0), v(0, 0.8, 0), 2.9, gold)
	}
	glint(f, v(5, 12, 4), phase)
	f.Shadow(v(0, 0, 1), 18, 13)
}

func goblet(f frame, phase float64) {
	wine := &material{Color: 0x701020, Gloss: 0.9}
	f.Lathe(gold, xy{7, 0}, xy{6.6, 1.2}, xy{2.4, 3}, xy{1.3, 6}, xy{1.3, 11}, xy{4.6, 13.4}, xy{7.2, 17}, xy{8, 24})
	f.Egg(v(0, 8, 0), v(2.8, 1.8, 2.8), gold) // the knop
	f.Rod(v(0, 23, 0), v(0, 24.1, 0), 7.2, wine)
	f.Ring(v(0, 24, 0), 7.8, 0.7, gold)
	round(f, 8, func(f frame, i int) { f.Egg(v(0, 19.4, 7.3), v(1.5, 2, 1), [2]*material{ruby, emerald}[i%2]) })
	glint(f, v(-6, 24, 7), phase)
	f.Shadow(v(0, 0, 0), 11, 10)
}

// idol is a golden owl.
func idol(f frame, phase float64) {
	feathers := &material{Color: gold.Color, Gloss: 0.8, Metal: 0.6, Pattern: model.Ribs(v(0.4, 1, 0), 2.6, 0.6)}
	jade := &material{Color: 0x287860, Gloss: 0.7, Grain: 0.3, GrainSize: 2}
	f.Yaw(20).Box(v(0, 2, 0), v(9, 2, 8), 0.8, jade)
	f.Egg(v(0, 14, 0), v(7.6, 10, 6.6), feathers)      // the body
	f.Egg(v(0, 26, 1), v(8, 6.4, 6.4), gold)           // the head
	f.Limb(v(0, 26, 7), v(0, 22, 8), 1.4, 0.3, copper) // the beak
	for _, side := range f.Sides() {
		side.At(7.4, 14, 0).Roll(6).Egg(v(0, 0, 0), v(3, 9, 5.4), gold) // a wing
		owlEye(side)
		side.Limb(v(2, 29, 5.5), v(8.6, 34.5, 2), 1.7, 0.4, gold) // a tuft
		side.Egg(v(3.4, 4.8, 5), v(2.4, 1.3, 2.6), gold)          // a foot
	}
	glint(f, v(-6, 31, 8), phase)
	f.Shadow(v(0, 0, 0), 15, 13)
}

func owlEye(side frame) {
	side.At(3.5, 26.4, 6.2).Pitch(90).Ring(v(0, 0, 0), 2.8, 0.8, gold)
	side.Ball(v(3.5, 26.4, 5.8), 2.1, ruby)
}
