package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
)

// A Weapon is the figures of one of the player's weapons. A shot uses one round.
type Weapon struct {
	Ammo    kind.Ammo
	Damage  int32 // of each pellet, bolt or stab
	Pellets int32
	Cycle   Ticks        // from one shot to the next
	Range   fixed.Length // past which it does nothing
	Spread  fixed.Turn   // to each side of the aim
	Bloom   fixed.Turn   // that each shot adds to the spread, until the trigger is let go
	Missile MissileKind  // that it fires, if its shots do not arrive at once
}

// MaxBloom is the most that holding the trigger adds to a weapon's spread.
const MaxBloom = 6 * fixed.Degree

// SneakFactor multiplies the knife's damage to an enemy that is unaware, unless it is a boss.
const SneakFactor = 8

// farthest is as far as anyone sees or shoots.
const farthest = 64 * fixed.One

var weapons = [kind.NumWeapons]Weapon{
	kind.Knife:   {Damage: 15, Pellets: 1, Cycle: 21, Range: fixed.One},
	kind.Pistol:  {Ammo: kind.Bullets, Damage: 17, Pellets: 1, Cycle: 24, Range: farthest},
	kind.Shotgun: {Ammo: kind.Shells, Damage: 11, Pellets: 7, Cycle: 54, Range: farthest, Spread: 6 * fixed.Degree},
	kind.Rifle: {
		Ammo: kind.Bullets, Damage: 13, Pellets: 1, Cycle: 7, Range: farthest,
		Spread: fixed.Degree / 2, Bloom: fixed.Degree * 2 / 3,
	},
	kind.Plasma: {Ammo: kind.Charge, Damage: 28, Pellets: 1, Cycle: 9, Range: farthest, Missile: Bolt},
}

// WeaponOf returns the figures of a weapon.
func WeaponOf(weapon kind.Weapon) Weapon { return weapons[weapon] }

var maxAmmo = Pouch{kind.Bullets: 150, kind.Shells: 40, kind.Charge: 120}

// MaxAmmo returns the most of one kind of ammunition that the player can carry.
func MaxAmmo(ammo kind.Ammo) int32 { return maxAmmo[ammo] }

// A Gift is what a pickup gives, at normal difficulty. Keys are told by kind.Thing.Key.
type Gift struct {
	Health int32
	Armour int32
	Ammo   kind.Ammo
	Rounds int32
	Weapon kind.Weapon // the knife, which everybody has, if it is no weapon
	Score  int32       // only treasure has any
}

var gifts = [kind.NumThings]Gift{
	kind.Bandage:       {Health: 10},
	kind.Medkit:        {Health: 25},
	kind.Vest:          {Armour: 50},
	kind.Cuirass:       {Armour: 100},
	kind.Clip:          {Ammo: kind.Bullets, Rounds: 8},
	kind.BulletBox:     {Ammo: kind.Bullets, Rounds: 40},
	kind.ShellPack:     {Ammo: kind.Shells, Rounds: 4},
	kind.ShellBox:      {Ammo: kind.Shells, Rounds: 12},
	kind.PowerCell:     {Ammo: kind.Charge, Rounds: 30},
	kind.ShotgunPickup: {Weapon: kind.Shotgun, Ammo: kind.Shells, Rounds: 8},
	kind.RiflePickup:   {Weapon: kind.Rifle, Ammo: kind.Bullets, Rounds: 30},
	kind.PlasmaPickup:  {Weapon: kind.Plasma, Ammo: kind.Charge, Rounds: 40},
	kind.Coins:         {Score: 100},
	kind.Goblet:        {Score: 500},
	kind.Idol:          {Score: 2000},
}

// GiftOf returns what a pickup gives.
func GiftOf(pickup kind.Thing) Gift { return gifts[pickup] }

// A MissileKind is a sort of thing that flies.
type MissileKind uint8

// The kinds of missile.
const (
	NoMissile MissileKind = iota
	Bolt                  // the plasma gun's, green
	Fireball              // the fiend's, and the sparks of the smelter's hammer
	Shell                 // the smelter's cannonball of slag, which explodes
	Orb                   // the regent's, violet
	NumMissileKinds
)

// A Flight is the figures of one kind of missile, at normal difficulty.
type Flight struct {
	Speed  fixed.Length // tiles a second
	Radius fixed.Length
	Damage int32
	Blast  fixed.Length // the radius that it spreads its damage over, if it explodes
}

var flights = [NumMissileKinds]Flight{
	Bolt:     {Speed: 16 * fixed.One, Radius: tenth, Damage: weapons[kind.Plasma].Damage},
	Fireball: {Speed: 11 * fixed.Half, Radius: tenth, Damage: 16},
	Shell:    {Speed: 7 * fixed.One, Radius: tenth, Damage: 30, Blast: 3 * fixed.Half},
	Orb:      {Speed: 5 * fixed.One, Radius: tenth, Damage: 12},
}

// FlightOf returns the figures of a kind of missile.
func FlightOf(missile MissileKind) Flight { return flights[missile] }

// The figures of the world's own dangers and rewards.
const (
	BarrelHealth = 15
	BarrelDamage = 110 // at the heart of the blast, falling to none at its edge
	BarrelBlast  = 5 * fixed.Half
	FloorDamage  = 5 // each time that a harmful floor hurts
	FloorPeriod  = Second / 2
	SecretScore  = 500
)
