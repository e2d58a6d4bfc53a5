package raycast

import "gloomcast/internal/picture"

// A Flat is the texture of a floor, a ceiling or a roof. Each of its lines is a row. Assigning one flat to another
// between pictures animates every cell that shows it.
type Flat struct {
	mips     mips
	kerbed   map[sideSet]*Flat
	borrowed bool
}

// flatStride is not a power of two, which would make a span from north to south fight over a few cache sets.
func flatStride(level int) int { return (TextureSize + TextureSize/8) >> level }

// NewFlat prepares a square image of [TextureSize].
func NewFlat(img *picture.Image) *Flat { return flatOf(split(img)) }

// Borrow has a flat look like another, with no kerbs, until it is given its own texels by [Flat.Become].
func (f *Flat) Borrow(other *Flat) {
	f.mips, f.borrowed = other.mips, true
	for _, kerbed := range f.kerbed {
		kerbed.mips = other.mips
	}
}

// Borrowed reports whether a flat is waiting for its own texels.
func (f *Flat) Borrowed() bool { return f.borrowed }

// Become gives a flat another's texels for good, in every cell that shows it, with or without kerbs.
func (f *Flat) Become(other *Flat) {
	f.mips, f.borrowed = other.mips, false
	for sides, kerbed := range f.kerbed {
		kerbed.mips = f.mipsWithKerbs(sides)
	}
}

// Share is [Texture.Share] for flats.
func (f *Flat) Share(other *Flat) { f.mips.share(&other.mips) }

func blankFlat() *Flat { return &Flat{mips: blankMips()} }

func flatOf(l layers) *Flat {
	f := new(Flat)
	for level := range f.mips {
		stride := flatStride(level)
		f.mips[level] = mip{lit: byRows(l.lit, stride), glow: byRows(l.glow, stride), stride: stride}
		l = l.halved()
	}
	return f
}

func byRows(img *picture.Image, stride int) []picture.Color {
	if img == nil {
		return nil
	}
	texels := make([]picture.Color, img.H*stride)
	for y := range img.H {
		copy(texels[y*stride:], img.Row(y))
	}
	return texels
}

// image returns the first level of the lit texels or of the glow.
func (f *Flat) image(texels []picture.Color) *picture.Image {
	if texels == nil {
		return nil
	}
	img := picture.New(TextureSize, TextureSize)
	for y := range img.H {
		copy(img.Row(y), texels[y*flatStride(0):])
	}
	return img
}

// A sideSet has a bit for each [Side].
type sideSet uint8

// Kerb edges the floor of the cell at x, y wherever the next floor is lower. From above, a ledge hides its own riser,
// and would not show at all between floors that look alike. Call it once the cells are set.
func (m *Map) Kerb(x, y int) {
	c := m.Cell(x, y)
	var drops sideSet
	for side, out := range outward {
		if next := m.Cell(x+int(out.x), y+int(out.y)); next.Shape != Solid && next.Floor.Z < c.Floor.Z {
			drops |= 1 << side
		}
	}
	if drops != 0 && c.Floor.Flat != nil {
		c.Floor.Flat = c.Floor.Flat.withKerbs(drops)
		m.Set(x, y, c)
	}
}

func (f *Flat) withKerbs(sides sideSet) *Flat {
	if f.kerbed[sides] == nil {
		if f.kerbed == nil {
			f.kerbed = map[sideSet]*Flat{}
		}
		f.kerbed[sides] = &Flat{mips: f.mipsWithKerbs(sides)}
	}
	return f.kerbed[sides]
}

func (f *Flat) mipsWithKerbs(sides sideSet) mips {
	if f.borrowed {
		return f.mips
	}
	l := layers{f.image(f.mips[0].lit), f.image(f.mips[0].glow)}
	paintKerbs(l.lit, sides)
	kerbed := flatOf(l)
	kerbed.Share(f)
	return kerbed.mips
}

// paintKerbs paints a pale band along some sides of a floor, with a dark joint behind it.
func paintKerbs(img *picture.Image, sides sideSet) {
	const kerb, joint, last = 12, 3, TextureSize - 1
	from := func(side Side, distance int) int {
		if sides>>side&1 == 0 {
			return TextureSize
		}
		return distance
	}
	var across, down [TextureSize]int // how far each column and row is from a kerbed side
	for i := range TextureSize {
		across[i], down[i] = min(from(West, i), from(East, last-i)), min(from(North, i), from(South, last-i))
	}
	for y := range down {
		row := img.Row(y)
		for x := range across {
			if inset := min(across[x], down[y]); inset < kerb {
				row[x] = row[x].Mix(picture.RGB(255, 255, 255), uint32(72-3*inset))
			} else if inset < kerb+joint {
				row[x] = row[x].Mix(0, 140)
			}
		}
	}
}
