package raycast

import (
	"cmp"
	"math"

	"gloomcast/internal/picture"
)

// A Wall is the textures that make up an upright face of any height. Only Storey is required. Walls may share
// textures, and a field may be changed between pictures, which animates every face that shows it.
type Wall struct {
	Storey *Texture // all of a face one tile high, or of a box; it stands in for a missing Foot or Middle
	Foot   *Texture // the lowest tile of a taller face
	Middle *Texture // repeats upwards from the foot, and downwards from the edge of a riser
	Upper  *Texture // a whole number of tiles that replace middles, as often as they fit uncut
	Top    *Texture // hangs from the top of a taller face
	Crest  *Crest   // stands on that, where the sky is above it
	Trim   *Texture // runs along the edge of a riser, a lintel or a wall lower than one tile
}

// NewWall returns a wall that shows one square image of [TextureSize], with a plain trim cut from it.
func NewWall(img *picture.Image) *Wall {
	white, black := picture.RGB(255, 255, 255), picture.RGB(0, 0, 0)
	bevel := [...]struct {
		towards picture.Color
		amount  uint32
	}{{white, 96}, {white, 64}, {white, 40}, {white, 32}, {white, 32}, {white, 16}, {black, 160}, {black, 96}}
	trim := picture.New(TextureSize, len(bevel))
	for y, b := range bevel {
		for x, c := range img.Row(TextureSize/2 + y) {
			trim.Set(x, y, c.Mix(b.towards, b.amount))
		}
	}
	return &Wall{Storey: NewTexture(img), Trim: NewTexture(trim)}
}

// A Crest is the outline of a wall against the sky.
type Crest struct {
	texture *Texture
	heights [TextureSize]uint8 // of its columns, in texels
}

const tallestCrest = 0.5 // tiles

// NewCrest prepares an image that is [TextureSize] wide and at most half as high. Each column of it is opaque from the
// bottom up to its first clear texel.
func NewCrest(img *picture.Image) *Crest {
	c, filled := new(Crest), picture.New(img.W, img.H)
	for x := range c.heights {
		var last picture.Color // goes on upwards, or the smaller sizes would blend the edge with nothing
		for y := img.H - 1; y >= 0; y-- {
			if texel := img.At(x, y); texel.Alpha() != picture.Clear && int(c.heights[x]) == img.H-1-y {
				last = texel
				c.heights[x]++
			}
			filled.Set(x, y, last)
		}
	}
	c.texture = NewTexture(filled)
	return c
}

func (c *Crest) heightAt(u float64) float64 {
	return float64(c.heights[texelAt(u, TextureSize)]) / TextureSize
}

type faceKind uint8

const (
	wallFace  faceKind = iota // a wall or a lintel, whose textures stand on the floor in front
	riserFace                 // the side of a floor, whose textures hang from it and so move with a lift
	boxFace
)

// A face is an upright surface, as it is seen from one side.
type face struct {
	wall      *Wall
	base, top float64
	sill      float64 // its lower edge, which is above its base if it is a lintel
	kind      faceKind
	aloft     bool // it rises from a roof, and so has no foot
	crested   bool
}

func (f *face) takesCrest() bool {
	return f.wall.Crest != nil && f.kind == wallFace && f.top-f.base > 1
}

// A panel is the rows of a face that one texture covers, in texels from the top. It is at most a tile high.
type panel struct {
	texture  *Texture
	from, to int
	offset   int // the texture's row at from
}

// A layout is the panels of a face, from the top down.
type layout struct {
	panels []panel
	top    float64 // the height of row 0
	rows   int     // that the panels cover so far
}

// texelsIn returns how many rows of texels it takes to cover a height.
func texelsIn(height float64) int { return int(math.Ceil(height*TextureSize - 1e-6)) }

// compose lays out a face.
func (l *layout) compose(f *face) {
	w := f.wall
	l.panels, l.top, l.rows = resized(l.panels, 32)[:0], f.top, 0
	if f.crested {
		l.top += float64(w.Crest.texture.height) / TextureSize
		l.fill(w.Crest.texture, 0, w.Crest.texture.height)
	}
	top, middle := l.rows, cmp.Or(w.Middle, w.Storey)
	base, sill := top+max(texelsIn(f.top-f.base), 1), top+max(texelsIn(f.top-f.sill), 1)
	switch {
	case f.kind == boxFace, f.kind == wallFace && base == TextureSize && sill == base:
		l.fill(w.Storey, 0, base)
	case f.kind == riserFace, base < TextureSize && sill == base:
		l.fill(w.Trim, top, min(top+w.Trim.rows(), base))
		l.fill(middle, top, base)
	default:
		trim := sill
		if sill < base {
			trim -= w.Trim.rows()
		}
		l.fill(w.Top, top, min(top+w.Top.rows(), trim))
		l.fillStoreys(f, base, trim)
		l.fill(w.Trim, trim, sill)
	}
}

// fillStoreys adds the middles, uppers and foot of a wall that stands on the row base, down to the row end.
func (l *layout) fillStoreys(f *face, base, end int) {
	w, foot := f.wall, base-TextureSize
	middle := cmp.Or(w.Middle, w.Storey)
	if w.Upper != nil {
		lowest := foot - max(foot-end+TextureSize-1, 0)/TextureSize*TextureSize
		if n := (lowest - l.rows) / w.Upper.height; n > 0 {
			l.fill(middle, base, lowest-n*w.Upper.height)
			l.fill(w.Upper, lowest, lowest)
		}
	}
	if !f.aloft {
		l.fill(middle, base, min(foot, end))
		middle = cmp.Or(w.Foot, w.Storey)
	}
	l.fill(middle, base, end)
}

// fill covers the face down to the row end with a texture, which repeats so that one copy starts at the row origin.
func (l *layout) fill(t *Texture, origin, end int) {
	for l.rows < end {
		offset := ((l.rows-origin)%t.height + t.height) % t.height
		to := min(end, l.rows+t.height-offset, l.rows+TextureSize-offset%TextureSize)
		l.panels = append(l.panels, panel{texture: t, from: l.rows, to: to, offset: offset})
		l.rows = to
	}
}
