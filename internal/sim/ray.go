package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A Hit is where a ray ended.
type Hit struct {
	At       fixed.Vec
	Z        fixed.Length
	Distance fixed.Length // along the ground
	Surface  Surface
	Normal   fixed.Vec // one tile long, straight out of the face of a wall or door
	Material content.Material
	Cell     level.Point // that the surface belongs to
}

// clearOf returns a spot just outside the surface that was hit.
func (h Hit) clearOf() Spot {
	spot := Spot{h.At.Add(h.Normal.Scale(standOff)), h.Z}
	switch h.Surface {
	case OnFloor:
		spot.Z += standOff
	case OnCeiling:
		spot.Z -= standOff
	}
	return spot
}

// never is further than any ray goes.
const never = int64(1) << 40

// A ray is a line of sight or of fire.
type ray struct {
	from, dir fixed.Vec    // dir is one tile long
	reach     fixed.Length // along the ground
	z, slope  fixed.Length // where it starts, and what it climbs in each tile
	past      Actor        // a body that it has gone through already
}

func (r ray) at(distance fixed.Length) fixed.Vec { return r.from.Add(r.dir.Scale(distance)) }

// height returns how high the ray is at a distance.
func (r ray) height(distance int64) fixed.Length {
	return r.z + fixed.Length(distance*int64(r.slope)/int64(fixed.One))
}

// stride returns how far along the ground the ray gets in a length of its own.
func (r ray) stride(length fixed.Length) fixed.Length {
	return length.Mul(fixed.Ratio(fixed.One, fixed.Vec{X: fixed.One, Y: r.slope}.Len()))
}

// crosses returns the distance at which a ray that is not level comes to a height.
func (r ray) crosses(z fixed.Length) int64 { return int64(z-r.z) * int64(fixed.One) / int64(r.slope) }

func rayBetween(from, to Spot) ray {
	line := to.Sub(from.Vec)
	length := line.Len()
	return ray{from: from.Vec, dir: line.Resize(fixed.One), reach: length, z: from.Z, slope: slope(to.Z-from.Z, length)}
}

// steepest is the slope past which a height along a ray might overflow.
const steepest = 256

// slope returns a rise over a run.
func slope(rise, run fixed.Length) fixed.Length {
	if rise == 0 {
		return 0
	}
	return fixed.Ratio(rise, max(run, rise.Abs()/steepest+1))
}

// A march follows a ray across the grid lines of one axis.
type march struct {
	step        int32
	next, every int64 // distances along the ray: to the next line, and between lines
}

func newMarch(from, dir fixed.Length) march {
	if dir == 0 {
		return march{next: never}
	}
	m := march{step: -1, every: fixed.One.Squared() / int64(dir.Abs())}
	gap := from - fixed.Tiles(from.Floor())
	if dir > 0 {
		m.step, gap = 1, fixed.One-gap
	}
	m.next = int64(gap) * m.every / int64(fixed.One)
	return m
}

// A dda (digital differential analyser) visits the cells that a ray passes through.
// It crosses one line at a time, so it never cuts a corner.
type dda struct {
	cell    level.Point
	entered int64     // the distance at which it came into the cell
	normal  fixed.Vec // of the face that it came in by
	x, y    march
}

func (r ray) walk() dda {
	return dda{cell: CellOf(r.from), x: newMarch(r.from.X, r.dir.X), y: newMarch(r.from.Y, r.dir.Y)}
}

func (k *dda) leaves() int64 { return min(k.x.next, k.y.next) }

func (k *dda) advance() {
	k.entered = k.leaves()
	if k.x.next < k.y.next {
		k.cell.X += k.x.step
		k.x.next += k.x.every
		k.normal = fixed.Vec{X: fixed.Tiles(-k.x.step)}
	} else {
		k.cell.Y += k.y.step
		k.y.next += k.y.every
		k.normal = fixed.Vec{Y: fixed.Tiles(-k.y.step)}
	}
}

// meetLeaf returns the distance at which a ray meets the part of a door that is still shut, or never.
func (w *World) meetLeaf(r ray, door *Door) (int64, fixed.Vec) {
	start, dir, normal := r.from.Sub(Centre(door.At)), r.dir, fixed.Vec{X: fixed.One}
	if !w.Level.At(door.At).NorthSouth {
		start, dir, normal = fixed.Vec{X: start.Y, Y: start.X}, fixed.Vec{X: dir.Y, Y: dir.X}, fixed.Vec{Y: fixed.One}
	}
	if dir.X == 0 || door.Open == fixed.One {
		return never, normal
	}
	// The leaf reaches a little into both jambs, so that rounding lets nothing past its ends.
	const rebate = int64(fixed.One / 256)
	distance := -int64(start.X) * int64(fixed.One) / int64(dir.X)
	along := int64(start.Y+fixed.Half) + distance*int64(dir.Y)/int64(fixed.One)
	if distance < 0 || along < int64(door.Open)-rebate || along > int64(fixed.One)+rebate {
		return never, normal
	}
	return distance, facing(normal, dir.X)
}

// meetSquare returns the distance at which a ray enters the tile-sized square with the given centre, or never.
func (r ray) meetSquare(centre fixed.Vec) (int64, fixed.Vec) {
	start := r.from.Sub(centre)
	inX, outX := span(start.X, r.dir.X)
	inY, outY := span(start.Y, r.dir.Y)
	const graze = int64(fixed.One / 256) // a ray that rounding takes just past a corner still counts as a hit
	switch out := min(outX, outY); {
	case max(inX, inY) > out+graze || out < 0:
		return never, fixed.Vec{}
	case inX > inY:
		return max(inX, 0), facing(fixed.Vec{X: fixed.One}, r.dir.X)
	}
	return max(inY, 0), facing(fixed.Vec{Y: fixed.One}, r.dir.Y)
}

// span returns the distances between which a ray is within half a tile of 0 on one axis.
func span(start, dir fixed.Length) (in, out int64) {
	if dir == 0 {
		if start.Abs() > fixed.Half {
			return never, -never
		}
		return -never, never
	}
	a := int64(-fixed.Half-start) * int64(fixed.One) / int64(dir)
	b := int64(fixed.Half-start) * int64(fixed.One) / int64(dir)
	return min(a, b), max(a, b)
}

// facing turns an axis to face a ray that runs along it by dir.
func facing(axis fixed.Vec, dir fixed.Length) fixed.Vec {
	if dir > 0 {
		return axis.Scale(-fixed.One)
	}
	return axis
}
