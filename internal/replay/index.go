package replay

import "gloomcast/internal/sim"

// IndexBudget is the most memory, in bytes, that an index takes for its copies of the world.
const IndexBudget = 32 << 20

// An Index is what seeking needs: copies of the world at even steps through a part. It is built a slice at a time, by
// playing ahead, and finds the moments worth marking on the way.
type Index struct {
	Marks []Mark // in order

	scout  *Playback
	copies []*sim.World // the first is the start
	apart  sim.Ticks
}

// A Mark is a moment that a timeline shows.
type Mark struct {
	At   sim.Ticks
	Kind MarkKind
}

// A MarkKind says what happened at a mark. The later are the rarer.
type MarkKind uint8

// The kinds.
const (
	Kill MarkKind = iota
	Secret
	Death
	NumMarkKinds
)

// NewIndex returns an index of a part that has yet to be built.
func NewIndex(p *Part) *Index {
	const closest = 2 * sim.Second
	copies := sim.Ticks(max(1, IndexBudget/weight(p.Start)-1)) // the scout is one
	return &Index{scout: p.Play(), copies: []*sim.World{p.Start}, apart: max(closest, p.Ticks/copies+1)}
}

// weight is at least the bytes that a copy of a world takes.
func weight(w *sim.World) int {
	const always, aCell, aThing = 288 << 10, 24, 384
	return always + aCell*len(w.Level.Cells) + aThing*(len(w.Enemies)+len(w.Items)+len(w.Doors))
}

// Reach returns how far the index has been built. A seek up to there is quick.
func (x *Index) Reach() sim.Ticks { return x.scout.At }

// Done reports whether it is all built.
func (x *Index) Done() bool { return x.scout.Done() }

// Astray returns the first check that has failed, if any has.
func (x *Index) Astray() *AstrayError { return x.scout.Astray }

// Build goes on for at most so many ticks.
func (x *Index) Build(ticks sim.Ticks) {
	for s := x.scout; ticks > 0 && !s.Done(); ticks-- {
		events := s.Step()
		for i := range events {
			x.mark(events[i].Kind)
		}
		if s.At%x.apart == 0 {
			x.copies = append(x.copies, clone(s.World))
		}
	}
}

func (x *Index) mark(happened sim.EventKind) {
	const mostMarks = 1 << 14
	m := Mark{At: x.scout.At}
	switch happened {
	case sim.EnemyDied:
		m.Kind = Kill
	case sim.SecretFound:
		m.Kind = Secret
	case sim.PlayerDied, sim.PlayerFell:
		m.Kind = Death
	default:
		return
	}
	if len(x.Marks) < mostMarks {
		x.Marks = append(x.Marks, m)
	}
}

// Seek takes a playback of the index's part to a tick, either way. It first builds the index that far, if need be.
func (x *Index) Seek(b *Playback, to sim.Ticks) {
	to = max(0, min(to, b.part.Ticks))
	x.Build(to - x.Reach())
	if from := to - to%x.apart; b.At > to || b.At < from {
		b.World.CopyFrom(x.copies[from/x.apart])
		b.At = from
	}
	for b.At < to {
		b.Step()
	}
}
