// Package effect names every sound effect, holds its recipe, and bakes recipes into samples.
package effect

import (
	"gloomcast/internal/content"
	"gloomcast/internal/sound/synth"
)

// An Effect is one of the game's sounds. Effects are baked in this order, so those heard first come first.
type Effect uint16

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
	Land
	Splash
	Stomp
	Dart
	AimLock
	Crash
	Rise
	Quake
	EliteSting
	Feed
	Shelter
	Smoulder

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
	KnifeLunge
	ShotgunSlug
	RifleCock
	RifleBreach
	NovaCharge
	NovaFire
	MortarFire
	MortarLay
	MortarTurn
	MortarRaise
	MortarInspect
	BombBounce
	BarrelBounce
	MineArm
	HarpoonFire
	HarpoonReel
	HarpoonLoad
	HarpoonRaise
	HarpoonInspect
	HarpoonLodge
	KickSwing
	KickLand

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
	BreakTimber
	BreakGlass
	BreakLamp
	BreakWall
	BurstFlesh
	BurstMetal
	Sear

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
	LiftRun
	LiftStop
	Switch
	Secret
	ExitOpen

	DoorBolt
	SwitchReset
	Arriving
	Appear
	ItemAppear
	Teleport
	LampOn
	LampOff
	PowerDown
	PowerUp
	Klaxon
	ClockTick
	LastSeconds
	GoalMet

	FriendDown
	Frag
	Helping
	GetUp
	Join
	Leave
	Mark
	MarkFoe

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
	TakePower
	PowerFading
	PowerEnded
	Warded

	TakeUpgrade
	Glint
	Glance
	Zap
	Kindle
	Freeze
	Thud
	Harvest
	Deflect

	PlayerPain
	PlayerAgony
	PlayerDeath
	Heartbeat
	Burn
	Corrode
	Win
	Lose

	Wind // the first of the ambience, which is baked only for the levels that have any
	Drip
	Rockfall
	Toll
	Caw
	Thunder

	firstVoice
)

// A Cry is one of the things that every enemy has its own sound for.
type Cry uint8

// The cries.
const (
	Alert  Cry = iota // has noticed the player
	Warn              // is about to attack
	Attack            // the shot, bite or throw
	Signal            // an officer's alarm, a boss's new phase or a call to the dead; only they have one
	Pain
	Death
	numCries
)

// Count is one more than the last effect.
const Count = firstVoice + Effect(len(voices))*Effect(numCries)

// Voice returns the sound of an enemy's cry, or None if the thing has no voice.
func Voice(enemy *content.Thing, c Cry) Effect {
	for i := range voices {
		if voices[i].of == enemy.Original() {
			return firstVoice + Effect(i)*Effect(numCries) + Effect(c)
		}
	}
	return None
}

// Handled is the sounds of one weapon in the hands. Any may be None.
type Handled struct {
	Fire, Empty, Raise, Inspect Effect
	Pump                        Effect // once the recoil is over
	Second, WindUp              Effect // of the second trigger
}

var handling = map[*content.Weapon]Handled{
	content.Knife:  {Fire: KnifeSwing, Second: KnifeSwing, WindUp: KnifeLunge, Raise: KnifeRaise, Inspect: KnifeInspect},
	content.Pistol: {Fire: PistolFire, Second: PistolFire, Empty: GunEmpty, Raise: PistolRaise, Inspect: PistolInspect},
	content.Shotgun: {
		Fire: ShotgunFire, Second: ShotgunSlug, Pump: ShotgunPump, Empty: GunEmpty, Raise: ShotgunRaise, Inspect: ShotgunInspect,
	},
	content.Rifle: {
		Fire: RifleFire, Second: RifleBreach, WindUp: RifleCock, Empty: GunEmpty, Raise: RifleRaise, Inspect: RifleInspect,
	},
	content.Plasma: {
		Fire: PlasmaFire, Second: NovaFire, WindUp: NovaCharge, Empty: PlasmaEmpty, Raise: PlasmaRaise, Inspect: PlasmaInspect,
	},
	content.Mortar: {
		Fire: MortarFire, Second: MortarLay, Pump: MortarTurn, Empty: GunEmpty, Raise: MortarRaise, Inspect: MortarInspect,
	},
	content.HarpoonGun: {
		Fire: HarpoonFire, Second: HarpoonReel, Pump: HarpoonLoad, Empty: GunEmpty, Raise: HarpoonRaise, Inspect: HarpoonInspect,
	},
}

// Handling returns a weapon's sounds.
func Handling(w *content.Weapon) Handled { return handling[w] }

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
	for _, write := range b.chapters() {
		write()
	}
	return b
}

// chapters returns the functions that each write some of the book.
func (b *Book) chapters() []func() {
	all := []func(){
		b.menus, b.stings, b.footsteps, b.player, b.knife, b.guns, b.plasmaGun, b.impacts, b.doors, b.mechanisms, b.pickups,
		b.secondFires, b.mortar, b.harpoonGun, b.leg,
		b.links, b.upgrades, b.together, b.ambience, b.tactics,
	}
	for _, v := range voices {
		all = append(all, func() { v.write(func(c Cry, parts ...part) { b.cry(v.of, c, parts...) }) })
	}
	return all
}
