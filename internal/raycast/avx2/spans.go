package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// towards returns the 16-bit lanes that lie k/256 of the way from one vector to another.
func towards(from, to, k reg.VecVirtual) reg.VecVirtual {
	v := apply(asm.VPMULLW, k, apply(asm.VPSUBW, from, to))
	asm.VPADDW(apply(asm.VPSLLW, op.U8(8), from), v, v)
	return apply(asm.VPSRLW, op.U8(8), v)
}

func lowWords(m op.Mem) reg.VecVirtual { return apply(asm.VPBROADCASTW, m) }

// knots is blendKnots. Every quarter of a vector holds the same light, until each takes its own step towards the next.
func knots(s structs) {
	asm.Implement("knotVectors")
	job := s.at(param("j"), "spanJob")
	x, y, samples, stride := fetch(job("knot")), fetch(job("knot").Offset(8)), fetch(job("samples")), fetch(job("stride"))
	partX, partY := lowWords(job("knot")), lowWords(job("knot").Offset(8))
	stepX, stepY := lowWords(job("knotStep")), lowWords(job("knotStep").Offset(8))
	gain, lift := colorLanes(job("gain")), broadcast(job("lift"))
	steps := widen(0x0303020201010000)
	asm.VPOR(apply(asm.VPSLLD, op.U8(16), steps), steps, steps)

	light := func() reg.VecVirtual {
		north, column := fetch(y), fetch(x)
		asm.SARQ(op.U8(16), north)
		asm.IMULQ(stride, north)
		asm.SARQ(op.U8(16), column)
		asm.ADDQ(column, north)
		asm.LEAQ(at(samples, north, 8), north)
		east := apply(asm.VPSRLW, op.U8(8), partX)
		row := func(m op.Mem) reg.VecVirtual { return towards(broadcast(m), broadcast(m.Offset(8)), east) }
		l := towards(row(op.Mem{Base: north}), row(at(north, stride, 8)), apply(asm.VPSRLW, op.U8(8), partY))
		scale(l, gain)
		return apply(asm.VPADDW, lift, l)
	}
	lights, n, from := fetch(job("firstKnot")), fetch(job("knots")), light()
	asm.SHLQ(op.U8(6), lights)
	asm.ADDQ(job("lights"), lights)

	asm.Label("knot")
	asm.ADDQ(job("knotStep"), x)
	asm.ADDQ(job("knotStep").Offset(8), y)
	asm.VPADDW(stepX, partX, partX)
	asm.VPADDW(stepY, partY, partY)
	to := light()
	step := apply(asm.VPSUBW, from, to)
	eighths := apply(asm.VPADDW, apply(asm.VPSLLW, op.U8(3), from), apply(asm.VPMULLW, steps, step))
	asm.VMOVDQU(apply(asm.VPSRLW, op.U8(3), eighths), op.Mem{Base: lights})
	asm.VPADDW(apply(asm.VPSLLW, op.U8(2), step), eighths, eighths)
	asm.VMOVDQU(apply(asm.VPSRLW, op.U8(3), eighths), op.Mem{Base: lights, Disp: 32})
	asm.VMOVDQA(to, from)
	asm.ADDQ(op.U8(64), lights)
	asm.DECQ(n)
	asm.JNZ(op.LabelRef("knot"))
	finish()
}

// A walker holds the registers of the loops that draw a walk.
type walker struct {
	job, walk                   fields
	lit, lights, line, shift    reg.Register
	x, u, v, stepU, stepV       reg.Register
	zeros, tint, through, highs reg.VecVirtual
}

// walks has a loop for each number of pixels that a texel's run can need, with a twin and without, and two for runs of
// any length.
func walks(s structs) {
	asm.Implement("walkVectors")
	job := s.at(param("j"), "spanJob")
	w := walker{
		job: job, lights: fetch(job("lights")), shift: fetch(job("lightShift")), x: asm.GP64(),
		stepU: fetch(job("stepU")), stepV: fetch(job("stepV")),
		zeros: zero(), tint: broadcast(job("tint")), through: colorLanes(job("through")), highs: splat(op.U64(0x0705030107050301)),
	}
	left := asm.AllocLocal(8) // there is no register to spare
	asm.MOVQ(fetch(job("walks").Offset(8)), left)
	s.each("walk", fetch(job("walks")), left, func(walk fields) {
		w.walk, w.line = walk, fetch(walk("line"))
		w.lit, w.u, w.v = fetch(walk("lit")), fetch(walk("u")), fetch(walk("v"))
		asm.MOVQ(walk("from"), w.x)
		asm.CMPQ(walk("glow"), op.U8(0))
		asm.JNE(op.LabelRef("glowing"))
		asm.CMPQ(job("longest"), op.U8(s.constant("maxSpill")))
		asm.JGT(op.LabelRef("long"))
		asm.CMPQ(walk("twinLit"), op.U8(0))
		asm.JNE(op.LabelRef("twins"))
		w.loops("run", func(pixels int) { w.fill(w.line, w.texel(false), pixels) })
		asm.Label("twins")
		twinLine, twinLit := fetch(walk("twinLine")), fetch(walk("twinLit"))
		w.loops("twin", func(pixels int) {
			light, index := w.light(), w.index()
			w.fill(w.line, apply(asm.VPADDB, w.tint, w.scaled(at(w.lit, index, 4), light)), pixels)
			w.fill(twinLine, apply(asm.VPADDB, w.tint, w.scaled(at(twinLit, index, 4), light)), pixels)
		})
		w.loop("long", func() { w.fillToNext("long", w.texel(false)) })
		w.loop("glowing", func() { w.fillToNext("glowing", w.texel(true)) })
		asm.Label("walked")
	})
	finish()
}

// loops goes to the first of several loops that fills enough pixels for the longest run.
func (w *walker) loops(name string, fill func(pixels int)) {
	runs := []int{4, 8, 16}
	for _, pixels := range runs {
		asm.CMPQ(w.job("longest"), op.U8(pixels))
		asm.JLE(op.LabelRef(fmt.Sprint(name, pixels)))
	}
	for _, pixels := range runs {
		w.loop(fmt.Sprint(name, pixels), func() {
			fill(pixels)
			w.cross()
		})
	}
}

func (w *walker) loop(label string, body func()) {
	asm.Label(label)
	body()
	asm.CMPQ(w.x, w.walk("end"))
	asm.JLT(op.LabelRef(label))
	asm.JMP(op.LabelRef("walked"))
}

func (w *walker) light() reg.VecVirtual {
	step := asm.GP64()
	asm.SHRXQ(w.shift, w.x, step)
	return broadcast(at(w.lights, step, 8))
}

func (w *walker) index() reg.Register {
	index := asm.GP64()
	asm.LEAL(at(w.u, w.v, 1), index.As32())
	return index
}

// scaled returns eight pixels of a texel, with each channel multiplied by 256ths.
func (w *walker) scaled(texel op.Mem, by reg.VecVirtual) reg.VecVirtual {
	lanes := apply(asm.VPUNPCKLBW, w.zeros, apply(asm.VPBROADCASTD, texel))
	return apply(asm.VPSHUFB, w.highs, apply(asm.VPMULLW, by, lanes))
}

// texel returns eight pixels of the present texel, lit.
func (w *walker) texel(glows bool) reg.VecVirtual {
	light, index := w.light(), w.index()
	p := apply(asm.VPADDB, w.tint, w.scaled(at(w.lit, index, 4), light))
	if glows {
		asm.VPADDB(w.scaled(at(fetch(w.walk("glow")), index, 4), w.through), p, p)
	}
	return p
}

func (w *walker) fill(line reg.Register, p reg.VecVirtual, pixels int) {
	if pixels < 8 {
		asm.VMOVDQU(p.AsX(), at(line, w.x, 4))
	}
	for i := range pixels / 8 {
		asm.VMOVDQU(p, at(line, w.x, 4).Offset(32*i))
	}
}

func (w *walker) fillToNext(label string, p reg.VecVirtual) {
	column := fetch(w.x)
	w.cross()
	asm.CMPQ(w.x, w.walk("end"))
	asm.CMOVQGT(w.walk("end"), w.x)
	asm.Label(label + "Fill")
	asm.VMOVDQU(p, at(w.line, column, 4))
	asm.VMOVDQU(p, at(w.line, column, 4).Offset(32))
	asm.ADDQ(op.U8(16), column)
	asm.CMPQ(column, w.x)
	asm.JLT(op.LabelRef(label + "Fill"))
}

// cross takes the earlier crossing.
func (w *walker) cross() {
	next := asm.GP64()
	asm.CMPQ(w.u, w.v)
	asm.MOVQ(w.v, w.x)
	asm.CMOVQLT(w.u, w.x)
	asm.LEAQ(at(w.u, w.stepU, 1), next)
	asm.CMOVQLT(next, w.u)
	asm.LEAQ(at(w.v, w.stepV, 1), next)
	asm.CMOVQGE(next, w.v)
	asm.SARQ(op.U8(48), w.x)
}
