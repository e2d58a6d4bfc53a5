package wire

import "errors"

// MaxMessage is the most bytes in one WebSocket message. A larger one goes in pieces, so that a slow line is seen to be
// alive while it carries an episode.
const MaxMessage = 16 << 10

// ErrTooLarge is the error for a message that is over a limit.
var ErrTooLarge = errors.New("the message is too large")

// Split returns the WebSocket messages that carry a message.
func Split(message []byte) (pieces [][]byte) {
	if len(message) <= MaxMessage {
		return [][]byte{message}
	}
	for len(message) > 0 {
		size, kind := MaxMessage-1, piece
		if size >= len(message) {
			size, kind = len(message), lastPiece
		}
		pieces, message = append(pieces, append([]byte{byte(kind)}, message[:size]...)), message[size:]
	}
	return pieces
}

// A Joiner undoes [Split].
type Joiner struct{ held []byte }

// Add takes a WebSocket message, and returns the message that it completes, or nil.
func (j *Joiner) Add(data []byte) (message []byte, err error) {
	const header = 32 // more than any message has before its Data
	switch {
	case len(data) == 0:
		return nil, ErrMalformed
	case len(data) > MaxMessage || len(j.held) > MaxWhole+header:
		return nil, ErrTooLarge
	case Kind(data[0]) < piece:
		return data, nil
	case Kind(data[0]) > lastPiece || len(data) == 1:
		return nil, ErrMalformed
	}
	if j.held = append(j.held, data[1:]...); Kind(data[0]) == lastPiece {
		message, j.held = j.held, nil
	}
	return message, nil
}

// Len returns the bytes that it holds.
func (j *Joiner) Len() int { return len(j.held) }
