//go:build (amd64 || arm64 || js) && !purego

package raycast

import "gloomcast/internal/picture"

// Each kernel here gives whole vectors to the processor's own version, and the rest to its portable twin.

func (j *spanJob) draw() {
	if vectors() {
		j.drawVectors()
	} else {
		j.drawPortable()
	}
}

func shadeRuns(jobs []shadeJob) {
	if vectored(len(jobs), 1) > 0 {
		shadeVectors(jobs)
	} else {
		shadeRunsPortable(jobs)
	}
}

func stretchRuns(pixels, rack []picture.Color, jobs []stretchJob) {
	if vectored(len(jobs), 1) > 0 {
		stretchVectors(pixels, rack, jobs)
	} else {
		stretchRunsPortable(pixels, rack, jobs)
	}
}

func transpose(dst []picture.Color, dstStride int, src []picture.Color, srcStride, columns, rows int) {
	n := vectored(rows, blockRows)
	if columns < blockWidth {
		n = 0
	}
	if n > 0 {
		transposeVectors(dst[:(n-1)*dstStride+blockWidth], dstStride, src[:n], srcStride)
	}
	if n < rows {
		transposePortable(dst[n*dstStride:], dstStride, src[n:], srcStride, columns, rows-n)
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

// vectored returns how many of n items go to a kernel that takes size at a time.
func vectored(n, size int) int {
	if !vectors() {
		return 0
	}
	return n &^ (size - 1)
}
