package raycast

import "math"

// A rowRange is the rows from top up to bottom.
type rowRange struct{ top, bottom int32 }

func (r rowRange) empty() bool { return r.top >= r.bottom }

func (r rowRange) intersect(other rowRange) rowRange {
	return rowRange{max(r.top, other.top), min(r.bottom, other.bottom)}
}

func (r rowRange) union(other rowRange) rowRange {
	return rowRange{min(r.top, other.top), max(r.bottom, other.bottom)}
}

func (r rowRange) holds(y int) bool { return uint32(int32(y)-r.top) < uint32(r.bottom-r.top) }

// An opening is the rows of a column in which a sprite shows, if it is between two depths. Only ledges and lintels
// narrow it. The floor that a sprite stands on does not, since its shadow is drawn below its feet.
type opening struct {
	rowRange
	from, to float32
	shelter  shelter
}

const farthest = math.MaxFloat32

func (b *band) closeOpening(w *window, depth float64) {
	w.opening.to = float32(depth)
	b.openings = append(b.openings, w.opening)
	w.opening.from = w.opening.to
}

// move puts a window in its next gap, once the faces between the two have been drawn.
func (b *band) move(w *window, next gap, depth float64) {
	if next != w.gap && !w.shut() {
		b.closeOpening(w, depth)
		if next.floor != w.floor || next.aloft {
			w.opening.bottom = int32(w.bottom)
		}
		if next.ceiling != w.ceiling {
			w.opening.top = int32(w.top)
		}
		w.gap, w.opening.shelter = next, next.shelter()
	}
}

// A sightQuery asks where something upright can be seen.
type sightQuery struct {
	depth   float32
	rows    rowRange
	shelter shelter // no part of it shows on the other side of a roof
	skip    int     // openings that it shows in; a column has several only where it looks both under a roof and over it
	more    bool    // is set if a column has yet another
	guess   int     // which of a column's openings is at the depth, going by the last column
}

// visibleRows answers a query for one column.
func (f *frame) visibleRows(x int, q *sightQuery) (visible rowRange) {
	b, found := f.bands[uint(x)/bandWidth], 0
	openings := b.openings[b.firstOpening[x-b.x0]:b.firstOpening[x-b.x0+1]]
	if !b.divided[x-b.x0] { // they are in order of depth, and so only one need be tried
		i := min(q.guess, len(openings)-1)
		for i > 0 && q.depth < openings[i].from {
			i--
		}
		for i < len(openings)-1 && q.depth >= openings[i].to {
			i++
		}
		q.guess, openings = i, openings[i:i+1]
	}
	for i := range openings {
		o := &openings[i]
		if q.depth >= o.to || q.depth < o.from || o.shelter.apart(q.shelter) {
			continue
		}
		if rows := o.intersect(q.rows); !rows.empty() {
			if found == q.skip {
				visible = rows
			}
			q.more = q.more || found > q.skip
			found++
		}
	}
	return visible
}
