//go:build !(amd64 || js) || purego

package raycast

import "gloomcast/internal/picture"

func (w *walk) spill(longest int) { w.spillPortable(longest) }

func shadeRun(dst, lit, glow []pair, s *shading) { shadeRunPortable(dst, lit, glow, s) }

func wallRun(lower, upper []picture.Color, columns []stripCursor, rack []pair, ring int) {
	wallRunPortable(lower, upper, columns, rack, ring)
}

func blendRun(dst, veil []picture.Color) { blendRunPortable(dst, veil) }
