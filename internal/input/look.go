package input

import (
	"math"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

// A Swing is a movement of the view: to the right, and upwards.
type Swing struct{ Turn, Tilt Degrees }

// Times returns the swing made larger by a factor.
func (s Swing) Times(factor float64) Swing {
	return Swing{Turn: s.Turn * Degrees(factor), Tilt: s.Tilt * Degrees(factor)}
}

// A gaze is how far up the player looks.
type gaze struct {
	slope  float64
	byKeys bool // keys moved the view last
}

// Tilting speeds, in degrees a second.
const keyTilt, padTilt, levellingTilt = 70, 100, 90

// Face sets the turning that is pending, and the slope of the view.
func (d *Devices) Face(pending fixed.Turn, pitch fixed.Length) {
	d.turn, d.gaze.slope = Degrees(float64(pending)*360/float64(fixed.Circle)), pitch.Float()
}

// Pitch returns the slope that the player asks to look at. The picture shows it at once.
func (d *Devices) Pitch() fixed.Length {
	if d.Tuning.StayLevel {
		return 0
	}
	return fixed.FromFloat(d.gaze.slope)
}

// swing moves the view as a mouse, a stick or a thumb has asked.
func (d *Devices) swing(s Swing) {
	if s == (Swing{}) {
		return
	}
	if d.Tuning.InvertLook {
		s.Tilt = -s.Tilt
	}
	d.turn += s.Turn
	d.gaze.tilt(s.Tilt)
	d.gaze.byKeys = false
}

// tilt adds to the slope and not to the angle. The picture slides as the view tips, so it then slides evenly.
func (g *gaze) tilt(up Degrees) {
	most := sim.MaxPitch.Float()
	g.slope = max(-most, min(most, g.slope+up.radians()))
}

func (a Degrees) radians() float64 { return float64(a) * math.Pi / 180 }

// steerGaze tips the view by the keys and sticks that are held.
func (d *Devices) steerGaze(dt time.Duration) {
	// A thumb that pushes a stick sideways is seldom level.
	const stray = 0.4
	lean := d.axis(LookDown, LookUp, Pad)
	meant := max(0, math.Abs(lean)-stray*math.Abs(d.axis(TurnLeft, TurnRight, Pad)))
	stick := math.Copysign(math.Pow(meant, d.Tuning.Curve), lean) * padTilt * d.Tuning.PadSpeed
	d.swing(Swing{Tilt: Degrees(stick * dt.Seconds())})

	if keys := d.keyAxis(LookDown, LookUp); keys != 0 {
		d.gaze.tilt(Degrees(keys * keyTilt * d.Tuning.KeySpeed * dt.Seconds()))
		d.gaze.byKeys = true
	}
	if d.tapped.Has(LookAhead) {
		d.gaze.slope = 0
	}
	d.tapped &^= LookUp.Set() | LookDown.Set() | LookAhead.Set()
}

// LevelOut brings the view back to level while someone who steers by keys is walking. They need never think of looking
// ahead again, even if the mouse was jogged.
func (d *Devices) LevelOut(dt time.Duration) {
	walking := d.Axis(Backward, Forward) != 0 || d.Axis(StrafeLeft, StrafeRight) != 0
	if g := &d.gaze; g.byKeys && walking && !d.Held(LookUp) && !d.Held(LookDown) {
		step := Degrees(levellingTilt * dt.Seconds()).radians()
		g.slope -= max(-step, min(step, g.slope))
	}
}
