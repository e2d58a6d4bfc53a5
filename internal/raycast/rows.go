package raycast

// slabRows is how many rows the second pass draws together. They are still in cache when their sprites are drawn.
const slabRows = 16

// slabs cuts the picture's rows from the horizon outwards. A job of the second pass is the pair of slabs at one distance
// from it, which holds both rows of a mirrored span.
type slabs struct {
	fold  int // the horizon, or the edge of the picture that is nearest to it
	skew  int // the rows that the first slab lacks
	pairs int
}

func slabsOf(v *view) slabs {
	fold := min(max(v.horizon, 0), v.height)
	return slabs{fold: fold, skew: -fold & (slabRows - 1), pairs: (max(fold, v.height-fold) + slabRows - 1) / slabRows}
}

func (s *slabs) of(row int) uint { return uint(row+s.skew) / slabRows }

func (w *worker) drawRows(job int) {
	w.line, w.twinLine = resized(w.line, w.width+maxSpill), resized(w.twinLine, w.width+maxSpill)
	w.span.lights, w.span.walks = resized(w.span.lights, w.width+2*lightsPerKnot), resized(w.span.walks, 2*w.width)
	// The lower slab is first, since its spans may draw in the upper one.
	for _, first := range [...]int{w.slabs.fold + job*slabRows, w.slabs.fold - (job+1)*slabRows} {
		if top, bottom := max(first, 0), min(first+slabRows, w.height); top < bottom {
			w.drawSpans(top, bottom)
			w.drawCutouts(top, bottom)
		}
	}
}

// drawSpans draws the floors and ceilings of a slab. Each span waits for the next in its row, since the edge of a
// band may have cut one in two.
func (w *worker) drawSpans(top, bottom int) {
	var waiting [slabRows]span
	for _, b := range w.bands {
		ended := b.spans.bySlab[w.slabs.of(top)]
		for i := range ended {
			s := &ended[i]
			if left := &waiting[s.y%slabRows]; left.meets(s.from, s.z, s.surface) {
				left.to = s.to
			} else {
				w.drawSpan(left)
				*left = *s
			}
		}
		for i := range b.spans.before { // those that reach the band's last column have not ended
			p := &b.spans.before[i]
			for y := max(p.top, top); y < min(p.bottom, bottom); y++ {
				left, from := &waiting[uint(y)%slabRows], b.spans.from[y]
				if !left.meets(from, p.z, p.surface) {
					w.drawSpan(left)
					left.z, left.surface, left.y, left.from = p.z, p.surface, uint16(y), from
				}
				left.to = uint16(b.x1)
			}
		}
	}
	for i := range waiting {
		w.drawSpan(&waiting[i])
	}
}

// meets reports whether a span ends where another of its plane starts.
func (s *span) meets(from uint16, z float64, on surface) bool {
	return from == s.to && from > 0 && z == s.z && on == s.surface
}
