// Package relaytest gives tests a relay behind a simulated network, on a simulated clock. A seed decides everything.
package relaytest

import (
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"gloomcast/internal/netplay"
	"gloomcast/internal/relay"
)

// Release is that of the relay, and of each node unless a test changes it.
const Release = "test"

// A Net is a relay and the lines to it.
type Net struct {
	Now time.Duration
	Hub *relay.Hub

	dice  *rand.Rand
	lines []*line
}

// New returns a network. The relay's log goes to a handler, which may be nil.
func New(seed uint64, limits relay.Limits, log slog.Handler) *Net {
	if log == nil {
		log = slog.DiscardHandler
	}
	return &Net{Hub: relay.NewHub(Release, limits, slog.New(log)), dice: rand.New(rand.NewPCG(seed, 0))}
}

// Advance lets time pass for the relay and the lines, in the steps that a real relay takes.
func (n *Net) Advance(dt time.Duration) {
	const step = 4 * time.Millisecond
	for end := n.Now + dt; n.Now < end; {
		n.Now = min(n.Now+step, end)
		for _, l := range n.lines {
			l.deliver()
		}
		n.lines = slices.DeleteFunc(n.lines, func(l *line) bool { return l.over })
		n.Hub.Advance(n.Now)
	}
}

// A Node is one machine's way to the relay. It is a [netplay.Network].
type Node struct {
	Trip, Jitter   time.Duration // there and back takes Trip, give or take Jitter
	Cut            bool          // nothing gets through; as with TCP, it all arrives when the line is mended
	Release, Token string

	Sent, Received int // bytes
	Dials          int

	net *Net
}

// Node returns a new machine.
func (n *Net) Node(trip, jitter time.Duration) *Node {
	return &Node{Trip: trip, Jitter: jitter, Release: Release, Token: netplay.NewCode(), net: n}
}

// Identity implements [netplay.Network].
func (n *Node) Identity() (release, token string) { return n.Release, n.Token }

// Home implements [netplay.Network].
func (n *Node) Home() (string, error) { return "http://relay.test/", nil }

// Dial implements [netplay.Network].
func (n *Node) Dial(to netplay.Link) netplay.Line {
	n.Dials++
	l := &line{node: n, code: to.Code}
	l.up.last = n.net.Now + 2*n.Trip // the handshakes
	n.net.lines = append(n.net.lines, l)
	return l
}

// Break ends the node's lines at once, with whatever is on its way, as closing a tab or losing a router does.
func (n *Node) Break() {
	for _, l := range n.net.lines {
		if l.node == n {
			l.up, l.down, l.over = way{}, way{}, true
			if l.down.put(n, nil); l.session != nil {
				l.session.Close()
			}
		}
	}
}

// A way is one direction of a line. A nil message is its end.
type way struct {
	parcels []parcel
	last    time.Duration
}

type parcel struct {
	message []byte
	due     time.Duration
}

func (w *way) put(n *Node, message []byte) {
	delay := (n.Trip - n.Jitter + time.Duration(n.net.dice.Int64N(int64(2*n.Jitter+1)))) / 2
	w.last = max(w.last, n.net.Now+delay) // nothing overtakes
	w.parcels = append(w.parcels, parcel{message, w.last})
}

func (w *way) take(n *Node) (message []byte, arrived bool) {
	if n.Cut || len(w.parcels) == 0 || w.parcels[0].due > n.net.Now {
		return nil, false
	}
	message, w.parcels = w.parcels[0].message, w.parcels[1:]
	return message, true
}

type line struct {
	node     *Node
	code     string
	session  *relay.Session
	up, down way
	over     bool
}

func (l *line) deliver() {
	net := l.node.net
	for message, arrived := l.up.take(l.node); arrived; message, arrived = l.up.take(l.node) {
		if l.session == nil {
			l.session = net.Hub.Connect(net.Now, l.code, peer{l})
		}
		if message == nil {
			l.session.Close()
			l.over = true
		} else {
			l.session.Receive(net.Now, message)
		}
	}
}

func (l *line) Send(message []byte) {
	l.node.Sent += len(message)
	l.up.put(l.node, append([]byte{}, message...))
}

func (l *line) Receive() ([]byte, error) {
	message, arrived := l.down.take(l.node)
	if l.node.Received += len(message); arrived && message == nil {
		return nil, errors.New("the line has dropped")
	}
	return message, nil
}

func (l *line) Close() { l.up.put(l.node, nil) }

// A peer is a line as the relay sees it.
type peer struct{ *line }

func (p peer) Send(message []byte) { p.down.put(p.node, message) }
func (p peer) Close()              { p.down.put(p.node, nil) }
