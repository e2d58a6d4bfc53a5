package raycast

import (
	"unsafe"

	"gloomcast/internal/picture"
)

// These kernels take several steps a turn, since a browser checks for interrupts at each turn of a loop.

// shadeRunPortable lights the pairs of lit into dst, and adds glow unless that is nil.
func shadeRunPortable(dst, lit, glow []pair, s *shading) {
	r, g, b := s.light.channels()
	tint, n := s.tint, len(lit)
	dst = dst[:n]
	from, to, i := base(lit), base(dst), 0
	for ; i+4 <= n; i += 4 {
		in, out := (*[4]pair)(unsafe.Add(from, i*8)), (*[4]pair)(unsafe.Add(to, i*8))
		out[0] = in[0].lit(r, g, b) + tint
		out[1] = in[1].lit(r, g, b) + tint
		out[2] = in[2].lit(r, g, b) + tint
		out[3] = in[3].lit(r, g, b) + tint
	}
	for ; i < n; i++ {
		dst[i] = lit[i].lit(r, g, b) + tint
	}
	for i, p := range glow {
		dst[i] += p.dimmed(s.through)
	}
}

// wallRunPortable draws one ring of some columns of wall.
func wallRunPortable(lower, upper []picture.Color, columns []stripCursor, rack []pair, ring int) {
	factor, n := ringFactor(ring), len(columns)
	lower, upper = lower[:n], upper[:n]
	pairs, cursors, below, above, x := base(rack), base(columns), base(lower), base(upper), 0
	for ; x+8 <= n; x += 8 {
		c := (*[8]stripCursor)(unsafe.Add(cursors, x*8))
		lo, up := (*[8]picture.Color)(unsafe.Add(below, x*4)), (*[8]picture.Color)(unsafe.Add(above, x*4))
		lo[0], up[0] = c[0].pixels(pairs, factor)
		lo[1], up[1] = c[1].pixels(pairs, factor)
		lo[2], up[2] = c[2].pixels(pairs, factor)
		lo[3], up[3] = c[3].pixels(pairs, factor)
		lo[4], up[4] = c[4].pixels(pairs, factor)
		lo[5], up[5] = c[5].pixels(pairs, factor)
		lo[6], up[6] = c[6].pixels(pairs, factor)
		lo[7], up[7] = c[7].pixels(pairs, factor)
	}
	for ; x < n; x++ {
		lower[x], upper[x] = columns[x].pixels(pairs, factor)
	}
}

func (c stripCursor) pixels(rack unsafe.Pointer, factor stripCursor) (lower, upper picture.Color) {
	p := pairAt(rack, uintptr(c.place(factor))*8)
	return p.low(), p.high()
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
