// Package cmdlogtest makes up commands like a person's, for measuring how well they pack.
package cmdlogtest

import (
	"math"
	"math/rand/v2"

	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

// Restless returns a player whose mouse moves both ways in three ticks of four, and who changes a key thrice a second.
func Restless() func() sim.Cmd {
	const degreesACount = 0.1
	dice := rand.New(rand.NewPCG(2, 0))
	var c sim.Cmd
	var across, down, pitch float64
	var tick sim.Ticks
	return func() sim.Cmd {
		across, down = 0.9*across+4*dice.NormFloat64(), 0.8*down+dice.NormFloat64()-pitch/50
		if c.Turn, tick = 0, tick+1; tick%sim.Second < 45 {
			pitch += math.Round(down) * degreesACount
			c.Turn = fixed.Turn(math.Round(across) * degreesACount / 360 * float64(fixed.Circle))
			c.Pitch = fixed.FromFloat(math.Tan(pitch * math.Pi / 180))
		}
		switch dice.IntN(60) {
		case 0:
			c.Move = fixed.Length(dice.IntN(3)-1) * fixed.One
		case 1:
			c.Strafe = fixed.Length(dice.IntN(3)-1) * fixed.One
		case 2:
			c.Fire = !c.Fire
		}
		return c
	}
}
