package wasm

import "encoding/binary"

// An Op is an instruction that takes its operands from the stack. Its name is the specification's.
type Op uint16

const vector = 0xfd00

// The instructions that take nothing but operands.
const (
	Select        Op = 0x1b
	I32Eq         Op = 0x46
	I32LtS        Op = 0x48
	I32LtU        Op = 0x49
	I32LeS        Op = 0x4c
	I64LtS        Op = 0x53
	I32Add        Op = 0x6a
	I32Sub        Op = 0x6b
	I32Mul        Op = 0x6c
	I32Shl        Op = 0x74
	I32ShrU       Op = 0x76
	I64Add        Op = 0x7c
	I64Mul        Op = 0x7e
	I64ShrS       Op = 0x87
	I32Wrap       Op = 0xa7
	I64FromU      Op = 0xad
	I64ExtendLowS Op = 0xc4

	I8x16Swizzle    Op = vector | 0x0e
	I16x8Splat      Op = vector | 0x10
	I32x4Splat      Op = vector | 0x11
	I64x2Splat      Op = vector | 0x12
	I16x8GtS        Op = vector | 0x31
	V128And         Op = vector | 0x4e
	V128Or          Op = vector | 0x50
	V128Xor         Op = vector | 0x51
	I8x16NarrowU    Op = vector | 0x66
	I8x16Add        Op = vector | 0x6e
	I8x16AddSatU    Op = vector | 0x70
	I16x8ExtendLowU Op = vector | 0x89
	I16x8Shl        Op = vector | 0x8b
	I16x8ShrU       Op = vector | 0x8d
	I16x8Add        Op = vector | 0x8e
	I16x8Sub        Op = vector | 0x91
	I16x8Mul        Op = vector | 0x95
	I32x4Shl        Op = vector | 0xab
	I32x4ShrU       Op = vector | 0xad
	I32x4Mul        Op = vector | 0xb5
	I64x2Add        Op = vector | 0xce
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
	V128Load16Splat Access = vector | 0x08
	V128Load32Splat Access = vector | 0x09
	V128Load64Splat Access = vector | 0x0a
	V128Load32Zero  Access = vector | 0x5c
	V128Store       Access = vector | 0x0b
)

// At applies the access to an address plus a constant offset.
func (a Access) At(offset uintptr, operands ...Code) Code {
	return binary.AppendUvarint(append(Op(a).Of(operands...), 0), uint64(offset))
}

// Lanes32 is a constant vector.
func Lanes32(lanes [4]uint32) Code {
	c := Op(vector | 0x0c).Of()
	for _, lane := range lanes {
		c = binary.LittleEndian.AppendUint32(c, lane)
	}
	return c
}

// Shuffle32 returns four 32-bit lanes, chosen from the eight of a and then b.
func Shuffle32(a, b Code, lanes [4]byte) Code {
	c := Op(vector|0x0d).Of(a, b)
	for _, lane := range lanes {
		c = append(c, 4*lane, 4*lane+1, 4*lane+2, 4*lane+3)
	}
	return c
}
