package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// Powers holds the time that is left of each power.
type Powers [content.NumPowers]Ticks

// The figures of the powers.
const (
	QuickPace   = 140 // percent of a player's speed; the hands go at twice theirs
	WrathFactor = 3
	ShroudSight = 3 * fixed.Half // from which an enemy still sees a shrouded player

	// PowerWarning is how long before it ends a power is seen and heard to fade.
	PowerWarning = 4 * Second
)

// Has reports whether a power is acting on the player.
func (p *Player) Has(power content.Power) bool { return p.Powers[power] > 0 }

func (w *World) drainPowers(p *Player) {
	for power := range content.NumPowers {
		if !p.Has(power) {
			continue
		}
		e := Event{At: p.Pos, Who: p.Actor(), Index: int32(power)}
		switch p.Powers[power]--; p.Powers[power] {
		case PowerWarning:
			e.Kind = PowerFading
			w.emit(e)
		case 0:
			e.Kind = PowerEnded
			w.emit(e)
		}
	}
}

// empowered returns a blow as its dealer's powers make it.
func (w *World) empowered(b blow) blow {
	if b.by.IsPlayer() && b.harm != ByWard && w.Players[b.by.Number].Has(content.Wrath) {
		b.damage *= WrathFactor
	}
	return b
}

// wards turns a blow back from a player who has that power, and reports whether it did. Time cannot be turned back.
func (w *World) wards(p *Player, b blow) bool {
	if !p.Has(content.Ward) || b.harm == ByCountdown {
		return false
	}
	w.emit(Event{Kind: Warded, At: p.Pos, From: b.from, Who: p.Actor(), By: b.by})
	if b.by != Nobody && b.by != p.Actor() && b.harm != ByWard {
		w.hurt(b.by, blow{b.damage, ByWard, p.Actor(), p.Pos})
	}
	return true
}

// shrouded reports whether a body is a player that an enemy cannot make out, however clear the line.
func (w *World) shrouded(who Actor, e *Enemy) bool {
	if !who.IsPlayer() {
		return false
	}
	p := &w.Players[who.Number]
	return p.Has(content.Shroud) && (p.Hands.Action != Firing || p.Weapon.Melee()) && !e.Pos.Within(ShroudSight+e.breed().Radius, p.Pos)
}
