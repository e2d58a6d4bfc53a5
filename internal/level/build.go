package level

import (
	"cmp"
	"slices"
	"strings"

	"gloomcast/internal/content"
)

// New returns a level of the standard content that is all void, to be filled with Set and finished with Settle.
func New(theme content.Theme, w, h int32) *Level {
	return &Level{Content: content.Standard, Name: untitled, Theme: theme, W: w, H: h, Cells: make([]Cell, w*h)}
}

// Set replaces the cell at p, which must be on the map.
func (l *Level) Set(p Point, c Cell) { l.Cells[l.Index(p)] = c }

// Settle works out what follows from the rest of a level, and puts it in the one form that reading a file gives:
//   - a missing material, floor or ceiling comes from the neighbours or the theme;
//   - doors and screens turn to fit the walls beside them;
//   - a push-wall whose Rest is zero gets its default;
//   - fields that mean nothing for a cell's shape or a thing's class are cleared;
//   - things and lights are sorted by cell, and texts lose their control characters.
//
// Code that builds or edits a level calls it last. Settling twice changes nothing.
func (l *Level) Settle() {
	l.settleTexts()
	l.settleThings()
	l.settleSigns()
	l.settleLinks()
	l.settleNotes()
	for i := range l.Cells {
		l.Cells[i] = l.Cells[i].tidy(&palettes[l.Theme])
	}
	var rests *restFinder
	for i := range l.Cells {
		c, p := &l.Cells[i], l.Point(int32(i))
		if c.Shape == Void || c.Shape.Open() {
			continue
		}
		if c.Material == content.NoMaterial {
			c.Material = l.WallAround(p)
		}
		if c.Shape.Fixed() {
			c.setGround(l.groundAround(p))
		} else {
			c.fillGround(l.groundAround(p))
		}
		if c.Shape.Leaf() {
			c.NorthSouth = l.runsNorthSouth(p, c.NorthSouth)
		}
		if c.Shape == PushWall && c.Rest == (Point{}) {
			if rests == nil {
				rests = newRestFinder(l)
			}
			c.Rest = rests.rest(p)
		}
	}
}

func (l *Level) settleTexts() {
	l.Name = strings.TrimSpace(plainLine(l.Name))
	l.Story = strings.TrimSpace(plainText(l.Story))
	for i, p := range l.Prompts {
		from, to := corners(p.From, p.To)
		l.Prompts[i] = Prompt{From: from, To: to, Text: strings.TrimSpace(plainLine(p.Text))}
	}
	l.Prompts = orNil(l.Prompts)
}

func (l *Level) settleThings() {
	l.Facing = l.Facing.wrap()
	for i := range l.Things {
		t := &l.Things[i]
		t.Facing, t.Patrol = t.Facing.wrap(), orNil(t.Patrol)
		if t.Kind.Class != content.Enemy {
			t.Facing, t.Ambush, t.Patrol = 0, false, nil
		}
		if !t.Trait.Suits(t.Kind) {
			t.Trait = content.NoTrait
		}
	}
	slices.SortStableFunc(l.Things, func(a, b Thing) int { return cmp.Compare(l.Index(a.At), l.Index(b.At)) })
	slices.SortStableFunc(l.Lights, func(a, b Light) int { return cmp.Compare(l.Index(a.At), l.Index(b.At)) })
	l.Things, l.Lights = orNil(l.Things), orNil(l.Lights)
}

func orNil[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return list
}

// corners returns the north-west and south-east corners of the rectangle that has a and b as opposite corners.
func corners(a, b Point) (from, to Point) {
	return Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X), max(a.Y, b.Y)}
}

func (d Degrees) wrap() Degrees { return (d%360 + 360) % 360 }

// tidy keeps the fields that the cell's shape has a use for, and fills those that only the theme decides.
func (c Cell) tidy(theme *Palette) Cell {
	t := Cell{Shape: c.Shape, Material: c.Material, SecretExit: c.SecretExit && c.Shape.Exit()}
	if t.setGround(c.ground()); !c.Shape.Open() {
		t.Loft = 0
	}
	switch c.Shape {
	case Void:
		return Cell{}
	case Floor, ExitPad:
		if t.Material = content.NoMaterial; c.Shape == Floor {
			t.keepMachinery(c)
		}
		t.fillGround(ground{floor: theme.Floor, ceiling: theme.Ceiling})
	case Wall:
		t.Material, t.Rise, t.Variant = cmp.Or(c.Material, theme.Walls[0]), c.Rise, c.Variant
	case Switch:
		t.Link, t.Shot = c.Link, c.Shot
	case PushWall:
		t.Rest = c.Rest
	case Door:
		t.Material, t.NorthSouth, t.Lock, t.Link = cmp.Or(c.Material, theme.Door), c.NorthSouth, c.Lock, c.Link
		t.Shuts, t.Seconds, t.Hidden = c.Shuts, c.Seconds, c.Hidden
	case Screen:
		t.Material, t.NorthSouth = cmp.Or(c.Material, content.Grate), c.NorthSouth
	}
	return t
}

// keepMachinery makes a floor the lift or the teleporter that another is, if it is either.
func (c *Cell) keepMachinery(from Cell) {
	switch {
	case from.Lift():
		c.Travel, c.Link = from.Travel, from.Link
	case from.Teleports:
		c.Teleports, c.Destination, c.Link = true, from.Destination, from.Link
	}
}

// WallAround returns the material that lets a switch, a hidden door or a push-wall at p pass for part of its wall.
func (l *Level) WallAround(p Point) content.Material {
	var votes [content.NumMaterials]int8
	best := palettes[l.Theme].Walls[0]
	for _, side := range Sides() {
		if c := l.At(p.Add(side)); c.Shape == Wall {
			if votes[c.Material]++; votes[c.Material] > votes[best] {
				best = c.Material
			}
		}
	}
	return best
}

// runsNorthSouth reports whether a door or screen at p best fits its neighbours by running from north to south.
// Where it fits as well either way, the answer is tie.
func (l *Level) runsNorthSouth(p Point, tie bool) bool {
	// A leaf joins a wall more surely than it joins another leaf, which may be the next of a row or of an airlock.
	support := func(dx, dy int32) int {
		switch s := l.At(p.Add(Point{dx, dy})).Shape; {
		case s.Open():
			return 0
		case s.Leaf() || s == PushWall:
			return 1
		}
		return 2
	}
	northSouth, eastWest := support(0, -1)+support(0, 1), support(-1, 0)+support(1, 0)
	return northSouth > eastWest || northSouth == eastWest && tie
}

// LongestView returns the heading in which most floor lies straight ahead of p. Ties go to east, then clockwise.
func (l *Level) LongestView(p Point) Degrees {
	var best Degrees
	longest := 0
	for i, side := range Sides() {
		length := 0
		for q := p.Add(side); l.At(q).Shape.Open(); q = q.Add(side) {
			length++
		}
		if length > longest {
			best, longest = Degrees(90*i), length
		}
	}
	return best
}
