package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// The figures of elites.
const (
	EliteHealth = 150 // percent
	EliteScore  = 200

	SwiftPace      = 150 // percent of its speed
	SwiftRest      = 50
	VolatileFuse   = 5 * Second / 4 // from its death
	VolatileDamage = 70
	VolatileBlast  = 5 * fixed.Half
	VampireFactor  = 3 // times the harm that it deals
	GuardianReach  = 5 * fixed.One
	GuardianFactor = 3 // divides the harm to those that it shelters
	UndyingTime    = 3 * Second
)

// worth returns the points for killing the enemy.
func (e *Enemy) worth() int32 {
	if e.Trait != content.NoTrait {
		return percent(e.breed().Score, EliteScore)
	}
	return e.breed().Score
}

// Shelters reports whether an enemy is a living guardian that protects another. None protects a guardian, or a boss.
func (w *World) Shelters(guardian, e *Enemy) bool {
	return guardian.Trait == content.Guardian && guardian.Alive() && e.Trait != content.Guardian && e.Alive() && !e.Kind.Boss &&
		guardian.Pos.Within(GuardianReach, e.Pos) && w.Clear(guardian.Eye(), e.Eye())
}

// suffers returns the harm that a blow does to an enemy, as it now is.
func (w *World) suffers(e *Enemy, b blow) int32 {
	damage := b.damage
	if e.State == Stunned {
		damage *= StunFactor
	}
	if e.Trait == content.Armoured && b.harm == ByBullet {
		damage = (damage + 1) / 2
	}
	for i := range w.Enemies {
		if guardian := &w.Enemies[i]; guardian.Trait == content.Guardian && w.Shelters(guardian, e) {
			w.traitActs(EnemyActor(i))
			return (damage + GuardianFactor - 1) / GuardianFactor
		}
	}
	return damage
}

// feed heals the dealer of a blow, if it is a vampire.
func (w *World) feed(b blow) {
	if !b.by.IsEnemy() {
		return
	}
	if e := w.Enemy(b.by); e.Trait == content.Vampiric && e.Alive() && e.Health < e.FullHealth() {
		e.Health = min(e.Health+VampireFactor*b.damage, e.FullHealth())
		w.traitActs(b.by)
	}
}

// Smoulders reports whether the enemy is a corpse that is about to explode.
func (e *Enemy) Smoulders() bool { return e.Trait == content.Volatile && e.State == Dead && !e.done() }

// Stirs reports whether the enemy is a corpse that will get up by itself, once it has room to.
func (e *Enemy) Stirs() bool { return e.Trait == content.Undying && !e.Raised && e.Raisable() }

// lieDown ends an enemy's fall. An elite's corpse may have a wait ahead of it.
func (w *World) lieDown(who Actor, e *Enemy) {
	switch e.enter(Dead, 0); {
	case e.Trait == content.Volatile:
		e.Duration = VolatileFuse - deathTime
	case e.Stirs():
		e.Duration = UndyingTime - deathTime
		w.traitActs(who)
	}
}

// lieInWait is the tick of a corpse that smoulders or stirs.
func (w *World) lieInWait(who Actor, e *Enemy) {
	switch {
	case !e.done():
	case e.Trait == content.Volatile:
		w.explode(e.Kind, e.Eye(), VolatileBlast, VolatileDamage, who)
	default:
		w.raise(who, who)
	}
}

func (w *World) traitActs(who Actor) {
	w.tell(who, Event{Kind: TraitActed, Trait: w.Enemy(who).Trait})
}

// Headroom returns how far above an enemy's feet the lowest thing over it is.
func (w *World) Headroom(e *Enemy) fixed.Length {
	_, ceiling := w.headroom(e.Pos, e.breed().Radius)
	return ceiling - e.Z
}

// sparks reports whether shots strike metal on the enemy.
func (e *Enemy) sparks() bool { return e.breed().Metal || e.Trait == content.Armoured }

// announce tells of an enemy's trait as it wakes, if it has one.
func (w *World) announce(who Actor, e *Enemy) {
	if e.Trait != content.NoTrait {
		w.tell(who, Event{Kind: EliteRoused, Trait: e.Trait})
	}
}
