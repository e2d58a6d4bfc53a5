package raycast

import (
	"image"

	"gloomcast/internal/picture"
)

// A Light shines all round a point and casts soft shadows.
type Light struct {
	X, Y     float64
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

// A lightGrid holds the light at the centres of the small squares into which it cuts each tile.
// Like the map, it has a border one tile wide.
type lightGrid struct {
	w, h    int
	media   []medium
	fixed   []lux
	current []lux             // fixed, and this frame's moving lights
	dirty   []image.Rectangle // where the two differ
	reach   [2][]int32        // scratch for shine
}

func newLightGrid(tilesW, tilesH int) lightGrid {
	w, h := (tilesW+2)*samplesPerTile, (tilesH+2)*samplesPerTile
	return lightGrid{
		w: w, h: h, media: make([]medium, w*h), fixed: make([]lux, w*h), current: make([]lux, w*h),
		dirty: make([]image.Rectangle, 0, 64), reach: [2][]int32{make([]int32, w), make([]int32, w)},
	}
}

// tile returns the samples of the tile at x, y.
func (*lightGrid) tile(x, y int) image.Rectangle {
	return image.Rect((x+1)*samplesPerTile, (y+1)*samplesPerTile, (x+2)*samplesPerTile, (y+2)*samplesPerTile)
}

func sampleToTile(i int) float64     { return (float64(i)+0.5)/samplesPerTile - 1 }
func tileToSample(t float64) float64 { return (t+1)*samplesPerTile - 0.5 }

// obstruct records what the cell at x, y does to light.
func (g *lightGrid) obstruct(x, y int, c Cell) {
	const slack = 0.1 // so that a thin leaf takes in the samples on both sides of it
	r := g.tile(x, y)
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

// Flood gives every cell its ambient light, in place of all the fixed light that it had, and blends the steps between
// open cells. Call it once the cells are set.
func (m *Map) Flood(ambient func(x, y int) picture.Color) {
	g := &m.light
	for y := -1; y <= m.h; y++ {
		for x := -1; x <= m.w; x++ {
			l, r := luxOf(ambient(min(max(x, 0), m.w-1), min(max(y, 0), m.h-1))), g.tile(x, y)
			for j := r.Min.Y; j < r.Max.Y; j++ {
				for i := r.Min.X; i < r.Max.X; i++ {
					g.fixed[j*g.w+i] = l
				}
			}
		}
	}
	for range 2 {
		g.blur(g.current, g.fixed, 1)
		g.blur(g.fixed, g.current, g.w)
	}
	for i, in := range g.media {
		if in == inWall {
			g.fixed[i] = g.fixed[i].scaled(wallShare)
		}
	}
	copy(g.current, g.fixed)
}

// blur averages each sample with up to two on either side along one axis, but never past an obstacle.
func (g *lightGrid) blur(dst, src []lux, step int) {
	copy(dst, src)
	for i := 2 * step; i < len(src)-2*step; i++ {
		if g.media[i] != inAir {
			continue
		}
		sum := src[i]
		for _, way := range [2]int{-step, step} {
			at := i
			for range 2 {
				if g.media[at+way] == inAir {
					at += way
				}
				sum += src[at]
			}
		}
		dst[i] = (sum*51 + 128*white) >> 8 & fullLux // a fifth, near enough, without leaving the lanes
	}
}

// Shine adds a fixed light.
func (m *Map) Shine(l Light) {
	g := &m.light
	g.restore(g.shine(g.fixed, l))
}

// move takes away the last frame's moving lights and adds these.
func (g *lightGrid) move(lights []Light) {
	for _, r := range g.dirty {
		g.restore(r)
	}
	g.dirty = g.dirty[:0]
	for _, l := range lights {
		g.dirty = append(g.dirty, g.shine(g.current, l))
	}
}

func (g *lightGrid) restore(r image.Rectangle) {
	for j := r.Min.Y; j < r.Max.Y; j++ {
		copy(g.current[j*g.w+r.Min.X:j*g.w+r.Max.X], g.fixed[j*g.w+r.Min.X:])
	}
}

// LightAt returns the light at a point, as it was in the last picture.
func (m *Map) LightAt(x, y float64) picture.Color { return m.light.at(x, y).color() }

func (g *lightGrid) at(x, y float64) lux { return blendSamples(base(g.current), g.w, g.point(x, y)) }

// A gridPoint is a place among the samples, in 16.16 fixed point, that has a sample on every side.
type gridPoint struct{ x, y int }

func (g *lightGrid) point(x, y float64) gridPoint {
	return gridPoint{
		x: min(max(int(tileToSample(x)*(1<<16)), 0), (g.w-2)<<16),
		y: min(max(int(tileToSample(y)*(1<<16)), 0), (g.h-2)<<16),
	}
}
