package wire

import (
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"gloomcast/internal/cmdlog"
	"gloomcast/internal/sim"
)

// ErrMalformed is the error for bytes that are no message.
var ErrMalformed = errors.New("the message makes no sense")

// A coder writes each field that it is given or reads into it, so one description of a message serves for both.
// Nothing that it reads is negative, or large enough to overflow when something is added to it.
type coder struct {
	reading bool
	data    []byte // written so far, or yet to be read
	bad     bool
	large   bool
}

func (c *coder) number(n *uint64) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, *n)
		return
	}
	got, size := binary.Uvarint(c.data)
	*n, c.data, c.bad = got, c.data[max(size, 0):], c.bad || size <= 0
}

// upTo codes a number that has a limit, and returns it.
func (c *coder) upTo(limit, n uint64) uint64 {
	if c.number(&n); c.reading && n > limit {
		c.bad = true
		return 0
	}
	return n
}

func (c *coder) counts(counts ...*int32) {
	for _, n := range counts {
		*n = int32(c.upTo(1<<30, uint64(*n)))
	}
}

func (c *coder) seats(s *sim.Seats) { *s = sim.Seats(c.upTo(1<<sim.MaxSeats-1, uint64(*s))) }

func (c *coder) times(times ...*time.Duration) {
	for _, t := range times {
		if micro := c.upTo(1<<50, uint64(max(*t, 0)/time.Microsecond)); c.reading {
			*t = time.Duration(micro) * time.Microsecond
		}
	}
}

func (c *coder) flags(flags ...*bool) {
	for _, set := range flags {
		var n uint64
		if *set {
			n = 1
		}
		*set = c.upTo(1, n) == 1
	}
}

// text reads only what is fit to show, and allocates nothing if that is what the string held already.
func (c *coder) text(s *string) {
	switch size := int(c.upTo(maxText, uint64(len(*s)))); {
	case !c.reading:
		c.data = append(c.data, *s...)
	case size > len(c.data):
		c.bad = true
	default:
		if *s != string(c.data[:size]) {
			*s = plain(string(c.data[:size]))
		}
		c.data = c.data[size:]
	}
}

func (c *coder) name(s *string) {
	if c.text(s); c.reading {
		*s = CleanName(*s)
	}
}

func (c *coder) names(names *[]string) {
	resize(c, names)
	for i := range *names {
		c.name(&(*names)[i])
	}
}

// resize codes the length of a list.
func resize[T any](c *coder, list *[]T) {
	n := int(c.upTo(maxPeople, uint64(len(*list))))
	*list = slices.Grow((*list)[:0], n)[:n]
}

// rest codes bytes that run to the end of the message.
func (c *coder) rest(data *[]byte, limit int) {
	if c.reading {
		*data, c.data, c.large = c.data, nil, len(c.data) > limit
	} else {
		c.data = append(c.data, *data...)
	}
}

func (c *coder) commands(log *[]sim.Cmd) {
	if !c.reading {
		c.data = cmdlog.Append(c.data, *log, sim.MaxSeats)
		return
	}
	var err error
	*log, c.data, err = cmdlog.Read((*log)[:0], c.data, sim.MaxSeats, MaxTicks)
	c.bad = c.bad || err != nil
}
