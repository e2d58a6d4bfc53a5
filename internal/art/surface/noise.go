package surface

import (
	"iter"
	"math"
	"sync"
)

// A field is a number for every texel of a tile, and wraps round both ways.
type field [Size * Size]float32

func index(x, y int) int { return (y&(Size-1))*Size + x&(Size-1) }

func (f *field) at(x, y int) float32 { return f[index(x, y)] }

// A grain is one of the noise fields that all textures share. Each lies mostly between -1 and 1.
type grain uint8

const (
	cloudy  grain = iota // broad, soft patches
	lumpy                // patches a few texels across
	gritty               // every texel its own
	flaky                // terraces, like split stone
	upright              // fibres that run down
	across               // fibres that run along
	runny                // long dribbles
	veined               // mostly 1, with thin wandering lines of -1
	numGrains
)

// noise is made once, as it costs more than any texture.
var noise = sync.OnceValue(func() *[numGrains]field {
	n := new([numGrains]field)
	n[cloudy].addOctaves(4, 4, 5, 0.62)
	n[lumpy].addOctaves(16, 16, 3, 0.7)
	n[upright].addOctaves(32, 2, 3, 0.9)
	n[runny].addOctaves(16, 1, 3, 0.75)
	for y := range Size {
		for x := range Size {
			i := index(x, y)
			n[gritty][i] = chance(x, y)*2 - 1
			terraces := n[cloudy].at(x+y, 2*y) * 3
			n[flaky][i] = (floor(terraces)+0.5)/4 + terraces/12 + n[lumpy][i]*0.15
			n[across][i] = n[upright].at(y, x)
			wander := fraction(float32(2*x+y)/Size+n[cloudy][i]*0.42) - 0.5
			n[veined][i] = lesser(sqrt(abs(wander))*4.4-1.2, 0.7+n[cloudy].at(y, x)*0.4)
		}
	}
	return n
})

// addOctaves adds smooth noise with nx by ny bumps to a tile, then ever finer noise, each fainter by fade.
func (f *field) addOctaves(nx, ny, octaves int, fade float32) {
	strength := float32(0.8)
	for range octaves {
		for y := range Size {
			for x := range Size {
				f[index(x, y)] += strength * smoothNoise(float32(x*nx)/Size, float32(y*ny)/Size, nx, ny)
			}
		}
		nx, ny, strength = nx*2, ny*2, strength*fade
	}
}

// smoothNoise is value noise from -1 to 1 that repeats every nx by ny, both powers of two.
func smoothNoise(x, y float32, nx, ny int) float32 {
	ix, iy := int(x), int(y)
	u, v := ease(x-float32(ix)), ease(y-float32(iy))
	corner := func(x, y int) float32 { return chance(x&(nx-1)+nx, y&(ny-1)+ny) }
	top := corner(ix, iy)*(1-u) + corner(ix+1, iy)*u
	bottom := corner(ix, iy+1)*(1-u) + corner(ix+1, iy+1)*u
	return (top*(1-v)+bottom*v)*2 - 1
}

func ease(t float32) float32 { return t * t * (3 - 2*t) }

func hash(a, b int) uint32 {
	h := uint32(a)*0x9e3779b1 + uint32(b)*0x85ebca77 + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return h ^ h>>16
}

// chance returns a number from 0 up to 1 that depends only on a and b.
func chance(a, b int) float32 { return float32(hash(a, b)>>8) / (1 << 24) }

// dice give a repeatable run of random numbers.
type dice int

func (d *dice) between(lo, hi float32) float32 {
	*d++
	return lo + (hi-lo)*chance(int(*d), 77)
}

func (d *dice) roll(sides int) int { return int(d.between(0, float32(sides))) }

func pick[T any](d *dice, from ...T) T { return from[d.roll(len(from))] }

// A cell says where a texel lies in a crazy paving.
type cell struct {
	edge   float32 // how far inside its stone, with the corners rounded
	dx, dy float32 // from the stone's middle
	id     int
}

type paving [Size * Size]cell

var (
	boulders = sync.OnceValue(func() *paving { return pave(3, 4, 0.9) })
	pebbles  = sync.OnceValue(func() *paving { return pave(6, 7, 0.62) })
)

// pave breaks a tile into nx by ny stones, whose middles stray from a staggered grid by up to jitter.
func pave(nx, ny int, jitter float32) *paving {
	type seed struct {
		x, y float32
		id   int
	}
	w, h := Size/float32(nx), Size/float32(ny)
	p := new(paving)
	var near [9]seed
	for y := range Size {
		for x := range Size {
			if cx, cy := x*nx/Size, y*ny/Size; x == 0 || cx != (x-1)*nx/Size {
				for k := range near {
					gx, gy := cx+k%3-1, cy+k/3-1
					id := (gx+nx)%nx + (gy+ny)%ny*nx
					stagger := float32((gy+ny)%ny%2)*0.4 - 0.2
					near[k] = seed{
						(float32(gx) + 0.5 + stagger + (chance(id, 1)-0.5)*jitter) * w,
						(float32(gy) + 0.5 + (chance(id, 2)-0.5)*jitter) * h, id,
					}
				}
			}
			first, second, third := float32(Size), float32(Size), float32(Size)
			c := &p[index(x, y)]
			for _, s := range near {
				dx, dy := float32(x)-s.x, float32(y)-s.y
				d := length(dx, dy)
				if d < first {
					*c = cell{dx: dx, dy: dy, id: s.id}
				}
				first, second, third = lesser(first, d), clamp(d, first, second), clamp(d, second, third)
			}
			corner := unit(1 - (third-second)/7)
			c.edge = (second-first)/2 - corner*corner*1.2
		}
	}
	return p
}

func sqrt(v float32) float32      { return float32(math.Sqrt(float64(v))) }
func length(x, y float32) float32 { return sqrt(x*x + y*y) }
func floor(v float32) float32     { return float32(math.Floor(float64(v))) }
func fraction(v float32) float32  { return v - floor(v) }

// wave is close to a sine with a period of 1.
func wave(t float32) float32 {
	t = fraction(t)*2 - 1
	return -4 * t * (1 - abs(t))
}

// around returns the point at radius r from x, y, the given fraction of a turn clockwise from straight up.
func around(x, y, r, turn float32) (px, py float32) {
	sin, cos := math.Sincos(2 * math.Pi * float64(turn))
	return x + r*float32(sin), y - r*float32(cos)
}

// upTo counts from 0 up to n, for recipes that space things out.
func upTo(n int) iter.Seq[float32] {
	return func(yield func(float32) bool) {
		for i := range n {
			if !yield(float32(i)) {
				return
			}
		}
	}
}
