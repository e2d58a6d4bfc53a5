//go:build !purego

package raycast

import (
	"unsafe"

	w "gloomcast/internal/raycast/wasm"
)

// A kernelID chooses what [runKernel] does.
type kernelID = int32

const (
	spillKernel kernelID = iota
	wallKernel
	shadeKernel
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
		kernel(spillKernel, k.spill()), kernel(wallKernel, k.wall()),
		kernel(shadeKernel, k.shade()), kernel(blendKernel, k.blend()),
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

// spill is [spill], with a loop for each number of four-pixel stores that a run can need.
func (k *assembler) spill() w.Code {
	job, glow, longest := k.a, k.d, k.n
	var setUp w.Code
	local := func(t w.Type, value w.Code) w.Local {
		l := k.Local(t)
		setUp = w.Do(setUp, l.Set(value))
		return l
	}
	narrow := func(offset uintptr) w.Local { return local(w.I32, w.I32Load.At(offset, job.Get())) }
	wide := func(offset uintptr) w.Local { return local(w.I64, w.I64Load.At(offset, job.Get())) }
	var f walk
	x, end, shift := narrow(unsafe.Offsetof(f.x)), narrow(unsafe.Offsetof(f.end)), narrow(unsafe.Offsetof(f.lightShift))
	lit, lights := narrow(unsafe.Offsetof(f.lit)), narrow(unsafe.Offsetof(f.lights))
	lower, upper := narrow(unsafe.Offsetof(f.lower)), narrow(unsafe.Offsetof(f.upper))
	u, stepU := wide(unsafe.Offsetof(f.u)), wide(unsafe.Offsetof(f.stepU))
	v, stepV := wide(unsafe.Offsetof(f.v)), wide(unsafe.Offsetof(f.stepV))
	tint := local(w.V128, w.V128Load64Splat.At(unsafe.Offsetof(f.tint), job.Get()))
	through := local(w.V128, colorLanes(w.I64Load.At(unsafe.Offsetof(f.through), job.Get())))
	p, pixels, to, lead, uFirst := k.Local(w.V128), k.Local(w.V128), k.Local(w.I32), k.Local(w.I64), k.Local(w.I64)

	texel := func(texels w.Local) w.Code {
		return w.V128Load8x8U.At(0, element(texels, w.I32Wrap.Of(w.I64Add.Of(u.Get(), v.Get())), 3))
	}
	light := w.I16x8ShrU.Of(w.V128Load64Splat.At(0, element(lights, w.I32ShrU.Of(x.Get(), shift.Get()), 3)), w.Int32(8))
	shaded := scale(texel(lit), light)
	cross := w.Do(
		lead.Set(w.I64Sub.Of(u.Get(), v.Get())),
		uFirst.Set(w.I64ShrS.Of(lead.Get(), w.Int64(63))),
		x.Set(w.I32Wrap.Of(w.I64ShrS.Of(w.I64Add.Of(v.Get(), w.I64And.Of(lead.Get(), uFirst.Get())), w.Int64(48)))),
		u.Set(w.I64Add.Of(u.Get(), w.I64And.Of(stepU.Get(), uFirst.Get()))),
		v.Set(w.I64Sub.Of(w.I64Add.Of(v.Get(), stepV.Get()), w.I64And.Of(stepV.Get(), uFirst.Get()))),
	)
	loops := func(lanes w.Code) (all w.Code) {
		for stores := 1; stores <= maxSpill/4; stores++ {
			body := w.Do(p.Set(lanes), p.Set(w.I8x16Add.Of(w.I8x16NarrowU.Of(p.Get(), p.Get()), tint.Get())))
			for half, row := range []w.Local{lower, upper} {
				lane := byte(half)
				body = w.Do(body, to.Set(element(row, x.Get(), 2)))
				body = w.Do(body, pixels.Set(w.Shuffle32(p.Get(), p.Get(), [4]byte{lane, lane, lane, lane})))
				for i := range uintptr(stores) {
					body = w.Do(body, w.V128Store.At(16*i, to.Get(), pixels.Get()))
				}
			}
			loop := w.Repeat(w.Do(body, cross), w.I32LtS.Of(x.Get(), end.Get()))
			all = w.Do(all, w.If(w.I32LeS.Of(longest.Get(), w.Int32(4*stores)), loop, w.Return()))
		}
		return all
	}
	return w.Do(setUp, w.If(glow.Get(), loops(w.I8x16Add.Of(shaded, scale(texel(glow), through.Get())))), loops(shaded))
}

func (k *assembler) wall() w.Code {
	lower, upper, columns, rack, n, ring := k.a, k.b, k.c, k.d, k.n, k.m
	factor, left, right := k.Local(w.I64), k.Local(w.V128), k.Local(w.V128)
	address := func(column uintptr) w.Code {
		product := w.I64Mul.Of(w.I64Load.At(8*column, columns.Get()), factor.Get())
		return element(rack, w.I32Wrap.Of(w.I64ShrU.Of(product, w.Int64(48))), 3)
	}
	two := func(column uintptr) w.Code {
		return w.LoadHigh(address(column+1), w.V128Load64Zero.At(0, address(column)))
	}
	four := func(column uintptr) w.Code {
		return w.Do(
			left.Set(two(column)), right.Set(two(column+2)),
			w.V128Store.At(4*column, lower.Get(), w.Shuffle32(left.Get(), right.Get(), [4]byte{0, 2, 4, 6})),
			w.V128Store.At(4*column, upper.Get(), w.Shuffle32(left.Get(), right.Get(), [4]byte{1, 3, 5, 7})),
		)
	}
	return w.Do(
		factor.Set(w.I64Or.Of(w.I64FromU.Of(ring.Get()), w.Int64(int64(ringFactor(0))))),
		countDown(n, 8, four(0), four(4), advance(columns, 64), advance(lower, 32), advance(upper, 32)),
	)
}

func (k *assembler) shade() w.Code {
	dst, lit, job, glow, n := k.a, k.b, k.c, k.d, k.n
	light, tint, through := k.Local(w.V128), k.Local(w.V128), k.Local(w.V128)
	loop := func(pixels w.Code) w.Code {
		store := w.V128Store.At(0, dst.Get(), w.I8x16Add.Of(pixels, tint.Get()))
		return countDown(n, 2, store, advance(dst, 16), advance(lit, 16), advance(glow, 16))
	}
	shaded := scaleBytes(lit, light.Get(), light.Get())
	var s shading
	return w.Do(
		light.Set(w.V128Load64Splat.At(unsafe.Offsetof(s.light), job.Get())),
		tint.Set(w.V128Load64Splat.At(unsafe.Offsetof(s.tint), job.Get())),
		through.Set(colorLanes(w.I64Load.At(unsafe.Offsetof(s.through), job.Get()))),
		w.If(glow.Get(), loop(w.I8x16Add.Of(shaded, scaleBytes(glow, through.Get(), through.Get()))), w.Return()),
		loop(shaded),
	)
}

func (k *assembler) blend() w.Code {
	dst, veil, n := k.a, k.b, k.n
	over, keep, whole := k.Local(w.V128), k.Local(w.V128), k.Local(w.V128)
	spread := func(lanes [4]byte) w.Code { return w.Shuffle32(keep.Get(), keep.Get(), lanes) }
	under := scaleBytes(dst, spread([4]byte{0, 0, 1, 1}), spread([4]byte{2, 2, 3, 3}))
	return w.Do(
		whole.Set(w.I32x4Splat.Of(w.Int32(256<<16|256))),
		countDown(n, 4,
			over.Set(w.V128Load.At(0, veil.Get())),
			keep.Set(w.I32x4ShrU.Of(over.Get(), w.Int32(24))),
			keep.Set(w.I16x8Sub.Of(whole.Get(), w.V128Or.Of(keep.Get(), w.I32x4Shl.Of(keep.Get(), w.Int32(16))))),
			w.V128Store.At(0, dst.Get(), w.I8x16AddSatU.Of(under, over.Get())),
			advance(dst, 16), advance(veil, 16),
		),
	)
}
