package model

import "math"

// far is the depth of a ray that hits nothing.
const far = 1e6

// flush is how near a flat face a point must be to count as on it.
const flush = 1e-7

// enter returns how many times d the ray from o has travelled when it enters the part, or far. Both are in the
// part's space.
func (p *part) enter(o, d Vec) float64 {
	var t float64
	switch p.shape {
	case ball:
		k := Vec{1 / p.high.X, 1 / p.high.Y, 1 / p.high.Z}
		t = enterSphere(Vec{o.X * k.X, o.Y * k.Y, o.Z * k.Z}, Vec{d.X * k.X, d.Y * k.Y, d.Z * k.Z}, 1)
	case limb, cone:
		t = p.enterTube(o, d)
	case box, ring:
		t = p.march(o, d)
	case plate:
		t = p.enterPlate(o, d)
	}
	if p.numCuts == 0 || t == far {
		return t
	}
	return p.enterCut(o, d, t)
}

func enterSphere(o, d Vec, radius float64) float64 {
	a, b := d.Dot(d), o.Dot(d)
	h := b*b - a*(o.Dot(o)-radius*radius)
	if h < 0 {
		return far
	}
	return (-b - math.Sqrt(h)) / a
}

// enterTube meets the endless cone that holds the whole of a limb or a cone, so most misses cost one quadratic.
func (p *part) enterTube(o, d Vec) float64 {
	radius, growth := p.base+p.slope*o.Y, p.slope*d.Y
	a := d.X*d.X + d.Z*d.Z - growth*growth
	b := o.X*d.X + o.Z*d.Z - radius*growth
	h := b*b - a*(o.X*o.X+o.Z*o.Z-radius*radius)
	if h < 0 && a > 1e-12 {
		return far
	}
	t := (-b - math.Sqrt(h)) / a
	if y := o.Y + d.Y*t; y >= p.start && y <= p.end {
		return t
	}
	if p.shape == limb {
		t = enterSphere(o, d, p.r0)
		if other := enterSphere(Vec{o.X, o.Y - p.length, o.Z}, d, p.r1); other < t {
			return other
		}
		return t
	}
	t, radius = -o.Y/d.Y, p.r0
	if d.Y < 0 {
		t, radius = (p.length-o.Y)/d.Y, p.r1
	}
	if x, z := o.X+d.X*t, o.Z+d.Z*t; x*x+z*z <= radius*radius {
		return t
	}
	return far
}

// span returns where a ray enters and leaves the part's bounds. It misses them if it leaves first.
func (p *part) span(o, d Vec) (in, out float64) {
	in, out = slab(-far, far, p.low.X-o.X, p.high.X-o.X, d.X)
	in, out = slab(in, out, p.low.Y-o.Y, p.high.Y-o.Y, d.Y)
	return slab(in, out, p.low.Z-o.Z, p.high.Z-o.Z, d.Z)
}

func slab(in, out, low, high, d float64) (float64, float64) {
	k := 1 / d
	if k < 0 {
		low, high = high, low
	}
	if low*k > in {
		in = low * k
	}
	if high*k < out {
		out = high * k
	}
	return in, out
}

// march steps up to a shape that has no cheap equation. It starts on the bounds, so a box's flat faces take one step.
func (p *part) march(o, d Vec) float64 {
	const steps = 32
	t, out := p.span(o, d)
	if t > out {
		return far
	}
	pace, near := 1/d.Len(), p.round*0.04+p.r1*0.02
	for i := 0; i < steps && t <= out; i++ {
		gap := p.gap(o.Along(d, t))
		t += gap * pace
		if gap < near {
			return t
		}
	}
	return far
}

// gap returns how far a point is outside a box or a ring.
func (p *part) gap(at Vec) float64 {
	if p.shape == box {
		return p.beyondCore(at).Len() - p.round
	}
	out := math.Sqrt(at.X*at.X+at.Z*at.Z) - p.r0
	return math.Sqrt(out*out+at.Y*at.Y) - p.r1
}

// beyondCore returns how far a point lies, along each axis, outside the sharp box that a rounded one is grown from.
func (p *part) beyondCore(at Vec) Vec {
	return Vec{
		positive(math.Abs(at.X) - p.high.X + p.round),
		positive(math.Abs(at.Y) - p.high.Y + p.round),
		positive(math.Abs(at.Z) - p.high.Z + p.round),
	}
}

func (p *part) enterPlate(o, d Vec) float64 {
	in, out := p.span(o, d)
	if in > out {
		return far
	}
	if at := o.Along(d, in); p.encloses(at) {
		return in
	}
	t, from := far, p.outline[len(p.outline)-1]
	for _, to := range p.outline {
		ex, ey, ox, oy := to[0]-from[0], to[1]-from[1], from[0]-o.X, from[1]-o.Y
		k := 1 / (d.X*ey - d.Y*ex)
		hit, along := (ox*ey-oy*ex)*k, (ox*d.Y-oy*d.X)*k
		if along >= 0 && along <= 1 && hit >= in-1e-9 && hit <= out && hit < t {
			t = hit
		}
		from = to
	}
	return t
}

// encloses reports whether a point is inside a plate's outline: whether a line from it crosses an odd number of edges.
func (p *part) encloses(at Vec) (inside bool) {
	from := p.outline[len(p.outline)-1]
	for _, to := range p.outline {
		if (from[1] > at.Y) != (to[1] > at.Y) && at.X < from[0]+(at.Y-from[1])/(to[1]-from[1])*(to[0]-from[0]) {
			inside = !inside
		}
		from = to
	}
	return inside
}

// enterCut carries a ray that enters the uncut part at t on to the first of it that the cuts have left.
func (p *part) enterCut(o, d Vec, t float64) float64 {
	in, out := t, far
	for _, cut := range p.cuts[:p.numCuts] {
		in, out = slab(in, out, -far, cut.offset-cut.normal.Dot(o), cut.normal.Dot(d))
	}
	if in > out || in > t && !p.holds(o.Along(d, in)) {
		return far
	}
	return in
}

// holds reports whether a point is inside the uncut part.
func (p *part) holds(at Vec) bool {
	switch p.shape {
	case ball:
		return Vec{at.X / p.high.X, at.Y / p.high.Y, at.Z / p.high.Z}.Len() <= 1
	case limb, cone:
		if radius := p.base + p.slope*at.Y; at.Y >= p.start && at.Y <= p.end {
			return at.X*at.X+at.Z*at.Z <= radius*radius
		}
		return p.shape == limb && (at.Len() <= p.r0 || at.Sub(Vec{Y: p.length}).Len() <= p.r1)
	case plate:
		return math.Abs(at.Z) <= p.high.Z && p.encloses(at)
	default:
		return p.gap(at) <= 0
	}
}

// normal returns the direction, of any length, in which the part's surface faces at a point on it.
func (p *part) normal(at Vec) Vec {
	for _, cut := range p.cuts[:p.numCuts] {
		if cut.normal.Dot(at) > cut.offset-flush {
			return cut.normal
		}
	}
	switch p.shape {
	case ball:
		return Vec{at.X / (p.high.X * p.high.X), at.Y / (p.high.Y * p.high.Y), at.Z / (p.high.Z * p.high.Z)}
	case limb:
		switch {
		case at.Y > p.end:
			at.Y -= p.length
		case at.Y > p.start:
			at.Y = -p.slope * (p.base + p.slope*at.Y)
		}
		return at
	case cone:
		return p.coneNormal(at)
	case box:
		out := p.beyondCore(at)
		return Vec{math.Copysign(out.X, at.X), math.Copysign(out.Y, at.Y), math.Copysign(out.Z, at.Z)}
	case ring:
		return at.Along(Vec{at.X, 0, at.Z}.Unit(), -p.r0)
	default:
		return p.plateNormal(at)
	}
}

// coneNormal rounds the rims in shading only, so that they catch the light.
func (p *part) coneNormal(at Vec) Vec {
	out := Vec{at.X, 0, at.Z}
	radius := out.Len() + 1e-12
	end, outwards, toRim, rim := 0, -1.0, at.Y, p.r0
	if at.Y > p.length/2 {
		end, outwards, toRim, rim = 1, 1, p.length-at.Y, p.r1
	}
	if toRim < flush {
		return Vec{Y: outwards}.Along(out, clamp(1-(rim-radius)/p.round)/radius)
	}
	lean := Mix(p.lean[0], p.lean[1], at.Y/p.length)
	normal := Vec{Y: lean}.Along(out, math.Sqrt(positive(1-lean*lean))/radius)
	if p.capped[end] {
		normal.Y += outwards * clamp(1-toRim/p.round)
	}
	return normal
}

func (p *part) plateNormal(at Vec) Vec {
	face, onFace := Vec{Z: math.Copysign(1, at.Z)}, math.Abs(at.Z) >= p.high.Z-flush
	if onFace && p.round == 0 {
		return face
	}
	var side Vec
	nearest, area, from := far, 0.0, p.outline[len(p.outline)-1]
	for _, to := range p.outline {
		edge, off := Vec{X: to[0] - from[0], Y: to[1] - from[1]}, Vec{X: at.X - from[0], Y: at.Y - from[1]}
		off = off.Along(edge, -clamp(off.Dot(edge)/edge.Dot(edge)))
		if gap := off.Dot(off); gap < nearest {
			nearest, side = gap, Vec{X: edge.Y, Y: -edge.X}
		}
		area += from[0]*to[1] - to[0]*from[1]
		from = to
	}
	side = side.Scale(area).Unit() // the area's sign says which way round the outline runs
	switch {
	case !onFace:
		return side
	case nearest < p.round*p.round:
		return face.Along(side, 0.7)
	default:
		return face
	}
}
