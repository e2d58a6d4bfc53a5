//go:build !js

package relay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/coder/websocket"

	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
)

// A Dialer is the [netplay.Network] of a native program.
type Dialer struct {
	Release func() string
	// Host starts a relay on this machine, or finds the one that it started before, and returns its page. It may be nil.
	Host func() (page string, err error)

	token string
	last  *line
	lines sync.WaitGroup
}

// Identity implements [netplay.Network]. The token lasts as long as the dialer.
func (d *Dialer) Identity() (release, token string) {
	if d.token == "" {
		d.token = netplay.NewCode()
	}
	return d.Release(), d.token
}

// Home implements [netplay.Network].
func (d *Dialer) Home() (string, error) {
	if d.Host == nil {
		return "", errors.New("this program cannot host a game")
	}
	return d.Host()
}

// Dial implements [netplay.Network].
func (d *Dialer) Dial(to netplay.Link) netplay.Line {
	const backlog = 256 // the relay stops sending ticks to a client that has stopped taking them
	l := &line{out: newOutbox(), in: make(chan []byte, backlog)}
	l.closed, l.close = context.WithCancel(context.Background())
	d.last = l
	d.lines.Go(func() {
		l.err = l.run(to)
		close(l.in)
	})
	return l
}

// Close is for a program that is about to end. It gives up the seats of the last line, since the token will be lost, and
// waits a moment for that to be sent.
func (d *Dialer) Close() {
	if d.last != nil {
		d.last.Send(new(wire.Message{Kind: wire.Leave}).Append(nil))
		d.last.Close()
	}
	waitBriefly(&d.lines)
}

type line struct {
	out *outbox
	in  chan []byte
	err error // is set before in is closed

	closed context.Context
	close  context.CancelFunc
}

func (l *line) run(to netplay.Link) error {
	if to.Page == "" {
		return errors.New("the link has no address")
	}
	conn, response, err := websocket.Dial(l.closed, to.Socket(), &websocket.DialOptions{HTTPClient: clientFor(to)})
	if err != nil {
		return dialError(response, err)
	}
	conn.SetReadLimit(wire.MaxMessage)
	go l.out.pump(conn)
	defer l.out.Close()
	for {
		_, message, err := conn.Read(context.Background())
		if err != nil {
			return errors.New("the line has dropped")
		}
		select {
		case l.in <- message:
		case <-l.closed.Done():
		}
	}
}

// clientFor passes by any proxy that the environment names, if the relay is on a home network, where that cannot reach it.
func clientFor(to netplay.Link) *http.Client {
	if page, err := url.Parse(to.Page); err == nil && net.ParseIP(page.Hostname()).IsPrivate() {
		return &http.Client{Transport: new(http.Transport)}
	}
	return http.DefaultClient
}

// dialError words a failure without the address, which holds the room's code.
func dialError(response *http.Response, err error) error {
	if response != nil {
		if body, _ := io.ReadAll(response.Body); strings.HasPrefix(response.Header.Get("Content-Type"), "text/plain") {
			words, _, _ := strings.Cut(string(body), "\n")
			return fmt.Errorf("it answers %.200q", words)
		}
		return fmt.Errorf("it answers %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return failed
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func (l *line) Send(message []byte) { l.out.Send(slices.Clone(message)) }

func (l *line) Receive() ([]byte, error) {
	select {
	case message, open := <-l.in:
		if !open {
			return nil, l.err
		}
		return message, nil
	default:
		return nil, nil
	}
}

func (l *line) Close() {
	l.out.Close()
	l.close()
}
