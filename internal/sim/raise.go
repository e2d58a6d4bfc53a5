package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// RiseTime is how long one of the dead takes to get up. It can be killed again meanwhile.
const RiseTime = Second

// Counted reports whether the enemy has died at least once. Tallies, links and sealed exits ask no more of it.
func (e *Enemy) Counted() bool { return e.Raised || e.Killed() }

// Raisable reports whether an enemy has left a whole corpse, which something could raise.
func (e *Enemy) Raisable() bool {
	return e.State == Dead && e.Remains.Body() && !e.Kind.Boss && e.Trait != content.Volatile && !e.breed().Makes(content.Burst)
}

// roomToRise reports whether a corpse could stand up where it lies, clear of walls, doorways and the living.
func (w *World) roomToRise(who Actor) bool {
	e := w.Enemy(who)
	radius := e.breed().Radius
	floor, ceiling := w.headroom(e.Pos, radius)
	room := e.Fall == 0 && floor-e.Z <= StepHeight && floor+BodyHeight <= ceiling && w.sunk(e.Pos, radius).depth == 0
	w.under(e.Pos, radius, func(cell int32) { room = room && w.tiles[cell].shape != level.Door })
	w.othersNear(who, e.Pos, func(other *Body, otherRadius fixed.Length) {
		room = room && !other.Pos.Within(radius+otherRadius, e.Pos)
	})
	return room
}

// chooseCorpse makes the strongest of the dead in sight an enemy's subject, and reports whether there is one. Those who
// raise the dead never raise each other, or no fight with two of them would end.
func (w *World) chooseCorpse(raiser *Enemy, reach fixed.Length) bool {
	most := int32(0)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if e.State == Dead && e.breed().Threat > most && e.Pos.Within(reach, raiser.Pos) && e.Raisable() &&
			!e.breed().Makes(content.Raise) && w.roomToRise(EnemyActor(i)) && w.Clear(raiser.Eye(), e.Eye()) {
			most, raiser.Subject = e.breed().Threat, EnemyActor(i)
		}
	}
	return most > 0
}

// raise stands one of the dead up, if it still can be. It knows where the nearest player is.
func (w *World) raise(who, by Actor) {
	if !who.IsEnemy() || !w.Enemy(who).Raisable() || !w.roomToRise(who) {
		return
	}
	e := w.Enemy(who)
	quarry := w.nearestPlayer(e.Pos)
	e.Raised, e.Remains, e.Health, e.Phase = true, Whole, e.FullHealth(), 0
	e.Z, _ = w.headroom(e.Pos, e.breed().Radius)
	e.Mind = Mind{
		Post: e.Post, Target: quarry.Actor(), Goal: quarry.Pos, Waypoint: e.Pos, Patience: huntTime, Poise: RiseTime, Called: true,
	}
	e.enter(Rising, RiseTime)
	w.tell(who, Event{Kind: EnemyRaised, By: by})
}
