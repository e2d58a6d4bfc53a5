package weapon

import "gloomcast/internal/art/model"

var harpoonGun = design{
	build: buildHarpoonGun,
	rest:  stance{right: 19, up: -10.6, ahead: 43, yaw: 7.6, pitch: 3, roll: 4},
	poses: []pose{
		{stance: stance{ahead: -2, pitch: 0.6}, flash: true, empty: true},
		{stance: stance{up: 0.3, ahead: -5, pitch: 5, roll: 3}, action: 1, empty: true},
		{stance: stance{up: -2, yaw: 9, pitch: 13, roll: 14}, action: 0.7, spent: 1},
		{stance: stance{up: -1.5, yaw: 7, pitch: 10, roll: 11}, action: 0.3, spent: 0.25},
		{stance: stance{right: 1.5, ahead: -7, pitch: 9, roll: -9}, action: 0.5, empty: true},
	},
	fire: []beat{
		{until: 0.06, frame: 1},               // the air bursts out
		{until: 0.26, frame: 2, x: 20, y: 14}, // the kick
		{until: 0.34, frame: 2, x: -8, y: -8},
		{until: 0.52, frame: 3, x: 10, y: 40}, // another is offered to the muzzle
		{until: 0.68, frame: 4, x: -6, y: -8}, // and rammed home
		{until: 0.94, x: -8, y: -14},
	},
	second: []beat{
		{until: 0.06, frame: 1},
		{until: 0.2, frame: 2, x: 10, y: 6},
		{until: 0.46, frame: 5, x: -36, y: -20}, // the heave on the line
		{until: 0.68, frame: 4, x: 10, y: 16},
		{until: 0.94, x: -8, y: -14},
	},
	shown:  stance{right: 3, up: -1, ahead: 18, yaw: 36, pitch: 9, roll: 12},
	middle: 29,
}

var (
	teak     = &model.Material{Color: 0x6c4626, Gloss: 0.6, Pattern: woodGrain}
	seaBlue  = &model.Material{Color: 0x28546c, Gloss: 0.7, Metal: 0.2, Pattern: worn}
	hemp     = &model.Material{Color: 0xa89468, Pattern: model.Ribs(v(0, 1, 0), 0.55, 0.8)}
	whetted  = &model.Material{Color: 0xc4ccd8, Gloss: 0.85, Metal: 0.6}
	dialFace = &model.Material{Color: 0xe8e0c8, Gloss: 0.5}
)

func buildHarpoonGun(r rig, p pose) {
	const muzzle, seated, offered = 50, 45, 16
	f := r.Frame
	harpoonStock(f)
	harpoonBarrel(f, muzzle)
	airFlask(f)
	airGauge(f.At(1.5, 3.2, -0.6).Roll(-25), p.action)
	reel(f.At(15, -1.4, -3.2), 360*p.action)
	if !p.empty {
		Harpoon(f.At(seated+offered*p.spent, 0.6, 0).Stretch(1, 1.25, 1.25))
		f.Curve(v(15, 2, -4.4), v(36, -4, -5), v(muzzle+8+offered*p.spent, 0.4, -0.6), 0.22, 0.22, hemp) // the line
	}
	r.cradle(f.At(36, -5, 0), 2.5)
	r.grip(-1, -4, teak)
	if p.flash {
		f.Star(v(muzzle+5, 0.6, 0), 15, 0x90c0f0, 1.6, 11, 20)
		f.Halo(v(muzzle+2, 0.6, 0), 6, 0xffffff, 1.6)
	}
}

// harpoonStock is one long piece of teak, with a bronze lock let into it.
func harpoonStock(f model.Frame) {
	const side = 1.85
	block(f, -3, 47, -3.6, -0.2, side, 1, teak)
	block(f.At(-2, -1.8, 0).Roll(14), -15, 0, -2.4, 2, 1.75, 1.5, teak)
	block(f, -3.4, 8, -4, 2.2, side+0.15, 0.9, bronze)
	block(f, 6.6, 8.2, -4.2, 2.4, side+0.35, 0.5, blued)
	block(f, -3.6, -2.4, -4.2, 2.4, side+0.35, 0.5, blued)
	inlay(f, -1.6, 6, -2.6, 0.4, side+0.15, blued)
	screw(f, -0.6, -1.1, side+0.3, brass)
	screw(f, 5, -1.1, side+0.3, brass)
	notch(f, 6.5, 2.2)
}

// harpoonBarrel is a slotted tube, lashed to the stock, that ends in a brass mouth and a ring sight.
func harpoonBarrel(f model.Frame, muzzle float64) {
	tube(f, 8, muzzle, 0.6, 1.45, heatShield)
	for _, lashing := range [2]float64{23, 43} {
		f.At(0, -0.9, 0).Stretch(1, 1.4, 1).Rod(v(lashing, 0, 0), v(lashing+2.8, 0, 0), 2.35, hemp)
	}
	f.Cone(v(muzzle-3, 0.6, 0), v(muzzle, 0.6, 0), 1.6, 2.2, brass)
	f.At(muzzle-1.5, 3.7, 0).Roll(90).Ring(model.Vec{}, 1.2, 0.2, brass)
}

// airFlask is slung under the stock, and piped to the lock.
func airFlask(f model.Frame) {
	const y = -5.4
	f.Limb(v(14, y, 0), v(43, y, 0), 2.5, 2.5, seaBlue)
	for _, band := range [2]float64{20, 27} {
		tube(f, band, band+1.2, y, 2.7, brass)
	}
	tube(f, 9.5, 12, y, 0.9, brass)
	f.Curve(v(10, y, -0.5), v(8, y, -5), v(7, -2.4, -2), 0.4, 0.4, copper)
}

// airGauge faces the player. Its needle drops as the air is spent.
func airGauge(f model.Frame, spent float64) {
	tube(f, -0.6, 1.2, 0, 1.7, brass)
	tube(f, -0.7, 0, 0, 1.35, dialFace)
	f.At(-0.8, 0, 0).Pitch(50-120*spent).Limb(model.Vec{}, v(0, 1.1, 0), 0.2, 0.08, redPaint)
}

// reel is a drum of line between two spoked cheeks, with a crank, on the side that the player sees.
func reel(f model.Frame, degrees float64) {
	const radius, width = 4, 2.6
	f = f.Pitch(-90).Yaw(degrees * 0.6)
	f.Rod(v(0, -1.2, 0), v(0, width-1, 0), radius-0.8, hemp)
	for _, cheek := range [2]float64{-1, width - 0.8} {
		f.Ring(v(0, cheek, 0), radius-0.3, 0.42, blued)
	}
	for spoke := range 3 {
		f.Yaw(60*float64(spoke)).Box(v(0, width-0.8, 0), v(radius-0.4, 0.2, 0.35), 0.15, brass)
	}
	f.Ball(v(0, width-0.8, 0), 0.9, steel)
	f.Limb(v(radius-1, width-0.6, 0), v(radius-1, width+1.2, 0), 0.4, 0.7, walnut)
}

// Harpoon adds what the harpoon gun throws, which is 56 long and flies along X.
func Harpoon(f model.Frame) {
	tube(f, -28, 17, 0, 0.6, steel)
	tube(f, 9, 13, 0, 0.95, redPaint)
	f.Cone(v(13, 0, 0), v(19, 0, 0), 1.1, 0.6, brass)
	for _, blade := range [2]float64{-35, 55} {
		f.Pitch(blade).Plate(0.3, 1.2, whetted,
			xy{28, 0}, xy{21, 2.6}, xy{14.5, 4.2}, xy{18.5, 0.8}, xy{18.5, -0.8}, xy{14.5, -4.2}, xy{21, -2.6})
	}
}
