package gowasm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const preamble = "\x00asm\x01\x00\x00\x00"

// A valueType is one of WebAssembly's four, by its code.
type valueType byte

const (
	i32 valueType = 0x7f - iota
	i64
	f32
	f64
)

type signature struct{ params, results []valueType }

// A function is imported if it has a name, and otherwise has a body.
type function struct {
	signature
	from, name string
	body       []byte
}

type export struct {
	name     string
	function int
}

// A module is what the translation needs of a WebAssembly file.
type module struct {
	types     []signature
	functions []function
	imported  int // how many of the functions
	globals   []value
	exports   []export
	tableAt   int // the index of the table's first function
	table     []int
	pages     int    // of memory at the start
	data      []byte // what memory starts with
}

// A reader takes numbers from the front of its bytes. Past the end it gives zeros, and remembers.
type reader struct {
	rest  []byte
	short bool
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.rest, r.short = nil, true
		return make([]byte, 8)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	r.take(max(1, size))
	return int(n)
}

func (r *reader) signed() (n int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return n | int64(int8(b<<1)>>1)<<shift
		}
		n |= int64(b&0x7f) << shift
	}
}

func (r *reader) vector() []byte { return r.take(r.number()) }

func (r *reader) types() (types []valueType) {
	for _, b := range r.vector() {
		types = append(types, valueType(b))
	}
	return types
}

// constant reads an expression that is one integer.
func (r *reader) constant() int64 {
	r.byte()
	defer r.byte()
	return r.signed()
}

// readModule reads a file that Go's linker wrote, which has one memory and one table and imports only functions.
func readModule(file []byte) (*module, error) {
	r := reader{rest: file}
	if string(r.take(len(preamble))) != preamble {
		return nil, errors.New("it is not WebAssembly")
	}
	m := new(module)
	entries := map[byte]func(r *reader, i int){
		1: m.readType, 2: m.readImport, 3: m.readFunction, 5: m.readMemory, 6: m.readGlobal,
		7: m.readExport, 9: m.readTable, 10: m.readBody, 11: m.readData,
	}
	for len(r.rest) > 0 {
		id, section := r.byte(), reader{rest: r.vector()}
		if entries[id] != nil && !r.short {
			for i := range section.number() {
				entries[id](&section, i)
			}
		}
		if r.short || section.short {
			return nil, fmt.Errorf("section %d is cut short", id)
		}
	}
	for i, f := range m.functions {
		if _, _, err := decode(f.body); err != nil {
			return nil, fmt.Errorf("function %d: %w", i, err)
		}
	}
	return m, nil
}

func (m *module) readType(r *reader, _ int) {
	r.byte()
	m.types = append(m.types, signature{params: r.types(), results: r.types()})
}

func (m *module) readImport(r *reader, _ int) {
	from, name, _ := r.vector(), r.vector(), r.byte()
	m.functions = append(m.functions, function{signature: m.types[r.number()], from: string(from), name: string(name)})
	m.imported++
}

func (m *module) readFunction(r *reader, _ int) {
	m.functions = append(m.functions, function{signature: m.types[r.number()]})
}

func (m *module) readMemory(r *reader, _ int) {
	r.byte()
	m.pages = r.number()
}

func (m *module) readGlobal(r *reader, _ int) {
	t, _ := valueType(r.byte()), r.byte()
	m.globals = append(m.globals, integer(t, r.constant()))
}

func (m *module) readExport(r *reader, _ int) {
	if name, kind, index := r.vector(), r.byte(), r.number(); kind == 0 {
		m.exports = append(m.exports, export{string(name), index})
	}
}

func (m *module) readTable(r *reader, _ int) {
	r.byte()
	m.tableAt = int(r.constant())
	for range r.number() {
		m.table = append(m.table, r.number())
	}
}

func (m *module) readBody(r *reader, i int) { m.functions[m.imported+i].body = r.vector() }

func (m *module) readData(r *reader, _ int) {
	r.byte()
	at, data := int(r.constant()), r.vector()
	if end := at + len(data); end > len(m.data) {
		m.data = slices.Grow(m.data, end-len(m.data))[:end]
	}
	copy(m.data[at:], data)
}
