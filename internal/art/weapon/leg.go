package weapon

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// A stride is where the left leg is in one frame of a kick, seen from the eye.
type stride struct {
	knee, ankle model.Vec
	point       float64 // degrees that the toes are pushed forwards
}

var strides = [...]stride{
	{knee: v(-13, -19, -38), ankle: v(-13, -28, -74), point: 20},
	{knee: v(-17, -25, -36), ankle: v(-7, -15, -76), point: 26},
}

// LegFrames is how many frames a kick has.
const LegFrames = len(strides)

var kick = []beat{
	{until: 0.08, frame: 0, x: -50, y: 190}, // the knee comes up
	{until: 0.14, frame: 1, x: -30, y: 50},  // the boot goes out
	{until: 0.3, frame: 1, y: -16},          // and jars
	{until: 0.38, frame: 0, x: 10, y: -20},
}

// Kicking returns the leg at a progress, from 0 to 1, from one kick to the next, and whether any of it shows.
func Kicking(progress float64) (m Moment, shows bool) {
	const dropping = 0.14
	if fallen := (progress - kick[len(kick)-1].until) / dropping; fallen >= 0 {
		return Moment{X: -50 * fallen, Y: Lines / 2 * fallen * fallen}, fallen < 1
	}
	return play(kick, progress), true
}

var (
	bootLeather = &model.Material{Color: 0x44301f, Gloss: 0.55, Grain: 0.2, GrainSize: 0.4, Blend: 1.5, Pattern: model.Creases(3, 0.25)}
	sole        = &model.Material{Color: 0x28241f, Gloss: 0.2}
	lace        = &model.Material{Color: 0x786444}
)

// BakeLeg returns one frame of a kick, anchored at the crosshair.
func BakeLeg(frame int, at *pace.Pace) *picture.Sprite {
	s := strides[frame]
	return model.BakeView(model.Lens{Focal: focal, Window: window, Pace: at}, func(eye model.Frame) {
		hip := v(-14, -60, -10)
		eye.Limb(hip, s.knee, 8.5, 6.8, cloth)
		shin := eye.Bone(s.ankle, s.ankle.Add(s.ankle.Sub(s.knee))).Yaw(-12)
		trouserLeg(shin, s.ankle.Sub(s.knee).Len())
		bootShaft(shin)
		bootFoot(shin.Pitch(-s.point))
	})
}

// The parts of the leg have the ankle at their origin, Y running on past it, and Z towards the toes.

func trouserLeg(f model.Frame, length float64) {
	f.Limb(v(0, -length, 0), v(0, -21, 0), 6.8, 5.8, cloth)
	f.Ring(v(0, -18, 0), 4.9, 1.3, cloth) // where it is tucked in
}

// bootShaft is laced up the front, under a buckled strap.
func bootShaft(f model.Frame) {
	f.Cone(v(0, -17, 0), v(0, 2, 0), 5.2, 4.3, bootLeather)
	f.Rod(v(0, -16, 0), v(0, -13.4, 0), 5.4, strap)
	f.Box(v(1.6, -14.7, 5.1), v(1.3, 1.6, 0.4), 0.3, brass)
	f.Box(v(1.6, -14.7, 5.3), v(0.8, 1.1, 0.35), 0.2, strap)
	for i := range 4 {
		crossLace(f.At(0, -11.5+2.6*float64(i), 4.9-0.12*float64(i)))
	}
}

// bootFoot has a steel cap, and a sole with a row of hobnails round it.
func bootFoot(f model.Frame) {
	f.Ball(v(0, 3, -1), 4.7, bootLeather) // the heel
	f.Limb(v(0, 1, 1), v(0, 4, 13), 4.5, 3.6, bootLeather)
	f.Egg(v(0, 4.6, 12.5), v(5, 3, 6.5), bootLeather)
	f.Egg(v(0, 4.2, 16.6), v(4.7, 3.4, 4.2), blued)
	f.Stretch(1, 1, 2.5).Rod(v(0, 5.6, 3.2), v(0, 8, 3.2), 5.5, sole)
	f.Box(v(0, 4.2, 5), v(4.5, 2.2, 8), 2, bootLeather) // the quarters
	for i := range 11 {
		f.At(0, 5.5, 8).Stretch(1, 1, 2.5).Yaw(18*float64(i)-90).Egg(v(0, 0, 5.15), v(0.35, 0.3, 0.2), brass)
	}
	for i := range 3 {
		along := float64(i)
		crossLace(f.At(0, -2.5+0.85*along, 5.4+2.4*along).Pitch(70))
	}
}

// crossLace is one cross of a lace, between its eyelets.
func crossLace(f model.Frame) {
	for _, side := range f.Sides() {
		side.Limb(v(-1.7, -1.2, -0.1), v(1.7, 1.2, -0.1), 0.32, 0.32, lace)
		side.Ball(v(1.9, -1.2, -0.3), 0.5, brass)
	}
}
