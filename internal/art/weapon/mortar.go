package weapon

import "gloomcast/internal/art/model"

var mortar = design{
	build: buildMortar,
	rest:  stance{right: 21, up: -13, ahead: 50, yaw: 11, pitch: 7, roll: 5},
	poses: []pose{
		{stance: stance{ahead: -2, pitch: 2}, flash: true},
		{stance: stance{up: 0.5, ahead: -6, pitch: 12, roll: 4}},
		{stance: stance{yaw: 6, pitch: 5, roll: 12}, action: 0.35},
		{stance: stance{yaw: 7, pitch: 4, roll: 15}, action: 0.75},
	},
	fire: []beat{
		{until: 0.07, frame: 1},               // the flash
		{until: 0.26, frame: 2, x: 18, y: 22}, // the kick
		{until: 0.44, frame: 3, x: 8, y: -18}, // the drum begins to turn
		{until: 0.62, frame: 4, x: -4, y: 6},  // and comes to the next bomb
		{until: 0.92, x: -10, y: 14},
	},
	second: []beat{
		{until: 0.2, frame: 3, x: 8, y: 22}, // a cough
		{until: 0.62, frame: 4, x: -4, y: 6},
		{until: 0.92, x: -10, y: 14},
	},
	shown:  stance{right: 0, up: 1, ahead: 10, yaw: 40, pitch: 6, roll: 10},
	middle: 14,
}

var (
	bronze     = &model.Material{Color: 0x84643a, Gloss: 0.85, Metal: 0.9, Pattern: verdigris}
	castIron   = &model.Material{Color: 0x3c3e46, Gloss: 0.55, Metal: 0.35, Grain: 0.2, Bump: 0.1, GrainSize: 0.5}
	barrelHoop = &model.Material{Color: 0x50545e, Gloss: 0.6, Metal: 0.6, Pattern: model.RivetRing(14, 1, 0.45)}
	ochre      = &model.Material{Color: 0xb86420, Gloss: 0.45, Pattern: worn}
)

// verdigris stains old bronze green, in patches.
func verdigris(s *model.Spot) {
	s.Paint(0x38745e, 0.8*model.Ease(0.52, 0.7, 0.7*model.Noise(s.At.Scale(0.35))+0.3*model.Noise(s.At.Scale(1.6))))
}

func buildMortar(r rig, p pose) {
	const muzzle = 44
	f := r.Frame
	mortarFrame(f)
	drum(f.At(0, -3.6, 0), p.action)
	mortarBarrel(f, muzzle)
	ladderSight(f.At(21, 4.2, 0).Roll(-8))
	block(f, 22, 39, -8, -3.6, 2.3, 1.7, pumpWood) // the fore-end
	r.cradle(f.At(31, -6, 0), 2.3)
	r.grip(-3, -5, walnut)
	if p.flash {
		blast(f, muzzle, 10, 9)
	}
}

// mortarFrame is a standing breech and a stock, with a strap over the drum and another under it.
func mortarFrame(f model.Frame) {
	const side = 1.9
	block(f, -5, 4.6, -5.2, 2.2, side, 1.1, blued)
	block(f, 2, 21, 3, 4.3, 1.2, 0.4, blued)
	block(f, 2.4, 4.6, -11, 4, 1.4, 0.5, blued)
	block(f, 3, 21, -11.4, -10.2, 1.2, 0.4, blued)
	block(f, 18.4, 21, -11, -2, 1.4, 0.5, blued)
	block(f.At(-4, -1.6, 0).Roll(16), -15, 0, -2.6, 2.4, 1.8, 1.5, walnut)
	inlay(f, -3.6, 1.6, -2.8, 0.4, side, brass) // the maker's plate
	screw(f, -2.8, -1.2, side+0.1, steel)
	screw(f, 0.8, -1.2, side+0.1, steel)
	hammer(f.At(-3.4, 1.6, 0).Scale(1.7).Roll(35))
}

// drum holds six bombs round its arbor, each in an open chamber. A whole turn brings the next to the barrel.
func drum(f model.Frame, turn float64) {
	const chambers, back, front = 6, 5, 18
	tube(f, back, front, 0, 3, hollow)
	for _, plate := range [2]float64{back + 0.5, front - 1.6} {
		tube(f, plate, plate+1.4, 0, 6.5, steel)
	}
	for i := range chambers {
		chamber := f.Pitch(360*(float64(i)+turn)/chambers).At(0, 4.1, 0)
		tube(chamber, back, front-1, 0, 2.05, castIron)
		tube(chamber, 10.2, 13.2, 0, 2.15, ochre)
		tube(chamber, back-0.2, back+2.8, 0, 2.12, brass) // the head of its case
		tube(chamber, back-0.35, back, 0, 0.6, redPaint)  // the primer
	}
}

// mortarBarrel is a short bronze cannon with a belled mouth, bound in iron.
func mortarBarrel(f model.Frame, muzzle float64) {
	bore := f.At(0, 0.4, 0).Roll(-90)
	bore.Lathe(bronze,
		xy{4.3, 18.4}, xy{4.3, 22}, xy{3.8, 23}, xy{3.7, muzzle - 7}, xy{4.2, muzzle - 3.5}, xy{5.3, muzzle - 1}, xy{5.3, muzzle})
	bore.Rod(v(0, muzzle-1, 0), v(0, muzzle+0.1, 0), 3.9, hollow)
	for _, hoop := range [2]float64{25, 33.5} {
		tube(f, hoop, hoop+2, 0.4, 4.25, barrelHoop)
	}
}

// ladderSight is a leaf with a rung for each range, and a slider on it.
func ladderSight(f model.Frame) {
	for _, side := range [2]float64{-1.1, 1.1} {
		f.Box(v(0, 2.3, side), v(0.2, 2.5, 0.2), 0.1, brass)
	}
	for rung := range 4 {
		f.Box(v(0, 1.2+1.15*float64(rung), 0), v(0.12, 0.1, 1.1), 0.05, brass)
	}
	f.Box(v(-0.1, 2.9, 0), v(0.35, 0.35, 1.5), 0.15, black)
	f.Ball(v(-0.5, 2.9, 0), 0.25, tritium)
}

// Bomb adds what the mortar throws, which is 12 long and flies along X.
func Bomb(f model.Frame) {
	f.Egg(v(1, 0, 0), v(4.6, 3.4, 3.4), castIron)
	tube(f, 0, 2.2, 0, 3.5, ochre)
	tube(f, 5, 6.4, 0, 1, brass) // the fuse
	tube(f, -6, -2, 0, 0.9, steel)
	for fin := range 4 {
		f.Pitch(45+90*float64(fin)).Plate(0.15, 0.1, steel, xy{-6.4, 0}, xy{-2.4, 0}, xy{-4.4, 3}, xy{-6.4, 3})
	}
}

// Mine adds a horned dome that stands on the origin, under a lamp that is lit or not.
func Mine(f model.Frame, lit bool) {
	f.Lathe(castIron, xy{5.6, 0}, xy{6, 1}, xy{5.4, 3}, xy{3.6, 4.6}, xy{1.4, 5.2})
	f.Rod(v(0, 0.8, 0), v(0, 2.2, 0), 6.1, hazard)
	for horn := range 5 {
		f.Yaw(72*float64(horn)).Limb(v(3.6, 3.6, 0), v(6, 7, 0), 0.6, 0.3, brass)
	}
	lamp := redPaint
	if lit {
		lamp = redDot
		f.Star(v(0, 6, 2), 9, 0xff3020, 1.4, 4, 0)
	}
	f.Ball(v(0, 5.6, 0), 1.5, lamp)
}
