package raycast

import (
	"math/bits"
	"slices"

	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

const (
	// TextureSize is how many texels span one tile of a wall or a flat.
	TextureSize = 1 << textureBits
	textureBits = 7
	mipLevels   = textureBits // down to 2 x 2 a tile
)

// mipLevel returns the level at which one pixel spans under two texels, given how many it spans at full size.
func mipLevel(texelsPerPixel float64) int {
	if texelsPerPixel < 2 { // as it mostly is, and a browser is slow to make a float an integer
		return 0
	}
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

// A mip is one size of a texture, as the kernels read it. They may read up to [maxSpill] texels past a line's end.
type mip struct {
	lit    []picture.Color
	glow   []picture.Color // nil where nothing glows
	stride int
}

type mips [mipLevels]mip

// share takes another's texels in place of its own, in each layer where they are the same.
func (m *mips) share(other *mips) {
	lit, glow := slices.Equal(m[0].lit, other[0].lit), slices.Equal(m[0].glow, other[0].glow)
	for level := range m {
		if lit {
			m[level].lit = other[level].lit
		}
		if glow {
			m[level].glow = other[level].glow
		}
	}
}

// blankMips returns black, large enough to be read as a wall or as a flat.
func blankMips() (m mips) {
	black := make([]picture.Color, (TextureSize+1)*flatStride(0)+maxSpill)
	for level := range m {
		m[level] = mip{lit: black, stride: flatStride(level)}
	}
	return m
}

// A Texture is a part of a [Wall]. Each of its lines is a column.
type Texture struct {
	mips   mips
	height int
}

// NewTexture prepares an image that is [TextureSize] wide, and of any height.
func NewTexture(img *picture.Image) *Texture {
	t, l := &Texture{height: img.H}, split(img)
	for level := range t.mips {
		t.mips[level] = byColumns(l, nil)
		l = layers{evenHeight(l.lit), evenHeight(l.glow)}.halved()
	}
	t.mips.gather(func(m *mip) *[]picture.Color { return &m.lit })
	t.mips.gather(func(m *mip) *[]picture.Color { return &m.glow })
	return t
}

// gather moves every size of a layer into one block. Rounded up one by one, they would take a tenth more memory.
func (m *mips) gather(layer func(*mip) *[]picture.Color) {
	var sizes [mipLevels][]picture.Color
	for level := range m {
		sizes[level] = *layer(&m[level])
	}
	block := slices.Concat(sizes[:]...) // nil if they all are
	for level, texels := range sizes {
		*layer(&m[level]), block = block[:len(texels)], block[len(texels):]
	}
}

// Share saves the memory of what a texture has in common with another. The frames of a loop often differ only in their
// glow, and the variants of a wall in all else.
func (t *Texture) Share(other *Texture) { t.mips.share(&other.mips) }

func blankTexture() *Texture { return &Texture{mips: blankMips(), height: TextureSize} }

// rows returns the height of a texture that may be missing.
func (t *Texture) rows() int {
	if t == nil {
		return 0
	}
	return t.height
}

// evenHeight repeats the last row of an image that has an odd number.
func evenHeight(img *picture.Image) *picture.Image {
	if img == nil || img.H%2 == 0 {
		return img
	}
	return &picture.Image{W: img.W, H: img.H + 1, Pix: slices.Concat(img.Pix, img.Row(img.H-1))}
}

func byColumns(l layers, at *pace.Pace) mip {
	const spare = 2 // copies of the last row, since a panel's ends are rounded apart at each size
	m := mip{stride: l.lit.H + spare}
	turn := func(img *picture.Image) []picture.Color {
		texels := make([]picture.Color, img.W*m.stride+maxSpill)
		for y := range m.stride {
			for x, c := range img.Row(min(y, img.H-1)) {
				texels[x*m.stride+y] = c
			}
			at.Spend(img.W)
		}
		return texels
	}
	if m.lit = turn(l.lit); l.glow != nil {
		m.glow = turn(l.glow)
	}
	return m
}
