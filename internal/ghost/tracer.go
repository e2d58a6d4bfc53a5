package ghost

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/replay"
	"gloomcast/internal/sim"
)

// A Mark is a place at which runs are compared: a key, or a doorway.
type Mark int32

func keyMark(k content.Key) Mark { return Mark(k)<<1 | 1 }
func doorMark(index int) Mark    { return Mark(index) << 1 }

// Noun says which of the two it is.
func (m Mark) Noun() string { return [...]string{"Door", "Key"}[m&1] }

// A Split is when a mark was first reached.
type Split struct {
	Mark Mark
	Time sim.Ticks
}

const (
	maxSplits = 100
	// trackRoom holds a quarter of an hour. After that, a track grows a few times an hour.
	trackRoom = 15 * 60 * sim.Second / beat
)

// TimeAt returns when the ghost reached a mark, if it did.
func (g *Ghost) TimeAt(m Mark) (time sim.Ticks, reached bool) { return timeAt(g.Splits, m) }

func timeAt(splits []Split, m Mark) (time sim.Ticks, reached bool) {
	for _, s := range splits {
		if s.Mark == m {
			return s.Time, true
		}
	}
	return 0, false
}

// A Tracer follows the first seat of a world, to take its splits and to make its ghost.
type Tracer struct {
	Splits []Split
	From   sim.Ticks // when it began, which is after the start in a game that was loaded

	world   *sim.World
	samples []point
}

// NewTracer returns a tracer that begins where a world now is.
func NewTracer(w *sim.World) *Tracer {
	t := &Tracer{world: w, From: w.Tally.Time, samples: make([]point, 0, trackRoom), Splits: make([]Split, 0, maxSplits)}
	t.samples = append(t.samples, t.sample())
	return t
}

func (t *Tracer) sample() point {
	p := t.world.Player(0)
	grains := func(l fixed.Length) int32 { return int32((l + grain/2) / grain) }
	return point{int32(len(t.samples)), grains(p.Pos.X), grains(p.Pos.Y), grains(p.Z)}
}

// Observe takes the events of one tick, and reports whether there is a new split.
func (t *Tracer) Observe(events []sim.Event) bool {
	w, had := t.world, len(t.Splits)
	if w.Tally.Time-t.From >= sim.Ticks(len(t.samples))*beat && w.Tally.Time < replay.MaxTicks {
		t.samples = append(t.samples, t.sample())
	}
	for i := range events {
		if e := &events[i]; e.Kind == sim.PickedUp && e.Key != 0 {
			t.reach(keyMark(e.Key))
		}
	}
	// A door counts when it is walked through, since an enemy or a switch may be what opens it.
	here := w.Player(0).Pos
	for i := range w.Doors {
		if at := w.Doors[i].At; at.X == here.X.Floor() && at.Y == here.Y.Floor() {
			t.reach(doorMark(i))
		}
	}
	return len(t.Splits) > had
}

func (t *Tracer) reach(m Mark) {
	if _, reached := timeAt(t.Splits, m); !reached && len(t.Splits) < maxSplits {
		t.Splits = append(t.Splits, Split{m, t.world.Tally.Time})
	}
}

// ghost returns the run so far, as finely as its share of a code allows: a fixed amount for up to three minutes, and
// as much again for each three more.
func (t *Tracer) ghost() Ghost {
	const share, span = 1250, 180 * sim.Second // bytes
	g := Ghost{Time: t.world.Tally.Time, Splits: slices.Clone(t.Splits)}
	samples, room := append(slices.Clip(t.samples), t.sample()), int(share*int64(max(g.Time, span))/int64(span))
	for slack := int64(1); ; slack += 1 + slack/4 {
		// With slack enough, every leg is the longest, and those always fit.
		if g.track = thin(samples, slack); len(g.appendTo(nil)) <= room {
			return g
		}
	}
}
