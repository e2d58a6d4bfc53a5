package input

import (
	"math"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

// Thumbs is what the touch controls hold.
type Thumbs struct {
	Move, Strafe float64 // from -1 to 1
	Held         Actions
}

// SetThumbs tells what the touch controls now hold, and how far they have just moved the view.
func (d *Devices) SetThumbs(t Thumbs, s Swing) {
	d.thumbs = t
	d.swing(s)
}

// Turning speeds, in degrees a second. A key starts slowly, so that a tap aims finely.
const (
	keyTurn      = 150
	keyTurnRun   = 1.35 // times as fast while running
	keyTurnStart = 0.35 // of full speed
	keyTurnRamp  = 220 * time.Millisecond
	padTurn      = 210
)

// Steer moves the view by the keys and sticks that are held, for dt of the game's time. It runs every frame and not
// every tick, so that all turning is as smooth as the display.
func (d *Devices) Steer(dt time.Duration, aim Aim) {
	if d.turning += dt; d.axis(TurnLeft, TurnRight, Keyboard) == 0 {
		d.turning = 0
	}
	keys := d.keyAxis(TurnLeft, TurnRight)
	d.gaze.byKeys = d.gaze.byKeys || keys != 0
	d.tapped &^= TurnLeft.Set() | TurnRight.Set()
	keys *= keyTurn * d.Tuning.KeySpeed * min(1, keyTurnStart+d.turning.Seconds()/keyTurnRamp.Seconds())
	if d.Held(Run) {
		keys *= keyTurnRun
	}
	lean := d.axis(TurnLeft, TurnRight, Pad)
	stick := math.Copysign(math.Pow(math.Abs(lean), d.Tuning.Curve), lean) * padTurn * d.Tuning.PadSpeed
	if aim.Found && d.Last != Keyboard {
		stick = aim.assist(stick, lean != 0 || d.Held(Fire) || d.Held(SecondFire))
	}
	d.turn += Degrees(keys * dt.Seconds())
	d.swing(Swing{Turn: Degrees(stick * dt.Seconds())})
	d.steerGaze(dt)
}

// keyAxis returns how the keys lean, counting one that came and went between two frames.
func (d *Devices) keyAxis(negative, positive Action) float64 {
	if d.Held(negative) || d.Held(positive) {
		return d.axis(negative, positive, Keyboard)
	}
	return d.tappedAxis(negative, positive)
}

// An Aim is the enemy nearest to the crosshair, for aim assist. The zero Aim gives no help.
type Aim struct {
	Found bool
	Off   Degrees // from the crosshair to the enemy, no more than AssistCone either way
}

// AssistCone is how far to each side of the crosshair aim assist works.
const AssistCone Degrees = 7

// assist slows a stick as it crosses an enemy and, while the player is aiming or firing, draws the view towards it.
// It never moves a view that the player has left alone.
func (a Aim) assist(speed float64, active bool) float64 {
	const slowest, pull = 0.45, 5 // pull is the share of the gap closed in a second
	if !active {
		return speed
	}
	return speed*(slowest+(1-slowest)*math.Abs(float64(a.Off/AssistCone))) + pull*float64(a.Off)
}

// PendingTurn returns the turning that no command has taken yet. The picture shows it at once.
func (d *Devices) PendingTurn() fixed.Turn {
	return fixed.Turn(math.Round(math.Remainder(float64(d.turn), 360) / 360 * float64(fixed.Circle)))
}

// Cmd returns the command for the next tick. Each press is in exactly one command.
func (d *Devices) Cmd() sim.Cmd {
	on := func(a Action) bool { return d.tapped.Has(a) || d.Held(a) }
	c := sim.Cmd{Turn: d.PendingTurn(), Pitch: d.Pitch(), Fire: on(Fire), Use: on(Use), Inspect: d.restart.inspect}
	c.Alt, c.Kick, c.Mark = on(SecondFire), d.tapped.Has(Kick), d.tapped.Has(Mark)
	c.Move, c.Strafe, c.Run = d.stride()
	for i, a := range [...]Action{Weapon1, Weapon2, Weapon3, Weapon4, Weapon5, Weapon6, Weapon7} {
		if d.tapped.Has(a) {
			c.Slot = uint8(i) + 1
		}
	}
	c.Cycle = int8(d.tappedAxis(PreviousWeapon, NextWeapon))
	d.turn = Degrees(math.Remainder(float64(d.turn), 360) - float64(c.Turn)*360/float64(fixed.Circle))
	d.tapped &= TurnLeft.Set() | TurnRight.Set() // these are Steer's
	d.restart.inspect = false
	return c
}

// stride returns how the legs move. The touch stick's travel spans every speed up to a run.
func (d *Devices) stride() (move, strafe fixed.Length, run bool) {
	lean := func(negative, positive Action, thumb float64) fixed.Length {
		amount := d.Axis(negative, positive)
		if amount == 0 && !d.Held(negative) && !d.Held(positive) {
			amount = d.tappedAxis(negative, positive)
		}
		return fixed.FromFloat(max(-1, min(1, amount+thumb)))
	}
	t := d.thumbs
	run = d.Held(Run) != d.Tuning.AlwaysRun || t.Move != 0 || t.Strafe != 0
	return lean(Backward, Forward, t.Move), lean(StrafeLeft, StrafeRight, t.Strafe), run
}

func (d *Devices) tappedAxis(negative, positive Action) (amount float64) {
	if d.tapped.Has(negative) {
		amount--
	}
	if d.tapped.Has(positive) {
		amount++
	}
	return amount
}
