//go:build (amd64 || js) && !purego

package raycast

import "gloomcast/internal/picture"

// Each kernel here gives whole vectors to the processor's own version, and the rest to its portable twin.

func (w *walk) spill(longest int) {
	if vectors() {
		w.spillVectors(longest)
	} else {
		w.spillPortable(longest)
	}
}

// vectored returns how many of n items go to a kernel that takes size at a time.
func vectored(n, size int) int {
	if !vectors() {
		return 0
	}
	return n &^ (size - 1)
}

func wallRun(lower, upper []picture.Color, columns []stripCursor, rack []pair, ring int) {
	n := vectored(len(columns), 8)
	if n > 0 {
		wallVectors(lower[:n], upper[:n], columns[:n], rack, uint64(ringFactor(ring)))
	}
	if n < len(columns) {
		wallRunPortable(lower[n:], upper[n:], columns[n:], rack, ring)
	}
}

func shadeRun(dst, lit, glow []pair, s *shading) {
	n := vectored(len(lit), 4)
	if n > 0 {
		shadeVectors(dst[:n], lit[:n], glow, s)
	}
	if n < len(lit) {
		shadeRunPortable(dst[n:], lit[n:], glow[min(n, len(glow)):], s)
	}
}

func blendRun(dst, veil []picture.Color) {
	n := vectored(len(veil), 8)
	if n > 0 {
		blendVectors(dst[:n], veil[:n])
	}
	if n < len(veil) {
		blendRunPortable(dst[n:], veil[n:])
	}
}
