package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// The figures that hold for every weapon and enemy.
const (
	// HitMargin is how far outside an enemy's body a shot still hits it.
	HitMargin = fixed.One / 12
	// MaxBloom is the most that holding the trigger adds to a weapon's spread.
	MaxBloom = 6 * fixed.Degree
	// SneakFactor multiplies a blade's damage to an enemy that is unaware, unless it is a boss.
	SneakFactor = 8

	farthest = content.Farthest
)

// The figures of the world's own dangers and rewards.
const (
	BarrelHealth  = 15
	MachineHealth = 90  // of any other prop that fires a link
	PropHealth    = 30  // of a crate, a cask or a vat
	WallHealth    = 45  // of a cracked wall
	LampHealth    = 25  // against a blast; any shot puts one out
	BarrelDamage  = 110 // at the heart of the blast, falling to none at its edge
	BarrelBlast   = 5 * fixed.Half
	FloorDamage   = 5 // each time that a harmful floor hurts
	FloorPeriod   = Second / 2
	SecretScore   = 500
)
