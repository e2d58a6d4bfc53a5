package game

import (
	"time"

	"gloomcast/internal/sim"
)

// A clock turns the host's time into ticks, so that the game runs at one speed on every display.
type clock struct {
	now     time.Duration
	started bool
	owed    time.Duration // time not yet ticked, multiplied by ticks a second so that a tick is exactly a second of it
}

const (
	// The game keeps its speed down to five frames a second, and below that slows down and does not skip.
	longestFrame = 200 * time.Millisecond
	// A longer gap is a stall, such as a hidden tab or a sleeping laptop, and none of it is made up.
	stall = time.Second
)

// advance returns how much time a frame at now has to cover.
func (c *clock) advance(now time.Duration) time.Duration {
	dt := now - c.now
	if !c.started || dt < 0 || dt > stall {
		dt = 0
	}
	c.now, c.started = now, true
	return min(dt, longestFrame)
}

// ticks returns how many ticks fall due in dt of the game's time.
func (c *clock) ticks(dt time.Duration) int {
	c.owed += dt * time.Duration(sim.Second)
	due := c.owed / time.Second
	c.owed -= due * time.Second
	return int(due)
}

// between returns how far the present lies from the last tick to the next, from 0 to 1.
func (c *clock) between() float64 { return c.owed.Seconds() }
