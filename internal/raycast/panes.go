package raycast

import "gloomcast/internal/picture"

const (
	maxPanes = 5 // that a ray sees through; any behind those are left out
	// A slat spans no more depth than this, so that it can be sorted among the sprites as if it were one.
	slatDepth = 0.25
)

// A paneLayer holds, for each column of a band, the pane that has a given number of others in front of it.
type paneLayer struct {
	stripRack
	heights [bandWidth]int32
	slat    int // its last one, counted from 1
}

// A slat is some neighbouring columns of one pane.
type slat struct {
	layer    *paneLayer
	x0       int // of the band
	from, to int // columns of the band
	cell     int
	depth    float64
}

// A paneList holds the see-through faces that a band's rays passed.
type paneList struct {
	layers [maxPanes]paneLayer
	slats  []slat
}

func (l *paneList) empty() {
	l.slats = resized(l.slats, maxPanes*bandWidth)[:0]
	for i := range l.layers {
		l.layers[i].empty()
		l.layers[i].slat = 0
	}
}

// addPane notes that a column's ray met a pane, after passing some others.
func (b *band) addPane(passed, column int, r *ray, h *hit) {
	if passed >= maxPanes {
		return
	}
	list, layer := &b.panes, &b.panes.layers[passed]
	layer.heights[column] = b.hang(&layer.stripRack, column, r, h)
	if layer.slat > 0 {
		s := &list.slats[layer.slat-1]
		if s.to == column && s.cell == h.cell && h.depth-s.depth < slatDepth && s.depth-h.depth < slatDepth {
			s.to++
			return
		}
	}
	list.slats = append(list.slats, slat{layer: layer, x0: b.x0, from: column, to: column + 1, cell: h.cell, depth: h.depth})
	layer.slat = len(list.slats)
}

// drawSlat draws the rings from first up to end. A slat is flat, so its height only grows or only shrinks along it.
func (p *painter) drawSlat(s *slat, first, end int) {
	from, to, heights := s.from, s.to, &s.layer.heights
	for n := first; n < end; n++ {
		for from < to && int(heights[from]) <= n {
			from++
		}
		for from < to && int(heights[to-1]) <= n {
			to--
		}
		if from == to {
			return
		}
		r := p.ring(n)
		paneRun(r.lower[s.x0+from:], r.upper[s.x0+from:], s.layer.cursors[from:to], s.layer.pairs[:], n)
	}
}

// veilRun is shadeRun for texels that may be translucent, which keep their alpha.
func veilRun(dst, lit, glow []pair, s *shading) {
	r, g, b := s.light.channels()
	tint := pair(s.tint.low())
	for i, p := range lit {
		fog := tint.dimmed(p>>24&0xff) | tint.dimmed(p>>56)<<32
		dst[i] = p.lit(r, g, b) + fog | p&alphas
	}
	for i, p := range glow {
		dst[i] += p.dimmed(s.through)
	}
}

// paneRun is wallRun for strips that may be translucent.
func paneRun(lower, upper []picture.Color, columns []stripCursor, rack []pair, ring int) {
	factor := ringFactor(ring)
	lower, upper = lower[:len(columns)], upper[:len(columns)]
	for x, c := range columns {
		switch p := rack[c.place(factor)]; p & alphas {
		case 0:
		case alphas:
			lower[x], upper[x] = p.low(), p.high()
		default:
			lower[x], upper[x] = p.low().Over(lower[x]), p.high().Over(upper[x])
		}
	}
}
