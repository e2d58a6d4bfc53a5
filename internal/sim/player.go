package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
)

// The player's limits.
const (
	MaxHealth = 100
	MaxArmour = 100

	PlayerRadius = fixed.One * 3 / 10
	WalkSpeed    = 3 * fixed.One // tiles a second
	RunSpeed     = 5 * fixed.One
)

// A Body is where the player, an enemy or a missile is.
type Body struct {
	Pos    fixed.Vec    `toml:"position"`
	Last   fixed.Vec    `toml:"last_position"` // a tick ago, for drawing between ticks
	Angle  fixed.Angle  `toml:"angle"`
	Walked fixed.Length `toml:"walked"` // the distance covered, which wraps round at WalkCycle
}

// WalkCycle is where Body.Walked wraps round to 0. Most lengths of stride divide it.
const WalkCycle = 5040 * fixed.One

// A Loadout is what the player carries from one level to the next.
type Loadout struct {
	Health  int32       `toml:"health"`
	Armour  int32       `toml:"armour"`
	Score   int32       `toml:"score"`
	Weapon  kind.Weapon `toml:"weapon"` // the one in hand
	Weapons Arsenal     `toml:"weapons"`
	Ammo    Pouch       `toml:"ammo"`
}

// An Arsenal says which weapons are carried.
type Arsenal [kind.NumWeapons]bool

// A Pouch holds the rounds of each kind of ammunition.
type Pouch [kind.NumAmmo]int32

// A KeyRing says which keys are carried.
type KeyRing [kind.NumKeys]bool

// PistolStart returns the loadout that a new game starts with.
func PistolStart() Loadout {
	return Loadout{
		Health:  MaxHealth,
		Weapon:  kind.Pistol,
		Weapons: Arsenal{kind.Knife: true, kind.Pistol: true},
		Ammo:    Pouch{kind.Bullets: 24},
	}
}

// Rounds returns the ammunition left for the weapon in hand, which is 0 for the knife.
func (l *Loadout) Rounds() int32 { return l.Ammo[WeaponOf(l.Weapon).Ammo] }

// CanFire reports whether a weapon is carried and has what it needs for a shot.
func (l *Loadout) CanFire(weapon kind.Weapon) bool {
	ammo := WeaponOf(weapon).Ammo
	return l.Weapons[weapon] && (ammo == kind.NoAmmo || l.Ammo[ammo] > 0)
}

// A Player is the one whom a Cmd moves.
type Player struct {
	Body
	Loadout
	Keys     KeyRing   `toml:"keys"`
	Velocity fixed.Vec `toml:"velocity"` // tiles a tick that the legs are trying for; Pos less Last is what they got
	Hands    Hands     `toml:"hands"`

	Using    bool  `toml:"using"`    // use was held in the last tick
	Scalding Ticks `toml:"scalding"` // until a harmful floor hurts again
}

// Hands is what the player is doing with the weapon, and how far through it.
type Hands struct {
	Action Action `toml:"action"`
	Timer
	Next   kind.Weapon `toml:"next"`   // the weapon to bring up; the one in hand when no change is wanted
	Spread fixed.Turn  `toml:"spread"` // what holding the trigger has added to the weapon's own spread
	Tapped bool        `toml:"tapped"` // a shot is owed as soon as the weapon is ready
	Held   bool        `toml:"held"`   // fire was held in the last tick
}

// An Action is what the hands are doing.
type Action uint8

// The actions.
const (
	Ready      Action = iota
	Firing            // the shot leaves at the start; the rest is recoil, and the pump or cycle
	Raising           // the weapon comes up from below the view
	Lowering          // it goes down, before the next is raised
	Inspecting        // anything else interrupts it
	Clicking          // the trigger was pulled on an empty weapon
)
