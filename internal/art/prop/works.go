package prop

import (
	"math"

	"gloomcast/internal/art/model"
)

// flammable is a yellow diamond with a black flame in it, centred at a height.
func flammable(height float64) model.Pattern {
	diamond := func(size float64) func(x, y float64) bool {
		return func(x, y float64) bool { return math.Abs(x)+math.Abs(y-height) < size }
	}
	drop := func(size float64) func(x, y float64) bool {
		return func(x, y float64) bool {
			x, y = x/size, (y-height+4.4)/size-1
			return math.Hypot(x, y) < 1 || y > 0 && math.Abs(x-0.25*model.Wave(y/2.4)) < 1-y/2.3
		}
	}
	return model.Layers(
		label(0x181414, diamond(10)), label(0xffd020, diamond(8.8)), label(0x181414, drop(3.1)), label(0xffd020, drop(1.3)),
	)
}

// barrel is a drum of fuel, leaking at the bung.
func barrel(f frame) {
	drum := &material{
		Color: 0xc42c1c, Gloss: 0.55,
		Pattern: model.Layers(warningBand(2, 9), warningBand(35, 42), chipped, flammable(22)),
	}
	f.Lathe(drum, xy{15.5, 0}, xy{15.5, 44})
	drumHoops(f)
	f.Egg(v(3, 44, 5), v(9, 0.5, 8), amber)               // a puddle
	f.Rod(v(-6, 44, -2), v(-6, 46.4, -2), 2.8, steel)     // the bung
	f.Limb(v(9, 44.6, 13), v(9, 37, 13), 1.2, 0.7, amber) // a dribble
	f.Shadow(v(0, 0, 0), 22, 21)
}

// drumHoops are two ribs, and the rims at the ends.
func drumHoops(f frame) {
	for _, y := range []float64{10.4, 33.6} {
		f.Ring(v(0, y, 0), 15.4, 1.1, redPaint)
	}
	f.Ring(v(0, 1, 0), 15.4, 1.1, gunmetal)
	f.Ring(v(0, 44, 0), 15.2, 1.1, gunmetal)
}

func crate(f frame) {
	const half, batten = 19, 2.6
	boards := &material{
		Color:   0x946c40,
		Pattern: model.Layers(woodGrain(v(0.08, 1, 0.08)), model.Ribs(v(0, 1, 0), 7.6, 0.4)),
	}
	bracket := &material{Color: 0x686a70, Gloss: 0.5, Pattern: model.Rivets(3.6, 0.7)}
	pine := &material{Color: 0xb08850, Grain: 0.25, GrainSize: 2}
	f.Shadow(v(0, 0, 0), 32, 32)
	f = f.Yaw(-24).At(0, half+1, 0)
	f.Box(v(0, 0, 0), v(half-1, half-0.5, half-1), 0, boards)
	round(f, 4, func(face frame, _ int) {
		face.At(0, 0, half-1).Roll(45).Box(v(0, 0, 0), v(half*1.25, batten, 1.3), 0.3, pine) // the brace
		face.Box(v(half-batten+0.8, 0, half-batten+0.8), v(batten, half, batten), 0.4, pine) // a post
		for _, y := range []float64{-1, 1} {
			face.Box(v(0, y*(half-batten+1), half-1.4), v(half, batten, 2), 0.4, pine) // a rail
			corner := v(half-2.4, y*(half-2.2), half-2.4)
			face.Box(corner, v(3.6, 3.6, 3.6), 0.6, bracket)
		}
	})
}

func anvil(f frame) {
	forged := &material{Color: 0x50545e, Gloss: 0.6, Metal: 0.5, Grain: 0.2, Bump: 0.08, GrainSize: 2.5}
	stump(f)
	f.Shadow(v(0, 0, 0), 25, 22)
	f = f.Yaw(-14)
	f.Plate(5, 1, forged, xy{-11, 16}, xy{11, 16}, xy{10, 19}, xy{5, 22}, xy{5, 27}, xy{12, 30}, xy{21, 32}, xy{21, 35},
		xy{-11, 35}, xy{-11, 29}, xy{-5, 26}, xy{-5, 22}, xy{-10, 19})
	f.Box(v(5, 35, 0), v(16, 0.6, 5), 0.4, steel)                            // the face
	f.Curve(v(-10, 31, 0), v(-19, 32, 0), v(-26, 34.6, 0), 3.8, 0.5, forged) // the horn
	f.Limb(v(-4, 36.6, 2), v(9, 36.6, 0), 1.2, 1.2, outerFlame)              // a hot bar
	f.Light(v(2, 40, 4), 14, fireLight, 1)
	hammer := f.At(21, 3.4, 11).Roll(22)
	hammer.Box(v(0, 0, 0), v(5, 2.8, 2.8), 0.7, forged)
	hammer.Limb(v(0, 0, 0), v(0, 24, -4), 1.1, 1.3, oakPost)
}

// stump is sawn flat, and bound with iron.
func stump(f frame) {
	f.Lathe(bark, xy{17, 0}, xy{14.4, 4}, xy{14, 16})
	f.Rod(v(0, 15, 0), v(0, 16.2, 0), 13, &material{Color: 0xc09c64, Grain: 0.2, GrainSize: 2})
	f.Ring(v(0, 11, 0), 14, 1, oldIron)
}

func gasBottles(f frame) {
	for i, b := range []struct {
		x, z, high float64
		color      model.Hex
	}{{-11, -3, 54, 0x388868}, {11, -3, 49, 0x4870b0}, {0, 9, 38, 0x9ca4a8}} {
		paint := &material{Color: b.color, Gloss: 0.6, Pattern: model.Layers(
			girdle(0xe8e4d8, b.high-9, b.high-4),
			label(0xe8e0c0, func(x, y float64) bool { return math.Abs(x) < 3.6 && math.Abs(y-b.high*0.45) < 4.5 }),
			chipped,
		)}
		at := f.At(b.x, 0, b.z)
		at.Lathe(paint, xy{7.4, 0}, xy{8, 1.5}, xy{8, b.high - 6}, xy{6.6, b.high - 2.4}, xy{2.4, b.high})
		neck := at.At(0, b.high, 0)
		valve(neck)
		dial(neck.At(4.4-float64(i%2)*8.8, 3.6, 1))
	}
	gasHose(f)
	for _, side := range f.Sides() {
		chain(side, v(19.5, 32, 0), v(4, 27, 17), 1.2, steel)
	}
	f.Shadow(v(0, 0, 2), 26, 22)
}

// valve is a stem with a red wheel.
func valve(f frame) {
	top := v(0, 7, 0)
	f.Rod(v(0, 0, 0), top, 1.5, brass)
	f.Ring(top, 2.8, 0.8, redPaint)
}

// dial faces along Z: a case, a face and a needle.
func dial(f frame) {
	pivot := v(0, 0, 1.2)
	f.Rod(v(0, 0, -1), v(0, 0, 1), 2.8, brass)
	f.Rod(v(0, 0, 0), pivot, 2.1, enamel)
	f.Limb(pivot, v(1, 1.2, 1.2), 0.35, 0.3, hollow)
}

// gasHose hangs from the tallest bottle to the floor.
func gasHose(f frame) {
	outlet, slack, end := v(-12, 57, -2), v(-18, 16, 6), v(-22, 1, 15)
	f.Curve(outlet, v(-33, 46, 6), slack, 1, 1, rubber)
	f.Curve(slack, v(-10, -2, 16), end, 1, 1, rubber)
}

func chains(f frame) {
	for i, end := range []model.Vec{v(-11, 68, 0), v(1, 56, 3), v(12, 74, -2)} {
		chain(f, end, v(end.X, ceiling, end.Z), 1.9, oldIron)
		meatHook(f.Move(end).Yaw(float64(i) * 160))
	}
}

func meatHook(f frame) {
	eye, shank, bend, point := v(0, -2, 0), v(0, -6, 0), v(0, -14, 0), v(4.4, -8.5, 0)
	f.Limb(eye, shank, 1.5, 1.1, oldIron)
	f.Curve(shank, v(-6, -12, 0), bend, 1.1, 1.2, steel)
	f.Curve(bend, v(4.5, -14, 0), point, 1.2, 0.25, steel)
}
