package raycast

import "gloomcast/internal/picture"

// Flood gives every cell its ambient light, in place of all the fixed light that it had, and blends the steps between
// open cells. Indoors, that light fades upwards. Call it once the cells are set.
func (m *Map) Flood(ambient func(x, y int) picture.Color) {
	g := &m.light
	g.daylight = 0
	for y := -1; y <= m.h; y++ {
		for x := -1; x <= m.w; x++ {
			light := luxOf(ambient(min(max(x, 0), m.w-1), min(max(y, 0), m.h-1)))
			g.floodTile(x, y, &m.cells[m.index(x, y)], light)
		}
	}
	g.evenDaylight = [2]lux{g.daylight, g.daylight}
	for layer := range g.layers() {
		fixed, current := g.fixed[layer], g.current[layer]
		for range 2 {
			g.blur(current, fixed, 1)
			g.blur(fixed, current, g.w)
		}
		for i, in := range g.media {
			if in == inWall {
				fixed[i] = fixed[i].scaled(wallShare)
			}
		}
		copy(current, fixed)
		g.ambient[layer] = append(g.ambient[layer][:0], fixed...)
	}
}

// gloomHeight is how far above the low layer a room has half of its ambient light, in tiles.
const gloomHeight = 5

func (g *lightGrid) floodTile(x, y int, c *Cell, light lux) {
	r := g.tile(x, y)
	if c.Sky && light.sum() > g.daylight.sum() {
		g.daylight = light
	}
	s := g.storeyAt(r.Min.X, r.Min.Y)
	for layer := range g.layers() {
		l := light
		if !c.Sky {
			l = light.scaled(lux(256 * gloomHeight / (gloomHeight + (s.high-s.low)*float32(layer)/highLayer)))
		}
		for j := r.Min.Y; j < r.Max.Y; j++ {
			for i := r.Min.X; i < r.Max.X; i++ {
				g.fixed[layer][j*g.w+i] = l
			}
		}
	}
}

func (l lux) sum() pair {
	r, g, b := l.channels()
	return r + g + b
}

// blur averages each sample with up to two on either side along one axis, but never past an obstacle.
func (g *lightGrid) blur(dst, src []lux, step int) {
	copy(dst, src)
	for i := 2 * step; i < len(src)-2*step; i++ {
		if g.media[i] != inAir {
			continue
		}
		sum := src[i]
		for _, way := range [2]int{-step, step} {
			at := i
			for range 2 {
				if g.media[at+way] == inAir {
					at += way
				}
				sum += src[at]
			}
		}
		dst[i] = (sum*51 + 128*white) >> 8 & fullLux // a fifth, near enough, without leaving the lanes
	}
}
