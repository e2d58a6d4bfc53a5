package sim

import "gloomcast/internal/fixed"

// Ticks is a span of time, counted in steps of the world.
type Ticks = fixed.Ticks

// Second is the ticks in a second.
const Second = fixed.Second

// A Timer follows something that takes a set time.
type Timer struct {
	Elapsed  Ticks
	Duration Ticks
}

// Progress returns the part of the time that has passed, from 0 to fixed.One.
func (t Timer) Progress() fixed.Length {
	if t.done() {
		return fixed.One
	}
	return fixed.Ratio(t.Elapsed, t.Duration)
}

func (t Timer) done() bool { return t.Elapsed >= t.Duration }

func (t *Timer) run() { t.Elapsed = min(t.Elapsed+1, t.Duration) }

// countDown takes a tick from a wait, unless the wait is over.
func countDown(t *Ticks) { *t = max(*t-1, 0) }
