package font

import (
	"cmp"
	"image"
	"math"
	"strconv"
	"strings"
)

// DisplayHeight is the height of the display face's capitals in its own units. It is sharpest at multiples of this.
const DisplayHeight = 14

// A pen is a rectangle with its corners cut off. Being wider than it is tall, it draws thick stems and thinner bars.
type pen struct{ halfW, halfH, cut float64 }

var (
	broadPen = pen{halfW: 2, halfH: 1.5, cut: 0.5}
	finePen  = pen{halfW: 1.1, halfH: 1, cut: 0.4}
)

// reach returns how far the pen's edge is from its centre along a unit vector.
func (p pen) reach(x, y float64) float64 {
	x, y = math.Abs(x), math.Abs(y)
	return x*p.halfW + y*p.halfH - p.cut*min(x, y)
}

type point struct{ x, y float64 }

// A stroke is one straight move of a pen.
type stroke struct {
	from, to point
	pen      pen
}

// A Display is the bold face for headings and numerals, at one size. It shows small letters as capitals.
// A letter is cut when it is first asked for.
type Display struct {
	CapHeight int // in pixels
	Bevel     int // the width in pixels of a letter's bevel, and of its outline

	letters map[rune]*Letter
}

// A Letter is one character of the display face.
type Letter struct {
	Bounds  image.Rectangle // of Texels; the origin is at the left, level with the top of the capitals
	Texels  []Texel         // in rows from the top
	Advance int
}

// A Texel is one pixel of a letter.
type Texel struct {
	Ink     uint8 // how much of the pixel the letter covers
	Outline uint8 // how much of it the letter and its dark outline cover
	Light   int8  // how far the relief takes the ink towards white, or towards black if negative
}

// NewDisplay returns the display face with capitals of the given height in pixels.
func NewDisplay(capHeight int) *Display {
	return &Display{CapHeight: capHeight, Bevel: max(1, capHeight/20), letters: map[rune]*Letter{}}
}

// Letter returns the shape of r, which is that of [Missing] if the face lacks it.
func (d *Display) Letter(r rune) *Letter {
	l, ok := d.letters[r]
	if !ok {
		l = d.cut(design(r))
		d.letters[r] = l
	}
	return l
}

// design returns the strokes of a character and its width, in the face's units.
func design(r rune) (strokes []stroke, width float64) {
	path, mark, ok := pathOf(r)
	if !ok {
		path = capitals[Missing]
	}
	switch {
	case path == "" && mark != "":
		return trace(mark, finePen, -8.5), -1 // back over a usual letter, and with no advance
	case path == "":
		return nil, 4
	}
	broad, fine, _ := strings.Cut(path, "|")
	strokes = append(trace(broad, broadPen, 0), trace(fine, finePen, 0)...)
	for _, s := range strokes {
		width = max(width, broadPen.halfW+max(s.from.x, s.to.x)+s.pen.halfW)
	}
	return append(strokes, trace(mark, finePen, width/2-broadPen.halfW)...), width
}

// pathOf returns the paths of a character and of its accent, if the display face has it. A space has neither.
func pathOf(r rune) (path, mark string, ok bool) {
	plain, a := decompose(capital(r))
	plain = twinOf(plain)
	path = cmp.Or(capitals[plain], cyrillicCapitals[plain], greekCapitals[plain])
	return path, a.strokes, path != "" || a.strokes != "" || plain == ' '
}

// InDisplay reports whether the display face has a shape of its own for r.
func InDisplay(r rune) bool {
	_, _, ok := pathOf(r)
	return ok
}

// trace reads a path from the table of capitals.
func trace(path string, p pen, shift float64) (strokes []stroke) {
	for line := range strings.SplitSeq(path, ";") {
		var last point
		for i, pair := range strings.Fields(line) {
			xs, ys, _ := strings.Cut(pair, ",")
			x, _ := strconv.ParseFloat(xs, 64)
			y, _ := strconv.ParseFloat(ys, 64)
			next := point{x + shift, y}
			if i == 0 {
				last = next
			}
			strokes = append(strokes, stroke{from: last, to: next, pen: p})
			last = next
		}
	}
	return strokes
}

func (d *Display) cut(strokes []stroke, width float64) *Letter {
	size := float64(d.CapHeight) / DisplayHeight
	l := &Letter{Advance: int(math.Round((width + 1) * size))}
	for _, s := range strokes {
		l.Bounds = l.Bounds.Union(d.area(s))
	}
	l.Texels = make([]Texel, l.Bounds.Dx()*l.Bounds.Dy())
	for _, s := range strokes {
		d.ink(l, s)
	}
	d.emboss(l)
	return l
}

// pixel returns where a point of a path lies in a letter's pixels.
func (d *Display) pixel(p point) point {
	size := float64(d.CapHeight) / DisplayHeight
	return point{(p.x + broadPen.halfW) * size, (p.y + broadPen.halfH) * size}
}

// area returns the pixels that a stroke and its outline can touch.
func (d *Display) area(s stroke) image.Rectangle {
	a, b := d.pixel(s.from), d.pixel(s.to)
	margin := int(s.pen.halfW*float64(d.CapHeight)/DisplayHeight) + d.Bevel + 2
	return image.Rect(int(a.x), int(a.y), int(b.x), int(b.y)).Inset(-margin)
}

// ink adds a stroke to a letter. A convex pen moved in a line covers a convex shape, whose sides face as the pen's
// own do or else square to the line. The distance to it is the greatest of the distances to those sides.
func (d *Display) ink(l *Letter, s stroke) {
	const diagonal = math.Sqrt2 / 2
	a, b := d.pixel(s.from), d.pixel(s.to)
	normals := [...]point{{1, 0}, {0, 1}, {diagonal, diagonal}, {diagonal, -diagonal}, {1, 0}}
	if length := math.Hypot(b.x-a.x, b.y-a.y); length > 0 {
		normals[4] = point{(a.y - b.y) / length, (b.x - a.x) / length}
	}
	var middle, half [len(normals)]float64
	for i, n := range normals {
		from, to := n.x*a.x+n.y*a.y, n.x*b.x+n.y*b.y
		middle[i] = (from + to) / 2
		half[i] = math.Abs(to-from)/2 + s.pen.reach(n.x, n.y)*float64(d.CapHeight)/DisplayHeight
	}
	area := d.area(s)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			distance := math.Inf(-1)
			for i, n := range normals {
				if side := math.Abs(n.x*(float64(x)+0.5)+n.y*(float64(y)+0.5)-middle[i]) - half[i]; side > distance {
					distance = side
				}
			}
			t := &l.Texels[(y-l.Bounds.Min.Y)*l.Bounds.Dx()+x-l.Bounds.Min.X]
			t.Ink = max(t.Ink, coverage(distance))
			t.Outline = max(t.Outline, coverage(distance-float64(d.Bevel)))
		}
	}
}

func coverage(distance float64) uint8 {
	switch {
	case distance >= 0.5:
		return 0
	case distance <= -0.5:
		return 255
	}
	return uint8(255 * (0.5 - distance))
}

// emboss lights a letter as polished metal from the upper left: bright above, a dark horizon, and bevelled edges.
func (d *Display) emboss(l *Letter) {
	w, h := l.Bounds.Dx(), l.Bounds.Dy()
	ink := func(x, y int) int {
		if x < 0 || y < 0 || x >= w || y >= h {
			return 0
		}
		return int(l.Texels[y*w+x].Ink)
	}
	for y := range h {
		down := 100 * min(max(y+l.Bounds.Min.Y, 0), d.CapHeight) / d.CapHeight
		sheen := 44 - down*3/4
		if down >= 52 {
			sheen = -34 + (down-52)/2
		}
		for x := range w {
			edge := (ink(x, y+d.Bevel)-ink(x, y-d.Bevel))*56/255 + (ink(x+d.Bevel, y)-ink(x-d.Bevel, y))*22/255
			l.Texels[y*w+x].Light = int8(min(max(sheen+edge, -70), 127))
		}
	}
}
