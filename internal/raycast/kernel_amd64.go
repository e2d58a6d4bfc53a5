//go:build !purego

package raycast

import (
	"golang.org/x/sys/cpu"

	"gloomcast/internal/picture"
)

//go:generate go run ./avx2 -out kernel_amd64.s

func vectors() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI2 }

func (j *spanJob) drawVectors() {
	knotVectors(j)
	walkVectors(j)
}

//go:noescape
func knotVectors(j *spanJob)

//go:noescape
func walkVectors(j *spanJob)

//go:noescape
func shadeVectors(jobs []shadeJob)

//go:noescape
func stretchVectors(pixels, rack []picture.Color, jobs []stretchJob)

//go:noescape
func transposeVectors(dst []picture.Color, dstStride int, src []picture.Color, srcStride int)

//go:noescape
func blendVectors(dst, veil []picture.Color)
