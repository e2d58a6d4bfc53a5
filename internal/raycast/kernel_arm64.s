//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these. Their operands are numbers of vector registers, with the result last.
#define NEON(code, m, n, d) WORD $(code | (m)<<16 | (n)<<5 | (d))
#define MUL_8H(m, n, d)     NEON(0x4e609c00, m, n, d)
#define MUL_4S(m, n, d)     NEON(0x4ea09c00, m, n, d)
#define UMULL_8B(m, n, d)   NEON(0x2e20c000, m, n, d)
#define UMULL2_16B(m, n, d) NEON(0x6e20c000, m, n, d)
#define UQADD_16B(m, n, d)  NEON(0x6e200c00, m, n, d)

// Products are of 16 bits, so unzipping their odd bytes both divides by 256 and narrows.
#define HIGH_BYTES(high, low, to) VUZP2 high.B16, low.B16, to.B16

// COLOR_LANES puts a number in the 16-bit lanes of red, green and blue, and 0 in those of alpha.
#define COLOR_LANES(r, v) \
	ORR  r<<16, r, R15    \
	ORR  r<<32, R15, R15  \
	VDUP R15, v.D2

// func blendVectors(dst, veil []picture.Color)
TEXT ·blendVectors(SB), NOSPLIT, $0-48
	MOVD  dst_base+0(FP), R0
	MOVD  veil_base+24(FP), R1
	MOVD  veil_len+32(FP), R2
	VMOVQ $0x0707070703030303, $0x0f0f0f0f0b0b0b0b, V6 // each pixel's alpha, in all its bytes
	VMOVI $255, V7.B16

four:
	// What shows through is 256 less alpha, which would not fit a byte: so multiply by 255 less, and add once more.
	VLD1.P  16(R1), [V0.B16]
	VLD1    (R0), [V1.B16]
	VTBL    V6.B16, [V0.B16], V2.B16
	VEOR    V7.B16, V2.B16, V2.B16
	UMULL_8B(2, 1, 3)
	UMULL2_16B(2, 1, 4)
	VUADDW  V1.B8, V3.H8, V3.H8
	VUADDW2 V1.B16, V4.H8, V4.H8
	HIGH_BYTES(V4, V3, V1)
	UQADD_16B(0, 1, 1)
	VST1.P  [V1.B16], 16(R0)
	SUBS    $4, R2
	BGT     four
	RET

// func shadeVectors(jobs []shadeJob)
TEXT ·shadeVectors(SB), NOSPLIT, $0-24
	MOVD jobs_base+0(FP), R0
	MOVD jobs_len+8(FP), R1

job:
	MOVD shadeJob_dst(R0), R2
	MOVD shadeJob_lit(R0), R3
	MOVD shadeJob_glow(R0), R4
	MOVD shadeJob_n(R0), R5
	MOVD shadeJob_light(R0), R6
	MOVD shadeJob_step(R0), R7
	MOVD shadeJob_tint(R0), R8
	MOVD shadeJob_through(R0), R9
	VDUP R6, V16.D2
	VDUP R7, V17.D2
	VDUP R8, V18.D2
	COLOR_LANES(R9, V19)
	ADD  $7, R5
	AND  $~7, R5

four:
	VADD   V17.D2, V16.D2, V1.D2 // the light of the second pair
	HIGH_BYTES(V1, V16, V2)
	VADD   V17.D2, V1.D2, V16.D2
	VLD1.P 16(R3), [V0.B16]
	UMULL_8B(2, 0, 3)
	UMULL2_16B(2, 0, 4)
	HIGH_BYTES(V4, V3, V0)
	VADD   V18.B16, V0.B16, V0.B16
	CBZ    R4, store

	VLD1.P 16(R4), [V1.B16]
	VUXTL  V1.B8, V3.H8
	VUXTL2 V1.B16, V4.H8
	MUL_8H(19, 3, 3)
	MUL_8H(19, 4, 4)
	HIGH_BYTES(V4, V3, V1)
	VADD   V1.B16, V0.B16, V0.B16

store:
	VST1.P [V0.B16], 16(R2)
	SUBS   $4, R5
	BGT    four
	ADD    $shadeJob__size, R0
	SUBS   $1, R1
	BGT    job
	RET

// Four pixels lie among eight texels, unless each is more than two from the last. One load and one lookup give them.
//
// func stretchVectors(pixels, rack []picture.Color, jobs []stretchJob)
TEXT ·stretchVectors(SB), NOSPLIT, $0-72
	MOVD  pixels_base+0(FP), R0
	MOVD  rack_base+24(FP), R1
	MOVD  jobs_base+48(FP), R2
	MOVD  jobs_len+56(FP), R3
	VMOVQ $0x0000000100000000, $0x0000000300000002, V16 // counts the pixels
	VMOVQ $0x0606060602020202, $0x0e0e0e0e0a0a0a0a, V17 // each place's whole part, in all its bytes
	VMOVQ $0x0302010003020100, $0x0302010003020100, V18 // a texel's bytes
	MOVD  $(2<<16), R12

job:
	MOVD stretchJob_to(R2), R4
	MOVD stretchJob_n(R2), R5
	MOVD stretchJob_at(R2), R6
	MOVD stretchJob_step(R2), R7
	ADD  R4<<2, R0, R4
	CMP  R12, R7
	BHI  one
	VDUP R7, V19.S4
	MUL_4S(16, 19, 19)

four:
	CMP    $4, R5
	BLT    one
	LSR    $16, R6, R8
	ADD    R8<<2, R1, R8
	VLD1   (R8), [V0.B16, V1.B16]
	AND    $0xffff, R6, R9
	VDUP   R9, V2.S4
	VADD   V19.S4, V2.S4, V2.S4
	VTBL   V17.B16, [V2.B16], V2.B16
	VSHL   $2, V2.B16, V2.B16
	VORR   V18.B16, V2.B16, V2.B16
	VTBL   V2.B16, [V0.B16, V1.B16], V2.B16
	VST1.P [V2.B16], 16(R4)
	ADD    R7<<2, R6
	SUB    $4, R5
	B      four

one:
	CBZ    R5, next
	LSR    $16, R6, R8
	MOVWU  (R1)(R8<<2), R9
	MOVW.P R9, 4(R4)
	ADD    R7, R6
	SUB    $1, R5
	B      one

next:
	ADD  $stretchJob__size, R2
	SUBS $1, R3
	BGT  job
	RET

// func transposeVectors(dst []picture.Color, dstStride int, src []picture.Color, srcStride int)
TEXT ·transposeVectors(SB), NOSPLIT, $0-64
	MOVD dst_base+0(FP), R0
	MOVD dstStride+24(FP), R1
	MOVD src_base+32(FP), R2
	MOVD src_len+40(FP), R3
	MOVD srcStride+56(FP), R4
	LSL  $2, R1
	LSL  $2, R4

rows:
	MOVD R0, R5
	ADD  R1, R5, R6
	ADD  R1, R6, R7
	ADD  R1, R7, R8
	ADD  R1, R8, R0
	MOVD R2, R9
	MOVD $(const_blockWidth/4), R10

square:
	VLD1.P (R9)(R4), [V0.S4]
	VLD1.P (R9)(R4), [V1.S4]
	VLD1.P (R9)(R4), [V2.S4]
	VLD1.P (R9)(R4), [V3.S4]
	VTRN1  V1.S4, V0.S4, V4.S4
	VTRN2  V1.S4, V0.S4, V5.S4
	VTRN1  V3.S4, V2.S4, V6.S4
	VTRN2  V3.S4, V2.S4, V7.S4
	VTRN1  V6.D2, V4.D2, V0.D2
	VTRN1  V7.D2, V5.D2, V1.D2
	VTRN2  V6.D2, V4.D2, V2.D2
	VTRN2  V7.D2, V5.D2, V3.D2
	VST1.P [V0.S4], 16(R5)
	VST1.P [V1.S4], 16(R6)
	VST1.P [V2.S4], 16(R7)
	VST1.P [V3.S4], 16(R8)
	SUBS   $1, R10
	BGT    square
	ADD    $16, R2
	SUBS   $4, R3
	BGT    rows
	RET

// TEXEL leaves in V0 the texel of a texture that R15 names, scaled by the lanes of a vector, in every pixel.
#define TEXEL(texels, by) \
	ADD   R15<<2, texels, R19 \
	VLD1R (R19), [V0.S4]      \
	VUXTL V0.B8, V0.H8        \
	MUL_8H(by, 0, 0)          \
	HIGH_BYTES(V0, V0, V0)

// FILL writes V0 along a line from column R6 to R20, eight pixels at a time. The next texel overwrites the excess.
#define FILL(row, again) \
	ADD     R6<<2, row, R19      \
	ADD     R20<<2, row, R21     \
again:                           \
	FSTPQ.P (F0, F0), 32(R19)    \
	CMP     R21, R19             \
	BLO     again

// func walkVectors(j *spanJob)
TEXT ·walkVectors(SB), NOSPLIT, $0-8
	MOVD j+0(FP), R0
	MOVD spanJob_lights(R0), R2
	MOVD spanJob_lightShift(R0), R3
	MOVD spanJob_stepU(R0), R4
	MOVD spanJob_stepV(R0), R5
	MOVD spanJob_tint(R0), R6
	MOVD spanJob_through(R0), R7
	VDUP R6, V16.D2
	COLOR_LANES(R7, V17)
	MOVD (spanJob_walks+8)(R0), R1
	MOVD spanJob_walks(R0), R0

cell:
	MOVD walk_from(R0), R6
	MOVD walk_end(R0), R7
	MOVD walk_u(R0), R8
	MOVD walk_v(R0), R9
	MOVD walk_line(R0), R10
	MOVD walk_lit(R0), R11
	MOVD walk_glow(R0), R12
	MOVD walk_twinLine(R0), R13
	MOVD walk_twinLit(R0), R14

texel:
	ADDW  R8, R9, R15
	LSR   R3, R6, R19
	ADD   R19<<3, R2, R19
	VLD1R (R19), [V1.D2]

	// Take the earlier crossing, which ends this texel's run.
	CMP  R9, R8
	CSEL LT, R8, R9, R20
	CSEL LT, R4, ZR, R19
	CSEL LT, ZR, R5, R21
	ADD  R19, R8
	ADD  R21, R9
	ASR  $48, R20
	CMP  R7, R20
	CSEL LT, R20, R7, R20

	VMOV V16.B16, V2.B16
	CBZ  R12, lit
	TEXEL(R12, 17)
	VADD V0.B16, V2.B16, V2.B16

lit:
	TEXEL(R11, 1)
	VADD V2.B16, V0.B16, V0.B16
	FILL(R10, line)
	CBZ  R14, crossed
	TEXEL(R14, 1)
	VADD V2.B16, V0.B16, V0.B16
	FILL(R13, twin)

crossed:
	MOVD R20, R6
	CMP  R7, R6
	BLT  texel
	ADD  $walk__size, R0
	SUBS $1, R1
	BGT  cell
	RET
