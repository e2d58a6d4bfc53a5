package raycast

import "math"

// A stripCursor finds a column's pair in any ring. Its high half is the strip's texels per ring, and its low half the
// place in the rack of ring 0, both in 16.16 fixed point.
type stripCursor uint64

// ringFactor returns the number whose product with a cursor has that ring's place in its top 16 bits. The stray term
// that carries into them is under a fiftieth of a texel.
func ringFactor(ring int) stripCursor { return 1<<32 | stripCursor(ring) }

func (c stripCursor) place(factor stripCursor) int { return int(c * factor >> 48) }

// A stripRack holds the lit columns of texels that a band's walls show.
type stripRack struct {
	pairs [bandWidth * (TextureSize/2 + 1)]pair
	used  int
	// cursors holds one for each column of the band.
	cursors [bandWidth]stripCursor

	last      stripKey // neighbouring columns often show the same strip
	lastStart int
}

type stripKey struct {
	cell, level, column int
	side                Side
}

func (s *stripRack) empty() { s.used, s.last = 0, stripKey{cell: -1} }

// Each side takes its own share of the light, out of 256, so that a corner shows even in flat light.
var sideShare = [...]lux{West: 256, East: 240, North: 204, South: 216}

// Light is read this far in front of a face: in the first samples that are not inside it.
var sideOffset = [...]struct{ x, y float64 }{
	West: {x: -0.125}, East: {x: 0.125}, North: {y: -0.125}, South: {y: 0.125},
}

// across returns how far across the face's texture the hit lies, from the left as it is seen, and how much the ray's
// slant to the face crowds its texels.
func (h *hit) across(r *ray) (u, crowding float64) {
	u, crowding = r.y+h.depth*r.dy-h.edge, r.perX
	if h.side >= North {
		u, crowding = r.x+h.depth*r.dx-h.edge, r.perY
	}
	if h.side == East || h.side == North {
		u = 1 - u
	}
	return u, math.Abs(crowding)
}

// wallLevel returns the mip level of a wall. Crowded columns may skip a texel, since shrinking blurs both ways.
func wallLevel(texelsPerPixel, crowding float64) int {
	if crowding > 2 {
		return mipLevel(texelsPerPixel * 0.75 * crowding)
	}
	return mipLevel(texelsPerPixel * 1.5)
}

// hang lights the texels that a hit shows into a rack, as one of its columns, and returns how many rings they cover.
func (f *frame) hang(rack *stripRack, column int, r *ray, h *hit) int32 {
	depth := h.depth
	if depth < nearest {
		depth = nearest
	}
	rate := depth * TextureSize / f.Focal
	u, crowding := h.across(r)
	level := wallLevel(rate, crowding)
	size := TextureSize >> level
	step := max(int(rate*(1<<16))>>level, 1)

	key := stripKey{cell: h.cell, side: h.side, level: level, column: min(max(int(u*float64(size)), 0), size-1)}
	if key != rack.last {
		offset := sideOffset[h.side]
		light := f.m.light.at(r.x+h.depth*r.dx+offset.x, r.y+h.depth*r.dy+offset.y)
		s := f.air.at(depth).shading(light.scaled(sideShare[h.side]))
		lit, glow := h.wall.mips[level].line(key.column, size/2)
		strip := rack.pairs[rack.used:][:size/2+1]
		if f.m.shapes[h.cell] == Pane {
			veilRun(strip, lit, glow, &s)
		} else {
			shadeRun(strip, lit, glow, &s)
		}
		if f.m.marks.newest[h.cell] != 0 {
			f.m.marks.paint(strip[:size/2], key, &s)
		}
		strip[size/2] = strip[size/2-1] // for a last ring that rounds past the end
		rack.last, rack.lastStart = key, rack.used
		rack.used += len(strip)
	}
	rack.cursors[column] = stripCursor(step)<<32 | stripCursor(rack.lastStart<<16+min(step/2, size/2<<16))
	return int32(uint32(size/2<<16+step/2) / uint32(step))
}
