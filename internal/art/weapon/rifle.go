package weapon

import "gloomcast/internal/art/model"

var rifle = design{
	build: buildRifle,
	rest:  stance{right: 16.6, up: -9.6, ahead: 39, yaw: 6.4, pitch: 2.6, roll: 4},
	poses: []pose{
		{stance: stance{ahead: -1, pitch: 0.4}, action: 0.5, flash: true},
		{stance: stance{ahead: -1.8, pitch: 1.2, roll: 1}, action: 1, spent: 0.6},
		{stance: stance{right: -1, yaw: 2, pitch: 1, roll: 13}, action: 1},
		{stance: stance{up: 0.4, ahead: -5, pitch: 7, roll: 4}, action: 1, spent: 0.8},
	},
	fire: []beat{
		{until: 0.35, frame: 1},             // the flash
		{until: 0.75, frame: 2, x: 5, y: 4}, // the bolt flies back
		{until: 1, x: 4, y: 3},
	},
	second: []beat{
		{until: 0.24, frame: 3, x: 8, y: 14}, // the bolt is hauled back
		{until: 0.32, frame: 1},
		{until: 0.6, frame: 4, x: 20, y: 18}, // four rounds kick as one
		{until: 0.95, x: 8, y: -18},
	},
	middle: 22,
	shown:  stance{right: 3, up: -1, ahead: 15, yaw: 37, pitch: 11, roll: 14},
}

var (
	drab      = &model.Material{Color: 0x806e4e, Gloss: 0.4, Pattern: worn}
	magazine  = ribbed(blued, 2)
	lensGlass = &model.Material{Color: 0x60b0d0, Gloss: 0.9, Glass: 0.22}
	redDot    = &model.Material{Color: 0xff4030, Glow: true}
)

func buildRifle(r rig, p pose) {
	const port, muzzle = 13, 63
	f := r.Frame
	rifleReceiver(f)
	rifleStock(f)
	rifleMagazine(f)
	rifleBolt(f, p.action)
	rifleSelector(f)
	reflexSight(f)
	handguard(f)
	rifleBarrel(f, muzzle)
	r.cradle(f.At(35, -1.2, 0), 2.2)
	r.grip(1, -4.4, black)
	eject(f, port, p.spent, 0.5, brass)
	if p.flash {
		blast(f, muzzle, 7, 4)
	}
}

// rifleReceiver is an upper and a lower half, under a rail that runs on over the handguard.
func rifleReceiver(f model.Frame) {
	const back = -3
	block(f, back, 21, -1.6, 1.9, 1.8, 0.8, blued)
	block(f, back, 18, -4.6, -1.5, 1.65, 0.4, black)
	block(f, -2, 44, 1.8, 2.7, 0.95, 0.15, rail)
}

// rifleStock is a butt on a tube, which a nut holds to the receiver.
func rifleStock(f model.Frame) {
	const receiver = -3
	tube(f, -16, receiver, 0, 1.4, black)
	tube(f, -4.2, receiver, 0, 1.7, steel)
	block(f, -18, -8, -3, 1.6, 1.7, 1.2, rubber)
}

// rifleMagazine curves forward out of its well.
func rifleMagazine(f model.Frame) {
	block(f, 10.5, 18.4, -7, -3.8, 1.85, 0.35, drab)
	f.Plate(1.25, 0.4, magazine, xy{11, -6}, xy{17.8, -6}, xy{18.8, -13}, xy{21.5, -20}, xy{15.5, -22}, xy{12.2, -14})
}

// rifleBolt is a handle that runs back along a slot.
func rifleBolt(f model.Frame, drawn float64) {
	const travel = 9
	inlay(f, 5, 18, -0.1, 0.7, 1.75, hollow)
	handle := f.At(16.5-travel*drawn, 0.3, 0)
	handle.Limb(v(0, 0, -1.5), v(0, 0.2, -3.3), 0.35, 0.55, steel)
}

// rifleSelector is a lever that points at a red mark, and the pins of the lower receiver.
func rifleSelector(f model.Frame) {
	inlay(f, 3, 5.6, -3.2, -2.6, 1.8, steel)
	f.Ball(v(6.6, -2.3, -1.55), 0.3, redPaint)
	screw(f, 2.8, -2.9, 1.9, steel)
	screw(f, 9, -2.8, 1.65, steel)
	screw(f, 17, -2.6, 1.65, steel)
}

// reflexSight is a hooded lens on a mount, with a brass knob.
func reflexSight(f model.Frame) {
	block(f, 7, 13, 2.6, 3.5, 1.3, 0.3, black)
	hood := f.At(11.5, 5.1, 0).Roll(90)
	hood.Stretch(1, 3.5, 1).Ring(model.Vec{}, 1.75, 0.3, black)
	hood.Rod(v(0, 0, 0), v(0, 0.1, 0), 1.6, lensGlass)
	hood.Ball(v(0, 0.3, 0), 0.17, redDot)
	f.Rod(v(9, 3.1, -1), v(9, 3.1, -2), 0.6, brass)
}

func handguard(f model.Frame) {
	block(f, 21, 45, -2.7, 1.9, 2.2, 1.2, drab)
	for i := range 5 {
		vent := 23 + 4.2*float64(i)
		inlay(f, vent, vent+2.8, -0.2, 0.75, 2.13, hollow)
	}
}

// rifleBarrel ends in a ribbed brake, and carries the front sight.
func rifleBarrel(f model.Frame, muzzle float64) {
	const post, postTop = 49, 4.6
	tube(f, 45, 60, 0, 0.85, blued)
	tube(f, 57, muzzle, 0, 1.3, rubber)
	f.Plate(0.35, 0.2, black, xy{46, 0}, xy{51, 0}, xy{50, postTop}, xy{post, postTop})
	f.Ball(v(post, postTop, 0), 0.33, tritium)
}
