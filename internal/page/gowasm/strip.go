package gowasm

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
)

// Go's table of functions is a quarter of a packed module, and the linker cannot be asked for less of it. These are
// the parts of its layout that strip needs, as runtime/symtab.go and internal/abi give them.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // since Go 1.20, with pointers of 8 bytes

	// Words of the runtime's moduledata. Each slice is an address, a length and a capacity.
	namesWord, unitsWord, filesWord, valuesWord, recordsWord, indexWord, bucketsWord = 1, 4, 7, 10, 13, 16, 19
	moduleWords                                                                      = 48

	// Offsets in a function's record, which its pcdata and then its funcdata follow.
	nameField, frameField, fileField, lineField, pcdataCountField, unitField, firstLineField = 4, 16, 20, 24, 28, 32, 36
	funcdataCountField, recordSize                                                           = 43, 44

	noFuncdata = ^uint32(0)
)

// Only tracebacks and preemption by signal, which WebAssembly lacks, read these.
var (
	idlePCData   = []int{0, 2, 3} // unsafe points, inlining, live arguments
	idleFuncdata = []int{3, 5, 6} // inlining, arguments, live arguments
)

// An image is what a module's memory starts with.
type image []byte

func (m image) word(at int) int { return int(binary.LittleEndian.Uint64(m[at:])) }

func (m image) field(at int) uint32 { return binary.LittleEndian.Uint32(m[at:]) }

func (m image) set(at int, value uint32) { binary.LittleEndian.PutUint32(m[at:], value) }

// findModule returns the address of the runtime's moduledata. It begins with that of the table's header, but so may
// any other eight bytes by chance.
func (m image) findModule() (module int, found bool) {
	header := bytes.Index(m, []byte(tableMagic))
	for ; header >= 0 && module+8*moduleWords <= len(m); module += 8 {
		if m.word(module) == header &&
			m.word(module+8*namesWord) == header+m.word(header+32) && m.word(module+8*recordsWord) == header+m.word(header+64) {
			return module, true
		}
	}
	return 0, false
}

// strip zeroes what only a traceback would read: files, lines, inlined calls and arguments. A traceback still names its
// functions. Memory that is laid out in some other way is left as it is.
func strip(m image) {
	module, found := m.findModule()
	if !found {
		return
	}
	word := func(i int) int { return m.word(module + 8*i) }
	slice := func(i int) image { return m[word(i):][:word(i+1)] }
	records := slice(recordsWord)
	names := newPool(slice(namesWord), func(name []byte) int { return bytes.IndexByte(name, 0) + 1 })
	values := newPool(slice(valuesWord), tableLength)
	needed := map[uint32]bool{} // of each funcdata
	for i := range word(indexWord+1) - 1 {
		stripRecord(records[records.field(8*i+4):], names, values, needed)
	}
	names.close()
	values.close()
	clear(slice(unitsWord))
	clear(slice(filesWord))
	thinBuckets(m[word(bucketsWord):], word(indexWord+1)-1)

	// The funcdata lie between the records and the buckets, at an address that is in a later word.
	for i, end := bucketsWord+1, word(recordsWord)+len(records); i < moduleWords; i++ {
		if base := word(i); base >= end && base < word(bucketsWord) {
			clearFuncdata(m[base:word(bucketsWord)], needed)
			return
		}
	}
}

func stripRecord(r image, names, values *pool, needed map[uint32]bool) {
	r.set(nameField, names.keep(r.field(nameField)))
	r.set(frameField, values.keep(r.field(frameField)))
	for _, at := range [...]int{fileField, lineField, unitField, firstLineField} {
		r.set(at, 0)
	}
	at := recordSize
	for i := range int(r.field(pcdataCountField)) {
		if slices.Contains(idlePCData, i) {
			r.set(at, 0)
		}
		r.set(at, values.keep(r.field(at)))
		at += 4
	}
	for i := range int(r[funcdataCountField]) {
		idle, offset := slices.Contains(idleFuncdata, i), r.field(at)
		if needed[offset] = needed[offset] || !idle; idle {
			r.set(at, noFuncdata)
		}
		at += 4
	}
}

// thinBuckets zeroes the copies in the table that leads from an address to its function. On WebAssembly it has sixteen
// buckets for each function, all alike, which come to megabytes. The runtime reads only the first.
func thinBuckets(table image, functions int) {
	const bucket, group = 20, 16 * 20
	for at := 0; at < functions*group && at+group <= len(table); at += group {
		if copies := table[at+bucket : at+group]; bytes.Equal(copies, table[at:at+group-bucket]) {
			clear(copies)
		}
	}
}

// segments yields the stretches of memory that lie between long runs of zeros, by address. A short run packs better
// than the address after it would.
func (m image) segments(yield func(at int, contents []byte) bool) {
	gap := make([]byte, 256)
	for rest := bytes.TrimLeft(m, "\x00"); len(rest) > 0; {
		contents, after, _ := bytes.Cut(rest, gap)
		if !yield(len(m)-len(rest), contents) {
			return
		}
		rest = bytes.TrimLeft(after, "\x00")
	}
}

// clearFuncdata zeroes each that is not needed, as far as the next.
func clearFuncdata(funcdata image, needed map[uint32]bool) {
	delete(needed, noFuncdata)
	offsets := slices.Sorted(maps.Keys(needed))
	for i := 1; i < len(offsets); i++ {
		if !needed[offsets[i-1]] {
			clear(funcdata[offsets[i-1]:offsets[i]])
		}
	}
}

// tableLength returns the length of a table of values by address: pairs of numbers, up to a 0 that is not the first.
func tableLength(table []byte) int {
	r := reader{rest: table}
	for first := true; r.number() != 0 || first; first = false {
		r.number()
	}
	return len(table) - len(r.rest)
}

// A pool is a run of entries that records point into, as it is being packed down to those that they still do. The entry
// at 0 stands for none.
type pool struct {
	old, kept []byte
	length    func(entry []byte) int
	moved     map[uint32]uint32
}

func newPool(entries []byte, length func([]byte) int) *pool {
	return &pool{old: entries, kept: []byte{0}, length: length, moved: map[uint32]uint32{0: 0}}
}

// keep returns where the entry at an offset will be.
func (p *pool) keep(offset uint32) uint32 {
	if _, known := p.moved[offset]; !known {
		p.moved[offset] = uint32(len(p.kept))
		p.kept = append(p.kept, p.old[offset:][:p.length(p.old[offset:])]...)
	}
	return p.moved[offset]
}

func (p *pool) close() { clear(p.old[copy(p.old, p.kept):]) }
