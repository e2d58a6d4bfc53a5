package sim

import (
	"reflect"
	"slices"
)

// A Snapshot is all that a World holds besides its level, ready to be stored as TOML. Kinds and states are stored by
// name, lengths in 65,536ths of a tile, angles in 65,536ths of a circle, and times in ticks.
type Snapshot struct {
	Tick     Ticks   `toml:"tick"`
	Time     Ticks   `toml:"time"`
	Outcome  Outcome `toml:"outcome"`
	Dice     int64   `toml:"dice"`
	Prompted []int32 `toml:"prompted"` // the places in the level's Prompts of those that have been shown

	Options   Options    `toml:"options"`
	Player    Player     `toml:"player"`
	Enemies   []Enemy    `toml:"enemy"`
	Items     []Item     `toml:"item"`
	Missiles  []Missile  `toml:"missile"`
	Doors     []Door     `toml:"door"`
	PushWalls []PushWall `toml:"push_wall"`
	Switches  []Switch   `toml:"switch"`
}

// Snapshot returns a copy of the world's state, which later ticks leave alone.
func (w *World) Snapshot() Snapshot {
	s := Snapshot{
		Tick: w.Tick, Time: w.Tally.Time, Outcome: w.Outcome, Dice: int64(w.dice), Options: w.Options, Player: w.Player,
		Enemies: slices.Clone(w.Enemies), Items: slices.Clone(w.Items), Missiles: slices.Clone(w.Missiles),
		Doors: slices.Clone(w.Doors), PushWalls: slices.Clone(w.PushWalls), Switches: slices.Clone(w.Switches),
	}
	for i, shown := range w.prompted {
		if shown {
			s.Prompted = append(s.Prompted, int32(i))
		}
	}
	return s
}

// Hash returns a digest of the whole state. Two worlds of one level that have the same hash play on alike.
func (w *World) Hash() uint64 {
	const fnvOffset = 14695981039346656037
	return digest(fnvOffset, reflect.ValueOf(w.Snapshot()))
}

// digest folds every number in a value into a hash. Reflection makes it impossible to leave out a new field.
func digest(hash uint64, v reflect.Value) uint64 {
	var n uint64
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			hash = digest(hash, v.Field(i))
		}
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			hash = digest(hash, v.Index(i))
		}
		n = uint64(v.Len())
	case v.CanInt():
		n = uint64(v.Int())
	case v.CanUint():
		n = v.Uint()
	case v.Bool():
		n = 1
	}
	const fnvPrime = 1099511628211
	hash = (hash ^ n) * fnvPrime
	return hash ^ hash>>32
}
