// Package crt owns the optional look of an old monitor: scan lines, and corners that fall off into shadow.
package crt

import "gloomcast/internal/picture"

// A Filter darkens frames. It keeps a table for the width that it last saw.
type Filter struct{ columns []uint32 }

// Apply gives a frame the look, in place.
func (f *Filter) Apply(m *picture.Image) {
	if len(f.columns) != m.W {
		f.columns = make([]uint32, m.W)
		for x := range f.columns {
			f.columns[x] = vignette(x, m.W)
		}
	}
	// About 270 lines at any size. The gaps are fainter where they take a larger share of the rows.
	period := max(2, (min(m.W, m.H)+135)/270)
	gap := uint32(max(130, 248-24*period))
	for y := range m.H {
		light := vignette(y, m.H)
		if y%period == period-1 {
			light = light * gap >> 8
		}
		row := m.Row(y)
		for x, column := range f.columns[:len(row)] {
			row[x] = dim(row[x], column*light>>8)
		}
	}
}

// vignette returns the light, out of 256, at place i of n across the screen.
func vignette(i, n int) uint32 {
	const depth = 56
	off := float64(2*i+1)/float64(n) - 1
	return 256 - uint32(depth*off*off*off*off)
}

func dim(c picture.Color, light uint32) picture.Color {
	const redBlue, green = 0x00ff00ff, 0x0000ff00
	k := picture.Color(light)
	return c&redBlue*k>>8&redBlue | c&green*k>>8&green | picture.Solid<<24
}
