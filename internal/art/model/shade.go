package model

import (
	"math"

	"gloomcast/internal/picture"
)

// The lights, in the camera's space. Sprites are darkened by the scene's own light, so these are bright.
var (
	keyDirection = Vec{-0.56, 0.62, 0.55}.Unit()
	keyHalfway   = keyDirection.Add(Vec{Z: 1}).Unit()
	rimDirection = Vec{0.85, 0.35, -0.4}.Unit()

	keyLight    = RGB{1.74, 1.58, 1.32}
	skyLight    = RGB{0.29, 0.34, 0.45}
	bounceLight = RGB{0.14, 0.11, 0.10}
	rimLight    = RGB{0.55, 0.80, 1.20}
)

// probes are the places in the depth buffer that a pixel looks at, to learn what stands over it.
type probes struct {
	around [4]probe // each is used with its opposite
	toKey  [4]probe
}

type probe struct {
	offset           int
	pixels, perPixel float32 // how far away it is, and 1 over that
}

// probeReach is the furthest that a probe looks, in pixels.
func (s *shot) probeReach() int {
	if s.perspective {
		return int(s.scale*0.035) + 3
	}
	return int(s.scale*0.06) + 3
}

func (s *studio) placeProbes() {
	reach := float64(s.probeReach() - 1)
	at := func(dx, dy, share float64) probe {
		k := max(1, reach*share) / math.Hypot(dx, dy)
		dx, dy = math.Round(dx*k), math.Round(dy*k)
		return probe{int(dy)*s.canvas.Dx() + int(dx), float32(math.Hypot(dx, dy)), float32(1 / math.Hypot(dx, dy))}
	}
	s.probes.around = [4]probe{at(1, 0, 0.14), at(0, 1, 0.14), at(1, 1, 0.45), at(1, -1, 0.45)}
	for i, share := range [4]float64{0.16, 0.36, 0.64, 1} {
		s.probes.toKey[i] = at(keyDirection.X, -keyDirection.Y, share)
	}
}

// A sample is one pixel on its way through shading.
type sample struct {
	Spot
	index      int // in the buffers
	part       *part
	at, facing Vec // in the camera's space
	sun, open  float64
}

// shade colours every pixel that shows a part. Each step is a long chain of square roots and divisions, so a row
// goes through one step at a time, which lets the processor work on several pixels at once.
func (s *studio) shade() {
	s.placeProbes()
	for y := s.canvas.Min.Y; y < s.canvas.Max.Y; y++ {
		row := s.gather(y)
		for i := range row {
			row[i].locate()
		}
		for i := range row {
			row[i].decorate()
		}
		for i := range row {
			s.blend(&row[i])
		}
		for i := range row {
			s.probe(&row[i])
		}
		for i := range row {
			s.pixels[row[i].index] = s.light(&row[i])
		}
	}
}

// gather starts a sample for each pixel of a row that shows a part.
func (s *studio) gather(y int) []sample {
	first, n := s.index(s.canvas.Min.X, y), 0
	s.samples = resize(s.samples, s.canvas.Dx())
	for x, depth := range s.depth[first : first+s.canvas.Dx()] {
		if depth != far {
			o, d := s.ray(s.canvas.Min.X+x, y)
			c := &s.samples[n]
			c.index, c.part, c.at = first+x, s.order[s.hits[first+x].part], o.Along(d, float64(depth))
			n++
		}
	}
	return s.samples[:n]
}

// locate finds the sample's spot on its part.
func (c *sample) locate() {
	at := c.part.toPart.point(c.at)
	c.At, c.Normal = Vec{at.X, at.Y + c.part.rise, at.Z}, c.part.normal(at).Unit()
}

// decorate applies the part's material to the spot.
func (c *sample) decorate() {
	m := c.part.material
	c.Color, c.Gloss, c.Metal, c.Glow = m.Color.Linear(), m.Gloss, m.Metal, m.Glow
	if m.Grain != 0 || m.Bump != 0 || m.Stain != 0 {
		m.weather(&c.Spot)
	}
	if m.Pattern != nil {
		m.Pattern(&c.Spot)
	}
	c.facing = c.part.toPart.normal(c.Normal).Unit()
}

// blend bends the normal towards that of a surface of the same material just behind, so that no seam shows.
func (s *studio) blend(c *sample) {
	h, m := &s.hits[c.index], c.part.material
	gap := float64(h.behindDepth) + c.at.Z
	if gap >= m.Blend || m.Blend == 0 || s.order[h.behind].material != m {
		return
	}
	other, away := s.order[h.behind], Vec{Z: -1}
	if s.perspective {
		away = c.at.Scale(-1 / c.at.Z)
	}
	behind := other.toPart.normal(other.normal(other.toPart.point(c.at.Along(away, gap)))).Unit()
	c.facing = c.facing.Mix(behind, 0.5-0.5*gap/m.Blend).Unit()
}

// probe finds how much the parts around a sample shade it.
func (s *studio) probe(c *sample) {
	pixels := s.scale // to a unit, at this depth
	if s.perspective {
		pixels /= -c.at.Z
	}
	c.sun, c.open = 0, s.openness(c.index, float32(pixels))
	if c.facing.Dot(keyDirection) > -wrap {
		c.sun = s.sunlit(c.index, float32(pixels))
	}
}

func (s *studio) light(c *sample) picture.Color {
	if c.Glow {
		if core := c.part.material.Core; core != 0 {
			c.Paint(core, Ease(0.5, 1, c.facing.Z)*c.facing.Z)
		}
		return c.Color.encode(picture.Glow)
	}
	light := c.reflect(c.facing, c.sun, c.open)
	for k := range s.lamps {
		light = s.lamps[k].shine(light, &c.Spot, c.at, c.facing)
	}
	return picture.RGB(expose(light.R), expose(light.G), expose(light.B))
}

// openness returns how little a pixel is hemmed in, 0-1. On any flat slope two opposite probes cancel, so what is
// left is a hollow, or the edge of something in front.
func (s *studio) openness(i int, pixels float32) float64 {
	here, closed := s.depth[i], 0.0
	for k := range s.probes.around {
		p := &s.probes.around[k]
		a, b := here-s.depth[i+p.offset], here-s.depth[i-p.offset]
		if a < b {
			a, b = b, a
		}
		if a <= 0 {
			continue
		}
		toSlope := pixels * p.perPixel
		closed += clamp((float64(a*toSlope) + positive(float64(b*toSlope)+2) - 2) * 0.4)
	}
	return 1 - closed*0.24
}

// sunlit returns how much of the key light reaches a pixel, 0-1.
func (s *studio) sunlit(i int, pixels float32) float64 {
	const climb = 0.8 // how fast a ray to the light nears the camera, and a little more so that nothing shades itself
	here, blocked := s.depth[i], 0.0
	for k := range s.probes.toKey {
		p := &s.probes.toKey[k]
		blocked += clamp(float64((here-s.depth[i+p.offset])*pixels-p.pixels*climb)*0.4 - 0.2)
	}
	return 1 - 0.88*clamp(blocked*0.5)
}

// wrap is how far the key light reaches round the far side of things.
const wrap = 0.12

// reflect returns the light that leaves a spot towards the viewer.
func (s *Spot) reflect(normal Vec, sun, open float64) RGB {
	key := positive(normal.Dot(keyDirection)+wrap) * (1 / (1 + wrap))
	key *= (0.55 + 0.45*key) * sun * (0.3 + 0.7*open)
	edge := clamp(1 - normal.Z)
	rim := positive(normal.Dot(rimDirection)+0.15) * edge * open
	light := bounceLight.Mix(skyLight, 0.5+0.5*normal.Y).Scale(open*open).plus(keyLight, key)
	if s.Metal > 0 {
		light = light.Mix(surroundings(normal).Scale(open*(0.6+0.4*sun)).plus(keyLight, key*0.4), s.Metal)
	}
	out := s.Color.times(light.plus(rimLight, rim*1.1)).plus(rimLight, rim*edge*(0.05+0.2*s.Gloss))
	if s.Gloss > 0 {
		tint := RGB{0.7, 0.7, 0.7}.Mix(s.Color.Scale(2.5), s.Metal*0.75)
		out = out.plus(tint.times(keyLight), highlight(normal, s.Gloss)*sun*open)
	}
	return out
}

// highlight is Schlick's stand-in for a power: tighter and brighter the glossier the surface.
func highlight(normal Vec, gloss float64) float64 {
	c := clamp(normal.Dot(keyHalfway))
	tight := 3 + 36*gloss*gloss
	h := c / (tight - tight*c + c)
	return h * h * gloss * gloss * 1.2
}

// surroundings returns what metal mirrors: a pale sky, a dark horizon and a warm floor.
func surroundings(normal Vec) RGB {
	up := 2 * normal.Z * (normal.Y - 0.35*normal.X)
	return RGB{0.16, 0.16, 0.19}.plus(RGB{1.05, 1.12, 1.25}, Ease(-0.15, 0.75, up)).
		plus(RGB{0.3, 0.22, 0.15}, Ease(-0.35, -0.95, up))
}

// exposures holds the byte for each step of light up to brightest. It bends light that is nearly too bright, so that
// highlights keep their shape.
var exposures = func() (bytes [4096]uint8) {
	const knee = 0.6
	for i := range bytes {
		light := float64(i) * brightest / float64(len(bytes))
		over := positive(light - knee)
		bytes[i] = encode(light - over + over/(1+over*1.9))
	}
	return bytes
}()

const brightest = 2

func expose(light float64) uint8 {
	return exposures[min(max(int(light*float64(len(exposures)/brightest)), 0), len(exposures)-1)]
}
