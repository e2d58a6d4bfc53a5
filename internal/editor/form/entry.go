package form

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

// An entry lists the fields of a copy of something, and saves the whole copy when one of them changes.
type entry struct {
	*Form
	save func() error
}

// entryOf returns the entry for a copy, which store puts back in the level.
func entryOf[T any](f *Form, property string, copied *T, store func(*level.Level, T)) entry {
	return entry{f, func() error {
		now := *copied
		return f.set(property, func(l *level.Level) { store(l, now) })
	}}
}

// bind adds an item for a value that set puts in the copy.
func bind[T comparable](e entry, now T, item func(*T) menu.Item, set func(T)) {
	watch(e.Form, now, item, func(to T) error {
		set(to)
		return e.save()
	})
}

func (e entry) flag(label, help string, on *bool) {
	bind(e, *on, func(v *bool) menu.Item { return menu.Toggle(label, v).WithHelp(help) }, func(to bool) { *on = to })
}

func number[N uint8 | int32](e entry, item func(*int) menu.Item, n *N) {
	bind(e, int(*n), item, func(to int) { *n = N(to) })
}

// orElse returns a slider that shows a word in place of its least value.
func orElse(word, label, unit, help string, span menu.Span) func(*int) menu.Item {
	return func(v *int) menu.Item {
		it := slider(label, unit, help, span)(v)
		if *v == span.Min {
			it.Value = word
		}
		return it
	}
}

func (e entry) oneOf(label, help string, names []string, now int, set func(int)) {
	bind(e, names[now], func(v *string) menu.Item { return menu.Choice(label, v, names).WithHelp(help) },
		func(name string) { set(slices.Index(names, name)) })
}

func enum[E content.Enum](e entry, label, help string, value *E) {
	var names []string
	for _, each := range content.All[E]() {
		names = append(names, palette.Title(each.String()))
	}
	e.oneOf(label, help, names, int(*value), func(i int) { *value = E(i) })
}

func (e entry) words(label string, text *string, limit int) {
	e.text(label, *text, limit, func(to string) error {
		*text = to
		return e.save()
	})
}

// action adds a button that changes the copy.
func (e entry) action(label string, do func()) {
	e.add(menu.Button(label, func() {
		do()
		e.owner.Note(e.save())
	}))
}

// color adds a colour that may be left out.
func (e entry) color(label, help string, c *content.Color, first uint32) {
	bind(e, *c != 0, func(v *bool) menu.Item { return menu.Toggle(label, v).WithHelp(help) }, func(on bool) {
		if *c = 0; on {
			*c = content.RGB(first)
		}
	})
	if *c != 0 {
		e.channels(c.Or(0), func(rgb uint32) { *c = content.RGB(rgb) })
	}
}

func (e entry) channels(rgb uint32, set func(uint32)) {
	for n, name := range [...]string{"Red", "Green", "Blue"} {
		shift := 16 - 8*n
		bind(e, int(rgb>>shift&0xff), slider(name, "", "", menu.Span{Max: 0xff, Step: 5}),
			func(to int) { set(rgb&^(0xff<<shift) | uint32(to)<<shift) })
	}
}

// A table is a list in a level that a form adds to and takes from. It is saved whole, since its rows change places.
type table[T any] struct {
	name  string
	read  func(*level.Level) []T
	write func(*level.Level, []T) error
}

func (t table[T]) rows(f *Form) []T { return slices.Clone(t.read(f.owner.Doc.Level())) }

func (t table[T]) save(f *Form, rows []T) error {
	return f.try(t.name, func(l *level.Level) error { return t.write(l, slices.Clone(rows)) })
}

// entry returns a copy of a row, and its entry.
func (t table[T]) entry(f *Form, i int) (*T, entry) {
	rows := t.rows(f)
	return &rows[i], entry{f, func() error { return t.save(f, slices.Clone(rows)) }}
}

func (t table[T]) remove(f *Form, i int) {
	f.owner.Note(t.save(f, slices.Delete(t.rows(f), i, i+1)))
}

// open opens a page for a row.
func (t table[T]) open(f *Form, i int, fields func(entry, *T)) {
	f.open(t.name, func(page *Form) {
		row, e := t.entry(page, i)
		fields(e, row)
		page.add(menu.Button("Remove", func() {
			page.owner.Close()
			t.remove(page, i)
		}))
	})
}

// list adds a button for each row, which opens its page.
func (t table[T]) list(f *Form, describe func(T) (label, detail string), fields func(entry, *T)) {
	for i, row := range t.rows(f) {
		label, detail := describe(row)
		it := menu.Button(label, func() { t.open(f, i, fields) })
		it.Detail = detail
		f.add(it)
	}
}

// adder adds a button that adds a row and opens its page.
func (t table[T]) adder(f *Form, label, help string, most int, row T, fields func(entry, *T)) {
	if rows := t.rows(f); len(rows) < most {
		f.add(menu.Button(label, func() {
			err := t.save(f, append(rows, row))
			if f.owner.Note(err); err == nil {
				t.open(f, len(rows), fields)
			}
		}).WithHelp(help))
	}
}
