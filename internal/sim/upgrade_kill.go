package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

const (
	streakTime = 4 * Second

	leechHealth    = 2
	corneredHealth = 2
	bellowsHealth  = 1
	salvageArmour  = 1
	bountyGold     = 5
	gleanShare     = 40 // a kill gives back one part in so many of a full pouch

	kegDamage      = 20
	kegBlast       = 5 * fixed.Half
	wildfireDamage = 10
	spreadReach    = 3 * fixed.One // of fire and of frost
	dreadReach     = 4 * fixed.One
	leapReach      = 6 * fixed.One
	mostWisps      = 5 // that can wait for an enemy
	wispReach      = 12 * fixed.One
)

// onKill is called once a player with upgrades has killed an enemy, in whatever way.
func (w *World) onKill(p *Player, e *Enemy, b blow) {
	if p.Standing() { // a fire may outlive its kindler
		w.harvest(p, e)
	}
	p.Knack.Streak = streakTime
	w.spreadAfflictions(p, e)
	at := e.Eye()
	if p.Build.Has(content.Dread) {
		w.enemiesAround(at, dreadReach, func(_ Actor, witness *Enemy) {
			if witness.Awake() && !witness.Kind.Boss {
				witness.reel(reelTime)
				w.actedOn(p, content.Dread, &witness.Body)
			}
		})
	}
	if p.Build.Has(content.Wisp) {
		topUp(&p.Knack.Kills, 1, mostWisps)
	}
	if p.Build.Has(content.PowderKeg) {
		w.erupt(p, content.PowderKeg, at, kegBlast, kegDamage)
	}
	if !p.Build.Has(content.Spillover) {
		return
	}
	if next := w.nearestEnemy(at, leapReach, anyEnemy); next != Nobody {
		w.acted(p, content.Spillover, at, w.Enemy(next).Eye())
		w.wound(p, next, blow{damage: b.damage, harm: b.harm, from: e.Pos})
	}
}

// harvest gives a player what their upgrades take from a kill.
func (w *World) harvest(p *Player, e *Enemy) {
	gain := func(u content.Upgrade, applies bool, count *int32, more, limit int32) {
		if applies && p.Build.Has(u) && topUp(count, more, limit) > 0 {
			w.acted(p, u, e.Eye(), p.Eye())
		}
	}
	gain(content.Cornered, p.cornered(), &p.Health, corneredHealth, MaxHealth)
	gain(content.Leech, true, &p.Health, leechHealth, MaxHealth)
	gain(content.Bellows, e.Burning > 0, &p.Health, bellowsHealth, MaxHealth)
	gain(content.Salvage, true, &p.Armour, salvageArmour, MaxArmour)
	gain(content.Bounty, p.Knack.Streak > 0, &p.Purse, bountyGold, MaxPurse)
	if p.Build.Has(content.Gleaner) && p.glean() > 0 {
		w.acted(p, content.Gleaner, e.Eye(), p.Eye())
	}
}

// glean adds a little of every kind of ammunition, and returns how many rounds that came to.
func (l *Loadout) glean() (rounds int32) {
	for ammo := range content.NumAmmo {
		rounds += topUp(&l.Ammo[ammo], max(ammo.Max()/gleanShare, 1), ammo.Max())
	}
	return rounds
}

func (w *World) spreadAfflictions(p *Player, dead *Enemy) {
	if dead.Frozen > 0 && p.Build.Has(content.Shatter) {
		w.freezeAround(p, content.Shatter, dead.Eye(), spreadReach)
	}
	if dead.Burning > 0 && p.Build.Has(content.Wildfire) {
		w.enemiesAround(dead.Eye(), spreadReach, func(who Actor, e *Enemy) {
			w.ignite(p, content.Wildfire, e)
			w.wound(p, who, blow{damage: wildfireDamage, harm: ByMissile, from: dead.Pos})
		})
	}
}

// looseWisp launches a bolt that kills have earned. It is the player's own, so it hits as their others do.
func (w *World) looseWisp(p *Player) {
	if p.Knack.Kills == 0 || w.Tick%(2*thinkPeriod) != 0 {
		return
	}
	who := w.nearestEnemy(p.Eye(), wispReach, (*Enemy).Awake)
	if who == Nobody {
		return
	}
	p.Knack.Kills--
	r := rayBetween(p.Eye(), w.Enemy(who).Eye())
	w.launch(p.Actor(), content.Bolt, r.dir.Angle(), r.slope)
	w.actedOn(p, content.Wisp, &p.Body)
}
