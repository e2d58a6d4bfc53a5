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
	for _, y := range []float64{10.4, 33.6} {
		f.Ring(v(0, y, 0), 15.4, 1.1, redPaint)
	}
	f.Ring(v(0, 1, 0), 15.4, 1.1, gunmetal)
	f.Ring(v(0, 44, 0), 15.2, 1.1, gunmetal)
	f.Egg(v(3, 44, 5), v(9, 0.5, 8), amber)
	f.Rod(v(-6, 44, -2), v(-6, 46.4, -2), 2.8, steel)
	f.Limb(v(9, 44.6, 13), v(9, 37, 13), 1.2, 0.7, amber)
	f.Shadow(v(0, 0, 0), 22, 21)
}

func crate(f frame) {
	const half, batten = 19, 2.6
	boards := &material{
		Color:   0x946c40,
		Pattern: model.Layers(woodGrain(v(0.08, 1, 0.08)), model.Ribs(v(0, 1, 0), 7.6, 0.4)),
	}
	pine := &material{Color: 0xb08850, Grain: 0.25, GrainSize: 2}
	f.Shadow(v(0, 0, 0), 32, 32)
	f = f.Yaw(-24).At(0, half+1, 0)
	f.Box(v(0, 0, 0), v(half-1, half-0.5, half-1), 0, boards)
	round(f, 4, func(face frame, _ int) {
		face.At(0, 0, half-1).Roll(45).Box(v(0, 0, 0), v(half*1.25, batten, 1.3), 0.3, pine)
		face.Box(v(half-batten+0.8, 0, half-batten+0.8), v(batten, half, batten), 0.4, pine)
		for _, y := range []float64{-1, 1} {
			face.Box(v(0, y*(half-batten+1), half-1.4), v(half, batten, 2), 0.4, pine)
			corner := v(half-2.4, y*(half-2.2), half-2.4)
			face.Box(corner, v(3.6, 3.6, 3.6), 0.6, &material{Color: 0x686a70, Gloss: 0.5, Pattern: model.Rivets(3.6, 0.7)})
		}
	})
}

func anvil(f frame) {
	forged := &material{Color: 0x50545e, Gloss: 0.6, Metal: 0.5, Grain: 0.2, Bump: 0.08, GrainSize: 2.5}
	f.Lathe(bark, xy{17, 0}, xy{14.4, 4}, xy{14, 16})
	f.Rod(v(0, 15, 0), v(0, 16.2, 0), 13, &material{Color: 0xc09c64, Grain: 0.2, GrainSize: 2})
	f.Ring(v(0, 11, 0), 14, 1, oldIron)
	f.Shadow(v(0, 0, 0), 25, 22)
	f = f.Yaw(-14)
	f.Plate(5, 1, forged, xy{-11, 16}, xy{11, 16}, xy{10, 19}, xy{5, 22}, xy{5, 27}, xy{12, 30}, xy{21, 32}, xy{21, 35},
		xy{-11, 35}, xy{-11, 29}, xy{-5, 26}, xy{-5, 22}, xy{-10, 19})
	f.Box(v(5, 35, 0), v(16, 0.6, 5), 0.4, steel)
	f.Curve(v(-10, 31, 0), v(-19, 32, 0), v(-26, 34.6, 0), 3.8, 0.5, forged)
	f.Limb(v(-4, 36.6, 2), v(9, 36.6, 0), 1.2, 1.2, outerFlame)
	f.Light(v(2, 40, 4), 14, fireLight, 1)
	hammer := f.At(21, 3.4, 11).Roll(22)
	hammer.Box(v(0, 0, 0), v(5, 2.8, 2.8), 0.7, forged)
	hammer.Limb(v(0, 0, 0), v(0, 24, -4), 1.1, 1.3, oakPost)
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
		at = at.At(0, b.high, 0)
		at.Rod(v(0, 0, 0), v(0, 7, 0), 1.5, brass)
		at.Ring(v(0, 7, 0), 2.8, 0.8, redPaint)
		dial := at.At(4.4-float64(i%2)*8.8, 3.6, 1)
		dial.Rod(v(0, 0, -1), v(0, 0, 1), 2.8, brass)
		dial.Rod(v(0, 0, 0), v(0, 0, 1.2), 2.1, enamel)
		dial.Limb(v(0, 0, 1.2), v(1, 1.2, 1.2), 0.35, 0.3, hollow)
	}
	f.Curve(v(-12, 57, -2), v(-33, 46, 6), v(-18, 16, 6), 1, 1, rubber)
	f.Curve(v(-18, 16, 6), v(-10, -2, 16), v(-22, 1, 15), 1, 1, rubber)
	for _, side := range f.Sides() {
		chain(side, v(19.5, 32, 0), v(4, 27, 17), 1.2, steel)
	}
	f.Shadow(v(0, 0, 2), 26, 22)
}

func chains(f frame) {
	for i, end := range []model.Vec{v(-11, 68, 0), v(1, 56, 3), v(12, 74, -2)} {
		chain(f, end, v(end.X, ceiling, end.Z), 1.9, oldIron)
		hook := f.Move(end).Yaw(float64(i) * 160)
		hook.Limb(v(0, -2, 0), v(0, -6, 0), 1.5, 1.1, oldIron)
		hook.Curve(v(0, -6, 0), v(-6, -12, 0), v(0, -14, 0), 1.1, 1.2, steel)
		hook.Curve(v(0, -14, 0), v(4.5, -14, 0), v(4.4, -8.5, 0), 1.2, 0.25, steel)
	}
}

func console(f frame, phase float64) {
	screen := glowing(func(at model.Vec) model.RGB {
		trace := 4.4 * model.Wave(at.X/9-phase) * model.Ease(12, 2, math.Abs(at.X))
		bright := 0.06 + model.Ease(1.3, 0.4, math.Abs(at.Y-trace))
		if model.Fract(at.X/4) < 0.15 || model.Fract(at.Y/4) < 0.15 {
			bright += 0.1
		}
		return model.Hex(0x58ff98).Linear().Scale(bright)
	})
	f.Shadow(v(0, 0, 0), 30, 22)
	f = f.Yaw(-16)
	f.Box(v(0, 2, 0), v(19, 2, 10), 0.5, rubber)
	f.Box(v(0, 15, 0), v(21, 12, 11), 1.5, &material{Color: 0xb8c8c4, Gloss: 0.5, Pattern: girdle(0x2c8888, 4, 7)})
	for _, side := range f.Sides() {
		side.Box(v(10, 11, 10.8), v(7, 5, 0.5), 0.3, &material{Color: slate.Color, Pattern: model.Ribs(v(0, 1, 0), 2, 1)})
	}
	desk := f.At(0, 28, 6).Pitch(24)
	desk.Box(v(0, 0, 0), v(22, 1.6, 9), 1, slate)
	for i := range 24 {
		button := enamel
		if model.Random(i+int(phase*2)*24) < 0.35 {
			button = [3]*material{emerald, amber, ruby}[i%3]
		}
		desk.Box(v(float64(i%12)*3.3-18, 1.8, float64(i/12)*4+1.5), v(1.1, 0.7, 1.3), 0.3, button)
	}
	monitor := f.At(-4, 43, -4).Pitch(-6)
	monitor.Box(v(0, 0, 0), v(15, 11.5, 8), 2.5, enamel)
	monitor.Box(v(0, 0.4, 7.6), v(12.8, 9.2, 0.8), 0.8, rubber)
	monitor.Box(v(0, 0.4, 8), v(11.4, 7.8, 0.8), 0.8, screen)
	f.Box(v(16.5, 38, -4), v(4.4, 9, 6), 1, slate)
	for i, lamp := range []*material{emerald, amber, ruby} {
		f.Ball(v(16.5, 35+float64(i)*4.2, 2), 1.3, lamp)
	}
	f.Light(v(-4, 42, 14), 26, 0x40ff90, 0.7)
}

// specimen is a tank with something curled up and adrift in it.
func specimen(f frame, phase float64) {
	const foot, head, radius = 16, 72, 16
	brine := glowing(func(at model.Vec) model.RGB {
		lit := model.Ease(radius+2, 0, math.Abs(at.X)) * model.Ease(110, 0, at.Y)
		return model.Hex(0x38e078).Linear().Scale(0.12 + 0.7*lit)
	})
	casing := &material{
		Color: 0x68787c, Gloss: 0.6, Metal: 0.4,
		Pattern: model.Layers(warningBand(4, 9), model.RivetRing(18, 76, 0.9)),
	}
	f.Lathe(casing, xy{20, 0}, xy{20, 11}, xy{17, foot})
	f.Lathe(casing, xy{17, head}, xy{19, head + 1.5}, xy{19, head + 7}, xy{10, head + 12}, xy{4, head + 13})
	hose := &material{Color: 0x44484c, Gloss: 0.4, Pattern: model.Ribs(v(0, 1, 0), 2.2, 0.8)}
	f.Rod(v(0, head+12, 0), v(0, ceiling, 0), 3.4, hose)
	// The brine is a flat backdrop, so that the creature shows in front of it.
	f.At(0, 0, -8).Stretch(1, 1, 0.1).Rod(v(0, foot-3, 0), v(0, head, 0), radius, brine)
	f.Rod(v(0, foot, 0), v(0, foot+0.4, 0), radius, emerald)
	f.Rod(v(0, foot, 0), v(0, head, 0), radius+0.4, &material{Color: 0x70f0a8, Gloss: 1, Glass: 0.07})
	embryo(f.At(0, 45+1.2*model.Wave(phase), 2).Roll(3 * model.Wave(phase+0.25)).Yaw(-30))
	for i := range 7 {
		up := model.Fract(phase/2 + float64(i%2)/2 + model.Random(i/2))
		f.Ball(v(spread(i/2+7, -13, 13), model.Mix(foot+2, head-2, up), 7), 0.9, &material{Color: 0xc0ffd8, Glow: true})
	}
	for _, side := range f.Sides() {
		side.Rod(v(17.4, foot-3, 3), v(17.4, head+2, 3), 1.2, steel)
	}
	f.Light(v(0, 24, 12), 44, 0x40ff90, 1.2)
	f.Shadow(v(0, 0, 0), 27, 27)
}

func embryo(f frame) {
	flesh := &material{Color: 0x4c3038, Gloss: 0.6, Grain: 0.3, GrainSize: 2, Blend: 0.02}
	f.Egg(v(0, 13, 3), v(6, 6.6, 7.4), flesh)
	f.Curve(v(0, 6, -2), v(0, -2, -7), v(0, -9, -1), 5, 3.8, flesh)
	f.Curve(v(0, -10, -2), v(6, -24, -6), v(-3, -23, 6), 2.4, 0.4, flesh)
	f.Curve(v(0, 17, -1), v(5, 22, -4), v(0, 29, -2), 0.8, 0.8, rubber)
	for _, side := range f.Sides() {
		side.Egg(v(2.8, 11.6, 9), v(1.7, 1, 1), amber)
		side.Curve(v(4, 17, 3), v(9, 20, 2), v(7, 24, 0), 1.4, 0.3, bone)
		side.Curve(v(5, 4, -1), v(10, -4, 3), v(2, 2, 9), 1.9, 1.1, flesh)
		side.Limb(v(3, -9, 0), v(5, -5, 9), 2.8, 1.9, flesh)
		side.Limb(v(5, -5, 9), v(3, -15, 7), 1.9, 1.1, flesh)
	}
}
