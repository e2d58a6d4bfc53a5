package weapon

var pistol = design{
	build: buildPistol,
	rest:  stance{right: 11.9, up: -6, ahead: 49, yaw: 12.5, pitch: 4.5, roll: 2},
	poses: []pose{
		{stance: stance{ahead: -0.8, pitch: 2}, action: 0.3, flash: true},
		{stance: stance{up: 0.7, ahead: -2, pitch: 12}, action: 1, spent: 0.35},
		{stance: stance{up: 0.4, ahead: -1, pitch: 6}, action: 0.25, spent: 0.9},
	},
	fire:  []beat{{0.13, 1, 0, 0}, {0.34, 2, 4, -6}, {0.55, 3, 2, -8}, {0.9, 0, 2, -10}},
	shown: stance{right: -1, up: 1.5, yaw: 44, pitch: 16, roll: 12},
}

func buildPistol(r rig, p pose) {
	f := r.At(0, -2.5, 0).Scale(1.14).At(0, 2.5, 0) // larger than life, or the hands would swamp it
	slide := f.At(-3.6*p.action, 0, 0)
	block(slide, -3.6, 16, -1.2, 1.45, 1.45, 0.55, steel)
	block(slide, -3, 15.6, 1.2, 1.58, 0.55, 0.1, rail)
	inlay(slide, -3, 1, -0.9, 0.85, 1.4, serrated)
	inlay(slide, 12, 15, -0.9, 0.85, 1.4, serrated)
	inlay(slide, 2.4, 10.6, -0.3, 0.15, 1.37, brass)
	slide.Box(v(5.2, 1.05, 0.4), v(1.9, 0.6, 1.1), 0.3, black)
	block(slide, -3.7, -3, -1, 0.7, 0.5, 0.1, hollow)
	notch(slide, -2.6, 1.5)
	block(slide, 14.2, 15.4, 1.4, 2.35, 0.25, 0.1, black)
	slide.Ball(v(14.2, 2.05, 0), 0.22, tritium)

	tube(f, 8, 16.6, 0.1, 0.8, blued)
	block(f, -3.4, 14.4, -2.7, -1.1, 1.35, 0.4, black)
	block(f, -5.2, -2, -2.7, -2, 1, 0.35, black)
	inlay(f, 1.5, 4.6, -1.9, -1.3, 1.5, blued)
	screw(f, 5.4, -1.8, 1.35, steel)
	screw(f, -2.2, -1.8, 1.35, brass)
	hammer := f.At(-3.5, -1.3, 0).Roll(30 + 40*p.action)
	hammer.Box(v(0, 0.9, 0), v(0.3, 1, 0.35), 0.2, blued)
	hammer.At(-0.2, 1.8, 0).Stretch(1, 1, 1.6).Pitch(90).Ring(v(0, 0, 0), 0.36, 0.22, blued)
	r.grip(-0.4, -2.4, walnut)

	// The left hand closes over the fingers of the right.
	f = r.Frame
	f.Egg(v(0.4, -9, -2.9), v(4, 3.7, 1.7), leather)
	for i := range 4 {
		x, y := -0.45*float64(i), -6.4-1.95*float64(i)
		finger(f, v(x+3, y, -3.5), v(x+5.6, y+0.3, -1.7), v(x+5.8, y+0.3, 1), v(x+4, y, 2.8))
	}
	thumb(f, v(-2, -8, -2.9), v(1.6, -5.4, -3.1), v(4.8, -4, -2.5), v(7.4, -3.4, -2.1))
	r.arm(f, v(-3.8, -11, -3.8), leftElbow)

	eject(r.Frame, 5, p.spent, 0.45, brass)
	if p.flash {
		blast(r.At(0, 0.4, 0), 19.4, 5, 5)
	}
}
