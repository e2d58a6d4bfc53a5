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
		{stance: stance{right: 3, up: 2, ahead: -9, yaw: -25, pitch: -14}},
		{stance: stance{right: -12, up: 6, ahead: 12, yaw: -8, pitch: -22, roll: -6}},
	},
	fire: []beat{
		{until: 0.12, frame: 1, x: 50, y: -14},  // the lunge
		{until: 0.36, frame: 2, x: 60, y: -16},  // the slash
		{until: 0.58, frame: 3, x: -60, y: -10}, // the follow-through
		{until: 1, x: -70, y: 90},
	},
	second: []beat{
		{until: 0.16, frame: 4, x: -40, y: 10}, // the arm is cocked
		{until: 0.24, frame: 5, x: 110, y: 60}, // the thrust
		{until: 0.5, frame: 5, x: -8, y: -8},
		{until: 0.66, frame: 4, x: -90, y: -10}, // the blade is pulled free
		{until: 1, x: 30, y: 70},
	},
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
	knifeBlade(f)
	sawBack(f)
	crossguard(f)
	f.Box(v(0, -3.6, 0), v(1.8, 5.3, 1.4), 1.2, hilt)
	f.Egg(v(0, -9.2, 0), v(2.1, 1, 1.6), brass) // the pommel
	wrist, elbow := v(-5.2, -6.2, 1.3), v(35, -33, -46)
	r.fist(f.At(0, -0.5, 0), wrist, elbow)
	if p.action > 0 {
		f.Plate(0.05, 0, wake, xy{-1.5, 12}, knifePoint, xy{-7, 20.2}, xy{-13, 18}, xy{-18, 14}, xy{-9, 16})
	}
}

var knifePoint = xy{-1.3, 20.6}

// knifeBlade has a clipped point, and a dark groove along it.
func knifeBlade(f model.Frame) {
	f.Plate(0.25, 1.15, blade,
		xy{-1.5, 2}, xy{1.8, 2}, xy{2.1, 11}, xy{1.7, 15}, xy{0.5, 18.2}, knifePoint, xy{-1, 17}, xy{-1.7, 14})
	f.Box(v(-0.45, 8.2, 0), v(0.2, 4.6, 0.29), 0.15, blued)
}

func sawBack(f model.Frame) {
	const spine, tooth = -1.4, 1.15
	for i := range 6 {
		y := 4 + tooth*float64(i)
		f.Plate(0.2, 0.2, steel, xy{spine, y}, xy{spine, y + tooth}, xy{-2.15, y + 0.1})
	}
}

// crossguard has one end turned down, over the fingers, and the other up.
func crossguard(f model.Frame) {
	const y = 1.8
	f.Box(v(0, y, 0), v(3.1, 0.38, 1.1), 0.35, brass)
	f.Limb(v(2.9, y, 0), v(3.8, 1.2, 0), 0.42, 0.55, brass)
	f.Limb(v(-2.9, y, 0), v(-3.7, 2.5, 0), 0.42, 0.55, brass)
}
