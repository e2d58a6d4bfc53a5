//go:build (amd64 || arm64) && !purego

package raycast

import "gloomcast/internal/picture"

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
