package raycast

import (
	"slices"
	"sync"

	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// A Sprite is the image of a billboard, at several sizes, with the runs of each line that need drawing.
type Sprite struct {
	levels           [spriteLevels]spriteLevel
	anchorX, anchorY float64 // in texels of the first level
	perTile          float64
}

func (s *Sprite) blank() bool { return s.perTile == 0 }

// spriteLevels is enough for a figure forty tiles off.
const spriteLevels = 4

// A spriteLevel stores only the texels that are drawn, which is under half of a figure's rectangle.
type spriteLevel struct {
	w, h   int
	packed []byte // its texels
	pairs  int    // how many they make
	runs   []run
	lines  []int32 // where each line's runs start, and then where the last one's end
}

// A run is some neighbouring texels of a line that are all opaque or all translucent.
type run struct {
	from, to int16
	place    int32 // where its pairs start in the texels, above the two bits that follow
}

const (
	translucentBit = 1 << iota
	glowBit        // as many pairs of glow follow its own
	placeUnit
)

func (r run) translucent() bool { return r.place&translucentBit != 0 }

func (l *spriteLevel) line(y int) []run { return l.runs[l.lines[y]:l.lines[y+1]] }

// in returns a run's part of the texels of its level.
func (r run) in(texels []pair) (lit, glow []pair) {
	first, n := uint(r.place)/placeUnit, uint(r.to-r.from+1)/2
	if r.place&glowBit != 0 {
		glow = texels[first+n:][:n]
	}
	return texels[first:][:n], glow
}

// NewSprite prepares a sprite.
func NewSprite(s *picture.Sprite, at *pace.Pace) *Sprite {
	sprite := &Sprite{anchorX: float64(s.Anchor.X), anchorY: float64(s.Anchor.Y), perTile: float64(s.PerTile)}
	l := split(s.Image)
	at.Spend(len(s.Pix) / 2)
	// The alpha says how much of a texel is opaque, and goes on saying so as the image is halved.
	solid := picture.New(s.W, s.H)
	for i, c := range l.lit.Pix {
		if c.Alpha() == picture.Solid {
			solid.Pix[i] = c
		}
	}
	for i := range sprite.levels {
		if at.Spend(len(solid.Pix) / 2); i > 0 {
			l, solid = l.halved(), halve(solid)
		}
		sprite.levels[i] = newSpriteLevel(l, solid, at)
	}
	return sprite
}

// A levelDraft saves each sprite from growing slices of its own, whose length is not known until it is done.
type levelDraft struct {
	spriteLevel
	texels []pair
}

var drafts = sync.Pool{New: func() any { return new(levelDraft) }}

func newSpriteLevel(l layers, solid *picture.Image, at *pace.Pace) spriteLevel {
	w, h := l.lit.W, l.lit.H
	draft := drafts.Get().(*levelDraft)
	defer drafts.Put(draft)
	draft.texels, draft.runs, draft.lines = draft.texels[:0], draft.runs[:0], make([]int32, 1, h+1)
	lit, glow := make([]picture.Color, w), make([]picture.Color, w)
	for y := range h {
		copy(lit, l.lit.Row(y))
		if l.glow != nil {
			copy(glow, l.glow.Row(y))
		}
		for x, c := range solid.Row(y) {
			if coverage := c.Alpha(); coverage != 0 && coverage != picture.Solid {
				lit[x], glow[x] = harden(lit[x], glow[x], coverage)
			}
		}
		draft.addLine(lit, glow)
		at.Spend(w / 2)
	}
	draft.texels = append(draft.texels, make([]pair, maxSpill/2)...) // for the kernels to read past the last run
	draft.packed = pack(draft.packed[:0], colors(draft.texels))
	at.Spend(len(draft.texels))
	return spriteLevel{w: w, h: h, packed: slices.Clone(draft.packed), pairs: len(draft.texels), runs: slices.Clone(draft.runs), lines: draft.lines}
}

func (l *levelDraft) addLine(lit, glow []picture.Color) {
	for x := 0; x < len(lit); {
		if lit[x] == 0 {
			x++
			continue
		}
		r := run{from: int16(x), place: int32(len(l.texels)) * placeUnit}
		if lit[x].Alpha() != picture.Solid {
			r.place |= translucentBit
		}
		for ; x < len(lit) && lit[x] != 0 && (lit[x].Alpha() != picture.Solid) == r.translucent(); x++ {
			if glow[x] != 0 {
				r.place |= glowBit
			}
		}
		r.to = int16(x)
		l.runs = append(l.runs, r)
		l.addTexels(lit[r.from:r.to])
		if r.place&glowBit != 0 {
			l.addTexels(glow[r.from:r.to])
		}
	}
	l.lines = append(l.lines, int32(len(l.runs)))
}

func (l *levelDraft) addTexels(texels []picture.Color) {
	start := len(l.texels)
	l.texels = append(l.texels, make([]pair, (len(texels)+1)/2)...)
	copy(colors(l.texels[start:]), texels)
}

// harden makes a shrunken texel on an opaque edge wholly in or wholly out. Edges then stay crisp, and cheap to draw.
func harden(lit, glow picture.Color, coverage uint8) (picture.Color, picture.Color) {
	alpha := lit.Alpha()
	switch {
	case alpha == picture.Solid:
		return lit, glow
	case coverage >= 96:
		restore := func(c picture.Color) picture.Color {
			r, g, b := c.RGB()
			whole := func(v uint8) uint8 { return uint8(min(int(v)*255/int(alpha), 255)) }
			return picture.RGB(whole(r), whole(g), whole(b))
		}
		return restore(lit), restore(glow).WithAlpha(0)
	case coverage == alpha:
		return 0, 0
	}
	return lit, glow
}

// Reach returns how far, in tiles, a sprite goes to the left or right of its anchor.
func (s *Sprite) Reach() float64 {
	return max(s.anchorX, float64(s.levels[0].w)-s.anchorX) / s.perTile
}
