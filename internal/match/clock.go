package match

import (
	"time"

	"gloomcast/internal/sim"
)

// A Clock turns time into ticks, so that a match runs at one speed on every display.
type Clock struct {
	owed time.Duration // time not yet ticked, multiplied by ticks a second so that a tick is exactly a second of it
}

// Ticks returns how many ticks fall due in dt of the game's time.
func (c *Clock) Ticks(dt time.Duration) int {
	c.owed += dt * time.Duration(sim.Second)
	due := c.owed / time.Second
	c.owed -= due * time.Second
	return int(due)
}

// Between returns how far the present lies from the last tick to the next, from 0 to 1.
func (c *Clock) Between() float64 { return c.owed.Seconds() }
