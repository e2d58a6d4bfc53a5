package input

import (
	"math"
	"time"
)

// A wheel makes clicks of events whose size says little: a notch is anything from 0.04 to 3, and one glide on a
// trackpad sends dozens, large and small. So it goes by their rhythm. A roll is a run of events with no pause or
// reversal. Its first is a click, and so is each later one while they are all whole notches, as a spun wheel sends.
type wheel struct {
	first  float64 // event of the roll; 0 between rolls
	travel float64 // of the roll, in notches
	uneven bool    // its events differ in size, as a trackpad's do
	heard  bool    // in this frame
	quiet  time.Duration
}

const (
	leastNotch = 0.5
	notchPause = 45 * time.Millisecond  // a finger takes longer from one notch to the next, unless it spins the wheel
	glidePause = 200 * time.Millisecond // the last events of a glide straggle
)

// roll takes an event. It returns whether that is a click, and how many notches to scroll by. A roll scrolls one notch
// at once, and goes on when its travel has caught up.
func (w *wheel) roll(amount float64) (click bool, scroll float64) {
	size := math.Abs(amount)
	if w.first*amount <= 0 {
		*w = wheel{first: amount, travel: min(size, 1), heard: true}
		return true, math.Copysign(1, amount)
	}
	const rounding = 0.01
	times, notches := amount/w.first, 1.0
	whole := math.Abs(w.first) >= leastNotch
	if whole { // several may come as one event
		notches = max(1, math.Round(times))
	}
	w.heard, w.uneven = true, w.uneven || math.Abs(times-notches) > rounding
	if whole && !w.uneven {
		return true, math.Copysign(1, amount)
	}
	scrolled := max(w.travel, 1)
	w.travel += min(size, 1)
	return false, math.Copysign(max(w.travel, 1)-scrolled, amount)
}

// advance ends a roll after a pause. Only frames with no event count, or slow frames would break up a glide.
func (w *wheel) advance(dt time.Duration) {
	if w.quiet += dt; w.heard {
		w.quiet, w.heard = 0, false
	}
	if w.quiet >= glidePause || w.quiet >= notchPause && !w.uneven {
		*w = wheel{}
	}
}

func (d *Devices) handleWheel(amount float64) (in Intent) {
	if amount == 0 { // it rolled sideways
		return in
	}
	click, scroll := d.mouse.wheel.roll(amount)
	switch {
	case click && amount > 0:
		in = d.press(WheelDown)
	case click:
		in = d.press(WheelUp)
	}
	in.Scroll = scroll
	return in
}
