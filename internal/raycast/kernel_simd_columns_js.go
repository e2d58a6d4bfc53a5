//go:build !purego

package raycast

import (
	"unsafe"

	w "gloomcast/internal/raycast/wasm"
)

func (k *assembler) shade() w.Code {
	var f shadeJob
	job := prologue{assembler: k, record: k.a}
	dst, lit, glow := job.int(unsafe.Offsetof(f.dst)), job.int(unsafe.Offsetof(f.lit)), job.int(unsafe.Offsetof(f.glow))
	end := job.let(w.I32, element(dst, job.int(unsafe.Offsetof(f.n)).Get(), 2))
	light, step := job.both(unsafe.Offsetof(f.light)), job.both(unsafe.Offsetof(f.step))
	tint, through := job.both(unsafe.Offsetof(f.tint)), job.colorLanes(unsafe.Offsetof(f.through))
	next := k.Local(w.V128)

	loop := func(pixels w.Code, advanceGlow w.Code) w.Code {
		four := w.Do(
			next.Set(w.I64x2Add.Of(light.Get(), step.Get())),
			w.V128Store.At(0, dst.Get(), w.I8x16Add.Of(pixels, tint.Get())),
			light.Set(w.I64x2Add.Of(next.Get(), step.Get())), advance(dst, 16), advance(lit, 16), advanceGlow,
		)
		return w.Repeat(w.Do(four, four), w.I32LtU.Of(dst.Get(), end.Get()))
	}
	shaded := scaleBytes(lit, w.I16x8ShrU.Of(light.Get(), w.Int32(8)), w.I16x8ShrU.Of(next.Get(), w.Int32(8)))
	glowing := w.I8x16Add.Of(shaded, scaleBytes(glow, through.Get(), through.Get()))
	return countDown(k.n, 1,
		job.Code, w.IfElse(glow.Get(), loop(glowing, advance(glow, 16)), loop(shaded, nil)), advance(k.a, int(unsafe.Sizeof(f))),
	)
}

// stretch loads four texels and swizzles them into four pixels. Where texels are smaller than pixels, only the first
// few of those pixels are right, and it moves on by that many.
//
// Each pixel lies a fixed way past the first, and shows one of two texels: the later if the first's fraction is over
// that pixel's own limit. Fractions are offset by a half, since only signed lanes can be compared in one step.
func (k *assembler) stretch() w.Code {
	var f stretchJob
	pixels, rack, shared, job := k.b, k.c, prologue{assembler: k}, prologue{assembler: k, record: k.a}
	every := func(lane uint32) w.Code { return shared.let(w.V128, w.I32x4Splat.Of(w.Int32(int(int32(lane))))).Get() }
	counting, texelBytes := shared.let(w.V128, w.Lanes32([4]uint32{0, 1, 2, 3})), every(0x04040404)

	to := job.let(w.I32, element(pixels, job.int(unsafe.Offsetof(f.to)).Get(), 2))
	end := job.let(w.I32, element(to, job.int(unsafe.Offsetof(f.n)).Get(), 2))
	at, step := job.int(unsafe.Offsetof(f.at)), job.int(unsafe.Offsetof(f.step))
	ifFits := func(n int, otherwise w.Code) w.Code {
		return w.Select.Of(w.Int32(n), otherwise, w.I32LeS.Of(step.Get(), w.Int32(3<<16/(n-1))))
	}
	right := job.let(w.I32, ifFits(4, ifFits(3, w.Int32(1))))
	stride := job.let(w.I32, w.I32Mul.Of(step.Get(), right.Get()))
	past := job.let(w.V128, w.I32x4Mul.Of(counting.Get(), w.I32x4Splat.Of(step.Get())))
	earlier := job.let(w.V128, w.I8x16Add.Of(w.I32x4Mul.Of(w.I32x4ShrU.Of(past.Get(), w.Int32(16)), texelBytes), every(0x03020100)))
	limit := job.let(w.V128, w.V128Xor.Of(w.I32x4Mul.Of(w.V128And.Of(past.Get(), every(0xffff)), every(0x10001)), every(0x7fff7fff)))
	part := job.let(w.V128, w.V128Xor.Of(w.I16x8Splat.Of(at.Get()), every(0x80008000)))
	partStep := job.let(w.V128, w.I16x8Splat.Of(stride.Get()))
	after := [...]w.Local{job.let(w.V128, w.V128Load.At(0, end.Get())), job.let(w.V128, w.V128Load.At(16, end.Get()))}

	chosen := w.I8x16Add.Of(earlier.Get(), w.V128And.Of(w.I16x8GtS.Of(part.Get(), limit.Get()), texelBytes))
	four := w.Do(
		w.V128Store.At(0, to.Get(), w.I8x16Swizzle.Of(w.V128Load.At(0, element(rack, whole(at), 2)), chosen)),
		add(w.I16x8Add, part, partStep), add(w.I32Add, at, stride), to.Set(element(to, right.Get(), 2)),
	)
	return w.Do(shared.Code, countDown(k.n, 1,
		job.Code, w.Repeat(w.Do(four, four), w.I32LtU.Of(to.Get(), end.Get())),
		w.V128Store.At(0, end.Get(), after[0].Get()), w.V128Store.At(16, end.Get(), after[1].Get()),
		advance(k.a, int(unsafe.Sizeof(f))),
	))
}

// transpose copies four rows of a block at a time, in squares of four by four.
func (k *assembler) transpose() w.Code {
	dst, src, end, dstStride, srcStride := k.a, k.b, k.c, k.n, k.m
	body := prologue{assembler: k}
	rows := [4]w.Local{dst}
	for i := 1; i < len(rows); i++ {
		rows[i] = body.let(w.I32, w.I32Add.Of(rows[i-1].Get(), dstStride.Get()))
	}
	column := body.let(w.I32, src.Get())
	load := func() w.Local {
		l := body.let(w.V128, w.V128Load.At(0, column.Get()))
		body.Code = w.Do(body.Code, add(w.I32Add, column, srcStride))
		return l
	}
	shuffle := func(a, b w.Local, lanes [4]byte) w.Local {
		return body.let(w.V128, w.Shuffle32(a.Get(), b.Get(), lanes))
	}
	for square := range uintptr(blockWidth / 4) {
		c := [...]w.Local{load(), load(), load(), load()}
		for half, interleave := range [...][4]byte{{0, 4, 1, 5}, {2, 6, 3, 7}} {
			left, right := shuffle(c[0], c[1], interleave), shuffle(c[2], c[3], interleave)
			for i, join := range [...][4]byte{{0, 1, 4, 5}, {2, 3, 6, 7}} {
				row := shuffle(left, right, join)
				body.Code = w.Do(body.Code, w.V128Store.At(16*square, rows[2*half+i].Get(), row.Get()))
			}
		}
	}
	next := w.Do(dst.Set(w.I32Add.Of(rows[3].Get(), dstStride.Get())), advance(src, 16))
	return w.Repeat(w.Do(body.Code, next), w.I32LtU.Of(src.Get(), end.Get()))
}
