package raycast

// A ramp is light that runs evenly down some texels of a strip. A panel takes one, or two where the light bends. The
// strips of a face keep their ramps for as long as they share a light.
type ramp struct {
	from, to    int
	texels      *mip
	offset      int // from a texel of the strip to its row there
	light, step lux // as in a [shadeJob]
}

// planRamps lays a strip's light on the panels that show.
func (s *strip) planRamps() {
	level, light := uint(s.level)&7, &s.light
	s.ramps = resized(s.ramps, 32)[:0]
	// How far up the layers of light each row is, as [lightColumn.at] has it, in 16.16.
	top, perRow := int((s.top-light.low)*light.perTile*(1<<16)), int(light.perTile*(1<<16/TextureSize))
	for i := range s.panels {
		p := &s.panels[i]
		from, to := p.from>>level, p.to>>level
		end := to
		if i == len(s.panels)-1 {
			end++ // the last row may round past the face
		}
		if end <= s.first {
			continue
		}
		if from > s.last {
			break
		}
		texels, offset := &p.texture.mips[level], p.offset>>level-from
		upper, lower := light.between((top-p.from*perRow)>>16), light.between((top-p.to*perRow)>>16)
		half := (from + to) >> 1
		if middle := light.between((top - half<<level*perRow) >> 16); bends(upper, middle, lower) {
			r := extend(&s.ramps)
			r.from, r.to, r.texels, r.offset, r.light, r.step = from, half, texels, offset, upper<<8, slope(upper, middle, half-from)
			from, upper = half, middle
		}
		r := extend(&s.ramps)
		r.from, r.to, r.texels, r.offset, r.light, r.step = from, end, texels, offset, upper<<8, slope(upper, lower, to-from)
	}
	s.rampsFrom, s.rampsTo = s.ramps[0].from, s.ramps[len(s.ramps)-1].to
}

// bends reports whether the light half way between two others is more than a few steps from their mean.
func bends(upper, middle, lower lux) bool {
	const bias, slack = 512 * white, 4 * white // the bias keeps lanes from borrowing
	return (bias+slack+upper+lower-2*middle)&^(2*slack-white) != bias
}

// slope returns the step for each pair of texels, in 8.8 fixed point, that leads from one light to another.
func slope(upper, lower lux, texels int) lux {
	return (lower - upper) * lux(512/uint32(max(texels, 2)))
}
