package model

import (
	"image"
	"math"
)

// nearPlane is the least depth at which a lens sees anything.
const nearPlane = 0.01

// A hit is what a pixel shows, and the nearest surface behind that, which it may blend with. It means nothing
// where the depth is far.
type hit struct {
	part, behind uint16 // places in the studio's order
	behindDepth  float32
}

// A footprint is where a part may be seen: inside a rectangle, and no further across than halfWidth from the point
// that is within halfHeight of the row on a line between two ends. That spares a slanting limb most of its rectangle.
type footprint struct {
	rect                  image.Rectangle
	ends                  [2]XY
	halfWidth, halfHeight float64
	nearest               float64
}

// project returns the pixel coordinates of a point in the camera's space, and the pixels to a unit there.
func (s *shot) project(at Vec) (pixel XY, scale float64) {
	scale = s.scale
	if s.perspective {
		scale /= max(-at.Z, nearPlane)
	}
	return XY{at.X * scale, -at.Y * scale}, scale
}

// ray returns the ray through the centre of a pixel. One step of its direction is one unit of depth.
func (s *shot) ray(x, y int) (origin, direction Vec) {
	k := 1 / s.scale
	u, v := (float64(x)+0.5)*k, -(float64(y)+0.5)*k
	if s.perspective {
		return Vec{}, Vec{u, v, -1}
	}
	return Vec{u, v, 0}, Vec{0, 0, -1}
}

// cover returns the pixels of the window whose centres are between two corners.
func (s *shot) cover(left, top, right, bottom float64) image.Rectangle {
	return image.Rect(round(left), round(top), round(right), round(bottom)).Intersect(s.window)
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }

func (s *shot) measure(p *part) footprint {
	if !s.perspective && p.shape <= cone {
		return s.measureRound(p)
	}
	left, top, right, bottom, nearest := far, far, -far, -far, far
	var corners [8]XY
	for i := range corners {
		at := p.toView.point(Vec{
			Mix(p.low.X, p.high.X, float64(i&1)),
			Mix(p.low.Y, p.high.Y, float64(i>>2)),
			Mix(p.low.Z, p.high.Z, float64(i>>1&1)),
		})
		c, _ := s.project(at)
		left, top, right, bottom = min(left, c[0]), min(top, c[1]), max(right, c[0]), max(bottom, c[1])
		corners[i], nearest = c, min(nearest, -at.Z)
	}
	f := footprint{rect: s.cover(left, top, right, bottom), nearest: nearest}
	for i, c := range corners {
		a, b := corners[i&4], corners[i&4+3] // opposite corners of this one's end
		end := XY{(a[0] + b[0]) / 2, (a[1] + b[1]) / 2}
		f.ends[i>>2] = end
		f.halfWidth, f.halfHeight = max(f.halfWidth, math.Abs(c[0]-end[0])), max(f.halfHeight, math.Abs(c[1]-end[1]))
	}
	if s.perspective && nearest < nearPlane { // corners behind the eye say nothing of where the part is seen
		f.rect, f.halfWidth, f.halfHeight = s.window, far, far
	}
	// An arm that slants out of the window is seen in far fewer columns than its corners span.
	topFrom, topTo := f.columns(f.rect.Min.Y)
	footFrom, footTo := f.columns(f.rect.Max.Y - 1)
	f.rect.Min.X, f.rect.Max.X = min(topFrom, footFrom), max(topTo, footTo)
	return f
}

// measureRound fits a ball, limb or cone more closely than its bounds do, as the same egg or disc at each end.
func (s *shot) measureRound(p *part) footprint {
	radii := p.high
	switch p.shape {
	case limb:
		radii.Y = radii.X
	case cone:
		radii.Y = 0
	}
	egg := Frame{place: p.toView}.Stretch(radii.X, radii.Y, radii.Z).place
	reach, from, to := egg.reach(), p.toView.origin, p.toView.point(Vec{Y: p.length})
	a, _ := s.project(from)
	b, _ := s.project(to)
	w, h := reach.X*s.scale, reach.Y*s.scale
	return footprint{
		rect: s.cover(min(a[0], b[0])-w, min(a[1], b[1])-h, max(a[0], b[0])+w, max(a[1], b[1])+h),
		ends: [2]XY{a, b}, halfWidth: w, halfHeight: h, nearest: -max(from.Z, to.Z) - reach.Z,
	}
}

// columns returns the pixels of a row that the footprint covers.
func (f *footprint) columns(y int) (from, to int) {
	a, b := f.ends[0], f.ends[1]
	if math.Abs(b[1]-a[1]) < 1 {
		return f.rect.Min.X, f.rect.Max.X
	}
	down, k := float64(y)+0.5-a[1], 1/(b[1]-a[1])
	left, right := Mix(a[0], b[0], clamp((down-f.halfHeight)*k)), Mix(a[0], b[0], clamp((down+f.halfHeight)*k))
	if left > right {
		left, right = right, left
	}
	return max(f.rect.Min.X, round(left-f.halfWidth)), min(f.rect.Max.X, round(right+f.halfWidth))
}

// trace finds the nearest opaque part at every pixel.
func (s *studio) trace() {
	for id, p := range s.order {
		if p.material.Glass > 0 {
			continue
		}
		for y := p.rect.Min.Y; y < p.rect.Max.Y; y++ {
			s.traceRow(p, uint16(id), y)
		}
	}
}

func (s *studio) traceRow(p *part, id uint16, y int) {
	from, to := p.columns(y)
	if from >= to {
		return
	}
	s.pace.Spend(traceCost * (to - from))
	o, d := s.ray(from, y)
	o, d = p.toPart.point(o), p.toPart.direction(d)
	step, limit := p.toPart.x.Scale(1/s.scale), -far
	if s.perspective {
		limit = nearPlane
	}
	hidden := p.nearest - p.material.Blend
	first := s.index(from, y)
	depths, hits := s.depth[first:first+to-from], s.hits[first:first+to-from]
	for i, depth := range depths {
		if depth < hidden {
			continue
		}
		o, d := o, d
		if s.perspective {
			d = d.Along(step, float64(i))
		} else {
			o = o.Along(step, float64(i))
		}
		t := p.enter(o, d)
		if t == far || t < limit {
			continue
		}
		if h := &hits[i]; t < depth {
			depths[i], *h = t, hit{part: id, behind: h.part, behindDepth: float32(depth)}
		} else if float32(t) < h.behindDepth {
			h.behind, h.behindDepth = id, float32(t)
		}
	}
}
