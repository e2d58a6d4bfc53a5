package screen

import (
	"image"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/ui/field"
	"gloomcast/internal/ui/menu"
)

// Question returns a question whose text may have several lines if it may be as long as a story.
func Question(title, suggestion string, limit int, accept func(string)) field.Question {
	return field.Question{Title: title, Text: suggestion, Limit: limit, Lines: limit >= level.MaxText, Accept: accept}
}

// AskText asks for a text, starting from a suggestion.
func (k *Kit) AskText(title, suggestion string, limit int, accept func(string)) {
	k.AskFor(Question(title, suggestion, limit, accept))
}

// AskFor opens a text field.
func (k *Kit) AskFor(q field.Question) {
	host := field.Host{
		Copy:         func(text string) { k.Host.Add(request.Request{Kind: request.CopyText, Data: []byte(text)}) },
		Paste:        func() { k.Host.Ask(request.ReadClipboard) },
		ShowKeyboard: func() { k.Host.Ask(request.ShowKeyboard) },
	}
	k.Push(&textScreen{ui: k, dialog: field.New(q, host, k.Input.Last), kept: q.Text})
}

// Field returns the open text field, if there is one, with its places in device pixels.
func (k *Kit) Field() (f input.Field, open bool) {
	s, open := k.Top().(*textScreen)
	if open {
		f = s.dialog.Field()
		for _, r := range [...]*image.Rectangle{&f.Box, &f.CaretBox} {
			r.Min, r.Max = r.Min.Mul(k.Display.Scale), r.Max.Mul(k.Display.Scale)
		}
	}
	return f, open
}

// Edit passes on what the host's text input did to the open field.
func (k *Kit) Edit(e input.Edit) {
	if s, open := k.Top().(*textScreen); open {
		k.speech.Outdate()
		s.follow(s.dialog.Edit(e))
	}
}

// KeepTyping hands every unfinished text to its owner, so that it is stored with the rest.
func (k *Kit) KeepTyping() {
	for _, s := range k.screens {
		if s, ok := s.(*textScreen); ok && (s.dialog.Lines || s.dialog.Answer() != "") {
			s.keep(s.dialog.Answer())
		}
	}
}

// A textScreen shows a text field.
type textScreen struct {
	ui     *Kit
	dialog *field.Dialog
	kept   string // what the question's owner holds
}

func (s *textScreen) keep(text string) {
	if s.dialog.Keep != nil && text != s.kept {
		s.kept = text
		s.dialog.Keep(text)
	}
}

func (s *textScreen) Traits() Traits { return Traits{Name: "text", Raw: true} }

func (s *textScreen) Refresh() {
	if s.dialog.Use(s.ui.Input.Last); s.ui.Input.Last == input.Keyboard {
		s.ui.Host.Ask(request.ShowKeyboard)
	}
}

func (s *textScreen) Update(dt time.Duration) {
	s.ui.Backdrop.Update(dt)
	s.dialog.Update(dt)
}

func (s *textScreen) Handle(in input.Intent) {
	var held input.Modifiers
	if s.ui.Input.Down("ShiftLeft") || s.ui.Input.Down("ShiftRight") {
		held = input.Shift
	}
	s.follow(s.dialog.Handle(in, held))
}

func (s *textScreen) follow(r menu.Result) {
	switch d := s.dialog; s.ui.Answer(r) {
	case menu.Done:
		if s.ui.Pop(); d.Accept != nil {
			d.Accept(d.Answer())
		}
	case menu.Closed:
		if d.Keep != nil && d.Lines && d.Answer() != d.Text {
			s.ui.Confirm("Discard", "Discard what you have written?", "Discard", s.cancel)
		} else {
			s.cancel()
		}
	}
}

func (s *textScreen) cancel() {
	s.keep(s.dialog.Text)
	s.ui.Pop()
}

func (s *textScreen) Draw(c *gfx.Canvas) {
	s.ui.Backdrop.Draw(c)
	s.dialog.Draw(c, s.ui.Room())
}

func (s *textScreen) Speech() string { return s.dialog.Speech() }
