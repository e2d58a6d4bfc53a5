package raycast

import "math"

// A Camera is where a picture is taken from.
type Camera struct {
	X, Y, Z float64 // of the eye
	Heading float64 // radians clockwise from east
	Focal   float64 // how many pixels one tile spans at one tile's distance: see [Focal]
	Shift   int     // how many pixels the horizon lies below the middle of the picture: Focal*tan(pitch)
}

// DefaultFOV is the field of view, in degrees, that the game starts with.
const DefaultFOV = 78

// Focal returns the focal length at which a 16:9 picture spans fov degrees from side to side. A wider picture sees
// more and a narrower one less, until one that is taller than it is wide sees more floor and ceiling instead.
func Focal(fov float64, width, height int) float64 {
	span := min(float64(height)*16/9, float64(width)*1.6)
	return span / 2 / math.Tan(fov*math.Pi/360)
}

// MaySee reports whether any of a disc on the floor lies between the edges of a picture that is width pixels wide.
func (c *Camera) MaySee(x, y, radius float64, width int) bool {
	cone := c.Cone(width)
	return cone.Meets(x, y, radius)
}

// A Cone is the floor that lies between the edges of a picture, for asking [Camera.MaySee] of many discs.
type Cone struct {
	x, y, sin, cos float64
	edge, slant    float64 // how far aside the edge is, and how long, for each tile ahead
}

// Cone returns the camera's, for a picture that is width pixels wide.
func (c *Camera) Cone(width int) Cone {
	sin, cos := math.Sincos(c.Heading)
	edge := float64(width) / 2 / c.Focal
	return Cone{x: c.X, y: c.Y, sin: sin, cos: cos, edge: edge, slant: math.Sqrt(1 + edge*edge)}
}

// Meets reports whether any of a disc lies in the cone.
func (c *Cone) Meets(x, y, radius float64) bool {
	ahead, aside := (x-c.x)*c.cos+(y-c.y)*c.sin, math.Abs((y-c.y)*c.cos-(x-c.x)*c.sin)
	return aside-c.edge*ahead < radius*c.slant && ahead > -radius
}

// No surface is drawn nearer than this, which bounds every size on screen.
const nearest = 0.05

// A view is a camera fitted to a picture.
type view struct {
	Camera
	dirX, dirY    float64
	width, height int
	horizon       int // the first row that looks down, which may be off the picture

	perFocal, centre, eyeRow float64 // 1/Focal; the column that looks straight ahead; and the horizon, plus a half
	cell                     int     // of the eye
	west, north              float64 // that cell's edges
	gap                      gap     // that the eye is in
}

func newView(c Camera, m *Map, width, height int) view {
	c.X = min(max(c.X, 0), float64(m.w)-1e-6)
	c.Y = min(max(c.Y, 0), float64(m.h)-1e-6)
	cell := m.index(int(c.X), int(c.Y))
	space := m.gapAt(cell, c.Z)
	c.Z = max(min(c.Z, space.ceiling-nearest), space.floor+nearest)
	v := view{Camera: c, width: width, height: height, horizon: height/2 + c.Shift}
	v.perFocal, v.centre, v.eyeRow = 1/c.Focal, float64(width)/2-0.5, float64(v.horizon)+0.5
	v.cell, v.west, v.north, v.gap = cell, math.Floor(c.X), math.Floor(c.Y), m.gapAt(cell, c.Z)
	v.dirY, v.dirX = math.Sincos(c.Heading)
	return v
}

// slant returns how far to the right the centre of column x looks, for each tile ahead.
func (v *view) slant(x int) float64 { return (float64(x) - v.centre) * v.perFocal }

// ray returns the direction of column x. Its forward part is 1, so that distances along it are depths and walls show
// no fisheye.
func (v *view) ray(x int) (dx, dy float64) {
	s := v.slant(x)
	return v.dirX - s*v.dirY, v.dirY + s*v.dirX
}

// project returns where a point lies in the picture, which means nothing unless its depth is positive.
func (v *view) project(x, y, z float64) (sx, sy, depth float64) {
	x, y = x-v.X, y-v.Y
	depth = x*v.dirX + y*v.dirY
	scale := v.Focal / depth
	return float64(v.width)/2 + (y*v.dirX-x*v.dirY)*scale, float64(v.horizon) + (v.Z-z)*scale, depth
}

// rowBelow returns the first row that is below a height, at a depth where a tile spans scale pixels. Every edge is
// rounded by this one function, so surfaces that meet in the world meet in the picture.
func (v *view) rowBelow(z, scale float64) int { return int(v.eyeRow + (v.Z-z)*scale) }
