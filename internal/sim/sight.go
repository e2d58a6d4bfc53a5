package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A Hit is where a ray ended.
type Hit struct {
	At       fixed.Vec
	Distance fixed.Length
	Surface  Surface
	Normal   fixed.Vec // one tile long, straight out of the face of a wall or door
	Material content.Material
}

// never is further than any ray goes.
const never = int64(1) << 40

// A ray is a line of sight or of fire.
type ray struct {
	from, dir fixed.Vec // dir is one tile long
	reach     fixed.Length
}

func (r ray) at(distance fixed.Length) fixed.Vec { return r.from.Add(r.dir.Scale(distance)) }

func rayBetween(from, to fixed.Vec) ray {
	line := to.Sub(from)
	return ray{from, line.Resize(fixed.One), line.Len()}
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

// A walk visits the cells that a ray passes through. It crosses one line at a time, so it never cuts a corner.
type walk struct {
	cell    level.Point
	entered int64     // the distance at which it came into the cell
	normal  fixed.Vec // of the face that it came in by
	x, y    march
}

func (r ray) walk() walk {
	return walk{cell: CellOf(r.from), x: newMarch(r.from.X, r.dir.X), y: newMarch(r.from.Y, r.dir.Y)}
}

func (k *walk) leaves() int64 { return min(k.x.next, k.y.next) }

func (k *walk) advance() {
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

// Cast follows a line of sight to the first wall, door leaf or push-wall within reach.
// It passes screens, props and bodies.
func (w *World) Cast(from fixed.Vec, a fixed.Angle, reach fixed.Length) Hit {
	return w.cast(ray{from, a.Vec(), reach})
}

// Sees reports whether no wall, door leaf or push-wall stands between two places.
func (w *World) Sees(from, to fixed.Vec) bool {
	return w.cast(rayBetween(from, to)).Surface == OnNothing
}

func (w *World) cast(r ray) Hit {
	for k := r.walk(); k.entered <= int64(r.reach); k.advance() {
		t := w.tile(k.cell)
		distance, normal, surface, made := k.entered, k.normal, OnWall, k.cell
		switch {
		case t.shape == level.Door:
			distance, normal = w.meetLeaf(r, &w.Doors[t.part-1])
			surface = OnDoor
		case t.block != 0:
			wall := &w.PushWalls[t.block-1]
			distance, normal = r.meetSquare(wall.Pos)
			surface, made = OnPushWall, wall.At
		case Walkable(t.shape) || t.shape == level.Screen:
			continue
		}
		if distance <= int64(r.reach) {
			d := fixed.Length(distance)
			return Hit{r.at(d), d, surface, normal, w.Level.At(made).Material}
		}
	}
	return Hit{At: r.at(r.reach), Distance: r.reach}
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
