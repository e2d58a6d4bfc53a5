package raycast

import "cmp"

// A Shape says what fills a cell.
type Shape uint8

// The shapes.
const (
	Solid Shape = iota // a wall. From indoors it reaches the ceiling, and from under the sky its Roof
	Open               // nothing
	Cover              // a wall up to its Floor, which can be seen over
	Block              // its Box: a door's leaf or a moving wall
	Pane               // its Box, which is flat and can be seen through
)

// A Box is an upright block, one tile high, on a cell's floor. Its texture starts at X0, Y0, and so moves with it.
// Only the part that lies in a cell is drawn for that cell.
type Box struct{ X0, Y0, X1, Y1 float64 }

// A Plane is a level surface.
type Plane struct {
	Z    float64
	Flat *Flat
}

// A Cell is one tile of a map. A nil texture is drawn black.
type Cell struct {
	Shape Shape
	Sky   bool // it has no ceiling and no roof, and Ceiling.Z is the top of the walls around
	Post  bool // something tall stands in the middle, and casts a shadow

	Floor, Ceiling Plane
	Roof           Plane   // the top of a solid cell, or of one with a ceiling, as it is seen from outside
	Lift           float64 // how far the floor is above its lowest stop; the walls around stand on that

	Wall  *Wall // the sides of a wall, and the lintel over anything else
	Riser *Wall // if set, the side of the floor in place of Wall
	Frame *Wall // if set, what the solid cells round this one wear on the side towards it

	Box  Box
	Face *Wall // what the box wears
}

func (c *Cell) boxed() bool { return c.Shape >= Block }

// A Map is the world's surfaces and their fixed light.
type Map struct {
	Fog Fog
	Sky *Sky

	w, h int
	// These have a border one cell wide that ends every ray, so that rays need no test for leaving the map.
	stride   int
	cells    []Cell
	profiles []profile
	flats    [numSurfaces][]*Flat // of cells again, packed, because spans read nothing else
	peaks    []float64            // of cells: the highest that anything in one can reach
	highest  float64              // of all that has ever been set

	light     lightGrid
	marks     markBook
	blankWall *Wall
	blankFlat *Flat
	blankSky  *Sky
}

// NewMap returns a map that is solid, one tile high and dark.
func NewMap(w, h int) *Map {
	n := (w + 2) * (h + 2)
	m := &Map{w: w, h: h, stride: w + 2, cells: make([]Cell, n), profiles: make([]profile, n), light: newLightGrid(w, h)}
	m.marks.newest, m.peaks = make([]markID, n), make([]float64, n)
	m.blankWall, m.blankFlat, m.blankSky = &Wall{Storey: blankTexture()}, blankFlat(), blankSky()
	for s := range m.flats {
		m.flats[s] = make([]*Flat, n)
	}
	for i := range m.cells {
		m.store(i, Cell{Roof: Plane{Z: 1}})
		if x, y := i%m.stride, i/m.stride; x == 0 || y == 0 || x > w || y > h {
			m.profiles[i] |= borderBit
		}
	}
	return m
}

func (m *Map) index(x, y int) int { return (y+1)*m.stride + x + 1 }

// Cell returns the cell at x, y.
func (m *Map) Cell(x, y int) Cell { return m.cells[m.index(x, y)] }

// Set changes the cell at x, y. Moving lights obey the change; fixed ones that already shine do not.
func (m *Map) Set(x, y int, c Cell) {
	i := m.index(x, y)
	m.store(i, c)
	m.light.obstruct(x, y, &m.cells[i])
}

func (m *Map) store(i int, c Cell) {
	c.Wall, c.Face = cmp.Or(c.Wall, m.blankWall), cmp.Or(c.Face, m.blankWall)
	if c.Shape == Solid {
		c.Sky = false
	} else {
		c.Roof.Z = max(c.Roof.Z, c.Ceiling.Z, c.Floor.Z)
	}
	for s, p := range [...]Plane{floorSurface: c.Floor, ceilingSurface: c.Ceiling, roofSurface: c.Roof} {
		m.flats[s][i] = cmp.Or(p.Flat, m.blankFlat)
	}
	m.cells[i], m.profiles[i] = c, profileOf(&c)
	top := c.Roof.Z
	if c.Sky {
		top = c.Floor.Z
	}
	if c.boxed() {
		top = max(top, c.Floor.Z+1)
	}
	m.peaks[i], m.highest = top+tallestCrest, max(m.highest, c.Roof.Z, top)
}

// A shelter says where something is in relation to a roof.
type shelter uint8

const (
	noRoof shelter = iota
	underRoof
	overRoof
)

// apart reports whether a roof lies between the two.
func (s shelter) apart(other shelter) bool { return s|other == underRoof|overRoof }

// shelterAt returns the shelter of a point. In a map with no heights, what drifts through the ceiling stays in sight.
func (m *Map) shelterAt(x, y, z float64) shelter {
	switch c := &m.cells[m.index(min(max(int(x), 0), m.w-1), min(max(int(y), 0), m.h-1))]; {
	case c.Sky:
		return noRoof
	case z < c.Roof.Z:
		return underRoof
	case z > c.Roof.Z && c.Shape != Solid && m.light.tall:
		return overRoof
	}
	return noRoof
}

// A gap is the open space between a floor and a ceiling, or between a floor and the sky.
type gap struct {
	floor, ceiling float64
	aloft          bool // its floor is a roof
}

func (g *gap) shelter() shelter {
	switch {
	case g.aloft:
		return overRoof
	case g.ceiling < skyHigh:
		return underRoof
	}
	return noRoof
}

// skyHigh is the ceiling of a gap that has none.
const skyHigh = 1 << 10

// room returns the gap above a cell's floor.
func (c *Cell) room() gap {
	if c.Sky {
		return gap{floor: c.Floor.Z, ceiling: skyHigh}
	}
	return gap{floor: c.Floor.Z, ceiling: c.Ceiling.Z}
}

func (c *Cell) overRoof() gap { return gap{floor: c.Roof.Z, ceiling: skyHigh, aloft: true} }

// gapAt returns the gap of a cell that is nearest to a height. An eye in a wall is put on top of it.
func (m *Map) gapAt(cell int, z float64) gap {
	if c := &m.cells[cell]; c.Shape != Solid && (c.Sky || z <= c.Roof.Z) {
		return c.room()
	}
	return m.cells[cell].overRoof()
}
