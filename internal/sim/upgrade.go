package sim

import (
	"math/bits"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// The rest of the rules call on upgrades in these places, and in no other:
//
//	runBuilds   each tick            upgrade.go
//	tune        a shot's figures     upgrade_shot.go
//	onFire      a trigger is pulled  upgrade_shot.go
//	onLand      a shot ends          upgrade_shot.go
//	hitWith     a player's hit       upgrade_hit.go, and from there upgrade_kill.go
//	guard       a player is hit      upgrade_body.go
//	absorbs     and has armour       upgrade_body.go
//	onWound     and has lost health  upgrade_body.go
//	onTake      a pickup is taken    upgrade_body.go
//	onKick      a player kicks       upgrade_kick.go

// A Build is the upgrades that a player holds.
type Build uint64

const everyUpgrade Build = 1<<content.NumUpgrades - 2

// Has reports whether an upgrade is held.
func (b Build) Has(u content.Upgrade) bool { return b>>u&1 != 0 }

// With returns the build with some more upgrades in it.
func (b Build) With(more ...content.Upgrade) Build {
	for _, u := range more {
		b |= 1 << u
	}
	return b & everyUpgrade
}

// Len counts the upgrades.
func (b Build) Len() int { return bits.OnesCount64(uint64(b)) }

// Upgrades lists the build, in the order of the table.
func (b Build) Upgrades() (held []content.Upgrade) {
	for u := range content.NumUpgrades {
		if b.Has(u) {
			held = append(held, u)
		}
	}
	return held
}

// MaxPurse is the most gold that a player can carry.
const MaxPurse = 99_999

// Pay adds gold to the purse.
func (l *Loadout) Pay(gold int32) { topUp(&l.Purse, gold, MaxPurse) }

// A Knack is what a player's upgrades keep count of within a level. With no upgrades it stays zero.
type Knack struct {
	Dealt, Shots int32 // each wraps round at knackCycle
	Kills        int32 // that have yet to be spent on wisps

	// These count down.
	Firing   Ticks // until a shot is a First Word again
	Keen     Ticks // for which the First Word lasts
	Streak   Ticks // for which the last kill is recent
	Smarting Ticks // for which the last wound is
	Exposed  Ticks // until the Aegis is whole
	Storm    Ticks // until the Thunderhead can strike
	Balking  Ticks // until the Mule can kick

	Primed bool // the next shot to land explodes
	Winded bool // the Second Wind has been drawn
}

// knackCycle is divided by every period that a count is used for.
const knackCycle = 600

func (k *Knack) waits() [7]*Ticks {
	return [...]*Ticks{&k.Firing, &k.Keen, &k.Streak, &k.Smarting, &k.Exposed, &k.Storm, &k.Balking}
}

// advance adds to a count, and returns what it was and what it came to before wrapping round.
func advance(count *int32, by int32) (before, after int32) {
	before, after = *count, *count+by
	*count = after % knackCycle
	return before, after
}

// An Affliction is what upgrades have done to an enemy.
type Affliction struct {
	Burning, Frozen Ticks // that are left of each
	Guilt           int32 // harm that it has done to a player in this tick, and has yet to answer for
	Nemesis         Seat  // who lit it, or whom it has hurt
}

func (w *World) runBuilds() {
	built := false
	for i := range w.Players {
		p := &w.Players[i]
		if built = built || p.Build != 0; p.Build == 0 || !w.present(p.Actor()) {
			continue
		}
		for _, wait := range p.Knack.waits() {
			countDown(wait)
		}
		w.looseWisp(p)
		w.steerMissiles(p)
		w.brewStorm(p)
		w.smoulder(p)
		w.knit(p)
		w.attract(p)
		w.balk(p)
	}
	for i := 0; built && i < len(w.Enemies); i++ {
		w.suffer(EnemyActor(i))
	}
}

// acted tells that an upgrade has done something that went from one spot to another.
func (w *World) acted(p *Player, u content.Upgrade, from, to Spot) {
	w.emitAt(to.Z, Event{Kind: UpgradeActed, Who: p.Actor(), Index: int32(u), At: to.Vec, From: from.Vec, FromZ: from.Z})
}

// actedOn tells that it has done something to one body, which may be its holder's.
func (w *World) actedOn(p *Player, u content.Upgrade, b *Body) { w.acted(p, u, b.Eye(), b.Eye()) }

// enemiesAround visits the living enemies that are in sight of a spot and within reach of it.
func (w *World) enemiesAround(at Spot, reach fixed.Length, visit func(Actor, *Enemy)) {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && e.Pos.Within(reach, at.Vec) && w.Clear(at, e.Eye()) {
			visit(EnemyActor(i), e)
		}
	}
}

// nearestEnemy returns the nearest of those that fits, or Nobody.
func (w *World) nearestEnemy(at Spot, reach fixed.Length, fits func(*Enemy) bool) Actor {
	best := Nobody
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && e.Pos.Within(reach, at.Vec) && fits(e) && w.Clear(at, e.Eye()) {
			best, reach = EnemyActor(i), e.Pos.Sub(at.Vec).Len()
		}
	}
	return best
}

func anyEnemy(*Enemy) bool { return true }

func (d *digest) knack(k *Knack) {
	fold(d, k.Dealt, k.Shots, k.Kills)
	for _, wait := range k.waits() {
		fold(d, *wait)
	}
	d.flags(k.Primed, k.Winded)
}

func (k *Knack) limit() {
	for _, count := range [...]*int32{&k.Dealt, &k.Shots, &k.Kills} {
		*count = clamp(*count, 0, knackCycle-1)
	}
	for _, wait := range k.waits() {
		*wait = clamp(*wait, 0, maxWait)
	}
}

func (w *World) mendAffliction(a *Affliction) {
	a.Burning, a.Frozen = clamp(a.Burning, 0, burnTime+burnPeriod), clamp(a.Frozen, 0, freezeTime)
	a.Guilt = clamp(a.Guilt, 0, MaxHealth)
	a.Nemesis = clamp(a.Nemesis, 0, Seat(len(w.Players)-1))
}
