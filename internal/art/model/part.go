package model

import "math"

type shape uint8

const (
	ball shape = iota
	limb
	cone
	box
	ring
	plate
)

// A part is one solid, kept in its own space so that its shape is simple and its pattern moves with it.
type part struct {
	shape    shape
	material *Material
	toView   affine
	toPart   affine

	low, high Vec        // its bounds
	r0, r1    float64    // radii at the start and the end; for a ring, of the circle and of the tube
	length    float64    // along Y
	round     float64    // the width of rounded edges
	lean      [2]float64 // how far a cone's normal tips towards Y at each end
	capped    [2]bool    // whether each end of a cone has an edge to round
	outline   []XY
	cuts      [3]plane
	numCuts   int
	rise      float64 // added to Y for patterns, so that one runs on through the sections of a lathe

	// The side of a limb or cone is where the distance from the axis is base + slope*y, for y from start to end.
	base, slope, start, end float64

	footprint
}

// A plane keeps the points whose dot product with its normal is at most its offset.
type plane struct {
	normal Vec
	offset float64
}

// A Part is a solid that has just been added, and can still be cut.
type Part struct {
	frame       Frame
	first, last int
}

// Cut slices off all that lies beyond a plane, given by a point on it and the direction of the side to lose, in the
// frame that the part was added to. Half a ball is a dome. A part takes up to three cuts.
func (h Part) Cut(through, lose Vec) Part {
	view := h.frame.toView()
	back := view.inverse()
	for i := h.first; i <= h.last; i++ {
		p := &h.frame.studio.parts[i]
		normal := p.toView.normal(back.normal(lose)).Unit()
		p.cuts[p.numCuts] = plane{normal, normal.Dot(p.toPart.point(view.point(through)))}
		p.numCuts++
	}
	return h
}

// add puts a part in the frame own, which is a child of f.
func (f Frame) add(own Frame, p part) Part {
	p.toView = own.toView()
	p.toPart = p.toView.inverse()
	s := f.studio
	s.parts = append(s.parts, p)
	return Part{f, len(s.parts) - 1, len(s.parts) - 1}
}

// Ball adds a sphere. Its pattern's origin is its centre.
func (f Frame) Ball(centre Vec, radius float64, m *Material) Part {
	return f.Egg(centre, Vec{radius, radius, radius}, m)
}

// Egg adds an ellipsoid with a radius along each axis. Its pattern's origin is its centre.
func (f Frame) Egg(centre, radii Vec, m *Material) Part {
	return f.add(f.Move(centre), part{shape: ball, material: m, low: radii.Scale(-1), high: radii})
}

// Limb adds a tapered capsule: a ball at each end and the skin between them. Its pattern's Y runs from a to b.
func (f Frame) Limb(a, b Vec, radiusA, radiusB float64, m *Material) Part {
	length, widest := b.Sub(a).Len(), max(radiusA, radiusB)
	if length <= math.Abs(radiusA-radiusB)+1e-9 { // one end has swallowed the other
		if radiusB > radiusA {
			a = b
		}
		return f.Ball(a, widest, m)
	}
	sin := (radiusA - radiusB) / length
	cos := math.Sqrt(1 - sin*sin)
	return f.add(f.Bone(a, b), part{
		shape: limb, material: m, r0: radiusA, r1: radiusB, length: length,
		low: Vec{-widest, -radiusA, -widest}, high: Vec{widest, length + radiusB, widest},
		base: radiusA / cos, slope: -sin / cos, start: radiusA * sin, end: length + radiusB*sin,
	})
}

// Curve adds a tapering tube from a to b that is drawn towards pull on its way: a horn, a tail, a hose.
func (f Frame) Curve(a, pull, b Vec, radiusA, radiusB float64, m *Material) {
	const sections = 5
	from := a
	for i := range sections {
		t0, t1 := float64(i)/sections, float64(i+1)/sections
		to := a.Mix(pull, t1).Mix(pull.Mix(b, t1), t1)
		f.Limb(from, to, Mix(radiusA, radiusB, t0), Mix(radiusA, radiusB, t1), m)
		from = to
	}
}

// Rod adds a cylinder with flat ends. Its pattern's Y runs from a to b.
func (f Frame) Rod(a, b Vec, radius float64, m *Material) Part {
	return f.Cone(a, b, radius, radius, m)
}

// Cone adds a tapered cylinder with flat ends. Its pattern's Y runs from a to b.
func (f Frame) Cone(a, b Vec, radiusA, radiusB float64, m *Material) Part {
	return f.add(f.Bone(a, b), newCone(radiusA, radiusB, b.Sub(a).Len(), m))
}

func newCone(r0, r1, length float64, m *Material) part {
	length = max(length, 1e-6)
	widest, slope := max(r0, r1), (r1-r0)/length
	lean := -slope / math.Sqrt(1+slope*slope)
	return part{
		shape: cone, material: m, r0: r0, r1: r1, length: length, round: min(widest, length) * 0.16,
		low: Vec{-widest, 0, -widest}, high: Vec{widest, length, widest},
		base: r0, slope: slope, end: length, lean: [2]float64{lean, lean}, capped: [2]bool{true, true},
	}
}

// An XY is a corner of an outline.
type XY [2]float64

// Lathe adds a solid turned about the Y axis, from a profile of {radius, height} pairs that never goes down. Gentle
// corners are shaded as curves and sharp ones as edges. Its pattern is in the frame's own space.
func (f Frame) Lathe(m *Material, profile ...XY) Part {
	const sharp = 0.75
	first := len(f.studio.parts)
	for i, top := range profile[1:] {
		foot := profile[i]
		if top[1] <= foot[1] {
			continue
		}
		p := newCone(foot[0], top[0], top[1]-foot[1], m)
		p.rise = foot[1]
		if parts := f.studio.parts; len(parts) > first {
			if below := &parts[len(parts)-1]; below.r1 == p.r0 && math.Abs(below.lean[1]-p.lean[0]) < sharp {
				shared := (below.lean[1] + p.lean[0]) / 2
				below.lean[1], below.capped[1], p.lean[0], p.capped[0] = shared, false, shared, false
			}
		}
		f.add(f.At(0, foot[1], 0), p)
	}
	return Part{f, first, len(f.studio.parts) - 1}
}

// Box adds a box that reaches half from its centre along each axis, with edges rounded to the radius given. Its
// pattern's origin is its centre.
func (f Frame) Box(centre, half Vec, round float64, m *Material) Part {
	round = min(max(round, 1e-5), half.X, half.Y, half.Z)
	return f.add(f.Move(centre), part{shape: box, material: m, low: half.Scale(-1), high: half, round: round})
}

// Ring adds a torus that lies flat, around the Y axis. Its pattern's origin is its centre.
func (f Frame) Ring(centre Vec, radius, tube float64, m *Material) Part {
	half := Vec{radius + tube, tube, radius + tube}
	return f.add(f.Move(centre), part{shape: ring, material: m, low: half.Scale(-1), high: half, r0: radius, r1: tube})
}

// Plate adds a slab cut to any outline in the XY plane, reaching halfThick each way along Z. Its faces are shaded as
// sloping for the width of bevel from the edge, which makes a blade of it. Its pattern is in the frame's own space.
func (f Frame) Plate(halfThick, bevel float64, m *Material, outline ...XY) Part {
	s := f.studio
	s.corners = append(s.corners, outline...)
	p := part{shape: plate, material: m, round: bevel, outline: s.corners[len(s.corners)-len(outline):]}
	p.low, p.high = Vec{far, far, -halfThick}, Vec{-far, -far, halfThick}
	for _, c := range outline {
		p.low.X, p.low.Y = min(p.low.X, c[0]), min(p.low.Y, c[1])
		p.high.X, p.high.Y = max(p.high.X, c[0]), max(p.high.Y, c[1])
	}
	return f.add(f, p)
}
