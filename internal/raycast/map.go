package raycast

// A Shape says how much of a cell is filled.
type Shape uint8

// The shapes.
const (
	Solid Shape = iota // all of it
	Open               // none of it
	Block              // its Box: a door's leaf or a moving wall
	Pane               // its Box, which is flat and can be seen through
)

// A Box is an upright block from floor to ceiling. Its texture starts at X0, Y0, and so moves with it.
// Only the part that lies in a cell is drawn for that cell.
type Box struct{ X0, Y0, X1, Y1 float64 }

// A Cell is one tile of a map. A nil texture is drawn black.
type Cell struct {
	Shape Shape
	Post  bool // something tall stands in the middle, and casts a shadow
	Box   Box
	Face  *Wall  // what the filled part wears
	Frame *Wall  // if set, what the solid cells round this one wear on the side towards it
	Flats *Flats // floor and ceiling
}

// A Map is the world's surfaces and their fixed light.
type Map struct {
	Fog Fog
	Sky *Sky

	w, h int
	// These have a solid border one cell wide, so that rays need no test for leaving the map.
	stride int
	cells  []Cell
	shapes []Shape // of cells again, packed, because rays read nothing else until they hit

	light      lightGrid
	marks      markBook
	blankWall  *Wall
	blankFlats *Flats
}

// NewMap returns a map that is solid and dark.
func NewMap(w, h int) *Map {
	n := (w + 2) * (h + 2)
	m := &Map{w: w, h: h, stride: w + 2, cells: make([]Cell, n), shapes: make([]Shape, n), light: newLightGrid(w, h)}
	m.marks.newest = make([]markID, n)
	m.blankWall, m.blankFlats = &Wall{blankMips()}, &Flats{mips: blankMips()}
	for i := range m.cells {
		m.cells[i] = Cell{Face: m.blankWall, Flats: m.blankFlats}
	}
	return m
}

func (m *Map) index(x, y int) int { return (y+1)*m.stride + x + 1 }

// Cell returns the cell at x, y.
func (m *Map) Cell(x, y int) Cell { return m.cells[m.index(x, y)] }

// Set changes the cell at x, y. Moving lights obey the change; fixed ones that already shine do not.
func (m *Map) Set(x, y int, c Cell) {
	if c.Face == nil {
		c.Face = m.blankWall
	}
	if c.Flats == nil {
		c.Flats = m.blankFlats
	}
	i := m.index(x, y)
	m.cells[i], m.shapes[i] = c, c.Shape
	m.light.obstruct(x, y, c)
}
