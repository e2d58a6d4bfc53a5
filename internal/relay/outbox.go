package relay

import (
	"context"
	"sync"

	"github.com/coder/websocket"
)

// maxQueued is how many messages may wait for one line: more than the longest log and the largest start together.
const maxQueued = 1 << 14

// An outbox holds what is to be sent down a line, so that no sender waits for it. It is a [Peer].
type outbox struct {
	mu         sync.Mutex
	queue      [][]byte
	closed     bool
	overflowed chan struct{}
	wake       chan struct{}
}

func newOutbox() *outbox {
	return &outbox{wake: make(chan struct{}, 1), overflowed: make(chan struct{})}
}

func (o *outbox) Send(message []byte) {
	o.change(func() {
		if o.queue = append(o.queue, message); len(o.queue) > maxQueued {
			o.queue, o.closed = nil, true
			close(o.overflowed)
		}
	})
}

func (o *outbox) Close() { o.change(func() { o.closed = true }) }

func (o *outbox) change(do func()) {
	o.mu.Lock()
	if !o.closed {
		do()
	}
	o.mu.Unlock()
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

// pump writes until the outbox is closed or the line fails, and then closes the line.
func (o *outbox) pump(conn *websocket.Conn) {
	done := make(chan struct{})
	defer close(done)
	go func() {
		select {
		case <-o.overflowed:
		case <-done:
		}
		_ = conn.CloseNow()
	}()
	var batch [][]byte
	for closed := false; !closed; {
		<-o.wake
		o.mu.Lock()
		batch, o.queue, closed = o.queue, batch[:0], o.closed
		o.mu.Unlock()
		for _, message := range batch {
			if conn.Write(context.Background(), websocket.MessageBinary, message) != nil {
				return
			}
		}
		clear(batch)
	}
	_ = conn.Close(websocket.StatusNormalClosure, "")
}
