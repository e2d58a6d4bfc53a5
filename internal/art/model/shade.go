package model

import (
	"math"

	"gloomcast/internal/picture"
)

// The lights, in the camera's space. Sprites are darkened by the scene's own light, so these are bright.
var (
	keyDirection = Vec{-0.52, 0.62, 0.59}.Unit()
	keyHalfway   = keyDirection.Add(Vec{Z: 1}).Unit()
	rimDirection = Vec{0.85, 0.35, -0.4}.Unit()

	keyLight    = RGB{1.62, 1.47, 1.22}
	skyLight    = RGB{0.36, 0.41, 0.52}
	bounceLight = RGB{0.20, 0.16, 0.14}
	rimLight    = RGB{0.55, 0.80, 1.20}
)

// probes are the places in the depth buffer that a pixel looks at, to learn what stands over it.
type probes struct {
	around [4]probe // each is used with its opposite
	toKey  [4]probe
}

type probe struct {
	offset int
	pixels float32 // how far away it is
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
		return probe{int(dy)*s.canvas.Dx() + int(dx), float32(math.Hypot(dx, dy))}
	}
	s.probes.around = [4]probe{at(1, 0, 0.14), at(0, 1, 0.14), at(1, 1, 0.45), at(1, -1, 0.45)}
	for i, share := range [4]float64{0.16, 0.36, 0.64, 1} {
		s.probes.toKey[i] = at(keyDirection.X, -keyDirection.Y, share)
	}
}

// shade colours every pixel that shows a part.
func (s *studio) shade() {
	s.placeProbes()
	w := s.canvas.Dx()
	for y := range s.canvas.Dy() {
		for x, depth := range s.depth[y*w : (y+1)*w] {
			if depth != far {
				o, d := s.ray(s.canvas.Min.X+x, s.canvas.Min.Y+y)
				s.pixels[y*w+x] = s.shadePixel(y*w+x, o, d)
			}
		}
	}
}

func (s *studio) shadePixel(i int, o, d Vec) picture.Color {
	h, depth := s.hits[i], float64(s.depth[i])
	p, at := s.order[h.part], o.Along(d, depth)
	m, spot := p.material, &s.spot
	normal := s.examine(p, at)
	if gap := float64(h.behindDepth) - depth; gap < m.Blend {
		if other := s.order[h.behind]; other.material == m {
			behind := other.toPart.normal(other.normal(other.toPart.point(at.Along(d, gap)))).Unit()
			normal = normal.Mix(behind, 0.5-0.5*gap/m.Blend).Unit()
		}
	}
	if spot.Glow {
		if m.Core != 0 {
			spot.Paint(m.Core, Ease(0.5, 1, normal.Z)*positive(normal.Z))
		}
		return spot.Color.encode(picture.Glow)
	}
	pixel := 1 / s.scale // its width, at this depth
	if s.perspective {
		pixel *= depth
	}
	sun := 0.0
	if normal.Dot(keyDirection) > -wrap {
		sun = s.sunlit(i, float32(pixel))
	}
	light := spot.reflect(normal, sun, s.openness(i, float32(pixel)))
	for k := range s.lamps {
		light = s.lamps[k].shine(light, spot, at, normal)
	}
	return RGB{compress(light.R), compress(light.G), compress(light.B)}.encode(picture.Solid)
}

// examine fills the studio's spot from a point on a part, and returns the normal there in the camera's space.
func (s *studio) examine(p *part, at Vec) Vec {
	m, spot := p.material, &s.spot
	at = p.toPart.point(at)
	spot.At, spot.Normal, spot.Color = Vec{at.X, at.Y + p.rise, at.Z}, p.normal(at).Unit(), m.Color.Linear()
	spot.Gloss, spot.Metal, spot.Glow = m.Gloss, m.Metal, m.Glow
	if m.Grain != 0 || m.Bump != 0 || m.Stain != 0 {
		m.weather(spot)
	}
	if m.Pattern != nil {
		m.Pattern(spot)
	}
	return p.toPart.normal(spot.Normal).Unit()
}

// openness returns how little a pixel is hemmed in, 0-1. On any flat slope two opposite probes cancel, so what is
// left is a hollow, or the edge of something in front.
func (s *studio) openness(i int, pixel float32) float64 {
	here, closed := s.depth[i], 0.0
	for _, p := range &s.probes.around {
		a, b, limit := here-s.depth[i+p.offset], here-s.depth[i-p.offset], p.pixels*pixel
		if a < -2*limit {
			a = -2 * limit
		}
		if b < -2*limit {
			b = -2 * limit
		}
		closed += clamp(float64((a + b) / (3 * limit)))
	}
	return 1 - closed*0.23
}

// sunlit returns how much of the key light reaches a pixel, 0-1.
func (s *studio) sunlit(i int, pixel float32) float64 {
	const climb = 0.9 // how fast a ray to the light nears the camera, and a little more so that nothing shades itself
	here, blocked, k := s.depth[i], 0.0, 0.4/pixel
	for _, p := range &s.probes.toKey {
		if over := (here-s.depth[i+p.offset])*k - p.pixels*climb*0.4 - 0.2; over > 0 {
			blocked += clamp(float64(over))
		}
	}
	return 1 - 0.85*clamp(blocked*0.45)
}

// wrap is how far the key light reaches round the far side of things.
const wrap = 0.12

// reflect returns the light that leaves a spot towards the viewer.
func (s *Spot) reflect(normal Vec, sun, open float64) RGB {
	key := positive(normal.Dot(keyDirection)+wrap) / (1 + wrap) * sun * (0.45 + 0.55*open)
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

// compress bends light that is nearly too bright, so that highlights keep their shape.
func compress(light float64) float64 {
	const knee = 0.6
	over := positive(light - knee)
	return light - over + over/(1+over*1.9)
}
