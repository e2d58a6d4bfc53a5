// Package cmdlog owns the one compact form of commands, for the network and for replays. It loses nothing.
//
// A log is flat: a command for each seat in turn, tick after tick. It is packed a seat at a time, as runs of ticks that
// went as expected and, between them, how a tick differed. Each packed log stands alone, so a long one can be kept in
// pieces. Files hold this form, so it never changes.
package cmdlog

import (
	"encoding/binary"
	"errors"
	"slices"

	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

// The reasons why a packed log is refused.
var (
	ErrDamaged = errors.New("the commands are damaged")
	ErrTooLong = errors.New("there are too many commands")
)

// Append packs a log of so many seats onto the end of data. It allocates only to grow that.
func Append(data []byte, log []sim.Cmd, seats int) []byte {
	ticks := len(log) / seats
	s := stream{data: binary.AppendUvarint(data, uint64(ticks))}
	for seat := range seats {
		var t track
		for tick := 0; tick < ticks; tick++ {
			from := tick
			for ; tick < ticks && log[tick*seats+seat] == t.expected(); tick++ {
				t.follow(t.expected())
			}
			if s.count(uint32(tick - from)); tick < ticks {
				t.code(&s, log[tick*seats+seat])
			}
		}
	}
	return s.data
}

// Read unpacks what Append wrote onto the end of log, and returns the data that follows it. Since a few bytes can stand
// for hours, it refuses more than limit ticks. It allocates only to grow the log.
func Read(log []sim.Cmd, data []byte, seats int, limit sim.Ticks) (grown []sim.Cmd, rest []byte, err error) {
	claimed, size := binary.Uvarint(data)
	switch {
	case size <= 0:
		return log, nil, ErrDamaged
	case claimed > uint64(limit):
		return log, nil, ErrTooLong
	}
	ticks, s := int(claimed), stream{data: data[size:], reading: true}
	grown = slices.Grow(log, ticks*seats)[:len(log)+ticks*seats]
	added := grown[len(log):]
	for seat := range seats {
		var t track
		for tick := 0; tick < ticks; tick++ {
			run := s.count(0)
			if s.damaged || run > uint32(ticks-tick) {
				return log, nil, ErrDamaged
			}
			for end := tick + int(run); tick < end; tick++ {
				added[tick*seats+seat] = t.follow(t.expected())
			}
			if tick < ticks {
				added[tick*seats+seat] = t.code(&s, sim.Cmd{})
			}
		}
	}
	if s.damaged {
		return log, nil, ErrDamaged
	}
	return grown, s.data, nil
}

// A track is what one seat's commands so far lead us to expect.
type track struct {
	last sim.Cmd
	tilt fixed.Length // the last change of pitch

	turns, tilts, leans width
}

// expected returns the next command of a player whose hands go on as they were.
func (t *track) expected() sim.Cmd {
	c := t.last
	c.Pitch += t.tilt
	return c
}

func (t *track) follow(c sim.Cmd) sim.Cmd {
	t.last, t.tilt = c, c.Pitch-t.last.Pitch
	return c
}

// code passes a command that was not the expected one through the stream. Looking changes in most ticks, and the rest
// in few, so all that is behind one bit.
func (t *track) code(s *stream, c sim.Cmd) sim.Cmd {
	got := t.expected()
	got.Turn += fixed.Turn(s.number(&t.turns, int32(c.Turn-got.Turn)))
	got.Pitch += fixed.Length(s.number(&t.tilts, int32(c.Pitch-got.Pitch)))
	if c.Turn, c.Pitch = got.Turn, got.Pitch; !s.flag(c != got) {
		return t.follow(got)
	}
	got.Move, got.Strafe = t.lean(s, got.Move, c.Move), t.lean(s, got.Strafe, c.Strafe)
	if c.Move, c.Strafe = got.Move, got.Strafe; !s.flag(c != got) {
		return t.follow(got)
	}
	got.Run, got.Fire, got.Alt, got.Use = s.flag(c.Run), s.flag(c.Fire), s.flag(c.Alt), s.flag(c.Use)
	got.Away, got.Inspect, got.Kick, got.Mark = s.flag(c.Away), s.flag(c.Inspect), s.flag(c.Kick), s.flag(c.Mark)
	got.Slot, got.Cycle = uint8(s.count(uint32(c.Slot))), int8(unfold(s.count(fold(int32(c.Cycle)))))
	return t.follow(got)
}

// lean codes an axis. Keys give only its ends and its middle, and a stick moves a little at a time.
func (t *track) lean(s *stream, last, now fixed.Length) fixed.Length {
	switch {
	case !s.flag(now != last):
		return last
	case s.flag(now == 0 || now == fixed.One || now == -fixed.One):
		return fixed.Length(unfold(s.bits(2, fold(int32(now/fixed.One))))) * fixed.One
	}
	return last + fixed.Length(s.number(&t.leans, int32(now-last)))
}
