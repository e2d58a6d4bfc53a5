package model

import (
	"image"
	"math"

	"gloomcast/internal/picture"
)

type lamp struct {
	at    Vec
	reach float64
	color RGB
}

// Light adds a lamp that shines on the model's own parts, and fades to nothing at its reach. A strength of 1 is
// about as bright as the key light. It casts no shadows.
func (f Frame) Light(at Vec, reach float64, c Hex, strength float64) {
	view := f.toView()
	f.studio.lamps = append(f.studio.lamps, lamp{view.point(at), reach * view.x.Len(), c.Linear().Scale(3 * strength)})
}

func (l *lamp) shine(light RGB, s *Spot, at, normal Vec) RGB {
	to := l.at.Sub(at)
	gap := to.Dot(to)
	if gap >= l.reach*l.reach {
		return light
	}
	gap = math.Sqrt(gap) + 1e-9
	fade := 1 - gap/l.reach
	return light.plus(s.Color.plus(RGB{1, 1, 1}, 0.04).times(l.color), fade*clamp(normal.Dot(to)/gap*0.85+0.15))
}

type halo struct {
	rect          image.Rectangle
	centre        XY
	pixels        float64 // the radius
	radius, depth float64
	color         RGB // not linear: the renderer adds it to pixels as they are
	rays          int
	spin          float64
}

// Halo adds a soft ball of light in the air, hidden by whatever is well in front of it. A strength of 1 adds the
// whole colour at the centre, and more than that burns towards white.
func (f Frame) Halo(at Vec, radius float64, c Hex, strength float64) {
	f.Star(at, radius, c, strength, 0, 0)
}

const glintRays = 4

// Star adds a halo with rays, turned by spin degrees: a glint with four, a ragged flash of fire with more.
func (f Frame) Star(at Vec, radius float64, c Hex, strength float64, rays int, spin float64) {
	view := f.toView()
	at, radius = view.point(at), radius*view.x.Len()
	centre, scale := f.studio.project(at)
	r := radius * scale
	f.studio.halos = append(f.studio.halos, halo{
		rect:   f.studio.cover(centre[0]-r, centre[1]-r, centre[0]+r, centre[1]+r),
		centre: centre, pixels: r, radius: radius, depth: -at.Z, rays: rays, spin: spin / 360,
		color: channels(picture.Hex(uint32(c))).Scale(strength),
	})
}

// channels returns a pixel's bytes as they are, each from 0 to 1.
func channels(c picture.Color) RGB {
	r, g, b := c.RGB()
	return RGB{float64(r), float64(g), float64(b)}.Scale(1.0 / 255)
}

func (c RGB) bytes(alpha uint8) picture.Color {
	return picture.RGBA(uint8(int32(clamp(c.R)*255)), uint8(int32(clamp(c.G)*255)), uint8(int32(clamp(c.B)*255)), alpha)
}

// brightness returns the halo's strength at a pixel, 0-1.
func (h *halo) brightness(x, y int) float64 {
	off := Vec{X: float64(x) + 0.5 - h.centre[0], Z: float64(y) + 0.5 - h.centre[1]}
	out := off.Len() / h.pixels
	if h.rays > 0 && out < 1 {
		spot := Spot{At: off}
		rays := (spot.Around() + h.spin + 1) * float64(h.rays)
		ray := math.Abs(2*Fract(rays) - 1)
		if h.rays <= glintRays {
			out /= 0.42 + 0.58*ray*ray*ray
		} else {
			// Burning gas: tongues of uneven length, torn by eddies that are drawn out along them.
			length := 0.35 + 0.65*Random(int(rays+0.5)%h.rays+h.rays)
			eddy := Noise(off.Scale(5/(off.Len()+0.5*h.pixels)).Add(Vec{9, 4 * out, 9})) + 0.5*Noise(off.Scale(14/h.pixels))
			out /= min(0.3+0.5*length*ray*ray+0.3*eddy, 1)
		}
	}
	fade := positive(1 - out)
	return fade * fade
}

func (s *studio) addHalos() {
	const faintest, dazzling = 0.02, 0.55
	for k := range s.halos {
		h := &s.halos[k]
		for y := h.rect.Min.Y; y < h.rect.Max.Y; y++ {
			s.pace.Spend(haloCost * h.rect.Dx())
			for x := h.rect.Min.X; x < h.rect.Max.X; x++ {
				i := s.index(x, y)
				light := h.color.Scale(h.brightness(x, y) * clamp(1+2*(s.depth[i]-h.depth)/h.radius))
				sum := light.R + light.G + light.B
				if sum < 3*faintest {
					continue
				}
				alpha := max(1, s.pixels[i].Alpha())
				if alpha == picture.Solid && sum > 2*dazzling {
					alpha = picture.Glow
				}
				s.pixels[i] = channels(s.pixels[i]).plus(light, 1).bytes(alpha)
			}
		}
	}
}

type shadow struct {
	rect   image.Rectangle
	toDisc affine // from the camera's space to one where the shadow is the unit disc at Y = 0
}

// Shadow darkens the floor straight below a point, in a soft oval whose radii lie along the frame's X and across it.
// Shadows that overlap merge.
func (f Frame) Shadow(below Vec, radiusX, radiusZ float64) {
	s, centre := f.studio, f.place.point(below)
	across := Vec{f.place.x.X + 1e-9, 0, f.place.x.Z}.Unit().Scale(f.place.x.Len())
	disc := s.view.of(affine{
		across.Scale(radiusX), Vec{Y: 1}, across.Cross(Vec{Y: radiusZ}), Vec{centre.X, 0, centre.Z},
	})
	flat := part{shape: box, toView: disc, low: Vec{-1, 0, -1}, high: Vec{1, 0, 1}}
	s.shadows = append(s.shadows, shadow{s.measure(&flat).rect, disc.inverse()})
}

func (s *studio) castShadows() {
	const darkest = 150
	for k := range s.shadows {
		sh := &s.shadows[k]
		for y := sh.rect.Min.Y; y < sh.rect.Max.Y; y++ {
			s.pace.Spend(traceCost * sh.rect.Dx())
			for x := sh.rect.Min.X; x < sh.rect.Max.X; x++ {
				o, d := s.ray(x, y)
				o, d = sh.toDisc.point(o), sh.toDisc.direction(d)
				if at := o.Along(d, -o.Y/d.Y); at.Dot(at) < 1 {
					pixel := &s.pixels[s.index(x, y)]
					*pixel = max(*pixel, picture.RGBA(0, 0, 0, uint8(darkest*Ease(1, 0.15, at.Dot(at)))))
				}
			}
		}
	}
}

// glaze lays the glass parts over the picture, furthest first.
func (s *studio) glaze() {
	for k := len(s.order) - 1; k >= 0; k-- {
		p := s.order[k]
		if p.material.Glass == 0 {
			continue
		}
		for y := p.rect.Min.Y; y < p.rect.Max.Y; y++ {
			s.pace.Spend(glazeCost * p.rect.Dx())
			for x := p.rect.Min.X; x < p.rect.Max.X; x++ {
				o, d := s.ray(x, y)
				i := s.index(x, y)
				if t := p.enter(p.toPart.point(o), p.toPart.direction(d)); t < s.depth[i] {
					s.pixels[i] = s.throughGlass(p, o.Along(d, t), s.pixels[i])
				}
			}
		}
	}
}

// throughGlass tints a pixel. Glass is densest where it is seen edge on, and where it mirrors the key light.
func (s *studio) throughGlass(p *part, at Vec, under picture.Color) picture.Color {
	one := s.samples[:1]
	c := &one[0]
	c.part, c.at = p, at
	locate(one)
	decorate(one)
	edge, shine := clamp(1-c.facing.Z), highlight(c.facing, c.Gloss)
	dense := clamp(p.material.Glass*(1+3*edge*edge) + shine)
	tint := channels(c.Color.plus(keyLight, shine).encode(0))
	alpha := under.Alpha()
	if alpha < picture.Glow {
		alpha = uint8(max(1, Mix(float64(alpha), picture.Glow-1, dense)))
	}
	return channels(under).Mix(tint, dense).bytes(alpha)
}
