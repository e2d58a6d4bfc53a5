// Package kind owns the stable name of every material, thing, weapon, key, pose, theme and difficulty, and the few
// facts about each that all layers share, such as solidity.
//
// Names are stored in levels and saves, so they never change. The numbers behind them are never stored.
package kind

import "fmt"

// An Enum is any of this package's lists of kinds, which count from 0 and name nothing past their end.
type Enum interface {
	~uint8
	fmt.Stringer
}

// All returns every kind of one sort that has a name, in order.
func All[E Enum]() []E {
	var all []E
	for e := E(0); e == 0 || e.String() != ""; e++ {
		if e.String() != "" {
			all = append(all, e)
		}
	}
	return all
}

// Parse returns the kind that has the given name.
func Parse[E Enum](name string) (E, bool) {
	for e := E(0); e == 0 || e.String() != ""; e++ {
		if name != "" && e.String() == name {
			return e, true
		}
	}
	return 0, false
}

// row returns a kind's row of its table, or an empty row past the end.
func row[Row any, E ~uint8](table []Row, e E) (r Row) {
	if int(e) < len(table) {
		r = table[e]
	}
	return r
}
