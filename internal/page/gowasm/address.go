package gowasm

import (
	"encoding/binary"
	"slices"
)

// foldAddresses rewrites each address on the stack as the offset of the load or store that uses it. Go works one out
// in 64 bits, with five instructions that make up a seventh of all its code. It does the same for a field's address.
func foldAddresses(body []byte) []byte {
	_, code := readCode(body)
	if len(code) < 2 || code[0].op != opGlobalGet || code[0].n != 0 || code[1].op != opLocalSet {
		return body // it keeps no stack pointer
	}
	sum := []opcode{opLocalGet, opExtendU, opI64Const, opI64Add, opWrap}
	folded := slices.Clone(body[:code[0].at])
	for i := 0; i < len(code); i++ {
		in := code[i]
		if in.op.accesses() {
			folded = binary.AppendUvarint(append(folded, body[in.at:in.at+2]...), uint64(in.n)) // after its alignment
			continue
		}
		if foldField(code[i:]) {
			i++
			continue
		}
		folded = append(folded, body[in.at:in.end]...)
		if in.n != code[1].n || !startsWith(code[i:], sum) {
			continue
		}
		offset, _ := known(code[i+2].literal.lo)
		if user := accessBy(code[i+len(sum):]); user != nil && offset >= 0 {
			user.n += offset
			i += len(sum) - 1
		}
	}
	return folded
}

// lowestAddress is where Go's memory starts. So whatever a smaller number is added to, to make an address, is not
// negative, and the sum need not wrap.
const lowestAddress = 4096

// foldField reports whether the code starts by adding a small number to an address, and if so adds that to the offset
// of the access that uses it.
func foldField(code []instruction) bool {
	sum := []opcode{opI64Const, opI64Add, opWrap}
	if !startsWith(code, sum) {
		return false
	}
	offset, _ := known(code[0].literal.lo)
	user := accessBy(code[len(sum):])
	if user == nil || offset < 0 || user.n+offset >= lowestAddress {
		return false
	}
	user.n += offset
	return true
}

// accessBy returns the load or store whose address is on top of the stack as the code starts, or nil if anything but
// arithmetic comes between.
func accessBy(code []instruction) *instruction {
	above := 0
	for i, in := range code {
		taken, simple := in.op.operands()
		switch {
		case in.op.accesses() && taken == above+1:
			return &code[i]
		case !simple || taken > above:
			return nil
		}
		above += 1 - taken
	}
	return nil
}

func (op opcode) accesses() bool { return op >= opFirstLoad && op < opMemorySize }

// operands returns how many values an instruction takes, and whether all that it does is to leave one in their place.
func (op opcode) operands() (taken int, simple bool) {
	between := func(first, last opcode) bool { return op >= first && op <= last }
	switch {
	case op == opLocalGet, op == opGlobalGet, between(opI32Const, opF64Const):
		return 0, true
	case between(opFirstStore, opMemorySize-1):
		return 2, false
	case op.accesses(), op == opI32Eqz, op == opI64Eqz,
		between(0x67, 0x69), between(0x79, 0x7b), between(0x8b, 0x91), between(0x99, 0x9f), // from clz, and from abs
		between(opWrap, opExtend32), between(opFirstTrunc, opLastTrunc): // conversions
		return 1, true
	}
	return 2, between(opI32Eqz, opWrap)
}
