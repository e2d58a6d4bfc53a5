package netplay

import (
	"errors"
	"fmt"
	"time"

	"gloomcast/internal/netplay/wire"
)

// These count only the time in which frames run, so a hidden tab uses none of it up.
const (
	silence    = 5 * time.Second // after which a line is taken for dead; the relay answers several pings a second
	redial     = time.Second / 2 // between tries
	firstTry   = 3               // tries at a relay that has never answered
	keepTrying = 2 * time.Minute // at one that has
)

// A connection is a client's line, which it dials again whenever that drops.
type connection struct {
	network Network
	line    Line
	joiner  wire.Joiner
	heard   wire.Message
	said    []byte

	quiet time.Duration // since the last message, or since the line was dialled or dropped
	down  time.Duration // since the client was last joined
	tries int
}

func (c *Client) keepLine(dt time.Duration) {
	l := &c.link
	if l.quiet += dt; c.Status != Joined {
		l.down += dt
	}
	switch {
	case c.Status == Gone:
	case l.line != nil && l.quiet > silence:
		c.drop(errors.New("it does not answer"))
	case l.line == nil && (l.tries == 0 || l.quiet > redial):
		c.dial()
	}
}

func (c *Client) dial() {
	l, o := &c.link, &c.options
	l.line, l.joiner, l.quiet = l.network.Dial(c.Link), wire.Joiner{}, 0
	l.tries++
	hello := wire.Message{Kind: wire.Hello, Make: o.Make, Watch: o.Watch, Names: o.Names, Round: c.Round, Count: int32(len(c.Notes))}
	if hello.Release, hello.Token = l.network.Identity(); c.play != nil {
		hello.Tick = c.play.received()
	}
	l.write(&hello)
}

// listen takes what has come. A long log is left on the line until the ticks before it have been played.
func (c *Client) listen() {
	for l := &c.link; l.line != nil && (c.play == nil || !c.play.sated()); {
		data, err := l.line.Receive()
		if data == nil && err == nil {
			return
		}
		if l.quiet = 0; err == nil {
			err = c.take(data)
		}
		if err != nil {
			c.drop(err)
		}
	}
	if c.link.line != nil {
		c.link.quiet = 0
	}
}

func (c *Client) take(data []byte) error {
	whole, err := c.link.joiner.Add(data)
	if whole == nil {
		return err
	}
	if err := c.link.heard.Read(whole); err != nil {
		return err
	}
	return c.hear(&c.link.heard)
}

// send says something to the relay, if that is listening.
func (c *Client) send(m *wire.Message) {
	if c.Status == Joined {
		c.link.write(m)
	}
}

func (l *connection) write(m *wire.Message) {
	if l.said = m.Append(l.said[:0]); len(l.said) <= wire.MaxMessage {
		l.line.Send(l.said)
		return
	}
	for _, piece := range wire.Split(l.said) {
		l.line.Send(piece)
	}
}

// drop gives a line up, and the room too if it has been out of reach for long enough.
func (c *Client) drop(cause error) {
	l := &c.link
	switch l.hangUp(); {
	case c.Status == Joined:
		c.Status, l.tries = Reconnecting, 1
	case c.Status == Connecting && l.tries >= firstTry:
		c.end(fmt.Errorf("cannot reach the relay: %w", cause))
	case l.down > keepTrying:
		c.end(fmt.Errorf("the relay has been out of reach for two minutes: %w", cause))
	}
}

func (c *Client) end(why error) {
	c.link.hangUp()
	c.Status, c.Err = Gone, why
}

func (l *connection) hangUp() {
	if l.line != nil {
		l.line.Close()
	}
	l.line, l.quiet = nil, 0
}
