package wasm

import "encoding/binary"

// An Op is an instruction that takes its operands from the stack. Its name is the specification's.
type Op uint16

const vector = 0xfd00

// The instructions that take nothing but operands.
const (
	I32Eq    Op = 0x46
	I32LtS   Op = 0x48
	I32LeS   Op = 0x4c
	I32Add   Op = 0x6a
	I32Shl   Op = 0x74
	I32ShrU  Op = 0x76
	I64Add   Op = 0x7c
	I64Sub   Op = 0x7d
	I64Mul   Op = 0x7e
	I64And   Op = 0x83
	I64Or    Op = 0x84
	I64ShrS  Op = 0x87
	I64ShrU  Op = 0x88
	I32Wrap  Op = 0xa7
	I64FromU Op = 0xad

	I32x4Splat   Op = vector | 0x11
	I64x2Splat   Op = vector | 0x12
	V128Or       Op = vector | 0x50
	I8x16NarrowU Op = vector | 0x66
	I8x16Add     Op = vector | 0x6e
	I8x16AddSatU Op = vector | 0x70
	I16x8ShrU    Op = vector | 0x8d
	I16x8Sub     Op = vector | 0x91
	I16x8Mul     Op = vector | 0x95
	I32x4Shl     Op = vector | 0xab
	I32x4ShrU    Op = vector | 0xad
)

// Of applies the instruction to operands.
func (op Op) Of(operands ...Code) Code {
	if op&vector == vector {
		return binary.AppendUvarint(Do(Do(operands...), Code{vector >> 8}), uint64(op&0xff))
	}
	return append(Do(operands...), byte(op))
}

// An Access is an instruction that reads or writes memory, at any alignment.
type Access Op

// The accesses. Each takes an address, and a store takes its value after that.
const (
	I32Load         Access = 0x28
	I64Load         Access = 0x29
	V128Load        Access = vector
	V128Load8x8U    Access = vector | 0x02
	V128Load64Splat Access = vector | 0x0a
	V128Store       Access = vector | 0x0b
	V128Load64Zero  Access = vector | 0x5d
)

// At applies the access to an address plus a constant offset.
func (a Access) At(offset uintptr, operands ...Code) Code {
	return binary.AppendUvarint(append(Op(a).Of(operands...), 0), uint64(offset))
}

// LoadHigh returns v with its high half replaced by the 64 bits at an address.
func LoadHigh(address, v Code) Code { return append(Access(vector|0x57).At(0, address, v), 1) }

// Shuffle32 returns four 32-bit lanes, chosen from the eight of a and then b.
func Shuffle32(a, b Code, lanes [4]byte) Code {
	c := Op(vector|0x0d).Of(a, b)
	for _, lane := range lanes {
		c = append(c, 4*lane, 4*lane+1, 4*lane+2, 4*lane+3)
	}
	return c
}
