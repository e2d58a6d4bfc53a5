package gowasm

import "strconv"

// An access describes a load or a store.
type access struct {
	view  string // what DataView calls the type
	array string // the typed array of it in runtime.js, if there is one
	shift int    // from an address to an index in that
	hi    upper
}

// An upper says where a 64-bit value's high half comes from.
type upper uint8

const (
	none upper = iota
	inMemory
	fromSign
	zero
)

// accesses lists the loads and then the stores, in the order of their opcodes.
func accesses() [opMemorySize - opFirstLoad]access {
	int8s, uint8s := access{array: "C"}, access{array: "B"}
	int16s, uint16s := access{view: "Int16"}, access{view: "Uint16"}
	int32s := access{view: "Int32", array: "I", shift: 2}
	float32s, float64s := access{view: "Float32", array: "F", shift: 2}, access{view: "Float64", array: "D", shift: 3}
	wide := func(a access, hi upper) access {
		a.hi = hi
		return a
	}
	return [...]access{
		int32s, wide(int32s, inMemory), float32s, float64s, int8s, uint8s, int16s, uint16s,
		wide(int8s, fromSign), wide(uint8s, zero), wide(int16s, fromSign), wide(uint16s, zero),
		wide(int32s, fromSign), wide(int32s, zero),
		int32s, wide(int32s, inMemory), float32s, float64s, uint8s, uint16s, uint8s, uint16s, int32s,
	}
}

// place returns an address, and the same as an element of a typed array if it is sure to be aligned. Go makes unaligned
// accesses, but its stack pointer is always a multiple of 8.
func (t *translator) place(a access, base string, offset int) (address, element string) {
	address = base
	if offset != 0 {
		address += "+" + strconv.Itoa(offset)
	}
	switch {
	case a.view == "":
		element = a.array + "[" + address + "]"
	case a.array != "" && base == t.stackPointer && offset%(1<<a.shift) == 0:
		element = a.array + "[" + address + ">>" + strconv.Itoa(a.shift) + "]"
	}
	return address, element
}

func (t *translator) load(a access, offset int) {
	base := t.pop().lo
	read := func(offset int) string {
		address, element := t.place(a, base, offset)
		if element != "" {
			return element
		}
		return "V.get" + a.view + "(" + address + ",!0)"
	}
	switch a.hi {
	case none:
		t.push(value{lo: read(offset)})
	case zero:
		t.push(value{lo: read(offset), hi: "0"})
	case fromSign:
		lo := t.name(read(offset))
		t.push(value{lo: lo, hi: "(" + lo + ">>31)"})
	case inMemory:
		base = t.name(base)
		t.push(value{lo: read(offset), hi: read(offset + 4)})
	}
}

func (t *translator) store(a access, offset int) {
	v, base := t.pop(), t.pop().lo
	t.settle()
	write := func(offset int, expression string) {
		if address, element := t.place(a, base, offset); element != "" {
			t.emit(element, "=", expression, ";")
		} else {
			t.emit("V.set", a.view, "(", address, ",", expression, ",!0);")
		}
	}
	if a.hi == inMemory {
		base, v.lo = t.name(base), t.name(v.lo) // the first half may overwrite what the second reads
		write(offset+4, v.hi)
	}
	write(offset, v.lo)
}
