package raycast

import (
	"cmp"
	"slices"

	"gloomcast/internal/picture"
)

const (
	maxPanes = 6 // that a ray sees through; any behind those are left out
	// A slat spans no more depth than this, so that it can be sorted among the sprites as if it were one.
	slatDepth = 0.25
)

// A slat is some neighbouring columns of one pane.
type slat struct {
	layer    int // how many panes are in front of it
	from, to int // columns of the band
	depth    float64
}

// A paneList holds the see-through faces that a band's rays passed.
type paneList struct {
	hits  [maxPanes][maxBand]hit
	slats []slat
	open  [maxPanes]int // the last slat of each layer, from 1
}

func (p *paneList) empty() {
	if p.slats == nil {
		p.slats = make([]slat, 0, maxPanes*maxBand)
	}
	p.slats, p.open = p.slats[:0], [maxPanes]int{}
}

func (p *paneList) add(layer, column int, h hit) {
	if layer >= maxPanes {
		return
	}
	p.hits[layer][column] = h
	if i := p.open[layer]; i > 0 {
		s := &p.slats[i-1]
		if s.to == column && p.hits[layer][s.from].cell == h.cell && max(h.depth-s.depth, s.depth-h.depth) < slatDepth {
			s.to++
			return
		}
	}
	p.slats = append(p.slats, slat{layer: layer, from: column, to: column + 1, depth: h.depth})
	p.open[layer] = len(p.slats)
}

// farToNear returns the slats in the order that they are drawn.
func (p *paneList) farToNear() []slat {
	slices.SortFunc(p.slats, func(a, b slat) int { return cmp.Compare(b.depth, a.depth) })
	return p.slats
}

// drawSlat draws a slat as a wall is drawn, but over what is there. The walls are done, so it reuses their scratch.
func (b *band) drawSlat(s slat) {
	b.strips.empty()
	b.outline.start(b.rings)
	tallest := 0
	for column := s.from; column < s.to; column++ {
		r := b.rayOf(b.x0 + column)
		cursor, rings := b.strip(&r, &b.panes.hits[s.layer][column], true)
		b.columns[column], tallest = cursor, max(tallest, rings)
		b.outline.add(b.x0+column, rings)
	}
	b.outline.add(b.x0+s.to, 0)
	for n := range tallest {
		r := b.ring(n)
		for i := range b.outline.spans(n) {
			from, to := b.outline.span(n, i)
			paneRun(r.lower[from:to], r.upper[from:to], b.columns[from-b.x0:to-b.x0], b.strips.pairs[:], n)
		}
	}
}

// veilRun is shadeRun for texels that may be translucent, which keep their alpha.
func veilRun(dst, lit, glow []pair, s *shading) {
	for i, p := range lit {
		var g pair
		if glow != nil {
			g = glow[i]
		}
		dst[i] = pairOf(s.veil(p.low(), g.low()), s.veil(p.high(), g.high()))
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
