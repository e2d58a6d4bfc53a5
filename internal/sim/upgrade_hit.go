package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

const (
	closeQuarters = 5 * fixed.One
	besideReach   = 2 * fixed.One // from an enemy to those that are beside it
	heckleReach   = 3 * fixed.One

	burnTime   = 3 * Second
	burnPeriod = Second / 2
	burnDamage = 5

	freezeTime   = 3 * Second / 2
	freezePeriod = 60 // harm dealt
	reelTime     = Second

	arcPeriod = 50 // harm dealt
	arcDamage = 18
	arcLeaps  = 2
	arcReach  = 5 * fixed.One

	stormRest   = Second
	stormDamage = 22
	stormReach  = 8 * fixed.One
)

// hitWith lands a blow that a player with upgrades has struck.
func (w *World) hitWith(p *Player, who Actor, b blow) {
	e := w.Enemy(who)
	heckled := e.State == Warning && p.Build.Has(content.Heckler)
	scorched := p.Build.Has(content.PowderBurn) && p.Pos.Within(closeQuarters, e.Pos)
	tinned := p.Build.Has(content.TinOpener) && (e.breed().Metal || e.Trait != content.NoTrait)
	share := int32(100)
	add := func(u content.Upgrade, applies bool, more int32) {
		if applies && p.Build.Has(u) {
			share += more
			w.actedOn(p, u, &e.Body)
		}
	}
	add(content.Pact, true, 150)
	add(content.FirstWord, p.Knack.Keen > 0, 200)
	if full := p.Weapon.Ammo.Max(); !p.Weapon.Melee() {
		add(content.Dregs, p.Rounds() < full, 200*(full-p.Rounds())/full)
	}
	add(content.Heckler, heckled, 100)
	add(content.PowderBurn, scorched, 100)
	add(content.TinOpener, tinned, 100)
	add(content.Bloodhound, b.harm == ByMissile || b.harm == ByPlasma || b.harm == ByBlast, 50)
	add(content.Shatter, e.Frozen > 0, 100)
	b.damage = percent(b.damage, share)

	if scorched {
		w.ignite(p, content.PowderBurn, e)
	}
	w.touch(p, who, b)
	if tinned || p.staggersWith(b) {
		e.reel(staggerTime)
	}
	if heckled {
		w.enemiesAround(e.Eye(), heckleReach, func(_ Actor, near *Enemy) { near.reel(reelTime) })
	}
	before, after := advance(&p.Knack.Dealt, b.damage)
	if p.Build.Has(content.Rime) && before/freezePeriod != after/freezePeriod {
		w.freezeAround(p, content.Rime, e.Eye(), besideReach)
	}
	if p.Build.Has(content.Galvanism) && before/arcPeriod != after/arcPeriod {
		w.arc(p, e)
	}
}

// staggersWith reports whether a blow is one of Grapeshot's pellets or Sapper's blasts.
func (p *Player) staggersWith(b blow) bool {
	return b.harm == ByBullet && p.Weapon.Pellets > 1 && p.Build.Has(content.Grapeshot) || b.harm == ByBlast && p.Build.Has(content.Sapper)
}

// touch wounds an enemy by a hit or by lightning, either of which carries Tinder's fire.
func (w *World) touch(p *Player, who Actor, b blow) {
	if p.Build.Has(content.Tinder) {
		w.enemiesAround(w.Enemy(who).Eye(), besideReach, func(_ Actor, e *Enemy) { w.ignite(p, content.Tinder, e) })
	}
	w.wound(p, who, b)
}

// wound does harm that is not a fresh hit, so that no upgrade sets itself off for ever. It can still kill, and a kill
// sets off the rest.
func (w *World) wound(p *Player, who Actor, b blow) {
	e := w.Enemy(who)
	if !e.Alive() {
		return
	}
	b.by = p.Actor()
	doomed := e.FullHealth() / 2
	if e.Kind.Boss {
		doomed = e.FullHealth() / 10
	}
	if left := e.Health - b.damage; p.Build.Has(content.Headsman) && left > 0 && left < doomed {
		b.damage = e.Health
		w.actedOn(p, content.Headsman, &e.Body)
	}
	if w.hurtEnemy(who, b); e.Killed() {
		w.onKill(p, e, b)
	}
}

// erupt wounds every enemy near a spot, and nobody else.
func (w *World) erupt(p *Player, u content.Upgrade, at Spot, radius fixed.Length, damage int32) {
	w.acted(p, u, at, at)
	w.enemiesAround(at, radius, func(who Actor, _ *Enemy) {
		w.wound(p, who, blow{damage: damage, harm: ByBlast, from: at.Vec})
	})
}

// arc sends lightning from an enemy to the nearest, and on from that one.
func (w *World) arc(p *Player, first *Enemy) {
	from := first
	for range arcLeaps {
		who := w.nearestEnemy(from.Eye(), arcReach, func(e *Enemy) bool { return e != from && e != first })
		if who == Nobody {
			return
		}
		w.shock(p, content.Galvanism, from.Eye(), who, arcDamage)
		from = w.Enemy(who)
	}
}

func (w *World) shock(p *Player, u content.Upgrade, from Spot, who Actor, damage int32) {
	w.acted(p, u, from, w.Enemy(who).Eye())
	w.touch(p, who, blow{damage: damage, harm: ByMissile, from: from.Vec})
}

func (w *World) brewStorm(p *Player) {
	if !p.Build.Has(content.Thunderhead) || p.Knack.Storm > 0 || w.Tick%thinkPeriod != 0 {
		return
	}
	who := w.nearestEnemy(p.Eye(), stormReach, (*Enemy).Awake)
	if who == Nobody {
		return
	}
	e := w.Enemy(who)
	p.Knack.Storm = stormRest
	e.reel(staggerTime)
	if w.shock(p, content.Thunderhead, Spot{e.Pos, e.Eye().Z + fixed.One}, who, stormDamage); p.Build.Has(content.Galvanism) {
		w.arc(p, e)
	}
}

// ignite sets an enemy alight, or makes it burn for longer without putting off its next burn.
func (w *World) ignite(p *Player, u content.Upgrade, e *Enemy) {
	if !e.Alive() {
		return
	}
	if e.Burning == 0 {
		w.actedOn(p, u, &e.Body)
	}
	e.Burning, e.Nemesis = burnTime+e.Burning%burnPeriod, p.Seat
}

// freeze holds an enemy still. A boss is only rimed.
func (w *World) freeze(p *Player, u content.Upgrade, e *Enemy) {
	if e.Alive() && e.Frozen == 0 {
		e.Frozen = freezeTime
		e.reel(freezeTime)
		w.actedOn(p, u, &e.Body)
	}
}

func (w *World) freezeAround(p *Player, u content.Upgrade, at Spot, reach fixed.Length) {
	w.enemiesAround(at, reach, func(_ Actor, e *Enemy) { w.freeze(p, u, e) })
}

// reel interrupts an enemy that is in a fight, unless it is a boss.
func (e *Enemy) reel(time Ticks) {
	if e.Awake() && !e.Kind.Boss && (e.State != Flinching || e.Duration-e.Elapsed < time) {
		e.enter(Flinching, time)
		e.Poise = max(e.Poise, time) // or pain would cut it short
	}
}

// suffer is the tick of an enemy's afflictions.
func (w *World) suffer(who Actor) {
	e := w.Enemy(who)
	if !e.Alive() {
		e.Affliction = Affliction{}
		return
	}
	if countDown(&e.Frozen); e.Guilt > 0 {
		w.avenge(e)
	}
	if e.Burning%burnPeriod == 1 {
		p, damage := w.Player(e.Nemesis), int32(burnDamage)
		if p.Build.Has(content.Bellows) {
			damage *= 2
		}
		w.wound(p, who, blow{damage: damage, harm: ByMissile, from: e.Pos})
	}
	countDown(&e.Burning)
}
