package main

import (
	"go/types"
	"log"
	"slices"

	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
	"golang.org/x/tools/go/packages"
)

// fields returns the addresses of the fields of the struct that a parameter points to. The address of a slice is that
// of its pointer. It stands in for avo's own lookup, which refuses fields of named types.
func fields(param, structName string) func(name string) op.Mem {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes | packages.NeedSyntax}, raycast)
	if err != nil {
		log.Fatal(err)
	}
	all := slices.Collect(loaded[0].Types.Scope().Lookup(structName).Type().Underlying().(*types.Struct).Fields())
	offsets, base := types.SizesFor("gc", "amd64").Offsetsof(all), asm.Load(asm.Param(param), asm.GP64())
	return func(name string) op.Mem {
		i := slices.IndexFunc(all, func(f *types.Var) bool { return f.Name() == name })
		return op.Mem{Base: base, Disp: int(offsets[i])}
	}
}

func fetch(m op.Mem) reg.Register {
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

func slice(name string) reg.Register { return asm.Load(asm.Param(name).Base(), asm.GP64()) }

// each runs body for i from 0 up to the length of a slice, which is a multiple of step and not 0.
func each(name, label string, step uint8, body func(i reg.Register)) {
	i, n := asm.GP64(), asm.Load(asm.Param(name).Len(), asm.GP64())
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
