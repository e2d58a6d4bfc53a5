package screen

import (
	"strings"
)

// Speech is the mirror of the screen for a screen reader.
type Speech struct {
	screen, message string
	stale           bool
	heard           string // the message that the host last took
}

// Say makes a copy of text the latest message. A screen reader speaks only what changes, so one that is the same as
// the last gets a space that does not break, which is not spoken.
func (s *Speech) Say(text string) {
	if s.message = strings.Clone(text); text == s.heard {
		s.message += "\u00a0"
	}
}

// Outdate has the screen described afresh.
func (s *Speech) Outdate() { s.stale = true }

// Read returns what the top screen shows, and the latest message.
func (s *Speech) Read(top Screen) (screen, message string) {
	if s.stale {
		s.screen, s.stale = top.Speech(), false
	}
	s.heard = s.message
	return s.screen, s.message
}
