package game

import (
	"time"
)

// A clock turns the host's time into the length of each frame.
type clock struct {
	now     time.Duration
	started bool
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
