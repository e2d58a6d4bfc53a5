package raycast

import (
	"cmp"
	"math"
	"slices"

	"gloomcast/internal/picture"
)

// A Billboard is a sprite in the world, turned to face the camera.
type Billboard struct {
	Sprite  *Sprite
	X, Y, Z float64       // of its anchor
	Scale   float64       // 0 means 1
	Light   picture.Color // if set, lights it in place of the map's light
	Flash   float64       // from 0 to 1: how far it is washed to white
	Fade    float64       // from 0 to 1: how far its translucent parts are gone
	Forward float64       // tiles by which it is sorted nearer than it is, to settle what stands in one place
}

// nearestSprite is the depth at which the camera is as good as inside a billboard.
const nearestSprite = 0.15

// A cutout is a billboard placed in the picture.
type cutout struct {
	level     *spriteLevel
	depth     float64
	left, top float64 // of the image, in pixels
	texel     float64 // pixels to a texel
	x0, x1    int     // the columns that it may cover
	shading   shading
	opacity   pair // of translucent texels, out of 256
}

// firstAfter returns the first pixel whose centre lies at or past an edge.
func firstAfter(edge float64) int { return int(math.Ceil(edge - 0.5)) }

func (f *frame) placeCutouts(billboards []Billboard) {
	f.cutouts = slices.Grow(f.cutouts[:0], cap(billboards))
	for i := range billboards {
		if c, ok := f.place(&billboards[i]); ok {
			f.cutouts = append(f.cutouts, c)
		}
	}
	slices.SortStableFunc(f.cutouts, func(a, b cutout) int { return cmp.Compare(b.depth, a.depth) })
}

func (f *frame) place(b *Billboard) (c cutout, onScreen bool) {
	sx, sy, depth := f.project(b.X, b.Y, b.Z)
	if depth < nearestSprite {
		return c, false
	}
	s := b.Sprite
	texel := f.Focal / depth * cmp.Or(b.Scale, 1) / s.perTile
	level := min(mipLevel(1.4/texel), spriteLevels-1)
	c = cutout{
		level: &s.levels[level], depth: depth - b.Forward,
		left: sx - s.anchorX*texel, top: sy - s.anchorY*texel, texel: texel * float64(int(1)<<level),
	}
	c.x0, c.x1 = max(firstAfter(c.left), 0), min(firstAfter(c.left+float64(c.level.w)*c.texel), f.width)
	if c.x0 >= c.x1 {
		return c, false
	}

	light := luxOf(b.Light)
	if b.Light == 0 {
		// A figure takes light from all round, and must stand out from the wall behind it.
		light = f.m.light.at(b.X, b.Y)
		light += (fullLux - light).scaled(spriteLift)
	}
	c.shading = f.air.at(depth).shading(light)
	c.shading.wash(pair(b.Flash * 255))
	c.opacity = pair(256 * (1 - b.Fade))
	return c, true
}

// spriteLift is how much of the darkness, out of 256, a sprite is spared.
const spriteLift = 48

// wash moves a shading amount/256 of the way to white.
func (s *shading) wash(amount pair) {
	keep := 256 - amount
	s.light, s.clear = s.light.scaled(lux(keep)), s.clear*keep>>8
	s.tint = s.tint.dimmed(keep) + amount*(0x010101*twice) | alphas
}

func (b *band) drawCutouts() {
	slats := b.panes.farToNear()
	for i := range b.cutouts {
		c := &b.cutouts[i]
		for ; len(slats) > 0 && slats[0].depth > c.depth; slats = slats[1:] {
			b.drawSlat(slats[0])
		}
		// Draw each run of columns in which no wall is nearer.
		for x, end := max(c.x0, b.x0), min(c.x1, b.x1); x < end; x++ {
			from := x
			for x < end && b.depths[x] > c.depth {
				x++
			}
			if from < x {
				b.drawCutout(c, from, x)
			}
		}
	}
	for _, s := range slats {
		b.drawSlat(s)
	}
}

// drawCutout draws the columns from x0 up to x1. Each line of texels is lit and stretched once, and then copied to
// the other rows that show it, so a sprite at point-blank range costs little more than a copy.
func (b *band) drawCutout(c *cutout, x0, x1 int) {
	level := c.level
	step := int((1<<16)/c.texel) + 1
	start := max(int((float64(x0)+0.5-c.left)/c.texel*(1<<16)), 0)
	column := func(texel int16) int { return min(x0+max(int(texel)<<16-start+step-1, 0)/step, x1) }
	b.texels = resized(b.texels, max(level.stride, 256))

	for y := max(firstAfter(c.top), 0); y < b.height; {
		line := int((float64(y) + 0.5 - c.top) / c.texel)
		if line >= level.h {
			return
		}
		below := min(max(firstAfter(c.top+float64(line+1)*c.texel), y+1), b.height)
		for _, r := range level.runs[level.lines[line]:level.lines[line+1]] {
			from, to := column(r.from), column(r.to)
			if from >= to {
				continue
			}
			at := start + (from-x0)*step
			texels := b.lightTexels(c, line, at>>16, (at+(to-from-1)*step)>>16, r.translucent)
			rows := b.dst.Pix[y*b.width+from : (below-1)*b.width+to]
			if r.translucent {
				stretchRun(b.offside[from:to], texels, at, step)
				blendRows(rows, b.offside[from:to], b.width)
			} else {
				stretchRun(rows[:to-from], texels, at, step)
				copyRows(rows, to-from, b.width)
			}
		}
		y = below
	}
}

// lightTexels returns a line of a cutout in which the texels from first to last are lit.
func (b *band) lightTexels(c *cutout, line, first, last int, translucent bool) []picture.Color {
	lit, glow := c.level.line(line, last/2+1)
	lit, dst := lit[first/2:], b.texels[first/2:last/2+1]
	if glow != nil {
		glow = glow[first/2:]
	}
	if !translucent {
		shadeRun(dst, lit, glow, &c.shading)
		return colors(b.texels)
	}
	veilRun(dst, lit, glow, &c.shading)
	if c.opacity < 256 {
		for i, p := range dst {
			dst[i] = p.dimmed(c.opacity) | p>>8&blues*c.opacity&alphas
		}
	}
	return colors(b.texels)
}

// copyRows copies the first n pixels of rows to the start of each later row in it.
func copyRows(rows []picture.Color, n, stride int) {
	for at := stride; at < len(rows); at += stride {
		copy(rows[at:], rows[:n])
	}
}

// blendRows lays veil over the start of each row in rows.
func blendRows(rows, veil []picture.Color, stride int) {
	for at := 0; at < len(rows); at += stride {
		row := rows[at:][:len(veil)]
		for x, c := range veil {
			row[x] = c.Over(row[x])
		}
	}
}
