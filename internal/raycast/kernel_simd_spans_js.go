//go:build !purego

package raycast

import (
	"unsafe"

	w "gloomcast/internal/raycast/wasm"
)

// knots is [spanJob.blendKnots]. Both halves of a vector hold the same light, until each takes its own step.
func (k *assembler) knots() w.Code {
	var f spanJob
	job, knot, knotStep := prologue{assembler: k, record: k.a}, unsafe.Offsetof(f.knot), unsafe.Offsetof(f.knotStep)
	lowWords := func(offset uintptr) w.Local { return job.let(w.V128, w.V128Load16Splat.At(offset, k.a.Get())) }
	x, y, dx, dy := job.int(knot), job.int(knot+8), job.int(knotStep), job.int(knotStep+8)
	partX, partY, partDX, partDY := lowWords(knot), lowWords(knot+8), lowWords(knotStep), lowWords(knotStep+8)
	samples, stride, n := job.int(unsafe.Offsetof(f.samples)), job.int(unsafe.Offsetof(f.stride)), job.int(unsafe.Offsetof(f.knots))
	gain, lift := job.colorLanes(unsafe.Offsetof(f.gain)), job.both(unsafe.Offsetof(f.lift))
	lights := job.let(w.I32, element(job.int(unsafe.Offsetof(f.lights)), job.int(unsafe.Offsetof(f.firstKnot)).Get(), 6))
	highHalf := job.let(w.V128, w.Lanes32([4]uint32{2: 1<<32 - 1, 3: 1<<32 - 1}))

	light := prologue{assembler: k}
	towards := func(from, to w.Code, part w.Local) w.Code {
		start := light.let(w.V128, from)
		change := w.I16x8Mul.Of(w.I16x8Sub.Of(to, start.Get()), w.I16x8ShrU.Of(part.Get(), w.Int32(8)))
		return w.I16x8ShrU.Of(w.I16x8Add.Of(w.I16x8Shl.Of(start.Get(), w.Int32(8)), change), w.Int32(8))
	}
	row := func(at w.Local) w.Code {
		return towards(w.V128Load64Splat.At(0, at.Get()), w.V128Load64Splat.At(8, at.Get()), partX)
	}
	north := light.let(w.I32, element(samples, w.I32Add.Of(w.I32Mul.Of(whole(y), stride.Get()), whole(x)), 3))
	south := light.let(w.I32, element(north, stride.Get(), 3))
	to := light.let(w.V128, w.I16x8Add.Of(scale(towards(row(north), row(south), partY), gain.Get()), lift.Get()))

	from, steps := k.Local(w.V128), prologue{assembler: k}
	step := steps.let(w.V128, w.I16x8Sub.Of(to.Get(), from.Get()))
	eighths := steps.let(w.V128, w.I16x8Add.Of(w.I16x8Shl.Of(from.Get(), w.Int32(knotBits)), w.V128And.Of(step.Get(), highHalf.Get())))
	twoSteps := steps.let(w.V128, w.I16x8Add.Of(step.Get(), step.Get()))
	for i := range uintptr(lightsPerKnot / 2) {
		store := w.V128Store.At(16*i, lights.Get(), w.I16x8ShrU.Of(eighths.Get(), w.Int32(knotBits)))
		steps.Code = w.Do(steps.Code, store, add(w.I16x8Add, eighths, twoSteps))
	}
	return w.Do(job.Code, light.Code, countDown(n, 1,
		add(w.I32Add, x, dx), add(w.I32Add, y, dy), add(w.I16x8Add, partX, partDX), add(w.I16x8Add, partY, partDY),
		from.Set(to.Get()), light.Code, steps.Code, advance(lights, 8*lightsPerKnot),
	))
}

// whole returns the whole part of a 16.16 number that is not negative.
func whole(l w.Local) w.Code { return w.I32ShrU.Of(l.Get(), w.Int32(16)) }

// walks has a loop for each number of four-pixel stores that a texel's run can need, and two for runs of any length.
func (k *assembler) walks() w.Code {
	var f spanJob
	job := prologue{assembler: k, record: k.a}
	x, longest := job.int(unsafe.Offsetof(f.from)), job.int(unsafe.Offsetof(f.longest))
	lights, shift := job.int(unsafe.Offsetof(f.lights)), job.int(unsafe.Offsetof(f.lightShift))
	stepU, stepV := job.wide(unsafe.Offsetof(f.stepU)), job.wide(unsafe.Offsetof(f.stepV))
	tint, through := job.both(unsafe.Offsetof(f.tint)), job.colorLanes(unsafe.Offsetof(f.through))

	var g walk
	n, cell := job.int(unsafe.Offsetof(f.walks)+8), prologue{assembler: k, record: job.int(unsafe.Offsetof(f.walks))}
	end, lit, glow := cell.int(unsafe.Offsetof(g.end)), cell.int(unsafe.Offsetof(g.lit)), cell.int(unsafe.Offsetof(g.glow))
	line, u, v := cell.int(unsafe.Offsetof(g.line)), cell.wide(unsafe.Offsetof(g.u)), cell.wide(unsafe.Offsetof(g.v))
	p, to, next := k.Local(w.V128), k.Local(w.I32), k.Local(w.I64)

	// With crossings that count in bytes, and the texels' address added to one, their sum is the texel's address.
	inBytes := func(c w.Local) w.Code {
		return w.I64Add.Of(c.Get(), w.I64Mul.Of(w.I64ExtendLowS.Of(c.Get()), w.Int64(3)))
	}
	job.Code = w.Do(job.Code, stepU.Set(inBytes(stepU)), stepV.Set(inBytes(stepV)))
	cell.Code = w.Do(cell.Code, u.Set(w.I64Add.Of(inBytes(u), w.I64FromU.Of(lit.Get()))), v.Set(inBytes(v)))
	address := w.I32Add.Of(w.I32Wrap.Of(u.Get()), w.I32Wrap.Of(v.Get()))
	texel := func(address w.Code) w.Code { return w.I16x8ExtendLowU.Of(w.V128Load32Splat.At(0, address)) }
	shaded := scale(texel(address), w.V128Load64Splat.At(0, element(lights, w.I32ShrU.Of(x.Get(), shift.Get()), 3)))
	earlier := func(a, b w.Code) w.Code { return w.Select.Of(a, b, w.I64LtS.Of(u.Get(), v.Get())) }
	cross := w.Do(
		x.Set(w.I32Wrap.Of(w.I64ShrS.Of(earlier(u.Get(), v.Get()), w.Int64(48)))),
		next.Set(earlier(w.I64Add.Of(u.Get(), stepU.Get()), u.Get())),
		v.Set(earlier(v.Get(), w.I64Add.Of(v.Get(), stepV.Get()))),
		u.Set(next.Get()),
	)
	stores := func(n uintptr) (all w.Code) {
		for i := range n {
			all = w.Do(all, w.V128Store.At(16*i, to.Get(), p.Get()))
		}
		return all
	}
	inCell := w.I32LtS.Of(x.Get(), end.Get())
	loop := func(lanes, fill w.Code) w.Code {
		pack := p.Set(w.I8x16Add.Of(w.I8x16NarrowU.Of(p.Get(), p.Get()), tint.Get()))
		return w.Repeat(w.Do(p.Set(lanes), pack, to.Set(element(line, x.Get(), 2)), fill), inCell)
	}
	fillToNext := w.Do(
		cross, x.Set(w.Select.Of(x.Get(), end.Get(), inCell)),
		w.Repeat(w.Do(stores(maxSpill/4), advance(to, 4*maxSpill)), w.I32LtU.Of(to.Get(), element(line, x.Get(), 2))),
	)
	plain := loop(shaded, fillToNext)
	for i := maxSpill / 4; i > 0; i-- {
		plain = w.IfElse(w.I32LeS.Of(longest.Get(), w.Int32(4*i)), loop(shaded, w.Do(stores(uintptr(i)), cross)), plain)
	}
	glowing := loop(w.I16x8Add.Of(shaded, scale(texel(w.I32Add.Of(w.I32Sub.Of(address, lit.Get()), glow.Get())), through.Get())), fillToNext)
	return w.Do(job.Code, countDown(n, 1,
		cell.Code, w.IfElse(glow.Get(), glowing, plain), x.Set(end.Get()), advance(cell.record, int(unsafe.Sizeof(g))),
	))
}
