//go:build !purego

package raycast

import (
	"golang.org/x/sys/cpu"

	"gloomcast/internal/picture"
)

//go:generate go run ./avx2 -out kernel_amd64.s

func vectors() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI2 }

func (w *walk) spillVectors(longest int) {
	switch {
	case w.glow != nil:
		spillGlowing(w)
	case longest > 8:
		spillLong(w)
	default:
		spillShort(w)
	}
}

//go:noescape
func spillShort(w *walk)

//go:noescape
func spillLong(w *walk)

//go:noescape
func spillGlowing(w *walk)

//go:noescape
func wallVectors(lower, upper []picture.Color, columns []stripCursor, rack []pair, factor uint64)

//go:noescape
func shadeVectors(dst, lit, glow []pair, s *shading)

//go:noescape
func blendVectors(dst, veil []picture.Color)
