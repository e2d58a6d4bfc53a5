package screen

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// Age says how long ago something was. It needs no time zone, which a page does not have.
func Age(d time.Duration) string {
	switch {
	case d < time.Minute:
		return "just now"
	case d < time.Hour:
		return fmt.Sprintf("%d min ago", d/time.Minute)
	case d < 48*time.Hour:
		return fmt.Sprintf("%d h ago", d/time.Hour)
	}
	return fmt.Sprintf("%d days ago", d/(24*time.Hour))
}

// ClockTime returns ticks as minutes and seconds.
func ClockTime(t sim.Ticks) string {
	seconds := t / sim.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// RaceTime is [ClockTime] to a hundredth of a second.
func RaceTime(t sim.Ticks) string {
	return fmt.Sprintf("%s.%02d", ClockTime(t), t%sim.Second*100/sim.Second)
}

// FileName returns a name for a file that is handed to the user. It holds none of the user's own text.
func FileName(t time.Time, suffix string) string {
	return "gloomcast-" + t.UTC().Format("2006-01-02-150405") + suffix
}

// FirstProblem shortens a level's problems to the first, worded for a notice.
func FirstProblem(err error) error {
	problems, found := errors.AsType[level.Problems](err)
	if !found {
		return err
	}
	p := problems[0]
	place := p.File
	if p.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
	}
	return errors.New(strings.TrimPrefix(place+": "+p.Message, ": "))
}
