package raycast

import "gloomcast/internal/picture"

// drawCutouts lays the sprites and panes over some rows, from far to near.
func (w *worker) drawCutouts(top, bottom int) {
	for _, key := range w.order {
		c := &w.cutouts[uint32(key)]
		switch y0, y1 := max(top, int(c.rows.top)), min(bottom, int(c.rows.bottom)); {
		case y0 >= y1:
		case c.pane != nil:
			w.drawPane(c.pane, y0, y1)
		default:
			w.drawSprite(c, y0, y1)
		}
	}
}

// drawSprite draws a cutout in the rows from y up to y1. Each line of texels is lit and stretched once, and then copied
// to the rows that show it, so a sprite at point-blank range costs little more than a copy.
func (w *worker) drawSprite(c *cutout, y, y1 int) {
	for y < y1 {
		line := (c.v + y*c.step) >> 16
		below := min(max(c.pixel(c.v, line+1), y+1), y1)
		whole := y >= int(c.clear.top) && below <= int(c.clear.bottom)
		for _, r := range c.line(line) {
			from, to := max(c.pixel(c.u, int(r.from)), c.x0), min(c.pixel(c.u, int(r.to)), c.x1)
			if from >= to {
				continue
			}
			if (to-from)*(below-y) <= speck {
				w.drawSpeck(c, r, from, to, y, below)
				continue
			}
			at := c.u + from*c.step - int(r.from)<<16
			texels := w.lightTexels(c, r, at>>16, (at+(to-from-1)*c.step)>>16)
			rows := w.dst.Pix[y*w.width+from : (below-1)*w.width+to]
			if whole && !r.translucent() {
				stretchRun(rows[:to-from], texels, at, c.step)
				copyRows(rows, to-from, w.width)
				continue
			}
			if stretchRun(w.line[from:to], texels, at, c.step); whole {
				blendRows(rows, w.line[from:to], w.width)
				continue
			}
			for row := y; row < below; row++ {
				blendClipped(w.dst.Row(row)[from:to], w.line[from:to], w.clips[c.clips+from-c.x0:], row)
			}
		}
		y = below
	}
}

// speck is the most pixels of a run that are quicker to light one by one than to hand to the kernels.
const speck = 12

// drawSpeck draws a run in a few columns and rows.
func (w *worker) drawSpeck(c *cutout, r run, from, to, top, bottom int) {
	lit, glow := r.in(c.texels)
	red, green, blue := c.shading.light.channels()
	pixels, clipped := w.dst.Pix, top < int(c.clear.top) || bottom > int(c.clear.bottom)
	for x, at := from, c.u+from*c.step-int(r.from)<<16; x < to; x, at = x+1, at+c.step {
		texel, y, end := pair(colors(lit)[at>>16]), top, bottom
		if clipped {
			clip := w.clips[c.clips+x-c.x0]
			y, end = max(y, int(clip.top)), min(end, int(clip.bottom))
		}
		p := texel.lit(red, green, blue)
		if glow != nil {
			p += pair(colors(glow)[at>>16]).dimmed(c.shading.through)
		}
		if r.translucent() {
			veil := (p + c.shading.tint.dimmed(texel>>24) | texel&alphas).faded(c.opacity).low()
			for ; y < end; y++ {
				pixels[y*w.width+x] = veil.Over(pixels[y*w.width+x])
			}
		}
		for ; y < end; y++ {
			pixels[y*w.width+x] = (p + c.shading.tint).low()
		}
	}
}

// blendClipped lays veil over the columns of dst whose clips hold a row.
func blendClipped(dst, veil []picture.Color, clips []rowRange, row int) {
	clips = clips[:len(veil)]
	for x := 0; x < len(clips); x++ {
		from := x
		for x < len(clips) && clips[x].holds(row) {
			x++
		}
		if from < x {
			blendRun(dst[from:], veil[from:x])
		}
	}
}

// lightTexels returns the texels of a run, of which those from first to last are lit.
func (w *worker) lightTexels(c *cutout, r run, first, last int) []picture.Color {
	lit, glow := r.in(c.texels)
	w.texels = resized(w.texels, max(len(lit)+maxSpill, 512))
	lit, dst := lit[first/2:last/2+1], w.texels[first/2:last/2+1]
	if glow != nil {
		glow = glow[first/2 : last/2+1]
	}
	if !r.translucent() {
		job := &w.shades[0]
		job.dst, job.lit, job.glow, job.n = start(colors(dst)), start(colors(lit)), start(colors(glow)), 2*len(lit)
		job.light, job.tint, job.through = c.shading.light<<8, c.shading.tint, c.shading.through
		shadeRuns(w.shades[:])
		return colors(w.texels)
	}
	veilRun(dst, lit, glow, &c.shading)
	if c.opacity < 256 {
		for i, t := range dst {
			dst[i] = t.faded(c.opacity)
		}
	}
	return colors(w.texels)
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
