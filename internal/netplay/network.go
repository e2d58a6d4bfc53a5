package netplay

import (
	"errors"
	"math/rand/v2"
	"strings"

	"gloomcast/internal/netplay/wire"
)

// A Network is all that online play asks of a host. Nothing is sent until Home or Dial is called.
type Network interface {
	// Identity returns the release of the program, and the token by which a relay knows this window or tab again.
	Identity() (release, token string)
	// Home returns the page of the relay at which this host makes rooms. A desktop starts its own.
	Home() (page string, err error)
	// Dial returns at once, with a line to the relay of a room.
	Dial(Link) Line
}

// A Line carries messages in order, to a relay and back. None of its methods waits.
type Line interface {
	// Send copies a message, and sends it when the line is open.
	Send(message []byte)
	// Receive returns the next message, which is valid until the next call, or nil if none has come. After the last
	// that the line will ever bring, it returns an error.
	Receive() ([]byte, error)
	// Close sends what is left, and ends the line.
	Close()
}

// A Link names a room.
type Link struct {
	Page string // of the relay, ending in a slash; a page has only one relay, so there it may be empty
	Code string
}

const linkMark = "#room="

// NewCode returns a code or a token that nobody can guess: 100 bits from the runtime's ChaCha8, which the system seeds.
func NewCode() string {
	const letters = "abcdefghijkmnpqrstuvwxyz23456789" // none is taken for another
	code := make([]byte, 20)
	for i := range code {
		code[i] = letters[rand.Uint32()%uint32(len(letters))]
	}
	return string(code)
}

// IsLink reports whether text is meant as a room's link, or as its fragment, whole or not.
func IsLink(text string) bool { return strings.Contains(text, linkMark) }

// ParseLink reads a room's link, or its fragment alone.
func ParseLink(text string) (Link, error) {
	page, code, found := strings.Cut(strings.TrimSpace(text), linkMark)
	page, _, _ = strings.Cut(page, "?")
	scheme, address, _ := strings.Cut(page, "://")
	switch scheme = strings.ToLower(scheme); {
	case !found || page != "" && (scheme != "http" && scheme != "https" || address == "" || address[0] == '/'):
		return Link{}, errors.New("a room's link looks like http://HOST:PORT/#room=CODE")
	case !wire.IsCode(code):
		return Link{}, errors.New("a room's code is 16 to 64 letters and digits; copy the link again, whole")
	case page == "":
		return Link{Code: code}, nil
	}
	if folder := strings.LastIndexByte(address, '/'); folder >= 0 {
		address = address[:folder]
	}
	return Link{Page: scheme + "://" + address + "/", Code: code}, nil
}

func (l Link) String() string { return l.Page + linkMark + l.Code }

// Socket returns the address of the room's WebSocket.
func (l Link) Socket() string {
	return "ws" + strings.TrimPrefix(l.Page, "http") + "relay?room=" + l.Code
}
