package main

import (
	"go/constant"
	"go/types"
	"log"
	"slices"

	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
	"golang.org/x/tools/go/packages"
)

// structs finds the layouts of the renderer's types. It stands in for avo's own lookup, which refuses fields of named
// types.
type structs struct {
	*types.Scope
	types.Sizes
}

func loadStructs() structs {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes | packages.NeedSyntax}, raycast)
	if err != nil {
		log.Fatal(err)
	}
	return structs{loaded[0].Types.Scope(), types.SizesFor("gc", "amd64")}
}

func (s structs) constant(name string) int {
	n, _ := constant.Int64Val(s.Lookup(name).(*types.Const).Val())
	return int(n)
}

// A fields gives the addresses of the fields of one struct. The address of a slice is that of its pointer.
type fields func(name string) op.Mem

func (s structs) at(base reg.Register, structName string) fields {
	all := slices.Collect(s.Lookup(structName).Type().Underlying().(*types.Struct).Fields())
	return func(name string) op.Mem {
		i := slices.IndexFunc(all, func(f *types.Var) bool { return f.Name() == name })
		return op.Mem{Base: base, Disp: int(s.Offsetsof(all)[i])}
	}
}

// each runs body for each of n structs, from the one at an address on. It uses up both operands, and n is not 0.
func (s structs) each(structName string, address reg.Register, n op.Op, body func(fields)) {
	asm.Label(structName)
	body(s.at(address, structName))
	asm.ADDQ(op.U8(s.Sizeof(s.Lookup(structName).Type())), address)
	asm.DECQ(n)
	asm.JNZ(op.LabelRef(structName))
}

func fetch(m op.Op) reg.Register {
	r := asm.GP64()
	asm.MOVQ(m, r)
	return r
}

// splat returns a vector that has a 64-bit value in every quarter.
func splat(value op.Op) reg.VecVirtual {
	r, v := asm.GP64(), asm.YMM()
	asm.MOVQ(value, r)
	asm.VMOVQ(r, v.AsX())
	asm.VPBROADCASTQ(v.AsX(), v)
	return v
}

// broadcast returns a vector that has the 64 bits at an address in every quarter.
func broadcast(m op.Mem) reg.VecVirtual {
	v := asm.YMM()
	asm.VPBROADCASTQ(m, v)
	return v
}

// widen returns a vector whose eight 32-bit lanes hold the bytes of a constant.
func widen(bytes op.U64) reg.VecVirtual {
	v := splat(bytes)
	asm.VPMOVZXBD(v.AsX(), v)
	return v
}

// apply returns the result of an instruction in a new vector. Its operands are in the assembler's order.
func apply(instruction func(...op.Op), operands ...op.Op) reg.VecVirtual {
	v := asm.YMM()
	instruction(append(operands, v)...)
	return v
}

func zero() reg.VecVirtual {
	v := asm.YMM()
	asm.VPXOR(v, v, v)
	return v
}

// colorLanes returns a vector that has k in the 16-bit lanes of red, green and blue, and 0 in those of alpha.
func colorLanes(k op.Mem) reg.VecVirtual {
	lanes := asm.GP64()
	asm.MOVQ(op.U64(1<<32|1<<16|1), lanes)
	asm.IMULQ(k, lanes)
	return splat(lanes)
}

// scale multiplies 16-bit lanes by 256ths.
func scale(lanes, by reg.VecVirtual) {
	asm.VPMULLW(by, lanes, lanes)
	asm.VPSRLW(op.U8(8), lanes, lanes)
}

// scaleBytes returns the eight pixels of v with each channel multiplied by 256ths. The first two pixels of each half
// take byLow, and the others byHigh.
func scaleBytes(v, byLow, byHigh, zeros reg.VecVirtual) reg.VecVirtual {
	low, high := asm.YMM(), asm.YMM()
	asm.VPUNPCKLBW(zeros, v, low)
	asm.VPUNPCKHBW(zeros, v, high)
	scale(low, byLow)
	scale(high, byHigh)
	asm.VPACKUSWB(high, low, low)
	return low
}

func load(m op.Mem) reg.VecVirtual {
	v := asm.YMM()
	asm.VMOVDQU(m, v)
	return v
}

func at(base, index reg.Register, size uint8) op.Mem {
	return op.Mem{Base: base, Index: index, Scale: size}
}

func length(name string) reg.Register { return asm.Load(asm.Param(name).Len(), asm.GP64()) }

func param(name string) reg.Register { return asm.Load(asm.Param(name), asm.GP64()) }

func slice(name string) reg.Register { return asm.Load(asm.Param(name).Base(), asm.GP64()) }

// each runs body for i from 0 up to the length of a slice, which is a multiple of step and not 0.
func each(name, label string, step uint8, body func(i reg.Register)) {
	i, n := asm.GP64(), length(name)
	asm.XORL(i.As32(), i.As32())
	asm.Label(label)
	body(i)
	asm.ADDQ(op.U8(step), i)
	asm.CMPQ(i, n)
	asm.JLT(op.LabelRef(label))
}

func finish() {
	asm.VZEROUPPER()
	asm.RET()
}
