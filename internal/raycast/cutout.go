package raycast

import "gloomcast/internal/picture"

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
	b.texels = resized(b.texels, max(level.w/2+1, 512))

	for y := max(firstAfter(c.top), 0); y < b.height; {
		line := int((float64(y) + 0.5 - c.top) / c.texel)
		if line >= level.h {
			return
		}
		below := min(max(firstAfter(c.top+float64(line+1)*c.texel), y+1), b.height)
		for _, r := range level.line(line) {
			from, to := column(r.from), column(r.to)
			if from >= to {
				continue
			}
			at := start + (from-x0)*step - int(r.from)<<16
			texels := b.lightTexels(c, r, at>>16, (at+(to-from-1)*step)>>16)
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

// lightTexels returns the texels of a run, of which those from first to last are lit.
func (b *band) lightTexels(c *cutout, r run, first, last int) []picture.Color {
	lit, glow := c.level.texelsOf(r)
	lit, dst := lit[first/2:last/2+1], b.texels[first/2:last/2+1]
	if glow != nil {
		glow = glow[first/2 : last/2+1]
	}
	if !r.translucent {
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
