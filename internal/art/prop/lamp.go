package prop

import (
	"math"

	"gloomcast/internal/art/model"
)

const fireLight = 0xff9838

var (
	outerFlame = &material{Color: 0xe83808, Core: 0xff9820, Glow: true, Blend: 0.03}
	innerFlame = &material{Color: 0xffa828, Core: 0xfff8c8, Glow: true, Blend: 0.03}
	coal       = &material{Color: 0x302424, Bump: 0.5, GrainSize: 1.5, Pattern: func(s *model.Spot) {
		if model.Noise(s.At.Scale(0.7)) > 0.55 {
			s.Color, s.Glow = model.Hex(0xff5810).Linear(), true
		}
	}}
)

// fire burns on the origin. Each tongue grows, tears loose and dwindles as it rises, at its own point of the loop.
func fire(f frame, radius, height, phase float64) {
	const tongues, sparks = 7, 4
	for i := range tongues {
		across := float64(i)/(tongues-1)*2 - 1
		age := model.Fract(phase + float64(i)*0.43)
		tall := height * (1 - 0.4*math.Abs(across)) * (0.5 + 0.5*age)
		x, sway := across*radius*0.72, radius*0.5*model.Wave(age+float64(i)/2)
		tip := v(x*0.95-sway*0.5, tall, 0)
		f.Curve(v(x, 0, 0), v(x*1.2+sway, tall*0.55, 0), tip, radius*0.36, 0.15, outerFlame)
		if age < 0.4 {
			scrap := v(x*0.9, tall+height*(0.3+age*0.2), 0)
			f.Limb(scrap, scrap.Add(v(sway*0.3, height*0.15, 0)), radius*(0.14-age*0.2), 0.1, outerFlame)
		}
		x, z := x*0.7, radius*0.45
		f.Curve(v(x, 0, z), v(x*1.2+sway*0.7, tall*0.3, z), v(x-sway*0.2, tall*0.62, z), radius*0.26, 0.15, innerFlame)
	}
	for i := range sparks {
		up := model.Fract(phase + float64(i)/sparks)
		f.Ball(v(radius*spread(i, -0.9, 0.9)+model.Wave(up)*1.5, height*(0.65+0.55*up), 2), 0.75-0.4*up, amber)
	}
	f.Light(v(0, height*0.3, radius), height*1.1, fireLight, 1.4)
	f.Halo(v(0, height*0.35, 0), height*0.7, 0xff6818, 0.3)
}

// candle stands on the origin.
func candle(f frame, height, phase float64) {
	f.Rod(v(0, 0, 0), v(0, height, 0), 1.4, wax)
	f.Limb(v(-0.9, height-0.6, 0.9), v(-1, height*0.45, 1), 0.6, 0.45, wax) // a drip
	f.Limb(v(0, height+1.8, 0), v(0.7*model.Wave(phase), height+5.4+0.7*model.Wave(phase+0.3), 0), 1.25, 0.2, innerFlame)
	f.Halo(v(0, height+2.6, 0), 5.5, fireLight, 0.35)
}

// tripod is three scrolled feet that meet at a height.
func tripod(f frame, reach, height, thick float64, m *material) {
	round(f.Yaw(60), 3, func(f frame, _ int) {
		f.Curve(v(0, height, 0), v(0, height*0.9, reach*0.9), v(0, thick, reach), thick, thick*0.8, m)
		f.Ball(v(0, thick*1.2, reach+thick), thick*1.3, m)
	})
	f.Shadow(v(0, 0, 0), reach*1.5, reach*1.5)
}

// torch is a cresset: an iron basket on a pole.
func torch(f frame, phase float64) {
	tripod(f, 9, 11, 1.2, iron)
	twisted := &material{Color: 0x686870, Gloss: 0.5, Pattern: model.Ribs(v(1, 1, 0), 2.2, 0.7)}
	f.Rod(v(0, 8, 0), v(0, 54, 0), 1.3, twisted)
	for _, knop := range []float64{11, 32, 51} {
		f.Egg(v(0, knop, 0), v(2.5, 1.8, 2.5), brass)
	}
	fireBasket(f)
	fire(f.At(0, 63, 0), 7, 23, phase)
}

// fireBasket is a hoop on curved bars, full of coal.
func fireBasket(f frame) {
	round(f.Yaw(22), 8, func(f frame, _ int) { f.Curve(v(0, 52, 1), v(0, 54, 7), v(0, 65, 7.4), 0.8, 0.45, iron) })
	f.Ring(v(0, 61, 0), 6.7, 0.7, iron)
	f.Egg(v(0, 58.5, 0), v(5.4, 4.4, 5.4), coal)
}

func brazier(f frame, phase float64) {
	bronze := &material{Color: 0xa87840, Gloss: 0.6, Metal: 0.5, Grain: 0.3, GrainSize: 3, Pattern: model.Flutes(18, 0.6)}
	const rim, radius = 32, 18
	spike := func(f frame, _ int) { f.Limb(v(0, rim, radius), v(0, 38, 20), 1.3, 0.3, iron) }
	lump := func(f frame, i int) { f.Ball(v(0, rim, spread(i, 10, 13)), 3.8, coal) }
	tripod(f, 14, 18, 2, iron)
	f.Lathe(bronze, xy{3, 15}, xy{4, 19}, xy{12, 22}, xy{17, 27}, xy{radius, rim})
	f.Ring(v(0, rim, 0), radius, 1.5, iron)
	round(f.Yaw(30), 6, spike)
	round(f, 9, lump)
	fire(f.At(0, 36, 0), 12, 31, phase)
}

// candles crowd on the drip pan of an iron stand.
func candles(f frame, phase float64) {
	const pan = 42
	tripod(f, 8, 9, 1.1, iron)
	f.Lathe(iron, xy{1.2, 7}, xy{1.2, 22}, xy{2.6, 24}, xy{1.2, 26}, xy{1.2, pan - 5}, xy{10, pan - 1.5}, xy{11, pan})
	f.Ring(v(0, pan, 0), 11, 0.7, brass)
	candle(f.At(0, pan, 0).Scale(1.2), 13, phase)
	round(f.Yaw(20), 5, func(f frame, i int) {
		candle(f.At(0, pan, 8), spread(i+3, 4, 11), phase+float64(i)*0.4)
		f.Limb(v(0, pan, 11.4), v(0, pan-spread(i, 2, 7), 11.4), 0.9, 0.4, wax)
	})
	f.Light(v(0, 56, 10), 30, fireLight, 1)
}

// chain runs links from one point to another.
func chain(f frame, from, to model.Vec, link float64, m *material) {
	along := f.Bone(from, to)
	for i := range int(to.Sub(from).Len()/(link*2.2)) + 1 {
		at := along.At(0, float64(i)*link*2.2, 0).Yaw(float64(i%2)*75 + 8)
		at.Stretch(1, 1.5, 1).Pitch(90).Ring(v(0, 0, 0), link*0.8, link*0.3, m)
	}
}

func chandelier(f frame, phase float64) {
	const hoop, radius = 76, 19
	f.Ring(v(0, hoop, 0), radius, 1.5, iron)
	f.Ring(v(0, hoop-2.4, 0), radius-0.6, 0.6, brass)
	// The stem, from its point to the rod that hangs from a rose on the ceiling.
	f.Lathe(brass, xy{0.2, 70}, xy{2.6, 73}, xy{1, 76}, xy{1, 90}, xy{2.4, 92}, xy{1, 94})
	f.Lathe(&material{Color: 0x2c2c34, Gloss: 0.3}, xy{0.9, 93}, xy{0.9, 99}, xy{4, 100.5}, xy{4, ceiling})
	round(f.Yaw(50), 4, func(f frame, _ int) {
		chain(f, v(0, hoop+1, radius), v(0, 91, 1), 1.1, iron)
		f.Curve(v(0, 74, 1), v(0, 70, 11), v(0, hoop, radius), 0.8, 0.7, iron) // a spoke
	})
	round(f.Yaw(12), 8, func(f frame, i int) {
		f.At(0, hoop+1.4, radius).Lathe(brass, xy{1, 0}, xy{2.8, 1.2}) // a cup
		candle(f.At(0, hoop+2, radius), spread(i, 4.5, 7), phase+float64(i)*0.4)
	})
	f.Light(v(0, 84, 10), 36, fireLight, 1.4)
}

func cageLamp(f frame) {
	const brim = 84
	shade := &material{Color: 0x4c7058, Gloss: 0.6, Pattern: chipped}
	reflector := &material{Color: 0xe8b868, Glow: true}
	bulb, filament := &material{Color: 0xffd070, Core: 0xffffff, Glow: true}, v(0, 80, 0)
	f.Lathe(iron, xy{0.8, 92}, xy{0.8, 99}, xy{4, 100}, xy{4, ceiling}) // the stem
	f.Lathe(shade, xy{14, brim}, xy{11, 87.4}, xy{4, 90}, xy{3, 94})
	f.Rod(v(0, 83.8, 0), v(0, 84.2, 0), 13, reflector)
	f.Ring(v(0, brim, 0), 13.8, 0.6, iron)
	f.Egg(filament, v(4.4, 5.4, 4.4), bulb)
	wireCage(f, brim)
	f.Halo(filament, 11, 0xffc060, 0.3)
}

func wireCage(f frame, top float64) {
	const wire = 0.45
	round(f.Yaw(30), 6, func(f frame, _ int) { f.Curve(v(0, top, 6.4), v(0, 73, 7.4), v(0, 72.6, 0), wire, wire, iron) })
	f.Ring(v(0, 78.5, 0), 6, wire, iron)
}

func tubeLamp(f frame) {
	tube := &material{Color: 0x98f0d8, Core: 0xffffff, Glow: true}
	reflector := &material{Color: 0x68a898, Glow: true}
	f.Box(v(0, 92, 0), v(23, 1.8, 6), 1.2, slate) // the housing
	f.Box(v(0, 90.2, 0), v(21, 0.3, 5), 0.2, reflector)
	for _, z := range []float64{-3.6, 3.6} {
		f.Rod(v(-20, 88.6, z), v(20, 88.6, z), 1.4, tube)
	}
	for _, side := range f.Sides() {
		side.Rod(v(15, 93, 0), v(15, ceiling, 0), 0.7, slate) // a hanger
		side.Box(v(21, 89, 0), v(1.4, 2.4, 5.6), 0.7, enamel) // the tubes' socket
		side.Halo(v(9, 88, 4), 11, 0x80f0d0, 0.18)
	}
}

// beacon is an alarm lamp, with a reflector that turns.
func beacon(f frame, phase float64) {
	lens := &material{Color: 0xa01008, Core: 0xf03018, Glow: true, Pattern: func(s *model.Spot) {
		s.Paint(0xffd8a0, model.Ease(0.75, 1, model.Wave(s.Around()-phase+0.25)))
		s.Darken(0.25 * model.Wave(s.At.Y/2))
	}}
	mount := &material{Gloss: 0.4, Color: 0x585a62, Pattern: warningBand(91.5, 94.5)}
	guard := func(f frame, _ int) { f.Curve(v(0, 92, 6.8), v(0, 78.5, 8), v(0, 79, 0), 0.45, 0.45, iron) }
	f.Lathe(mount, xy{6.6, 91}, xy{8, 92}, xy{8, 94.5}, xy{2, 95})
	f.Rod(v(0, 94, 0), v(0, ceiling, 0), 1.4, iron) // the conduit
	f.Lathe(lens, xy{1, 80}, xy{4, 81}, xy{5.6, 84}, xy{6, 91})
	round(f.Yaw(45), 4, guard)
	facing := model.Wave(phase + 0.25)
	f.Star(v(6*model.Wave(phase), 86, 8), 9+5*facing, 0xff4020, 0.45+0.35*facing, 4, 0)
}

func crucible(f frame, phase float64) {
	const brim = 40
	melt := glowing(func(at model.Vec) model.RGB {
		heat := model.Noise(v(at.X*0.25+model.Wave(phase), 0, at.Z*0.25+model.Wave(phase+0.25)))
		return model.Hex(0xff5008).Linear().Mix(model.Hex(0xfff0a0).Linear(), model.Ease(0.2, 0.9, heat))
	})
	pot := &material{
		Color: 0x484648, Grain: 0.3, Bump: 0.3, GrainSize: 3, Stain: 0x703820,
		Pattern: model.RivetRing(16, 22, 1),
	}
	f.Lathe(pot, xy{9, 7}, xy{15, 11}, xy{18, 20}, xy{19.5, brim})
	f.Rod(v(0, brim-1, 0), v(0, brim+0.4, 0), 17.5, melt)
	f.Ring(v(0, brim, 0), 19, 1.9, oldIron)
	f.Ring(v(0, 29, 0), 19, 1.6, iron)
	for _, side := range f.Sides() {
		trunnion(side)
	}
	dribbles(f, brim)
	spatter(f, brim, phase)
	f.Light(v(0, brim+10, 10), 40, fireLight, 1.6)
	f.Halo(v(0, brim+3, 0), 21, 0xff6818, 0.3)
	f.Shadow(v(0, 0, 0), 32, 22)
}

// trunnion is a pivot, on two legs and a foot.
func trunnion(side frame) {
	side.Rod(v(18, 29, 0), v(28, 29, 0), 2.6, steel)
	for _, z := range []float64{-12, 12} {
		side.Limb(v(24, 29, 0), v(26, 2, z), 2.4, 2.2, oldIron)
	}
	side.Box(v(26, 1.5, 0), v(3.4, 1.5, 15), 0.6, iron)
}

// dribbles run down the front of a crucible.
func dribbles(f frame, brim float64) {
	for i, x := range []float64{-7, 4, 8} {
		z := math.Sqrt(20.6*20.6 - x*x)
		f.Limb(v(x, brim+1, z-1), v(x, brim-spread(i+3, 4, 12), z-0.6), 1.3, 0.7, amber)
	}
}

// spatter leaps from the melt.
func spatter(f frame, brim, phase float64) {
	for i := range 5 {
		up := model.Fract(phase + float64(i)/5)
		f.Ball(v(spread(i, -14, 14)*(0.5+up), brim+up*(2-up)*spread(i+9, 10, 20), 0), 1-0.5*up, amber)
	}
}
