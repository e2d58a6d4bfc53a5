package editor

import (
	"cmp"
	"errors"
	"slices"

	"gloomcast/internal/level"
)

// A Tool decides which cells a stroke covers, and what becomes of them.
type Tool uint8

// The tools.
const (
	Paint     Tool = iota // every cell on the path
	Line                  // from the first cell to the last
	Rectangle             // between them: an outline if the brush is a wall, and otherwise filled
	Fill                  // all that joins the first cell and is like it, or its whole room if the brush raises one
	Erase                 // the sort of thing that is topmost in the first cell, all along the path
	Move                  // what stands in the first cell, to the last
)

// A Stroke is one use of a tool.
type Stroke struct {
	Tool  Tool
	Brush Brush
	Path  []level.Point // where the pointer has been, which may be off the map; never empty
}

// Apply is the stroke's [Edit]. It passes over cells that cannot take the brush, and fails only if none can.
func (s Stroke) Apply(l *level.Level) error {
	first, last := s.Path[0], s.Path[len(s.Path)-1]
	switch {
	case s.Tool == Move:
		return move(l, first, last)
	case s.Tool == Erase:
		s.Brush = Brush{}
	case s.Brush.Layer == Wires:
		return s.Brush.Wire.lay(l, first, last)
	case s.Brush.Layer == Lift:
		return placeLift(l, s.cells(l, first, last))
	case s.Brush.Layer == Stairs:
		return layStairs(l, first, last)
	}
	return s.paint(l, first, last)
}

func (s Stroke) paint(l *level.Level, first, last level.Point) error {
	if s.Brush.Paired {
		s.Brush.Cell.Link = waitingLink(l, s.Brush.Cell.Shape)
	}
	put := s.Brush.put
	if s.Tool == Erase {
		put = eraser(l, first)
	}
	follow := followers(l)
	var refusal error
	var touched, opened []level.Point
	for _, p := range s.cells(l, first, last) {
		wasOpen := l.At(p).Shape.Open()
		switch err := put(l, p); {
		case errors.Is(err, errFull):
			return err
		case err != nil:
			refusal = err
		default:
			if touched = append(touched, p); !wasOpen && l.At(p).Shape.Open() && !s.Brush.Exact {
				opened = append(opened, p)
			}
		}
	}
	if len(touched) == 0 {
		return cmp.Or(refusal, errOffMap)
	}
	var loft level.Height
	if s.Tool == Rectangle {
		loft = roomLoft(Clamp(l, first), Clamp(l, last))
	}
	if levelNewFloor(l, opened, loft); s.Brush.Layer == Floors || s.Brush.Exact && s.Brush.Cell.Shape.Open() {
		follow()
	}
	if len(opened) > 0 && loft > 0 {
		heighten(l, touched, loft)
	}
	if len(touched) == 1 && s.Brush.Cell.Shape == level.Door {
		tunnel(l, touched[0])
	}
	mend(l, touched)
	return nil
}

// tunnel opens the way through a double wall that a door has been put in. Two rooms drawn side by side often have one.
func tunnel(l *level.Level, door level.Point) {
	for _, side := range level.Sides() {
		front, wall := l.At(door.Sub(side)), door.Add(side)
		if beyond := l.At(wall.Add(side)); front.Shape.Open() && l.At(wall).Shape == level.Wall && beyond.Shape == level.Floor {
			setFloor(&beyond, beyond.Elevation) // a lift does not grow
			l.Set(wall, beyond)
		}
	}
}

// cells returns those that the stroke covers and the map has, each once.
func (s Stroke) cells(l *level.Level, first, last level.Point) (cells []level.Point) {
	switch s.Tool {
	case Line:
		cells = appendLine(nil, first, last)
	case Rectangle:
		shape := s.Brush.Cell.Shape
		cells = rectangle(l, first, last, s.Brush.Layer == Build && !shape.Open())
	case Fill:
		return flood(l, first, s.Brush.Layer == Floors || s.Brush.Layer == Ceilings)
	default:
		from := first
		for _, to := range s.Path {
			cells, from = appendLine(cells, from, to), to
		}
	}
	crossed := make([]bool, len(l.Cells))
	return slices.DeleteFunc(cells, func(p level.Point) bool {
		if !l.Inside(p) || crossed[l.Index(p)] {
			return true
		}
		crossed[l.Index(p)] = true
		return false
	})
}

// Clamp returns the cell of the map that is nearest to p.
func Clamp(l *level.Level, p level.Point) level.Point {
	return level.Point{X: max(0, min(p.X, l.W-1)), Y: max(0, min(p.Y, l.H-1))}
}

// appendLine steps only sideways, never across a corner, so that a line of floor can be walked and one of wall cannot
// be seen through.
func appendLine(cells []level.Point, from, to level.Point) []level.Point {
	way, span := from.Toward(to), to.Sub(from)
	across, down := span.X*way.X, span.Y*way.Y
	for x, y := int32(0), int32(0); ; {
		cells = append(cells, from.Add(level.Point{X: x * way.X, Y: y * way.Y}))
		switch {
		case x == across && y == down:
			return cells
		case (2*x+1)*down < (2*y+1)*across:
			x++
		default:
			y++
		}
	}
}

func rectangle(l *level.Level, a, b level.Point, hollow bool) (cells []level.Point) {
	for y := max(0, min(a.Y, b.Y)); y <= min(l.H-1, max(a.Y, b.Y)); y++ {
		for x := max(0, min(a.X, b.X)); x <= min(l.W-1, max(a.X, b.X)); x++ {
			if !hollow || x == a.X || x == b.X || y == a.Y || y == b.Y {
				cells = append(cells, level.Point{X: x, Y: y})
			}
		}
	}
	return cells
}

// flood returns all that joins a cell and is like it. In a whole room, any floor is like any other.
func flood(l *level.Level, from level.Point, wholeRoom bool) []level.Point {
	if !l.Inside(from) {
		return nil
	}
	want := l.At(from)
	return spread(l, []level.Point{from}, func(p level.Point) bool {
		c := l.At(p)
		if wholeRoom {
			return c.Shape.Open() && want.Shape.Open()
		}
		return c.Shape == want.Shape && c.Material == want.Material && (!c.Shape.Open() || c.Floor == want.Floor)
	})
}

// spread adds to some cells of the map all that suit and are joined to them.
func spread(l *level.Level, cells []level.Point, suits func(level.Point) bool) []level.Point {
	seen := marked(l, cells)
	for i := 0; i < len(cells); i++ {
		for _, side := range level.Sides() {
			if p := cells[i].Add(side); l.Inside(p) && !seen[l.Index(p)] && suits(p) {
				seen[l.Index(p)], cells = true, append(cells, p)
			}
		}
	}
	return cells
}

// marked says of each cell of the map whether it is among some.
func marked(l *level.Level, cells []level.Point) []bool {
	marks := make([]bool, len(l.Cells))
	for _, p := range cells {
		marks[l.Index(p)] = true
	}
	return marks
}

// eraser returns what a stroke that begins at first does to each cell: it takes away things, or else teleporters, lifts or
// triggers, or else knocks through what stands between two floors, or else returns the cell to the void.
func eraser(l *level.Level, first level.Point) func(*level.Level, level.Point) error {
	parts := func(dx, dy int32) bool {
		step := level.Point{X: dx, Y: dy}
		return l.At(first.Add(step)).Shape != level.Void && l.At(first.Sub(step)).Shape != level.Void
	}
	var left level.Cell
	switch shape := l.At(first).Shape; {
	case occupied(l, first):
		return func(l *level.Level, p level.Point) error {
			l.Things = slices.DeleteFunc(l.Things, func(t level.Thing) bool { return t.At == p })
			l.Lights = slices.DeleteFunc(l.Lights, func(light level.Light) bool { return light.At == p })
			return nil
		}
	case l.At(first).Teleports:
		return func(l *level.Level, p level.Point) error {
			l.Cells[l.Index(p)].Teleports = false
			return nil
		}
	case l.At(first).Lift():
		return func(l *level.Level, p level.Point) error {
			if c := &l.Cells[l.Index(p)]; c.Lift() {
				low, _ := c.Stops()
				setFloor(c, low)
			}
			return nil
		}
	case shape == level.Floor && triggerAt(l, first) >= 0:
		return func(l *level.Level, p level.Point) error {
			l.Triggers = slices.DeleteFunc(l.Triggers, func(t level.Trigger) bool { return t.Covers(p) })
			return nil
		}
	case shape != level.Void && shape != level.Floor && parts(1, 0) && parts(0, 1):
		left.Shape = level.Floor
	}
	return func(l *level.Level, p level.Point) error {
		if l.At(p).Shape == level.Void {
			return nil
		}
		return Brush{Cell: left}.build(l, p)
	}
}

func move(l *level.Level, from, to level.Point) error {
	solid := func(t level.Thing) bool { return t.At == from && t.Kind.Solid }
	switch {
	case from == to:
	case !occupied(l, from) && from != l.Start:
		return errors.New("only things, lights and the start can be dragged")
	case l.At(to).Shape != level.Floor:
		return errNeedsFloor
	case l.At(to).Lift() && (!occupied(l, from) || slices.ContainsFunc(l.Things, solid)):
		return errOnLift
	case l.At(to).Teleports && (!occupied(l, from) || slices.ContainsFunc(l.Things, solid)):
		return errOnTeleporter
	case to == l.Start && blocked(l, from):
		return errOnStart
	case !occupied(l, from) && blocked(l, to):
		return errBlocked
	case !occupied(l, from):
		l.Start = to
	}
	for i := range l.Things {
		if l.Things[i].At == from {
			l.Things[i].At = to
		}
	}
	for i := range l.Lights {
		if l.Lights[i].At == from {
			l.Lights[i].At = to
		}
	}
	return nil
}
