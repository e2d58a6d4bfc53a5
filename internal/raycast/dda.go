package raycast

import "math"

// A Side is one of the four faces of a cell or a box.
type Side uint8

// The sides, named for the way that they face.
const (
	West Side = iota
	East
	North
	South
)

// outward is the direction in which each side faces.
var outward = [...]struct{ x, y float64 }{West: {x: -1}, East: {x: 1}, North: {y: -1}, South: {y: 1}}

// A profile packs all of a cell that can change a ray's gap, so that a ray passes like cells with one comparison each.
type profile uint64

const (
	heightBits = 20

	floorBits   profile = 1<<heightBits - 1
	ceilingBits         = floorBits << heightBits
	roofBits            = ceilingBits << heightBits

	solidBit  profile = 1 << 60
	skyBit    profile = 1 << 61
	boxBit    profile = 1 << 62
	borderBit profile = 1 << 63
)

func profileOf(c *Cell) profile {
	pack := func(z float64) profile { return profile(int64(z*(1<<heightBits/64))) & floorBits }
	p := pack(c.Floor.Z) | pack(c.Ceiling.Z)<<heightBits | pack(c.Roof.Z)<<(2*heightBits)
	switch {
	case c.Shape == Solid:
		p |= solidBit
	case c.boxed():
		p |= boxBit
	}
	if c.Sky {
		p = p&^(ceilingBits|roofBits) | skyBit
	}
	return p
}

// A ray is the line of sight of one column.
type ray struct {
	x, y, dx, dy float64
	perX, perY   float64 // the depth that it takes to move one tile east, and one south
	stepX, stepY int     // from a cell's index to that of the next along each axis
	sideX, sideY Side    // the sides by which it enters cells
}

// A dda is how far a ray has come through the grid, by the digital differential analyser: at each step the ray enters
// the next cell along whichever axis has the nearer grid line.
type dda struct {
	cell         int
	depth        float64 // at which it entered the cell
	nextX, nextY float64 // the depths of the next grid lines
}

// start aims a ray through a column, and puts it in the camera's cell.
func (r *ray) start(v *view, m *Map, column int, d *dda) {
	dx, dy := v.ray(column)
	// A ray along an axis is bent a hair, which keeps every depth finite.
	const hair = 1e-12
	if math.Abs(dx) < hair {
		dx = hair
	}
	if math.Abs(dy) < hair {
		dy = hair
	}
	r.x, r.y, r.dx, r.dy, r.perX, r.perY = v.X, v.Y, dx, dy, 1/dx, 1/dy
	r.stepX, r.sideX, r.stepY, r.sideY = 1, West, m.stride, North
	lineX, lineY := v.west+1, v.north+1
	if dx < 0 {
		r.stepX, r.sideX, lineX = -1, East, lineX-1
	}
	if dy < 0 {
		r.stepY, r.sideY, lineY = -m.stride, South, lineY-1
	}
	d.cell, d.depth, d.nextX, d.nextY = v.cell, 0, (lineX-r.x)*r.perX, (lineY-r.y)*r.perY
}

// A hit is where a ray meets the side of a cell or a box.
type hit struct {
	depth      float64
	near       float64 // the same, but no less than nearest
	scale      float64 // pixels to a tile there
	u          float64 // how far along the side, from its north or west end
	cell, from int
	side       Side
}

// advance steps to the next cell that holds a box, or whose profile differs from this one's in the bits of a mask.
func (d *dda) advance(r *ray, profiles []profile, mask profile, h *hit) {
	cell, nextX, nextY, gapX, gapY := d.cell, d.nextX, d.nextY, math.Abs(r.perX), math.Abs(r.perY)
	for same := profiles[cell] & mask &^ boxBit; ; {
		if nextX < nextY {
			if cell += r.stepX; profiles[cell]&mask != same {
				h.depth, h.u, h.from, h.side = nextX, r.y+nextX*r.dy, cell-r.stepX, r.sideX
				nextX += gapX
				break
			}
			nextX += gapX
		} else {
			if cell += r.stepY; profiles[cell]&mask != same {
				h.depth, h.u, h.from, h.side = nextY, r.x+nextY*r.dx, cell-r.stepY, r.sideY
				nextY += gapY
				break
			}
			nextY += gapY
		}
	}
	h.cell, h.u = cell, h.u-math.Trunc(h.u)
	d.cell, d.depth, d.nextX, d.nextY = cell, h.depth, nextX, nextY
}

// meet finds where a ray enters the part of a box that is in its cell, and returns the depth at which it leaves.
func (d *dda) meet(r *ray, b *Box, h *hit) (leaves float64, met bool) {
	inX, outX := (b.X0-r.x)*r.perX, (b.X1-r.x)*r.perX
	if r.dx < 0 {
		inX, outX = outX, inX
	}
	inY, outY := (b.Y0-r.y)*r.perY, (b.Y1-r.y)*r.perY
	if r.dy < 0 {
		inY, outY = outY, inY
	}
	h.depth, h.u, h.side = inX, r.y+inX*r.dy-b.Y0, r.sideX
	if inY > inX {
		h.depth, h.u, h.side = inY, r.x+inY*r.dx-b.X0, r.sideY
	}
	h.cell, h.from, h.depth = d.cell, d.cell, max(h.depth, d.depth)
	leaves = min(outX, outY, d.nextX, d.nextY)
	return leaves, h.depth > 0 && h.depth <= leaves
}
