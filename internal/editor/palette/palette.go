// Package palette owns the brushes that the editor offers: their pages, names and pictures.
package palette

import (
	"slices"
	"strconv"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

// A Swatch is one brush of the palette.
type Swatch struct {
	Name, Help string
	Brush      editor.Brush
}

// A Page is the swatches under one tab.
type Page struct {
	Name     string
	Swatches []Swatch
}

// Pages returns the palette, in which the theme's usual materials come first. The set gives the foes.
func Pages(theme content.Theme, set *content.Set) []Page {
	class := func(c content.Class, lamps bool) func(*content.Thing) bool {
		return func(t *content.Thing) bool { return t.Class == c && t.Lamp == lamps && t != content.Spawn }
	}
	isGoods := func(t *content.Thing) bool { return t.Class == content.Pickup && t.Key == content.NoKey }
	usual := level.PaletteOf(theme)
	return []Page{
		{"Floors", materials(content.ForFloor, usual.Floor)},
		{"Walls", append(materials(content.ForWall, usual.Walls[:]...), materials(content.ForScreen)...)},
		{"Doors", doors(usual.Door)},
		{"Foes", things(set, class(content.Enemy, false), "Select it afterwards for facing, ambush, trait, patrol and difficulty")},
		{"Items", slices.Concat(keys(), things(set, isGoods, ""))},
		{"Start/Exit", ends()},
		{"Props", things(set, class(content.Prop, false), "")},
		{"Lights", append(things(set, class(content.Prop, true), "With no lamp or light of yours, the theme hangs its own"), lights()...)},
		{"Roofs", append(materials(content.ForCeiling, usual.Ceiling), shades()...)},
		{"Heights", heights()},
		{"Wires", wires()},
	}
}

// Title turns a stored name into words.
func Title(name string) string { return menu.Capital(strings.ReplaceAll(name, "-", " ")) }

func materials(use content.Use, first ...content.Material) (all []Swatch) {
	rest := slices.DeleteFunc(content.All[content.Material](), func(m content.Material) bool { return slices.Contains(first, m) })
	for _, m := range slices.Concat(first, rest) {
		s := Swatch{Name: Title(m.String())}
		switch {
		case m.Use() != use:
			continue
		case use == content.ForFloor:
			s.Brush.Cell = level.Cell{Shape: level.Floor, Floor: m}
		case use == content.ForCeiling:
			s.Brush = editor.Brush{Layer: editor.Roof, Cell: level.Cell{Ceiling: m}}
		case use == content.ForScreen:
			s.Brush.Cell, s.Help = level.Cell{Shape: level.Screen, Material: m}, "Stops bodies, but not sight or shots"
		case use == content.ForDoor:
			s.Brush.Cell, s.Help = level.Cell{Shape: level.Door, Material: m}, "Put it in a wall between two floors"
		default:
			s.Brush.Cell = level.Cell{Shape: level.Wall, Material: m}
		}
		if m.Harmful() {
			s.Help = "Hurts the player who stands in it"
		} else if m.Wades() {
			s.Help = "Is waded through, and does no harm"
		}
		all = append(all, s)
	}
	return all
}

func built(name, help string, c level.Cell) Swatch {
	return Swatch{name, help, editor.Brush{Cell: c, Paired: c.Link != 0}}
}

func keys() []Swatch {
	return things(content.Standard, func(t *content.Thing) bool { return t.Key != content.NoKey }, "Put it where it is found before its door")
}

// doors returns all that opens a way. Each key is beside its door, as well as among the items.
func doors(usual content.Material) []Swatch {
	all := materials(content.ForDoor, usual)
	for _, key := range keys() {
		lock := key.Brush.Thing.Kind.Key
		door := level.Cell{Shape: level.Door, Lock: lock}
		all = append(all, built(Title(lock.String())+" door", "Opens only to the key of its colour", door), key)
	}
	return append(all,
		built("Switch door", "Opens only by the switch that has its number", level.Cell{Shape: level.Door, Link: 1}),
		built("Switch", "Goes in a wall, and opens the doors that have its number", level.Cell{Shape: level.Switch, Link: 1}),
		built("Cracked wall", "Breaks when it is shot or stabbed; put it between two floors", level.Cell{Shape: level.Door, Hidden: true}),
		built("Secret wall", "Slides away when it is pushed; leave floor behind it", level.Cell{Shape: level.PushWall}))
}

func ends() []Swatch {
	return []Swatch{
		{"Start", "Where the player begins", editor.Brush{Layer: editor.Start}},
		built("Exit switch", "Goes in a wall, and ends the level", level.Cell{Shape: level.ExitSwitch}),
		built("Exit pad", "Ends the level when it is stepped on", level.Cell{Shape: level.ExitPad}),
		{
			"Spawn", "Where players come into a deathmatch; with these and no exit, the level is an arena",
			editor.Brush{Layer: editor.Things, Thing: level.Thing{Kind: content.Spawn}},
		},
	}
}

func things(set *content.Set, wanted func(*content.Thing) bool, help string) (all []Swatch) {
	for _, t := range set.Things {
		if wanted(t) {
			all = append(all, Swatch{Title(t.String()), help, editor.Brush{Layer: editor.Things, Thing: level.Thing{Kind: t}}})
		}
	}
	return all
}

func lights() (all []Swatch) {
	for _, tint := range []struct {
		name  string
		color uint32
	}{
		{"Warm", level.DefaultLightColor}, {"White", 0xFFFFFF}, {"Cold", 0x90B8FF},
		{"Red", 0xFF4030}, {"Green", 0x60FF70}, {"Violet", 0xC070FF},
	} {
		light := level.Light{Color: tint.color, Radius: level.DefaultLightRadius}
		brush := editor.Brush{Layer: editor.Lights, Light: light}
		all = append(all, Swatch{tint.name + " light", "Shines with no lamp to be seen", brush})
	}
	return all
}

func shades() (all []Swatch) {
	for _, gloom := range []uint8{0, 40, 70, 100} {
		brush := editor.Brush{Layer: editor.Shade, Cell: level.Cell{Gloom: gloom}}
		all = append(all, Swatch{"Gloom " + strconv.Itoa(int(gloom)) + "%", "Takes away the light that comes from no lamp", brush})
	}
	return all
}

// CoversAreas reports whether the swatch is usually spread over many cells, and not placed one at a time.
func (s Swatch) CoversAreas() bool {
	shape, layer := s.Brush.Cell.Shape, s.Brush.Layer
	return shape == level.Floor || shape == level.Wall || layer == editor.Roof || layer == editor.Shade || layer.Heights()
}

// Resembles reports whether a brush from the map is the swatch's, apart from the properties that can be set later.
func (s Swatch) Resembles(b editor.Brush) bool {
	own, c := s.Brush.Cell, b.Cell
	return s.Brush.Layer == b.Layer && s.Brush.Thing.Kind == b.Thing.Kind && s.Brush.Light.Color == b.Light.Color &&
		own.Shape == c.Shape && own.Lock == c.Lock && own.Cracked() == c.Cracked() && (own.Link == 0) == (c.Link == 0) &&
		(own.Material == content.NoMaterial || own.Material == c.Material) && (own.Floor == content.NoMaterial || own.Floor == c.Floor) &&
		(b.Layer != editor.Roof || own.Ceiling == c.Ceiling)
}

// Describe names what is topmost in a cell, and gives the cell's heights.
func Describe(l *level.Level, p level.Point) string {
	if figures := DescribeHeights(l.At(p)); figures != "" {
		return topmost(l, p) + ", " + figures
	}
	return topmost(l, p)
}

func topmost(l *level.Level, p level.Point) string {
	b, found := editor.Pick(l, p)
	switch {
	case !found:
		return "Void"
	case b.Layer == editor.Things:
		return Title(b.Thing.Kind.String())
	case b.Layer == editor.Lights:
		return "Light"
	case b.Layer == editor.Start:
		return "Start"
	}
	return DescribeCell(l.At(p))
}

// DescribeCell names a cell, whatever is in it.
func DescribeCell(c level.Cell) string {
	switch {
	case c.Lift():
		return "Lift"
	case c.Teleports:
		return "Teleporter"
	case c.Cracked():
		return "Cracked wall"
	case c.Hidden:
		return "Hidden door"
	case c.Shape == level.Floor:
		return Title(c.Floor.String())
	case c.Lock != content.NoKey:
		return Title(c.Lock.String()) + " door"
	case c.Shape == level.Wall || c.Shape.Leaf():
		return Title(c.Material.String())
	}
	return [...]string{
		level.ExitPad: "Exit pad", level.ExitSwitch: "Exit switch", level.Switch: "Switch", level.PushWall: "Secret wall",
	}[c.Shape]
}
