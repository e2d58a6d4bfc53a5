package weapon

import "gloomcast/internal/art/model"

var plasma = design{
	build: buildPlasma,
	rest:  stance{right: 18.8, up: -10.4, ahead: 44, yaw: 9, pitch: 3, roll: 4},
	poses: []pose{
		{stance: stance{ahead: -1, pitch: 0.4}, action: 1, flash: true},
		{stance: stance{ahead: -2, pitch: 1}, action: 0.5},
	},
	fire:  []beat{{0.3, 1, 0, 0}, {0.7, 2, 6, 5}, {1, 0, 4, 3}},
	shown: stance{right: 1, up: 0, ahead: 12, yaw: 38, pitch: 11, roll: 12},
}

const plasmaGreen = 0x40ff60

var (
	enamel  = &model.Material{Color: 0x6c7878, Gloss: 0.65, Metal: 0.35, Pattern: worn}
	copper  = &model.Material{Color: 0xc87040, Gloss: 0.7, Metal: 0.7}
	hazard  = &model.Material{Color: 0xe0b020, Gloss: 0.4, Pattern: model.Stripes(v(1, 1, 0), 1.8, 0.5, 0x202020)}
	coil    = &model.Material{Color: 0x087828, Core: 0x70f878, Glow: true}
	hotCoil = &model.Material{Color: 0x60ff70, Core: 0xffffff, Glow: true}
)

func buildPlasma(r rig, p pose) {
	f, glow := r.Frame, coil
	if p.flash {
		glow = hotCoil
	}
	block(f, -2, 17, -4.4, 2.8, 3, 1.5, enamel)
	block(f, -14, -1, -4, 0, 1.7, 1.2, rubber)
	block(f, -2.3, -0.6, -3.8, 2.2, 2.5, 1, black)
	block(f, 6, 15, 2.4, 3.4, 1.6, 0.3, rail)
	inlay(f, 1, 12, -1.3, 1.2, 2.95, hollow)
	for i := range 5 {
		x := 1.7 + 2*float64(i)
		inlay(f, x, x+1.4, -0.8, 0.7, 3.03, glow)
	}
	inlay(f, 1, 15, -3, -2, 2.95, hazard)
	for _, x := range [2]float64{-0.2, 13.4} {
		block(f, x, x+0.9, -4.55, 2.95, 3.15, 0.45, blued)
	}
	screw(f, 15.3, 0, 3, brass)

	// A pressure gauge faces the player.
	gauge := f.At(3, 3.3, 0).Roll(-30)
	tube(gauge, -0.6, 1.6, 0, 1.6, brass)
	tube(gauge, -0.7, 0, 0, 1.3, hollow)
	gauge.At(-0.7, 0, 0).Roll(90).Ring(model.Vec{}, 0.95, 0.1, glow)
	gauge.At(-0.8, 0, 0).Pitch(70*p.action-40).Limb(model.Vec{}, v(0, 1, 0), 0.16, 0.07, redDot)

	tube(f, 16.5, 19, 0, 3.9, blued)
	tube(f, 19, 46, 0, 2.1, black)
	for i := range 5 {
		at := f.At(21.5+4.8*float64(i), 0, 0)
		at.Roll(90).Ring(model.Vec{}, 2.9, 0.62, glow)
		tube(at, 1.5, 2.4, 0, 2.9, copper)
	}
	f.Light(v(22, 4, -5), 13, plasmaGreen, 0.35+0.5*p.action)
	f.Light(v(36, 0, -6), 13, plasmaGreen, 0.35+0.5*p.action)
	f.Halo(v(30, 0, 0), 7.5, plasmaGreen, 0.2+0.5*p.action)
	tube(f, 44, 47, 0, 3.5, blued)
	for i := range 3 {
		prong := f.Pitch(120*float64(i) + 20)
		block(prong, 18, 46, 3.5, 4.2, 0.5, 0.25, blued)
		prong.Plate(0.55, 0.4, enamel, xy{43, 3}, xy{43, 4.9}, xy{48, 4.7}, xy{56, 2}, xy{48, 2.6})
	}
	f.Ball(v(49, 0, 0), 1.7, glow)
	f.Curve(v(14, -3, -3), v(19, -9, -6), v(26, -5, -1.5), 0.6, 0.6, redPaint)
	block(f, 17, 42, -6.6, -3.6, 1.9, 1.2, rubber)

	r.cradle(f.At(33, -5.6, 0), 1.9)
	r.grip(1, -4.4, black)
	if p.flash {
		f.Star(v(54, 0, 0), 17, plasmaGreen, 3, 6, 10)
		f.Halo(v(54, 0, 0), 7, 0xffffff, 2)
	}
}
