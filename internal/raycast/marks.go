package raycast

import "gloomcast/internal/picture"

// A Decal is a small translucent image that can be put on walls, at the scale of their textures.
type Decal struct{ levels [3]*picture.Image }

// NewDecal prepares an image.
func NewDecal(img *picture.Image) *Decal {
	d := new(Decal)
	for level := range d.levels {
		d.levels[level], img = img, halve(img)
	}
	return d
}

// maxMarks is how many marks a map keeps. Each one past that takes the place of the oldest.
const maxMarks = 256

// A markID counts the marks of a map from 1.
type markID int32

type mark struct {
	decal *Decal
	side  Side
	u, v  int    // the texel under its top left corner
	older markID // on the same cell
}

type markBook struct {
	marks  [maxMarks]mark
	count  markID
	newest []markID // by cell
}

// Mark puts a decal on one side of the cell at x, y, centred on the point px, py, pz. On a block it moves with the box.
// One that would lie on another of its size is left out, or steady fire would burn a wall quite black.
func (m *Map) Mark(x, y int, side Side, px, py, pz float64, d *Decal) {
	cell, book := m.index(x, y), &m.marks
	box := Box{X0: float64(x), Y0: float64(y)}
	if m.shapes[cell] != Solid {
		box = m.cells[cell].Box
	}
	u := py - box.Y0
	if side >= North {
		u = px - box.X0
	}
	if side == East || side == North {
		u = 1 - u
	}
	size := d.levels[0].W
	added := mark{
		decal: d, side: side, older: book.newest[cell],
		u: int(u*TextureSize) - size/2, v: int((1-pz)*TextureSize) - d.levels[0].H/2,
	}
	for id := added.older; book.holds(id); id = book.marks[id%maxMarks].older {
		old := &book.marks[id%maxMarks]
		du, dv := old.u-added.u, old.v-added.v
		if old.side == side && old.decal.levels[0].W == size && 9*(du*du+dv*dv) < size*size {
			return
		}
	}
	book.count++
	book.marks[book.count%maxMarks], book.newest[cell] = added, book.count
}

func (book *markBook) holds(id markID) bool { return id > max(book.count-maxMarks, 0) }

// paint lays a cell's marks over one of its strips. Far off, they are too small to see.
func (book *markBook) paint(strip []pair, key stripKey, s *shading) {
	if key.level >= len(Decal{}.levels) {
		return
	}
	pixels, half := colors(strip), len(strip)
	for id := book.newest[key.cell]; book.holds(id); id = book.marks[id%maxMarks].older {
		m := &book.marks[id%maxMarks]
		img := m.decal.levels[key.level]
		x, top := key.column-m.u>>key.level, m.v>>key.level
		if m.side != key.side || x < 0 || x >= img.W {
			continue
		}
		for v := max(top, 0); v < min(top+img.H, 2*half); v++ {
			at := 2 * (v - half)
			if v < half {
				at = 2*(half-1-v) + 1
			}
			pixels[at] = s.veil(img.At(x, v-top)).Over(pixels[at])
		}
	}
}

// ClearMarks takes every mark off the map.
func (m *Map) ClearMarks() {
	clear(m.marks.newest)
	m.marks.count = 0
}
