package game

import (
	"image"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/field"
	"gloomcast/internal/ui/menu"
)

// A textScreen shows a text field.
type textScreen struct {
	plain
	dialog *field.Dialog
	kept   string // what the question's owner holds
}

// question returns a question whose text may have several lines if it may be as long as a story.
func question(title, suggestion string, limit int, accept func(string)) field.Question {
	return field.Question{Title: title, Text: suggestion, Limit: limit, Lines: limit >= level.MaxText, Accept: accept}
}

func (g *Game) askText(title, suggestion string, limit int, accept func(string)) {
	g.askFor(question(title, suggestion, limit, accept))
}

func (g *Game) askFor(q field.Question) {
	host := field.Host{
		Copy:         func(text string) { g.request(Request{Kind: CopyText, Data: []byte(text)}) },
		Paste:        func() { g.request(Request{Kind: ReadClipboard}) },
		ShowKeyboard: func() { g.request(Request{Kind: ShowKeyboard}) },
	}
	g.push(&textScreen{plain: plain{g}, dialog: field.New(q, host, g.input.Last), kept: q.Text})
}

// Offer shows a text for the user to copy, when the host cannot hand it over itself.
func (g *Game) Offer(title, note, text string) {
	g.interrupt()
	g.askFor(field.Question{Title: title, Note: note, Text: text, Lines: true, ReadOnly: true})
}

// Field returns the open text field, if there is one, with its places in device pixels.
func (g *Game) Field() (f input.Field, open bool) {
	s, open := g.top().(*textScreen)
	if open {
		f = s.dialog.Field()
		for _, r := range [...]*image.Rectangle{&f.Box, &f.CaretBox} {
			r.Min, r.Max = r.Min.Mul(g.display.scale), r.Max.Mul(g.display.scale)
		}
	}
	return f, open
}

// Edit passes on what the host's text input did to the open field.
func (g *Game) Edit(e input.Edit) {
	if s, open := g.top().(*textScreen); open {
		g.speech.stale = true
		s.follow(s.dialog.Edit(e))
	}
}

// keepTyping hands every unfinished text to its owner, so that it is stored with the rest.
func (g *Game) keepTyping() {
	for _, s := range g.screens {
		if s, ok := s.(*textScreen); ok && (s.dialog.Lines || s.dialog.Answer() != "") {
			s.keep(s.dialog.Answer())
		}
	}
}

func (s *textScreen) keep(text string) {
	if s.dialog.Keep != nil && text != s.kept {
		s.kept = text
		s.dialog.Keep(text)
	}
}

func (s *textScreen) traits() traits { return traits{name: "text", raw: true} }

func (s *textScreen) refresh() {
	if s.dialog.Use(s.input.Last); s.input.Last == input.Keyboard {
		s.request(Request{Kind: ShowKeyboard})
	}
}

func (s *textScreen) update(dt time.Duration) {
	s.updateLobby(dt)
	s.dialog.Update(dt)
}

func (s *textScreen) handle(in input.Intent) {
	var held input.Modifiers
	if s.input.Down("ShiftLeft") || s.input.Down("ShiftRight") {
		held = input.Shift
	}
	s.follow(s.dialog.Handle(in, held))
}

func (s *textScreen) follow(r menu.Result) {
	switch d := s.dialog; s.answer(r) {
	case menu.Done:
		if s.pop(); d.Accept != nil {
			d.Accept(d.Answer())
		}
	case menu.Closed:
		if d.Keep != nil && d.Lines && d.Answer() != d.Text {
			s.confirm("Discard", "Discard what you have written?", "Discard", s.cancel)
		} else {
			s.cancel()
		}
	}
}

func (s *textScreen) cancel() {
	s.keep(s.dialog.Text)
	s.pop()
}

func (s *textScreen) draw(c *gfx.Canvas) {
	s.drawBackdrop(c)
	s.dialog.Draw(c, s.room())
}

func (s *textScreen) speech() string { return s.dialog.Speech() }
