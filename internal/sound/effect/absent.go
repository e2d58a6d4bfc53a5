package effect

import (
	"slices"

	"gloomcast/internal/content"
)

// Absent marks the effects that a level cannot sound. The zero Absent marks none.
type Absent [Count]bool

// A Cast is what a level has that makes sounds of its own.
type Cast struct {
	Enemies           []*content.Thing
	Weapons           []*content.Weapon
	Ambience          []Effect
	Company, Upgrades bool
}

// AllBut marks the effects of all that is not in a cast.
func AllBut(c Cast) (absent Absent) {
	mark := func(first, last Effect, present bool) {
		for e := first; e <= last; e++ {
			absent[e] = !present
		}
	}
	for _, v := range voices {
		mark(Voice(v.of, Alert), Voice(v.of, numCries-1), slices.Contains(c.Enemies, v.of))
	}
	mark(FriendDown, Leave, c.Company)
	mark(Glint, Deflect, c.Upgrades)
	mark(Wind, firstVoice-1, false)
	heard := slices.Clone(c.Ambience)
	for w, h := range handling {
		all := []Effect{h.Fire, h.Empty, h.Raise, h.Inspect, h.Pump, h.Second, h.WindUp}
		for _, e := range all {
			absent[e] = true
		}
		if slices.Contains(c.Weapons, w) {
			heard = append(heard, all...)
		}
	}
	for _, e := range heard {
		absent[e] = false
	}
	return absent
}
