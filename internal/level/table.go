package level

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gloomcast/internal/content"
)

// A table is a TOML table that is being read. Its methods report a value that is wrong, and then act as if it were
// missing, so that one reading finds every mistake.
type table struct {
	r      *reader
	path   path
	values map[string]any
	asked  []string // the keys that belong here
}

func (t *table) fail(key, format string, args ...any) {
	t.r.fail(t.r.outline.find(t.path.to(key)), format, args...)
}

func (t *table) has(key string) bool {
	if !slices.Contains(t.asked, key) {
		t.asked = append(t.asked, key)
	}
	_, ok := t.values[key]
	return ok
}

// need reports a key that is missing, and returns whether it is there.
func (t *table) need(key, example string) bool {
	if !t.has(key) {
		t.fail(key, "%s is missing; add a line such as %s = %s", key, key, example)
	}
	return t.has(key)
}

// needsFormat2 reports a key whose value format 1 lacks. One line mends every such key, so the rest of the file is read
// as if that were done.
func (t *table) needsFormat2(key string) {
	if t.r.source.Format < 2 {
		t.fail(key, "this needs level format 2; write format = 2 at the top of the file")
		t.r.source.Format = 2
	}
}

// ownFields are those of a level that mean nothing in its tables. Added at the end of a file, they fall into the last one.
const ownFields = "story theme exit par sky weather fog visibility ambient daylight"

// close reports the keys that nothing has asked for.
func (t *table) close() {
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		switch {
		case slices.Contains(t.asked, key):
		case len(t.path) > 0 && slices.Contains(strings.Fields(ownFields), key):
			t.fail(key, "unknown field %q here; if it is the level's own, move it above the first [table]", key)
		default:
			t.fail(key, "unknown field %s; %s", quoteShort(key), suggestion{key, t.asked, "one of a level's own fields"})
		}
	}
}

// field returns the value of a key, if it is there and of the right type.
func field[T any](t *table, key, want string) (value T, ok bool) {
	if t.has(key) {
		if value, ok = t.values[key].(T); !ok {
			t.fail(key, "%s must be %s", key, want)
		}
	}
	return value, ok
}

func (t *table) flag(key string) bool {
	value, _ := field[bool](t, key, "true or false, without quotes")
	return value
}

func (t *table) text(key string, most int) (string, bool) {
	value, ok := field[string](t, key, "text in quotes")
	if n := utf8.RuneCountInString(value); n > most {
		t.fail(key, "%s has %d characters, and the limit is %d; shorten it", key, n, most)
		return "", false
	}
	return value, ok
}

func (t *table) number(key string, least, most int32) (int32, bool) {
	want := fmt.Sprintf("a whole number from %d to %d, without quotes", least, most)
	value, ok := field[int64](t, key, want)
	if ok && (value < int64(least) || value > int64(most)) {
		t.fail(key, "%s must be %s", key, want)
		return 0, false
	}
	return int32(value), ok
}

// decimal returns the value of a key that is a number, with or without a fraction.
func (t *table) decimal(key string) (float64, bool) {
	if whole, ok := t.values[key].(int64); ok {
		return float64(whole), true
	}
	n, ok := t.values[key].(float64)
	return n, ok
}

// choice returns the place among names of a key's value.
func (t *table) choice(key string, names []string) (int, bool) {
	if !t.has(key) {
		return 0, false
	}
	return t.among(key, t.values[key], names)
}

func (t *table) among(key string, value any, names []string) (int, bool) {
	name, isText := value.(string)
	i := slices.Index(names, name)
	if !isText {
		t.fail(key, "this must be a name in quotes, such as %q", names[0])
	} else if i < 0 {
		t.fail(key, "the name %s is not known here; %s", quoteShort(name), suggestion{name, names, "the name of a thing, a material or a part of a level"})
	}
	return max(i, 0), i >= 0
}

// pick returns the one of some kinds that a key names.
func pick[E fmt.Stringer](t *table, key string, kinds []E) (e E, ok bool) {
	if i, ok := t.choice(key, namesOf(kinds)); ok {
		return kinds[i], true
	}
	return e, false
}

func namesOf[E fmt.Stringer](kinds []E) []string {
	names := make([]string, len(kinds))
	for i, k := range kinds {
		names[i] = k.String()
	}
	return names
}

func (t *table) material(key string, use content.Use) content.Material {
	if !t.has(key) {
		return content.NoMaterial
	}
	if _, isNumber := t.decimal(key); isNumber && (use == content.ForFloor || use == content.ForCeiling) {
		t.fail(key, "%s is the name of a material; for heights, use elevation and height", key)
		return content.NoMaterial
	}
	m, _ := pick(t, key, slices.DeleteFunc(slices.Clone(t.r.set.Materials), func(m content.Material) bool { return m.Use() != use }))
	return m
}

func (t *table) paint() paint {
	p := paint{ground: ground{floor: t.material("floor", content.ForFloor), ceiling: t.material("ceiling", content.ForCeiling)}}
	gloom, ok := t.number("gloom", 0, MaxGloom)
	p.gloom, p.hasGloom = uint8(gloom), ok
	p.elevation, p.hasElevation = t.height("elevation", MinElevation)
	if height, ok := t.height("height", Tile); ok {
		p.loft, p.hasLoft = height-Tile, true
	}
	return p
}

// headingNames are the headings that have names, 45 degrees apart.
var headingNames = [...]string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}

func (t *table) heading(key string) (Degrees, bool) {
	if _, named := t.values[key].(string); named {
		i, ok := t.choice(key, headingNames[:])
		return Degrees(45 * i), ok
	}
	degrees, ok := t.number(key, -360, 360)
	return Degrees(degrees), ok
}

func (t *table) color(key string) (uint32, bool) {
	const want = `six hexadecimal digits in quotes, such as "#ffb060"`
	text, ok := field[string](t, key, want)
	digits := strings.TrimPrefix(text, "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if ok && (err != nil || len(digits) != 6) {
		t.fail(key, "%s must be %s", key, want)
		return 0, false
	}
	return uint32(rgb), ok
}

func (t *table) cell(key string) (Point, bool) {
	if !t.has(key) {
		return Point{}, false
	}
	return t.point(key, t.values[key])
}

// point reads a cell, which is written as [x, y] or as a character that is in the map once.
func (t *table) point(key string, value any) (Point, bool) {
	if text, ok := value.(string); ok && utf8.RuneCountInString(text) == 1 {
		m := t.r.grid.find([]rune(text)[0])
		if m.count != 1 {
			t.fail(key, "%q is in the map %d times; to name a cell, a character must be there once", text, m.count)
		}
		return m.at, m.count == 1
	}
	if pair, ok := value.([]any); ok && len(pair) == 2 {
		x, okX := pair[0].(int64)
		y, okY := pair[1].(int64)
		w, h := int64(t.r.grid.width), int64(len(t.r.grid.rows))
		if okX && okY && (x < 0 || y < 0 || x >= w || y >= h) {
			t.fail(key, "[%d, %d] is off the map, which runs from [0, 0] to [%d, %d]", x, y, w-1, h-1)
			return Point{}, false
		}
		if okX && okY {
			return Point{int32(x), int32(y)}, true
		}
	}
	t.fail(key, `%s needs a cell: [x, y] counted from 0, or a character that is in the map once, such as "P"`, key)
	return Point{}, false
}

// rectangle reads the corners from and to. Without to, it is one cell.
func (t *table) rectangle() (from, to Point, ok bool) {
	t.need("from", "[1, 1]")
	from, ok = t.cell("from")
	if to, hasTo := t.cell("to"); hasTo {
		from, to = corners(from, to)
		return from, to, ok
	}
	return from, from, ok
}

// each reads every table of an array of tables.
func (t *table) each(key string, most int, read func(*table)) {
	if !t.has(key) {
		return
	}
	tables, ok := t.values[key].([]map[string]any)
	if inline, isList := t.values[key].([]any); isList {
		tables, ok = make([]map[string]any, len(inline)), true
		for i := 0; i < len(inline) && ok; i++ {
			tables[i], ok = inline[i].(map[string]any)
		}
	}
	switch {
	case !ok:
		t.fail(key, "each %s must be a table; begin it with a line [[%s]]", key, key)
	case len(tables) > most:
		t.fail(key, "there are %d %s tables, and the limit is %d; take some away", len(tables), key, most)
	default:
		for i, values := range tables {
			item := &table{r: t.r, path: t.path.to(key).item(i), values: values}
			read(item)
			item.close()
		}
	}
}
