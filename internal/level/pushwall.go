package level

// defaultPush is how many cells a push-wall slides, if there is room and its level does not say.
const defaultPush = 2

// A restFinder works out where push-walls stop when their level does not say.
type restFinder struct {
	l       *Level
	blocked []bool  // by a solid prop
	order   []int32 // in which a walk from the start comes to each cell, from 1; 0 if it never does
}

func newRestFinder(l *Level) *restFinder {
	f := &restFinder{l: l, blocked: make([]bool, len(l.Cells)), order: make([]int32, len(l.Cells))}
	for _, t := range l.Things {
		if t.Kind.Solid && l.Inside(t.At) {
			f.blocked[l.Index(t.At)] = true
		}
	}
	// Whatever can be reached without a secret comes first, so that walls slide away from the ordinary rooms.
	var count int32
	for secrets := []Point{l.Start}; len(secrets) > 0 && l.Inside(l.Start); secrets = secrets[1:] {
		count++
		f.order[l.Index(secrets[0])] = count
		for queue := []Point{secrets[0]}; len(queue) > 0; queue = queue[1:] {
			for _, side := range Sides() {
				p := queue[0].Add(side)
				shape := l.At(p).Shape
				if shape.Fixed() || shape == Screen || f.order[l.Index(p)] > 0 {
					continue
				}
				count++
				f.order[l.Index(p)] = count
				if shape == PushWall {
					secrets = append(secrets, p)
				} else {
					queue = append(queue, p)
				}
			}
		}
	}
	return f
}

// rest slides the push-wall at p away from the side that the player comes to first. One that cannot move rests at p.
func (f *restFinder) rest(p Point) Point {
	best, first := p, uint32(0)
	for _, side := range Sides() {
		front, rest := p.Sub(side), f.slide(p, side)
		if rest == p || f.l.At(front).Shape.Fixed() {
			continue
		}
		// A side that is never reached wraps round to be the last.
		if order := uint32(f.order[f.l.Index(front)] - 1); best == p || order < first {
			best, first = rest, order
		}
	}
	return best
}

// slide returns where a push-wall at p stops when it goes one way.
func (f *restFinder) slide(p, way Point) Point {
	wall := f.l.At(p)
	for range defaultPush {
		next := p.Add(way)
		if !f.l.At(next).Bears(wall) || f.blocked[f.l.Index(next)] {
			break
		}
		p = next
	}
	return p
}

// Bears reports whether a push-wall can slide into the cell: it is plain floor, at the wall's own elevation.
func (c Cell) Bears(wall Cell) bool {
	return c.Shape == Floor && !c.Lift() && !c.Teleports && c.Elevation == wall.Elevation
}

// Track returns the cells that the push-wall at p slides into, ending with its rest.
func (l *Level) Track(p Point) []Point {
	var track []Point
	for rest := l.At(p).Rest; p != rest; {
		p = p.Add(p.Toward(rest))
		track = append(track, p)
	}
	return track
}
