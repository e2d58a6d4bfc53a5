package raycast

// mirrors reports whether a view's floor and ceiling show the same places in the same light, at equal distances from
// the horizon. That is so from half way up a map with no heights, and lets one span draw both for little more than one.
func (v *view) mirrors(m *Map) bool { return !m.light.tall && v.Z == 0.5 }

// opposite returns the row that is as far above the horizon as another is below it.
func (v *view) opposite(row int) int { return 2*v.horizon - 1 - row }

// reachMirrored takes from a window the floor from one row down and the ceiling down to that row's opposite.
func (t *tracer) reachMirrored(w *window, row int) {
	spans, end := &t.band.spans, min(w.bottom, t.opposite(w.top)+1)
	spans.cover(plane{w.floor, floorAndCeiling}, row, end)
	// When the camera tilts, one of the two has more rows than the other.
	if end < w.bottom {
		spans.cover(plane{w.floor, floorSurface}, end, w.bottom)
	} else if w.top <= t.opposite(end) {
		spans.cover(plane{w.ceiling, ceilingSurface}, w.top, t.opposite(end)+1)
	}
	w.top, w.bottom = t.opposite(row)+1, row
}
