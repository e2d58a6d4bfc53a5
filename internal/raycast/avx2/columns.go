package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func shadeRuns(s structs) {
	asm.Implement("shadeVectors")
	zeros := zero()
	s.each("shadeJob", slice("jobs"), length("jobs"), func(job fields) {
		dst, lit, glow, i := fetch(job("dst")), fetch(job("lit")), fetch(job("glow")), fetch(op.U32(0))
		tint, step := broadcast(job("tint")), broadcast(job("step"))
		asm.Comment("Unpacking takes the even pairs of eight texels into one vector, and the odd pairs into another.")
		two := apply(asm.VPADDQ, step, step)
		even := asm.YMM()
		asm.VPBLENDD(op.U8(0xf0), two, zeros, even)
		asm.VPADDQ(broadcast(job("light")), even, even)
		odd, four := apply(asm.VPADDQ, step, even), apply(asm.VPADDQ, two, two)
		loop := func(label string, finish func(p reg.VecVirtual)) {
			asm.Label(label)
			p := scaleBytes(load(at(lit, i, 4)), apply(asm.VPSRLW, op.U8(8), even), apply(asm.VPSRLW, op.U8(8), odd), zeros)
			finish(p)
			asm.VMOVDQU(apply(asm.VPADDB, tint, p), at(dst, i, 4))
			asm.VPADDQ(four, even, even)
			asm.VPADDQ(four, odd, odd)
			asm.ADDQ(op.U8(8), i)
			asm.CMPQ(i, job("n"))
			asm.JLT(op.LabelRef(label))
		}
		asm.TESTQ(glow, glow)
		asm.JZ(op.LabelRef("plain"))
		through := colorLanes(job("through"))
		loop("glowing", func(p reg.VecVirtual) { asm.VPADDB(scaleBytes(load(at(glow, i, 4)), through, through, zeros), p, p) })
		asm.JMP(op.LabelRef("shaded"))
		loop("plain", func(reg.VecVirtual) {})
		asm.Label("shaded")
	})
	finish()
}

// stretchRuns loads eight texels and permutes them into eight pixels. Where texels are smaller than pixels, only the
// first few of those pixels are right, and it moves on by that many.
func stretchRuns(s structs) {
	asm.Implement("stretchVectors")
	pixels, rack, counting := slice("pixels"), slice("rack"), widen(0x0706050403020100)
	s.each("stretchJob", slice("jobs"), length("jobs"), func(job fields) {
		to, end, place, step, right := fetch(job("to")), fetch(job("n")), fetch(job("at")), fetch(job("step")), fetch(op.U32(8))
		asm.LEAQ(at(pixels, to, 4), to)
		asm.LEAQ(at(to, end, 4), end)
		asm.CMPQ(step, op.U32(7<<16/7))
		asm.CMOVQGT(fetch(op.U32(6)), right)
		asm.CMPQ(step, op.U32(7<<16/5))
		asm.CMOVQGT(fetch(op.U32(1)), right)
		offsets := apply(asm.VPMULLD, counting, apply(asm.VPBROADCASTD, job("step")))
		asm.IMULQ(right, step)
		part, partStep := fraction(place), fraction(step)
		after := load(op.Mem{Base: end})

		asm.Label("eight")
		texel := fetch(place)
		asm.SHRQ(op.U8(16), texel)
		chosen := apply(asm.VPSRLD, op.U8(16), apply(asm.VPADDD, offsets, part))
		asm.VMOVDQU(apply(asm.VPERMD, at(rack, texel, 4), chosen), op.Mem{Base: to})
		asm.VPADDW(partStep, part, part)
		asm.ADDQ(step, place)
		asm.LEAQ(at(to, right, 4), to)
		asm.CMPQ(to, end)
		asm.JCS(op.LabelRef("eight"))
		asm.VMOVDQU(after, op.Mem{Base: end})
	})
	finish()
}

// fraction returns a vector that has the low 16 bits of a register in each 32-bit lane.
func fraction(r reg.Register) reg.VecVirtual {
	low, v := asm.GP32(), asm.XMM()
	asm.MOVWLZX(r.(reg.GPVirtual).As16(), low)
	asm.VMOVD(low, v)
	return apply(asm.VPBROADCASTD, v)
}

// transpose copies four rows of a block at a time, and writes whole cache lines.
func transpose(s structs) {
	const lineWidth = 16 // pixels
	blockWidth := s.constant("blockWidth")
	asm.Implement("transposeVectors")
	firstDst, dstStride, firstSrc, stride, rows := slice("dst"), param("dstStride"), slice("src"), param("srcStride"), length("src")
	asm.SHLQ(op.U8(2), stride)
	threeStrides := asm.GP64()
	asm.LEAQ(at(stride, stride, 2), threeStrides)

	asm.Label("four")
	src, line, lines := fetch(firstSrc), fetch(firstDst), fetch(op.U32(blockWidth/lineWidth))
	asm.Label("line")
	dst := fetch(line)
	var quarters [4][4]op.Mem // the columns, in fours
	for q, from := 0, src; q < len(quarters); q++ {
		if q > 0 {
			next := asm.GP64()
			asm.LEAQ(at(from, stride, 4), next)
			from = next
		}
		quarters[q] = [...]op.Mem{{Base: from}, at(from, stride, 1), at(from, stride, 2), at(from, threeStrides, 1)}
	}
	left, right := turn(quarters[0], quarters[1]), turn(quarters[2], quarters[3])
	for row := range left {
		asm.VMOVDQU(left[row], op.Mem{Base: dst})
		asm.VMOVDQU(right[row], op.Mem{Base: dst, Disp: 32})
		asm.LEAQ(at(dst, dstStride, 4), dst)
	}
	asm.ADDQ(op.U8(4*lineWidth), line)
	asm.LEAQ(at(quarters[3][0].Base, stride, 4), src)
	asm.DECQ(lines)
	asm.JNZ(op.LabelRef("line"))
	asm.LEAQ(op.Mem{Base: dst, Disp: -4 * (blockWidth - lineWidth)}, firstDst)
	asm.ADDQ(op.U8(16), firstSrc)
	asm.SUBQ(op.U8(4), rows)
	asm.JNZ(op.LabelRef("four"))
	finish()
}

// turn returns four rows of eight columns.
func turn(left, right [4]op.Mem) [4]reg.VecVirtual {
	var c [4]reg.VecVirtual
	for i := range c {
		c[i] = asm.YMM()
		asm.VBROADCASTI128(left[i], c[i])
		asm.VINSERTI128(op.U8(1), right[i], c[i], c[i])
	}
	top01, top23 := apply(asm.VPUNPCKLDQ, c[1], c[0]), apply(asm.VPUNPCKLDQ, c[3], c[2])
	bottom01, bottom23 := apply(asm.VPUNPCKHDQ, c[1], c[0]), apply(asm.VPUNPCKHDQ, c[3], c[2])
	return [...]reg.VecVirtual{
		apply(asm.VPUNPCKLQDQ, top23, top01), apply(asm.VPUNPCKHQDQ, top23, top01),
		apply(asm.VPUNPCKLQDQ, bottom23, bottom01), apply(asm.VPUNPCKHQDQ, bottom23, bottom01),
	}
}
