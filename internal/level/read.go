package level

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"gloomcast/internal/art/font"
	"gloomcast/internal/content"
)

const untitled = "Untitled"

// maxWorded is how many mistakes the reader puts into words. A file can hold half a million, and the rest are counted.
const maxWorded = 1000

// Parse reads a level: a share code or link, TOML if name ends in .toml, and otherwise a bare grid. Its error is
// always Problems. The level can be drawn and run, but may be one that cannot be won.
func Parse(name string, data []byte) (*Level, error) {
	l, _, err := Read(name, data)
	return l, err
}

// Read is Parse, and also says where the level's cells are in the file.
func Read(name string, data []byte) (*Level, Source, error) {
	return ReadWith(content.Standard, name, data)
}

// ReadWith is Read for a level that may name anything in a set of content.
func ReadWith(set *content.Set, name string, data []byte) (*Level, Source, error) {
	r := &reader{set: set, source: Source{File: plainLine(name), Format: 1, foreign: Foreign(name, data)}}
	r.read(name, data)
	if len(r.problems) > 0 {
		return nil, r.source, r.source.Blame(r.explained().digest(r.unworded))
	}
	return r.level, r.source, nil
}

// A reader gathers what a file says, and then lays out the level.
type reader struct {
	set      *content.Set
	source   Source
	outline  *outline
	problems Problems
	body     *font.Face        // made only for a file that is not all ASCII
	unworded int               // problems beyond those
	subjects map[string]string // what a remark on each table is about, by its path

	level  *Level
	grid   grid
	legend map[rune]*entry
	base   paint      // of the whole level
	placed []entry    // things that are not drawn in the map
	rooms  []Position // where each of the level's regions names its room, if it does
	start  entry      // only its facing
}

func (r *reader) fail(at Position, format string, args ...any) {
	if len(r.problems) >= maxWorded {
		r.unworded++
		return
	}
	r.problems = append(r.problems, r.source.errorAt(at, format, args...))
}

// explained returns the errors with the source's warnings, which may be their cause, unless an error has said as much.
func (r *reader) explained() Problems {
	if slices.ContainsFunc(r.problems, func(p Problem) bool { return p.Position == r.source.garbled }) {
		return r.problems
	}
	return append(r.problems, r.source.Warnings()...)
}

func (r *reader) failCell(p Point, format string, args ...any) {
	r.problems = append(r.problems, r.source.Errorf(p, format, args...))
}

func (r *reader) read(name string, data []byte) {
	top := Position{1, 1}
	if len(data) > MaxBytes {
		r.fail(top, "the file is larger than the limit of %d MiB; is it a level?", MaxBytes>>20)
		return
	}
	text, garbled, err := decodeText(data)
	r.source.garbled = garbled
	isTOML := strings.HasSuffix(strings.ToLower(name), ".toml")
	switch {
	case err != nil || strings.Contains(text, "\x00"):
		r.source.garbled = Position{}
		r.fail(top, "this is not a text file; save the level as UTF-8")
	case IsCode(text) && (!isTOML || leadingComment(text) == ""): // a comment may begin as a link's fragment does
		r.readCode(text)
	case isTOML:
		r.readTOML(text)
	case strings.Contains(text, "'''") && strings.Contains(text, "format"):
		r.fail(top, "this looks like TOML, which is read only from a file whose name ends in .toml; rename the file")
	case r.readGrid(text, top):
		r.begin(content.Keep)
		r.layOut()
	}
}

func (r *reader) readCode(text string) {
	var err error
	if r.level, err = unpack(r.set, text); err != nil {
		r.fail(Position{}, "%v", err)
		return
	}
	r.source.Format, r.problems = r.level.OldestFormat(), r.level.Validate()
}

func (r *reader) begin(theme content.Theme) {
	r.level, r.legend = New(theme, r.grid.width, int32(len(r.grid.rows))), defaultLegend(r.set, theme)
	r.level.Content = r.set
}

func (r *reader) readTOML(text string) {
	file := r.decode(text)
	if file == nil {
		return
	}
	if !r.readFormat(file) {
		return
	}
	file.need("map", "'''...''', with the rows between the quotes and above any [table]")
	rows, ok := file.text("map", math.MaxInt32)
	if !ok || !r.readGrid(rows, r.outline.values["map"]) {
		return
	}
	theme, _ := pick(file, "theme", content.All[content.Theme]())
	if theme.Since() > 1 {
		file.needsFormat2("theme")
	}
	r.readEnemies(file)
	r.begin(theme)
	r.level.Comment = leadingComment(text)
	r.readHeader(file)
	r.readLook(file)
	r.readLegend(file)
	file.each("region", MaxRegions, r.readRegion)
	file.each("thing", MaxThings, r.readPlacedThing)
	file.each("light", MaxLights, r.readPlacedLight)
	file.each("prompt", MaxPrompts, r.readPrompt)
	file.each("sign", MaxSigns, r.readSign)
	r.readLinkTables(file)
	file.close()
	r.keepRemarks()
	r.layOut()
}

func (r *reader) decode(text string) *table {
	r.outline, r.subjects = newOutline(text), map[string]string{}
	if o := r.outline; o.refusal != "" {
		r.fail(o.at, "%s", o.refusal)
		return nil
	}
	file := &table{r: r}
	_, err := toml.Decode(text, &file.values)
	if err == nil {
		return file
	}
	at, cause := Position{1, 1}, err.Error()
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		at, cause = positionAfter(text[:max(0, min(syntax.Position.Start, len(text)))]), syntax.Message
	}
	r.fail(at, "this is not TOML: %.200s; put texts and legend characters in quotes, and the map between ''' and '''", cause)
	return nil
}

// readFormat reports whether the rest of the file can be read.
func (r *reader) readFormat(file *table) bool {
	file.need("format", fmt.Sprint(Format))
	format, isNumber := field[int64](file, "format", fmt.Sprint("a whole number; write format = ", Format))
	switch r.source.Format = Format; {
	case format > Format:
		file.fail("format", "format %d is from a newer release, and this one reads up to format %d; update Gloomcast", format, Format)
		return false
	case format >= 1:
		r.source.Format = int(format)
	case isNumber:
		file.fail("format", "there is no format %d; write format = %d", format, Format)
	}
	return true
}

func (r *reader) readHeader(file *table) {
	l := r.level
	if name, ok := file.shown("name", MaxName, r.inNames); ok {
		l.Name = name
	}
	l.Story, _ = file.shown("story", MaxText, r.inSentences)
	l.Exit, _ = pick(file, "exit", content.All[ExitRule]())
	l.Par, _ = file.number("par", 0, MaxPar)
	r.start.thing.Facing, r.start.turned = file.heading("facing")
	r.base = file.paint()
}

func (r *reader) readRegion(t *table) {
	p := t.paint()
	zone := Region{
		Room: t.has("room"), Floor: p.floor, Ceiling: p.ceiling, Gloom: p.gloom, Elevation: p.elevation, Loft: p.loft,
		HasGloom: p.hasGloom, HasElevation: p.hasElevation, HasLoft: p.hasLoft,
	}
	var ok bool
	if zone.Room {
		zone.From, ok = t.cell("room")
	} else {
		zone.From, zone.To, ok = t.rectangle()
	}
	if ok {
		r.level.Regions, r.rooms = append(r.level.Regions, zone), append(r.rooms, r.outline.find(t.path.to("room")))
		t.concerns(subjectAt("region", zone.From))
	}
}

func (r *reader) readPlacedThing(t *table) {
	t.need("is", `"guard"`)
	t.need("at", "[1, 1]")
	what, known := pick(t, "is", r.set.Things)
	if !known {
		what = content.Guard // which has every field, so that none is reported for nothing
	}
	e := thingEntry(what)
	e.readThing(t)
	var ok bool
	if e.thing.At, ok = t.cell("at"); ok {
		r.placed = append(r.placed, e)
		t.concerns(subjectAt("thing", e.thing.At))
	}
}

func (r *reader) readPlacedLight(t *table) {
	t.need("at", "[1, 1]")
	light := readLight(t)
	var ok bool
	if light.At, ok = t.cell("at"); ok {
		r.level.Lights = append(r.level.Lights, light)
		t.concerns(subjectAt("light", light.At))
	}
}

func (r *reader) readPrompt(t *table) {
	t.need("text", `"Press {use} to open doors."`)
	text, hasText := t.shown("text", MaxText, r.inSentences)
	if from, to, ok := t.rectangle(); ok && hasText {
		r.level.Prompts = append(r.level.Prompts, Prompt{From: from, To: to, Text: text})
		t.concerns(subjectAt("prompt", from))
	}
}
