//go:build !purego

package raycast

import w "gloomcast/internal/raycast/wasm"

// A kernelID chooses what [runKernel] does.
type kernelID = int32

const (
	spanKernel kernelID = iota
	shadeKernel
	stretchKernel
	transposeKernel
	blendKernel
)

// An assembler writes the body of [runKernel]. The kernels name its parameters for themselves.
type assembler struct {
	w.Func
	a, b, c, d, n, m w.Local
}

func assembleKernels() []byte {
	var k assembler
	which := k.Param(w.I32)
	for _, param := range []*w.Local{&k.a, &k.b, &k.c, &k.d, &k.n, &k.m} {
		*param = k.Param(w.I32)
	}
	kernel := func(id kernelID, body w.Code) w.Code {
		return w.If(w.I32Eq.Of(which.Get(), w.Int32(int(id))), body, w.Return())
	}
	return k.Module(
		kernel(spanKernel, w.Do(k.knots(), k.walks())), kernel(shadeKernel, k.shade()),
		kernel(stretchKernel, k.stretch()), kernel(transposeKernel, k.transpose()), kernel(blendKernel, k.blend()),
	)
}

// scale multiplies 16-bit lanes by 256ths.
func scale(lanes, by w.Code) w.Code { return w.I16x8ShrU.Of(w.I16x8Mul.Of(lanes, by), w.Int32(8)) }

// scaleBytes multiplies the channels of the four pixels at an address by 256ths: two by byLow, and two by byHigh.
func scaleBytes(address w.Local, byLow, byHigh w.Code) w.Code {
	return w.I8x16NarrowU.Of(
		scale(w.V128Load8x8U.At(0, address.Get()), byLow),
		scale(w.V128Load8x8U.At(8, address.Get()), byHigh),
	)
}

// colorLanes puts a number in the 16-bit lanes of red, green and blue, and 0 in those of alpha.
func colorLanes(k w.Code) w.Code { return w.I64x2Splat.Of(w.I64Mul.Of(k, w.Int64(int64(white)))) }

// element returns the address of an element of an array, whose size is 1<<sizeBits.
func element(array w.Local, index w.Code, sizeBits int) w.Code {
	return w.I32Add.Of(array.Get(), w.I32Shl.Of(index, w.Int32(sizeBits)))
}

func advance(l w.Local, by int) w.Code { return l.Set(w.I32Add.Of(l.Get(), w.Int32(by))) }

// countDown runs body until n has been used up, step at a time.
func countDown(n w.Local, step int, body ...w.Code) w.Code {
	return w.Repeat(w.Do(w.Do(body...), advance(n, -step)), n.Get())
}

// A prologue is code that sets some variables, and grows as they are declared.
type prologue struct {
	*assembler
	w.Code
	record w.Local // the address of the struct whose fields it loads
}

func (p *prologue) let(t w.Type, value w.Code) w.Local {
	l := p.Local(t)
	p.Code = w.Do(p.Code, l.Set(value))
	return l
}

// int loads a field that is an int, a pointer or a slice's pointer.
func (p *prologue) int(offset uintptr) w.Local {
	return p.let(w.I32, w.I32Load.At(offset, p.record.Get()))
}

func (p *prologue) wide(offset uintptr) w.Local {
	return p.let(w.I64, w.I64Load.At(offset, p.record.Get()))
}

// both loads a field of 64 bits into both halves of a vector.
func (p *prologue) both(offset uintptr) w.Local {
	return p.let(w.V128, w.V128Load64Splat.At(offset, p.record.Get()))
}

func (p *prologue) colorLanes(offset uintptr) w.Local {
	return p.let(w.V128, colorLanes(w.I64Load.At(offset, p.record.Get())))
}

// add returns code that adds one variable to another.
func add(op w.Op, to, by w.Local) w.Code { return to.Set(op.Of(to.Get(), by.Get())) }

func (k *assembler) blend() w.Code {
	dst, veil, n := k.a, k.b, k.n
	over, keep, all := k.Local(w.V128), k.Local(w.V128), k.Local(w.V128)
	spread := func(lanes [4]byte) w.Code { return w.Shuffle32(keep.Get(), keep.Get(), lanes) }
	under := scaleBytes(dst, spread([4]byte{0, 0, 1, 1}), spread([4]byte{2, 2, 3, 3}))
	return w.Do(
		all.Set(w.I32x4Splat.Of(w.Int32(256<<16|256))),
		countDown(n, 4,
			over.Set(w.V128Load.At(0, veil.Get())),
			keep.Set(w.I32x4ShrU.Of(over.Get(), w.Int32(24))),
			keep.Set(w.I16x8Sub.Of(all.Get(), w.V128Or.Of(keep.Get(), w.I32x4Shl.Of(keep.Get(), w.Int32(16))))),
			w.V128Store.At(0, dst.Get(), w.I8x16AddSatU.Of(under, over.Get())),
			advance(dst, 16), advance(veil, 16),
		),
	)
}
