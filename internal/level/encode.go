package level

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"gloomcast/internal/content"
)

// Encode returns a level as TOML, leaving out whatever the reader would work out for itself.
// Parsing the result gives back the level, if that was settled and valid.
func Encode(l *Level) []byte {
	w := &writer{l: l, remarks: map[string]string{}}
	for _, remark := range l.Remarks {
		w.remarks[remark.Subject] = remark.Text
	}
	rows, legend := spell(l, w.describeCells())
	if l.Comment != "" {
		w.line("%s\n", l.Comment)
	}
	w.writeHeader()
	w.section("map", "map = '''\n"+strings.Join(rows, "\n")+"\n'''")
	w.writeLegend(legend)
	w.writeTables()
	w.writeLinkTables()
	w.writeOtherRemarks()
	return w.text
}

func (w *writer) writeLegend(legend []definition) {
	if len(legend) > 0 {
		w.section("legend", "[legend]")
	}
	for _, d := range legend {
		w.remark(d.meaning)
		w.line("%s = %s", quote(string(d.char)), d.meaning)
	}
}

func (w *writer) writeTables() {
	l := w.l
	for _, v := range l.Content.Variations() {
		w.section("enemy "+v.Name, enemyTable(v))
	}
	for _, zone := range l.Regions {
		f := rectangleFields(zone.From, zone.To)
		if zone.Room {
			f = fields{"room = " + zone.From.toml()}
		}
		w.table("region", zone.From, append(f, zone.paint().fields()...))
	}
	for _, t := range w.placed {
		e := describeThing(l, t)
		w.table("thing", t.At, append(fields{"is = " + quote(t.Kind.String()), "at = " + t.At.toml()}, e.thingFields()...))
	}
	for _, light := range l.Lights {
		f := fields{"at = " + light.At.toml()}
		f.add(light.Color != DefaultLightColor, `color = "#%06x"`, light.Color)
		f.add(light.Radius != DefaultLightRadius, "radius = %d", light.Radius)
		f.add(light.Flicker, "flicker = true")
		w.table("light", light.At, append(f, light.lampFields()...))
	}
	for _, s := range l.Signs {
		w.table("sign", s.At, fields{"at = " + s.At.toml(), "text = " + quote(s.Text)})
	}
	for _, p := range l.Prompts {
		w.table("prompt", p.From, append(rectangleFields(p.From, p.To), "text = "+quote(p.Text)))
	}
}

func rectangleFields(from, to Point) fields {
	f := fields{"from = " + from.toml()}
	f.add(to != from, "to = %s", to.toml())
	return f
}

type writer struct {
	l      *Level
	text   []byte
	base   ground  // of the character '.'
	placed []Thing // those that share a cell or have a remark, and so cannot be drawn in the map

	remarks map[string]string // that are yet to be written, by subject
}

func (w *writer) line(format string, args ...any) { w.text = fmt.Appendf(w.text, format+"\n", args...) }

// section writes text after a blank line and the remark on its subject.
func (w *writer) section(subject, text string) {
	w.line("")
	w.remark(subject)
	w.line("%s", text)
}

func (w *writer) table(name string, at Point, f fields) {
	w.section(subjectAt(name, at), "[["+name+"]]\n"+strings.Join(f, "\n"))
}

func (w *writer) writeHeader() {
	l := w.l
	f := fields{fmt.Sprint("format = ", l.OldestFormat()), "name = " + quote(l.Name), "theme = " + quote(l.Theme.String())}
	f.add(l.Exit != Reach, "exit = %q", l.Exit)
	f.add(l.Par != 0, "par = %d", l.Par)
	f.add(l.Facing != l.LongestView(l.Start), "facing = %s", l.Facing.toml())
	f = slices.Concat(f, paintFor(w.base, l.themeGround()).fields(), l.lookFields())
	f.add(l.Story != "", "story = %s", quote(l.Story))
	for _, pair := range f {
		key, _, _ := strings.Cut(pair, " ")
		w.remark(key)
		w.line("%s", pair)
	}
}

// describeCells returns the entry that each cell needs.
func (w *writer) describeCells() []entry {
	l := w.l
	entries, rests := make([]entry, len(l.Cells)), newRestFinder(l)
	for i := range entries {
		entries[i] = describeCell(l, l.Point(int32(i)), rests)
	}
	if l.At(l.Start).Shape == Floor {
		entries[l.Index(l.Start)].role = startRole
	}
	for _, t := range l.Things {
		if l.Inside(t.At) && entries[l.Index(t.At)].bare() && w.remarks[subjectAt("thing", t.At)] == "" {
			entries[l.Index(t.At)] = describeThing(l, t)
		} else {
			w.placed = append(w.placed, t)
		}
	}
	w.describeGround(entries)
	return entries
}

func describeCell(l *Level, p Point, rests *restFinder) entry {
	c := l.At(p)
	e := entry{cell: Cell{Shape: c.Shape, Material: c.Material, Lock: c.Lock, Link: c.Link, SecretExit: c.SecretExit, Rise: c.Rise, Variant: c.Variant}}
	if e.cell.setLaterLinks(c.laterLinks()); c.Teleports {
		e.role = teleporterRole
	}
	if c.Lift() {
		e.role, e.stop, e.hasStop = liftRole, c.Elevation+c.Travel, true
	}
	switch c.Shape {
	case Door:
		if c.Material == palettes[l.Theme].Door {
			e.cell.Material = content.NoMaterial
		}
	case Switch, ExitSwitch, PushWall:
		if c.Material == l.WallAround(p) {
			e.cell.Material = content.NoMaterial
		}
	}
	e.cell.NorthSouth = c.NorthSouth && !l.runsNorthSouth(p, false)
	if c.Shape == PushWall && c.Rest != rests.rest(p) {
		e.way = p.Toward(c.Rest)
		e.distance = cmp.Or(int32(len(l.Track(p))), stuck)
	}
	return e
}

func describeThing(l *Level, t Thing) entry {
	e := thingEntry(t.Kind)
	e.thing, e.turned = t, t.Kind.Class == content.Enemy && t.Facing != l.LongestView(t.At)
	return e
}

// commonGround returns the level's own ground: the commonest of the bare floor that no region covers.
func (w *writer) commonGround(entries []entry) ground {
	l := w.l
	common, counts := l.themeGround(), map[ground]int{}
	_, zones := l.paintRegions(common)
	for i := range entries {
		if g := l.Cells[i].ground(); entries[i].bare() && zones[i] == 0 && g.ceiling != content.Sky && !g.floor.Harmful() {
			if counts[g]++; counts[g] > counts[common] {
				common = g
			}
		}
	}
	return common
}

// describeGround paints each cell that would otherwise be read with another ground.
func (w *writer) describeGround(entries []entry) {
	l := w.l
	w.base = w.commonGround(entries)
	under, zones := l.paintRegions(w.base)
	grounds, bare := slices.Clone(under), make([]bool, len(entries))
	for i := range entries {
		if bare[i] = entries[i].bare(); bare[i] {
			grounds[i] = l.Cells[i].ground()
		}
	}
	shores := l.shores(grounds, bare, zones)
	l.spreadGround(grounds, bare, zones)
	for i, c := range l.Cells {
		switch e := &entries[i]; {
		case e.bare() && c.Floor.Harmful() && c.Floor != under[i].floor:
			e.paint = paintFor(c.ground(), cmp.Or(shores[i], under[i]))
		case e.bare():
			e.paint = paintFor(c.ground(), under[i])
		case c.Shape.Open():
			if e.paint = paintFor(c.ground(), grounds[i]); c.Lift() { // which takes no height from its neighbours
				e.paint.elevation, e.paint.hasElevation, e.paint.loft, e.paint.hasLoft = c.Elevation, true, c.Loft, true
			}
		case !c.Shape.Fixed():
			e.paint = paintFor(c.ground(), l.groundAround(l.Point(int32(i))))
		}
	}
}

// Characters for a level's own legend. They are taken in order, passing over those that the level has a use for.
const (
	floorCharacters = `:,~"` + "`·°¨¸"
	spareCharacters = `0@<>()[]{}ep`
	firstLetter     = 'À' // and every letter after it
)

// A definition is a line of a legend.
type definition struct {
	char    rune
	meaning string
}

// spell chooses a character for each entry, and returns the rows of the map and the lines of its legend.
func spell(l *Level, entries []entry) (rows []string, legend []definition) {
	standard, characters := defaultLegend(l.Content, l.Theme), map[string]rune{}
	for _, char := range slices.Sorted(maps.Keys(standard)) {
		meaning := standard[char].toml()
		characters[meaning] = cmp.Or(characters[meaning], char)
	}
	meanings, used := meaningsOf(entries), map[rune]bool{'.': true, '#': true}
	for _, meaning := range meanings {
		used[characters[meaning]] = true
	}
	letter := firstLetter
	chars := make([]rune, len(entries))
	for i, meaning := range meanings {
		if characters[meaning] == 0 {
			char := firstUnused(entries[i].likelyCharacters()+spareCharacters, used)
			for ; char == 0; letter++ {
				if unicode.IsLetter(letter) {
					char = letter
				}
			}
			characters[meaning], used[char] = char, true
			legend = append(legend, definition{char, meaning})
		}
		chars[i] = characters[meaning]
	}
	return cutRows(chars, int(l.W)), legend
}

// meaningsOf returns each entry as TOML. Nearly all are plain floor and wall, of a few dozen sorts that are written once.
func meaningsOf(entries []entry) []string {
	type sort struct {
		cell  Cell
		paint paint
	}
	meanings, written := make([]string, len(entries)), map[sort]string{}
	for i, e := range entries {
		if e.role != noRole || e.cell.Shape == PushWall {
			meanings[i] = e.toml()
			continue
		}
		s := sort{e.cell, e.paint}
		if written[s] == "" {
			written[s] = e.toml()
		}
		meanings[i] = written[s]
	}
	return meanings
}

// likelyCharacters returns those that would remind a reader of what the entry is.
func (e *entry) likelyCharacters() string {
	switch {
	case e.bare():
		return floorCharacters
	case e.role == thingRole:
		return strings.Trim(string(e.thing.Kind.Original().Character), "\x00")
	case e.role == startRole:
		return "P"
	case e.role == liftRole || e.role == teleporterRole:
		return "@"
	}
	return [...]string{
		Wall: wallCharacters, Switch: `/\`, ExitSwitch: "X", ExitPad: "E", PushWall: "?", Door: "LD", Screen: "|-",
	}[e.cell.Shape]
}

func firstUnused(chars string, used map[rune]bool) rune {
	for _, char := range chars {
		if !used[char] {
			return char
		}
	}
	return 0
}

// cutRows returns the rows of a map. Void at its corners is made visible if the reader would trim it away.
func cutRows(chars []rune, width int) []string {
	blank := func(first, step, count int) bool {
		for i := range count {
			if chars[first+i*step] != ' ' {
				return false
			}
		}
		return true
	}
	height, last := len(chars)/width, len(chars)-1
	if blank(0, 1, width) || blank(0, width, height) {
		chars[0] = visibleVoid
	}
	if blank(last, -1, width) || blank(last, -width, height) {
		chars[last] = visibleVoid
	}
	var rows []string
	for row := range slices.Chunk(chars, width) {
		rows = append(rows, strings.TrimRight(string(row), " "))
	}
	return rows
}
