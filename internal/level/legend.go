package level

import "gloomcast/internal/content"

// An entry is what one character of a map stands for.
type entry struct {
	role  role
	cell  Cell // without its ground or rest
	paint paint

	thing  Thing
	turned bool // the facing in thing is set, for an enemy or the start
	light  Light

	way      Point // that a push-wall slides; zero for the default
	distance int32 // zero for the default

	stop    Height // that a lift goes to
	hasStop bool
}

// A role is what an entry is besides its cell.
type role uint8

const (
	noRole role = iota
	startRole
	thingRole
	lightRole
	markRole // floor that is only there to be named
	liftRole
	stairsRole
	teleporterRole
)

// bare reports whether the entry is floor and nothing more. Bare floor gives its ground to what stands near it.
func (e *entry) bare() bool { return e.role == noRole && e.cell.Shape == Floor }

// A part is something that a legend can name, other than a thing or a material.
type part struct {
	name  string
	shape Shape
	role  role
}

var parts = [...]part{
	{name: "floor", shape: Floor},
	{name: "wall", shape: Wall},
	{name: "door", shape: Door},
	{name: "switch", shape: Switch},
	{name: "push-wall", shape: PushWall},
	{name: "exit", shape: ExitSwitch},
	{name: "exit-pad", shape: ExitPad},
	{name: "void", shape: Void},
	{name: "start", shape: Floor, role: startRole},
	{name: "light", shape: Floor, role: lightRole},
	{name: "mark", shape: Floor, role: markRole},
	{name: "lift", shape: Floor, role: liftRole},
	{name: "stairs", shape: Floor, role: stairsRole},
	{name: "teleporter", shape: Floor, role: teleporterRole},
}

// vocabulary returns every name that a legend can use, and the entry that each stands for.
func vocabulary(set *content.Set) (names []string, entries []entry) {
	for _, t := range set.Things {
		names, entries = append(names, t.String()), append(entries, thingEntry(t))
	}
	for _, m := range set.Materials {
		names, entries = append(names, m.String()), append(entries, materialEntry(m))
	}
	for _, p := range parts {
		names, entries = append(names, p.name), append(entries, entry{role: p.role, cell: Cell{Shape: p.shape}})
	}
	return names, entries
}

func thingEntry(t *content.Thing) entry {
	return entry{role: thingRole, cell: Cell{Shape: Floor}, thing: Thing{Kind: t}}
}

func materialEntry(m content.Material) entry {
	switch m.Use() {
	case content.ForFloor:
		return entry{cell: Cell{Shape: Floor}, paint: paint{ground: ground{floor: m}}}
	case content.ForCeiling:
		return entry{cell: Cell{Shape: Floor}, paint: paint{ground: ground{ceiling: m}}}
	case content.ForDoor:
		return entry{cell: Cell{Shape: Door, Material: m}}
	case content.ForScreen:
		return entry{cell: Cell{Shape: Screen, Material: m}}
	}
	return entry{cell: Cell{Shape: Wall, Material: m}}
}

// wallCharacters stand for a palette's walls, in order.
const wallCharacters = "#=%123456789"

// visibleVoid keeps a margin of void that spaces would lose.
const visibleVoid = '_'

func defaultLegend(set *content.Set, theme content.Theme) map[rune]*entry {
	palette := &palettes[theme]
	legend := map[rune]*entry{
		' ':         {},
		visibleVoid: {},
		'.':         {cell: Cell{Shape: Floor}},
		':':         new(materialEntry(palette.Trim)),
		'~':         new(materialEntry(palette.Harmful)),
		',':         {cell: Cell{Shape: Floor}, paint: paint{ground: ground{floor: palette.Yard, ceiling: content.Sky}}},
		'P':         {cell: Cell{Shape: Floor}, role: startRole},
		'S':         {cell: Cell{Shape: Floor}, role: startRole},
		'X':         {cell: Cell{Shape: ExitSwitch}},
		'E':         {cell: Cell{Shape: ExitPad}},
		'D':         {cell: Cell{Shape: Door}},
		'R':         {cell: Cell{Shape: Door, Lock: content.RedKey}},
		'B':         {cell: Cell{Shape: Door, Lock: content.BlueKey}},
		'Y':         {cell: Cell{Shape: Door, Lock: content.YellowKey}},
		'L':         {cell: Cell{Shape: Door, Link: 1}},
		'/':         {cell: Cell{Shape: Switch, Link: 1}},
		'?':         {cell: Cell{Shape: PushWall}},
		'|':         new(materialEntry(content.Grate)),
		'-':         new(materialEntry(content.Window)),
	}
	for i, char := range wallCharacters {
		legend[char] = new(materialEntry(palette.Walls[i]))
	}
	for _, t := range set.Things {
		if t.Character != 0 {
			legend[t.Character] = new(thingEntry(t))
		}
	}
	legend[palette.Lamp.Character] = new(thingEntry(palette.Lamp))
	return legend
}
