package raycast

// A surface says which of a cell's flats a plane shows.
type surface uint8

const (
	floorSurface surface = iota
	ceilingSurface
	roofSurface
	numSurfaces
	floorAndCeiling = numSurfaces // of a mirrored view; its rows are those of the floor
)

// A plane is all the floors, ceilings or roofs at one height. Each cell of it has its own texture.
type plane struct {
	z       float64
	surface surface
}

// A patch is the rows of one column that a plane covers.
type patch struct {
	plane
	top, bottom         int
	keptTop, keptBottom int // the rows whose spans go on from the last column
}

// A span is the columns of one row that a plane covers.
type span struct {
	z           float64
	y, from, to uint16
	surface     surface
}

// A spanList turns the patches that rays find, column by column, into spans. A row of a patch that the last column's
// lacked starts a span, and one that it has lost ends one, so the work goes with the length of outlines and not area.
type spanList struct {
	patches, before []patch  // of this column and the last
	from            []uint16 // by row: where its open span started
	slabs           slabs
	bySlab          [][]span // those of each row are in order from left to right
}

func (l *spanList) reset(height int, s slabs) {
	l.patches, l.before = resized(l.patches, 64)[:0], resized(l.before, 64)[:0]
	l.from, l.slabs, l.bySlab = resized(l.from, height), s, resized(l.bySlab, height/slabRows+2)
	for i := range l.bySlab {
		l.bySlab[i] = resized(l.bySlab[i], 12*slabRows+12)[:0] // not a power of two, or all would share cache sets
	}
}

// cover adds some rows of the present column to a plane.
func (l *spanList) cover(p plane, top, bottom int) {
	for i := len(l.patches) - 1; i >= max(len(l.patches)-3, 0); i-- {
		if last := &l.patches[i]; last.plane == p && (last.top == bottom || last.bottom == top) {
			last.top, last.bottom = min(last.top, top), max(last.bottom, bottom)
			return
		}
	}
	added := extend(&l.patches)
	added.plane, added.top, added.bottom, added.keptTop, added.keptBottom = p, top, bottom, 0, 0
}

// endColumn ends and starts spans where the patches of column x differ from those of the last.
func (l *spanList) endColumn(x int) {
	for i := range l.before {
		old := &l.before[i]
		top, bottom := old.continueIn(l.patches)
		if old.top < top {
			l.end(&old.plane, old.top, top, x)
		}
		if bottom < old.bottom {
			l.end(&old.plane, bottom, old.bottom, x)
		}
	}
	for i := range l.patches {
		p := &l.patches[i]
		for y := p.top; y < p.keptTop; y++ {
			l.from[y] = uint16(x)
		}
		for y := max(p.keptBottom, p.top); y < p.bottom; y++ {
			l.from[y] = uint16(x)
		}
	}
	l.patches, l.before = l.before[:0], l.patches
}

// continueIn finds the patch of the next column in which this one goes on, and returns the rows that the two share.
func (old *patch) continueIn(next []patch) (top, bottom int) {
	for i := range next {
		if p := &next[i]; p.top < old.bottom && old.top < p.bottom && p.plane == old.plane && p.keptBottom == 0 {
			p.keptTop, p.keptBottom = max(p.top, old.top), min(p.bottom, old.bottom)
			return p.keptTop, p.keptBottom
		}
	}
	return old.top, old.top
}

// end ends a plane's spans in the rows from top up to bottom.
func (l *spanList) end(p *plane, top, bottom, x int) {
	for y := top; y < bottom; y++ {
		s := extend(&l.bySlab[l.slabs.of(y)])
		s.z, s.surface, s.y, s.from, s.to = p.z, p.surface, uint16(y), l.from[y], uint16(x)
	}
}
