package prop

import "gloomcast/internal/content"

// A Reach says how a prop meets a ceiling that is more than one tile high. The part of its sprite between the heights
// From and To, in tiles, repeats without a seam. Both are 0 for a prop that does not meet the ceiling.
type Reach struct {
	Hangs    bool // and so may be raised; otherwise it stands on the floor
	From, To float64
}

// ReachOf returns how a prop meets the ceiling.
func ReachOf(t *content.Thing) Reach { return designs[t.Original()].reach }

// Drop returns by how many tiles to lengthen what a prop hangs from, in a room of some height. It comes down far enough
// to light the floor, and stays well overhead.
func Drop(room float64) float64 { return max(room-1, 0) * 0.6 }

// hanging is the reach of a prop that hangs by what lies between two heights of its model.
func hanging(from, to float64) Reach { return Reach{true, from / 100, to / 100} }
