package raycast

import (
	"unsafe"

	"gloomcast/internal/picture"
)

// These kernels take several steps a turn, since a browser checks for interrupts at each turn of a loop.

// A shadeJob lights n texels into dst, and adds their glow unless that is nil. It works in eights, and so may spill.
type shadeJob struct {
	dst, lit, glow *picture.Color
	n              int
	light, step    lux // in 8.8 fixed point: that of the first pair of texels, and the step to each next pair
	tint, through  pair
}

func shadeRunsPortable(jobs []shadeJob) {
	for i := range jobs {
		j := &jobs[i]
		n := (j.n + 7) &^ 7 / 2
		dst, lit := pairsAt(j.dst, n), pairsAt(j.lit, n)
		if j.step == 0 {
			shadeEvenly(dst, lit, j.light>>8&fullLux, j.tint)
		} else {
			for k, light := 0, j.light; k < n; k, light = k+2, light+2*j.step {
				dst[k] = lit[k].lit((light >> 8 & fullLux).channels()) + j.tint
				dst[k+1] = lit[k+1].lit(((light + j.step) >> 8 & fullLux).channels()) + j.tint
			}
		}
		if j.glow != nil {
			for k, p := range pairsAt(j.glow, n) {
				dst[k] += p.dimmed(j.through)
			}
		}
	}
}

func shadeEvenly(dst, lit []pair, light lux, tint pair) {
	r, g, b := light.channels()
	for i, from, to := 0, base(lit), base(dst); i < len(lit); i += 4 {
		in, out := (*[4]pair)(unsafe.Add(from, i*8)), (*[4]pair)(unsafe.Add(to, i*8))
		out[0] = in[0].lit(r, g, b) + tint
		out[1] = in[1].lit(r, g, b) + tint
		out[2] = in[2].lit(r, g, b) + tint
		out[3] = in[3].lit(r, g, b) + tint
	}
}

// A stretchJob fills n pixels of a block, from the index to on, as [stretchRun] does from the rack. The vector kernels
// need room for [maxSpill] more of each, but leave those pixels as they were.
type stretchJob struct{ to, n, at, step int }

func stretchRunsPortable(pixels, rack []picture.Color, jobs []stretchJob) {
	for _, j := range jobs {
		stretchRun(pixels[j.to:][:j.n], rack, j.at, j.step)
	}
}

// transposePortable copies a rectangle that src holds by columns into dst, by rows.
func transposePortable(dst []picture.Color, dstStride int, src []picture.Color, srcStride, columns, rows int) {
	evenColumns, evenRows := columns&^3, rows&^1
	for y := 0; y < evenRows && evenColumns > 0; y += 2 {
		_, _ = src[(columns-1)*srcStride+y+1], dst[(y+1)*dstStride+columns-1]
		in, upper, lower, stride := base(src[y:]), base(dst[y*dstStride:]), base(dst[(y+1)*dstStride:]), 4*srcStride
		for x := 0; x < evenColumns; x += 4 {
			column := func(i int) pair { return *(*pair)(unsafe.Add(in, (x+i)*stride)) }
			above, below := (*[2]pair)(unsafe.Add(upper, 4*x)), (*[2]pair)(unsafe.Add(lower, 4*x))
			above[0], below[0] = turnSquare(column(0), column(1))
			above[1], below[1] = turnSquare(column(2), column(3))
		}
	}
	for y := range rows {
		x := evenColumns
		if y == evenRows {
			x = 0
		}
		for ; x < columns; x++ {
			dst[y*dstStride+x] = src[x*srcStride+y]
		}
	}
}

// turnSquare turns two columns of two pixels into two rows.
func turnSquare(left, right pair) (upper, lower pair) {
	return pair(uint32(left)) | right<<32, left>>32 | right>>32<<32
}

// stretchRun fills dst from texels, starting at the 16.16 position at and moving on by step for each pixel.
func stretchRun(dst, texels []picture.Color, at, step int) {
	n, x := len(dst), 0
	if step == 1<<16 { // as for a weapon at the default picture size
		copy(dst, texels[at>>16:])
		return
	}
	_ = texels[(at+(n-1)*step)>>16]
	from, to := base(texels), base(dst)
	texel := func(at int) picture.Color { return *(*picture.Color)(unsafe.Add(from, at>>16*4)) }
	for ; x+4 <= n; x, at = x+4, at+4*step {
		out := (*[4]picture.Color)(unsafe.Add(to, x*4))
		out[0] = texel(at)
		out[1] = texel(at + step)
		out[2] = texel(at + 2*step)
		out[3] = texel(at + 3*step)
	}
	for ; x < n; x, at = x+1, at+step {
		dst[x] = texel(at)
	}
}

// blendRunPortable lays veil over the start of dst.
func blendRunPortable(dst, veil []picture.Color) {
	dst = dst[:len(veil)]
	for x, c := range veil {
		dst[x] = c.Over(dst[x])
	}
}

// colors returns the same memory as single pixels.
func colors(pairs []pair) []picture.Color {
	return unsafe.Slice((*picture.Color)(base(pairs)), 2*len(pairs))
}

// pairsAt returns the memory from a pixel on as n pairs.
func pairsAt(c *picture.Color, n int) []pair { return unsafe.Slice((*pair)(unsafe.Pointer(c)), n) }
