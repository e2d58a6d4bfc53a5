package scene

import (
	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A facade names the textures of an upright surface. It has only the parts that the level can show of it.
type facade struct {
	storey     look
	parts      partSet
	bay, tiles uint8 // of its upper
}

// A partSet has a bit for each [surface.Part].
type partSet uint8

// The parts that each kind of face shows.
const (
	storeyParts partSet = 1 << surface.Storey
	riserParts  partSet = 1<<surface.Middle | 1<<surface.Trim
	aloftParts  partSet = 1<<surface.Middle | 1<<surface.Top
	tallParts           = aloftParts | 1<<surface.Foot
	lintelParts         = aloftParts | 1<<surface.Trim
)

func (ps partSet) has(p surface.Part) bool { return ps>>p&1 != 0 }

// plain returns a facade that is only ever one tile high.
func plain(l look) facade { return facade{storey: l, parts: storeyParts} }

// look returns what one part of the facade wears.
func (f facade) look(part surface.Part) look {
	l := f.storey
	switch {
	case part == surface.Storey:
	case l.fitting == liftSide:
		l.part = part
	case part == surface.Upper:
		l = look{material: l.material, part: part, variant: f.bay, tiles: f.tiles}
	case part != surface.Foot:
		l = look{material: l.material, part: part}
	case l.fitting == bare && f.parts.has(surface.Upper) && surface.Under(l.material) != l.material:
		l = look{material: surface.Under(l.material), part: part}
	default:
		l.part = part
	}
	return l
}

// facade returns what the sides of a wall wear, or the lintel over any other cell.
func (r *relief) facade(p level.Point, state uint8) facade {
	c := r.level.At(p)
	f := facade{storey: look{material: r.masonry(p)}}
	if c.Shape.Fixed() && c.Shape != level.Void {
		f.storey = faceLook(r.level, p, state)
	}
	for _, side := range level.Sides() {
		parts, height := r.face(p, side)
		f.parts |= parts
		if bay, tiles := r.upper(p, side, height); tiles > f.tiles {
			f.bay, f.tiles, f.parts = bay, tiles, f.parts|1<<surface.Upper
		}
	}
	if parapet(c) { // battlements would hide what it does not shield
		f.parts &^= 1 << surface.Crest
	}
	if f.parts == 0 {
		return facade{}
	}
	return f
}

// parapet reports whether a cell is a wall that is low beside its highest floor.
func parapet(c level.Cell) bool { return c.Rise != 0 && c.Rise < level.Tile }

// face returns the parts that show on one side of a cell's wall or lintel, and how high that is above what it stands on.
func (r *relief) face(p, side level.Point) (parts partSet, height level.Height) {
	if !r.level.Inside(p.Add(side)) {
		return 0, 0
	}
	c, front, cover := r.column(p), r.column(p.Add(side)), r.cover(p)
	if r.open && !front.Sky && (c.Roof > front.Roof && !c.Sky || cover && c.Sky && c.Floor > front.Roof) {
		parts, height = aloftParts|1<<surface.Crest|1<<surface.Trim|storeyParts, r.top(p)-front.Roof
	}
	if front.Solid {
		return parts, height
	}
	base, top := r.lowestFloor(p.Add(side)), front.Ceiling
	if front.Sky {
		top = c.Roof
	}
	switch {
	case c.Solid:
		return parts | wallParts(top-base, front.Sky), max(height, top-base)
	case cover:
		parts, height = parts|wallParts(c.Floor-base, c.Sky), max(height, c.Floor-base)
	}
	if !c.Sky && c.Ceiling < top {
		parts, height = parts|lintelParts|wallParts(top-base, front.Sky)&(1<<surface.Crest), max(height, top-base)
	}
	return parts, height
}

func wallParts(height level.Height, underSky bool) partSet {
	switch {
	case height <= 0:
		return 0
	case height < level.Tile:
		return riserParts
	case height == level.Tile:
		return storeyParts
	case underSky:
		return tallParts | 1<<surface.Crest
	}
	return tallParts
}

// upper returns the window, arch or banner that suits a face of some height. It is no tiles high if there is none.
func (r *relief) upper(p, side level.Point, height level.Height) (bay, tiles uint8) {
	n := surface.UpperTiles(height.Float())
	if n == 0 || parapet(r.level.At(p)) { // which has no room behind it
		return 0, 0
	}
	m := r.masonry(p)
	variant, ok := surface.Bay(m, int(p.X+p.Y))
	if !ok || surface.Under(m) == m && !r.runsOn(p, side) {
		return 0, 0
	}
	return uint8(variant), uint8(n)
}

// runsOn reports whether a face goes on at both its edges. A window would look wrong in a pier or at a corner.
func (r *relief) runsOn(p, side level.Point) bool {
	for _, along := range [...]level.Point{{X: side.Y, Y: side.X}, {X: -side.Y, Y: -side.X}} {
		if !r.level.Inside(p.Add(along)) {
			return false
		}
		if parts, _ := r.face(p.Add(along), side); !parts.has(surface.Top) {
			return false
		}
	}
	return true
}

// riser returns what the side of a cell's floor wears, if that is ever above the floor beside it.
func (r *relief) riser(p level.Point) facade {
	c := r.level.At(p)
	if c.MovesOnce() {
		return facade{storey: look{material: r.rooms[r.level.Index(p)]}, parts: riserParts}
	}
	if c.Lift() {
		return facade{storey: look{fitting: liftSide, theme: r.level.Theme}, parts: riserParts}
	}
	var f facade
	for _, side := range level.Sides() {
		below := p.Add(side)
		switch {
		case c.Shape.Fixed() || r.column(below).Solid || r.lowestFloor(below) >= c.Elevation:
		case c.Floor.Wades() && r.level.At(below).Floor.Wades():
			return facade{storey: look{material: content.Waterfall}, parts: riserParts}
		default:
			f = facade{storey: look{material: r.rooms[r.level.Index(p)]}, parts: riserParts}
		}
	}
	return f
}
