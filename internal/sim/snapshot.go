package sim

import (
	"slices"
)

// A Snapshot is all that a World holds besides its level, and nothing that follows from the rest.
type Snapshot struct {
	Tick     Ticks
	Time     Ticks
	Outcome  Outcome
	Dice     int64
	Lead     Seat
	Prompted []int32 // the places in the level's Prompts of those that have been shown

	Options   Options
	Keys      KeyRing
	Links     Firings
	Players   []Player
	Enemies   []Enemy
	Items     []Item
	Missiles  []Missile
	Waves     []Wave
	Doors     []Door
	PushWalls []PushWall
	Switches  []Switch
	Lifts     []Lift
}

// Snapshot returns a copy of the world's state, which later ticks leave alone.
func (w *World) Snapshot() Snapshot {
	s := Snapshot{
		Tick: w.Tick, Time: w.Tally.Time, Outcome: w.Outcome, Dice: int64(w.dice), Options: w.Options,
		Lead: w.lead, Keys: w.Keys, Links: w.Links, Players: slices.Clone(w.Players),
		Enemies: slices.Clone(w.Enemies), Items: slices.Clone(w.Items), Missiles: slices.Clone(w.Missiles),
		Doors: slices.Clone(w.Doors), PushWalls: slices.Clone(w.PushWalls), Switches: slices.Clone(w.Switches),
		Lifts: slices.Clone(w.Lifts), Waves: slices.Clone(w.Waves),
	}
	for i, shown := range w.prompted {
		if shown {
			s.Prompted = append(s.Prompted, int32(i))
		}
	}
	return s
}

// CopyFrom makes the world the same as another, so that the two play on alike. Between two worlds that were started
// on one level with the same options, it allocates nothing.
func (w *World) CopyFrom(from *World) {
	room := *w
	*w = *from
	w.Players = refill(room.Players, from.Players)
	w.Enemies = refill(room.Enemies, from.Enemies)
	w.Items = refill(room.Items, from.Items)
	w.Missiles = refill(room.Missiles, from.Missiles)
	w.Waves = refill(room.Waves, from.Waves)
	w.Doors = refill(room.Doors, from.Doors)
	w.PushWalls = refill(room.PushWalls, from.PushWalls)
	w.Switches = refill(room.Switches, from.Switches)
	w.Lifts = refill(room.Lifts, from.Lifts)
	w.summonses = refill(room.summonses, from.summonses)
	w.prompted = refill(room.prompted, from.prompted)
	w.events = refill(room.events, from.events[:0])
	w.tiles = refill(room.tiles, from.tiles)
	w.neighbours = refill(room.neighbours, from.neighbours)
	w.crowd = refill(room.crowd, from.crowd)
	if w.search = room.search; len(w.search.marks) != len(w.tiles) {
		w.search = newSearch(len(w.tiles))
	}
}

// refill returns a copy of a list that has as much room to grow, in old memory if that is enough.
func refill[T any](old, list []T) []T {
	if cap(old) < cap(list) {
		old = make([]T, 0, cap(list))
	}
	return append(old[:0], list...)
}
