package gowasm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

// ErrUnknownInstruction is the cause when a module has an instruction that no Go was known to write. Its length is
// unknown too, so nothing after it can be read.
var ErrUnknownInstruction = errors.New("unknown instruction")

// An opcode is an instruction's first byte, or 0xfc00 and its second.
type opcode uint16

// The opcodes that are not just rows of a table.
const (
	opUnreachable  opcode = 0x00
	opNop          opcode = 0x01
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opElse         opcode = 0x05
	opEnd          opcode = 0x0b
	opBr           opcode = 0x0c
	opBrIf         opcode = 0x0d
	opBrTable      opcode = 0x0e
	opReturn       opcode = 0x0f
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opDrop         opcode = 0x1a
	opSelect       opcode = 0x1b
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opLocalTee     opcode = 0x22
	opGlobalGet    opcode = 0x23
	opGlobalSet    opcode = 0x24
	opFirstLoad    opcode = 0x28
	opFirstStore   opcode = 0x36
	opMemorySize   opcode = 0x3f
	opMemoryGrow   opcode = 0x40
	opI32Const     opcode = 0x41
	opI64Const     opcode = 0x42
	opF32Const     opcode = 0x43
	opF64Const     opcode = 0x44
	opI32Eqz       opcode = 0x45
	opI64Eqz       opcode = 0x50
	opI32Sub       opcode = 0x6b
	opI64Add       opcode = 0x7c
	opI64And       opcode = 0x83
	opI64Or        opcode = 0x84
	opI64Xor       opcode = 0x85
	opI64Shl       opcode = 0x86
	opI64ShrS      opcode = 0x87
	opI64ShrU      opcode = 0x88
	opWrap         opcode = 0xa7
	opExtendU      opcode = 0xad
	opExtend32     opcode = 0xc4
	opPrefix       opcode = 0xfc
	opFirstTrunc   opcode = 0xfc00
	opLastTrunc    opcode = 0xfc07
	opMemoryCopy   opcode = 0xfc0a
	opMemoryFill   opcode = 0xfc0b
)

func (op opcode) opens() bool { return op >= opBlock && op <= opIf }

// bare reports whether the opcode is known to be the whole of its instruction.
func (op opcode) bare() bool {
	return slices.Contains([]opcode{opUnreachable, opNop, opElse, opEnd, opReturn, opDrop, opSelect}, op) ||
		op >= opI32Eqz && op <= opExtend32 || op >= opFirstTrunc && op <= opLastTrunc
}

type instruction struct {
	at, end int // in the body
	op      opcode
	n       int   // an index, a depth, an offset or a block's type
	literal value // of a constant
	targets []int // of br_table, with the default last
}

func (r *reader) instruction() (instruction, error) {
	in := instruction{op: opcode(r.byte())}
	if in.op == opPrefix {
		in.op = opPrefix<<8 | opcode(r.byte())
	}
	switch op := in.op; {
	case op.opens(), op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet,
		op == opMemorySize, op == opMemoryGrow, op == opMemoryFill:
		in.n = r.number()
	case op == opCallIndirect, op == opMemoryCopy:
		in.n, _ = r.number(), r.number()
	case op.accesses():
		_, in.n = r.number(), r.number() // Go's claims of alignment are not true
	case op == opBrTable:
		for range r.number() + 1 {
			in.targets = append(in.targets, r.number())
		}
	case op == opI32Const:
		in.literal = integer(i32, r.signed())
	case op == opI64Const:
		in.literal = integer(i64, r.signed())
	case op == opF32Const:
		in.literal = float(float64(math.Float32frombits(binary.LittleEndian.Uint32(r.take(4)))))
	case op == opF64Const:
		in.literal = float(math.Float64frombits(binary.LittleEndian.Uint64(r.take(8))))
	case !op.bare():
		return in, fmt.Errorf("%w %#x", ErrUnknownInstruction, op)
	}
	return in, nil
}

// readCode is decode for a body that readModule has accepted.
func readCode(body []byte) (locals []valueType, code []instruction) {
	locals, code, _ = decode(body)
	return locals, code
}

// decode returns the types of a body's own variables, and its instructions.
func decode(body []byte) (locals []valueType, code []instruction, err error) {
	r := reader{rest: body}
	for range r.number() {
		count, t := r.number(), valueType(r.byte())
		for range count {
			locals = append(locals, t)
		}
	}
	for len(r.rest) > 0 {
		at := len(body) - len(r.rest)
		in, err := r.instruction()
		if err != nil {
			return nil, nil, err
		}
		in.at, in.end = at, len(body)-len(r.rest)
		code = append(code, in)
	}
	return locals, code, nil
}

func startsWith(code []instruction, ops []opcode) bool {
	return len(code) > len(ops) &&
		slices.EqualFunc(code[:len(ops)], ops, func(in instruction, op opcode) bool { return in.op == op })
}

// looksLikeGoto reports whether the code starts by setting the first variable to a constant, and branching.
func looksLikeGoto(code []instruction) bool {
	return len(code) > 2 && code[0].op == opI32Const && code[1].op == opLocalSet && code[1].n == 0 && code[2].op == opBr
}

// destination returns the segment that a goto leads to, given the targets of its function's br_table.
func destination(code []instruction, entries []int) int {
	n, _ := known(code[0].literal.lo)
	return entries[min(n, len(entries)-1)]
}
