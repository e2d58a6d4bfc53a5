package raycast

import (
	"image"
	"iter"
	"slices"

	"gloomcast/internal/picture"
)

// A Light shines all round a point and casts soft shadows.
type Light struct {
	X, Y, Z  float64
	Radius   float64 // where it has faded to nothing; at most [MaxRadius]
	Color    picture.Color
	Strength float64 // 1 gives the whole colour at the centre; more widens the core
}

// MaxRadius is the farthest that a light reaches, in tiles.
const MaxRadius = 32

const (
	samplesPerTile = 4
	// wallShare is how much light, out of 256, the samples inside a wall keep. Blending towards them is what darkens
	// the foot of each wall and the inside of each corner.
	wallShare = 90
)

// A medium is what a sample of the grid does with the light that reaches it.
type medium uint8

const (
	inWall medium = iota // keeps wallShare and passes none
	inLeaf               // keeps all and passes none, as a door or a pillar does
	inAir                // keeps and passes all
)

// The grid has its samples at three heights in each cell. Floors take the low layer and ceilings the high one, and a
// wall blends all three.
const (
	lowLayer = iota // half a tile above the floor
	middleLayer
	highLayer // half a tile below the ceiling, or the top of the walls around
	numLayers
)

// A storey is the heights between which a cell's light lies.
type storey struct {
	floor, ceiling float32
	low, high      float32 // of those layers
}

func storeyOf(c *Cell) storey {
	middle := (c.Floor.Z + c.Ceiling.Z) / 2
	return storey{
		floor: float32(c.Floor.Z), ceiling: float32(c.room().ceiling),
		low: float32(min(c.Floor.Z+0.5, middle)), high: float32(max(c.Ceiling.Z-0.5, middle)),
	}
}

// A lightGrid holds the light at the centres of the small squares into which it cuts each tile.
// Like the map, it has a border one tile wide.
type lightGrid struct {
	w, h    int
	media   []medium
	storeys []storey // by tile
	// Until the map is tall, with some floor or ceiling at a height of its own, the three layers are the same memory.
	tall    bool
	ambient [numLayers][]lux // as Flood left it
	fixed   [numLayers][]lux
	current [numLayers][]lux  // fixed, and this frame's moving lights
	dirty   []image.Rectangle // where the two differ
	pencils [2][]pencil       // scratch for shine

	daylight     lux    // on roofs, and on the walls above them
	evenDaylight [2]lux // the same, as a grid whose stride is 0
}

func newLightGrid(tilesW, tilesH int) lightGrid {
	w, h := (tilesW+2)*samplesPerTile, (tilesH+2)*samplesPerTile
	fixed, current := make([]lux, w*h), make([]lux, w*h)
	return lightGrid{
		w: w, h: h, media: make([]medium, w*h), storeys: make([]storey, (tilesW+2)*(tilesH+2)),
		fixed: [...][]lux{fixed, fixed, fixed}, current: [...][]lux{current, current, current},
		dirty: make([]image.Rectangle, 0, 64), pencils: [2][]pencil{make([]pencil, w), make([]pencil, w)},
	}
}

// layers returns how many layers have memory of their own.
func (g *lightGrid) layers() int {
	if g.tall {
		return numLayers
	}
	return 1
}

// storeyAt returns the storey of the tile that a sample is in.
func (g *lightGrid) storeyAt(i, j int) *storey {
	return &g.storeys[uint(j)/samplesPerTile*(uint(g.w)/samplesPerTile)+uint(i)/samplesPerTile]
}

// tile returns the samples of the tile at x, y.
func (*lightGrid) tile(x, y int) image.Rectangle {
	return image.Rect((x+1)*samplesPerTile, (y+1)*samplesPerTile, (x+2)*samplesPerTile, (y+2)*samplesPerTile)
}

func sampleToTile(i int) float64     { return (float64(i)+0.5)/samplesPerTile - 1 }
func tileToSample(t float64) float64 { return (t+1)*samplesPerTile - 0.5 }

// obstruct records what the cell at x, y does to light.
func (g *lightGrid) obstruct(x, y int, c *Cell) {
	const slack = 0.1 // so that a thin leaf takes in the samples on both sides of it
	r := g.tile(x, y)
	*g.storeyAt(r.Min.X, r.Min.Y) = storeyOf(c)
	if !g.tall && c.Shape != Solid && (c.Floor.Z != 0 || c.Ceiling.Z != 1) {
		g.tall = true
		for layer := middleLayer; layer < numLayers; layer++ {
			g.ambient[layer] = slices.Clone(g.ambient[lowLayer])
			g.fixed[layer], g.current[layer] = slices.Clone(g.fixed[layer]), slices.Clone(g.current[layer])
		}
	}
	for j := r.Min.Y; j < r.Max.Y; j++ {
		for i := r.Min.X; i < r.Max.X; i++ {
			sx, sy, m := sampleToTile(i), sampleToTile(j), inAir
			switch b := c.Box; {
			case c.Shape == Solid:
				m = inWall
			case c.Shape == Block && sx > b.X0-slack && sx < b.X1+slack && sy > b.Y0-slack && sy < b.Y1+slack:
				m = inLeaf
			case c.Post && image.Pt(i, j).In(r.Inset(1)):
				m = inLeaf
			}
			g.media[j*g.w+i] = m
		}
	}
}

// Shine adds a fixed light.
func (m *Map) Shine(l Light) {
	g := &m.light
	g.restore(g.shine(&g.fixed, l))
}

// move takes away the last frame's moving lights and adds these.
func (g *lightGrid) move(lights []Light) {
	for _, r := range g.dirty {
		g.restore(r)
	}
	g.dirty = g.dirty[:0]
	for _, l := range lights {
		g.dirty = append(g.dirty, g.shine(&g.current, l))
	}
}

// Relight lights again all that one fixed light reaches, from the ambient and the fixed lights that there are now. That
// is how one is put out, since light is not blended in a way that can be undone. It must follow [Map.Flood].
func (m *Map) Relight(around Light, lights iter.Seq[Light]) {
	g := &m.light
	g.move(nil)
	area := g.reach(around)
	spill := area
	g.transfer(&g.current, &g.ambient, area)
	for l := range lights {
		if g.reach(l).Overlaps(area) {
			spill = spill.Union(g.shine(&g.current, l))
		}
	}
	g.transfer(&g.fixed, &g.current, area)
	g.restore(spill)
}

// reach returns the samples that a light may change.
func (g *lightGrid) reach(l Light) image.Rectangle {
	x, y, radius := int(tileToSample(l.X)+0.5), int(tileToSample(l.Y)+0.5), int(min(l.Radius, MaxRadius)*samplesPerTile)+1
	return image.Rect(x-radius, y-radius, x+radius+1, y+radius+1).Intersect(image.Rect(0, 0, g.w, g.h))
}

func (g *lightGrid) restore(r image.Rectangle) { g.transfer(&g.current, &g.fixed, r) }

func (g *lightGrid) transfer(to, from *[numLayers][]lux, r image.Rectangle) {
	for layer := range g.layers() {
		for j := r.Min.Y; j < r.Max.Y; j++ {
			copy(to[layer][j*g.w+r.Min.X:j*g.w+r.Max.X], from[layer][j*g.w+r.Min.X:])
		}
	}
}

// ClearLights takes away the moving lights of the last picture, which [Map.LightAt] would still see.
func (m *Map) ClearLights() { m.light.move(nil) }

// LightAt returns the light at a point, as it was in the last picture.
func (m *Map) LightAt(x, y, z float64) picture.Color { return m.light.at(x, y, z).color() }

func (g *lightGrid) at(x, y, z float64) lux {
	var c lightColumn
	g.column(x, y, &c)
	return c.at(z)
}

// A lightColumn is the light at every height over one point.
type lightColumn struct {
	layers  [numLayers]lux
	low     float64 // the height of the first
	perTile float64 // 256ths of the way from one to the next; 0 if only the first is used
}

func (g *lightGrid) column(x, y float64, c *lightColumn) {
	p := g.point(x, y)
	c.layers[lowLayer], c.perTile = blendSamples(base(g.current[lowLayer]), g.w, p), 0
	if s := g.storeyAt((p.x+1<<15)>>16, (p.y+1<<15)>>16); s.high > s.low {
		c.layers[middleLayer] = blendSamples(base(g.current[middleLayer]), g.w, p)
		c.layers[highLayer] = blendSamples(base(g.current[highLayer]), g.w, p)
		c.low, c.perTile = float64(s.low), float64(256*highLayer/(s.high-s.low))
	}
}

// used returns how many layers differ.
func (c *lightColumn) used() int {
	if c.perTile == 0 {
		return 1
	}
	return numLayers
}

func (c *lightColumn) at(z float64) lux { return c.between(int((z - c.low) * c.perTile)) }

// between returns the light at so many 256ths of a layer above the first.
func (c *lightColumn) between(up int) lux {
	k := uint(min(max(up, 0), 256*highLayer-1))
	return c.layers[k>>8&1].towards(c.layers[k>>8&1+1], lux(k&0xff))
}

// A gridPoint is a place among the samples, in 16.16 fixed point, that has a sample on every side.
type gridPoint struct{ x, y int }

func (g *lightGrid) point(x, y float64) gridPoint {
	return gridPoint{
		x: min(max(int(tileToSample(x)*(1<<16)), 0), (g.w-2)<<16),
		y: min(max(int(tileToSample(y)*(1<<16)), 0), (g.h-2)<<16),
	}
}
