package profiler

import (
	"time"
)

// A Stopwatch shares out all the time from the start of one frame to the start of the next.
type Stopwatch struct {
	Profiler
	Clock func() time.Time
	Spent Frame         // in this frame so far
	Work  time.Duration // all of the last frame but the host's part, and the baking that filled its spare time

	began, mark time.Time
}

// Begin starts a frame. The last one is left out if it took as long as a stall.
func (s *Stopwatch) Begin(stall time.Duration) {
	now := s.Clock()
	if s.Work = s.Spent.Total() - s.Spent[Bake]; now.Sub(s.began) < stall {
		s.Spent[Host] = max(0, now.Sub(s.began)-s.Spent.Total())
		s.Add(s.Spent)
	}
	s.Spent, s.began, s.mark = Frame{}, now, now
}

// Lap gives the time since the last lap to a section.
func (s *Stopwatch) Lap(section Section) {
	now := s.Clock()
	s.Spent[section] += now.Sub(s.mark)
	s.mark = now
}
