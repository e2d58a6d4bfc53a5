package input

import "time"

// A repeat presses a held menu direction again and again.
type repeat struct {
	action Action
	wait   time.Duration // 0 while nothing repeats
}

const (
	repeatDelay = 380 * time.Millisecond
	repeatGap   = 80 * time.Millisecond
)

func (r *repeat) begin(pressed Actions) {
	for a := Up; a <= Right; a++ {
		if pressed.Has(a) {
			*r = repeat{action: a, wait: repeatDelay}
		}
	}
}

func (r *repeat) advance(dt time.Duration, d *Devices) Actions {
	if r.wait == 0 || !d.Held(r.action) {
		r.wait = 0
		return 0
	}
	if r.wait -= dt; r.wait > 0 {
		return 0
	}
	r.wait = repeatGap
	return r.action.Set()
}

// A restartKey tells a long hold, which restarts, from three quick taps, which inspect the weapon.
type restartKey struct {
	held     time.Duration
	sinceTap time.Duration
	taps     int
	inspect  bool
}

const (
	restartHold = time.Second
	quickTapGap = 450 * time.Millisecond
	inspectTaps = 3
)

func (k *restartKey) tap() {
	if k.sinceTap > quickTapGap {
		k.taps = 0
	}
	k.held, k.sinceTap = 0, 0
	if k.taps++; k.taps == inspectTaps {
		k.taps, k.inspect = 0, true
	}
}

func (k *restartKey) advance(dt time.Duration, down bool) {
	k.sinceTap += dt
	k.held += dt
	if !down {
		k.held = 0
	}
}

// RestartHeld returns how much of the hold that restarts a level has passed. At 1 it is complete.
func (d *Devices) RestartHeld() float64 {
	return min(1, d.restart.held.Seconds()/restartHold.Seconds())
}
