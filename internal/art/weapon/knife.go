package weapon

import "gloomcast/internal/art/model"

// The knife is modelled as a gun's grip would be, with its blade standing up along Y and its edge towards X.
var knife = design{
	build: buildKnife,
	rest:  stance{right: 21.5, up: -15, ahead: 61, yaw: 56, pitch: -50, roll: 16},
	poses: []pose{
		{stance: stance{right: -3, up: 5, ahead: 6, pitch: -4, roll: 8}},
		{stance: stance{right: -13, up: 4.5, ahead: 7, yaw: 10, pitch: -22, roll: 6}, action: 1},
		{stance: stance{right: -17, up: -2, ahead: 4, yaw: 14, pitch: -36}},
	},
	fire:  []beat{{0.12, 1, 50, -14}, {0.36, 2, 60, -16}, {0.58, 3, -60, -10}, {1, 0, -70, 90}},
	shown: stance{right: -5, up: 0.5, ahead: 0, yaw: 44, pitch: 26, roll: -20},
}

var (
	blade = &model.Material{Color: 0x969eac, Gloss: 0.8, Metal: 0.8, Pattern: damask}
	hilt  = &model.Material{Color: 0x40281a, Gloss: 0.4, Pattern: model.Ribs(v(0, 1, 0), 0.8, 0.6)}
	wake  = &model.Material{Color: 0xf0f8ff, Glass: 0.22, Pattern: streaked}
)

// damask gives steel the watery bands of folded layers.
func damask(s *model.Spot) {
	s.Darken(0.16 * model.Wave(s.At.X*1.3+3*model.Noise(s.At.Scale(0.6))))
}

// streaked draws arcs about the hand.
func streaked(s *model.Spot) { s.Darken(0.45 + 0.45*model.Wave(s.At.Len()*0.7)) }

func buildKnife(r rig, p pose) {
	f := r.Frame
	f.Plate(0.25, 1.15, blade,
		xy{-1.5, 2}, xy{1.8, 2}, xy{2.1, 11}, xy{1.7, 15}, xy{0.5, 18.2}, xy{-1.3, 20.6}, xy{-1, 17}, xy{-1.7, 14})
	f.Box(v(-0.45, 8.2, 0), v(0.2, 4.6, 0.29), 0.15, blued)
	for i := range 6 {
		y := 4 + 1.15*float64(i)
		f.Plate(0.2, 0.2, steel, xy{-1.4, y}, xy{-1.4, y + 1.15}, xy{-2.15, y + 0.1})
	}
	f.Box(v(0, 1.8, 0), v(3.1, 0.38, 1.1), 0.35, brass)
	f.Limb(v(2.9, 1.8, 0), v(3.8, 1.2, 0), 0.42, 0.55, brass)
	f.Limb(v(-2.9, 1.8, 0), v(-3.7, 2.5, 0), 0.42, 0.55, brass)
	f.Box(v(0, -3.6, 0), v(1.8, 5.3, 1.4), 1.2, hilt)
	f.Egg(v(0, -9.2, 0), v(2.1, 1, 1.6), brass)
	r.fist(f.At(0, -0.5, 0), v(-5.2, -6.2, 1.3), v(35, -33, -46))
	if p.action > 0 {
		f.Plate(0.05, 0, wake, xy{-1.5, 12}, xy{-1.3, 20.6}, xy{-7, 20.2}, xy{-13, 18}, xy{-18, 14}, xy{-9, 16})
	}
}
