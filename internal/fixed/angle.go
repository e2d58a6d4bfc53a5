package fixed

import "math"

// An Angle is a heading. It wraps round at a full circle.
type Angle uint16

// The points of the compass.
const (
	East Angle = iota << 14
	South
	West
	North
)

// A Turn is a change of heading, in an Angle's units: positive to the right, negative to the left.
type Turn int32

// Parts of a circle. Degree is rounded down, by one part in four thousand.
const (
	Circle  Turn = 1 << 16
	Quarter      = Circle / 4
	Degree       = Circle / 360
)

// Degrees returns the heading that is d degrees clockwise from east.
func Degrees[D ~int32](d D) Angle { return Angle(int64(d) * int64(Circle) / 360) }

// FromRadians returns the turn nearest to r radians. It is for input, and the rules never call it.
func FromRadians(r float64) Turn { return Turn(math.Round(r / (2 * math.Pi) * float64(Circle))) }

// Radians returns the turn in radians. It is for drawing and sound, and the rules never call it.
func (t Turn) Radians() float64 { return float64(t) / float64(Circle) * 2 * math.Pi }

// Abs returns the size of the turn.
func (t Turn) Abs() Turn { return max(t, -t) }

// Radians returns the heading from 0 up to 2π. It is for drawing and sound, and the rules never call it.
func (a Angle) Radians() float64 { return Turn(a).Radians() }

// Degrees returns the heading from 0 up to 360. It is for showing, and the rules never call it.
func (a Angle) Degrees() float64 { return float64(a) * 360 / float64(Circle) }

// Add returns the heading after a turn.
func (a Angle) Add(t Turn) Angle { return a + Angle(t) }

// To returns the shorter turn from a to b.
func (a Angle) To(b Angle) Turn { return Turn(int16(b - a)) }

// Towards returns the heading after turning from a to b by no more than limit.
func (a Angle) Towards(b Angle, limit Turn) Angle { return a.Add(min(max(a.To(b), -limit), limit)) }

// Sin returns the sine of a, to within one unit. It is exact at the points of the compass.
func (a Angle) Sin() Length {
	x := int64(int16(a))
	if half := int64(Circle / 2); x > half/2 {
		x = half - x
	} else if x < -half/2 {
		x = -half - x
	}
	// The Taylor series of sin(πx/2), with x in quarter turns and 30 binary places.
	const one = 1 << 30
	const c1, c3, c5, c7, c9 = 1686629713, 693598668, 85569306, 5026995, 172272
	x *= one / int64(Quarter)
	xx := x * x / one
	sum := c1 - xx*(c3-xx*(c5-xx*(c7-xx*c9/one)/one)/one)/one
	return Length(x * (sum + one>>(places+1)) / one / (one >> places))
}

// Cos returns the cosine of a.
func (a Angle) Cos() Length { return a.Add(Quarter).Sin() }

// Vec returns the step of one tile along the heading.
func (a Angle) Vec() Vec { return Vec{a.Cos(), a.Sin()} }

// Angle returns the heading of v, to within one unit. No step heads east.
func (v Vec) Angle() Angle {
	x, y := v.X.Abs(), v.Y.Abs()
	var t Turn
	if y > x {
		t = Quarter - arctan(Ratio(x, y))
	} else if x > 0 {
		t = arctan(Ratio(y, x))
	}
	if v.X < 0 {
		t = 2*Quarter - t
	}
	if v.Y < 0 {
		t = -t
	}
	return Angle(t)
}

// arctan returns the turn whose tangent is slope, which is from 0 to 1.
func arctan(slope Length) Turn {
	// The best odd polynomial of degree 9, scaled to give 256ths of a unit.
	const c1, c3, c5, c7, c9 = 2669819, 881959, 481008, 227320, 55633
	x := int64(slope)
	xx := x * x >> places
	sum := c1 - xx*(c3-xx*(c5-xx*(c7-xx*c9>>places)>>places)>>places)>>places
	return Turn((x*sum>>places + 128) >> 8)
}
