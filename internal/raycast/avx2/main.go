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
	structs := loadStructs()
	knots(structs)
	walks(structs)
	shadeRuns(structs)
	stretchRuns(structs)
	transpose(structs)
	blendRun()
	asm.Generate()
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
