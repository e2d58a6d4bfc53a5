package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// Cast follows a level line of sight to the first wall, ledge, lintel, door leaf or push-wall within reach.
// It passes screens, props and bodies.
func (w *World) Cast(from Spot, a fixed.Angle, reach fixed.Length) Hit {
	return w.cast(ray{from: from.Vec, dir: a.Vec(), reach: reach, z: from.Z})
}

// Sees reports whether two people who stood at two places would see each other's eyes.
func (w *World) Sees(from, to fixed.Vec) bool { return w.Clear(w.EyeAt(from), w.EyeAt(to)) }

// Clear reports whether no wall, floor, ceiling, door leaf or push-wall is between two spots.
func (w *World) Clear(from, to Spot) bool { return w.cast(rayBetween(from, to)).Surface == OnNothing }

// An air is what a ray is passing through. Only one that has been in the open can pass over a roof, because the wall of
// a tall room goes on up past the ceiling of a low one beside it.
type air uint8

const (
	indoors air = iota
	underSky
	overRoof
)

func (w *World) cast(r ray) Hit {
	k, in := r.walk(), indoors
	if c := &w.columns[w.index(k.cell)]; r.z >= Altitude(c.Roof) && r.z > Altitude(c.Ceiling) {
		in = overRoof
	}
	for ; k.entered <= int64(r.reach); k.advance() {
		cell := w.index(k.cell)
		distance, hit := w.meetColumn(r, &k, cell, &in)
		if t := &w.tiles[cell]; in != overRoof && distance > k.entered && (t.shape == level.Door || t.block != 0) {
			if d, fitting := w.meetFitting(r, &k, cell); d < distance {
				distance, hit = d, fitting
			}
		}
		if distance <= int64(r.reach) {
			hit.Distance = fixed.Length(distance)
			hit.At, hit.Z, hit.Cell = r.at(hit.Distance), r.height(distance), k.cell
			return hit
		}
	}
	return Hit{At: r.at(r.reach), Z: r.height(int64(r.reach)), Distance: r.reach}
}

// meetColumn returns the distance at which a ray meets the side, floor, ceiling or roof of the tile that it has come to,
// or never. It keeps track of the air that the ray is in.
func (w *World) meetColumn(r ray, k *dda, cell int32, in *air) (int64, Hit) {
	c := &w.columns[cell]
	floor, ceiling := w.floor(cell), Altitude(c.Ceiling)
	first, last := r.height(k.entered), r.height(min(k.leaves(), int64(r.reach)))
	switch {
	case !c.Sky && *in != indoors && first >= Altitude(c.Roof):
		*in, floor, ceiling = overRoof, Altitude(c.Roof), Altitude(level.Limitless)
	case c.lift != 0 && first < floor:
		return k.entered, Hit{Surface: OnLift, Normal: k.normal}
	case c.Solid || first < floor || !c.Sky && (first > ceiling || *in == overRoof):
		return k.entered, Hit{Surface: OnWall, Normal: k.normal, Material: w.Level.At(k.cell).Material}
	case c.Sky:
		*in, ceiling = underSky, Altitude(level.Limitless)
	default:
		*in = indoors
	}
	switch {
	case last < floor:
		return max(r.crosses(floor), k.entered), Hit{Surface: OnFloor, Material: w.Level.At(k.cell).Floor}
	case last > ceiling:
		return max(r.crosses(ceiling), k.entered), Hit{Surface: OnCeiling, Material: w.Level.At(k.cell).Ceiling}
	}
	return never, Hit{}
}

// meetFitting returns the distance at which a ray meets a tile's door leaf or push-wall, which is one tile high, or never.
func (w *World) meetFitting(r ray, k *dda, cell int32) (distance int64, hit Hit) {
	if t := &w.tiles[cell]; t.shape == level.Door {
		hit = Hit{Surface: OnDoor, Material: w.Level.At(k.cell).Material}
		distance, hit.Normal = w.meetLeaf(r, &w.Doors[t.part-1])
		if w.Level.At(k.cell).Hidden && w.Doors[t.part-1].Open == 0 { // it is flush with the wall
			distance, hit = k.entered, Hit{Surface: OnPushWall, Normal: k.normal, Material: w.Level.WallAround(k.cell)}
		}
	} else {
		wall := &w.PushWalls[t.block-1]
		hit = Hit{Surface: OnPushWall, Material: w.Level.At(wall.At).Material}
		distance, hit.Normal = r.meetSquare(wall.Pos)
	}
	top := w.floor(cell) + fixed.One
	switch {
	case distance > int64(r.reach) || r.height(distance) <= top:
	case hit.Surface == OnPushWall && r.height(min(k.leaves(), int64(r.reach))) < top:
		return r.crosses(top), Hit{Surface: OnFloor}
	default:
		return never, hit
	}
	return distance, hit
}
