package screen

import (
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

// A List is a menu over the backdrop.
type List struct {
	Menu    menu.List
	Back    func()
	Changed func() // if set, called after a value has changed

	ui    *Kit
	name  string
	items func() []menu.Item
}

// NewList returns a list. It calls items again after anything that may have changed them.
func (k *Kit) NewList(name, title string, items func() []menu.Item) *List {
	return &List{Menu: menu.List{Title: title}, Back: k.Pop, ui: k, name: name, items: items}
}

// Traits implements [Screen].
func (s *List) Traits() Traits { return Traits{Name: s.name} }

// Update implements [Screen].
func (s *List) Update(dt time.Duration) { s.ui.Backdrop.Update(dt) }

// Refresh implements [Screen].
func (s *List) Refresh() {
	s.Menu.SetItems(s.items())
	s.Menu.Hint = ""
	if s.ui.Input.Last != input.Touch {
		s.Menu.Hint = s.ui.Input.Prompt(input.Confirm) + " choose  ·  " + s.ui.Input.Prompt(input.Back) + " back"
	}
}

// Handle implements [Screen].
func (s *List) Handle(in input.Intent) {
	switch result := s.ui.Answer(s.Menu.Handle(in)); result {
	case menu.Closed:
		s.Back()
	case menu.Changed, menu.Done:
		if result == menu.Changed && s.Changed != nil {
			s.Changed()
		}
		s.ui.Top().Refresh()
	}
}

// Draw implements [Screen].
func (s *List) Draw(c *gfx.Canvas) {
	s.ui.Backdrop.Draw(c)
	s.Menu.Draw(c, s.ui.Room())
}

// Speech implements [Screen].
func (s *List) Speech() string { return s.Menu.Speech() }

// Confirm asks before something that cannot be undone. The safe answer is the one that is chosen at first.
func (k *Kit) Confirm(title, question, verb string, do func()) {
	s := k.NewList("confirm", title, func() []menu.Item {
		return []menu.Item{menu.Note(question), menu.Button("Cancel", k.Pop), menu.Button(verb, func() {
			k.Pop()
			do()
		})}
	})
	s.Menu.Narrow = true
	k.Push(s)
}
