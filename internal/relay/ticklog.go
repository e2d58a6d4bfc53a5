package relay

import (
	"slices"

	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

// A tickLog is a round's closed ticks. All but the newest are kept as the messages that a late joiner is sent.
type tickLog struct {
	round int32
	first sim.Ticks  // that it still has
	pages [][][]byte // of wire.MaxTicks each
	size  int
	tail  []sim.Cmd
}

// leastPage is what a page counts for, however well it packs. It bounds their number.
const leastPage = 1 << 10

func (l *tickLog) tailStart() sim.Ticks { return l.first + sim.Ticks(len(l.pages))*wire.MaxTicks }

func (l *tickLog) end() sim.Ticks { return l.tailStart() + sim.Ticks(len(l.tail)/sim.MaxSeats) }

func (l *tickLog) message(first sim.Ticks, commands []sim.Cmd) [][]byte {
	return encode(&wire.Message{Kind: wire.Ticks, Round: l.round, Tick: first, Commands: commands})
}

// add keeps some ticks, and returns them as a message.
func (l *tickLog) add(commands []sim.Cmd) [][]byte {
	const page = int(wire.MaxTicks) * sim.MaxSeats
	added := l.message(l.end(), commands)
	if l.tail = append(l.tail, commands...); len(l.tail) >= page {
		packed := l.message(l.tailStart(), l.tail[:page])
		l.pages, l.size = append(l.pages, packed), l.size+max(sizeOf(packed), leastPage)
		l.tail = slices.Delete(l.tail, 0, page)
	}
	return added
}

// send sends the ticks from one on, and perhaps some before it.
func (l *tickLog) send(s *Session, from sim.Ticks) {
	for _, page := range l.pages[min(int(max(from-l.first, 0)/wire.MaxTicks), len(l.pages)):] {
		s.sendAll(page)
	}
	if from < l.end() && len(l.tail) > 0 {
		s.sendAll(l.message(l.tailStart(), l.tail))
	}
}

// fit drops the oldest ticks, but none from keep on, until it is within a size. It reports whether it is.
func (l *tickLog) fit(size int, keep sim.Ticks) bool {
	for l.size > size && l.first+wire.MaxTicks <= keep {
		l.size -= max(sizeOf(l.pages[0]), leastPage)
		l.pages, l.first = slices.Delete(l.pages, 0, 1), l.first+wire.MaxTicks
	}
	return l.size <= size
}
