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
		{stance: stance{right: 1, up: 1, ahead: -7, pitch: 14, roll: 8}},
	},
	fire: []beat{
		{until: 0.07, frame: 1},               // the flash
		{until: 0.22, frame: 2, x: 16, y: 14}, // the kick
		{until: 0.36, x: 10, y: -16},
		{until: 0.44, frame: 3, y: 10}, // the pump comes back
		{until: 0.6, frame: 4, x: 8, y: 8},
		{until: 0.72, frame: 5, x: -4, y: -8}, // and goes forward
		{until: 0.92, y: -14},
	},
	second: []beat{
		{until: 0.05, frame: 1},
		{until: 0.24, frame: 6, x: 26, y: 26}, // a slug kicks harder
		{until: 0.36, frame: 2, x: 6, y: -20},
		{until: 0.44, frame: 3, y: 10},
		{until: 0.6, frame: 4, x: 8, y: 8},
		{until: 0.72, frame: 5, x: -4, y: -8},
		{until: 0.92, y: -14},
	},
	middle: 23,
	shown:  stance{right: 3, up: -2, ahead: 14, yaw: 35, pitch: 13, roll: 14},
}

func buildShotgun(r rig, p pose) {
	const port, muzzle, pumpTravel = 14, 63, 9
	f := r.Frame
	shotgunReceiver(f)
	shellCarrier(f)
	shotgunBarrel(f, muzzle)
	pump := f.At(39-pumpTravel*p.action, -3.1, 0)
	block(pump, -9.5, 9.5, -2.3, 2.1, 2.5, 1.9, pumpWood)
	r.cradle(pump.At(-1, -0.3, 0), 2.4)
	r.grip(-1, -4.2, walnut)
	eject(f, port, p.spent, 0.95, redPaint)
	if p.flash {
		blast(f, muzzle, 11, 7)
	}
}

func shotgunReceiver(f model.Frame) {
	const side = 1.9
	block(f, -2, 20, -4.4, 1.7, side, 1, blued)
	block(f, 0, 18, 1.5, 2.05, 0.8, 0.15, rail)
	notch(f, 5, 2)
	f.Box(v(-0.4, 1.7, 0), v(0.7, 0.3, 0.5), 0.2, redPaint) // the safety catch
	inlay(f, -0.6, 17, 0.35, 0.6, 1.83, brass)
	stock := f.At(-1, -1.6, 0).Roll(20)
	block(stock, -15, 0, -2.4, 2.2, 1.75, 1.5, walnut)
	inlay(f, -0.6, 3, -3, -0.2, 1.85, serrated)
	screw(f, 18, -3, side, brass)
	screw(f, 18, -0.2, side, brass)
}

// shellCarrier holds spare shells on the side of the receiver.
func shellCarrier(f model.Frame) {
	inlay(f, 4, 16, -3.4, 0, 2, black)
	for i := range 4 {
		spareShell(f.At(5.8+2.8*float64(i), 0, -2.9))
	}
}

// spareShell hangs head up, in a loop of strap.
func spareShell(f model.Frame) {
	for _, part := range [...]struct {
		bottom, top, radius float64
		of                  *model.Material
	}{
		{bottom: -5, top: -0.4, radius: 0.92, of: redPaint}, // the hull
		{bottom: -3.3, top: -1.9, radius: 1.04, of: strap},
		{bottom: -0.5, top: 0.5, radius: 0.97, of: brass}, // the head
		{bottom: 0.4, top: 0.65, radius: 1.08, of: brass}, // its rim
		{bottom: 0.6, top: 0.72, radius: 0.33, of: blued}, // the primer
	} {
		f.Rod(v(0, part.bottom, 0), v(0, part.top, 0), part.radius, part.of)
	}
}

// shotgunBarrel is the barrel over its magazine, with a bead for a sight.
func shotgunBarrel(f model.Frame, muzzle float64) {
	const breech, bore = 20, 0.2
	tube(f, breech, 62, bore, 1.3, blued)
	tube(f, breech, 57, -2.7, 1.2, black)   // the magazine
	tube(f, breech, 21.4, bore, 1.7, steel) // the collar
	tube(f, 23, 50, 0.3, 1.6, heatShield)
	tube(f, 59.5, muzzle, bore, 1.55, steel)    // the choke
	block(f, 53, 55, -4, 1.7, 1.45, 1.2, steel) // the band that clamps the two
	block(f, 60, 62, 1.4, 2.5, 0.22, 0.1, black)
	f.Ball(v(60.3, 2.6, 0), 0.42, tritium)
}

// heatShield is a tube along Y, pierced with rows of holes.
var heatShield = &model.Material{Color: 0x70767f, Gloss: 0.7, Metal: 0.7, Pattern: func(s *model.Spot) {
	along, around := model.Fract(s.At.Y/3)-0.5, model.Fract(s.Around()*8)-0.5
	if along*along+around*around < 0.09 {
		s.Darken(0.95)
		s.Gloss = 0
	}
}}
