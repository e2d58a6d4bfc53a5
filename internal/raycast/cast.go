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

// A ray is the line of sight of one column.
type ray struct {
	x, y, dx, dy float64
	perX, perY   float64 // the depth that it takes to move one tile east, and one south
}

func (v *view) rayOf(column int) ray {
	dx, dy := v.ray(column)
	// A ray along an axis is bent a hair, which keeps every depth finite.
	const hair = 1e-12
	if math.Abs(dx) < hair {
		dx = hair
	}
	if math.Abs(dy) < hair {
		dy = hair
	}
	return ray{x: v.X, y: v.Y, dx: dx, dy: dy, perX: 1 / dx, perY: 1 / dy}
}

// A hit is where a ray meets a face.
type hit struct {
	depth float64
	wall  *Wall
	edge  float64 // where the face's texture starts, on the axis that the face runs along
	cell  int
	side  Side
}

// cast follows a ray from cell to cell until it meets something opaque, and notes the panes on its way.
func (b *band) cast(r *ray, column int) hit {
	m := b.m
	cellX, cellY := float64(int(r.x)), float64(int(r.y))
	cell := m.index(int(r.x), int(r.y))
	stepX, nextX, sideX := 1, (cellX+1-r.x)*r.perX, West
	if r.dx < 0 {
		stepX, nextX, sideX = -1, (cellX-r.x)*r.perX, East
	}
	stepY, nextY, sideY := m.stride, (cellY+1-r.y)*r.perY, North
	if r.dy < 0 {
		stepY, nextY, sideY = -m.stride, (cellY-r.y)*r.perY, South
	}
	gapX, gapY := math.Abs(r.perX), math.Abs(r.perY)

	shapes, panes := m.shapes, 0
	for shape := shapes[cell]; ; {
		if shape > Open {
			// A box counts only where the ray meets it before leaving the cell.
			if h, met := r.meet(&m.cells[cell], cell); met && h.depth <= nextX && h.depth <= nextY {
				if shape == Block {
					return h
				}
				b.addPane(panes, column, r, &h)
				panes++
			}
		}
		if nextX < nextY {
			cell += stepX
			if shape = shapes[cell]; shape == Solid {
				return m.solidHit(cell, cell-stepX, sideX, nextX, r.y+nextX*r.dy)
			}
			nextX += gapX
		} else {
			cell += stepY
			if shape = shapes[cell]; shape == Solid {
				return m.solidHit(cell, cell-stepY, sideY, nextY, r.x+nextY*r.dx)
			}
			nextY += gapY
		}
	}
}

func (m *Map) solidHit(cell, from int, side Side, depth, along float64) hit {
	wall := m.cells[from].Frame
	if wall == nil {
		wall = m.cells[cell].Face
	}
	return hit{depth: depth, wall: wall, edge: math.Floor(along), cell: cell, side: side}
}

// meet returns where the ray enters a cell's box, if it does.
func (r *ray) meet(c *Cell, cell int) (hit, bool) {
	inX, outX, sideX := (c.Box.X0-r.x)*r.perX, (c.Box.X1-r.x)*r.perX, West
	if r.dx < 0 {
		inX, outX, sideX = outX, inX, East
	}
	inY, outY, sideY := (c.Box.Y0-r.y)*r.perY, (c.Box.Y1-r.y)*r.perY, North
	if r.dy < 0 {
		inY, outY, sideY = outY, inY, South
	}
	h := hit{depth: inX, wall: c.Face, edge: c.Box.Y0, cell: cell, side: sideX}
	if inY > inX {
		h.depth, h.edge, h.side = inY, c.Box.X0, sideY
	}
	return h, h.depth > 0 && h.depth <= outX && h.depth <= outY
}
