package raycast

import "gloomcast/internal/picture"

// drawCutouts lays the sprites and panes over a hoop, from far to near.
func (p *painter) drawCutouts(first, end int) {
	for i := range p.cutouts {
		c := &p.cutouts[i]
		if c.slat != nil {
			p.drawSlat(c.slat, first, end)
			continue
		}
		p.drawSprite(c, max(p.horizon-end, c.y0), min(p.horizon-first, c.y1))
		p.drawSprite(c, max(p.horizon+first, c.y0), min(p.horizon+end, c.y1))
	}
}

// drawSprite draws a cutout in the rows from y up to y1. Each line of texels is lit and stretched once, and then copied
// to the other rows that show it, so a sprite at point-blank range costs little more than a copy.
func (p *painter) drawSprite(c *cutout, y, y1 int) {
	level := c.level
	for y < y1 {
		line := min((c.v+y*c.step)>>16, level.h-1)
		below := min(max(c.pixel(c.v, line+1), y+1), y1)
		for _, r := range level.line(line) {
			from, to := max(c.pixel(c.u, int(r.from)), c.x0), min(c.pixel(c.u, int(r.to)), c.x1)
			if from >= to {
				continue
			}
			at := c.u + from*c.step - int(r.from)<<16
			texels := p.lightTexels(c, r, at>>16, (at+(to-from-1)*c.step)>>16)
			rows := p.dst.Pix[y*p.width+from : (below-1)*p.width+to]
			if r.translucent {
				stretchRun(p.offside[from:to], texels, at, c.step)
				blendRows(rows, p.offside[from:to], p.width)
			} else {
				stretchRun(rows[:to-from], texels, at, c.step)
				copyRows(rows, to-from, p.width)
			}
		}
		y = below
	}
}

// lightTexels returns the texels of a run, of which those from first to last are lit.
func (p *painter) lightTexels(c *cutout, r run, first, last int) []picture.Color {
	lit, glow := c.level.texelsOf(r)
	p.texels = resized(p.texels, max(len(lit), 512))
	lit, dst := lit[first/2:last/2+1], p.texels[first/2:last/2+1]
	if glow != nil {
		glow = glow[first/2 : last/2+1]
	}
	if !r.translucent {
		shadeRun(dst, lit, glow, &c.shading)
		return colors(p.texels)
	}
	veilRun(dst, lit, glow, &c.shading)
	if c.opacity < 256 {
		for i, t := range dst {
			dst[i] = t.dimmed(c.opacity) | t>>8&blues*c.opacity&alphas
		}
	}
	return colors(p.texels)
}

// copyRows copies the first n pixels of rows to the start of each later row in it.
func copyRows(rows []picture.Color, n, stride int) {
	for at := stride; at < len(rows); at += stride {
		copy(rows[at:], rows[:n])
	}
}

// Blend lays each translucent pixel of veil over that of dst, as [picture.Color.Over] does, but with the processor's
// vectors. It is public so that what is drawn over the world can be as cheap as the world.
func Blend(dst, veil []picture.Color) { blendRun(dst, veil) }

// blendRows lays veil over the start of each row in rows.
func blendRows(rows, veil []picture.Color, stride int) {
	for at := 0; at < len(rows); at += stride {
		blendRun(rows[at:], veil)
	}
}
