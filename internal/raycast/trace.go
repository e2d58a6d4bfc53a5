package raycast

import "cmp"

// A window is the rows of a column that nothing nearer has covered, and the gap in which their ray is travelling.
type window struct {
	gap
	top, bottom int
	opening     opening // that it has been since its last ledge or lintel
}

func (w *window) shut() bool { return w.top >= w.bottom }

func (w *window) clamp(row int) int { return min(max(row, w.top), w.bottom) }

// mask returns the bits of a profile that matter in a gap.
func (g *gap) mask() profile {
	if g.aloft {
		return roofBits | skyBit | borderBit
	}
	return ^roofBits
}

// A tracer follows the rays of a band. Each starts with the whole column as its window, which floors, ceilings and
// faces fill from both ends until none of it is left.
type tracer struct {
	*frame
	band    *band
	x       int // the column
	ray     ray
	block   columnBlock
	strips  stripCache
	skyline float64 // nothing in the map is higher
}

func (t *tracer) traceColumn(x int) {
	t.x, t.strips.next = x, 0
	var d dda
	t.ray.start(&t.view, t.m, x, &d)
	w := window{gap: t.gap, bottom: t.height}
	w.opening.bottom, w.opening.shelter = int32(t.height), w.shelter()
	t.trace(&d, &w)
}

func (t *tracer) trace(d *dda, w *window) {
	var h hit
	for profiles := t.m.profiles; !w.shut(); {
		if !w.aloft && profiles[d.cell]&boxBit != 0 {
			if t.passBox(d, w, &h); w.shut() {
				break
			}
		}
		d.advance(&t.ray, profiles, w.mask(), &h)
		if w.ceiling == skyHigh && w.bottom <= t.horizon && w.bottom == int(w.opening.bottom) && t.soar(d, w, &h) {
			t.endInSky(w)
			return
		}
		t.reach(w, &h)
		if w.ceiling == skyHigh && profiles[h.cell]&borderBit != 0 {
			t.endInSky(w)
			return
		}
		t.enter(d, w, &h)
		if w.ceiling == skyHigh && !w.shut() && w.bottom <= min(t.horizon, t.rowBelow(t.skyline, h.scale)) {
			t.endInSky(w)
			return
		}
	}
	t.band.closeOpening(w, h.depth)
}

// soar takes a window that looks up over all the cells that lie well below it, which need no rows worked out. It
// reports whether only sky is left.
func (t *tracer) soar(d *dda, w *window, h *hit) bool {
	m, rise := t.m, float64(t.horizon-w.bottom)*t.perFocal // of the window's lower edge, for each tile
	if m.peaks[h.cell] >= t.Z+rise*h.depth {
		return false
	}
	t.band.closeOpening(w, h.depth)
	w.opening.shelter = noRoof
	for z := t.Z + rise*h.depth; m.peaks[h.cell] < z; z = t.Z + rise*h.depth {
		if z > t.skyline || m.profiles[h.cell]&borderBit != 0 {
			return true
		}
		d.advance(&t.ray, m.profiles, ^profile(0), h)
	}
	t.band.closeOpening(w, h.depth)
	w.gap = m.gapAt(h.from, skyHigh)
	w.opening.shelter = w.shelter()
	return false
}

func (t *tracer) endInSky(w *window) {
	t.drawSky(w.top, w.bottom)
	t.band.closeOpening(w, farthest)
}

// reach takes from a window the rows that its floor and ceiling cover as far as a hit.
func (t *tracer) reach(w *window, h *hit) {
	if h.near = h.depth; h.near < nearest {
		h.near = nearest
	}
	h.scale = t.Focal / h.near
	floorRow, ceilingRow := t.rowBelow(w.floor, h.scale), w.top
	if w.ceiling < skyHigh {
		ceilingRow = t.rowBelow(w.ceiling, h.scale)
	}
	if t.mirrored && w.floor == 0 && floorRow < w.bottom && ceilingRow > w.top && ceilingRow == t.opposite(floorRow)+1 {
		t.reachMirrored(w, floorRow)
		return
	}
	if row := max(floorRow, w.top); row < w.bottom {
		surface := floorSurface
		if w.aloft {
			surface = roofSurface
		}
		t.band.spans.cover(plane{w.floor, surface}, row, w.bottom)
		w.bottom = row
	}
	if row := min(ceilingRow, w.bottom); row > w.top {
		t.band.spans.cover(plane{w.ceiling, ceilingSurface}, w.top, row)
		w.top = row
	}
}

// enter draws the faces of the cell that a ray has come to, and moves its window into the gap between them.
func (t *tracer) enter(d *dda, w *window, h *hit) {
	c, front := &t.m.cells[h.cell], &t.m.cells[h.from]
	f := face{wall: c.Wall, base: w.floor - front.Lift, top: w.ceiling, aloft: w.aloft}
	if w.aloft {
		f.base = w.floor
	} else if c.Shape == Solid && front.Frame != nil {
		f.wall = front.Frame
	}
	f.sill = f.base
	switch outdoors := w.ceiling == skyHigh; {
	case c.Shape == Solid && !outdoors:
		t.drawBelow(w, h, &f)
		w.bottom = w.top
		return
	case c.Shape == Solid, w.aloft && !c.Sky:
		t.passOver(w, h, &f)
		return
	case outdoors && !c.Sky:
		// The ray goes both under this ceiling and over its roof, so the window divides in two.
		over, fork, facade := *w, *d, f
		over.bottom, facade.sill = w.clamp(t.rowBelow(c.Ceiling.Z, h.scale)), c.Ceiling.Z
		if w.top = over.bottom; !over.shut() {
			over.opening.from, t.band.divided[t.x-t.band.x0] = float32(h.depth), true
			t.passOver(&over, h, &facade)
			t.traceOver(&fork, &over, h)
		}
	case !c.Sky && c.Ceiling.Z < w.ceiling:
		f.sill = c.Ceiling.Z
		if row := min(t.rowBelow(f.sill, h.scale), w.bottom); row > w.top {
			t.drawFace(h, &f, w.top, row)
			w.top = row
		}
	}
	if c.Floor.Z > w.floor {
		f.top, f.sill = c.Floor.Z, f.base
		if f.crested = c.Sky; c.Shape != Cover {
			f.wall, f.kind = cmp.Or(c.Riser, c.Wall), riserFace
		}
		t.drawBelow(w, h, &f)
	}
	t.band.move(w, c.room(), h.depth)
}

// passOver draws a face up to its cell's roof, and moves a window above that.
func (t *tracer) passOver(w *window, h *hit, f *face) {
	c := &t.m.cells[h.cell]
	if f.top, f.crested = c.Roof.Z, true; f.top > max(f.sill, w.floor) {
		t.drawBelow(w, h, f)
	}
	t.band.move(w, c.overRoof(), h.depth)
}

// traceOver follows the upper half of a divided window, unless only sky can be in it.
func (t *tracer) traceOver(d *dda, w *window, h *hit) {
	switch {
	case w.shut():
	case w.bottom <= min(t.horizon, t.rowBelow(t.skyline, h.scale)):
		t.endInSky(w)
	default:
		t.trace(d, w)
	}
}

// drawBelow draws a face that fills a window from the bottom up to the face's own top.
func (t *tracer) drawBelow(w *window, h *hit, f *face) {
	top := f.top
	if f.crested = f.crested && f.takesCrest(); f.crested {
		top += f.wall.Crest.heightAt(h.across())
	}
	if row := max(t.rowBelow(top, h.scale), w.top); row < w.bottom {
		t.drawFace(h, f, row, w.bottom)
		w.bottom = row
	}
}

// passBox takes a ray past the box in its cell: through a pane, or over a block.
func (t *tracer) passBox(d *dda, w *window, h *hit) {
	c := &t.m.cells[d.cell]
	leaves, met := d.meet(&t.ray, &c.Box, h)
	if !met {
		return
	}
	t.reach(w, h)
	f := face{wall: c.Face, kind: boxFace, base: c.Floor.Z, sill: c.Floor.Z, top: c.Floor.Z + 1}
	if c.Shape == Pane {
		t.addPane(h, &f, w.clamp(t.rowBelow(f.top, h.scale)), w.bottom)
		return
	}
	if t.drawBelow(w, h, &f); w.shut() {
		return
	}
	room := w.gap
	t.band.move(w, gap{floor: f.top, ceiling: room.ceiling}, h.depth)
	h.depth = leaves
	t.reach(w, h)
	t.band.move(w, room, leaves)
}
