package level

import (
	"slices"

	"gloomcast/internal/content"
)

// A Region gives a ground to a rectangle, or to the room around a cell. A level's cells have it already; it is kept so
// that a file can say it once again, and not for each cell.
type Region struct {
	From, To Point // opposite corners, the north-west one first
	Room     bool  // it is all the floor that is joined to From

	Floor, Ceiling  content.Material // none leaves that as it is
	Gloom           uint8
	Elevation, Loft Height

	HasGloom, HasElevation, HasLoft bool
}

func (zone Region) paint() paint {
	return paint{ground{zone.Floor, zone.Ceiling, zone.Gloom, zone.Elevation, zone.Loft}, zone.HasGloom, zone.HasElevation, zone.HasLoft}
}

// Gives reports whether a cell has all the ground that the region sets.
func (zone Region) Gives(c Cell) bool { return zone.paint().over(c.ground()) == c.ground() }

// settleRegions cuts the regions to the map, and drops those that cover nothing.
func (l *Level) settleRegions() {
	for i := range l.Regions {
		zone := &l.Regions[i]
		if zone.Room {
			zone.To = zone.From
			continue
		}
		zone.From = Point{max(0, zone.From.X), max(0, zone.From.Y)}
		zone.To = Point{min(l.W-1, zone.To.X), min(l.H-1, zone.To.Y)}
	}
	l.Regions = orNil(slices.DeleteFunc(l.Regions, func(zone Region) bool {
		return zone.From.X > zone.To.X || zone.From.Y > zone.To.Y || zone.Room && !l.At(zone.From).Shape.Open()
	}))
}

// paintRegions returns each cell's ground when the regions are painted in turn over a base, and the number of the last
// region to cover it, from 1.
func (l *Level) paintRegions(base ground) (grounds []ground, zones []uint16) {
	grounds, zones = slices.Repeat([]ground{base}, len(l.Cells)), make([]uint16, len(l.Cells))
	rooms := make([]*[]int32, len(l.Cells))
	for n, zone := range l.Regions {
		paint, number := zone.paint(), uint16(n+1)
		if zone.Room {
			for _, i := range l.roomAround(zone.From, rooms) {
				grounds[i], zones[i] = paint.over(grounds[i]), number
			}
			continue
		}
		for y := zone.From.Y; y <= zone.To.Y; y++ {
			for i := l.Index(Point{zone.From.X, y}); i <= l.Index(Point{zone.To.X, y}); i++ {
				grounds[i], zones[i] = paint.over(grounds[i]), number
			}
		}
	}
	return grounds, zones
}

// roomAround returns the places in Cells of all the floor that is joined to p. Rooms records each cell's, so that none
// is flooded twice.
func (l *Level) roomAround(p Point, rooms []*[]int32) []int32 {
	if !l.At(p).Shape.Open() {
		return nil
	}
	if known := rooms[l.Index(p)]; known != nil {
		return *known
	}
	room := []int32{l.Index(p)}
	rooms[room[0]] = &room
	for n := 0; n < len(room); n++ {
		for _, side := range Sides() {
			if q := l.Point(room[n]).Add(side); l.At(q).Shape.Open() && rooms[l.Index(q)] == nil {
				room, rooms[l.Index(q)] = append(room, l.Index(q)), &room
			}
		}
	}
	return room
}
