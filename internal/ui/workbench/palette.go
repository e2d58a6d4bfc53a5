package workbench

import (
	"slices"
	"strconv"
	"strings"

	"gloomcast/internal/editor"
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

// A swatch is one brush of the palette.
type swatch struct {
	name, help string
	brush      editor.Brush
}

// A group is one page of the palette.
type group struct {
	name     string
	swatches []swatch
}

// palette returns the pages, on which the theme's usual materials come first.
func palette(theme kind.Theme) []group {
	class := func(c kind.Class, lamps bool) func(kind.Thing) bool {
		return func(t kind.Thing) bool { return t.Class() == c && t.Lamp() == lamps }
	}
	isGoods := func(t kind.Thing) bool { return t.Class() == kind.Pickup && t.Key() == kind.NoKey }
	usual := level.PaletteOf(theme)
	return []group{
		{"Floors", materials(kind.ForFloor, usual.Floor)},
		{"Walls", append(materials(kind.ForWall, usual.Walls[:]...), materials(kind.ForScreen)...)},
		{"Doors", doors(usual.Door)},
		{"Foes", things(class(kind.Enemy, false), "Select it afterwards for facing, ambush, patrol and difficulty")},
		{"Items", slices.Concat(keys(), things(isGoods, ""))},
		{"Start/Exit", ends()},
		{"Props", things(class(kind.Prop, false), "")},
		{"Lights", append(things(class(kind.Prop, true), "With no lamp or light of yours, the theme hangs its own"), lights()...)},
		{"Roofs", append(materials(kind.ForCeiling, usual.Ceiling), shades()...)},
	}
}

// title turns a stored name into words.
func title(name string) string { return menu.Capital(strings.ReplaceAll(name, "-", " ")) }

func materials(use kind.Use, first ...kind.Material) (all []swatch) {
	rest := slices.DeleteFunc(kind.All[kind.Material](), func(m kind.Material) bool { return slices.Contains(first, m) })
	for _, m := range slices.Concat(first, rest) {
		s := swatch{name: title(m.String())}
		switch {
		case m.Use() != use:
			continue
		case use == kind.ForFloor:
			s.brush.Cell = level.Cell{Shape: level.Floor, Floor: m}
		case use == kind.ForCeiling:
			s.brush = editor.Brush{Layer: editor.Roof, Cell: level.Cell{Ceiling: m}}
		case use == kind.ForScreen:
			s.brush.Cell, s.help = level.Cell{Shape: level.Screen, Material: m}, "Stops bodies, but not sight or shots"
		case use == kind.ForDoor:
			s.brush.Cell, s.help = level.Cell{Shape: level.Door, Material: m}, "Put it in a wall between two floors"
		default:
			s.brush.Cell = level.Cell{Shape: level.Wall, Material: m}
		}
		if m.Harmful() {
			s.help = "Hurts the player who stands in it"
		}
		all = append(all, s)
	}
	return all
}

func built(name, help string, c level.Cell) swatch {
	return swatch{name, help, editor.Brush{Cell: c, Paired: c.Link != 0}}
}

func keys() []swatch {
	return things(func(t kind.Thing) bool { return t.Key() != kind.NoKey }, "Put it where it is found before its door")
}

// doors returns all that opens a way. Each key is beside its door, as well as among the items.
func doors(usual kind.Material) []swatch {
	all := materials(kind.ForDoor, usual)
	for _, key := range keys() {
		lock := key.brush.Thing.Kind.Key()
		door := level.Cell{Shape: level.Door, Lock: lock}
		all = append(all, built(title(lock.String())+" door", "Opens only to the key of its colour", door), key)
	}
	return append(all,
		built("Switch door", "Opens only by the switch that has its number", level.Cell{Shape: level.Door, Link: 1}),
		built("Switch", "Goes in a wall, and opens the doors that have its number", level.Cell{Shape: level.Switch, Link: 1}),
		built("Secret wall", "Slides away when it is pushed; leave floor behind it", level.Cell{Shape: level.PushWall}))
}

func ends() []swatch {
	return []swatch{
		{"Start", "Where the player begins", editor.Brush{Layer: editor.Start}},
		built("Exit switch", "Goes in a wall, and ends the level", level.Cell{Shape: level.ExitSwitch}),
		built("Exit pad", "Ends the level when it is stepped on", level.Cell{Shape: level.ExitPad}),
	}
}

func things(wanted func(kind.Thing) bool, help string) (all []swatch) {
	for _, t := range kind.All[kind.Thing]() {
		if wanted(t) {
			all = append(all, swatch{title(t.String()), help, editor.Brush{Layer: editor.Things, Thing: level.Thing{Kind: t}}})
		}
	}
	return all
}

func lights() (all []swatch) {
	for _, tint := range []struct {
		name  string
		color uint32
	}{
		{"Warm", level.DefaultLightColor}, {"White", 0xFFFFFF}, {"Cold", 0x90B8FF},
		{"Red", 0xFF4030}, {"Green", 0x60FF70}, {"Violet", 0xC070FF},
	} {
		light := level.Light{Color: tint.color, Radius: level.DefaultLightRadius}
		brush := editor.Brush{Layer: editor.Lights, Light: light}
		all = append(all, swatch{tint.name + " light", "Shines with no lamp to be seen", brush})
	}
	return all
}

func shades() (all []swatch) {
	for _, gloom := range []uint8{0, 40, 70, 100} {
		brush := editor.Brush{Layer: editor.Shade, Cell: level.Cell{Gloom: gloom}}
		all = append(all, swatch{"Gloom " + strconv.Itoa(int(gloom)) + "%", "Takes away the light that comes from no lamp", brush})
	}
	return all
}

// coversAreas reports whether the swatch is usually spread over many cells, and not placed one at a time.
func (s swatch) coversAreas() bool {
	shape, layer := s.brush.Cell.Shape, s.brush.Layer
	return shape == level.Floor || shape == level.Wall || layer == editor.Roof || layer == editor.Shade
}

// resembles reports whether a brush from the map is the swatch's, apart from the properties that can be set later.
func (s swatch) resembles(b editor.Brush) bool {
	own, c := s.brush.Cell, b.Cell
	return s.brush.Layer == b.Layer && s.brush.Thing.Kind == b.Thing.Kind && s.brush.Light.Color == b.Light.Color &&
		own.Shape == c.Shape && own.Lock == c.Lock && (own.Link == 0) == (c.Link == 0) &&
		(own.Material == kind.NoMaterial || own.Material == c.Material) && (own.Floor == kind.NoMaterial || own.Floor == c.Floor) &&
		(b.Layer != editor.Roof || own.Ceiling == c.Ceiling)
}

// hold takes up a brush, and turns the palette to its page.
func (w *Workbench) hold(b editor.Brush) {
	w.held = swatch{name: "Light"} // only a light of another colour has no swatch
	for n, g := range w.groups {
		if i := slices.IndexFunc(g.swatches, func(s swatch) bool { return s.resembles(b) }); i >= 0 {
			w.group, w.held = n, g.swatches[i]
			break
		}
	}
	w.held.brush = b
	w.noteFloor()
}

// followTheme changes the palette and the brushes as the level's own materials have changed with its theme.
func (w *Workbench) followTheme() {
	from, to := w.theme, w.Doc.Level().Theme
	if from == to {
		return
	}
	w.theme, w.groups, w.floor = to, palette(to), w.floor.Rethemed(from, to)
	if b := w.held.brush.Rethemed(from, to); b.Cell != w.held.brush.Cell {
		w.hold(b)
	}
}

func (w *Workbench) noteFloor() {
	if w.held.brush.Cell.Shape == level.Floor {
		w.floor = w.held.brush
	}
}

// take takes up a swatch, with a tool that suits it: a rectangle full of doors or guards is seldom meant.
func (w *Workbench) take(s swatch) {
	w.endGesture()
	w.held, w.refusal = s, ""
	w.noteFloor()
	if w.tool = paint; s.coversAreas() {
		w.tool = w.areaTool
	}
}

// turnPage shows a group and takes up its first swatch.
func (w *Workbench) turnPage(group int) {
	w.group = (group + len(w.groups)) % len(w.groups)
	w.take(w.groups[w.group].swatches[0])
}

func (w *Workbench) stepSwatch(by int) {
	all := w.groups[w.group].swatches
	w.take(all[(slices.IndexFunc(all, func(s swatch) bool { return s.name == w.held.name })+by+len(all))%len(all)])
}

// describe names what is topmost in a cell.
func describe(l *level.Level, p level.Point) string {
	b, found := editor.Pick(l, p)
	switch {
	case !found:
		return "Void"
	case b.Layer == editor.Things:
		return title(b.Thing.Kind.String())
	case b.Layer == editor.Lights:
		return "Light"
	case b.Layer == editor.Start:
		return "Start"
	}
	return describeCell(b.Cell)
}

func describeCell(c level.Cell) string {
	switch {
	case c.Shape == level.Floor:
		return title(c.Floor.String())
	case c.Lock != kind.NoKey:
		return title(c.Lock.String()) + " door"
	case c.Shape == level.Wall || c.Shape.Leaf():
		return title(c.Material.String())
	}
	return [...]string{
		level.ExitPad: "Exit pad", level.ExitSwitch: "Exit switch", level.Switch: "Switch", level.PushWall: "Secret wall",
	}[c.Shape]
}
