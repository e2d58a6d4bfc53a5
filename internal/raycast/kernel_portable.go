//go:build !(amd64 || arm64 || js) || purego

package raycast

import "gloomcast/internal/picture"

func (j *spanJob) draw() { j.drawPortable() }

func shadeRuns(jobs []shadeJob) { shadeRunsPortable(jobs) }

func stretchRuns(pixels, rack []picture.Color, jobs []stretchJob) {
	stretchRunsPortable(pixels, rack, jobs)
}

func transpose(dst []picture.Color, dstStride int, src []picture.Color, srcStride, columns, rows int) {
	transposePortable(dst, dstStride, src, srcStride, columns, rows)
}

func blendRun(dst, veil []picture.Color) { blendRunPortable(dst, veil) }
