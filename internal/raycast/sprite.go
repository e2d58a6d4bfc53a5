package raycast

import "gloomcast/internal/picture"

// A Sprite is the image of a billboard, at several sizes, with the runs of each line that need drawing.
type Sprite struct {
	levels           []spriteLevel
	anchorX, anchorY float64 // in texels of the first level
	perTile          float64
}

// spriteLevels is enough for a figure forty tiles off.
const spriteLevels = 4

type spriteLevel struct {
	mip
	w, h  int
	runs  []run
	lines []int32 // where each line's runs start, and then where the last one's end
}

// A run is some neighbouring texels of a line that are all opaque or all translucent.
type run struct {
	from, to    int16
	translucent bool
}

// NewSprite prepares a sprite.
func NewSprite(s *picture.Sprite) *Sprite {
	sprite := &Sprite{anchorX: float64(s.Anchor.X), anchorY: float64(s.Anchor.Y), perTile: float64(s.PerTile)}
	l := split(s.Image)
	solid := picture.New(s.W, s.H) // white where the sprite is opaque, so that halving it gives coverage
	for i, c := range l.lit.Pix {
		if c.Alpha() == picture.Solid {
			solid.Pix[i] = c | 0xffffff
		}
	}
	for range spriteLevels {
		sprite.levels = append(sprite.levels, newSpriteLevel(l, solid))
		l, solid = l.halved(), halve(solid)
	}
	return sprite
}

func newSpriteLevel(l layers, solid *picture.Image) spriteLevel {
	w, h := l.lit.W, l.lit.H
	level := spriteLevel{w: w, h: h, lines: make([]int32, 1, h+1)}
	level.stride = (w + 1) / 2
	level.lit = make([]pair, level.stride*h)
	if l.glow != nil {
		level.glow = make([]pair, level.stride*h)
	}
	for y := range h {
		litPairs, glowPairs := level.line(y, level.stride)
		lit, glow := colors(litPairs), colors(glowPairs)
		for x, c := range l.lit.Row(y) {
			var g picture.Color
			if l.glow != nil {
				g = l.glow.At(x, y)
			}
			lit[x], g = harden(c, g, solid.At(x, y).Alpha())
			if l.glow != nil {
				glow[x] = g
			}
		}
		level.runs = appendRuns(level.runs, lit[:w])
		level.lines = append(level.lines, int32(len(level.runs)))
	}
	return level
}

// harden makes a shrunken texel on an opaque edge wholly in or wholly out. Edges then stay crisp, and cheap to draw.
func harden(lit, glow picture.Color, coverage uint8) (picture.Color, picture.Color) {
	alpha := lit.Alpha()
	switch {
	case coverage == 0 || alpha == picture.Solid:
		return lit, glow
	case coverage >= 96:
		restore := func(c picture.Color) picture.Color {
			r, g, b := c.RGB()
			whole := func(v uint8) uint8 { return uint8(min(int(v)*255/int(alpha), 255)) }
			return picture.RGB(whole(r), whole(g), whole(b))
		}
		return restore(lit), restore(glow)
	case coverage == alpha:
		return 0, 0
	}
	return lit, glow
}

func appendRuns(runs []run, line []picture.Color) []run {
	first := len(runs)
	for x, c := range line {
		if c == 0 {
			continue
		}
		translucent := c.Alpha() != picture.Solid
		if last := len(runs) - 1; last >= first && int(runs[last].to) == x && runs[last].translucent == translucent {
			runs[last].to++
		} else {
			runs = append(runs, run{from: int16(x), to: int16(x + 1), translucent: translucent})
		}
	}
	return runs
}
