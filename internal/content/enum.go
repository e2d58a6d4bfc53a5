package content

import "fmt"

// An Enum is any of the short lists that no set adds to, such as the keys. They count from 0 and name nothing past
// their end. Their names are stored, and their numbers never are.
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

// Unmarshal sets e to the kind that text names. Empty text names the kind that stands for none, where there is one.
func Unmarshal[E Enum](e *E, text []byte) error {
	found, ok := Parse[E](string(text))
	if !ok && string(text) != found.String() {
		return fmt.Errorf("unknown name %q", text)
	}
	*e = found
	return nil
}

// row returns a kind's row of its table, or an empty row past the end.
func row[Row any, E ~uint8](table []Row, e E) (r Row) {
	if int(e) < len(table) {
		r = table[e]
	}
	return r
}
