// Package fixed owns the lengths, angles and trigonometry of the rules. It works in integers, so that every platform
// gets the same answers.
//
// A length is counted in 65,536ths of a tile. X runs east and Y runs south, so X is a map's column and Y its row, and
// the centre of the top-left cell is 0.5,0.5. A wall is one tile high. An angle is counted in 65,536ths of a circle,
// clockwise from east as seen from above: south is a quarter turn, and turning right makes an angle grow.
package fixed

import "math/bits"

// A Length is a distance in tiles, or a fraction, with 16 binary places.
type Length int32

const places = 16

// One is a whole tile, or a fraction's whole.
const One Length = 1 << places

// Half is half of One.
const Half = One / 2

// Tiles returns the length of n whole tiles.
func Tiles(n int32) Length { return Length(n) << places }

// Ratio returns n/d as a fraction. d must not be 0.
func Ratio[N ~int32](n, d N) Length { return Length(int64(n) << places / int64(d)) }

// FromFloat returns the length of so many tiles. It is for input, and the rules never call it.
func FromFloat(tiles float64) Length { return Length(tiles * float64(One)) }

// Float returns the length in tiles. It is for drawing and sound, and the rules never call it.
func (a Length) Float() float64 { return float64(a) / float64(One) }

// Floor returns the whole tiles in a, rounded down: the column or row that a coordinate lies in.
func (a Length) Floor() int32 { return int32(a >> places) }

// Mul returns a times b. It rounds towards zero, so that no direction is favoured.
func (a Length) Mul(b Length) Length { return Length(int64(a) * int64(b) / int64(One)) }

// Abs returns a without its sign.
func (a Length) Abs() Length { return max(a, -a) }

// Squared returns a times a, with 32 binary places, to compare with Vec.Squared.
func (a Length) Squared() int64 { return int64(a) * int64(a) }

// Root returns the length whose Squared is nearest to n without passing it, or 0 if n is negative.
func Root(n int64) Length {
	if n <= 0 {
		return 0
	}
	// Newton's method falls steadily from any first guess that is too high. Its first step, from the nearest power of two,
	// needs no division, and never ends too low.
	half := bits.Len64(uint64(n)) / 2
	x := (1<<half + n>>half) / 2
	for x*x > n {
		x = (x + n/x) / 2
	}
	return Length(x)
}

// A Vec is a position, or the step between two.
type Vec struct {
	X Length
	Y Length
}

// Centre returns the middle of the cell in column x and row y.
func Centre(x, y int32) Vec { return Vec{Tiles(x) + Half, Tiles(y) + Half} }

// Add returns v + u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns the step from u to v.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Scale returns v times k.
func (v Vec) Scale(k Length) Vec { return Vec{v.X.Mul(k), v.Y.Mul(k)} }

// Right returns v turned a quarter turn clockwise.
func (v Vec) Right() Vec { return Vec{-v.Y, v.X} }

// Dot returns how far v reaches along u, which is one tile long.
func (v Vec) Dot(u Vec) Length {
	return Length((int64(v.X)*int64(u.X) + int64(v.Y)*int64(u.Y)) / int64(One))
}

// Squared returns the square of v's length, with 32 binary places.
func (v Vec) Squared() int64 { return v.X.Squared() + v.Y.Squared() }

// Len returns v's length.
func (v Vec) Len() Length { return Root(v.Squared()) }

// Within reports whether v is nearer to u than the distance d.
func (v Vec) Within(d Length, u Vec) bool { return v.Sub(u).Squared() < d.Squared() }

// Resize returns the step of length n that points the way v does. No step stays no step.
func (v Vec) Resize(n Length) Vec {
	old := int64(v.Len())
	if old == 0 {
		return Vec{}
	}
	return Vec{Length(int64(v.X) * int64(n) / old), Length(int64(v.Y) * int64(n) / old)}
}

// Limit returns v, shortened to the length n if it is longer.
func (v Vec) Limit(n Length) Vec {
	if v.Squared() > n.Squared() {
		return v.Resize(n)
	}
	return v
}
