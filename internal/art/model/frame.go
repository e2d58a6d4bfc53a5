package model

import "math"

// A Frame is a joint: an origin and three axes in which parts are placed. It is a value, and each method that moves
// it returns a child and leaves the parent as it was.
type Frame struct {
	studio *studio
	place  affine // from this frame to the root
}

func (f Frame) child(inner affine) Frame { return Frame{f.studio, f.place.of(inner)} }

// At returns the frame whose origin is at x, y, z.
func (f Frame) At(x, y, z float64) Frame { return f.Move(Vec{x, y, z}) }

// Move returns the frame whose origin is at the point given.
func (f Frame) Move(to Vec) Frame {
	f.place.origin = f.place.point(to)
	return f
}

// Pitch turns the frame about X. Positive degrees tip Y towards Z: a figure bows.
func (f Frame) Pitch(degrees float64) Frame {
	f.place.y, f.place.z = turn(f.place.y, f.place.z, degrees)
	return f
}

// Yaw turns the frame about Y. Positive degrees swing Z towards X: a figure turns to its own left.
func (f Frame) Yaw(degrees float64) Frame {
	f.place.z, f.place.x = turn(f.place.z, f.place.x, degrees)
	return f
}

// Roll turns the frame about Z. Positive degrees lift X towards Y: anticlockwise, seen from the front.
func (f Frame) Roll(degrees float64) Frame {
	f.place.x, f.place.y = turn(f.place.x, f.place.y, degrees)
	return f
}

func turn(a, b Vec, degrees float64) (Vec, Vec) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return a.Scale(cos).Along(b, sin), b.Scale(cos).Along(a, -sin)
}

// Scale returns a frame in which everything is k times as large.
func (f Frame) Scale(k float64) Frame { return f.Stretch(k, k, k) }

// Stretch scales each axis by its own factor, none of which may be 0. It makes a limb flat or a cylinder oval.
func (f Frame) Stretch(x, y, z float64) Frame {
	f.place.x, f.place.y, f.place.z = f.place.x.Scale(x), f.place.y.Scale(y), f.place.z.Scale(z)
	return f
}

// Mirror returns the frame with X reversed.
func (f Frame) Mirror() Frame { return f.Stretch(-1, 1, 1) }

// Sides returns the frame and its mirror image, to range over for whatever comes in pairs.
func (f Frame) Sides() [2]Frame { return [2]Frame{f, f.Mirror()} }

// Bone returns the frame at from whose Y axis points at to, with X as near to this frame's X as it can be.
func (f Frame) Bone(from, to Vec) Frame {
	y := to.Sub(from).Unit()
	if y == (Vec{}) {
		y.Y = 1
	}
	z := Vec{X: 1}.Cross(y)
	if z.Dot(z) < 1e-6 {
		z = Vec{Z: 1}
	}
	z = z.Unit()
	return f.child(affine{y.Cross(z), y, z, from})
}

// Find returns where the point at in another frame lies in this one: how a hand finds the grip of a gun.
func (f Frame) Find(other Frame, at Vec) Vec {
	back := f.place.inverse()
	return back.point(other.place.point(at))
}

// toView returns the transform from the frame to the camera's space.
func (f Frame) toView() affine { return f.studio.view.of(f.place) }
