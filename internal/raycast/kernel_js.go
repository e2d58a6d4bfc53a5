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

func (w *walk) spillVectors(longest int) {
	runKernel(spillKernel, unsafe.Pointer(w), nil, nil, base(w.glow), int32(longest), 0)
}

func wallVectors(lower, upper []picture.Color, columns []stripCursor, rack []pair, factor uint64) {
	runKernel(wallKernel, base(lower), base(upper), base(columns), base(rack), int32(len(columns)), int32(factor))
}

func shadeVectors(dst, lit, glow []pair, s *shading) {
	runKernel(shadeKernel, base(dst), base(lit), unsafe.Pointer(s), base(glow), int32(len(lit)), 0)
}

func blendVectors(dst, veil []picture.Color) {
	runKernel(blendKernel, base(dst), base(veil), nil, nil, int32(len(veil)), 0)
}
