package level

import (
	"maps"
	"math"
	"slices"
	"unicode"

	"gloomcast/internal/content"
)

// What a light is like where its level does not say.
const (
	DefaultLightColor  = 0xFFD8A8
	DefaultLightRadius = 5
)

var runNames = [...]string{"east-west", "north-south"}

// readLegend adds a file's own characters to the legend.
func (r *reader) readLegend(file *table) {
	values, _ := field[map[string]any](file, "legend", "a table; begin it with a line [legend]")
	legend := &table{r: r, path: path{"legend"}, values: values}
	names, entries := vocabulary(r.set)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		char := []rune(key)
		if len(char) != 1 || unicode.IsSpace(char[0]) || !unicode.IsGraphic(char[0]) {
			legend.fail(key, "%s cannot be in the legend; use one visible character, and put the level's own fields above [legend]",
				quoteShort(key))
			continue
		}
		// A bare name is short for a table that holds only that name.
		fields, isTable := values[key].(map[string]any)
		if !isTable {
			fields = map[string]any{"is": values[key]}
		}
		t := &table{r: r, path: legend.path.to(key), values: fields}
		e := entry{cell: Cell{Shape: Floor}}
		known := true
		if t.has("is") {
			var i int
			i, known = t.among("is", fields["is"], names)
			e = entries[i]
		}
		if known {
			e.read(t)
			t.close()
		}
		r.legend[char[0]] = &e
		t.concerns(e.toml())
	}
}

// read takes the fields that suit what the entry is.
func (e *entry) read(t *table) {
	switch e.role {
	case startRole:
		e.thing.Facing, e.turned = t.heading("facing")
	case thingRole:
		e.readThing(t)
	case lightRole:
		e.light = readLight(t)
	case liftRole:
		if t.need("to", "1.5") {
			t.needsFormat2("is")
			e.stop, e.hasStop = t.height("to", MinElevation)
		}
		e.cell.Link = t.link("link")
	case teleporterRole:
		if e.cell.Link = t.link("link"); t.need("to", "[1, 1]") {
			t.needsFormat2("is")
			e.cell.Destination, e.cell.Teleports = t.cell("to")
		}
	case stairsRole:
		t.needsFormat2("is")
	}
	c := &e.cell
	if use := c.Shape.use(); use != 0 && c.Material == content.NoMaterial {
		c.Material = t.material("material", use)
	}
	if c.Shape == Door {
		c.Lock, _ = pick(t, "lock", content.All[content.Key]())
	}
	if c.Shape == Switch {
		c.Shot = t.newFlag("shot")
	}
	if c.Shape == Door || c.Shape == Switch && t.need("link", "1") {
		link, _ := t.number("link", 1, math.MaxUint8)
		c.Link = uint8(link)
	}
	if c.Shape == Door {
		e.readDoorLinks(t)
	}
	if c.Shape.Leaf() {
		run, _ := t.choice("runs", runNames[:])
		c.NorthSouth = run == 1
	}
	if c.Shape.Exit() {
		c.SecretExit = t.flag("secret")
	}
	if c.Shape == PushWall {
		if side, ok := t.choice("slides", sideNames[:]); ok {
			e.way = Sides()[side]
		}
		e.distance, _ = t.number("distance", 0, MaxSide)
		if t.has("distance") && e.distance == 0 {
			e.distance = stuck
		}
	}
	if !c.Shape.Fixed() {
		own := t.paint()
		own.ground = own.over(e.paint.ground)
		e.paint = own
	} else if c.Shape == Wall {
		c.Rise, _ = t.height("height", 1)
		if variant, ok := t.number("variant", 1, MaxVariant); ok {
			t.needsFormat2("variant")
			c.Variant = uint8(variant)
		}
	}
}

// stuck is the distance of a push-wall that is told not to move at all, as one in an unfinished level may be.
const stuck = -1

func (e *entry) readThing(t *table) {
	if e.thing.Kind.Since() > 1 {
		t.needsFormat2("is")
	}
	if e.thing.Kind.Class == content.Enemy {
		e.thing.Facing, e.turned = t.heading("facing")
		e.thing.Ambush = t.flag("ambush")
		e.thing.Trait = readTrait(t, e.thing.Kind)
		stops, _ := field[[]any](t, "patrol", `a list of cells, such as [[3, 4], [8, 4]] or ["<", ">"]`)
		for _, stop := range stops {
			if p, ok := t.point("patrol", stop); ok {
				e.thing.Patrol = append(e.thing.Patrol, p)
			}
		}
	}
	e.thing.Wiring = readWiring(t, e.thing.Kind)
	difficulties := content.All[content.Difficulty]()
	if listed, ok := field[[]any](t, "on", `a list of difficulties, such as ["easy", "normal"]`); ok {
		for _, d := range difficulties {
			e.thing.Skip[d] = true
		}
		names := namesOf(difficulties)
		for _, name := range listed {
			d, _ := t.among("on", name, names)
			e.thing.Skip[d] = false
		}
	}
	easiest, _ := pick(t, "from", difficulties)
	for d := range easiest {
		e.thing.Skip[d] = true
	}
}

func readLight(t *table) Light {
	light := Light{Color: DefaultLightColor, Radius: DefaultLightRadius, Flicker: t.flag("flicker"), Switched: readSwitched(t)}
	if color, ok := t.color("color"); ok {
		light.Color = color
	}
	if radius, ok := t.number("radius", 1, MaxRadius); ok {
		light.Radius = radius
	}
	return light
}
