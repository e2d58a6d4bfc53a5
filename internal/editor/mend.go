package editor

import (
	"cmp"
	"math"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// mend makes a level valid again after some of its cells have changed.
func mend(l *level.Level, touched []level.Point) {
	wall := level.Cell{Shape: level.Wall, Material: level.PaletteOf(l.Theme).Walls[0]}
	for _, p := range touched {
		if l.At(p).Shape.Open() && onEdge(l, p) {
			l.Set(p, wall)
		}
	}
	for _, p := range touched {
		around(l, p, func(q level.Point) {
			switch here, there := l.At(p), &l.Cells[l.Index(q)]; {
			case here.Shape.Open() && there.Shape == level.Void:
				*there = wallBeside(l, q, wall)
			case here.Shape == level.Void && there.Shape.Open():
				l.Set(p, wallBeside(l, p, wall))
			case there.Shape == level.PushWall && there.Rest == q:
				there.Rest = level.Point{} // it was stuck, and may have room now
			}
		})
	}
	for i := range l.Cells {
		if c := &l.Cells[i]; c.Shape == level.PushWall && c.Rest != (level.Point{}) &&
			slices.ContainsFunc(l.Track(l.Point(int32(i))), func(p level.Point) bool { return !l.At(p).Bears(*c) }) {
			c.Rest = level.Point{}
		}
	}
	for i := range l.Regions {
		keepInRoom(l, &l.Regions[i])
	}
	mendWires(l)
	builtOver := func(p level.Point) bool { return !l.At(p).Shape.Open() }
	l.Things = slices.DeleteFunc(l.Things, func(t level.Thing) bool { return builtOver(t.At) || t.Kind.Solid && l.At(t.At).Lift() })
	for i := range l.Things {
		l.Things[i].Patrol = slices.DeleteFunc(l.Things[i].Patrol, builtOver)
	}
	l.Lights = slices.DeleteFunc(l.Lights, func(light level.Light) bool { return l.At(light.At).Shape.Fixed() })
}

// keepInRoom moves the cell that names a region's room, if that has been built over, to the nearest floor that has the
// region's ground.
func keepInRoom(l *level.Level, zone *level.Region) {
	if !zone.Room || l.At(zone.From).Shape.Open() {
		return
	}
	zone.From = nearest(l, zone.From, func(p level.Point) bool {
		c := l.At(p)
		return c.Shape.Open() && zone.Gives(c)
	})
}

// nearest returns the cell of the map that suits and is nearest to p, or p if none suits.
func nearest(l *level.Level, p level.Point, suits func(level.Point) bool) level.Point {
	at, least := p, int32(math.MaxInt32)
	for i := range l.Cells {
		q := l.Point(int32(i))
		if step := q.Sub(p); step.X*step.X+step.Y*step.Y < least && suits(q) {
			at, least = q, step.X*step.X+step.Y*step.Y
		}
	}
	return at
}

func onEdge(l *level.Level, p level.Point) bool {
	return p.X == 0 || p.Y == 0 || p.X == l.W-1 || p.Y == l.H-1
}

// around visits a cell and its eight neighbours, as far as they are on the map.
func around(l *level.Level, p level.Point, visit func(level.Point)) {
	for y := max(0, p.Y-1); y <= min(l.H-1, p.Y+1); y++ {
		for x := max(0, p.X-1); x <= min(l.W-1, p.X+1); x++ {
			visit(level.Point{X: x, Y: y})
		}
	}
}

// wallBeside returns a wall that matches one next to p, if there is one, so that a room that grows keeps its looks.
func wallBeside(l *level.Level, p level.Point, usual level.Cell) level.Cell {
	var found content.Material
	for _, side := range level.Sides() {
		if c := l.At(p.Add(side)); c.Shape == level.Wall {
			found = cmp.Or(found, c.Material)
		}
	}
	usual.Material = cmp.Or(found, usual.Material)
	return usual
}
