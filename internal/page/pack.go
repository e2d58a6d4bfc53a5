package page

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
)

// Browsers unpack only gzip, which does badly on Go's WebAssembly. Three changes make it do a quarter better: the data's
// many small segments become one, the operands in the code are sorted into columns of like with like, and each return
// address becomes its difference from the last.

// The columns of a packed module. The first is the module itself, less what has gone to the others.
const (
	rest = iota
	constants
	offsets
	branches
	calls
	floats
	jumpTables
	returnAddresses
	numColumns
)

// An operand says what follows an opcode, and to which column it goes.
type operand struct {
	column  byte
	numbers byte // in LEB128; or list, for a count and then one more than that many
	bytes   byte
}

const list = 0xff

// Go starts a call by moving its stack pointer and pushing a constant, which is the return address.
const (
	beforeReturnAddress = "\x24\x00\x20\x01\x42" // global.set 0, local.get 1, i64.const
	returnAddressSize   = 5
)

// operands need not be whole or even right, because the page follows the same table: a mistake only costs space.
func operands() (table [256]operand) {
	table = [256]operand{
		0x0c: {column: branches, numbers: 1},      // br
		0x0d: {column: branches, numbers: 1},      // br_if
		0x0e: {column: jumpTables, numbers: list}, // br_table
		0x10: {column: calls, numbers: 1},         // call
		0x20: {column: rest, numbers: 1},          // local.get
		0x21: {column: rest, numbers: 1},          // local.set
		0x22: {column: rest, numbers: 1},          // local.tee
		0x41: {column: rest, numbers: 1},          // i32.const
		0x42: {column: constants, numbers: 1},     // i64.const
		0x43: {column: floats, bytes: 4},          // f32.const
		0x44: {column: floats, bytes: 8},          // f64.const
	}
	for opcode := 0x28; opcode <= 0x3e; opcode++ { // loads and stores: an alignment and an offset
		table[opcode] = operand{column: offsets, numbers: 2}
	}
	return table
}

// pack returns the module in the form that regroup in unpack.js reads. Inside the gzip are little-endian 32-bit numbers
// (where the code ends in the first column, then where each column ends), the table of operands, and the columns.
func pack(module []byte) ([]byte, error) {
	const dataSection = 11
	code, data, after, ok := cutSection(module, dataSection)
	if !ok {
		return nil, errors.New("the compiled module has no data section")
	}
	columns, err := sortOperands(code)
	if err != nil {
		return nil, err
	}
	header := binary.LittleEndian.AppendUint32(nil, uint32(len(columns[rest])))
	data = joinSegments(data)
	columns[rest] = binary.AppendUvarint(append(columns[rest], dataSection), uint64(len(data)))
	columns[rest] = append(append(columns[rest], data...), after...)
	end := 0
	for _, column := range columns {
		end += len(column)
		header = binary.LittleEndian.AppendUint32(header, uint32(end))
	}
	for _, o := range operands() {
		header = append(header, o.column, o.numbers, o.bytes)
	}
	return compress(append(header, bytes.Join(columns[:], nil)...), gzip.BestCompression)
}

func compress(data []byte, level int) ([]byte, error) {
	var packed bytes.Buffer
	zip, err := gzip.NewWriterLevel(&packed, level)
	if err != nil {
		return nil, err
	}
	if _, err := zip.Write(data); err != nil {
		return nil, err
	}
	err = zip.Close()
	return packed.Bytes(), err
}

// intact reports whether gzipped data is all there, and agrees with its checksum.
func intact(packed []byte) bool {
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		_, err = io.Copy(io.Discard, zip)
	}
	return err == nil
}

// cutSection returns the contents of a module's section, and what lies on either side of the section.
func cutSection(module []byte, id byte) (before, contents, after []byte, found bool) {
	const preamble = 8
	for at := preamble; at < len(module); {
		size, n := binary.Uvarint(module[at+1:])
		end := at + 1 + n + int(size)
		if module[at] == id {
			return module[:at], module[at+1+n : end], module[end:], true
		}
		at = end
	}
	return nil, nil, nil, false
}

// sortOperands reads all that comes before the data as if it were code, which nearly all of it is.
func sortOperands(code []byte) (columns [numColumns][]byte, err error) {
	table := operands()
	for at := 0; at < len(code); {
		o := table[code[at]]
		columns[rest] = append(columns[rest], code[at])
		at++
		if bytes.HasSuffix(code[:at], []byte(beforeReturnAddress)) {
			o.column = returnAddresses
		}
		numbers, end := int(o.numbers), at+int(o.bytes)
		if o.numbers == list && at < len(code) {
			numbers = int(code[at]&0x7f) + 2 // the end of a longer list is read as code
		}
		for ; numbers > 0 && end < len(code); end++ {
			if code[end] < 0x80 {
				numbers--
			}
		}
		if numbers > 0 || end > len(code) {
			return columns, errors.New("the compiled module's code is cut short")
		}
		columns[o.column] = append(columns[o.column], code[at:end]...)
		at = end
	}
	for c, i := columns[returnAddresses], len(columns[returnAddresses])-1; i >= returnAddressSize; i-- {
		c[i] -= c[i-returnAddressSize]
	}
	return columns, nil
}

// joinSegments rewrites a data section as one segment. The linker cuts it at every run of zeros, and the address of
// each piece takes more room after gzip than the zeros would.
func joinSegments(section []byte) []byte {
	number := func() int {
		value, n := binary.Uvarint(section)
		section = section[n:]
		return int(value)
	}
	var memory []byte
	for range number() {
		section = section[2:] // memory 0, i32.const
		address := number()
		section = section[1:] // end
		size := number()
		memory = append(memory, make([]byte, max(0, address+size-len(memory)))...)
		section = section[copy(memory[address:], section[:size]):]
	}
	const oneSegmentAtZero = "\x01\x00\x41\x00\x0b"
	return append(binary.AppendUvarint([]byte(oneSegmentAtZero), uint64(len(memory))), memory...)
}
