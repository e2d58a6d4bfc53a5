package levelgen

import "gloomcast/internal/content"

// ordnance gives the depth at which each heavy weapon is first found. No fight counts on them, so they come on top of the
// supplies, and after them: they move nothing that a seed had without them.
var ordnance = [...]struct {
	pickup, ammo *content.Thing
	depth        int32
}{
	{pickup: content.MortarPickup, ammo: content.BombCrate, depth: 4},
	{pickup: content.HarpoonGunPickup, ammo: content.Quiver, depth: 6},
}

// roomsToARefill is how many rooms lie between two lots of a heavy weapon's ammunition.
const roomsToARefill = 5

// addOrdnance leaves each heavy weapon a little way in, or as soon after as there is space, and then its ammunition.
func (s *site) addOrdnance() {
	for i, w := range ordnance {
		due, found := min(int32(i)+2, count(s.rooms)-1), false
		for nth := due; nth < count(s.rooms) && s.depth >= w.depth; nth++ {
			switch r := s.rooms[nth]; {
			case !found:
				found = s.show(r, w.pickup)
			case (nth-due)%roomsToARefill == 2:
				if at, ok := s.best(r.floor, s.wallsBeside); ok {
					s.place(w.ammo, at)
				}
			}
		}
	}
}
