package sim

import (
	"fmt"

	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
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

func newPlayer(l *level.Level, carried Loadout) Player {
	if carried.Health <= 0 {
		carried = PistolStart()
	}
	carried.limit()
	return Player{
		Body:    Body{Pos: Centre(l.Start), Last: Centre(l.Start), Angle: fixed.Degrees(l.Facing)},
		Loadout: carried,
		Hands:   Hands{Next: carried.Weapon},
	}
}

// limit brings a loadout from a file within the rules.
func (l *Loadout) limit() {
	l.Health = clamp(l.Health, 0, MaxHealth)
	l.Armour = clamp(l.Armour, 0, MaxArmour)
	l.Score = clamp(l.Score, 0, maxScore)
	l.Weapons[kind.Knife] = true
	for ammo, rounds := range l.Ammo {
		l.Ammo[ammo] = clamp(rounds, 0, maxAmmo[ammo])
	}
	if !l.carries(l.Weapon) {
		l.Weapon = l.best()
	}
}

func (l *Loadout) carries(weapon kind.Weapon) bool {
	return weapon < kind.NumWeapons && l.Weapons[weapon]
}

// best returns the strongest weapon that can fire.
func (l *Loadout) best() kind.Weapon {
	for _, weapon := range [...]kind.Weapon{kind.Plasma, kind.Rifle, kind.Shotgun, kind.Pistol} {
		if l.CanFire(weapon) {
			return weapon
		}
	}
	return kind.Knife
}

const maxScore = 999_999_999

func (l *Loadout) earn(points int32) { topUp(&l.Score, points, maxScore) }

// CarriedHealth is the least health that the next level is begun with.
const CarriedHealth = 50

// Carry returns the loadout to begin the next level with. Keys stay behind, and health and bullets are made up to a
// fighting chance, so that a narrow win does not doom the next level.
func (w *World) Carry() Loadout {
	l := w.Player.Loadout
	l.Weapon = w.Player.Hands.Next
	l.Health = max(l.Health, CarriedHealth)
	l.Ammo[kind.Bullets] = max(l.Ammo[kind.Bullets], PistolStart().Ammo[kind.Bullets])
	return l
}

// Place puts the player somewhere, standing still. A place that is too near a wall gives way to the nearest that is
// not. It fails if the cell is shut to bodies, unless it is a door's: that is thrown open.
func (w *World) Place(at fixed.Vec, a fixed.Angle) error {
	cell := CellOf(at)
	if d := w.DoorAt(cell); d != nil {
		d.Open, d.Last, d.Hold = fixed.One, fixed.One, doorHold
	}
	if w.Blocked(cell) {
		return fmt.Errorf("cell %d,%d is not open floor", cell.X, cell.Y)
	}
	at = w.roomFor(at, PlayerRadius)
	w.Player.Pos, w.Player.Last, w.Player.Angle, w.Player.Velocity = at, at, a, fixed.Vec{}
	return nil
}

// roomFor returns the first place that a body fits on the way from a place to the middle of its cell.
func (w *World) roomFor(at fixed.Vec, radius fixed.Length) fixed.Vec {
	centre := Centre(CellOf(at))
	for at != centre && w.sunk(at, radius).depth > 0 {
		at = at.Add(centre.Sub(at).Limit(standOff))
	}
	return at
}

// grip is how much the player's speed, in tiles a tick, changes in a tick. A run starts or stops in a tenth of a second.
const grip = RunSpeed / fixed.Length(Second) / 6

func (w *World) movePlayer(c Cmd) {
	p := &w.Player
	p.Angle = p.Angle.Add(c.Turn)
	speed := WalkSpeed
	if c.Run {
		speed = RunSpeed
	}
	ahead := p.Angle.Vec()
	forwards := ahead.Scale(clamp(c.Move, -fixed.One, fixed.One))
	sideways := ahead.Right().Scale(clamp(c.Strafe, -fixed.One, fixed.One))
	wish := forwards.Add(sideways).Limit(fixed.One).Scale(perTick(speed))
	p.Velocity = p.Velocity.Add(wish.Sub(p.Velocity).Limit(grip))
	w.footfall(ThePlayer, w.slide(ThePlayer, p.Velocity))
}
