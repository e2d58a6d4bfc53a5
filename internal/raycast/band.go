package raycast

// bandWidth is how many columns one job of the first pass draws. Narrower bands share out more evenly among threads, but
// each cuts the spans that cross it.
const bandWidth = 4 * blockWidth

// A band is what the rays of some neighbouring columns leave for the second pass.
type band struct {
	x0, x1       int
	spans        spanList
	panes        paneList
	openings     []opening
	firstOpening [bandWidth + 1]int32 // of each column, and then where the last one's end
	divided      [bandWidth]bool      // the column looks both under a roof and over it
}

// divide gives the frame the bands that its picture has, and returns how many that is.
func (f *frame) divide() int {
	n := (f.width + bandWidth - 1) / bandWidth
	for len(f.bands) < n {
		f.bands = append(f.bands, &band{x0: len(f.bands) * bandWidth, openings: make([]opening, 0, 32*bandWidth)})
	}
	f.bands = f.bands[:n]
	return n
}

func (w *worker) drawBand(job int) {
	t, b := &w.tracer, w.bands[job]
	t.frame, t.band, t.skyline = w.frame, b, w.m.highest
	if w.m.light.tall || t.skyline > 1 {
		t.skyline += tallestCrest
	}
	t.block.fit(w.height)
	t.strips.forget()
	b.spans.reset(w.height, w.slabs)
	b.panes.reset()
	b.openings = b.openings[:0]

	b.x1 = min(b.x0+bandWidth, w.width)
	for left := b.x0; left < b.x1; left += blockWidth {
		for x := left; x < min(left+blockWidth, b.x1); x++ {
			b.panes.met, b.divided[x-b.x0] = 0, false
			t.traceColumn(x)
			b.spans.endColumn(x)
			b.firstOpening[x-b.x0+1] = int32(len(b.openings))
		}
		t.block.copyTo(w.dst, left)
	}
}
