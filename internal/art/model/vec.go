package model

import "math"

// A Vec is a point or a direction.
type Vec struct{ X, Y, Z float64 }

// V returns the vector x, y, z.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v made k times as long.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross returns the cross product of v and w.
func (v Vec) Cross(w Vec) Vec { return Vec{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X} }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v with a length of 1. The zero vector stays zero.
func (v Vec) Unit() Vec {
	k := 1 / math.Sqrt(v.X*v.X+v.Y*v.Y+v.Z*v.Z+1e-30)
	return Vec{v.X * k, v.Y * k, v.Z * k}
}

// Mix returns the point that lies t of the way from v to w.
func (v Vec) Mix(w Vec, t float64) Vec {
	return Vec{v.X + (w.X-v.X)*t, v.Y + (w.Y-v.Y)*t, v.Z + (w.Z-v.Z)*t}
}

// Along returns the point that is t times the direction d away from v.
func (v Vec) Along(d Vec, t float64) Vec { return Vec{v.X + d.X*t, v.Y + d.Y*t, v.Z + d.Z*t} }

// Bend returns where the elbow or knee lies in a limb of two bones that runs from root to tip and bends towards the
// direction given. A limb that cannot reach is straight, and stretches.
func Bend(root, tip Vec, upper, lower float64, towards Vec) Vec {
	axis, span := tip.Sub(root).Unit(), tip.Sub(root).Len()
	if span >= upper+lower {
		return root.Mix(tip, upper/(upper+lower))
	}
	along := min(upper, max(-upper, (upper*upper-lower*lower+span*span)/(2*span+1e-9)))
	out := towards.Along(axis, -towards.Dot(axis)).Unit()
	return root.Along(axis, along).Along(out, math.Sqrt(upper*upper-along*along))
}

// Mix returns the number that lies t of the way from a to b.
func Mix(a, b, t float64) float64 { return a + (b-a)*t }

// Ease rises smoothly from 0 to 1 as x goes from one edge to the other. The edges may be in either order.
func Ease(from, to, x float64) float64 {
	t := clamp((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

// clamp limits x to 0-1. It and positive do without branches, and so without min and max: in WebAssembly Go
// makes those calls.
func clamp(x float64) float64 { return (math.Abs(x) - math.Abs(x-1) + 1) * 0.5 }

func positive(x float64) float64 { return (x + math.Abs(x)) * 0.5 }

// An affine transform is where the three axes and the origin end up.
type affine struct{ x, y, z, origin Vec }

func identity() affine { return affine{x: Vec{X: 1}, y: Vec{Y: 1}, z: Vec{Z: 1}} }

func (a *affine) direction(v Vec) Vec {
	return Vec{
		a.x.X*v.X + a.y.X*v.Y + a.z.X*v.Z,
		a.x.Y*v.X + a.y.Y*v.Y + a.z.Y*v.Z,
		a.x.Z*v.X + a.y.Z*v.Y + a.z.Z*v.Z,
	}
}

// point is spelt out so that it is inlined.
func (a *affine) point(v Vec) Vec {
	return Vec{
		a.x.X*v.X + a.y.X*v.Y + a.z.X*v.Z + a.origin.X,
		a.x.Y*v.X + a.y.Y*v.Y + a.z.Y*v.Z + a.origin.Y,
		a.x.Z*v.X + a.y.Z*v.Y + a.z.Z*v.Z + a.origin.Z,
	}
}

// normal carries a normal the opposite way to the one in which a carries points.
func (a *affine) normal(n Vec) Vec { return Vec{a.x.Dot(n), a.y.Dot(n), a.z.Dot(n)} }

// of returns the transform that applies inner first.
func (a *affine) of(inner affine) affine {
	return affine{a.direction(inner.x), a.direction(inner.y), a.direction(inner.z), a.point(inner.origin)}
}

func (a *affine) inverse() affine {
	k := 1 / a.x.Dot(a.y.Cross(a.z))
	p, q, r := a.y.Cross(a.z).Scale(k), a.z.Cross(a.x).Scale(k), a.x.Cross(a.y).Scale(k)
	inverse := affine{x: Vec{p.X, q.X, r.X}, y: Vec{p.Y, q.Y, r.Y}, z: Vec{p.Z, q.Z, r.Z}}
	inverse.origin = inverse.direction(a.origin).Scale(-1)
	return inverse
}

// reach returns how far a ball of radius 1 extends along each axis once it is transformed.
func (a *affine) reach() Vec {
	return Vec{Vec{a.x.X, a.y.X, a.z.X}.Len(), Vec{a.x.Y, a.y.Y, a.z.Y}.Len(), Vec{a.x.Z, a.y.Z, a.z.Z}.Len()}
}
