package content

import "gloomcast/internal/fixed"

var weapons = []*Weapon{Knife, Pistol, Shotgun, Rifle, Plasma, Mortar, HarpoonGun}

// MaxSlot is the highest slot that a weapon can have.
const MaxSlot = 9

// A Weapon is the row of something that a player fights with.
type Weapon struct {
	Name  string // that saves store, so it never changes
	Title string // that a player is shown
	Slot  uint8  // the number that brings it up, from 1
	Rank  int32  // when the one in hand runs dry, the highest that can fire takes over
	Ammo  Ammo

	Fire          // of its trigger
	Second Fire   // of the second trigger
	Trick  string // what a player is told that the second trigger does
}

// A Fire is what one pull of a trigger does.
type Fire struct {
	Rounds  int32 // that each shot uses
	Damage  int32 // of each pellet, missile or stab; at the heart of the blast, if it has one
	Pellets int32
	Range   fixed.Length // past which it does nothing
	Spread  fixed.Turn   // to each side of the aim
	Bloom   fixed.Turn   // that each shot adds to the spread, until the trigger is let go
	Missile *Missile     // that it fires, if its shots do not arrive at once

	Cycle   fixed.Ticks // from one pull to the next
	WindUp  fixed.Ticks // from the pull to the shot
	Repeats int32       // shots that follow the first, BurstGap apart

	Blast    fixed.Length // the radius that its damage is spread over, if it explodes
	Pierce   int32        // the bodies that it goes through, before the one that stops it
	Breaches bool         // no shield stops it
	Shove    fixed.Length // how far it drives back whom it hits, or hauls them in if it is negative
	Recoil   fixed.Length // how far it drives the player back, or carries them on if it is negative

	Flash Flash
}

// BurstGap is the time between the shots of a burst.
const BurstGap fixed.Ticks = 6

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

// Trigger returns what the first trigger does, or the second.
func (w *Weapon) Trigger(second bool) *Fire {
	if second {
		return &w.Second
	}
	return &w.Fire
}

// Farthest is as far as anyone sees or shoots.
const Farthest = 64 * fixed.One

const powder = 0xffc878 // the colour of its flash

// The weapons.
var (
	Knife = &Weapon{
		Name: "knife", Title: "Knife", Slot: 1, Trick: "Lunge",
		Fire: Fire{Damage: 15, Pellets: 1, Cycle: 21, Range: fixed.One},
		Second: Fire{
			Damage: 40, Pellets: 1, Cycle: 66, WindUp: 14, Range: 5 * fixed.One / 4, Recoil: -2 * fixed.One,
			Flash: Flash{Jolt: 0.2},
		},
	}
	Pistol = &Weapon{
		Name: "pistol", Title: "Pistol", Slot: 2, Rank: 1, Ammo: Bullets, Trick: "Burst",
		Fire: Fire{
			Rounds: 1, Damage: 17, Pellets: 1, Cycle: 24, Range: Farthest,
			Flash: Flash{Color: powder, Radius: 5, Strength: 1, Jolt: 0.12},
		},
		Second: Fire{
			Rounds: 1, Damage: 17, Pellets: 1, Cycle: 60, Repeats: 2, Range: Farthest, Spread: 5 * fixed.Degree,
			Flash: Flash{Color: powder, Radius: 5, Strength: 1, Jolt: 0.18},
		},
	}
	Shotgun = &Weapon{
		Name: "shotgun", Title: "Shotgun", Slot: 3, Rank: 2, Ammo: Shells, Trick: "Slug",
		Fire: Fire{
			Rounds: 1, Damage: 11, Pellets: 7, Cycle: 54, Range: Farthest, Spread: 6 * fixed.Degree,
			Flash: Flash{Color: 0xffb860, Radius: 7, Strength: 1.5, Jolt: 0.4},
		},
		Second: Fire{
			Rounds: 1, Damage: 50, Pellets: 1, Cycle: 66, Range: Farthest, Shove: fixed.One, Recoil: fixed.One / 4,
			Flash: Flash{Color: 0xffd8a0, Radius: 6, Strength: 1.4, Jolt: 0.55},
		},
	}
	Rifle = &Weapon{
		Name: "rifle", Title: "Rifle", Slot: 4, Rank: 4, Ammo: Bullets, Trick: "Shield-breaker",
		Fire: Fire{
			Rounds: 1, Damage: 13, Pellets: 1, Cycle: 7, Range: Farthest, Spread: fixed.Degree / 2, Bloom: fixed.Degree * 2 / 3,
			Flash: Flash{Color: powder, Radius: 5, Strength: 1, Jolt: 0.14},
		},
		Second: Fire{
			Rounds: 4, Damage: 40, Pellets: 1, Cycle: 42, WindUp: 10, Range: Farthest, Breaches: true,
			Flash: Flash{Color: 0xfff0d0, Radius: 7, Strength: 1.5, Jolt: 0.4},
		},
	}
	Plasma = &Weapon{
		Name: "plasma-gun", Title: "Plasma gun", Slot: 5, Rank: 5, Ammo: Charge, Trick: "Nova",
		Fire: Fire{
			Rounds: 1, Damage: Bolt.Damage, Pellets: 1, Cycle: 9, Range: Farthest, Missile: Bolt,
			Flash: Flash{Color: 0x50ff70, Radius: 4, Strength: 0.7, Jolt: 0.08},
		},
		Second: Fire{
			Rounds: 10, Damage: Nova.Damage, Pellets: 1, Cycle: 78, WindUp: 36, Range: Farthest, Missile: Nova, Blast: Nova.Blast,
			Recoil: fixed.Half, Flash: Flash{Color: 0x90ffb0, Radius: 8, Strength: 1.8, Jolt: 0.5},
		},
	}
	// Mortar has no rank, so it never comes up unasked with an enemy at arm's length.
	Mortar = &Weapon{
		Name: "mortar", Title: "Mortar", Slot: 6, Ammo: Bombs, Trick: "Mine",
		Fire: Fire{
			Rounds: 1, Damage: Bomb.Damage, Pellets: 1, Cycle: 60, Range: 16 * fixed.One, Missile: Bomb, Blast: Bomb.Blast,
			Flash: Flash{Color: 0xffa050, Radius: 5, Strength: 1.1, Jolt: 0.45},
		},
		Second: Fire{
			Rounds: 2, Damage: Mine.Damage, Pellets: 1, Cycle: 60, Range: 7 * fixed.One, Missile: Mine, Blast: Mine.Blast,
			Flash: Flash{Color: 0xffa050, Radius: 3, Strength: 0.5, Jolt: 0.2},
		},
	}
	HarpoonGun = &Weapon{
		Name: "harpoon-gun", Title: "Harpoon gun", Slot: 7, Rank: 3, Ammo: Harpoons, Trick: "Reel",
		Fire: Fire{
			Rounds: 1, Damage: Harpoon.Damage, Pellets: 1, Cycle: 66, Range: Farthest, Missile: Harpoon, Pierce: 7,
			Shove: fixed.Half, Flash: Flash{Color: 0xb0d8ff, Radius: 3, Strength: 0.5, Jolt: 0.45},
		},
		Second: Fire{
			Rounds: 1, Damage: Grapnel.Damage, Pellets: 1, Cycle: 54, Range: 12 * fixed.One, Missile: Grapnel, Breaches: true,
			Shove: -12 * fixed.One, Flash: Flash{Color: 0xb0d8ff, Radius: 3, Strength: 0.4, Jolt: 0.25},
		},
	}
)
