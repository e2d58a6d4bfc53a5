package level

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gloomcast/internal/content"
)

// fields are the "key = value" pairs of a table that is being written.
type fields []string

func (f *fields) add(needed bool, format string, args ...any) {
	if needed {
		*f = append(*f, fmt.Sprintf(format, args...))
	}
}

// toml returns the entry as a legend would give it.
func (e entry) toml() string {
	name, c := e.takeName(), e.cell
	var f fields
	f.add(c.Material != content.NoMaterial, "material = %q", c.Material)
	f.add(c.Lock != content.NoKey, "lock = %q", c.Lock)
	f.add(c.Link != 0, "link = %d", c.Link)
	f.add(c.NorthSouth, "runs = %q", runNames[1])
	f.add(c.SecretExit, "secret = true")
	sides := Sides()
	if side := slices.Index(sides[:], e.way); side >= 0 {
		f.add(true, "slides = %q", sideNames[side])
	}
	f.add(e.distance != 0, "distance = %d", max(e.distance, 0))
	f.add(c.Variant != 0, "variant = %d", c.Variant)
	f.add(c.Rise != 0, "height = %v", c.Rise)
	f = slices.Concat(f, c.linkFields(), e.thingFields(), e.paint.fields())
	f.add(e.hasStop, "to = %v", e.stop)
	if len(f) == 0 {
		return `"` + name + `"`
	}
	return `{ is = "` + name + `", ` + strings.Join(f, ", ") + " }"
}

// takeName returns the name that says most about the entry, and clears the field that the name stands for.
func (e *entry) takeName() (name string) {
	switch c := &e.cell; {
	case e.role == thingRole:
		return e.thing.Kind.String()
	case e.bare() && e.paint.floor != content.NoMaterial:
		name, e.paint.floor = e.paint.floor.String(), content.NoMaterial
	case c.Material != content.NoMaterial && (c.Shape == Wall || c.Shape.Leaf()):
		name, c.Material = c.Material.String(), content.NoMaterial
	default:
		for _, p := range parts {
			if p.shape == c.Shape && p.role == e.role {
				return p.name
			}
		}
	}
	return name
}

func (e *entry) thingFields() (f fields) {
	t := e.thing
	if e.turned {
		f = append(f, "facing = "+t.Facing.toml())
	}
	f.add(t.Ambush, "ambush = true")
	f.add(t.Trait != content.NoTrait, "trait = %q", t.Trait)
	f = append(f, t.wiringFields()...)
	var stops, on []string
	for _, p := range t.Patrol {
		stops = append(stops, p.toml())
	}
	f.add(len(stops) > 0, "patrol = [%s]", strings.Join(stops, ", "))
	if !slices.Contains(t.Skip[:], true) {
		return f
	}
	for _, d := range content.All[content.Difficulty]() {
		if t.On(d) {
			on = append(on, quote(d.String()))
		}
	}
	if len(on) > 0 && !slices.Contains(t.Skip[len(t.Skip)-len(on):], true) {
		return append(f, "from = "+on[0])
	}
	return append(f, "on = ["+strings.Join(on, ", ")+"]")
}

func (p paint) fields() (f fields) {
	f.add(p.floor != content.NoMaterial, "floor = %q", p.floor)
	f.add(p.ceiling != content.NoMaterial, "ceiling = %q", p.ceiling)
	f.add(p.hasGloom, "gloom = %d", p.gloom)
	f.add(p.hasElevation, "elevation = %v", p.elevation)
	f.add(p.hasLoft, "height = %v", Tile+p.loft)
	return f
}

func (p Point) toml() string { return fmt.Sprintf("[%d, %d]", p.X, p.Y) }

func (d Degrees) toml() string {
	if d%45 == 0 {
		return quote(headingNames[d.wrap()/45])
	}
	return strconv.Itoa(int(d))
}

// quote returns text as a TOML string, which takes as many lines as the text does.
func quote(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(plainText(text), `\`, `\\`), `"`, `\"`)
	if strings.Contains(text, "\n") {
		return `"""` + "\n" + text + `"""`
	}
	return `"` + text + `"`
}
