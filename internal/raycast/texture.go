package raycast

import (
	"math/bits"

	"gloomcast/internal/picture"
)

const (
	// TextureSize is the width and height of the images that walls and flats are made from.
	TextureSize = 1 << textureBits
	textureBits = 7
	mipLevels   = textureBits // down to 2 x 2, the last that has a lower and an upper half
)

// mipLevel returns the level at which one pixel spans under two texels, given how many it spans at full size.
func mipLevel(texelsPerPixel float64) int {
	if texelsPerPixel >= TextureSize/2 {
		return mipLevels - 1
	}
	return bits.Len(uint(int(texelsPerPixel)) >> 1)
}

// A layers is an image split into the part that needs light and the part that glows. The pixel is their sum, so
// shrinking each apart keeps a small bright lamp bright.
type layers struct {
	lit  *picture.Image // keeps the alpha
	glow *picture.Image // nil where nothing glows
}

func split(img *picture.Image) layers {
	l := layers{lit: picture.New(img.W, img.H)}
	for i, c := range img.Pix {
		switch c.Alpha() {
		case picture.Clear:
		case picture.Glow:
			if l.glow == nil {
				l.glow = picture.New(img.W, img.H)
			}
			l.lit.Pix[i], l.glow.Pix[i] = picture.RGB(0, 0, 0), c
		default:
			l.lit.Pix[i] = c
		}
	}
	return l
}

func (l layers) halved() layers {
	if l.glow == nil {
		return layers{lit: halve(l.lit)}
	}
	return layers{halve(l.lit), halve(l.glow)}
}

// halve returns the mean of each square of four pixels. Beyond an odd edge the image counts as clear.
func halve(img *picture.Image) *picture.Image {
	const lanes = 0x00ff00ff00ff00ff
	spread := func(c picture.Color) uint64 { return (uint64(c) | uint64(c)<<24) & lanes }
	out, blank := picture.New((img.W+1)/2, (img.H+1)/2), make([]picture.Color, img.W)
	for y := range out.H {
		upper, lower, row := img.Row(2*y), blank, out.Row(y)
		if 2*y+1 < img.H {
			lower = img.Row(2*y + 1)
		}
		for x := range row {
			sum := spread(upper[2*x]) + spread(lower[2*x])
			if 2*x+1 < len(upper) {
				sum += spread(upper[2*x+1]) + spread(lower[2*x+1])
			}
			mean := sum >> 2 & lanes
			row[x] = picture.Color(mean | mean>>24)
		}
	}
	return out
}

// A mip is one size of a texture, as the kernels read it.
type mip struct {
	lit    []pair
	glow   []pair // nil where nothing glows
	stride int
}

type mips [mipLevels]mip

// line returns n pairs from the start of a line.
func (m *mip) line(i, n int) (lit, glow []pair) {
	if m.glow != nil {
		glow = m.glow[i*m.stride:][:n]
	}
	return m.lit[i*m.stride:][:n], glow
}

// blankMips returns black, large enough to be read as a wall or as flats.
func blankMips() (m mips) {
	black := make([]pair, TextureSize*TextureSize)
	for level := range m {
		m[level] = mip{lit: black, stride: TextureSize >> level}
	}
	return m
}

// A Wall is the texture of an upright face. Each of its lines is a column, in pairs outward from mid-height.
type Wall struct{ mips mips }

// NewWall prepares a square image of [TextureSize].
func NewWall(img *picture.Image) *Wall {
	w, l := new(Wall), split(img)
	for level := range w.mips {
		w.mips[level] = mip{lit: foldColumns(l.lit), glow: foldColumns(l.glow), stride: l.lit.H / 2}
		l = l.halved()
	}
	return w
}

func foldColumns(img *picture.Image) []pair {
	if img == nil {
		return nil
	}
	half := img.H / 2
	pairs := make([]pair, img.W*half)
	for i := range half {
		lower, upper := img.Row(half+i), img.Row(half-1-i)
		for x := range lower {
			pairs[x*half+i] = pairOf(lower[x], upper[x])
		}
	}
	return pairs
}

// Flats are a floor and the ceiling over it, texel by texel in pairs.
type Flats struct {
	mips mips
	open bool // the sky shows in place of a ceiling
}

// NewFlats prepares two square images of [TextureSize]. With no ceiling, the cell is open to the sky.
func NewFlats(floor, ceiling *picture.Image) *Flats {
	f := &Flats{open: ceiling == nil}
	if f.open {
		ceiling = picture.New(floor.W, floor.H)
	}
	below, above := split(floor), split(ceiling)
	for level := range f.mips {
		// A stride that is a power of two would make a walk from north to south fight over a few cache sets.
		size := below.lit.W
		m := mip{stride: size + size/16}
		m.lit = stack(below.lit, above.lit, size, m.stride)
		m.glow = stack(below.glow, above.glow, size, m.stride)
		f.mips[level] = m
		below, above = below.halved(), above.halved()
	}
	return f
}

func stack(floor, ceiling *picture.Image, size, stride int) []pair {
	if floor == nil && ceiling == nil {
		return nil
	}
	pairs := make([]pair, size*stride)
	for half, img := range []*picture.Image{floor, ceiling} {
		for y := 0; img != nil && y < size; y++ {
			line := pairs[y*stride:][:size]
			for x, c := range img.Row(y) {
				line[x] |= pair(c) << (32 * half)
			}
		}
	}
	return pairs
}
