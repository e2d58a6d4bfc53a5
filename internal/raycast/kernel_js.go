//go:build !purego

package raycast

import (
	"unsafe"

	"gloomcast/internal/picture"
)

// In a browser the vector kernels are a second WebAssembly module that works on this one's memory. The host supplies
// two functions for it, as the page and e2e/inchromium do. With a host that cannot, build with the tag purego.

// link asks the host to instantiate a module, and reports whether it could.
//
//go:wasmimport kernels link
//go:noescape
func link(module unsafe.Pointer, size int32) bool

// runKernel calls the module's one function, which stands for all the kernels.
//
//go:wasmimport kernels run
//go:noescape
func runKernel(kernel kernelID, a, b, c, d unsafe.Pointer, n, m int32)

var linked = func() bool {
	module := assembleKernels()
	return link(base(module), int32(len(module)))
}()

func vectors() bool { return linked }

func (j *spanJob) drawVectors() { runKernel(spanKernel, unsafe.Pointer(j), nil, nil, nil, 0, 0) }

func shadeVectors(jobs []shadeJob) {
	runKernel(shadeKernel, base(jobs), nil, nil, nil, int32(len(jobs)), 0)
}

func stretchVectors(pixels, rack []picture.Color, jobs []stretchJob) {
	runKernel(stretchKernel, base(jobs), base(pixels), base(rack), nil, int32(len(jobs)), 0)
}

func transposeVectors(dst []picture.Color, dstStride int, src []picture.Color, srcStride int) {
	end := unsafe.Add(base(src), 4*len(src))
	runKernel(transposeKernel, base(dst), base(src), end, nil, int32(4*dstStride), int32(4*srcStride))
}

func blendVectors(dst, veil []picture.Color) {
	runKernel(blendKernel, base(dst), base(veil), nil, nil, int32(len(veil)), 0)
}
