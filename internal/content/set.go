// Package content owns what levels are made of: every material, enemy, pickup, prop, weapon and missile, a row each.
//
// Rows and sets never change once they are made, so they are shared freely and compared by address. A level is read
// with a [Set], and carries it to the rules and the views.
package content

import (
	"fmt"
	"reflect"
	"slices"
)

// A Set is all the rows that a level can name.
type Set struct {
	Materials []Material
	Things    []*Thing
	Weapons   []*Weapon // in the order of their slots
	Missiles  []*Missile
}

// Standard is the game's own set. Every other set holds all of it.
var Standard = &Set{
	Materials: All[Material](), Things: slices.Concat(enemies, pickups, props, markers, scenery), Weapons: weapons, Missiles: missiles,
}

// With returns a set that also has some more things.
func (s *Set) With(more ...*Thing) *Set {
	larger := *s
	larger.Things = slices.Concat(s.Things, more)
	return &larger
}

// Equal reports whether two sets have the same things.
func (s *Set) Equal(other *Set) bool { return s == other || reflect.DeepEqual(s.Things, other.Things) }

// Thing returns the thing that has a name, or nil.
func (s *Set) Thing(name string) *Thing { return named(s.Things, name) }

// Weapon returns the weapon that has a name, or nil.
func (s *Set) Weapon(name string) *Weapon { return named(s.Weapons, name) }

// Missile returns the missile that has a name, or nil.
func (s *Set) Missile(name string) *Missile { return named(s.Missiles, name) }

// Coded returns the thing that has a number in share codes, or nil.
func (s *Set) Coded(code int32) *Thing {
	return first(s.Things, func(t *Thing) bool { return t.Code == code })
}

// InSlot returns the weapon that a number brings up, or nil.
func (s *Set) InSlot(slot uint8) *Weapon {
	return first(s.Weapons, func(w *Weapon) bool { return w.Slot == slot })
}

// OfClass returns the things of one class.
func (s *Set) OfClass(c Class) []*Thing {
	return slices.DeleteFunc(slices.Clone(s.Things), func(t *Thing) bool { return t.Class != c })
}

func named[Row fmt.Stringer](rows []Row, name string) Row {
	return first(rows, func(r Row) bool { return r.String() == name })
}

func first[Row any](rows []Row, fits func(Row) bool) (found Row) {
	if i := slices.IndexFunc(rows, fits); i >= 0 {
		found = rows[i]
	}
	return found
}
