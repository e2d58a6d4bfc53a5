package level

import (
	"slices"
	"strings"

	"gloomcast/internal/content"
)

// A Table is part of a TOML file that goes with levels, such as an episode. Its methods report a value that is wrong as
// a level's reader does, by line and column, and then act as if it were missing.
type Table struct{ t *table }

// ReadTable has read take the fields of a file, and returns its errors. A field that is not asked for is one.
func ReadTable(name string, data []byte, read func(Table)) Problems {
	r := &reader{set: content.Standard, subjects: map[string]string{}, source: Source{File: plainLine(name)}}
	text, garbled, _ := decodeText(data) // what is not text is not TOML either
	r.source.garbled = garbled
	if file := r.decode(text); file != nil && r.readFormat(file) {
		read(Table{file})
		file.close()
	}
	return r.problems.digest(r.unworded)
}

// Text returns what a file says, as UTF-8 with LF line ends.
func Text(data []byte) string {
	text, _, _ := decodeText(data) // what is not text is refused by whatever reads it
	return text
}

// HasFields reports which of some fields a TOML file has at its top. It only skims the file.
func HasFields(data []byte, keys ...string) []bool {
	o, has := newOutline(Text(data)), make([]bool, len(keys))
	for i, key := range keys {
		_, has[i] = o.keys[key]
	}
	return has
}

// Format returns the format that the file claims.
func (t Table) Format() int { return t.t.r.source.Format }

// Need reports a key that is missing, and returns whether it is there.
func (t Table) Need(key, example string) bool { return t.t.need(key, example) }

// Text returns a text of at most so many characters, as it is written.
func (t Table) Text(key string, most int) (string, bool) { return t.t.text(key, most) }

// Line is [Table.Text] for a name: one line, which cannot command a terminal.
func (t Table) Line(key string, most int) string {
	text, _ := t.t.shown(key, most, t.t.r.inNames)
	return strings.TrimSpace(plainLine(text))
}

// Prose is [Table.Line] for a text that may have several.
func (t Table) Prose(key string, most int) string {
	text, _ := t.t.shown(key, most, t.t.r.inSentences)
	return strings.TrimSpace(plainText(text))
}

// Flag returns a value that is true or false.
func (t Table) Flag(key string) bool { return t.t.flag(key) }

// Warnings returns those of the texts that have been read.
func (t Table) Warnings() Problems { return t.t.r.source.Warnings() }

// List returns a list of from one to most texts.
func (t Table) List(key string, most int) (texts []string) {
	const want = `a list of texts in quotes, such as ["one", "two"]`
	values, isList := field[[]any](t.t, key, want)
	if isList && (len(values) == 0 || len(values) > most) {
		t.Fail(key, "%s has %d entries, and must have from 1 to %d", key, len(values), most)
		return nil
	}
	for _, value := range values {
		text, ok := value.(string)
		if texts = append(texts, text); !ok {
			t.Fail(key, "%s must be %s", key, want)
			return nil
		}
	}
	return texts
}

// Each reads every table of an array of tables.
func (t Table) Each(key string, most int, read func(Table)) {
	t.t.each(key, most, func(item *table) { read(Table{item}) })
}

// Enemies returns the standard content with the enemies that the table defines.
func (t Table) Enemies() *content.Set {
	t.t.r.readEnemies(t.t)
	return t.t.r.set
}

// EnemyTables returns the text that defines a set's own enemies.
func EnemyTables(set *content.Set) (text string) {
	for _, v := range set.Variations() {
		text += "\n" + enemyTable(v) + "\n"
	}
	return text
}

// Fail reports an error at a key.
func (t Table) Fail(key, format string, args ...any) { t.t.fail(key, format, args...) }

// Report adds an error that [Source.ErrorAt] has made.
func (t Table) Report(p Problem) { t.t.r.problems = append(t.t.r.problems, p) }

// At returns where a key's value begins, or with an index where one of its entries does.
func (t Table) At(key string, index ...int) Position {
	p, o := t.t.path.to(key), t.t.r.outline
	for _, i := range index {
		p = p.item(i)
	}
	if at, ok := o.values[p.String()]; ok {
		return at
	}
	return o.find(p)
}

// ErrorAt returns an error at a place in the file.
func (s Source) ErrorAt(at Position, format string, args ...any) Problem {
	s.File = plainLine(s.File)
	return s.errorAt(at, format, args...)
}

// Within returns the source of a level that is written inside another file, below so many lines of that.
func (s Source) Within(file string, lines int32) Source {
	s.File, s.unlettered = plainLine(file), s.unlettered.Within(file, lines)
	s.corner, s.garbled = s.corner.below(lines), s.garbled.below(lines)
	return s
}

// Within is [Source.Within] for problems that have been found already.
func (ps Problems) Within(file string, lines int32) Problems {
	ps = slices.Clone(ps)
	for i := range ps {
		ps[i].File, ps[i].Position = plainLine(file), ps[i].below(lines)
	}
	return ps
}

func (p Position) below(lines int32) Position {
	if p.Line > 0 {
		p.Line += lines
	}
	return p
}
