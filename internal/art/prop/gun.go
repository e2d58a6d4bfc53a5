package prop

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/art/weapon"
	"gloomcast/internal/content"
)

// displayed returns the frame in which a gun hovers side on, muzzle to the right and a little raised. It is mirrored, to
// show the side that is seen in the hand.
func displayed(f frame) frame { return f.At(0, 25, 0).Roll(10).Yaw(-10).Stretch(0.84, 1.1, -1.1) }

// gun returns the design of a weapon on the floor, which is the model that is held.
func gun(w *content.Weapon) design {
	show := func(f frame, phase float64) {
		f.Shadow(v(0, 0, 0), 29, 9)
		weapon.Model(w, displayed(f), 0.5+0.5*model.Wave(phase))
	}
	d := design{moving: show, tilt: waist, boost: 0.7} // a gun is dark, and is lit for the hand
	if w.Ammo == content.Charge {
		d.frames = 4 // its coils throb
	}
	return d
}

// bombCrate is three bombs, nose down in a rack.
func bombCrate(f frame) {
	f = f.Yaw(-14)
	f.Box(v(0, 3.5, 0), v(15, 3.5, 6), 0.6, oak)
	for _, side := range f.Sides() {
		side.Box(v(12, 3.5, 0), v(1, 3.7, 6.2), 0.2, iron)
	}
	for i := range 3 {
		weapon.Bomb(f.At(float64(i)*9.6-9.6, 13, 0).Roll(-90).Scale(1.3))
	}
	f.Shadow(v(0, 0, 0), 21, 12)
}

// quiver is a sheaf of harpoons, which stand in a coil of their line.
func quiver(f frame) {
	for turn := range 3 {
		f.Ring(v(0, 1.6+2.8*float64(turn), 0), 7-0.7*float64(turn), 1.7, rope)
	}
	for i := range 3 {
		weapon.Harpoon(f.Roll(74+16*float64(i)).At(17, 0, 0).Stretch(0.6, 1.15, 1.15))
	}
	f.Shadow(v(0, 0, 0), 13, 11)
}
