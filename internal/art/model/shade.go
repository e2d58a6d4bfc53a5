package model

import (
	"math"
	"slices"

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
	toKey  [3]probe
}

type probe struct {
	offset    int
	perPixel  float64 // 1 over how far away it is
	clearance float64 // how far what it finds may stand out without casting a shadow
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
		return probe{int(dy)*s.canvas.Dx() + int(dx), 1 / math.Hypot(dx, dy), 0.2 + 0.32*math.Hypot(dx, dy)}
	}
	s.probes.around = [4]probe{at(1, 0, 0.14), at(0, 1, 0.14), at(1, 1, 0.45), at(1, -1, 0.45)}
	for i, share := range [3]float64{0.2, 0.52, 1} {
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
// goes through one step at a time, which lets the processor work on several pixels at once, and saves calls.
func (s *studio) shade() {
	s.placeProbes()
	for y := s.canvas.Min.Y; y < s.canvas.Max.Y; y++ {
		row := s.gather(y)
		locate(row)
		decorate(row)
		s.blend(row)
		s.probe(row)
		s.light(row)
		s.pace.Spend(shadeCost*len(row) + s.canvas.Dx()/8)
	}
}

// gather starts a sample for each pixel of a row that shows a part.
func (s *studio) gather(y int) []sample {
	first, n := s.index(s.canvas.Min.X, y), 0
	s.samples = slices.Grow(s.samples[:0], s.canvas.Dx())[:s.canvas.Dx()]
	for x, depth := range s.depth[first : first+s.canvas.Dx()] {
		if depth != far {
			o, d := s.ray(s.canvas.Min.X+x, y)
			c := &s.samples[n]
			c.index, c.part, c.at = first+x, s.order[s.hits[first+x].part], o.Along(d, depth)
			n++
		}
	}
	return s.samples[:n]
}

// locate finds each sample's spot on its part.
func locate(row []sample) {
	for n := range row {
		c := &row[n]
		at := c.part.toPart.point(c.at)
		c.At, c.Normal = Vec{at.X, at.Y + c.part.rise, at.Z}, c.part.normal(at).Unit()
	}
}

// decorate applies each part's material to its spots.
func decorate(row []sample) {
	for n := range row {
		c := &row[n]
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
}

// blend bends the normal towards that of a surface of the same material just behind, so that no seam shows.
func (s *studio) blend(row []sample) {
	for n := range row {
		c := &row[n]
		h, m := &s.hits[c.index], c.part.material
		gap := float64(h.behindDepth) + c.at.Z
		if gap >= m.Blend || m.Blend == 0 || s.order[h.behind].material != m {
			continue
		}
		other, away := s.order[h.behind], Vec{Z: -1}
		if s.perspective {
			away = c.at.Scale(-1 / c.at.Z)
		}
		behind := other.toPart.normal(other.normal(other.toPart.point(c.at.Along(away, gap)))).Unit()
		c.facing = c.facing.Mix(behind, 0.5-0.5*gap/m.Blend).Unit()
	}
}

// probe finds how much the parts around each sample shade it.
func (s *studio) probe(row []sample) {
	for n := range row {
		c := &row[n]
		pixels := s.scale // to a unit, at this depth
		if s.perspective {
			pixels /= -c.at.Z
		}
		depth, i := s.depth, c.index
		here := depth[i]

		// On any flat slope two opposite probes cancel, so what is left is a hollow, or the edge of something in front.
		closed := 0.0
		for k := range s.probes.around {
			p := &s.probes.around[k]
			toSlope := pixels * p.perPixel
			a, b := (here-depth[i+p.offset])*toSlope, (here-depth[i-p.offset])*toSlope
			closed += clamp((positive(a+2) + positive(b+2) - 4) * 0.4)
		}
		c.open = 1 - closed*0.24

		blocked := 0.0
		for k := range s.probes.toKey {
			p := &s.probes.toKey[k]
			blocked += clamp((here-depth[i+p.offset])*pixels*0.4 - p.clearance)
		}
		c.sun = 1 - 0.88*clamp(blocked*0.65)
	}
}

func (s *studio) light(row []sample) {
	for n := range row {
		c := &row[n]
		if c.Glow {
			if core := c.part.material.Core; core != 0 {
				c.Paint(core, Ease(0.5, 1, c.facing.Z)*c.facing.Z)
			}
			s.pixels[c.index] = c.Color.encode(picture.Glow)
			continue
		}
		light := c.reflect(c.facing, c.sun, c.open).Scale(1 + s.boost)
		for k := range s.lamps {
			light = s.lamps[k].shine(light, &c.Spot, c.at, c.facing)
		}
		s.pixels[c.index] = picture.RGB(expose(light.R), expose(light.G), expose(light.B))
	}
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
	const last = len(exposures) - 1
	return exposures[int(clamp(light*(1.0/brightest))*float64(last))&last]
}
