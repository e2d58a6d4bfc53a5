package levelgen

import (
	"iter"
	"slices"

	"gloomcast/internal/level"
)

type point = level.Point

func times(p point, n int32) point { return point{X: p.X * n, Y: p.Y * n} }

// right returns a step turned a quarter clockwise.
func right(step point) point { return point{X: -step.Y, Y: step.X} }

// apart returns the steps between two cells, were nothing in the way.
func apart(p, q point) int32 { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

func inLine(p, q point) bool { return p.X == q.X || p.Y == q.Y }

// ring lists the steps to the eight cells round one, clockwise from east.
var ring = [...]point{{X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}}

// heading returns the point of the compass, out of eight, that is nearest to an offset.
func heading(offset point) level.Degrees {
	if x, y := offset.X*offset.X, offset.Y*offset.Y; x > 5*y {
		offset.Y = 0
	} else if y > 5*x {
		offset.X = 0
	}
	return level.Degrees(45 * max(slices.Index(ring[:], point{}.Toward(offset)), 0))
}

// box yields the cells from one corner to the opposite one, in rows from the top.
func box(a, b point) iter.Seq[point] {
	return func(yield func(point) bool) {
		for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
			for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
				if !yield(point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// around yields the square of cells that lie within some reach of p.
func around(p point, reach int32) iter.Seq[point] {
	corner := point{X: reach, Y: reach}
	return box(p.Sub(corner), p.Add(corner))
}
