package prop

import (
	"math"

	"gloomcast/internal/art/model"
)

func console(f frame, phase float64) {
	f.Shadow(v(0, 0, 0), 30, 22)
	f = f.Yaw(-16)
	cabinet(f)
	keyboard(f.At(0, 28, 6).Pitch(24), phase)
	oscilloscope(f.At(-4, 43, -4).Pitch(-6), phase)
	statusLamps(f)
	f.Light(v(-4, 42, 14), 26, 0x40ff90, 0.7)
}

// cabinet stands on a rubber foot, and has two grilles.
func cabinet(f frame) {
	f.Box(v(0, 2, 0), v(19, 2, 10), 0.5, rubber)
	f.Box(v(0, 15, 0), v(21, 12, 11), 1.5, &material{Color: 0xb8c8c4, Gloss: 0.5, Pattern: girdle(0x2c8888, 4, 7)})
	for _, side := range f.Sides() {
		side.Box(v(10, 11, 10.8), v(7, 5, 0.5), 0.3, &material{Color: slate.Color, Pattern: model.Ribs(v(0, 1, 0), 2, 1)})
	}
}

// keyboard has two rows of buttons, some of which blink.
func keyboard(desk frame, phase float64) {
	desk.Box(v(0, 0, 0), v(22, 1.6, 9), 1, slate)
	for i := range 24 {
		button := enamel
		if model.Random(i+int(phase*2)*24) < 0.35 {
			button = [3]*material{emerald, amber, ruby}[i%3]
		}
		desk.Box(v(float64(i%12)*3.3-18, 1.8, float64(i/12)*4+1.5), v(1.1, 0.7, 1.3), 0.3, button)
	}
}

// oscilloscope shows a wave that travels across a grid.
func oscilloscope(monitor frame, phase float64) {
	screen := glowing(func(at model.Vec) model.RGB {
		trace := 4.4 * model.Wave(at.X/9-phase) * model.Ease(12, 2, math.Abs(at.X))
		bright := 0.06 + model.Ease(1.3, 0.4, math.Abs(at.Y-trace))
		if model.Fract(at.X/4) < 0.15 || model.Fract(at.Y/4) < 0.15 {
			bright += 0.1
		}
		return model.Hex(0x58ff98).Linear().Scale(bright)
	})
	monitor.Box(v(0, 0, 0), v(15, 11.5, 8), 2.5, enamel)
	monitor.Box(v(0, 0.4, 7.6), v(12.8, 9.2, 0.8), 0.8, rubber)
	monitor.Box(v(0, 0.4, 8), v(11.4, 7.8, 0.8), 0.8, screen)
}

func statusLamps(f frame) {
	f.Box(v(16.5, 38, -4), v(4.4, 9, 6), 1, slate)
	for i, lamp := range []*material{emerald, amber, ruby} {
		f.Ball(v(16.5, 35+float64(i)*4.2, 2), 1.3, lamp)
	}
}

// The heights between which a tank is glass, and its radius.
const tankFoot, tankHead, tankRadius = 16, 72, 16

// specimen is a tank with something curled up and adrift in it.
func specimen(f frame, phase float64) {
	tankCasing(f)
	tankGlass(f)
	embryo(f.At(0, 45+1.2*model.Wave(phase), 2).Roll(3 * model.Wave(phase+0.25)).Yaw(-30))
	bubbles(f, phase)
	for _, side := range f.Sides() {
		side.Rod(v(17.4, tankFoot-3, 3), v(17.4, tankHead+2, 3), 1.2, steel)
	}
	f.Light(v(0, 24, 12), 44, 0x40ff90, 1.2)
	f.Shadow(v(0, 0, 0), 27, 27)
}

// tankCasing is a base, and a cap with a hose to the ceiling.
func tankCasing(f frame) {
	casing := &material{
		Color: 0x68787c, Gloss: 0.6, Metal: 0.4,
		Pattern: model.Layers(warningBand(4, 9), model.RivetRing(18, 76, 0.9)),
	}
	f.Lathe(casing, xy{20, 0}, xy{20, 11}, xy{17, tankFoot})
	f.Lathe(casing,
		xy{17, tankHead}, xy{19, tankHead + 1.5}, xy{19, tankHead + 7}, xy{10, tankHead + 12}, xy{4, tankHead + 13})
	hose := &material{Color: 0x44484c, Gloss: 0.4, Pattern: model.Ribs(v(0, 1, 0), 2.2, 0.8)}
	f.Rod(v(0, tankHead+12, 0), v(0, ceiling, 0), 3.4, hose)
}

// tankGlass holds brine that is lit from below.
func tankGlass(f frame) {
	brine := glowing(func(at model.Vec) model.RGB {
		lit := model.Ease(tankRadius+2, 0, math.Abs(at.X)) * model.Ease(110, 0, at.Y)
		return model.Hex(0x38e078).Linear().Scale(0.12 + 0.7*lit)
	})
	// The brine is a flat backdrop, so that the creature shows in front of it.
	f.At(0, 0, -8).Stretch(1, 1, 0.1).Rod(v(0, tankFoot-3, 0), v(0, tankHead, 0), tankRadius, brine)
	f.Rod(v(0, tankFoot, 0), v(0, tankFoot+0.4, 0), tankRadius, emerald)
	f.Rod(v(0, tankFoot, 0), v(0, tankHead, 0), tankRadius+0.4, &material{Color: 0x70f0a8, Gloss: 1, Glass: 0.07})
}

func bubbles(f frame, phase float64) {
	air := &material{Color: 0xc0ffd8, Glow: true}
	for i := range 7 {
		up := model.Fract(phase/2 + float64(i%2)/2 + model.Random(i/2))
		f.Ball(v(spread(i/2+7, -13, 13), model.Mix(tankFoot+2, tankHead-2, up), 7), 0.9, air)
	}
}

func embryo(f frame) {
	flesh := &material{Color: 0x4c3038, Gloss: 0.6, Grain: 0.3, GrainSize: 2, Blend: 0.02}
	f.Egg(v(0, 13, 3), v(6, 6.6, 7.4), flesh)                             // the head
	f.Curve(v(0, 6, -2), v(0, -2, -7), v(0, -9, -1), 5, 3.8, flesh)       // the back
	f.Curve(v(0, -10, -2), v(6, -24, -6), v(-3, -23, 6), 2.4, 0.4, flesh) // the tail
	f.Curve(v(0, 17, -1), v(5, 22, -4), v(0, 29, -2), 0.8, 0.8, rubber)   // a feeding tube
	eye, shoulder, elbow, hand := v(2.8, 11.6, 9), v(5, 4, -1), v(10, -4, 3), v(2, 2, 9)
	hip, knee, foot := v(3, -9, 0), v(5, -5, 9), v(3, -15, 7)
	for _, side := range f.Sides() {
		side.Egg(eye, v(1.7, 1, 1), amber)
		side.Curve(v(4, 17, 3), v(9, 20, 2), v(7, 24, 0), 1.4, 0.3, bone) // a horn
		side.Curve(shoulder, elbow, hand, 1.9, 1.1, flesh)
		side.Limb(hip, knee, 2.8, 1.9, flesh)
		side.Limb(knee, foot, 1.9, 1.1, flesh)
	}
}
