package editor

import (
	"cmp"
	"errors"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A Brush is what a tool puts in each cell. Only the field that suits its Layer counts.
type Brush struct {
	Layer Layer
	// Cell is what Build builds: whatever it leaves out comes from the cell that was there, its neighbours or the
	// theme. It also holds the Ceiling of Roof and the Gloom of Shade.
	Cell  level.Cell
	Thing level.Thing
	Light level.Light
	// Paired gives a switch or a door the link that is still waiting for one, or else a new link.
	Paired bool
	// Exact builds with the heights of Cell. Otherwise a cell keeps its own, and new floor takes its neighbours'.
	Exact bool
	By    level.Height // how far Floors, Ceilings and WallTops are raised
	Wire  Wire
}

// A Layer is the part of a cell that a brush changes.
type Layer uint8

// The layers.
const (
	Build Layer = iota
	Roof
	Shade
	Things
	Lights
	Start
	Wires // joins the two ends of a stroke

	// These change heights.
	Floors
	Ceilings
	WallTops
	Stairs
	Lift
)

// Heights reports whether the layer is one of those that change heights.
func (y Layer) Heights() bool { return y >= Floors }

// The reasons why a stroke does nothing. They are worded for the level's maker.
var (
	errNeedsFloor = errors.New("that goes on floor; paint some first")
	errOnStart    = errors.New("the player starts there; move the start first")
	errBlocked    = errors.New("the player needs room there; put the start on free floor")
	errOffMap     = errors.New("that is off the map; make the map larger under Level")
)

// put applies the brush to one cell.
func (b Brush) put(l *level.Level, p level.Point) error {
	c := &l.Cells[l.Index(p)]
	switch {
	case b.Layer == Build:
		return b.build(l, p)
	case b.Layer.Heights():
		return raise(l, p, b.Layer, b.By)
	case c.Shape.Fixed(), b.Layer == Things && !c.Shape.Open(), b.Layer == Start && c.Shape != level.Floor:
		return errNeedsFloor
	case b.Layer == Things && p == l.Start && blocks(b.Thing):
		return errOnStart
	case c.Lift() && (b.Layer == Start || b.Layer == Things && b.Thing.Kind.Solid):
		return errOnLift
	case c.Teleports && (b.Layer == Start || b.Layer == Things && b.Thing.Kind.Solid):
		return errOnTeleporter
	case b.Layer == Start && blocked(l, p):
		return errBlocked
	case b.Layer == Roof:
		c.Ceiling = b.Cell.Ceiling
	case b.Layer == Shade:
		c.Gloom = b.Cell.Gloom
	case b.Layer == Start:
		l.Start, l.Facing = p, l.LongestView(p)
	case b.Layer == Lights:
		b.Light.At = p
		l.Lights = append(slices.DeleteFunc(l.Lights, func(old level.Light) bool { return old.At == p }), b.Light)
	default:
		b.Thing.Kind = Current(l, b.Thing.Kind)
		b.Thing.At, b.Thing.Facing, b.Thing.Patrol = p, l.LongestView(p), nil
		l.Things = append(slices.DeleteFunc(l.Things, func(old level.Thing) bool { return displaces(b.Thing, old) }), b.Thing)
	}
	if len(l.Things) > level.MaxThings || len(l.Lights) > level.MaxLights {
		return errFull
	}
	return nil
}

// Current returns the level's own version of a kind of thing, which may have been changed or taken away since.
func Current(l *level.Level, kind *content.Thing) *content.Thing {
	if kind.Own == nil {
		return kind
	}
	return cmp.Or(l.Content.Thing(kind.Name), kind.Like)
}

var errFull = errors.New("the level has as many of those as it can hold")

// displaces reports whether a new thing takes the place of an old one. A key may lie under a lamp or a guard, and
// a cell may hold different things at different difficulties.
func displaces(t, old level.Thing) bool {
	if old.At != t.At || old.Kind.Class != t.Kind.Class {
		return false
	}
	return slices.ContainsFunc(content.All[content.Difficulty](), func(d content.Difficulty) bool { return t.On(d) && old.On(d) })
}

func (b Brush) build(l *level.Level, p level.Point) error {
	c, old := b.Cell, l.At(p)
	if p == l.Start && (c.Shape != level.Floor || c.Lift()) {
		return errOnStart
	}
	if !b.Exact {
		c.Elevation, c.Loft, c.Travel, c.Rise = old.Elevation, old.Loft, old.Travel, old.Rise
	}
	if c.Shape != level.Floor {
		c.Travel = 0
	} else if old.Shape == level.Floor && c.Lift() == old.Lift() {
		c.Link, c.Teleports, c.Destination = old.Link, old.Teleports, old.Destination
	}
	if old.Shape != level.Void {
		c.Floor, c.Ceiling, c.Gloom = cmp.Or(c.Floor, old.Floor), cmp.Or(c.Ceiling, old.Ceiling), old.Gloom
		if old.Shape == level.Wall && (c.Shape.Fixed() || c.Shape == level.PushWall) {
			c.Material = cmp.Or(c.Material, old.Material)
		}
	}
	l.Set(p, c)
	return nil
}

// Pick returns a brush for the topmost thing in a cell, with the heights of a floor or a wall. Void gives none.
func Pick(l *level.Level, p level.Point) (b Brush, found bool) {
	if i := slices.IndexFunc(l.Things, func(t level.Thing) bool { return t.At == p }); i >= 0 {
		return Brush{Layer: Things, Thing: l.Things[i]}, true
	}
	if i := slices.IndexFunc(l.Lights, func(light level.Light) bool { return light.At == p }); i >= 0 {
		return Brush{Layer: Lights, Light: l.Lights[i]}, true
	}
	if p == l.Start {
		return Brush{Layer: Start}, true
	}
	c := l.At(p)
	if c.Rest = (level.Point{}); !c.Shape.Open() {
		c.Floor, c.Ceiling = content.NoMaterial, content.NoMaterial
	} else {
		c.Link, c.Teleports, c.Destination = 0, false, level.Point{}
	}
	return Brush{Cell: c, Exact: c.Shape.Open() || c.Shape == level.Wall}, c.Shape != level.Void
}

// occupied reports whether a cell holds a thing or a light.
func occupied(l *level.Level, p level.Point) bool {
	b, _ := Pick(l, p)
	return b.Layer == Things || b.Layer == Lights
}
