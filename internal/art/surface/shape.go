package surface

// A shape is a region of a texture, in texels from the top left.
//
// What makes or draws a shape is kept out of line. Recipes call these hundreds of times, and each inlined call would
// carry its own copy of a closure into the page.
type shape struct {
	left, top, right, bottom float32
	depth                    func(x, y float32) float32 // how far inside the outline; negative outside
}

// whole is the entire tile.
//
//go:noinline
func whole() shape { return shape{0, 0, Size, Size, func(_, _ float32) float32 { return Size }} }

// band runs the whole way across, with no ends.
//
//go:noinline
func band(y, h float32) shape {
	return shape{0, y, Size, y + h, func(_, py float32) float32 { return lesser(py-y, y+h-py) }}
}

// post runs the whole way down, with no ends.
//
//go:noinline
func post(x, w float32) shape {
	return shape{x, 0, x + w, Size, func(px, _ float32) float32 { return lesser(px-x, x+w-px) }}
}

//go:noinline
func box(x, y, w, h float32) shape {
	return shape{x, y, x + w, y + h, func(px, py float32) float32 {
		return lesser(lesser(px-x, x+w-px), lesser(py-y, y+h-py))
	}}
}

// rounded is a box with corners of radius r.
//
//go:noinline
func rounded(x, y, w, h, r float32) shape {
	return shape{x, y, x + w, y + h, func(px, py float32) float32 {
		dx, dy := abs(px-x-w/2)-w/2+r, abs(py-y-h/2)-h/2+r
		if dx > 0 && dy > 0 {
			return r - length(dx, dy)
		}
		return r - greater(dx, dy)
	}}
}

// chamfered is a box with its corners cut off.
//
//go:noinline
func chamfered(x, y, w, h, cut float32) shape {
	return shape{x, y, x + w, y + h, func(px, py float32) float32 {
		dx, dy := w/2-abs(px-x-w/2), h/2-abs(py-y-h/2)
		return lesser(lesser(dx, dy), (dx+dy-cut)*0.707)
	}}
}

//go:noinline
func disc(x, y, r float32) shape { return oval(x, y, r, r) }

//go:noinline
func oval(x, y, rx, ry float32) shape {
	r := lesser(rx, ry)
	sx, sy := r/rx, r/ry
	return shape{x - rx, y - ry, x + rx, y + ry, func(px, py float32) float32 {
		return r - length((px-x)*sx, (py-y)*sy)
	}}
}

//go:noinline
func diamond(x, y, rx, ry float32) shape {
	k := rx * ry / length(rx, ry)
	return shape{x - rx, y - ry, x + rx, y + ry, func(px, py float32) float32 {
		return (1 - abs(px-x)/rx - abs(py-y)/ry) * k
	}}
}

// arch is an opening centred on x. Its head is a half circle when point is 0, and a sharper lancet as point grows.
//
//go:noinline
func arch(x, top, half, bottom, point float32) shape {
	r := half + point
	spring := top + sqrt(r*r-point*point)
	return shape{x - half, top, x + half, bottom, func(px, py float32) float32 {
		return lesser(r-length(abs(px-x)+point, greater(spring-py, 0)), bottom-py)
	}}
}

// stroke is a line of radius r through points given as x, y pairs.
func stroke(r float32, xy ...float32) shape {
	s := shape{xy[0], xy[1], xy[0], xy[1], func(px, py float32) float32 {
		nearest := float32(1e9)
		for i := 2; i < len(xy); i += 2 {
			dx, dy, ex, ey := px-xy[i-2], py-xy[i-1], xy[i]-xy[i-2], xy[i+1]-xy[i-1]
			t := unit((dx*ex + dy*ey) / (ex*ex + ey*ey + 1e-6))
			dx, dy = dx-ex*t, dy-ey*t
			nearest = lesser(nearest, dx*dx+dy*dy)
		}
		return r - sqrt(nearest)
	}}
	for i := 2; i < len(xy); i += 2 {
		s.left, s.right = lesser(s.left, xy[i]), greater(s.right, xy[i])
		s.top, s.bottom = lesser(s.top, xy[i+1]), greater(s.bottom, xy[i+1])
	}
	return shape{s.left - r, s.top - r, s.right + r, s.bottom + r, s.depth}
}

// polygon has its corners given as x, y pairs.
func polygon(xy ...float32) shape {
	xy = append(xy[:len(xy):len(xy)], xy[0], xy[1])
	s := stroke(0, xy...)
	outside := s.depth
	s.depth = func(px, py float32) float32 {
		d := outside(px, py)
		for i := 2; i < len(xy); i += 2 {
			x0, y0, x1, y1 := xy[i-2], xy[i-1], xy[i], xy[i+1]
			if (y0 > py) != (y1 > py) && px < x0+(py-y0)/(y1-y0)*(x1-x0) {
				d = -d
			}
		}
		return d
	}
	return s
}

// grow moves the outline outwards, or inwards if by is negative.
//
//go:noinline
func (s shape) grow(by float32) shape {
	return shape{s.left - by, s.top - by, s.right + by, s.bottom + by, func(x, y float32) float32 {
		return s.depth(x, y) + by
	}}
}

// rim is the strip of width w just inside the outline.
//
//go:noinline
func (s shape) rim(w float32) shape {
	depth := s.depth
	s.depth = func(x, y float32) float32 { return w/2 - abs(depth(x, y)-w/2) }
	return s
}

//go:noinline
func (s shape) minus(hole shape) shape {
	depth := s.depth
	s.depth = func(x, y float32) float32 { return lesser(depth(x, y), -hole.depth(x, y)) }
	return s
}

//go:noinline
func (s shape) within(o shape) shape {
	return shape{
		greater(s.left, o.left), greater(s.top, o.top), lesser(s.right, o.right), lesser(s.bottom, o.bottom),
		func(x, y float32) float32 { return lesser(s.depth(x, y), o.depth(x, y)) },
	}
}

//go:noinline
func (s shape) and(o shape) shape {
	return shape{
		lesser(s.left, o.left), lesser(s.top, o.top), greater(s.right, o.right), greater(s.bottom, o.bottom),
		func(x, y float32) float32 { return greater(s.depth(x, y), o.depth(x, y)) },
	}
}

// mirrored is the shape reflected from one half of the tile to the other.
//
//go:noinline
func (s shape) mirrored() shape {
	return shape{Size - s.right, s.top, Size - s.left, s.bottom, func(x, y float32) float32 {
		return s.depth(Size-x, y)
	}}
}

//go:noinline
func (s shape) moved(dx, dy float32) shape {
	return shape{s.left + dx, s.top + dy, s.right + dx, s.bottom + dy, func(x, y float32) float32 { return s.depth(x-dx, y-dy) }}
}

// pair is the shape and its reflection.
//
//go:noinline
func (s shape) pair() []shape { return []shape{s, s.mirrored()} }

// ragged eats into the outline, by up to twice the given number of texels.
//
//go:noinline
func (s shape) ragged(g grain, by float32) shape {
	f, depth := &noise()[g], s.depth
	s.depth = func(x, y float32) float32 { return depth(x, y) - by*(1+f.at(int(x+Size), int(y+Size))) }
	return s
}

// glyphs are the letters that signs use: strokes, each a run of column and row digits on a grid of 5 by 7.
var glyphs = map[rune][]string{
	'E': {"40000646", "0333"},
	'X': {"0046", "4006"},
	'I': {"1030", "2026", "1636"},
	'T': {"0040", "2026"},
	'B': {"0600304142334445360603", "0333"},
	'4': {"36300444"},
	'7': {"004016"},
}

// lettering returns the strokes of a word centred on x, with its top at y, on a grid of the given pitch.
func lettering(word string, x, y, pitch, weight float32) []shape {
	const advance = 6
	var strokes []shape
	x -= (float32(len(word))*advance - 2) * pitch / 2
	for _, letter := range word {
		for _, run := range glyphs[letter] {
			xy := make([]float32, len(run))
			for i := 0; i < len(run); i += 2 {
				xy[i], xy[i+1] = x+float32(run[i]-'0')*pitch, y+float32(run[i+1]-'0')*pitch
			}
			strokes = append(strokes, stroke(weight, xy...))
		}
		x += advance * pitch
	}
	return strokes
}
