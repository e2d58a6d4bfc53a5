package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

const (
	// ArrivalTime is the warning that a player has before an enemy appears.
	ArrivalTime = Second
	// arrivalGrace is how much longer it waits for its place to be free, before it shoulders in all the same.
	arrivalGrace = 2 * Second
)

// summonThings brings on the enemies and pickups that have been waiting for a link.
func (w *World) summonThings(link level.Link) {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.State == Absent && w.Level.Things[e.Post].Appears == link {
			w.herald(i)
		}
	}
	for i := range w.Items {
		if item := &w.Items[i]; item.Awaits == link {
			item.Gone, item.Awaits = false, 0
			w.emit(Event{Kind: ItemAppeared, At: item.Pos, Thing: item.Kind})
		}
	}
}

// herald begins the warning that an enemy is about to appear.
func (w *World) herald(enemy int) {
	w.Enemies[enemy].enter(Arriving, ArrivalTime+arrivalGrace)
	w.tell(EnemyActor(enemy), Event{Kind: EnemyArriving})
}

// arrive ends an enemy's warning. It comes in knowing where the nearest player is.
func (w *World) arrive(who Actor, e *Enemy) {
	taken := false
	w.othersNear(who, e.Pos, func(other *Body, radius fixed.Length) {
		taken = taken || other.Pos.Within(radius+e.breed().Radius, e.Pos)
	})
	if e.Elapsed < ArrivalTime || taken && !e.done() {
		return
	}
	e.enter(Guarding, 0)
	w.tell(who, Event{Kind: EnemyAppeared})
	quarry := w.nearestPlayer(e.Pos)
	w.alert(who, quarry, quarry.Pos)
}
