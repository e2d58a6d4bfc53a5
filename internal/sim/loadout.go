package sim

import "gloomcast/internal/content"

// A Loadout is what a player carries from one level to the next.
type Loadout struct {
	Health  int32
	Armour  int32
	Score   int32
	Weapon  *content.Weapon // the one in hand
	Weapons Arsenal
	Ammo    Pouch
	Build   Build
	Purse   int32 // gold, which treasure gives and a run's camps take
}

// An Arsenal says which weapons are carried.
type Arsenal uint16 // a bit for each slot

// With returns the arsenal with some more weapons in it.
func (a Arsenal) With(weapons ...*content.Weapon) Arsenal {
	for _, w := range weapons {
		a |= 1 << w.Slot
	}
	return a
}

// Has reports whether a weapon is carried.
func (a Arsenal) Has(w *content.Weapon) bool { return w != nil && a>>w.Slot&1 != 0 }

// A Pouch holds the rounds of each kind of ammunition.
type Pouch [content.NumAmmo]int32

// A KeyRing says which keys have been found.
type KeyRing [content.NumKeys]bool

// PistolStart returns the loadout that a new game starts with.
func PistolStart() Loadout {
	return Loadout{
		Health:  MaxHealth,
		Weapon:  content.Pistol,
		Weapons: Arsenal(0).With(content.Knife, content.Pistol),
		Ammo:    Pouch{content.Bullets: 24},
	}
}

// Rounds returns the ammunition left for the weapon in hand, which is 0 for the knife.
func (l *Loadout) Rounds() int32 { return l.Ammo[l.Weapon.Ammo] }

// CanFire reports whether a weapon is carried and has what it needs for a shot.
func (l *Loadout) CanFire(weapon *content.Weapon) bool {
	return l.Weapons.Has(weapon) && (weapon.Melee() || l.Ammo[weapon.Ammo] > 0)
}

// Lacks reports whether a weapon, if it is one, has yet to be found.
func (l *Loadout) Lacks(weapon *content.Weapon) bool { return weapon != nil && !l.Weapons.Has(weapon) }

// limit brings a loadout from a file within the rules.
func (l *Loadout) limit(set *content.Set) {
	l.Health = clamp(l.Health, 0, MaxHealth)
	l.Armour = clamp(l.Armour, 0, MaxArmour)
	l.Score = clamp(l.Score, 0, maxScore)
	l.Weapons = l.Weapons.With(content.Knife)
	l.Build, l.Purse = l.Build&everyUpgrade, clamp(l.Purse, 0, MaxPurse)
	for ammo, rounds := range l.Ammo {
		l.Ammo[ammo] = clamp(rounds, 0, content.Ammo(ammo).Max())
	}
	if !l.Weapons.Has(l.Weapon) {
		l.Weapon = l.best(set)
	}
}

// best returns the strongest weapon that can fire.
func (l *Loadout) best(set *content.Set) *content.Weapon {
	best := content.Knife
	for _, weapon := range set.Weapons {
		if weapon.Rank > best.Rank && l.CanFire(weapon) {
			best = weapon
		}
	}
	return best
}

const maxScore = 999_999_999

func (l *Loadout) earn(points int32) { topUp(&l.Score, points, maxScore) }

// CarriedHealth is the least health that the next level is begun with.
const CarriedHealth = 50

// Carry returns the loadout to begin the next level with. Keys stay behind, and health and bullets are made up to a
// fighting chance, so that a narrow win does not doom the next level.
func (p *Player) Carry() Loadout {
	l := p.Loadout
	l.Weapon = p.Hands.Next
	l.Health = max(l.Health, CarriedHealth)
	l.Ammo[content.Bullets] = max(l.Ammo[content.Bullets], PistolStart().Ammo[content.Bullets])
	return l
}
