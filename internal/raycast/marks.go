package raycast

import (
	"math"

	"gloomcast/internal/picture"
)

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
	onBox bool
	u, v  int    // the texel under its top left corner; v counts down from height 0, or from the foot of a box
	older markID // on the same cell
}

type markBook struct {
	marks  [maxMarks]mark
	count  markID
	newest []markID // by cell
}

// Mark puts a decal on one side of the cell at x, y, centred on the point px, py, pz. It moves with a box or a lift.
// One that would lie on another of its size is left out, or steady fire would burn a wall quite black.
func (m *Map) Mark(x, y int, side Side, px, py, pz float64, d *Decal) {
	cell, book := m.index(x, y), &m.marks
	c, box := &m.cells[cell], Box{X0: float64(x), Y0: float64(y)}
	onBox := c.boxed() && pz >= c.Floor.Z && pz <= c.Floor.Z+1
	if onBox {
		box, pz = c.Box, pz-c.Floor.Z
	} else if pz < c.Floor.Z {
		pz -= c.Lift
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
		decal: d, side: side, onBox: onBox, older: book.newest[cell],
		u: int(u*TextureSize) - size/2, v: int(math.Floor(-pz*TextureSize)) - d.levels[0].H/2,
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

// paintMarks lays a cell's marks over the lit texels of one of its strips. Far off, they are too small to see.
func (m *Map) paintMarks(s *strip, texels []picture.Color) {
	if s.level >= len(Decal{}.levels) {
		return
	}
	book, top := &m.marks, s.top
	switch s.face.kind {
	case boxFace:
		top = 1
	case riserFace:
		top -= m.cells[s.cell].Lift
	}
	for id := book.newest[s.cell]; book.holds(id); id = book.marks[id%maxMarks].older {
		mark := &book.marks[id%maxMarks]
		img := mark.decal.levels[s.level]
		x, row := s.column-mark.u>>s.level, mark.v+texelsIn(top)
		if mark.side != s.side || mark.onBox != (s.face.kind == boxFace) || x < 0 || x >= img.W {
			continue
		}
		shading := shading{light: s.light.at(s.heightOf(row)), tint: s.haze.tint}
		for from, i := row>>s.level-s.first, 0; i < img.H; i++ {
			if at := from + i; at >= 0 && at < len(texels) {
				texels[at] = shading.veil(img.At(x, i)).Over(texels[at])
			}
		}
	}
}

// ClearMarks takes every mark off the map.
func (m *Map) ClearMarks() {
	clear(m.marks.newest)
	m.marks.count = 0
}
