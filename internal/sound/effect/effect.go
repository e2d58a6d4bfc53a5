// Package effect names every sound effect, holds its recipe, and bakes recipes into samples.
package effect

import (
	"gloomcast/internal/kind"
	"gloomcast/internal/sound/synth"
)

// An Effect is one of the game's sounds. Effects are baked in this order, so those heard first come first.
type Effect uint8

// The effects. The enemies' voices follow them: see [Voice].
const (
	None Effect = iota

	MenuMove
	MenuConfirm
	MenuBack
	MenuRefuse
	TallyTick
	TallyTotal
	Hint

	StepStone
	StepWood
	StepSoft
	StepMetal
	StepTile
	StepGravel
	StepWet
	Stomp
	Dart

	KnifeSwing
	KnifeRaise
	KnifeInspect
	PistolFire
	PistolRaise
	PistolInspect
	ShotgunFire
	ShotgunPump
	ShotgunRaise
	ShotgunInspect
	RifleFire
	RifleRaise
	RifleInspect
	PlasmaFire
	PlasmaRaise
	PlasmaInspect
	GunEmpty
	PlasmaEmpty

	HitStone
	HitMetal
	HitWood
	HitFlesh
	HitShield
	Stab
	Whizz
	PlasmaBurst
	FireBurst
	MissilePass
	Explosion

	OakDoorOpen
	OakDoorShut
	HazardDoorOpen
	HazardDoorShut
	LabDoorOpen
	LabDoorShut
	DoorSlam
	Locked
	Unlock
	Blocked
	Knock
	WallSlide
	WallStop
	Switch
	Secret
	ExitOpen

	TakeBandage
	TakeMedkit
	TakeArmour
	TakeBullets
	TakeShells
	TakeCharge
	TakeWeapon
	TakeKey
	TakeCoins
	TakeGoblet
	TakeIdol

	PlayerPain
	PlayerAgony
	PlayerDeath
	Heartbeat
	Burn
	Corrode
	Win
	Lose

	firstVoice
)

// A Cry is one of the things that every enemy has its own sound for.
type Cry uint8

// The cries.
const (
	Alert  Cry = iota // has noticed the player
	Warn              // is about to attack
	Attack            // the shot, bite or throw
	Signal            // an officer's alarm or a boss's new phase; only they have one
	Pain
	Death
	numCries
)

// Count is one more than the last effect.
const Count = firstVoice + Effect(kind.Regent-kind.Guard+1)*Effect(numCries)

// Voice returns the sound of an enemy's cry, or None if the thing is no enemy.
func Voice(enemy kind.Thing, c Cry) Effect {
	if enemy.Class() != kind.Enemy {
		return None
	}
	return firstVoice + Effect(enemy-kind.Guard)*Effect(numCries) + Effect(c)
}

// A Recipe says how an effect is made and played. Each layer's Gain is its peak beside the others'.
type Recipe struct {
	Name   string  // empty if there is no such effect
	Peak   float32 // at most, at full volume and close by, from 0 to 1
	Vary   float32 // the share by which its pitch may differ from one playing to the next
	Drive  float32 // squeezes the layers together, from 0, which makes it louder for the same peak
	Layers []synth.Layer
}

// A Book holds every effect's recipe.
type Book [Count]Recipe

// Recipes writes out the book.
func Recipes() *Book {
	b := new(Book)
	for _, chapter := range [...]func(){
		b.menus, b.stings, b.footsteps, b.player, b.knife, b.guns, b.plasmaGun, b.impacts, b.doors, b.mechanisms, b.pickups,
		b.guard, b.hound, b.fiend, b.officer, b.bulwark, b.drifter, b.smelter, b.regent,
	} {
		chapter()
	}
	return b
}
