package surface

import (
	"slices"

	"gloomcast/internal/pace"
)

// A texel is one point of a texture that has not been lit yet.
type texel struct {
	color  rgb
	height float32 // in texels, towards the viewer
	gloss  float32
	glow   bool  // gives its own light
	sheer  uint8 // how much of what is behind shows through, out of 255
}

// A canvas is a texture being made. What is drawn past one side comes in at the other.
type canvas struct {
	texels  []texel // in rows of Size
	noise   *[numGrains]field
	flat    bool // wraps from top to bottom as well, as a floor does, or the middle of a wall
	foot    bool // more wall stands on it, in place of a ceiling
	variant int
	dice    dice // differs between variants, so it must not decide anything at an edge
	frame   int
	phase   float32 // from 0 up to 1 round the loop of frames
	pace    *pace.Pace
}

func newCanvas(rows int) *canvas { return &canvas{texels: make([]texel, rows*Size), noise: noise()} }

func (c *canvas) rows() int { return len(c.texels) / Size }

// bottom is the lower edge, for recipes that suit any height.
func (c *canvas) bottom() float32 { return float32(c.rows()) }

// stack repeats what has been drawn, to make the canvas a number of tiles high.
func (c *canvas) stack(tiles int) { c.texels = slices.Repeat(c.texels, tiles) }

// A stuff is what a piece is made of.
type stuff struct {
	dark, light tint    // the grain runs between these
	grain       grain   // the pattern of colour and of bumps
	bump        float32 // the grain's height
	speck       float32 // how much single texels differ in brightness
	vary        float32 // how much whole pieces differ in brightness and warmth
	gloss       float32
}

// dyed returns the stuff in one other colour, with a little of its grain showing.
//
//go:noinline
func (s stuff) dyed(t tint) stuff {
	s.light, s.dark = t, t-t>>2&0x3f3f3f
	return s
}

// each visits the texels that a shape touches, and gives how far inside it each one is.
func (c *canvas) each(s shape, visit func(t *texel, x, y int, depth float32)) {
	top, bottom := int(floor(s.top)), -int(floor(-s.bottom))
	if !c.flat {
		top, bottom = max(top, 0), min(bottom, c.rows())
	}
	left, right := int(floor(s.left)), -int(floor(-s.right))
	for y := top; y < bottom; y++ {
		row := c.row(y)
		for x := left; x < right; x++ {
			if d := s.depth(float32(x)+0.5, float32(y)+0.5); d > -0.5 {
				visit(&row[x&(Size-1)], x, y, d)
			}
		}
		c.pace.Spend(2 * (right - left))
	}
}

// inner reports whether a shape keeps clear of the edges at which variants meet.
func (c *canvas) inner(s shape) bool {
	const margin = 3
	return s.left > margin && s.right < Size-margin && (!c.flat || s.top > margin && s.bottom < Size-margin)
}

// A profile is the cross-section of a piece: its height is level, less drop at the outline, over an edge of this width.
type profile struct {
	level, edge, drop float32
	round             bool
}

func (p profile) height(depth float32) float32 {
	if depth >= p.edge || p.edge == 0 {
		return p.level
	}
	out := unit(1 - depth/p.edge)
	if p.round {
		out = 1 - sqrt(1-out*out)
	}
	return p.level - p.drop*out
}

// form puts a piece in place of whatever was there. Each piece has its own part of the grain.
func (c *canvas) form(s shape, of stuff, p profile) {
	seed := int(hash(int(s.left*3+s.bottom), int(s.top*5+s.right)) >> 8)
	if c.inner(s) {
		seed += c.variant
	}
	ox, oy := int(hash(seed, 0)%Size), int(hash(seed, 1)%Size)
	dark, light := of.shades(seed)
	pattern, grit := &c.noise[of.grain], &c.noise[gritty]
	c.each(s, func(t *texel, x, y int, depth float32) {
		i := index(x+ox, y+oy)
		color := dark.mix(light, unit(0.5+0.5*pattern[i])).scale(1 + of.speck*grit[i])
		height := p.height(depth) + of.bump*pattern[i] + of.speck*grit[i]*1.5
		if cover := depth + 0.5; cover < 1 && t.sheer == 0 {
			t.color, t.height = t.color.mix(color, cover), t.height+(height-t.height)*cover
		} else if depth > 0 {
			*t = texel{color: color, height: height, gloss: of.gloss}
		}
	})
}

// shades returns the two ends of the grain's colour for one piece.
func (s stuff) shades(piece int) (dark, light rgb) {
	bright, warm := 1+s.vary*(chance(piece, 2)*2-1), s.vary*(chance(piece, 3)-0.35)*0.55
	cast := func(c rgb) rgb { return rgb{c.r * (1 + warm), c.g * (1 + warm*0.4), c.b * (1 - warm)}.scale(bright) }
	return cast(s.dark.rgb()), cast(s.light.rgb())
}

// fill covers the tile, at height 0.
//
//go:noinline
func (c *canvas) fill(of stuff) { c.form(whole(), of, profile{}) }

// slab adds a piece with a flat top at level and a bevelled edge.
//
//go:noinline
func (c *canvas) slab(s shape, of stuff, level, bevel float32) {
	c.form(s, of, profile{level: level, edge: bevel, drop: bevel * 0.8})
}

// hollow sinks a recess with its floor at level and sloping sides.
//
//go:noinline
func (c *canvas) hollow(s shape, of stuff, level, slope float32) {
	c.form(s, of, profile{level: level, edge: slope, drop: -slope})
}

// bulge adds a piece whose edge curves up from base with radius r: a pipe, a boss, a moulding.
//
//go:noinline
func (c *canvas) bulge(s shape, of stuff, base, r float32) {
	c.form(s, of, profile{level: base + r, edge: r, drop: r, round: true})
}

// pierce makes a hole right through.
//
//go:noinline
func (c *canvas) pierce(s shape) {
	c.each(s.grow(-0.5), func(t *texel, _, _ int, _ float32) { *t = texel{sheer: 255, height: -1} })
}

// carve lowers what is there, or raises it if by is negative.
//
//go:noinline
func (c *canvas) carve(s shape, by float32) {
	c.each(s, func(t *texel, _, _ int, depth float32) { t.height -= by * unit(depth+0.5) })
}

// paint colours what is there and leaves its relief.
//
//go:noinline
func (c *canvas) paint(s shape, color tint, opacity float32) {
	c.stain(s, color, func(_, _ int, depth float32) float32 { return opacity * unit(depth+0.5) })
}

// stain colours what is there by an amount that differs from texel to texel.
//
//go:noinline
func (c *canvas) stain(s shape, color tint, amount func(x, y int, depth float32) float32) {
	to := color.rgb()
	c.each(s, func(t *texel, x, y int, depth float32) {
		if !t.glow {
			t.color = t.color.mix(to, unit(amount(x, y, depth)))
		}
	})
}

// shine makes a shape give light of one colour.
//
//go:noinline
func (c *canvas) shine(s shape, color tint) { c.lamp(s, ramp{color, color}, 1) }

// lamp makes a shape give light, which runs through the ramp from its outline to the given depth.
//
//go:noinline
func (c *canvas) lamp(s shape, light ramp, reach float32) {
	c.radiate(s, func(_, _ int, depth float32) rgb { return light.at(depth / reach) })
}

// radiate makes a shape give light that differs from texel to texel.
//
//go:noinline
func (c *canvas) radiate(s shape, light func(x, y int, depth float32) rgb) {
	c.each(s, func(t *texel, x, y int, depth float32) {
		t.color = t.color.mix(light(x, y, depth), unit(depth+0.5))
		t.glow = t.glow || depth > 0
	})
}

// spill brightens the surroundings of a light.
//
//go:noinline
func (c *canvas) spill(s shape, color tint, reach float32) {
	light := color.rgb()
	c.each(s.grow(reach), func(t *texel, _, _ int, depth float32) {
		if near := unit(depth / reach); !t.glow {
			t.color = t.color.plus(light.scale(near * near))
		}
	})
}

// heightAt returns the height of what is at a point.
func (c *canvas) heightAt(x, y float32) float32 { return c.row(int(y))[int(x)&(Size-1)].height }
