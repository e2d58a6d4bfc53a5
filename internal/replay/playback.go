package replay

import (
	"fmt"
	"strings"

	"gloomcast/internal/sim"
)

// A Playback steps a world through a part, and compares it with the part's checks.
type Playback struct {
	World *sim.World // always at this address
	At    sim.Ticks  // played, of the part's
	// Astray is set at the first check that fails. The commands play on, but no longer as they were meant.
	Astray *AstrayError

	part   *Part
	pieces [][]byte
	open   piece
	number int // of the open piece
}

// Play returns a playback at the part's start.
func (p *Part) Play() *Playback {
	pieces, _ := p.pieces() // a part is checked when it is read
	return &Playback{World: p.Begin(), part: p, pieces: pieces, number: -1}
}

// Done reports whether every command has been played.
func (b *Playback) Done() bool { return b.At >= b.part.Ticks }

// Step plays one tick, unless it is done. The events are valid until the next call.
func (b *Playback) Step() []sim.Event {
	if b.Done() {
		return nil
	}
	seats, into := b.part.seats(), int(b.At%pieceTicks)
	if number := int(b.At / pieceTicks); number != b.number {
		b.number = number
		_, _ = b.open.read(b.pieces[number], seats) // it was whole when the pieces were found
	}
	b.expect(into > 0 || b.open.check == checkOf(b.World))
	events := b.World.Step(b.open.commands[into*seats:][:seats]...)
	b.At++
	b.expect(!b.Done() || !b.part.End.Known || b.part.End == endOf(b.World))
	return events
}

func (b *Playback) expect(same bool) {
	if !same && b.Astray == nil {
		b.Astray = &AstrayError{Level: b.World.Level.Name, By: b.At, Retuned: b.part.Retuned}
	}
}

// An AstrayError says that a part does not play as it was recorded.
type AstrayError struct {
	Level   string
	By      sim.Ticks // into the part; it was right at the check before
	Retuned []string
}

func (e *AstrayError) Error() string {
	seconds := e.By / sim.Second
	text := fmt.Sprintf("the replay does not play as it was recorded, by %d:%02d of %s", seconds/60, seconds%60, e.Level)
	if len(e.Retuned) > 0 {
		text += "; this release has other figures for " + strings.Join(e.Retuned, ", ")
	}
	return text
}

// Verify plays a part with no picture, and returns the world that it comes to. It stops with an [*AstrayError] if that
// is not as the part claims.
func Verify(p *Part) (*sim.World, error) {
	b := p.Play()
	for !b.Done() {
		if b.Step(); b.Astray != nil {
			return b.World, b.Astray
		}
	}
	return b.World, nil
}
