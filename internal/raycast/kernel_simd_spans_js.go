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

// A walker holds the variables of the loops that draw a walk.
type walker struct {
	*assembler
	lights, shift, longest, stepU, stepV, tint, through w.Local // of the span
	x, end, u, v, line, lit, glow, twinLine, twinLit    w.Local // of the walk
	p, to                                               w.Local
}

// walks has a loop for each number of four-pixel stores that a texel's run can need, with a twin and without, and two
// for runs of any length.
func (k *assembler) walks() w.Code {
	var f spanJob
	var g walk
	job := prologue{assembler: k, record: k.a}
	n, cell := job.int(unsafe.Offsetof(f.walks)+8), prologue{assembler: k, record: job.int(unsafe.Offsetof(f.walks))}
	r := walker{
		assembler: k, p: k.Local(w.V128), to: k.Local(w.I32),
		lights: job.int(unsafe.Offsetof(f.lights)), shift: job.int(unsafe.Offsetof(f.lightShift)),
		stepU: job.wide(unsafe.Offsetof(f.stepU)), stepV: job.wide(unsafe.Offsetof(f.stepV)),
		tint: job.both(unsafe.Offsetof(f.tint)), through: job.colorLanes(unsafe.Offsetof(f.through)),
		longest: job.int(unsafe.Offsetof(f.longest)),

		x: cell.int(unsafe.Offsetof(g.from)), end: cell.int(unsafe.Offsetof(g.end)),
		u: cell.wide(unsafe.Offsetof(g.u)), v: cell.wide(unsafe.Offsetof(g.v)),
		line: cell.int(unsafe.Offsetof(g.line)), lit: cell.int(unsafe.Offsetof(g.lit)), glow: cell.int(unsafe.Offsetof(g.glow)),
		twinLine: cell.int(unsafe.Offsetof(g.twinLine)), twinLit: cell.int(unsafe.Offsetof(g.twinLit)),
	}
	// With crossings that count in bytes, and the texels' address added to one, their sum is the texel's address.
	inBytes := func(c w.Local) w.Code {
		return w.I64Add.Of(c.Get(), w.I64Mul.Of(w.I64ExtendLowS.Of(c.Get()), w.Int64(3)))
	}
	job.Code = w.Do(job.Code, r.stepU.Set(inBytes(r.stepU)), r.stepV.Set(inBytes(r.stepV)))
	cell.Code = w.Do(cell.Code, r.u.Set(w.I64Add.Of(inBytes(r.u), w.I64FromU.Of(r.lit.Get()))), r.v.Set(inBytes(r.v)))

	shaded := scale(texelLanes(r.texel()), r.light())
	glowing := w.I16x8Add.Of(shaded, scale(texelLanes(r.texelOf(r.glow)), r.through.Get()))
	plain := r.loops(r.loop(shaded, r.fillToNext()), func(vectors int) w.Code {
		return w.IfElse(r.twinLit.Get(), r.twinLoop(vectors), r.loop(shaded, w.Do(r.fill(vectors, r.p), r.cross())))
	})
	return w.Do(job.Code, countDown(n, 1,
		cell.Code, w.IfElse(r.glow.Get(), r.loop(glowing, r.fillToNext()), plain), advance(cell.record, int(unsafe.Sizeof(g))),
	))
}

// loops chooses the loop that stores enough vectors for the longest run.
func (r *walker) loops(otherwise w.Code, loop func(vectors int) w.Code) w.Code {
	for i := maxSpill / 4; i > 0; i-- {
		otherwise = w.IfElse(w.I32LeS.Of(r.longest.Get(), w.Int32(4*i)), loop(i), otherwise)
	}
	return otherwise
}

func (r *walker) loop(lanes, fill w.Code) w.Code {
	return w.Repeat(w.Do(r.shade(lanes), r.to.Set(element(r.line, r.x.Get(), 2)), fill), r.inCell())
}

// twinLoop lights both texels in one vector.
func (r *walker) twinLoop(vectors int) w.Code {
	both := w.Shuffle32(w.V128Load32Zero.At(0, r.texel()), w.V128Load32Zero.At(0, r.texelOf(r.twinLit)), [4]byte{0, 4, 1, 5})
	one := r.Local(w.V128)
	fill := func(lane byte) w.Code {
		return w.Do(one.Set(w.Shuffle32(r.p.Get(), r.p.Get(), [4]byte{lane, lane, lane, lane})), r.fill(vectors, one))
	}
	toTwin := r.to.Set(element(r.twinLine, r.x.Get(), 2))
	return r.loop(scale(w.I16x8ExtendLowU.Of(both), r.light()), w.Do(fill(0), toTwin, fill(1), r.cross()))
}

func (r *walker) inCell() w.Code { return w.I32LtS.Of(r.x.Get(), r.end.Get()) }

// texel returns the address of the present texel.
func (r *walker) texel() w.Code { return w.I32Add.Of(w.I32Wrap.Of(r.u.Get()), w.I32Wrap.Of(r.v.Get())) }

// texelOf returns the address of the same texel in another texture.
func (r *walker) texelOf(texels w.Local) w.Code {
	return w.I32Add.Of(r.texel(), w.I32Sub.Of(texels.Get(), r.lit.Get()))
}

func texelLanes(address w.Code) w.Code { return w.I16x8ExtendLowU.Of(w.V128Load32Splat.At(0, address)) }

func (r *walker) light() w.Code {
	return w.V128Load64Splat.At(0, element(r.lights, w.I32ShrU.Of(r.x.Get(), r.shift.Get()), 3))
}

// shade packs lit lanes into pixels, and adds the fog.
func (r *walker) shade(lanes w.Code) w.Code {
	return w.Do(r.p.Set(lanes), r.p.Set(w.I8x16Add.Of(w.I8x16NarrowU.Of(r.p.Get(), r.p.Get()), r.tint.Get())))
}

func (r *walker) fill(vectors int, pixels w.Local) (stores w.Code) {
	for i := range uintptr(vectors) {
		stores = w.Do(stores, w.V128Store.At(16*i, r.to.Get(), pixels.Get()))
	}
	return stores
}

func (r *walker) fillToNext() w.Code {
	return w.Do(
		r.cross(), r.x.Set(w.Select.Of(r.x.Get(), r.end.Get(), r.inCell())),
		w.Repeat(w.Do(r.fill(maxSpill/4, r.p), advance(r.to, 4*maxSpill)), w.I32LtU.Of(r.to.Get(), element(r.line, r.x.Get(), 2))),
	)
}

// cross takes the earlier crossing.
func (r *walker) cross() w.Code {
	u, v, next := r.u, r.v, r.Local(w.I64)
	earlier := func(a, b w.Code) w.Code { return w.Select.Of(a, b, w.I64LtS.Of(u.Get(), v.Get())) }
	return w.Do(
		r.x.Set(w.I32Wrap.Of(w.I64ShrS.Of(earlier(u.Get(), v.Get()), w.Int64(48)))),
		next.Set(earlier(w.I64Add.Of(u.Get(), r.stepU.Get()), u.Get())),
		v.Set(earlier(v.Get(), w.I64Add.Of(v.Get(), r.stepV.Get()))),
		u.Set(next.Get()),
	)
}
