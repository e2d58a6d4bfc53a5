// Command avx2 writes the renderer's AVX2 kernels. Each gives the same bytes as its portable twin.
//
// They all light a texel in the same way: spread its bytes into 16-bit lanes, multiply, and keep the high bytes.
package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const raycast = "gloomcast/internal/raycast"

func main() {
	asm.Package(raycast)
	asm.ConstraintExpr("!purego")
	spill("spillShort", 1, false)
	spill("spillLong", 2, false)
	spill("spillGlowing", 2, true)
	wallRun()
	shadeRun()
	blendRun()
	asm.Generate()
}

// spill writes a walk that fills each row with the given number of eight-pixel stores for each texel.
func spill(name string, stores int, glows bool) {
	asm.Implement(name)
	address := fields("w", "walk")
	field := func(name string) reg.Register { return fetch(address(name)) }

	zeros, tint := zero(), splat(address("tint"))
	asm.VPUNPCKLBW(zeros, tint, tint)
	floor, ceiling := splat(op.U64(0x0604020006040200)), splat(op.U64(0x0e0c0a080e0c0a08)) // which bytes fill a row
	var through reg.VecVirtual
	var glow reg.Register
	if glows {
		through, glow = colorLanes(address("through")), field("glow")
	}
	lit, lights, lower, upper := field("lit"), field("lights"), field("lower"), field("upper")
	x, u, v, shift := field("x"), field("u"), field("v"), field("lightShift")

	asm.Label("texel")
	texel, step := asm.GP64(), asm.GP64()
	asm.LEAL(at(u, v, 1), texel.As32())
	asm.SHRXQ(shift, x, step)
	lanes := func(texels reg.Register) reg.VecVirtual {
		t := asm.YMM()
		asm.VPBROADCASTQ(at(texels, texel, 8), t)
		asm.VPUNPCKLBW(zeros, t, t)
		return t
	}
	p, light := lanes(lit), asm.YMM()
	asm.VPBROADCASTQ(at(lights, step, 8), light)
	asm.VPSRLW(op.U8(8), light, light)
	scale(p, light)
	asm.VPADDW(tint, p, p)
	if glows {
		g := lanes(glow)
		scale(g, through)
		asm.VPADDW(g, p, p)
	}
	fill := func(row reg.Register, half reg.VecVirtual) {
		pixels := asm.YMM()
		asm.VPSHUFB(half, p, pixels)
		for i := range stores {
			asm.VMOVDQU(pixels, at(row, x, 4).Offset(32*i))
		}
	}
	fill(lower, floor)
	fill(upper, ceiling)

	asm.Comment("Take the earlier crossing.")
	nextU, nextV := asm.GP64(), asm.GP64()
	asm.MOVQ(u, nextU)
	asm.ADDQ(address("stepU"), nextU)
	asm.MOVQ(v, nextV)
	asm.ADDQ(address("stepV"), nextV)
	asm.MOVQ(v, x)
	asm.CMPQ(u, v)
	asm.CMOVQLT(u, x)
	asm.CMOVQLT(nextU, u)
	asm.CMOVQGE(nextV, v)
	asm.SARQ(op.U8(48), x)
	asm.CMPQ(x, address("end"))
	asm.JLT(op.LabelRef("texel"))
	finish()
}

// wallRun loads each pair by itself, because a gather is slower on many processors.
func wallRun() {
	asm.Implement("wallVectors")
	lower, upper, columns, rack := slice("lower"), slice("upper"), slice("columns"), slice("rack")
	factor := asm.Load(asm.Param("factor"), asm.GP64())
	each("columns", "eight", 8, func(x reg.Register) {
		pairs := func(offsets ...int) reg.VecVirtual {
			all := asm.YMM()
			for quarter, offset := range offsets {
				place, one := asm.GP64(), all
				asm.MOVQ(at(columns, x, 8).Offset(8*offset), place)
				asm.IMULQ(factor, place)
				asm.SHRQ(op.U8(48), place)
				if quarter > 0 {
					one = asm.YMM()
				}
				asm.VPBROADCASTQ(at(rack, place, 8), one)
				if quarter > 0 {
					asm.VPBLENDD(op.U8(3<<(2*quarter)), one, all, all)
				}
			}
			return all
		}
		a, b, lows, highs := pairs(0, 1, 4, 5), pairs(2, 3, 6, 7), asm.YMM(), asm.YMM()
		asm.VSHUFPS(op.U8(0b10_00_10_00), b, a, lows)
		asm.VSHUFPS(op.U8(0b11_01_11_01), b, a, highs)
		asm.VMOVDQU(lows, at(lower, x, 4))
		asm.VMOVDQU(highs, at(upper, x, 4))
	})
	finish()
}

func shadeRun() {
	asm.Implement("shadeVectors")
	address := fields("s", "shading")
	light, tint, through, zeros := splat(address("light")), splat(address("tint")), colorLanes(address("through")), zero()
	dst, lit, glow := slice("dst"), slice("lit"), slice("glow")
	each("lit", "four", 4, func(i reg.Register) {
		p := scaleBytes(load(at(lit, i, 8)), light, light, zeros)
		asm.VPADDB(tint, p, p)
		asm.TESTQ(glow, glow)
		asm.JZ(op.LabelRef("store"))
		asm.VPADDB(scaleBytes(load(at(glow, i, 8)), through, through, zeros), p, p)
		asm.Label("store")
		asm.VMOVDQU(p, at(dst, i, 8))
	})
	finish()
}

func blendRun() {
	asm.Implement("blendVectors")
	dst, veil := slice("dst"), slice("veil")
	zeros, whole := zero(), splat(op.U64(0x0100010001000100))
	each("veil", "eight", 8, func(x reg.Register) {
		over, keep, low, high := load(at(veil, x, 4)), asm.YMM(), asm.YMM(), asm.YMM()
		asm.Comment("Put 256 less each pixel's alpha in its four lanes.")
		asm.VPSRLD(op.U8(24), over, keep)
		asm.VPSLLD(op.U8(16), keep, low)
		asm.VPOR(low, keep, keep)
		asm.VPSUBW(keep, whole, keep)
		asm.VPUNPCKLDQ(keep, keep, low)
		asm.VPUNPCKHDQ(keep, keep, high)
		p := scaleBytes(load(at(dst, x, 4)), low, high, zeros)
		asm.VPADDUSB(over, p, p)
		asm.VMOVDQU(p, at(dst, x, 4))
	})
	finish()
}
