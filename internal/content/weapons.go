package content

import "gloomcast/internal/fixed"

var weapons = []*Weapon{Knife, Pistol, Shotgun, Rifle, Plasma}

// MaxSlot is the highest slot that a weapon can have.
const MaxSlot = 9

// A Weapon is the row of something that a player fights with. A shot uses one round.
type Weapon struct {
	Name  string // that saves store, so it never changes
	Title string // that a player is shown
	Slot  uint8  // the number that brings it up, from 1
	Rank  int32  // when the one in hand runs dry, the highest that can fire takes over

	Ammo    Ammo
	Damage  int32 // of each pellet, bolt or stab
	Pellets int32
	Cycle   fixed.Ticks  // from one shot to the next
	Range   fixed.Length // past which it does nothing
	Spread  fixed.Turn   // to each side of the aim
	Bloom   fixed.Turn   // that each shot adds to the spread, until the trigger is let go
	Missile *Missile     // that it fires, if its shots do not arrive at once

	Flash Flash
}

// A Flash is what a shot does to the light and to the view. The rules never read it.
type Flash struct {
	Color    uint32  // 0xRRGGBB
	Radius   float64 // tiles
	Strength float64
	Jolt     float64
}

func (w *Weapon) String() string {
	if w == nil {
		return ""
	}
	return w.Name
}

// Melee reports whether the weapon is a blade, which needs no ammunition.
func (w *Weapon) Melee() bool { return w.Ammo == NoAmmo }

// Farthest is as far as anyone sees or shoots.
const Farthest = 64 * fixed.One

// The weapons.
var (
	Knife = &Weapon{
		Name: "knife", Title: "Knife", Slot: 1,
		Damage: 15, Pellets: 1, Cycle: 21, Range: fixed.One,
	}
	Pistol = &Weapon{
		Name: "pistol", Title: "Pistol", Slot: 2, Rank: 1,
		Ammo: Bullets, Damage: 17, Pellets: 1, Cycle: 24, Range: Farthest,
		Flash: Flash{Color: 0xffc878, Radius: 5, Strength: 1, Jolt: 0.12},
	}
	Shotgun = &Weapon{
		Name: "shotgun", Title: "Shotgun", Slot: 3, Rank: 2,
		Ammo: Shells, Damage: 11, Pellets: 7, Cycle: 54, Range: Farthest, Spread: 6 * fixed.Degree,
		Flash: Flash{Color: 0xffb860, Radius: 7, Strength: 1.5, Jolt: 0.4},
	}
	Rifle = &Weapon{
		Name: "rifle", Title: "Rifle", Slot: 4, Rank: 3,
		Ammo: Bullets, Damage: 13, Pellets: 1, Cycle: 7, Range: Farthest, Spread: fixed.Degree / 2, Bloom: fixed.Degree * 2 / 3,
		Flash: Flash{Color: 0xffc878, Radius: 5, Strength: 1, Jolt: 0.14},
	}
	Plasma = &Weapon{
		Name: "plasma-gun", Title: "Plasma gun", Slot: 5, Rank: 4,
		Ammo: Charge, Damage: Bolt.Damage, Pellets: 1, Cycle: 9, Range: Farthest, Missile: Bolt,
		Flash: Flash{Color: 0x50ff70, Radius: 4, Strength: 0.7, Jolt: 0.08},
	}
)
