package weapon

import "gloomcast/internal/art/model"

var shotgun = design{
	build: buildShotgun,
	rest:  stance{right: 16.6, up: -9.4, ahead: 39, yaw: 6.4, pitch: 3.2, roll: 4},
	poses: []pose{
		{stance: stance{ahead: -1.5, pitch: 1}, flash: true},
		{stance: stance{up: 0.3, ahead: -4, pitch: 6, roll: 3}},
		{stance: stance{yaw: 3, pitch: 6, roll: 9}, action: 0.4},
		{stance: stance{yaw: 5, pitch: 9, roll: 14}, action: 1, spent: 0.5},
		{stance: stance{yaw: 2, pitch: 4, roll: 7}, action: 0.15, spent: 1.1},
	},
	fire: []beat{
		{0.07, 1, 0, 0}, {0.22, 2, 16, 14}, {0.36, 0, 10, -16}, {0.44, 3, 0, 10},
		{0.6, 4, 8, 8}, {0.72, 5, -4, -8}, {0.92, 0, 0, -14},
	},
	shown: stance{right: 3, up: -2, ahead: 14, yaw: 35, pitch: 13, roll: 14},
}

func buildShotgun(r rig, p pose) {
	f := r.Frame
	block(f, -2, 20, -4.4, 1.7, 1.9, 1, blued)
	block(f, 0, 18, 1.5, 2.05, 0.8, 0.15, rail)
	notch(f, 5, 2)
	f.Box(v(-0.4, 1.7, 0), v(0.7, 0.3, 0.5), 0.2, redPaint) // the safety catch
	inlay(f, -0.6, 17, 0.35, 0.6, 1.83, brass)
	block(f.At(-1, -1.6, 0).Roll(20), -15, 0, -2.4, 2.2, 1.75, 1.5, walnut)
	inlay(f, -0.6, 3, -3, -0.2, 1.85, serrated)
	screw(f, 18, -3, 1.9, brass)
	screw(f, 18, -0.2, 1.9, brass)

	// Spare shells ride on the side.
	inlay(f, 4, 16, -3.4, 0, 2, black)
	for i := range 4 {
		shell := f.At(5.8+2.8*float64(i), 0, -2.9)
		shell.Rod(v(0, -5, 0), v(0, -0.4, 0), 0.92, redPaint)
		shell.Rod(v(0, -3.3, 0), v(0, -1.9, 0), 1.04, strap)
		shell.Rod(v(0, -0.5, 0), v(0, 0.5, 0), 0.97, brass)
		shell.Rod(v(0, 0.4, 0), v(0, 0.65, 0), 1.08, brass)
		shell.Rod(v(0, 0.6, 0), v(0, 0.72, 0), 0.33, blued)
	}

	tube(f, 20, 62, 0.2, 1.3, blued)
	tube(f, 20, 57, -2.7, 1.2, black)
	tube(f, 20, 21.4, 0.2, 1.7, steel)
	tube(f, 23, 50, 0.3, 1.6, heatShield)
	tube(f, 59.5, 63, 0.2, 1.55, steel)
	block(f, 53, 55, -4, 1.7, 1.45, 1.2, steel)
	block(f, 60, 62, 1.4, 2.5, 0.22, 0.1, black)
	f.Ball(v(60.3, 2.6, 0), 0.42, tritium)

	pump := f.At(39-9*p.action, -3.1, 0)
	block(pump, -9.5, 9.5, -2.3, 2.1, 2.5, 1.9, pumpWood)
	r.cradle(pump.At(-1, -0.3, 0), 2.4)
	r.grip(-1, -4.2, walnut)

	eject(f, 14, p.spent, 0.95, redPaint)
	if p.flash {
		blast(f, 63, 11, 7)
	}
}

// heatShield is a tube along Y, pierced with rows of holes.
var heatShield = &model.Material{Color: 0x70767f, Gloss: 0.7, Metal: 0.7, Pattern: func(s *model.Spot) {
	along, around := model.Fract(s.At.Y/3)-0.5, model.Fract(s.Around()*8)-0.5
	if along*along+around*around < 0.09 {
		s.Darken(0.95)
		s.Gloss = 0
	}
}}
