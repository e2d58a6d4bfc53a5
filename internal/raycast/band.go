package raycast

// bandWidth is how many columns one job of the first pass casts. A [stripCursor] can address the strips of about 1,000.
const bandWidth = 480

// A band is what the rays of some neighbouring columns found.
type band struct {
	*frame
	x0    int
	walls stripRack
	panes paneList
}

// divide sizes the frame's own memory to the picture, and returns how many bands that has.
func (f *frame) divide() int {
	f.depths, f.heights = resized(f.depths, f.width), resized(f.heights, f.width)
	n := (f.width + bandWidth - 1) / bandWidth
	for len(f.bands) < n {
		f.bands = append(f.bands, &band{frame: f, x0: len(f.bands) * bandWidth})
	}
	f.bands = f.bands[:n]
	return n
}

func (p *painter) castBand(job int) {
	b := p.bands[job]
	b.walls.empty()
	b.panes.empty()
	for x := b.x0; x < min(b.x0+bandWidth, p.width); x++ {
		r := p.rayOf(x)
		h := b.cast(&r, x-b.x0)
		p.depths[x], p.heights[x] = h.depth, p.hang(&b.walls, x-b.x0, &r, &h)
	}
}
