// Package form owns the editor's lists of properties: those of the whole level, and those of a cell and what is in it.
package form

import (
	"slices"
	"strconv"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

// An Ask asks for a text, and reports the error of accepting it.
type Ask func(title, suggestion string, limit int, accept func(string) error)

// An Owner is what a form needs from the editor around it.
type Owner struct {
	Doc  *editor.Document
	Ask  Ask
	Note func(error) // tells why an edit was refused

	Open  func(*Form) // shows a page over the form
	Close func()      // closes the page or the form that is on top

	PlacePatrol func() // only the form of a cell has a button for it
}

// A Form is a menu of properties. All that is changed in it shows at once, and is undone as one step.
type Form struct {
	Title string

	owner    Owner
	list     func()
	items    []menu.Item
	polls    []func() error // each sets its item's value, if that has changed
	changes  *[]change      // shared with its pages
	lastLink int            // that a slider offers
	sections int            // so far
}

// A change is the edit that sets one property. It takes the place of that property's last, so that a map which is made
// smaller and then larger again loses nothing.
type change struct {
	property string
	edit     editor.Edit
}

func newForm(title string, o Owner) *Form {
	const spareLinks = 16
	return &Form{Title: title, owner: o, changes: new([]change), lastLink: min(int(highestLink(o.Doc.Level()))+spareLinks, level.MaxLink)}
}

// open shows a page of the form. Its changes are part of the same step.
func (f *Form) open(title string, list func(page *Form)) {
	page := newForm(title, f.owner)
	page.changes, page.list = f.changes, func() { list(page) }
	f.owner.Open(page)
}

// page adds a button that opens a page.
func (f *Form) page(title, help string, list func(page *Form)) {
	f.add(menu.Button(title, func() { f.open(title, list) }).WithHelp(help))
}

// Items returns the form's items, as the level is now.
func (f *Form) Items() []menu.Item {
	f.items, f.polls, f.sections = nil, nil, 0
	f.list()
	return f.items
}

// Changed puts the items' values in the level, or says why it cannot.
func (f *Form) Changed() error {
	for _, poll := range f.polls {
		if err := poll(); err != nil {
			return err
		}
	}
	return nil
}

func (f *Form) try(property string, edit editor.Edit) error {
	changes := slices.Clone(*f.changes)
	if i := slices.IndexFunc(changes, func(c change) bool { return c.property == property }); i >= 0 {
		changes[i].edit = edit
	} else {
		changes = append(changes, change{property, edit})
	}
	err := f.owner.Doc.Try(func(l *level.Level) error {
		for _, c := range changes {
			if err := c.edit(l); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		*f.changes = changes
	}
	return err
}

func (f *Form) set(property string, to func(*level.Level)) error {
	return f.try(property, func(l *level.Level) error {
		to(l)
		return nil
	})
}

func (f *Form) add(items ...menu.Item) { f.items = append(f.items, items...) }

// watch adds an item for a value, and calls changed when the item has changed it.
func watch[T comparable](f *Form, value T, item func(*T) menu.Item, changed func(T) error) {
	was := value
	f.add(item(&value))
	f.polls = append(f.polls, func() error {
		if value == was {
			return nil
		}
		return changed(value)
	})
}

// field is watch for a value that is simply stored. Its section tells it from others with its label.
func field[T comparable](f *Form, value T, item func(*T) menu.Item, store func(*level.Level, T)) {
	property := strconv.Itoa(f.sections) + item(&value).Label
	watch(f, value, item, func(to T) error { return f.set(property, func(l *level.Level) { store(l, to) }) })
}

// heading begins the properties of one thing.
func (f *Form) heading(text string) {
	f.sections++
	f.add(menu.Heading(text))
}

func (f *Form) toggle(label, help string, on bool, store func(*level.Level, bool)) {
	field(f, on, func(v *bool) menu.Item { return menu.Toggle(label, v).WithHelp(help) }, store)
}

func slider(label, unit, help string, span menu.Span) func(*int) menu.Item {
	return func(v *int) menu.Item { return menu.Slider(label, v, span, unit).WithHelp(help) }
}

// choice adds an item that goes round some names, and stores the place of the one that is chosen.
func (f *Form) choice(label, help string, names []string, now string, store func(*level.Level, int)) {
	field(f, now, func(v *string) menu.Item { return menu.Choice(label, v, names).WithHelp(help) },
		func(l *level.Level, name string) { store(l, slices.Index(names, name)) })
}

func choiceOf[E content.Enum](f *Form, label, help string, among []E, now E, store func(*level.Level, E)) {
	var names []string
	for _, e := range among {
		names = append(names, palette.Title(e.String()))
	}
	f.choice(label, help, names, palette.Title(now.String()), func(l *level.Level, i int) { store(l, among[i]) })
}

// text adds a button that asks for a text.
func (f *Form) text(label, now string, limit int, accept func(string) error) {
	it := menu.Button(label, func() { f.owner.Ask(label, now, limit, accept) })
	if it.Detail = now; now == "" {
		it.Value = "Write one…"
	}
	f.add(it)
}
