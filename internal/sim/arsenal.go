package sim

import "gloomcast/internal/content"

// Obtainable returns the weapons that the players carry, or can find in the level.
func (w *World) Obtainable() (all Arsenal) {
	gift := func(t *content.Thing) {
		if t != nil && t.Gift.Weapon != nil {
			all = all.With(t.Gift.Weapon)
		}
	}
	for i := range w.Players {
		all |= w.Players[i].Weapons.With(w.Players[i].Weapon)
	}
	for i := range w.Items {
		gift(w.Items[i].Kind)
	}
	for i := range w.Enemies {
		gift(w.Enemies[i].Kind.Breed.Drop)
	}
	return all
}
