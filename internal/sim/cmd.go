package sim

import (
	"gloomcast/internal/fixed"
)

// A Cmd is all that one player asks for in one tick. Every value is safe: the rules limit what is out of range.
type Cmd struct {
	Move   fixed.Length // from -fixed.One (backwards) to fixed.One (forwards)
	Strafe fixed.Length // from -fixed.One (left) to fixed.One (right)
	Turn   fixed.Turn   // taken in full, before moving and firing
	Pitch  fixed.Length // the slope that the player looks at, from -MaxPitch (down) to MaxPitch
	Run    bool
	Fire   bool // repeats while it is held; a tap just before the weapon is ready is kept for it
	Alt    bool // the weapon's second fire, which is held as Fire is
	Use    bool // acts once, however long it is held
	Away   bool // nobody is in the seat: its player is still, unhurt, and waited for by nothing

	// These act in each tick that sets them, so set them once for each press.
	Slot    uint8 // the slot of the weapon to bring up, or 0 for no change
	Cycle   int8  // 1 for the next weapon that can fire, -1 for the previous one
	Inspect bool
	Kick    bool
	Mark    bool // shows the others the place that is looked at
}
