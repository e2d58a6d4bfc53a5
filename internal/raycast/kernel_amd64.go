//go:build !purego

package raycast

import (
	"golang.org/x/sys/cpu"

	"gloomcast/internal/picture"
)

//go:generate go run ./avx2 -out kernel_amd64.s

func vectors() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI2 }

func (w *walk) spill(longest int) {
	switch {
	case !vectors():
		w.spillPortable(longest)
	case w.glow != nil:
		spillGlowAVX2(w)
	case longest > 8:
		spillLongAVX2(w)
	default:
		spillAVX2(w)
	}
}

// vectored returns how many of n items go to a kernel that takes size at a time. Its twin takes the rest.
func vectored(n, size int) int {
	if !vectors() {
		return 0
	}
	return n &^ (size - 1)
}

func wallRun(lower, upper []picture.Color, columns []stripCursor, rack []pair, ring int) {
	n := vectored(len(columns), 8)
	if n > 0 {
		wallRunAVX2(lower[:n], upper[:n], columns[:n], rack, uint64(ringFactor(ring)))
	}
	wallRunPortable(lower[n:], upper[n:], columns[n:], rack, ring)
}

func shadeRun(dst, lit, glow []pair, s *shading) {
	n := vectored(len(lit), 4)
	if n > 0 {
		shadeRunAVX2(dst[:n], lit[:n], glow, s)
	}
	shadeRunPortable(dst[n:], lit[n:], glow[min(n, len(glow)):], s)
}

func blendRun(dst, veil []picture.Color) {
	n := vectored(len(veil), 8)
	if n > 0 {
		blendRunAVX2(dst[:n], veil[:n])
	}
	blendRunPortable(dst[n:], veil[n:])
}

//go:noescape
func spillAVX2(w *walk)

//go:noescape
func spillLongAVX2(w *walk)

//go:noescape
func spillGlowAVX2(w *walk)

//go:noescape
func wallRunAVX2(lower, upper []picture.Color, columns []stripCursor, rack []pair, factor uint64)

//go:noescape
func shadeRunAVX2(dst, lit, glow []pair, s *shading)

//go:noescape
func blendRunAVX2(dst, veil []picture.Color)
