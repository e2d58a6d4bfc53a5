package raycast

// rowsPerJob is how many rows one job of the second pass draws. They are still in cache when their sprites are drawn.
const rowsPerJob = 32

func rowJobs(height int) int { return (height + rowsPerJob - 1) / rowsPerJob }

func (w *worker) drawRows(job int) {
	top, bottom := job*rowsPerJob, min((job+1)*rowsPerJob, w.height)
	w.line = resized(w.line, w.width+maxSpill)
	w.span.lights, w.span.walks = resized(w.span.lights, w.width+2*lightsPerKnot), resized(w.span.walks, w.width)
	w.drawSpans(top, bottom)
	w.drawCutouts(top, bottom)
}

// drawSpans draws the floors and ceilings of some rows. Each span waits for the next in its row, since the edge of a
// band may have cut one in two.
func (w *worker) drawSpans(top, bottom int) {
	var waiting [rowsPerJob]span
	for _, b := range w.bands {
		ended := b.spans.byJob[top/rowsPerJob]
		for i := range ended {
			s := &ended[i]
			if left := &waiting[s.y%rowsPerJob]; left.meets(s.from, s.z, s.surface) {
				left.to = s.to
			} else {
				w.drawSpan(left)
				*left = *s
			}
		}
		for i := range b.spans.before { // those that reach the band's last column have not ended
			p := &b.spans.before[i]
			for y := max(p.top, top); y < min(p.bottom, bottom); y++ {
				left, from := &waiting[uint(y)%rowsPerJob], b.spans.from[y]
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
